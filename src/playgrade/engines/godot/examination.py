"""Trying each part that Godot's tasks need."""

from collections.abc import Iterator

from playgrade.driver import conformance
from playgrade.engines.findings import Finding, TryOut, try_part
from playgrade.engines.godot import choice, debian
from playgrade.engines.godot.play.self_test import TEST_WORLD
from playgrade.engines.godot.preload import preload_library
from playgrade.errors import MachineError
from playgrade.support.programs import find_program
from playgrade.tasks.tree import scan_project

_FOR_PICTURES = (
    "xvfb libgl1 libgl1-mesa-dri mesa-vulkan-drivers libxcursor1 libxinerama1 libxi6 libxrandr2 "
    "libxkbcommon0"
)


def examine(has_sandbox: bool, try_out: TryOut) -> Iterator[Finding]:
    basics = [try_part("C compiler", _compiler), try_part("engine", _engine)]
    yield from basics
    if has_sandbox and all(finding.ok for finding in basics):
        fix = "try the default engine: playgrade engine install"
        yield from try_out(choice.current_godot(), "godot4-api/score-label", fix)
        yield try_part("playing", lambda: _playing(window=False))
        yield try_part("pictures", lambda: _playing(window=True), optional=True)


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
