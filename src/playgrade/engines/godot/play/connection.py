"""One running copy of a game, and the line to its probe."""

import json
import math
import socket
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from playgrade.driver.protocol import GameEnded, GameQuit, Launch, LoggedError, Message
from playgrade.engines.godot import sealed
from playgrade.engines.godot.log import read_problems
from playgrade.engines.godot.play.samples import by_frame
from playgrade.errors import MachineError
from playgrade.sandbox import Breach, Finished, Job, Limits, Mount, Running
from playgrade.support.text import last_line

SHADERS, DRIVER_CACHE = "/shaders", "/tmp/driver-cache"

_STARTED = "PLAYGRADE STARTED"
_MAX_REPLY_BYTES = 256 << 20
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
_WITH_DISPLAY = f"""
mkdir -p /tmp/.X11-unix && mkfifo /tmp/display || exit
Xvfb :1 -displayfd 3 -screen 0 "$SCREEN" -nolisten tcp 3>/tmp/display </dev/null 2>/tmp/X.log &
cp -Rn {SHADERS}/. /tmp 2>/dev/null
read -r number </tmp/display || {{ cat /tmp/X.log >&2; exit 1; }}
echo {_STARTED}; exec "$@"
"""
_WITHOUT_DISPLAY = f'echo {_STARTED}; exec "$@"'
_WINDOW = ("--display-driver", "x11", "--audio-driver", "Dummy", "--disable-vsync")


def game_job(engine: Job, project: Path, screen: tuple[int, int], launch: Launch) -> Job:
    arguments = ("--path", "/project", "--script", "/playgrade/probe.gd")
    shown = screen if launch.window else None
    job = clocked_job(engine, arguments, shown, launch.seed, launch.cpu_seconds)
    options = f"{launch.seed % (1 << 63)} {'' if launch.scene else 'no-scene'}"
    return replace(
        job,
        mounts=[*job.mounts, Mount(project, "/project"), Mount(launch.saves, "/tmp/saves", True)],
        files=sealed.our_files(Path(__file__).parent / "probe"),
        env={**job.env, "PLAYGRADE_OPTIONS": options},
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


class GodotConnection:
    def __init__(self, job: Job, window: bool) -> None:
        self._patience = _PATIENCE[window]
        self._errors: list[LoggedError] = []
        self._ended: GameEnded | None = None
        self._finished: Finished | None = None
        with ExitStack() as cleanup:
            self._line, far_end = socket.socketpair()
            cleanup.enter_context(self._line)
            self._line.settimeout(600)
            with far_end:
                self._running = cleanup.enter_context(Running(replace(job, stdin=far_end)))
            self._cleanup = cleanup.pop_all()

    def greeting(self) -> Message:
        return self._receive(6 * self._patience)  # loading a large game takes a while

    def request(self, request: Message) -> Message:
        if self._ended:
            raise self._ended
        try:
            self._line.sendall(json.dumps(request, allow_nan=False).encode() + b"\n")
        except OSError:
            self._end()
        frames = request.get("frames", 0)
        return self._receive(self._patience + frames * _PATIENCE_A_FRAME, frames)

    def take_errors(self) -> list[LoggedError]:
        errors, self._errors = self._errors, []
        return errors

    def close(self) -> str:
        if self._finished is None:
            with self._cleanup:
                self._finished = self._running.finish()
        return self.log()

    def log(self) -> str:
        over = self._finished
        stdout, stderr = (over.stdout, over.stderr) if over else self._running.output()
        return stdout.removeprefix(f"{_STARTED}\n") + stderr

    def _receive(self, patience: float, frames: int = 0) -> Message:
        self._running.allow(patience)
        received = bytearray()
        while not received.endswith(b"\n"):
            try:
                chunk = self._line.recv(1 << 20) if self._running.wait(self._line) else b""
            except OSError:
                chunk = b""
            if not chunk:
                self._end()
            received += chunk
            if len(received) > _MAX_REPLY_BYTES:
                self._end("the game's state is too large to read")
        if sealed.was_tampered_with(self._read_log()):
            self._end("tampering: the game interfered with the probe")
        try:
            reply: Any = sealed.parse_json(received.decode(errors="replace"))
            if frames:
                reply["samples"] = by_frame(reply.pop("columns"), frames)
            return dict(reply)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            self._end("tampering: the probe's reply makes no sense")

    def _read_log(self) -> str:
        log = self._running.new_stderr()
        if log:
            self._errors += read_problems(log, everything=True)
        return log

    def _end(self, reason: str | None = None) -> NoReturn:
        if reason is None:
            self._running.wait()
        self.close()
        self._read_log()
        assert self._finished
        if _STARTED not in self._finished.stdout:
            raise MachineError(
                f"the virtual display did not start ({last_line(self._finished.stderr)}); "
                "run `playgrade doctor`"
            )
        self._ended = GameEnded(reason) if reason else self._why(self._finished)
        raise self._ended

    def _why(self, finished: Finished) -> GameEnded:
        breach = sealed.breach_of(finished)
        if breach is Breach.CPU:
            return GameEnded("the game hung, or passed its limit on CPU time")
        if breach is Breach.IDLE:
            return GameEnded(f"the game hung, blocked for over {_LIMITS.idle_seconds:g} s")
        if breach:
            return GameEnded(f"the game passed its limit on {breach}")
        if crash := sealed.crash_of(finished):
            return GameEnded(crash)
        if finished.status:
            return GameEnded(f"the engine gave up: {sealed.why_it_gave_up(finished)}")
        return GameQuit("the game quit")
