"""Trying each part that a run needs."""

import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from playgrade import sandbox
from playgrade.engines.godot import choice, debian
from playgrade.engines.godot.preload import preload_library
from playgrade.errors import MachineError, PlaygradeError
from playgrade.grading.grade import grade
from playgrade.grading.validate import controls
from playgrade.sandbox import Job, Root
from playgrade.support.cache import cache_folder
from playgrade.support.programs import find_program, run_program
from playgrade.support.text import last_line
from playgrade.tasks import load_task


@dataclass(frozen=True)
class Finding:
    part: str
    ok: bool
    detail: str  # what was seen or, if it is not ok, the fix
    optional: bool = False  # grading works without it


def examine() -> Iterator[Finding]:
    basics = [_try("cache", _cache), _try("sandbox", _sandbox), _try("C compiler", _compiler)]
    basics.append(_try("engine", _engine))
    yield from basics
    if all(finding.ok for finding in basics):
        yield _try("grading", _grading)
        yield _try("patches and agents", _programs_in_root, optional=True)
    yield _try("npm, to install vendors' agents", lambda: find_program("npm"), optional=True)


def _try(part: str, probe: Callable[[], str], optional: bool = False) -> Finding:
    try:
        return Finding(part, True, probe(), optional)
    except (PlaygradeError, OSError) as error:
        return Finding(part, False, str(error), optional)


def _cache() -> str:
    folder = cache_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise MachineError(f"cannot write to {folder}; set PLAYGRADE_CACHE to another") from error
    return str(folder)


def _sandbox() -> str:
    version = run_program(["bwrap", "--version"], "run bubblewrap").strip()
    sandbox.run(Job(["true"], Root()))
    if not Path(f"/proc/self/task/{os.getpid()}/children").exists():
        raise MachineError("limits cannot be measured; use a kernel with CONFIG_PROC_CHILDREN")
    return f"{version}, with user namespaces"


def _compiler() -> str:
    compiler = find_program("cc")
    preload_library()
    return compiler


def _engine() -> str:
    chosen = choice.current_choice()
    if choice.is_ready(chosen):
        return choice.open_choice(chosen).build
    fix = "playgrade engine install"
    if chosen == debian.NAME:
        try:
            find_program("mmdebstrap")
        except MachineError:
            fix = f"sudo apt-get install mmdebstrap && {fix}"
    raise MachineError(f"Godot is not installed; run: {fix}")


def _grading() -> str:
    task, engine = load_task("godot4-api/score-label"), choice.current_godot()
    for example in controls(task):
        verdict = grade(task, example.submission, engine)
        if verdict.passed != example.should_pass:
            raise MachineError(
                f"{example.name} of {task.full_id} is misjudged ({verdict.reason or 'it passes'}); "
                "try the default engine: playgrade engine install"
            )
    return "a right answer passes and an empty one fails"


def _programs_in_root() -> str:
    script = 'for name in git python3; do command -v "$name" > /dev/null || printf "$name "; done'
    finished = sandbox.run(Job(["sh", "-c", script], choice.current_godot().root))
    if missing := last_line(finished.stdout):
        raise MachineError(f"the sandbox lacks {missing}; run: sudo apt-get install {missing}")
    return "the sandbox has git and python3"
