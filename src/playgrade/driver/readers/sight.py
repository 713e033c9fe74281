"""Reading the pixels."""

from playgrade.driver.game import Game
from playgrade.driver.geometry import Box, Point
from playgrade.driver.picture import Picture
from playgrade.driver.reading import Reading
from playgrade.driver.thing import Thing

_NOWHERE = Box(0, 0, 0, 0)


def spot(game: Game, point: Point, radius: float = 6) -> Box:
    """The part of the screen within `radius` pixels of a point of the world."""
    centre = game.to_screen(point)
    return _NOWHERE if centre is None else Box.around(centre, radius)


def look_of(game: Game, thing: Thing) -> Picture:
    """Just the pixels that it and its children paint, in one row."""
    shown = game.picture()
    if not thing.exists:
        return shown.crop(_NOWHERE)
    return Picture(shown.pixels[shown.differs_from(game.picture(without=[thing]))][None])


def is_on_screen(game: Game, thing: Thing, at_least: int = 12) -> Reading:
    """The screen would look different without it, by that many pixels."""
    return Reading(
        f"the pixels that {thing} paints", look_of(game, thing).pixels.size // 3, at_least
    )


def is_lit(game: Game, place: Thing | Box, at_least: float = 0.2) -> Reading:
    """A thing, or a part of the screen, is that bright, from 0 to 1."""
    if isinstance(place, Thing):
        return Reading(f"the brightness of {place}", look_of(game, place).brightness, at_least)
    return Reading("the brightness there", game.picture().crop(place).brightness, at_least)


def has_changed(
    before: Picture, after: Picture, where: Box | None = None, at_least: float = 0.05
) -> Reading:
    """That share of the pixels is noticeably different."""
    differs = before.crop(where).differs_from(after.crop(where))
    return Reading(
        "the share of pixels changed", float(differs.mean()) if differs.size else 0, at_least
    )
