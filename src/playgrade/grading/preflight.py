"""Before anything is spent: each task's reference must pass here, and its start must fail."""

from collections.abc import Sequence
from pathlib import Path

from playgrade.engines import Engine
from playgrade.grading.cache_key import cache_key
from playgrade.grading.grade import grade
from playgrade.grading.validate import controls
from playgrade.support.atomic import write_whole
from playgrade.support.parallel import map_in_order
from playgrade.support.progress import activity
from playgrade.support.shelf import PROOFS
from playgrade.support.text import count
from playgrade.tasks import GameTask, Task
from playgrade.tasks.tree import digests


def find_faults(tasks: Sequence[Task], engine: Engine, seed: int, jobs: int) -> list[str]:
    """A task that is found sound is remembered, until it, the engine or the grader changes."""
    unproven = [task for task in tasks if not _proof(task, engine, seed).exists()]
    if not unproven:
        return []
    PROOFS.trim()
    with activity(f"Trying {count(len(unproven), 'task')} on this engine", len(unproven)) as trying:

        def try_task(task: Task) -> str | None:
            fault = _fault(task, engine, seed, max(jobs // len(unproven), 1))
            if fault is None:
                write_whole(_proof(task, engine, seed), f"{task.full_id} on {engine.build}\n")
            trying.advance()
            return fault

        return [fault for fault in map_in_order(try_task, unproven, jobs) if fault]


def _fault(task: Task, engine: Engine, seed: int, jobs: int) -> str | None:
    examples = controls(task)
    if isinstance(task, GameTask):  # any grade plays the start, and refuses one that passes
        del examples[1:]
    for example in examples:
        verdict = grade(task, example.submission, engine, seed, 1 + task.settings.fixes, jobs)
        if verdict.passed != example.should_pass:
            what = "passes" if verdict.passed else f"fails: {verdict.reason}"
            return f"{task.full_id}: {example.name} {what}"
    return None


def _proof(task: Task, engine: Engine, seed: int) -> Path:
    solved = digests(task.reference.applied_to(task.start)) if task.reference else None
    return PROOFS.folder / cache_key(task, engine, seed, solved)
