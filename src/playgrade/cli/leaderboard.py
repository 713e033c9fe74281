"""The table that ends `run` and `report`."""

from collections.abc import Iterator, Sequence

from playgrade.cli.output import print_line, print_table
from playgrade.report.standings import Board, Standing
from playgrade.report.statistics import percent
from playgrade.support.text import count

_HEADERS = ("Agent", ">First try", ">Tasks passed", ">95% interval", ">Cost")


def print_boards(boards: Sequence[Board]) -> None:
    for board in boards:
        conditions = board.conditions
        print_line()
        print_line(
            f"{conditions.suite} version {conditions.suite_version}, "
            f"{count(board.task_count, 'task')}, seed {conditions.seed}, {conditions.engine}"
        )
        print_line()
        print_table(_HEADERS, map(_row, board.standings))
        print_line()
        for standing in board.standings:
            for note in _notes(standing):
                print_line(f"{standing.contender.label}: {note}")
    if len(boards) > 1:
        print_line("These runs differ in tasks, seed or engine, so they are not ranked together.")


def _row(standing: Standing) -> list[str]:
    attempts = len(standing.counted)
    if not attempts:
        return [standing.contender.label, "-", "-", "-", "-"]
    low, high = standing.interval
    return [
        standing.contender.label,
        f"{standing.passed_first_try} of {attempts}",
        f"{standing.passed} of {attempts}",
        f"{percent(low)}% to {percent(high)}%",
        _dollars(standing.cost),
    ]


def _notes(standing: Standing) -> Iterator[str]:
    if standing.plan.runs > 1:
        yield f"{standing.plan.runs} attempts a task; the interval counts each task once"
    if standing.missing:
        yield f"{count(standing.missing, 'attempt')} missing, and not counted against it"
    if standing.uncounted_cost > 1e-9:
        yield f"a further {_dollars(standing.uncounted_cost)} went on work that does not count"
    if standing.earlier_runs:
        yield f"the latest of its {standing.earlier_runs + 1} runs, from {standing.store.path}"


def _dollars(amount: float) -> str:
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"
