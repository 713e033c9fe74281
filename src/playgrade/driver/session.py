"""A game's process, its saved data, and the journal from which its play can be repeated."""

import base64
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from typing import Any, Self

from playgrade import sandbox
from playgrade.driver import protocol
from playgrade.driver.protocol import Build, Connection, GameEnded, Launch, LoggedError, Message
from playgrade.errors import InputError
from playgrade.support.files import write_tree
from playgrade.support.scratch import scratch_folder

UNLIMITED_SECONDS = 10**8
# A hang is noticed by the time that one request takes, so no request may ask for much.
_MOST_FRAMES_A_REQUEST = {False: 300, True: 20}


class ProbeRefusal(InputError):
    """The probe cannot do what was asked."""


class Session:
    def __init__(
        self,
        build: Build,
        seed: int,
        window: bool,
        cpu_seconds: float = UNLIMITED_SECONDS,
        scene: bool = True,
    ) -> None:
        self.build, self.seed, self.window, self.cpu_seconds = build, seed, window, cpu_seconds
        self.frame = 0  # it runs on through restarts
        self.launched_at = 0
        self.has_started = self.has_level = False
        self.wants_window = False  # the game has come to depend on being drawn
        self.journal: list[Message] = []  # every request that changed the game
        self.errors: list[LoggedError] = []
        self.log = ""  # of the launches that have ended
        self._scene = scene
        self._connection: Connection | None = None
        self._saves = ExitStack()

    def __enter__(self) -> Self:
        try:
            self._launch(keep_saves=False, saves={})
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._saves:
            self._disconnect()

    def log_so_far(self) -> str:
        return self.log + (self._connection.log() if self._connection else "")

    def twin(self, window: bool | None = None) -> "Session":
        """An unstarted session of the same game."""
        window = self.window if window is None else window
        return Session(self.build, self.seed, window, self.cpu_seconds)

    def ask(self, request: Message) -> Message:
        if self._connection is None:
            raise InputError("this game has been closed")
        try:
            reply = self._connection.request(request)
        finally:
            self.errors += self._connection.take_errors()
        if "error" in reply:
            raise ProbeRefusal(reply["error"])
        return reply

    def do(self, request: Message) -> Message:
        """Like `ask`, for a request that changes the game."""
        reply = self.ask(request)
        self.journal.append(request)
        return reply

    def step(self, frames: int, watch: Sequence[Sequence[str]] = ()) -> list[list[Any]]:
        """Play up to that many frames, and return for each a value for each watch."""
        frames = min(frames, _MOST_FRAMES_A_REQUEST[self.window])
        if not self.journal or self.journal[-1]["op"] != "step":
            self.journal.append({"op": "step", "frames": 0})
        self.journal[-1]["frames"] += frames
        reply = self.ask({"op": "step", "frames": frames, "watch": watch})
        self.frame += frames
        self.wants_window = reply["wants_window"]
        samples: list[list[Any]] = reply["samples"]
        return samples

    def restart(self, keep_saves: bool, saves: Mapping[str, bytes]) -> None:
        """`saves` are files to start from, and go only into a fresh folder."""
        with suppress(GameEnded):  # as when a player closes the window: the game may save
            self.ask({"op": "quit"})
            self.ask({"op": "step", "frames": 1})
        self._disconnect()
        planted = {name: base64.b64encode(content).decode() for name, content in saves.items()}
        self.journal.append({"op": "restart", "keep_saves": keep_saves, "saves": planted})
        self._launch(keep_saves, saves)

    def replay(self, journal: Iterable[Message]) -> None:
        for entry in journal:
            if entry["op"] == "restart":
                saves = {name: base64.b64decode(text) for name, text in entry["saves"].items()}
                self.restart(entry["keep_saves"], saves)
            elif entry["op"] == "step":
                last = self.frame + entry["frames"]
                with suppress(protocol.GameQuit):  # if it quit then, a restart comes next
                    while self.frame < last:
                        self.step(last - self.frame)
            else:
                self.do(entry)

    def _launch(self, keep_saves: bool, saves: Mapping[str, bytes]) -> None:
        if not keep_saves:
            self._saves.close()
            self._saves_folder = self._saves.enter_context(scratch_folder("saves")) / "saves"
            self._saves_folder.mkdir(mode=0o700)
            for name in saves:
                if {"", ".."} & set(name.split("/")):
                    raise InputError(f"{name} is not a path within the saved data")
            write_tree(self._saves_folder, saves)
            sandbox.lend(self._saves_folder)
        launch = Launch(self.seed, self.window, self._saves_folder, self.cpu_seconds, self._scene)
        self._connection = self.build.launch(launch)
        self.launched_at = self.frame
        try:
            greeting = self._connection.greeting()
        finally:
            self.errors += self._connection.take_errors()
        if greeting.get("protocol") != protocol.VERSION:
            # Not the machine's fault: the probe shares its process with the submission.
            raise GameEnded(f"the probe does not speak version {protocol.VERSION} of the protocol")
        self.has_started, self.has_level = True, bool(greeting.get("has_level"))

    def _disconnect(self) -> None:
        if self._connection:
            self.log += self._connection.close()
            self._connection = None
