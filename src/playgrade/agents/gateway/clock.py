"""The agent's time, which stands still while a provider fails."""

import time


class Clock:
    def __init__(self) -> None:
        self._started = time.monotonic()
        self._waited = 0.0
        self._call_began: float | None = None
        self._last_heard = 0.0

    @property
    def used(self) -> float:
        # A provider's silence counts only once it turns out to be the model's thinking.
        now = time.monotonic() if self._call_began is None else self._last_heard
        return now - self._started - self._waited

    @property
    def waited(self) -> float:
        return self._waited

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
