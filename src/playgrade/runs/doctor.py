"""Trying each part that a run needs."""

import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from playgrade import sandbox
from playgrade.agents.vendor.release import Release
from playgrade.agents.vendor.releases import RELEASES
from playgrade.driver import conformance
from playgrade.engines.godot import choice, debian
from playgrade.engines.godot.play.self_test import TEST_WORLD
from playgrade.engines.godot.preload import preload_library
from playgrade.errors import MachineError, PlaygradeError
from playgrade.grading.grade import grade
from playgrade.grading.validate import controls
from playgrade.sandbox import Job, Root
from playgrade.support.cache import cache_folder
from playgrade.support.programs import find_program, run_program
from playgrade.support.text import last_line
from playgrade.tasks import load_task
from playgrade.tasks.tree import scan_project

_FOR_PICTURES = (
    "xvfb libgl1 libgl1-mesa-dri mesa-vulkan-drivers libxcursor1 libxinerama1 libxi6 libxrandr2 "
    "libxkbcommon0"
)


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
        yield _try("playing", lambda: _playing(window=False))
        yield _try("pictures", lambda: _playing(window=True), optional=True)
        yield _try("patches and agents", _programs_in_root, optional=True)
    for release in RELEASES:
        yield _try(release.name, partial(_vendors_agent, release), optional=True)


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


def _playing(window: bool) -> str:
    trial = conformance.pictures_show_the_world if window else conformance.sound_is_heard
    fix = "run: sudo apt-get install " + _FOR_PICTURES if window else "try another engine build"
    with choice.current_godot().prepare(scan_project(TEST_WORLD), None) as build:
        try:
            fault = next(conformance.failures(build, [trial], window), None)
        except MachineError as error:
            fault = str(error).partition(";")[0]
    if fault:
        raise MachineError(f"{fault}; {fix}")
    return "software rendering works" if window else "games build, and their play repeats"


def _vendors_agent(release: Release) -> str:
    if release.is_installed:
        return release.version
    find_program("npm")
    return f"{release.version} will be installed on first use"


def _programs_in_root() -> str:
    script = 'for name in git python3; do command -v "$name" > /dev/null || printf "$name "; done'
    finished = sandbox.run(Job(["sh", "-c", script], choice.current_godot().root))
    if missing := last_line(finished.stdout):
        raise MachineError(f"the sandbox lacks {missing}; run: sudo apt-get install {missing}")
    return "the sandbox has git and python3"
