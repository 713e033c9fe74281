"""The portable form of one-script tasks: one JSON list of prompts and checks."""

import json
import re
from pathlib import Path
from typing import Annotated

import tomli_w
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from playgrade.engines.godot.scene_check.standalone import standalone_check
from playgrade.errors import InputError
from playgrade.exchange.new_suite import new_suite
from playgrade.grading.seeds import case_seed
from playgrade.support.files import parse_json, parse_model, read_text, write_tree
from playgrade.tasks import ScriptTask, Suite, Task
from playgrade.tasks.settings import PlainName, ScriptSettings

_SCRIPT_IN_PROMPT = re.compile(r"res://([\w./+-]+\.gd)\b")


class _Entry(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Annotated[PlainName, BeforeValidator(lambda id: id.strip() if isinstance(id, str) else id)]
    name: str | None = Field(None, max_length=1000)
    prompt: str = Field(min_length=1)
    check: str = Field(min_length=1)
    file: str | None = None


def import_tasks(source: Path, destination: Path) -> int:
    """Make a suite folder, whole or not at all, and return its number of tasks."""
    data = parse_json(read_text(source), source)
    listed = data.get("tasks") if isinstance(data, dict) else data
    if not isinstance(listed, list) or not listed:
        raise InputError(f'{source}: expected a list of tasks, or an object with a "tasks" list')
    files: dict[str, str] = {}
    ids: dict[str, str] = {}
    for number, item in enumerate(listed, start=1):
        place = f"{source}, task {number}"
        entry = parse_model(item, _Entry, place)
        if entry.id.casefold() in {*ids, "suite.toml"}:
            raise InputError(f"{place}: the id {entry.id} is already taken")
        ids[entry.id.casefold()] = entry.id
        files |= {f"{entry.id}/{name}": text for name, text in _task_files(entry, place).items()}
    with new_suite(destination, {"tasks": list(ids.values())}) as draft:
        write_tree(draft, {path: text.encode() for path, text in files.items()})
    return len(ids)


def _task_files(entry: _Entry, place: str) -> dict[str, str]:
    named = _SCRIPT_IN_PROMPT.search(entry.prompt)
    answer = entry.file or (named and named[1])
    if not answer:
        raise InputError(f'{place}: the prompt names no res:// script; give its path as "file"')
    if "BENCH" not in entry.check:
        raise InputError(f"{place}: the check is not GDScript that prints BENCH PASS or BENCH FAIL")
    settings = {
        "format": 1,
        "name": entry.name or entry.id,
        "answer": answer.removeprefix("res://").removeprefix("./"),
        "check": "portable-scene",
    }
    parse_model(settings, ScriptSettings, place)
    return {
        "task.toml": tomli_w.dumps(settings),
        "request.md": entry.prompt,
        "check.gd": entry.check,
    }


def export_tasks(suite: Suite, seed: int | None) -> str:
    entries = [_export(task, task.seed(seed)) for task in suite.tasks()]
    return json.dumps(entries, indent=2, ensure_ascii=False) + "\n"


def _export(task: Task, seed: int) -> dict[str, str]:
    if not isinstance(task, ScriptTask) or (task.folder / "start").exists():
        raise InputError(f"tasks-json cannot hold the project that {task.full_id} starts from")
    check = task.check_source
    if task.is_seeded:
        check = standalone_check(check, case_seed(task, seed))
    return {
        "id": task.id,
        "name": task.settings.name,
        "file": task.settings.answer,
        "prompt": task.request,
        "check": check,
    }
