"""Results as CSV, one row an attempt, and every figure as JSON."""

import csv
import io
from collections.abc import Sequence
from functools import lru_cache

from playgrade.report.board import Board, Standing
from playgrade.report.findings import Findings
from playgrade.report.records import Record
from playgrade.report.sheet import FORMULA_STARTS
from playgrade.report.statistics import Estimate
from playgrade.report.wording import notes
from playgrade.support.text import printable

_COLUMNS = (
    *("model", "task", "kind", "run", "outcome", "passed", "partial", "first_try", "tries"),
    *("turns", "input_tokens", "output_tokens", "cost", "lost_cost", "seconds", "reruns"),
    *("rulings", "reason", "answered_by", "finished", "task_digest", "agent_version", "control"),
    *("suite", "suite_version", "engine", "seed", "private", "board"),
)


def as_csv(boards: Sequence[Board]) -> str:
    text = io.StringIO()
    # Text is always quoted, so that a spreadsheet that splits at semicolons starts no cell in it.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    text.write(",".join(_COLUMNS) + "\r\n")
    for number, board in enumerate((board for board in boards if not board.parts), start=1):
        terms = (*map(_inert, board.terms[:3]), board.terms.seed, int(board.private), number)
        for standing in board.standings:
            label = _inert(standing.label)
            shared = (_inert(standing.harness), int(standing.is_control), *terms)
            for record in standing.records:
                task = board.tasks[record.task]
                names = (label, _inert(task.id), _inert(task.kind))
                writer.writerow((*names, *_cells(record), _inert(task.digest), *shared))
    return text.getvalue()


def _cells(record: Record) -> tuple[object, ...]:
    return (
        record.run,
        record.outcome,
        None if record.outcome == "lost" else int(record.passed),
        record.partial,
        None if record.first_try is None else int(record.first_try),
        record.tries,
        record.turns,
        record.input_tokens,
        record.output_tokens,
        record.cost and round(record.cost, 8),
        record.lost_cost and round(record.lost_cost, 8),
        record.seconds and round(record.seconds, 3),
        record.reruns,
        record.rulings,
        _inert(record.reason),
        _inert(record.answered_by),
        _inert(record.finished),
    )


@lru_cache(4096)
def _inert(cell: str) -> str:
    """A spreadsheet would run text that starts like a formula."""
    text = cell if cell.isprintable() else printable(cell)
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def as_json(reports: Sequence[Findings], with_folders: bool = True) -> dict[str, object]:
    """`models` has each result once; a board over several suites is only among the `boards`."""

    def models(findings: Findings) -> list[dict[str, object]]:
        return [_model(findings, s, with_folders) for s in findings.board.standings]

    return {
        "format": 1,
        "models": [model for each in reports if not each.board.parts for model in models(each)],
        "boards": [{**_board(each), "models": models(each)} for each in reports],
    }


def _model(findings: Findings, standing: Standing, with_folder: bool) -> dict[str, object]:
    board, source = findings.board, standing.source
    return {
        "model": standing.label,
        "rank": board.ranks.get(standing),
        "passed": standing.passed,
        "first_try": standing.passed_first_try,
        "attempts": len(standing.counted),
        "missing": standing.missing,
        **_rate(standing.estimate),
        "partial": standing.credit,
        "pass_at": {k: rates.get(standing) for k, rates in findings.pass_at_k.items()},
        "cost": standing.cost and round(standing.cost, 6),
        "cost_a_task": standing.cost_a_task and round(standing.cost_a_task, 6),
        "uncounted_cost": round(standing.uncounted_cost, 6),
        "median_turns": standing.median_turns,
        "control": standing.is_control,
        "agent_version": standing.harness,
        "earlier_runs": standing.earlier_runs,
        "folder": str(source.path) if with_folder and source.is_folder else None,
        **board.terms._asdict(),
    }


def _board(findings: Findings) -> dict[str, object]:
    board = findings.board
    names = board.names
    return {
        **board.terms._asdict(),
        "pools": [part.terms._asdict() for part in board.parts],
        "notes": list(notes(board)),
        "partial": findings.credit,
        "near_misses": findings.near_misses._asdict(),
        "unsolved": [task.id for task in findings.unsolved],
        "frontier": [names[standing] for standing in findings.frontier],
        "turns_rho": findings.turns_rho,
        "kinds": [
            {
                "kind": kind.kind,
                **_rate(kind.estimate),
                "models": {names[s]: _rate(rate) for s, rate in kind.by_model.items()},
            }
            for kind in findings.kinds
        ],
        "tasks": [
            {"task": each.task.id, "suite": each.task.suite, "kind": each.task.kind}
            | {"passed": each.passed, "attempts": each.attempts, "partial": each.credit}
            | _rate(each.estimate)
            for each in findings.tasks
        ],
        "checks": [
            check._asdict() | {"task": check.task.id, "suite": check.task.suite}
            for check in findings.checks
        ],
        "pairs": [
            pair._asdict()
            | {"first": names[pair.first], "second": names[pair.second], "apart": pair.is_apart}
            for pair in findings.pairs
        ],
    }


def _rate(estimate: Estimate | None) -> dict[str, float | None]:
    return dict(estimate._asdict()) if estimate else {"rate": None, "low": 0.0, "high": 1.0}
