"""Running one scene check in a sandbox of its own."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from playgrade import sandbox
from playgrade.engines.engine import CheckOutcome
from playgrade.engines.godot.class_cache import CLASS_CACHE
from playgrade.engines.godot.scene_check import outcome, portable, start_up
from playgrade.engines.godot.scene_check.forked import run_forked
from playgrade.engines.godot.scene_check.launch import OVERRIDES, READY, engine_job, order
from playgrade.engines.plain import is_plain
from playgrade.errors import MachineError
from playgrade.sandbox import Breach, Job, Limits
from playgrade.support.text import last_line
from playgrade.tasks import ScriptTask


def run_scene_check(
    launch: Job, version: str, task: ScriptTask, project: Mapping[str, bytes], seed: int
) -> CheckOutcome:
    secret = secrets.token_hex(16)
    is_portable = not task.is_seeded
    source = task.check_source
    if is_portable:
        source = portable.protect(source, task.request, secret)
    files = {**project, **OVERRIDES, CLASS_CACHE: start_up.all_classes(project)}
    limits = Limits(cpu_seconds=task.settings.cpu_seconds, idle_seconds=task.settings.cpu_seconds)
    launch = replace(
        launch,
        limits=limits,
        hidden=[task.folder.parent, Path.cwd()],
        stdin=order(source, secret, seed, is_portable=is_portable),
    )
    finished = None if is_plain() else run_forked(launch, version, files, task.check_source)
    finished = finished or sandbox.run(engine_job(launch, files, is_warm=False))
    # No code of the answer runs before that line, and its own limits end it before the wall clock.
    if READY not in finished.stdout:
        cause = finished.breach or last_line(finished.stderr)
        raise MachineError(f"the engine did not start sealed ({cause}); run `playgrade doctor`")
    if finished.breach is Breach.WALL:
        raise MachineError("the machine is too busy to run a check; try again with fewer --jobs")
    said = portable.verdict(finished.stdout, secret) if is_portable else _verdict(finished.stdout)
    return outcome.judge(finished, limits, said, secret, outcome.Rules())


def _verdict(stdout: str) -> str | None:
    """What the check returned. An answer may print such lines too, but cannot put the secret in."""
    _, marker, rest = stdout.rpartition("\nPLAYGRADE SAID ")
    return outcome.unquote(rest.partition("\n")[0]) if marker else None
