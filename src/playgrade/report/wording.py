"""Figures and caveats in words, the same in the terminal and on the site."""

from collections.abc import Iterator

from playgrade.report.board import Board, Standing
from playgrade.report.findings import MOST_COMPARED, Findings
from playgrade.report.statistics import percent
from playgrade.support.text import count

UNKNOWN = "-"


def share(value: float | None) -> str:
    return UNKNOWN if value is None else f"{percent(value)}%"


def dollars(amount: float | None) -> str:
    if amount is None:
        return UNKNOWN
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return UNKNOWN
    minutes = round(seconds / 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min" if seconds >= 120 else f"{seconds:.0f} s"


def conditions(board: Board) -> list[str]:
    terms = board.terms
    facts = (
        terms.suite_version and f"version {terms.suite_version}",
        count(len(board.tasks), "task"),
        terms.seed is not None and f"seed {terms.seed}",
        terms.engine,
    )
    return [fact for fact in facts if fact]


def told_apart(findings: Findings) -> str:
    pairs = findings.pairs
    apart = sum(pair.is_apart for pair in pairs)
    if len(pairs) == 1:
        return f"The data {'tells' if apart else 'does not tell'} the two models apart."
    models = (
        f"the first {MOST_COMPARED} models" if findings.board.ranked[MOST_COMPARED:] else "models"
    )
    finding = f"The data tells apart {apart or 'none'} of the {len(pairs)} pairs of {models}"
    alone = sum(pair.is_apart_alone for pair in pairs)
    return f"{finding} ({alone} if each is taken alone)." if alone > apart else f"{finding}."


def notes(board: Board) -> Iterator[str]:
    """What a reader must know to take the table rightly."""
    if board.parts:
        yield from _notes_over_suites(board)
    if not any(standing.counted for standing in board.standings):
        yield "No attempt has a result yet."
    if len({standing.harness for standing in board.ranked}) > 1:
        yield "These models ran in different harnesses, so a row scores a model with its harness."
    is_stated = board.parts or (board.terms.suite_version and board.terms.engine)
    if not is_stated and len({standing.source.path for standing in board.standings}) > 1:
        yield "These files do not state their conditions, and share a board by task ids alone."
    if (most := max((standing.most_attempts for standing in board.standings), default=0)) > 1:
        yield f"Up to {most} attempts a task. Rates and intervals take the task as the unit."
    records = [record for standing in board.standings for record in standing.counted]
    if ruled := [record for record in records if record.rulings]:
        yield (
            f"Rulings that a check could not read the work changed {count(len(ruled), 'result')}, "
            f"{sum(record.passed for record in ruled)} of them from a fail to a pass."
        )
    if regraded := [record for record in records if record.earlier]:
        changed = sum(record.earlier[-1].outcome != record.outcome for record in regraded)
        yield f"Regrading {count(len(regraded), 'attempt')} changed {count(changed, 'outcome')}."
    for standing in board.standings:
        if own := "; ".join(_notes_on(standing)):
            yield f"{board.names[standing]}: {own}."


def _notes_over_suites(board: Board) -> Iterator[str]:
    suites = " and ".join(
        " version ".join(filter(None, part.terms[:2])) + f" ({count(len(part.tasks), 'task')})"
        for part in board.parts
    )
    yield f"This board pools {suites}, with each task weighing the same."
    entered = {standing.identity for standing in board.standings}
    absent = {
        standing.label
        for part in board.parts
        for standing in part.standings
        if standing.identity not in entered
    }
    if absent:
        names = ", ".join(sorted(absent))
        yield f"Left out, as not run on each suite in the same harness: {names}."


def _notes_on(standing: Standing) -> Iterator[str]:
    if standing.earlier_runs:
        runs, source = standing.earlier_runs + 1, standing.source
        yield f"the latest of its {runs} runs, from {source.started[:10] or source.path.name}"
    if standing.missing:
        yield f"{count(standing.missing, 'attempt')} missing, and not counted against it"
    if standing.strays:
        yield f"{count(standing.strays, 'result')} left out, as made under other conditions"
    if standing.uncounted_cost > 1e-9:
        yield f"a further {dollars(standing.uncounted_cost)} went on work that does not count"
    unpriced = sum(record.cost is None for record in standing.counted)
    if unpriced and standing.cost is not None:
        yield f"its cost leaves out {count(unpriced, 'attempt')} with none given"
    ungraded = sum(record.partial is None for record in standing.counted)
    if ungraded and standing.credit is not None:
        yield f"its partial credit leaves out {count(ungraded, 'attempt')} with none given"
