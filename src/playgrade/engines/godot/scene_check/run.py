"""Running one scene check in a fresh sandbox."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from playgrade import sandbox
from playgrade.engines.engine import CheckOutcome
from playgrade.engines.godot import sealed
from playgrade.engines.godot.class_cache import CLASS_CACHE, class_cache
from playgrade.engines.godot.scene_check import outcome, portable
from playgrade.errors import MachineError
from playgrade.sandbox import Breach, Job, Limits
from playgrade.support.text import last_line
from playgrade.tasks import ScriptTask

_PROJECT = "/tmp/project"
_READY = "PLAYGRADE READY"
_ARGUMENTS = (
    *("--headless", "--no-header", "--disable-crash-handler", "--fixed-fps", "60"),
    *("--quit-after", str(outcome.FRAMES), "--path", _PROJECT, "--script", "/playgrade/boot.gd"),
)
# By default the engine starts a thread for each core, which on a large machine passes the limit.
_OVERRIDES = b"""
[threading]
worker_pool/max_threads=2
[debug]
file_logging/enable_file_logging.pc=false
[application]
run/flush_stdout_on_print=true
"""


def run_scene_check(
    launch: Job, task: ScriptTask, project: Mapping[str, bytes], seed: int
) -> CheckOutcome:
    secret = secrets.token_hex(16)
    is_portable = not task.is_seeded
    source = task.check_source
    if is_portable:
        source = portable.protect(source, task.request, secret)
    order = {
        "source": sealed.with_tripwire(source),
        "portable": is_portable,
        "seed": str(seed),
        "passed": secret,
        "ready": _READY,
    }
    files = {**project, "override.cfg": _OVERRIDES, CLASS_CACHE: class_cache(project)}
    limits = Limits(cpu_seconds=task.settings.cpu_seconds, idle_seconds=task.settings.cpu_seconds)
    finished = sandbox.run(
        replace(
            launch,
            command=[*sealed.PRELOAD, *launch.command, *_ARGUMENTS],
            limits=limits,
            files={f"{_PROJECT}/{name}": content for name, content in files.items()}
            | sealed.our_files(Path(__file__).parent),
            hidden=[task.folder.parent, Path.cwd()],
            stdin=json.dumps(order).encode(),
        )
    )
    # No code of the answer runs before that line, and its own limits end it before the wall clock.
    if _READY not in finished.stdout:
        cause = finished.breach or last_line(finished.stderr)
        raise MachineError(f"the engine did not start sealed ({cause}); run `playgrade doctor`")
    if finished.breach is Breach.WALL:
        raise MachineError("the machine is too busy to run a check; try again with fewer --jobs")
    said = portable.verdict(finished.stdout, secret) if is_portable else _verdict(finished.stdout)
    return outcome.judge(finished, limits, said, secret)


def _verdict(stdout: str) -> str | None:
    """What the check returned. An answer may print such lines too, but cannot put the secret in."""
    _, marker, rest = stdout.rpartition("\nPLAYGRADE SAID ")
    return outcome.unquote(rest.partition("\n")[0]) if marker else None
