"""Turning what differs between start and reference into lines of a check."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto

from playgrade.driver.picture import Picture
from playgrade.grading.games.compare import changed_box, shift_of
from playgrade.grading.games.observe import Moment

_AUDIBLE = -50  # dB, as for `is_audible`
_CLEAR_DECIBELS = 10
_CLEAR_DISTANCE = {2: 4.0, 3: 0.1}  # pixels in 2D, metres in 3D
_CLEAR_COLOUR = 0.04


class Rank(IntEnum):
    """The earlier, the more surely it holds for a solution that is made another way."""

    WORDS = auto()
    ERRORS = auto()
    STATE = auto()
    CHARACTER = auto()
    SOUND = auto()
    PLACE = auto()
    PRESENCE = auto()
    COLOUR = auto()


@dataclass(frozen=True)
class Expectation:
    rank: Rank
    name: str
    line: str


def quote(text: str) -> str:
    """As a Python string."""
    return json.dumps(text, ensure_ascii=False) if text.isprintable() else ascii(text)


def expectations(was: Moment, now: Moment, since: int) -> Iterator[Expectation]:
    """What the reference does and the start does not. `since` is the frame of the moment before."""
    for words in now.words:
        if words.strip() and words not in was.words:
            line = f"game.expect(holds_text(game, {quote(words)}))"
            yield Expectation(Rank.WORDS, f"The screen says {words!r}", line)
    for words in was.words:
        if words.strip() and words not in now.words:
            line = f"game.expect(~holds_text(game, {quote(words)}))"
            yield Expectation(Rank.STATE, f"The screen no longer says {words!r}", line)
    if was.errors and not now.errors:
        line = 'game.expect(not game.errors, "no errors", saw=game.errors)'
        yield Expectation(Rank.ERRORS, "No script raises an error", line)
    if was.is_paused != now.is_paused:
        name = "The game is paused" if now.is_paused else "The game is not paused"
        yield Expectation(Rank.STATE, name, f"game.expect(game.is_paused is {now.is_paused})")
    if was.level != now.level and was.level:
        line = f'game.expect(game.level != {quote(was.level)}, "another level")'
        yield Expectation(Rank.STATE, "The game is in another level", line)
    yield from _of_sound(was.sound.loudness, now.sound.loudness, now.frame - since)
    for path in was.things:
        if "#" not in path:  # one that the engine named cannot be found again
            yield from _of_thing(path, was, now)


def of_pictures(start: Picture, reference: Picture) -> Iterator[Expectation]:
    if box := changed_box(start, reference):
        was, now = start.crop(box).colour, reference.crop(box).colour
        at = max(range(3), key=lambda channel: abs(now[channel] - was[channel]))
        if abs(now[at] - was[at]) >= _CLEAR_COLOUR:
            colour, value = ("red", "green", "blue")[at], f"game.picture().crop(Box{tuple(box)})"
            line = _measure(f"the {colour} there", f"{value}.colour[{at}]", was[at], now[at])
            yield Expectation(Rank.COLOUR, "Part of the screen has another colour", line)


def _of_sound(was: float, now: float, frames: int) -> Iterator[Expectation]:
    if abs(now - was) >= _CLEAR_DECIBELS and max(was, now) > _AUDIBLE:
        threshold = round((max(min(was, now), _AUDIBLE - _CLEAR_DECIBELS) + max(was, now)) / 2)
        reading = f"is_audible(game, since=game.frame - {frames}, at_least={threshold})"
        if now > was:
            yield Expectation(Rank.SOUND, "A sound is heard", f"game.expect({reading})")
        else:
            yield Expectation(Rank.SOUND, "It is quieter", f"game.expect(~{reading})")


def _of_thing(path: str, was: Moment, now: Moment) -> Iterator[Expectation]:
    before, after = was.things[path], now.things.get(path)
    name, thing = path.rpartition("/")[2], f"game.thing({quote(path)})"
    if before.position and before.visible and not after:
        line = f"game.expect(not {thing}.exists, {quote('it to be gone')})"
        yield Expectation(Rank.PRESENCE, f"{name} is gone", line)
    elif after and after.visible != before.visible:
        negation, state = ("", "shown") if after.visible else ("not ", "hidden")
        line = f"game.expect({negation}{thing}.visible, {quote(f'it to be {state}')})"
        yield Expectation(Rank.PRESENCE, f"{name} is {state}", line)
    if (shift := shift_of(before, after)) and before.position:
        at = max(range(len(shift)), key=lambda axis: abs(shift[axis]))
        if abs(shift[at]) >= _CLEAR_DISTANCE[len(shift)]:
            axis, origin = "xyz"[at], before.position[at]
            value = f"{thing}.position.{axis}"
            line = _measure(f"the {axis} of {name}", value, origin, origin + shift[at])
            rank = Rank.CHARACTER if before.type.startswith("Character") else Rank.PLACE
            yield Expectation(rank, f"{name} is in the right place", line)


def _measure(what: str, value: str, was: float, now: float) -> str:
    """With the threshold half way, to as few digits as keep it there."""
    digits = max(1 - math.floor(math.log10(abs(now - was))), 0)
    bound = f"{'at_least' if now > was else 'at_most'}={(was + now) / 2:.{digits}f}"
    return f"game.measure({quote(what)}, {value}, {bound})"
