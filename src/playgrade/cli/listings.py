"""What `playgrade list` shows. Reading a suite needs slow imports, so bundled ones are kept."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from playgrade.support.atomic import write_whole
from playgrade.support.cache import cache_folder

Rows = list[dict[str, Any]]

_PACKAGE = Path(__file__).resolve().parents[1]


def listing(suite: str | None) -> Rows:
    """A suite's tasks or, given none, the bundled suites."""
    if suite is not None and suite not in os.listdir(_PACKAGE / "suites"):  # noqa: PTH208
        return _read(suite)
    kept = cache_folder() / "listings" / f"{suite or 'suites'}.json"
    state = hashlib.sha256(repr(sorted(_file_states(str(_PACKAGE)))).encode()).hexdigest()
    with suppress(OSError, ValueError, LookupError, TypeError):
        return list(json.loads(kept.read_bytes())[state])
    rows = _read(suite)
    with suppress(OSError):
        write_whole(kept, json.dumps({state: rows}))
    return rows


def _file_states(folder: str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if not entry.is_dir():
            about = entry.stat(follow_symlinks=False)
            yield entry.path, about.st_size, about.st_ctime_ns
        elif entry.name != "__pycache__":
            yield from _file_states(entry.path)


def _read(suite: str | None) -> Rows:
    from playgrade.grading.task_card import TaskCard
    from playgrade.tasks import bundled_suites, load_suite, select_tasks

    if suite is not None:
        return [TaskCard.of(task).model_dump() for task in select_tasks(suite)]
    shown = {"name", "version", "description", "seed"}
    return [
        bundled.settings.model_dump(include=shown) | {"tasks": len(bundled.task_ids)}
        for bundled in map(load_suite, bundled_suites())
    ]
