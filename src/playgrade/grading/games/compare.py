"""What differs when the start and the reference are given the same inputs."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image

from playgrade.driver.geometry import Box, Vector
from playgrade.driver.picture import Picture
from playgrade.driver.protocol import BuildError
from playgrade.driver.sound import SILENCE, Sound
from playgrade.engines import Engine
from playgrade.errors import InputError
from playgrade.grading.games.observe import Moment, Observed, Seen, Side
from playgrade.support.text import shorten
from playgrade.tasks import Submission, Tree

_FAINTEST = -80  # dB
_SAME_PLACE = 0.02


@dataclass(frozen=True)
class Difference:
    after: str  # the statements since the last look
    frame: int  # the reference's
    where: str  # world, screen or sound
    what: str
    start: str
    reference: str


@contextmanager
def both_sides(
    engine: Engine, start: Tree, reference: Submission, cpu_seconds: float
) -> Iterator[tuple[Side, Side]]:
    with ExitStack() as builds:
        sides = []
        for name, files in (("start", start), ("reference", reference.applied_to(start))):
            try:
                build = builds.enter_context(engine.prepare(files, start))
            except BuildError as error:
                raise InputError(f"the {name} does not build: {error}") from error
            sides.append(Side(build, files, cpu_seconds))
        yield sides[0], sides[1]


def differences(
    statements: Sequence[str], start: Observed, reference: Observed
) -> Iterator[Difference]:
    """Each is given when it first shows, and again only once its values have changed."""
    shown: set[tuple[str, str, str]] = set()
    after, played = "; ".join(statements), 0
    for was, now in paired(start, reference):
        after, played = "; ".join(statements[played : now.statements]), now.statements
        found = [
            *(("world", *row) for row in _in_the_world(was, now)),
            *(("screen", *row) for row in _in_words(was, now)),
            *(("sound", *row) for row in _in_sound(was.sound, now.sound)),
        ]
        for where, what, before, later in found:
            if where == "sound" or (what, before, later) not in shown:
                shown.add((what, before, later))
                yield Difference(after, now.frame, where, what, before, later)
    frame = reference.moments[-1].frame if reference.moments else 0
    after = "; ".join(statements[played:]) or after
    if start.stopped or reference.stopped:
        ends = (f"stops: {s.stopped}" if s.stopped else "goes on" for s in (start, reference))
        yield Difference(after, frame, "world", "the play", *ends)
    if start.picture and reference.picture:
        for what, before, later in _in_pixels(start.picture, reference.picture):
            yield Difference(after, frame, "screen", what, before, later)


def paired(start: Observed, reference: Observed) -> list[tuple[Moment, Moment]]:
    before = {moment.statements: moment for moment in start.moments}
    return [(before[now.statements], now) for now in reference.moments if now.statements in before]


def changed_box(start: Picture, reference: Picture) -> Box | None:
    """Around every pixel that differs."""
    if start.pixels.shape != reference.pixels.shape:
        return None
    rows, columns = np.nonzero(start.differs_from(reference))
    if not rows.size:
        return None
    return Box(*map(int, (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)))


def side_by_side(start: Picture, reference: Picture) -> bytes:
    """A PNG of the start, the reference, and the reference dimmed with what differs in magenta."""
    panels = [start.pixels, reference.pixels]
    if start.pixels.shape == reference.pixels.shape:
        panels.append(reference.pixels // 3)
        panels[-1][start.differs_from(reference)] = (255, 0, 255)
    height, width = (max(panel.shape[axis] for panel in panels) for axis in (0, 1))
    sheet = Image.new("RGB", ((width + 8) * len(panels) - 8, height), "white")
    for number, panel in enumerate(panels):
        sheet.paste(Image.fromarray(panel), ((width + 8) * number, 0))
    sheet.save(png := BytesIO(), "PNG")
    return png.getvalue()


def _in_the_world(was: Moment, now: Moment) -> Iterator[tuple[str, str, str]]:
    for name in ("frame", "level", "is_paused"):
        if getattr(was, name) != getattr(now, name):
            yield f"game.{name}", str(getattr(was, name)), str(getattr(now, name))
    for error in dict.fromkeys([*was.errors, *now.errors]):
        if (error in was.errors) != (error in now.errors):
            yield (error, "an error", "-") if error in was.errors else (error, "-", "an error")
    lone = was.things.keys() ^ now.things.keys()
    things = was.things | now.things
    for path in sorted(things, key=lambda path: path.count("/")):  # details come last
        thing = things[path]
        name = path.removeprefix("/root/")
        if path not in lone:
            yield from _in_a_thing(path, name, was, now)
        elif path.rpartition("/")[0] not in lone:  # its children go without saying
            yield (
                (name, thing.type, "absent") if path in was.things else (name, "absent", thing.type)
            )


def _in_a_thing(path: str, name: str, was: Moment, now: Moment) -> Iterator[tuple[str, str, str]]:
    """Leaves out what a thing only inherits from its parent."""
    before, after = was.things[path], now.things[path]
    parents = [moment.things.get(path.rpartition("/")[0]) for moment in (was, now)]
    shift, inherited = shift_of(before, after), shift_of(*parents)
    is_carried = inherited is not None and inherited.length > _SAME_PLACE
    if shift and shift.length > _SAME_PLACE and not is_carried:
        yield f"{name}: position", repr(before.position), repr(after.position)
    if before.visible != after.visible and all(not p or p.visible for p in parents):
        yield f"{name}: visible", str(before.visible), str(after.visible)
    for variable in sorted(before.variables.keys() & after.variables.keys()):
        values = [_brief(thing.variables[variable]) for thing in (before, after)]
        if values[0] != values[1]:
            yield f"{name}: {variable}", shorten(values[0], 60), shorten(values[1], 60)


def _brief(value: object) -> str:
    return f"{value:.5g}" if isinstance(value, float) else repr(value)


def shift_of(before: Seen | None, after: Seen | None) -> Vector | None:
    was, now = before and before.position, after and after.position
    return now - was if was and now and len(was) == len(now) else None


def _in_words(was: Moment, now: Moment) -> Iterator[tuple[str, str, str]]:
    gone = [repr(words) for words in was.words if words not in now.words]
    new = [repr(words) for words in now.words if words not in was.words]
    if gone or new:
        yield "words", shorten(", ".join(gone), 200) or "-", shorten(", ".join(new), 200) or "-"


def _in_sound(was: Sound, now: Sound) -> Iterator[tuple[str, str, str]]:
    extra = was.loudness_over(now), now.loudness_over(was)
    if max(extra) > _FAINTEST:
        yield "loudness", _decibels(was.loudness), _decibels(now.loudness)
        if min(was.loudness, now.loudness) > SILENCE:
            yield "what the other lacks", _decibels(extra[0]), _decibels(extra[1])


def _decibels(loudness: float) -> str:
    return "silence" if loudness <= SILENCE else f"{loudness:.0f} dB"


def _in_pixels(start: Picture, reference: Picture) -> Iterator[tuple[str, str, str]]:
    if start.pixels.shape != reference.pixels.shape:
        was, now = (f"{p.pixels.shape[1]} x {p.pixels.shape[0]}" for p in (start, reference))
        yield "size", was, now
    elif box := changed_box(start, reference):
        was, now = (
            repr(Vector(round(c, 2) for c in p.crop(box).colour)) for p in (start, reference)
        )
        pixels = start.differs_from(reference).sum()
        yield f"colour of Box{tuple(box)}, where {pixels:,} pixels differ", was, now
