"""Before anything is spent: each task's reference must pass here, and its start must fail."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from playgrade.engines import Engine
from playgrade.grading.grade import grade
from playgrade.grading.validate import controls
from playgrade.support.atomic import write_whole
from playgrade.support.cache import cache_folder
from playgrade.support.parallel import map_in_order
from playgrade.support.progress import activity
from playgrade.support.text import count
from playgrade.tasks import Task

_PACKAGE = Path(__file__).resolve().parents[1]


def find_faults(tasks: Sequence[Task], engine: Engine, seed: int, jobs: int) -> list[str]:
    """A task that is found sound is remembered, until it, the engine or the grader changes."""
    unproven = [task for task in tasks if not _proof(task, engine, seed).exists()]
    if not unproven:
        return []
    with activity(
        f"Trying {count(len(unproven), 'check')} on this engine", len(unproven)
    ) as trying:

        def try_task(task: Task) -> str | None:
            fault = _fault(task, engine, seed)
            if fault is None:
                write_whole(_proof(task, engine, seed), f"{task.full_id} on {engine.build}\n")
            trying.advance()
            return fault

        return [fault for fault in map_in_order(try_task, unproven, jobs) if fault]


def _fault(task: Task, engine: Engine, seed: int) -> str | None:
    for example in controls(task):
        verdict = grade(task, example.submission, engine, seed, rounds=1 + task.settings.fixes)
        if verdict.passed != example.should_pass:
            what = "passes" if verdict.passed else f"fails: {verdict.reason}"
            return f"{task.full_id}: {example.name} {what}"
    return None


def _proof(task: Task, engine: Engine, seed: int) -> Path:
    reference = task.reference.read_bytes() if task.reference else None
    facts = (task.id, task.digest, reference, engine.build, seed, _grader_digest())
    return cache_folder() / "proofs" / hashlib.sha256(repr(facts).encode()).hexdigest()[:32]


@cache
def _grader_digest() -> str:
    layers = ("sandbox", "engines", "grading")
    paths = sorted(path for layer in layers for path in (_PACKAGE / layer).rglob("*.*"))
    sources = (path.read_bytes() for path in paths if path.suffix != ".pyc")
    return hashlib.sha256(b"".join(sources)).hexdigest()
