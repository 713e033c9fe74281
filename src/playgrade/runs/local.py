"""Making a run's attempts on this machine, several at once."""

import threading
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from playgrade.agents.agent import Ending
from playgrade.runs.attempt import Attempt
from playgrade.runs.result import Conversation, Result

# An agent that loses this many conversations in a row is left for later, as its provider is down.
_LOSSES_IN_A_ROW = 3


class LocalRun:
    """A lost attempt goes to the back of the queue, once."""

    def __init__(self, attempts: Sequence[Attempt], on_result: Callable[[Result, bool], None]):
        """`on_result` also learns whether the attempt is over, or will be repeated."""
        self._waiting = deque(attempts)
        self._on_result = on_result
        self._stop_of: defaultdict[str, threading.Event] = defaultdict(threading.Event)
        self._losses_in_a_row: Counter[str] = Counter()
        self._repeated: set[tuple[str, str, int]] = set()
        self.rejection: str | None = None  # why a provider refused the run

    def execute(self, jobs: int) -> None:
        running: dict[Future[tuple[Result, Conversation | None]], Attempt] = {}
        with ThreadPoolExecutor(jobs) as pool:
            try:
                while self._waiting or running:
                    while self._waiting and len(running) < jobs:
                        attempt = self._waiting.popleft()
                        if self._losses_in_a_row[attempt.label] < _LOSSES_IN_A_ROW:
                            stop = self._stop_of[attempt.label]
                            running[pool.submit(attempt.make, stop)] = attempt
                    for done in wait(running, return_when=FIRST_COMPLETED).done:
                        self._note(running.pop(done), *done.result())
            except KeyboardInterrupt:
                # Only now. After any other error, conversations under way are worth finishing.
                for stop in self._stop_of.values():
                    stop.set()
                raise

    def _note(self, attempt: Attempt, result: Result, lost: Conversation | None) -> None:
        label = attempt.label
        self._losses_in_a_row[label] = self._losses_in_a_row[label] + 1 if lost else 0
        if lost and lost.ending is Ending.REJECTED and self.rejection is None:
            self.rejection = f"{label}: {lost.detail}"
            self._stop_of[label].set()
            self._waiting.clear()
        identity = (label, attempt.task.id, attempt.run)
        repeat = lost is not None and self.rejection is None and identity not in self._repeated
        if repeat:
            self._repeated.add(identity)
            self._waiting.append(attempt)
        self._on_result(result, not repeat)
