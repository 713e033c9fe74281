"""Trying this back end on the user's engine, part by part, in a form that suits a bug report."""

import platform
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

from playgrade.driver import conformance
from playgrade.driver.protocol import Build
from playgrade.engines.findings import Finding, TryOut, try_part
from playgrade.engines.unreal import gpu
from playgrade.engines.unreal.builds import CompileError, backend_digest
from playgrade.engines.unreal.install import find_installation
from playgrade.engines.unreal.proof import proof_of
from playgrade.engines.unreal.unreal import EXAMPLE_TASK, TEST_WORLD, Unreal
from playgrade.errors import MachineError, PlaygradeError
from playgrade.support.atomic import write_whole
from playgrade.support.progress import activity
from playgrade.tasks.tree import scan_project
from playgrade.version import VERSION

_REPORT_IT = "please paste all of this into a bug report"


def examine(has_sandbox: bool, try_out: TryOut) -> Iterator[Finding]:
    system = f"{VERSION}, back end {backend_digest()}, on {platform.platform()}"
    yield Finding("Playgrade", True, system)
    try:
        installation = find_installation()
    except MachineError as error:
        yield Finding("engine", False, str(error))
        return
    engine, proof = Unreal(installation, is_proven=False), proof_of(installation)
    kind = "prebuilt" if installation.is_prebuilt else "built from source"
    yield Finding("engine", True, f"{engine.build}, {kind}, at {installation.folder}")
    devices = " ".join(map(str, gpu.devices()))
    yield Finding("GPU", bool(devices), devices or "none in /dev/dri or /dev/nvidia*", True)
    if not has_sandbox:
        return
    works = True
    for finding in _try_everything(engine, try_out):
        if finding.is_problem:
            works = False
            proof.unlink(missing_ok=True)
        yield finding
    if works:
        write_whole(proof, f"{engine.build}\n")
    outcome = f"can now be run; an example is {EXAMPLE_TASK}" if works else f"refused; {_REPORT_IT}"
    yield Finding("Unreal tasks", works, outcome)


def _try_everything(engine: Unreal, try_out: TryOut) -> Iterator[Finding]:
    with ExitStack() as held:
        try:
            with activity("Building the probe and its test world; the first time is slow"):
                build = held.enter_context(engine.prepare(scan_project(TEST_WORLD), None))
        except (PlaygradeError, OSError) as error:
            for fault in error.errors if isinstance(error, CompileError) else [str(error)]:
                yield Finding("build", False, fault)
            return
        yield Finding("build", True, "the probe and its test world compile")
        yield try_part("loading", partial(_loading, engine))
        for trial in conformance.EVERYTHING:
            yield try_part(trial.__name__.replace("_", " "), partial(_trial, build, trial))
    yield from try_out(engine, str(EXAMPLE_TASK), _REPORT_IT)


def _loading(engine: Unreal) -> str:
    """The test world has no asset, so nothing else tries this part of the build gate."""
    broken = "Content/Broken.uasset"
    world = scan_project(TEST_WORLD)
    with engine.prepare(world | {broken: b"This is no asset." * 100}, world) as build:
        if not any(failure.place == broken for failure in build.load_failures()):
            raise MachineError("a damaged asset goes unnoticed")
    return "a damaged asset is noticed"


def _trial(build: Build, trial: conformance.Trial) -> str:
    for fault in conformance.failures(build, [trial], window=True):
        raise MachineError(fault.partition(": ")[2])
    return "yes"
