"""Warm programs that are not in use, for any thread of this process to borrow."""

import atexit
import os
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from playgrade.sandbox.warm import Warm


class WarmPool:
    """Past `most_idle`, the program that has been idle longest is ended."""

    def __init__(self, most_idle: int) -> None:
        self._most_idle = most_idle
        self._idle: list[tuple[Hashable, Warm]] = []
        self._disowned: list[object] = []
        self._lock = threading.Lock()
        os.register_at_fork(after_in_child=self._disown)
        atexit.register(self.close)

    @contextmanager
    def borrow(self, kind: Hashable, start: Callable[[], Warm]) -> Iterator[Warm]:
        warm = self._take(kind) or start()
        try:
            yield warm
        except BaseException:  # such as Ctrl-C, with a copy still running
            warm.close()
            raise
        self._give_back(kind, warm)

    def close(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for _, warm in idle:
            warm.close()

    def _take(self, kind: Hashable) -> Warm | None:
        with self._lock:
            for index in reversed(range(len(self._idle))):
                if self._idle[index][0] == kind:
                    return self._idle.pop(index)[1]
        return None

    def _give_back(self, kind: Hashable, warm: Warm) -> None:
        if warm.is_alive:
            with self._lock:
                self._idle.append((kind, warm))
                if len(self._idle) <= self._most_idle:
                    return
                _, warm = self._idle.pop(0)
        warm.close()

    def _disown(self) -> None:
        """After os.fork(), they are still the parent's: to use or end one would spoil its work."""
        self._disowned.append(self._idle)
        self._idle, self._lock = [], threading.Lock()
