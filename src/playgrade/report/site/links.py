"""Which pages there are, and where. No text from a run is ever part of a file's name."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from playgrade.report.board import Board, Standing
from playgrade.report.records import Record, TaskInfo

Item = TypeVar("Item")

_TASKS_A_METHOD_PAGE = 100


class AttemptPage(NamedTuple):
    board_number: int
    standing: Standing
    record: Record
    siblings: list[Record]  # the same contender's attempts at the task


class Links:
    def __init__(self, boards: Sequence[Board], most_attempts: int) -> None:
        tasks = (task for board in boards for task in board.tasks.values() if task.stored)
        self.method_pages = in_pages(list(dict.fromkeys(tasks)), _TASKS_A_METHOD_PAGE)
        self._tasks = {
            task: f"{self.method(page)}#task-{place}"
            for page, listed in enumerate(self.method_pages, start=1)
            for place, task in enumerate(listed, start=1)
        }
        wanted = _by_interest(boards)
        self.attempts, self.attempts_left_out = wanted[:most_attempts], len(wanted[most_attempts:])
        self._attempts = {id(page.record): n for n, page in enumerate(self.attempts, start=1)}

    @staticmethod
    def board(number: int, page: int = 1) -> str:
        if page > 1:
            return f"board-{number}-tasks-{page}.html"
        return "index.html" if number == 1 else f"board-{number}.html"

    @staticmethod
    def method(page: int = 1) -> str:
        return "method.html" if page == 1 else f"method-{page}.html"

    def task(self, task: TaskInfo) -> str | None:
        return self._tasks.get(task)

    def attempt(self, record: Record) -> str | None:
        number = self._attempts.get(id(record))
        return f"attempts/{number}.html" if number else None


def in_pages(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """Always at least one."""
    return [items[start : start + size] for start in range(0, max(len(items), 1), size)]


def failures_first(records: Sequence[Record]) -> list[Record]:
    return sorted(records, key=lambda record: ("failed", "passed", "lost").index(record.outcome))


def _by_interest(boards: Sequence[Board]) -> list[AttemptPage]:
    """One for every cell before a second for any, so that a limit costs the heat map least."""
    rounds: dict[tuple[int, bool], list[AttemptPage]] = {}
    for number, board in enumerate(boards, start=1):
        for standing in () if board.parts else board.standings:
            for siblings in standing.by_task.values():
                for place, record in enumerate(failures_first(siblings)):
                    page = AttemptPage(number, standing, record, siblings)
                    rounds.setdefault((place, record.outcome != "failed"), []).append(page)
    return [page for key in sorted(rounds) for page in rounds[key]]
