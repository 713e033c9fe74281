"""Searching for a check that the start fails and the reference passes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from textwrap import indent
from typing import Any

from playgrade.driver.protocol import GameEnded
from playgrade.driver.reading import CheckFailed
from playgrade.errors import InputError
from playgrade.grading.games.compare import paired
from playgrade.grading.games.expectations import Expectation, expectations, of_pictures, quote
from playgrade.grading.games.observe import Observed, Side, names_for_inputs, observe
from playgrade.support.parallel import map_in_order
from playgrade.support.text import shorten

SETTLE = "game.step(seconds(1))"

_PAUSE = "game.step(20)"
_MOST_CONTROLS = 16
_MOST_BUTTONS = 3
_MOST_TRIED = 3  # expectations for one set of inputs


@dataclass(frozen=True)
class Found:
    name: str
    statements: Sequence[str]

    @property
    def source(self) -> str:
        body = indent("\n".join(self.statements), "    ")
        return f"@check({quote(self.name)})\ndef first_check(game: Game) -> None:\n{body}\n"


@dataclass(frozen=True)
class Search:
    sides: tuple[Side, Side]
    seed: int
    jobs: int
    helpers: Mapping[str, Any] = field(default_factory=dict)

    def play(self, statements: Sequence[str], pictures: bool = False) -> tuple[Observed, Observed]:
        start, reference = map_in_order(
            lambda side: observe(side, self.seed, statements, self.helpers, pictures),
            self.sides,
            self.jobs,
        )
        return start, reference

    def explore(self, controls: Sequence[str], on_step: Callable[[str], None]) -> Found | None:
        """Wait; press each control; click each button; do both; and last, look at the pixels."""
        idle = self.play([SETTLE])
        if found := self.check_from([SETTLE], *idle):
            return found
        for note, statements in _trials(controls[:_MOST_CONTROLS], idle[1].buttons):
            on_step(f"trying {note}")
            if found := self.check_from(statements, *self.play(statements)):
                return Found(f"{found.name} after {note}", found.statements)
        on_step("looking at the screen")
        return self.check_from([SETTLE], *self.play([SETTLE], pictures=True))

    def check_from(
        self, statements: Sequence[str], start: Observed, reference: Observed
    ) -> Found | None:
        """The best check that those plays suggest, once it has been seen to tell them apart."""
        ideas: list[tuple[Expectation, int]] = []
        since = 0
        for was, now in paired(start, reference):
            ideas += [(idea, now.statements) for idea in expectations(was, now, since)]
            since = now.frame
        if start.picture and reference.picture:
            ideas += [(i, len(statements)) for i in of_pictures(start.picture, reference.picture)]
        ideas.sort(key=lambda pair: pair[0].rank)
        for idea, played in islice(ideas, _MOST_TRIED):
            found = Found(shorten(idea.name, 80), [*statements[:played], idea.line])
            if self._tells_apart(found):
                return found
        if start.stopped and not reference.stopped:
            found = Found("The game can be played this far", statements)
            return found if self._tells_apart(found) else None
        return None

    def _tells_apart(self, found: Found) -> bool:
        # On a second seed too, or a difference of mere chance would be taken for the change.
        return all(
            self._passes(side, seed, found) is should_pass
            for seed in (self.seed + 1, self.seed)
            for side, should_pass in zip(self.sides, (False, True), strict=True)
        )

    def _passes(self, side: Side, seed: int, found: Found) -> bool | None:
        """None if the check could not read the game."""
        try:
            with side.game(seed, window=".picture()" in found.statements[-1]) as game:
                exec("\n".join(found.statements), names_for_inputs(game, self.helpers))
        except (CheckFailed, GameEnded):
            return False
        except (InputError, ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            return None
        return True


def _trials(controls: Sequence[str], buttons: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    clicks = {b: [f"game.click({quote(b)})", SETTLE] for b in buttons[:_MOST_BUTTONS]}
    for control in controls:
        yield f"pressing {control}", [SETTLE, *_presses(control)]
    for button, click in clicks.items():
        yield f"clicking {button}", [SETTLE, *click]
    for button, click in islice(clicks.items(), 1):  # a menu's first button starts the game
        for control in controls:
            yield f"clicking {button} and pressing {control}", [SETTLE, *click, *_presses(control)]


def _presses(control: str) -> list[str]:
    """A tap, and then a longer hold."""
    name = quote(control)
    return [f"game.tap({name})", _PAUSE, f"game.hold({name})", SETTLE, "game.release()", _PAUSE]
