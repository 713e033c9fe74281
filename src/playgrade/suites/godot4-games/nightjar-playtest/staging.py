"""Set-ups that never put two guards on one spot."""

import math

from playgrade.checks import Game, Thing

from .house import floor, tiles
from .playing import NORTH, begin, dull, everyone, fixture, post, staff, stand

_CELLS = ((530, 90), (490, 110), (510, 210), (490, 150))


def guards(game: Game) -> list[Thing]:
    return [one for one in everyone(game) if not one.name.endswith("Camera")]


def lock_up(game: Game, job: int, but: Thing | None = None) -> None:
    x, y = _CELLS[job]
    for n, guard in enumerate(guards(game)):
        if guard != but:
            post(guard, (x + 30 * n, y), NORTH)


def clear(game: Game, job: int, *cast: str) -> list[Thing]:
    """Put all the guards in a row behind the locked door. Only the cast keep their senses."""
    for watcher in everyone(game):
        if watcher.name not in cast:
            dull(watcher)
    lock_up(game, job)
    game.step(2)
    return [staff(game, name) for name in cast]


def stage(game: Game, job: int, *cast: str) -> list[Thing]:
    begin(game, job)
    return clear(game, job, *cast)


def open_doors(game: Game, job: int) -> None:
    for door in game.find_all("*Door", within=fixture(game, "WayOut").parent):
        if tuple(door.position) in tiles(job, "d"):
            stand(game, min(floor(job), key=lambda at: abs(math.dist(at, door.position) - 20)))
            game.tap("E")
            game.step(2)
            game.expect(door.get("is_open"), f"{door} to open")


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
