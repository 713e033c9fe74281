"""Reading movement."""

from playgrade.driver.game import Game
from playgrade.driver.geometry import Vector
from playgrade.driver.readers.sight import is_on_screen
from playgrade.driver.reading import Reading
from playgrade.driver.thing import Thing


def moves(game: Game, thing: Thing, frames: int, at_least: float, seen: bool = True) -> Reading:
    """Play that many frames: what it shows must get that far, in the world, from where it began.

    Unless `seen` is False, it must also be on the screen at the start or at the end.
    """
    what = f"the distance that {thing} moves in {frames} frames"
    was_seen = not seen or is_on_screen(game, thing)
    watch = thing.watch("bounds")
    corners = [bounds for bounds in game.sample(watch) + game.record(frames, watch) if bounds]
    if not (was_seen or is_on_screen(game, thing)):
        return Reading(what, 0, at_least, detail="it is not on the screen")
    centres: list[Vector] = [(low + high) / 2 for low, high in corners]
    return Reading(
        what, max((centre.distance_to(centres[0]) for centre in centres), default=0), at_least
    )
