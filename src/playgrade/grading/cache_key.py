"""Naming what is remembered about a task, so that any change that matters forgets it."""

import hashlib
from functools import cache
from pathlib import Path

from playgrade.engines import Engine
from playgrade.engines.plain import is_plain
from playgrade.support.cache import digest_of_sources
from playgrade.tasks import Task

_PACKAGE = Path(__file__).resolve().parents[1]


def cache_key(task: Task, engine: Engine, seed: int, *more: object) -> str:
    facts = (task.id, task.digest, engine.build, seed, is_plain(), grader_digest(), more)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:32]


@cache
def grader_digest() -> str:
    layers = ("sandbox", "tasks", "driver", "engines", "grading")
    return digest_of_sources(*(_PACKAGE / layer for layer in layers))
