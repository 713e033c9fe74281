"""Loading a one-script task again only when it has changed, for those who grade it many times."""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from playgrade.support.fork_lock import no_fork
from playgrade.tasks.script_task import ScriptTask
from playgrade.tasks.suite import load_task
from playgrade.tasks.task import Task

# All that loading reads, unless the task has a start of its own.
_SOURCES = ("../suite.toml", "task.toml", "request.md", "check.gd")


@dataclass
class _Slot:
    held: tuple[Task, list[bytes]] | None = None


def current_task(name: str) -> Task:
    """Like `load_task`. Contents are compared, since a quick edit can leave a file's date alone."""
    slot = _slot(name, os.path.isdir(name) and os.path.realpath(name))
    task, sources = slot.held or (None, None)
    if task and sources == _sources(task.folder):
        return task
    # Before Python 3.12, every cached property has a lock that a fork could leave held.
    with no_fork:
        task = load_task(name)
        if isinstance(task, ScriptTask) and (sources := _sources(task.folder)):
            # Loaded between two equal readings, it is sure to match them.
            task = load_task(name)
            if task.digest and sources == _sources(task.folder):
                slot.held = task, sources
    return task


@lru_cache(maxsize=4096)
def _slot(_name: str, _where_it_leads: str | bool) -> _Slot:
    return _Slot()


def _sources(folder: Path) -> list[bytes] | None:
    with suppress(OSError):
        if not (folder / "start").exists():
            return [(folder / name).read_bytes() for name in _SOURCES]
    return None
