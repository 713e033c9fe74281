"""The agent's time, which stands still while a provider fails or the machine is busy."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


class Clock:
    def __init__(self, used: float = 0) -> None:
        self._started = time.monotonic() - used
        self._paused_at: float | None = None
        self._waited = 0.0
        self._call_began: float | None = None
        self._last_heard = 0.0

    @property
    def used(self) -> float:
        # A provider's silence counts only once it turns out to be the model's thinking.
        now = time.monotonic() if self._call_began is None else self._last_heard
        return min(now, self._paused_at or now) - self._started - self._waited

    @property
    def waited(self) -> float:
        return self._waited

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._paused_at = began = time.monotonic()
        try:
            yield
        finally:
            self._waited += time.monotonic() - began
            self._paused_at = None

    def begin_call(self) -> None:
        self._call_began = self._last_heard = time.monotonic()

    def hear_data(self) -> None:
        self._last_heard = time.monotonic()

    def excuse_call(self) -> None:
        """Give back all the time since the call began, and start it afresh."""
        assert self._call_began is not None
        self._waited += time.monotonic() - self._call_began
        self.begin_call()

    def end_call(self) -> None:
        self._call_began = None
