"""From runs and CSV files to boards. Only results that can be compared share one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from playgrade.report.board import Board, Standing
from playgrade.report.privacy import conceal
from playgrade.report.read_csv import read_csv
from playgrade.report.read_run import read_run
from playgrade.report.records import Terms
from playgrade.runs.store import RunFolder


def build_boards(sources: Sequence[RunFolder | Path], include_private: bool = False) -> list[Board]:
    """One for each suite, version, engine, seed and set of tasks; then those over several suites.

    A path is of a CSV file.
    """
    runs: list[Board] = []
    for source in sources:
        runs += read_csv(source) if isinstance(source, Path) else [read_run(source)]
    private = {run.terms.suite for run in runs if run.private}
    alike = defaultdict(list)
    for run in sorted(runs, key=lambda run: run.started):
        alike[run.terms, frozenset(run.tasks.values())].append(run)
    boards = [_latest(group, group[0].terms.suite in private) for group in alike.values()]
    boards.sort(key=lambda board: board.terms.suite)
    if not include_private:
        boards = [conceal(board) if board.private else board for board in boards]
    return [*boards, *_over_suites(boards)]


def _latest(runs: Sequence[Board], private: bool) -> Board:
    """Where a contender has several runs, the latest that has any result is taken."""
    entries = defaultdict(list)
    for run in runs:
        for standing in run.standings:
            entries[standing.identity].append(standing)
    standings = []
    for entry in entries.values():
        made = [standing for standing in entry if standing.counted] or entry[-1:]
        standings.append(replace(made[-1], earlier_runs=len(made) - 1))
    fullest = max(reversed(runs), key=lambda run: any(t.stored for t in run.tasks.values()))
    return replace(fullest, standings=sorted(standings, key=_rank), private=private)


def _over_suites(boards: Sequence[Board]) -> Iterator[Board]:
    """One-script and whole-game tasks are too unlike to share a pass rate."""
    families: dict[object, dict[str, list[Board]]] = defaultdict(lambda: defaultdict(list))
    for board in boards:
        if (terms := board.terms).suite:
            families[terms.engine, terms.seed, board.is_one_script][terms.suite].append(board)
    for suites in families.values():
        parts = tuple(map(_current, suites.values()))
        if len(parts) > 1 and (standings := _on_all(parts)):
            terms = parts[0].terms
            yield Board(
                Terms(" + ".join(suites), "", terms.engine, terms.seed),
                {key: task for part in parts for key, task in part.tasks.items()},
                sorted(standings, key=_rank),
                private=any(part.private for part in parts),
                parts=parts,
            )


def _current(boards: Sequence[Board]) -> Board:
    """Of one suite's boards, that with the most tasks of the version that was run last."""
    version = max(boards, key=lambda board: board.started).terms.suite_version
    current = (board for board in boards if board.terms.suite_version == version)
    return max(current, key=lambda board: (len(board.tasks), board.started))


def _on_all(parts: Sequence[Board]) -> list[Standing]:
    entries = defaultdict(list)
    for part in parts:
        for standing in part.standings:
            if standing.counted:
                entries[standing.identity].append(standing)
    return [
        replace(
            entry[0],
            records=[record for standing in entry for record in standing.records],
            planned=sum(standing.planned for standing in entry),
            earlier_runs=0,
            strays=sum(standing.strays for standing in entry),
        )
        for entry in entries.values()
        if len(entry) == len(parts)
    ]


def _rank(standing: Standing) -> tuple[object, ...]:
    tiebreaks = (standing.first_try_rate, standing.credit)
    scores = (-standing.rate, *(-round(score or 0, 12) for score in tiebreaks))
    return standing.is_control, *scores, standing.identity
