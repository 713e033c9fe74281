"""The part of `Game` that moves time on, and holds the game to what is expected of it."""

import inspect
import operator
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playgrade.driver.geometry import decode
from playgrade.driver.protocol import FRAMES_PER_SECOND
from playgrade.driver.reading import CheckFailed, Measurement, Reading
from playgrade.driver.thing import Watch
from playgrade.driver.world import World
from playgrade.errors import InputError
from playgrade.support.text import shorten

_UNSAID = object()
# A loop may rely on a failure to end it, so even calibration stops at a line that fails this often.
_MOST_FAILURES = 50


def seconds(amount: float) -> int:
    """That long, in frames."""
    return round(amount * FRAMES_PER_SECOND)


@dataclass(frozen=True)
class _Rule:
    note: str
    holds: Callable[..., object]
    watches: Sequence[Watch]


class Timeline(World):
    def __init__(self) -> None:
        self.measurements: list[Measurement] = []
        self.stops_at_failure = True  # calibration goes on, to take the later measurements too
        self._failures: Counter[str] = Counter()
        self._rules: list[_Rule] = []

    def step(self, frames: int = 1) -> None:
        """Play that many frames, of 1/60 s each."""
        self.record(frames)

    def record(self, frames: int, *watches: Watch) -> list[Any]:
        """Step, and return a sample from each frame: a value, or with several watches a tuple."""
        if operator.index(frames) < 0:
            raise InputError(f"a game cannot step {frames} frames")
        everything = [*watches, *(watch for rule in self._rules for watch in rule.watches)]
        recorded = []
        last = self.frame + frames
        while self.frame < last:
            batch = self.session.step(last - self.frame, everything)
            self._after_stepping()
            rows = decode(batch)
            if self._rules:
                for frame, values in enumerate(rows, start=self.frame - len(rows) + 1):
                    self._apply_rules(values[len(watches) :], frame)
            if len(watches) == 1:
                recorded += [values[0] for values in rows]
            elif watches:
                recorded += [tuple(values[: len(watches)]) for values in rows]
        return recorded

    def until(
        self, condition: Callable[[], object], within: int, note: str = "", every: int = 1
    ) -> int:
        """Step until the condition holds, and return how many frames that took."""
        started = self.frame
        while not (state := condition()) and self.frame - started < within:
            self.step(min(every, started + within - self.frame))
        waited = f"within {within} frames"
        if isinstance(state, Reading):
            self.expect(state, f"{note or state.what} {waited}")
        elif not state:
            raise CheckFailed(f"{note or _source_of_caller()} {waited}", "otherwise", self.frame)
        return self.frame - started

    @contextmanager
    def always(self, note: str, holds: Callable[..., object], *watches: Watch) -> Iterator[None]:
        """Within the block, `holds` is given the watches' values on every frame, and must agree."""
        if not watches:
            raise InputError("`always` needs something to watch, such as player.watch()")
        self._rules.append(_Rule(note, holds, watches))
        try:
            yield
        finally:
            self._rules.pop()

    def expect(self, fact: object, note: str = "", saw: object = _UNSAID) -> None:
        """Fail the check unless `fact` is true. It may be a reading, or any condition."""
        if isinstance(fact, Reading):
            place = _place_of_caller()
            self.measurements.append(Measurement(fact, note, place, self.frame))
            self._failures[place] += not fact
            if not fact and (self.stops_at_failure or self._failures[place] >= _MOST_FAILURES):
                expected = f"{note} ({fact.expected})" if note else fact.expected
                raise CheckFailed(expected, fact.seen, self.frame)
        elif not self.stops_at_failure:
            self.expect(Reading(note or _source_of_caller(), bool(fact), 1, is_exact=True))
        elif not fact:
            seen = "otherwise" if saw is _UNSAID else shorten(repr(saw), 200)
            raise CheckFailed(note or _source_of_caller(), seen, self.frame)

    def measure(
        self, what: str, value: float, at_least: float | None = None, at_most: float | None = None
    ) -> None:
        """Expect a number to be within bounds. `task calibrate` shows it beside them."""
        if at_least is None and at_most is None:
            raise InputError("`measure` needs at_least or at_most")
        self.expect(Reading(what, value, at_least, at_most, is_exact=at_least == at_most))

    def _after_stepping(self) -> None:
        """For subclasses."""

    def _apply_rules(self, values: list[Any], frame: int) -> None:
        for rule in self._rules:
            seen, values = values[: len(rule.watches)], values[len(rule.watches) :]
            if not rule.holds(*seen):
                saw = ", ".join(shorten(repr(value), 100) for value in seen)
                raise CheckFailed(f"on every frame: {rule.note}", saw, frame)


def _caller() -> inspect.Traceback:
    frame = inspect.currentframe()
    while frame and frame.f_code.co_filename == __file__:
        frame = frame.f_back
    assert frame
    return inspect.getframeinfo(frame)


def _source_of_caller() -> str:
    lines = _caller().code_context
    return f"`{lines[0].strip()}`" if lines else "a condition to hold"


def _place_of_caller() -> str:
    caller = _caller()
    return f"{Path(caller.filename).name}:{caller.lineno}"
