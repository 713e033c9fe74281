"""A suite as a folder of Harbor tasks."""

import os
import re
from pathlib import Path

import tomli_w

from playgrade.agents.agent import gets_every_tool
from playgrade.agents.settings import Settings
from playgrade.errors import InputError
from playgrade.exchange.harbor.images import PROJECT, agent_image, under, verifier_image
from playgrade.exchange.new_suite import new_output
from playgrade.exchange.versions import folders_of
from playgrade.grading.task_card import TaskCard
from playgrade.runs.prompts import HOW_A_GAME_IS_GRADED
from playgrade.support.files import read_text, write_tree
from playgrade.tasks import ScriptTask, Submission, Suite, Task, Tree, load_suite
from playgrade.tasks.frozen import pinned_files
from playgrade.tasks.layouts import DEFAULT_LAYOUT
from playgrade.version import VERSION

_HOUR = 3600
_HARBOR_NAME = re.compile(r"(?!.*\.\.)[a-zA-Z0-9][\w.-]*/[a-zA-Z0-9][\w.-]*", re.ASCII)
# Harbor takes such a line off the top before an agent sees it.
_CANARY = re.compile(r"^<!--.*canary.*-->$", re.IGNORECASE | re.MULTILINE)

_ONE_FILE = f"""\
The Godot project is in {PROJECT}, so res://{{answer}} is {PROJECT}/{{answer}}. Only that file is \
graded. The engine is not installed here."""
_WHOLE_PROJECT = f"""\
The Godot project is in {PROJECT}. You have a shell, with git and Python but no network. The \
engine is `godot`: run `godot --headless --import` once, and use `xvfb-run godot` for a window.

{HOW_A_GAME_IS_GRADED}"""
_SOLVE = f"""\
#!/bin/sh
set -e
cd {PROJECT}
xargs --null --no-run-if-empty rm -- < /solution/deleted
find . -mindepth 1 -type d -empty -not -path './.*' -delete
[ ! -d /solution/files ] || cp -R /solution/files/. .
"""


def export_harbor(suite: Suite, destination: Path, seed: int | None) -> int:
    """Make the folder, whole or not at all, and return its number of tasks."""
    if destination.resolve().is_relative_to(suite.folder):
        raise InputError(f"{destination} is inside the suite; give a folder outside it")
    tasks, verifier = suite.tasks(), verifier_image()
    for task in tasks:
        if task.engine != DEFAULT_LAYOUT.engine:
            raise InputError(f"{task.full_id} is for {task.engine}, and the images hold only Godot")
    with new_output(destination) as draft:
        for task in tasks:
            files = {
                "instruction.md": _instruction(task).encode(),
                "task.toml": tomli_w.dumps(_settings(suite, task, task.seed(seed))).encode(),
                **under("environment", agent_image(task)),
                **under("solution", _solution(task.reference) if task.reference else {}),
                **under("tests", verifier),
                **under("tests/suite", _suite_of_one(suite, task, task.seed(seed))),
            }
            write_tree(draft / task.id, files)
            for script in {"tests/test.sh", "solution/solve.sh"} & files.keys():
                (draft / task.id / script).chmod(0o755)
            _require_same(task, draft / task.id / "tests/suite")
    return len(tasks)


def _instruction(task: Task) -> str:
    canaries = _CANARY.findall(read_text(task.folder / "request.md"))
    is_script = isinstance(task, ScriptTask)
    setting = _ONE_FILE.format_map(task.settings.model_dump()) if is_script else _WHOLE_PROJECT
    return "\n\n".join([*canaries[-1:], task.request, "---", setting]) + "\n"


def _settings(suite: Suite, task: Task, seed: int) -> dict[str, object]:
    card, is_whole = TaskCard.of(task), gets_every_tool(task)
    offline = {"network_mode": "no-network"}
    box = offline | {"build_timeout_sec": _HOUR, "cpus": 2, "memory_mb": 8192 if is_whole else 2048}
    # Harbor gives no reward past this, so the grader's own limits must end a hung game long before.
    patience = _HOUR + 8 * card.checks * task.settings.cpu_seconds
    about = {"name": task.full_id, "version": suite.settings.version, "description": card.name}
    facts = card.model_dump(include={"kind", "game", "genre", "systems"}, exclude_none=True)
    return {
        "schema_version": "1.4",
        "artifacts": [PROJECT],
        # Without it, Harbor goes by the folder's name.
        **({"task": about} if _HARBOR_NAME.fullmatch(task.full_id) else {}),
        "metadata": facts | {"seed": seed, "task_digest": task.digest, "playgrade": VERSION},
        "environment": box | {"workdir": PROJECT},
        "agent": offline | {"timeout_sec": 60 * Settings().max_minutes},
        "verifier": {
            "environment_mode": "separate",
            "user": "root",
            "timeout_sec": patience,
            "environment": box,
        },
    }


def _solution(reference: Submission) -> Tree:
    deleted = b"".join(os.fsencode(name) + b"\0" for name in sorted(reference.deleted))
    return {"solve.sh": _SOLVE.encode(), "deleted": deleted, **under("files", reference.files)}


def _suite_of_one(suite: Suite, task: Task, seed: int) -> Tree:
    settings = suite.settings.model_dump() | {"seed": seed, "tasks": [task.id]}
    files = {name: suite.folder / name for name in pinned_files(suite.folder, folders_of(task))}
    return {**files, "suite.toml": tomli_w.dumps(settings).encode()}


def _require_same(task: Task, copy: Path) -> None:
    """The verifier must grade the very task that the agent is given, with no file from outside."""
    exported = load_suite(str(copy)).task(task.id)
    try:
        folders_of(exported)
        is_same = exported.digest == task.digest
    except InputError:
        is_same = False
    if not is_same:
        raise InputError(
            f"{task.full_id} is not the same once copied; name its game and project by relative "
            "paths, and keep no link in it to outside"
        )
