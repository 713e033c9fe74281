"""How the engine is started for a scene check, and what it is then told."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from playgrade.engines.godot import sealed
from playgrade.engines.godot.scene_check.outcome import FRAMES
from playgrade.engines.godot.scene_check.start_up import may_run_code_early
from playgrade.sandbox import Job

READY = "PLAYGRADE READY"

_PROJECT = "/tmp/project"
_ARGUMENTS = (
    *("--headless", "--no-header", "--disable-crash-handler", "--fixed-fps", "60"),
    *("--quit-after", str(FRAMES), "--path", _PROJECT, "--script", "/playgrade/boot.gd"),
)
# By default the engine starts a thread for each core, which on a large machine passes the limit.
OVERRIDES = {
    "override.cfg": b"""
[threading]
worker_pool/max_threads=2
[debug]
file_logging/enable_file_logging.pc=false
[application]
run/flush_stdout_on_print=true
"""
}


def engine_job(launch: Job, project: Mapping[str, bytes], *, is_warm: bool) -> Job:
    # See preload/threads.c, which must not take a thread of the project's for one of the engine's.
    mode = {"PLAYGRADE_SCENE_CHECK": "warm" if is_warm else "fresh"}
    return replace(
        launch,
        command=[*sealed.PRELOAD, *launch.command, *_ARGUMENTS],
        env={"PLAYGRADE_SEAL_EARLY": "1"} if may_run_code_early(project) else mode,
        files=placed(project) | sealed.our_files(Path(__file__).parent),
    )


def placed(project: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files by their paths in the sandbox."""
    return {f"{_PROJECT}/{name}": content for name, content in project.items()}


def order(source: str, secret: str, seed: int, *, is_portable: bool) -> bytes:
    """What boot.gd reads from standard input."""
    fields = {
        "source": sealed.with_tripwire(source),
        "portable": is_portable,
        "seed": str(seed),
        "passed": secret,
        "ready": READY,
    }
    return json.dumps(fields).encode()
