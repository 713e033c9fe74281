"""One running copy of a game, and the line to its probe."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from playgrade.driver.protocol import GameEnded, GameQuit, Launch, LoggedError, Message
from playgrade.engines.connection import SandboxedConnection
from playgrade.engines.godot import sealed
from playgrade.engines.godot.class_cache import CLASS_CACHE
from playgrade.engines.godot.log import read_problems
from playgrade.engines.godot.play import project
from playgrade.engines.godot.play.importing.uids import UID_CACHE
from playgrade.engines.godot.play.samples import by_frame
from playgrade.errors import MachineError
from playgrade.sandbox import Finished, Job, Limits, Mount
from playgrade.support.text import last_line
from playgrade.tasks import Tree

SHADERS, DRIVER_CACHE = "/shaders", "/tmp/driver-cache"

_STARTED = "PLAYGRADE STARTED"
_NEW_YEAR_2025 = 1_735_732_800
# CPU seconds in which a game must answer. Drawing in software is slow, most of all the first time.
_PATIENCE = {False: 10, True: 120}
_PATIENCE_A_FRAME = 0.05
_LIMITS = Limits(
    idle_seconds=10,
    wall_seconds=math.inf,
    memory_bytes=4 << 30,
    reserve_bytes=8 << 30,
    processes=256,
    output_bytes=64 << 20,
    disk_bytes=256 << 20,
    file_bytes=4 << 30,
)
# In a container, games share the network and its abstract sockets.
_ONLY_IN_TMP = "-nolisten tcp -nolisten local"
_WITH_DISPLAY = f"""
mkdir -p /tmp/.X11-unix && mkfifo /tmp/display || exit
Xvfb :1 -displayfd 3 -screen 0 "$SCREEN" {_ONLY_IN_TMP} 3>/tmp/display </dev/null 2>/tmp/X.log &
cp -Rn {SHADERS}/. /tmp 2>/dev/null
read -r number </tmp/display || {{ cat /tmp/X.log >&2; exit 1; }}
echo {_STARTED}; exec "$@"
"""
_WITHOUT_DISPLAY = f'echo {_STARTED}; exec "$@"'
_WINDOW = ("--display-driver", "x11", "--audio-driver", "Dummy", "--disable-vsync")


def game_job(engine: Job, folder: Path, files: Tree, launch: Launch) -> Job:
    arguments = ("--path", "/project", "--script", "/playgrade/probe.gd")
    shown = project.screen_size(files) if launch.window else None
    job = clocked_job(engine, arguments, shown, launch.seed, launch.cpu_seconds)
    options = f"{launch.seed % (1 << 63)} {'' if launch.scene else 'no-scene'}"
    early = "".join(
        f"\n/project/{name}" for name in (*project.guarded(files), CLASS_CACHE, UID_CACHE)
    )
    return replace(
        job,
        mounts=[*job.mounts, Mount(folder, "/project"), Mount(launch.saves, "/tmp/saves", True)],
        files=sealed.our_files(Path(__file__).parent / "probe"),
        env={**job.env, "PLAYGRADE_OPTIONS": options, "PLAYGRADE_EARLY_FILES": f"{early}\n"},
    )


def clocked_job(
    engine: Job,
    arguments: Sequence[str],
    screen: tuple[int, int] | None,
    seed: int,
    cpu_seconds: float,
) -> Job:
    """The engine on virtual time, with a virtual display of that size or none."""
    script = _WITH_DISPLAY if screen else _WITHOUT_DISPLAY
    options = [
        *(_WINDOW if screen else ("--headless",)),
        *("--no-header", "--disable-crash-handler", "--fixed-fps", "60", *arguments),
    ]
    return replace(
        engine,
        command=["sh", "-c", script, "start", *sealed.PRELOAD, *engine.command, *options],
        limits=replace(_LIMITS, cpu_seconds=cpu_seconds),
        env={
            "PLAYGRADE_EPOCH": str(_NEW_YEAR_2025 + seed * 7919 % (365 * 86_400)),
            "XDG_DATA_HOME": "/tmp",
            "DISPLAY": ":1",
            "SCREEN": f"{screen[0]}x{screen[1]}x24" if screen else "",
            "MESA_SHADER_CACHE_DIR": DRIVER_CACHE,
            "LP_NUM_THREADS": "2",
        },
    )


class GodotConnection(SandboxedConnection):
    def __init__(self, job: Job, window: bool) -> None:
        self._window, self._was_tampered_with = window, False
        super().__init__(job)

    def log(self) -> str:
        over = self._finished
        stdout, stderr = (over.stdout, over.stderr) if over else self._running.output()
        return stdout.removeprefix(f"{_STARTED}\n") + stderr

    def _patience(self, request: Message | None) -> float:
        if request is None:
            return 6 * _PATIENCE[self._window]  # loading a large game takes a while
        return _PATIENCE[self._window] + float(request.get("frames", 0)) * _PATIENCE_A_FRAME

    def _read_errors(self, log: str) -> list[LoggedError]:
        self._was_tampered_with |= sealed.was_tampered_with(log)
        return read_problems(log, everything=True) if log else []

    def _parse(self, text: str, request: Message | None) -> Message:
        if self._was_tampered_with:
            self._end("tampering: the game interfered with the probe")
        reply: Any = sealed.parse_json(text)
        if request and request.get("frames"):
            reply["samples"] = by_frame(reply.pop("columns"), request["frames"])
        return dict(reply)

    def _why_it_ended(self, finished: Finished) -> GameEnded:
        if _STARTED not in finished.stdout:
            raise MachineError(
                f"the virtual display did not start ({last_line(finished.stderr)}); "
                "run `playgrade doctor`"
            )
        return super()._why_it_ended(replace(finished, breach=sealed.breach_of(finished)))

    def _why_it_exited(self, finished: Finished) -> GameEnded:
        if crash := sealed.crash_of(finished):
            return GameEnded(crash)
        if finished.status:
            return GameEnded(f"the engine gave up: {sealed.why_it_gave_up(finished)}")
        return GameQuit("the game quit")
