"""Taking out of a private suite's board whatever tells of its tasks, before any output sees it."""

from dataclasses import replace

from playgrade.report.board import Board
from playgrade.report.records import Record, TaskInfo
from playgrade.runs.plan import StoredTask

_SHAPE = {"id", "kind", "genre", "systems", "checks", "reference_files"}


def conceal(board: Board) -> Board:
    """Leaves ids, scores, costs and the suite's shape."""
    return replace(
        board,
        description="",
        tasks={key: _task(task) for key, task in board.tasks.items()},
        standings=[
            replace(standing, records=list(map(_record, standing.records)))
            for standing in board.standings
        ],
    )


def _task(task: TaskInfo) -> TaskInfo:
    stored = task.stored
    if stored:
        shape = stored.card.model_dump(include=_SHAPE)
        card = type(stored.card)(**shape, name=task.id, answer=None, request="")
        stored = StoredTask(card=card, check_texts=[])
    return replace(task, stored=stored, is_concealed=True)


def _record(record: Record) -> Record:
    checks = (mark._replace(name=f"Check {n}") for n, mark in enumerate(record.checks, start=1))
    return replace(record, reason="", folder=None, checks=tuple(checks))
