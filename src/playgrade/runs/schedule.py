"""Making many attempts at once, within the limits on agents, providers and money."""

import queue
import threading
import time
from collections import Counter, defaultdict, deque
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from playgrade.agents.agent import Ending
from playgrade.runs.attempt import Attempt, Loss
from playgrade.runs.place import Place
from playgrade.runs.policy import REPEATS
from playgrade.runs.purse import Purse
from playgrade.runs.result import Result

AGENT_JOBS, PROVIDER_JOBS = 16, 4
_SECONDS_TO_WIND_UP = 3


@dataclass(frozen=True)
class Pace:
    """How many conversations at once. Engines are limited apart, by the place."""

    agent_jobs: int = AGENT_JOBS
    provider_jobs: Mapping[str, int] = field(default_factory=dict)  # "" is any other provider

    def width(self, provider: str) -> int:
        return self.provider_jobs.get(provider) or self.provider_jobs.get("") or PROVIDER_JOBS


@dataclass(frozen=True)
class News:
    attempt: Attempt
    outcome: Result | Loss
    will_be_repeated: bool = False


class Schedule:
    """Each provider has a lane of its own, so that a slow one holds up no other."""

    def __init__(self, attempts: Sequence[Attempt], place: Place, pace: Pace, purse: Purse) -> None:
        self._place, self._pace, self._purse = place, pace, purse
        self._lanes: defaultdict[str | None, deque[tuple[Attempt, int]]] = defaultdict(deque)
        for attempt in attempts:
            entrant = attempt.entry.entrant
            self._lanes[entrant.agent.provider if entrant else None].append((attempt, 0))
        self._agent_slots = threading.Semaphore(pace.agent_jobs)
        self._stop = threading.Event()
        self._is_closing = False
        self._news: queue.Queue[News | BaseException | None] = queue.Queue()
        self._losses_in_a_row: Counter[str] = Counter()
        self.given_up: dict[str, Loss] = {}  # by contender; its other attempts are left for later

    def run(self) -> Generator[News | None, None, None]:
        """Yields None each second without news. On Ctrl-C, close it."""
        threads = [
            threading.Thread(target=self._work, args=(provider,), daemon=True)
            for provider, lane in self._lanes.items()
            for _ in range(min(self._width(provider), len(lane)))
        ]
        working, fault = len(threads), None
        try:
            for thread in threads:
                thread.start()
            while working:
                try:
                    news = self._news.get(timeout=1)
                except queue.Empty:
                    yield None
                    continue
                if isinstance(news, News):
                    yield news
                else:
                    # Even after a fault, the conversations under way are worth finishing.
                    working, fault = working - 1, fault or news
        finally:
            self._stop.set()
            deadline = time.monotonic() + _SECONDS_TO_WIND_UP
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join(deadline - time.monotonic())
        if fault:
            raise fault

    def _width(self, provider: str | None) -> int:
        return self._pace.width(provider) if provider else self._place.jobs

    def _work(self, provider: str | None) -> None:
        lane = self._lanes[provider]
        try:
            while not (self._stop.is_set() or self._is_closing):
                try:
                    attempt, repeats = lane.popleft()
                except IndexError:
                    break
                if attempt.label not in self.given_up:
                    outcome = attempt.make(self._place, self._admit, self._stop)
                    is_repeated = self._is_worth_repeating(attempt, outcome, provider)
                    if is_repeated := is_repeated and repeats < REPEATS:
                        lane.append((attempt, repeats + 1))
                    self._news.put(News(attempt, outcome, is_repeated))
        except Exception as error:
            self._is_closing = True
            self._news.put(error)
        else:
            self._news.put(None)

    def _is_worth_repeating(
        self, attempt: Attempt, outcome: Result | Loss, lane: str | None
    ) -> bool:
        label = attempt.label
        if isinstance(outcome, Result):
            self._losses_in_a_row[label] = 0
        if isinstance(outcome, Result) or outcome.ending is Ending.STOPPED:
            return False
        self._losses_in_a_row[label] += 1
        is_hopeless = self._losses_in_a_row[label] >= (1 + REPEATS) * self._width(lane)
        if is_hopeless or outcome.ending is Ending.REJECTED:
            self.given_up.setdefault(label, outcome)
        return label not in self.given_up

    @contextmanager
    def _admit(self, attempt: Attempt, cap: float) -> Iterator[str | None]:
        entrant = attempt.entry.entrant
        if entrant is None or entrant.agent.model is None:
            yield None
            return
        needed = 0 if entrant.spec.is_free else cap
        with self._agent_slots, self._purse.holding(attempt.folder, needed) as refusal:
            yield "the run was stopped" if self._stop.is_set() or self._is_closing else refusal
