"""A game in a sandbox, and the line to its probe. An engine adds the reading of its own log."""

import json
import socket
from abc import ABC, abstractmethod
from contextlib import ExitStack
from dataclasses import replace
from typing import NoReturn

from playgrade.driver.protocol import GameEnded, LoggedError, Message
from playgrade.sandbox import Breach, Finished, Job, Running

_MAX_REPLY_BYTES = 256 << 20


class SandboxedConnection(ABC):
    """The line is the job's standard input. The log that matters is its standard error."""

    def __init__(self, job: Job) -> None:
        self._idle_seconds = job.limits.idle_seconds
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

    @abstractmethod
    def _patience(self, request: Message | None) -> float:
        """The CPU seconds in which the game must answer that request or, with none, greet."""

    @abstractmethod
    def _read_errors(self, log: str) -> list[LoggedError]: ...

    @abstractmethod
    def _why_it_exited(self, finished: Finished) -> GameEnded:
        """Raises MachineError if that was not the game's doing."""

    def greeting(self) -> Message:
        return self._receive(None)

    def request(self, request: Message) -> Message:
        if self._ended:
            raise self._ended
        try:
            self._line.sendall(json.dumps(request, allow_nan=False).encode() + b"\n")
        except OSError:
            self._end()
        return self._receive(request)

    def take_errors(self) -> list[LoggedError]:
        errors, self._errors = self._errors, []
        return errors

    def log(self) -> str:
        return self._finished.stderr if self._finished else self._running.output()[1]

    def close(self) -> str:
        if self._finished is None:
            with self._cleanup:
                self._finished = self._running.finish()
        return self.log()

    def _receive(self, request: Message | None) -> Message:
        self._running.allow(self._patience(request))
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
        self._errors += self._read_errors(self._running.new_stderr())
        try:
            return self._parse(received.decode(errors="replace"), request)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            self._end("tampering: the probe's reply makes no sense")

    def _parse(self, text: str, request: Message | None) -> Message:
        return dict(json.loads(text))

    def _end(self, reason: str | None = None) -> NoReturn:
        if reason is None:
            self._running.wait()
        self.close()
        self._errors += self._read_errors(self._running.new_stderr())
        assert self._finished
        self._ended = GameEnded(reason) if reason else self._why_it_ended(self._finished)
        raise self._ended

    def _why_it_ended(self, finished: Finished) -> GameEnded:
        if finished.breach is Breach.CPU:
            return GameEnded("the game hung, or passed its limit on CPU time")
        if finished.breach is Breach.IDLE:
            return GameEnded(f"the game hung, blocked for over {self._idle_seconds:g} s")
        if finished.breach:
            return GameEnded(f"the game passed its limit on {finished.breach}")
        return self._why_it_exited(finished)
