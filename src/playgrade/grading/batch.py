"""A batch file: JSON Lines, each naming a task and a submission."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from playgrade.errors import InputError
from playgrade.grading.reading import require_submission
from playgrade.support.files import parse_json, parse_model, read_text
from playgrade.tasks import Task, load_task


@dataclass(frozen=True, slots=True)
class Entry:
    task: Task
    path: Path
    task_as_given: str
    submission_as_given: str
    seed: int | None = None


class _Line(BaseModel):
    task: str
    submission: str
    seed: int | None = None


def read_batch(file: Path) -> list[Entry]:
    """Every line is checked now, so that a slip in the last does not surface hours later."""
    load_once = cache(load_task)
    entries = []
    for number, text in enumerate(read_text(file).split("\n"), start=1):
        if not text.strip():
            continue
        place = f"{file}, line {number}"
        line = parse_model(parse_json(text, file, number), _Line, place)
        try:
            path = _locate(line.submission, file.parent)
            entries.append(Entry(load_once(line.task), path, line.task, line.submission, line.seed))
        except InputError as error:
            raise InputError(f"{place}: {error}") from error
    if not entries:
        raise InputError(f"{file} lists no submissions")
    return entries


def _locate(name: str, beside: Path) -> Path:
    """A relative path may start from the working folder or from the batch file's."""
    here, there = Path(name), beside / name
    if name and os.path.lexists(there):
        if os.path.lexists(here) and here.resolve() != there.resolve():
            raise InputError(f"{name} could mean {here.resolve()} or {there}; give a full path")
        return there
    require_submission(name)
    return here
