"""Moments at which to leave a chamber, and how to compare the return with having stayed."""

import math
from bisect import bisect
from collections.abc import Callable
from typing import Any

from playgrade.checks import Game, Vector, seconds

from .playing import (
    choose,
    deck_height,
    face,
    fetch,
    keeper,
    lift_lever,
    look_at,
    open_chamber,
    prop,
    pull,
    set_down,
    stand,
)

Moment = Callable[[Game], None]

ALL_OPEN = {"progress.cfg": "[vault]\n\nunlocked=5\n"}
LEFT_IN_THE_OLD_BUILD = {
    "progress.cfg": ALL_OPEN["progress.cfg"] + "\n[chamber_1]\n\ntime=30.0\nsparks=1\n",
    "bookmark.cfg": """[bookmark]

place={
"chamber": 2,
"cubes": {NodePath("NearBank/Cube"): Vector3(4, 0.35, 25.5)},
"elapsed": 20.0,
"flames": 2,
"keeper": Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 10, 0, 15),
"levers": [],
"sparks": 0
}
""",
}
LEEWAY_SECONDS, LEEWAY_METRES, LEEWAY_RADIANS = 0.25, 0.3, 0.1


def pull_from(game: Game, place: tuple[float, float], lever: str) -> None:
    stand(game, place)
    pull(game, prop(game, lever))


def start_lift(game: Game) -> None:
    open_chamber(game, 2)
    stand(game, (5.5, 12.3))
    pull(game, lift_lever(game))


def await_deck(game: Game, lift: tuple[float, float], holds: Callable[[float], bool]) -> None:
    game.until(lambda: holds(deck_height(game, lift)), seconds(9), "the lift to run", every=4)


def riding_up_with_a_cube(game: Game) -> None:
    start_lift(game)
    set_down(game, prop(game, "Hall/Cube"), (5.5, 14))
    fetch(game, prop(game, "Hall/Cube"))
    stand(game, (4, 10.3), deck_height(game, (4, 10.3)))
    look_at(game, (9, 3, 14))
    await_deck(game, (4, 10), lambda height: height > 1)


def sending_a_cube_down(game: Game) -> None:
    start_lift(game)
    set_down(game, prop(game, "Hall/Cube2"), (4, 10))
    stand(game, (6, 7), 3)
    await_deck(game, (4, 10), lambda height: height > 2.9)
    await_deck(game, (4, 10), lambda height: height < 2.3)


def waiting_at_the_top(game: Game) -> None:
    start_lift(game)
    stand(game, (4, 10))
    await_deck(game, (4, 10), lambda height: height > 2.98)
    game.step(seconds(1))


def riding_on_top_of_a_cube(game: Game) -> None:
    start_lift(game)
    set_down(game, prop(game, "Hall/Cube"), (4, 10))
    stand(game, (4, 10), 0.7)
    await_deck(game, (4.8, 10), lambda height: height > 1)


def on_the_bridge_against_the_hourglass(game: Game) -> None:
    open_chamber(game, 3)
    set_down(game, prop(game, "NearBank/Cube"), (4, 25.5))
    pull_from(game, (12, 15.5), "Island/Hourglass")
    stand(game, (8, 20))
    game.step(seconds(3))


def with_a_door_wedged(game: Game) -> None:
    open_chamber(game, 3)
    pull_from(game, (12, 15.5), "Island/Hourglass")
    game.step(seconds(0.7))
    set_down(game, prop(game, "NearBank/Cube"), (8, 4))
    stand(game, (4, 25.5))
    game.step(seconds(6))


def behind_a_cube_in_the_beam(game: Game) -> None:
    open_chamber(game, 4)
    set_down(game, prop(game, "Undercroft/Cube"), (6.2, 24))
    stand(game, (9, 24))
    game.step(seconds(0.7))


def between_two_pulses(game: Game) -> None:
    open_chamber(game, 4)
    pull_from(game, (11, 19), "Landing/Lever")
    game.step(seconds(1.2))
    stand(game, (6, 15.8))


def as_the_last_gate_opens(game: Game) -> None:
    open_chamber(game, 5)
    set_down(game, prop(game, "Nave/Cube"), (4, 12.5), 3)
    pull_from(game, (28, 11.8), "Shrine/Lever")
    game.step(seconds(2))
    pull_from(game, (12.5, 18.5), "Nave/Hourglass")


def in_mid_leap(game: Game) -> None:
    open_chamber(game, 2)
    face(game, (16, 18))
    game.hold("move_forward")
    game.step(12)
    game.tap("jump")
    game.release()


def as_a_cube_falls(game: Game) -> None:
    open_chamber(game, 2)
    set_down(game, prop(game, "Hall/Cube2"), (12, 11.5), 3)


def as_a_cube_dissolves(game: Game) -> None:
    open_chamber(game, 3)
    set_down(game, prop(game, "NearBank/Cube"), (12, 21), -0.6)
    game.step(seconds(0.5))


def as_a_flame_is_lost(game: Game) -> None:
    open_chamber(game, 3)
    stand(game, (8, 15))
    stand(game, (8, 10), -0.9)


def quit_to_title(game: Game) -> None:
    game.tap("pause")
    choose(game, "Quit to title")


def go_on(game: Game) -> None:
    """Continue, and wait for the clock: a game may hold still for a moment as it fades in."""
    choose(game, "Continue")
    game.until(lambda: game.find_all("Player"), seconds(1), "a chamber to open")
    level = keeper(game).parent
    clock = level.get("elapsed")
    game.until(lambda: level.get("elapsed") != clock, seconds(1), "play to go on")


def quit_and_continue(game: Game) -> None:
    quit_to_title(game)
    game.step(seconds(0.7))
    go_on(game)


def close_and_continue(game: Game) -> None:
    game.restart()
    go_on(game)


def moving_parts(game: Game) -> dict[str, Any]:
    """A watch on all that changes in the open chamber, by name. The clock comes first."""
    player = keeper(game)
    level = player.parent
    parts = [(level, "elapsed"), (level, "flames"), (level, "sparks_found")]
    parts += [(player, name) for name in ("position", "alive", "rotation:y")]
    parts += [(prop(game, "Player/Head"), "rotation:x")]
    parts += [(cube, "position") for cube in game.find_all(group="cubes")]
    parts += [(body, "position") for body in game.find_all(type="AnimatableBody3D")]
    parts += [(beam, "burning") for beam in game.find_all(group="beams")]
    for pattern in ("*Plate*", "*Lever", "Hourglass", "Bridge", "Lamp*"):
        parts += [(device, "active") for device in game.find_all(pattern, within=level)]
    for pattern in ("Flame", "Span"):
        parts += [(light, "visible") for light in game.find_all(pattern, within=level)]
    return {f"{thing.path} {name}": thing.watch(name) for thing, name in parts}


def is_alike(one: Any, other: Any) -> bool:
    if isinstance(one, Vector) and isinstance(other, Vector):
        return one.distance_to(other) < LEEWAY_METRES
    if isinstance(one, float) and isinstance(other, float):
        return abs(math.remainder(one - other, math.tau)) < LEEWAY_RADIANS
    return bool(one == other)


def expect_no_trace(game: Game, moment: Moment, *absences: Moment, span: float = 4) -> None:
    """Play to that moment twice, to stay and to leave. The two are lined up by their clocks."""
    when = f"after leaving {moment.__name__.replace('_', ' ')}"
    moment(game)
    watches = moving_parts(game)
    stayed = game.record(seconds(span + 2), *watches.values())
    clocks = [row[0] for row in stayed]

    moment(game)
    for absence in absences:
        absence(game)
    returned = game.record(seconds(span), *watches.values())
    game.expect(returned[-1][0] - returned[0][0] > span - 0.5, f"the clock to run {when}")
    drift = returned[0][0] - clocks[0]
    game.expect(-0.25 < drift < 0.3 + 0.3 * len(absences), f"the same clock {when}", saw=drift)
    for row in returned[::2]:
        first, last = (bisect(clocks, row[0] + side * LEEWAY_SECONDS) for side in (-1, 1))
        near = stayed[first:last]
        for index, name in list(enumerate(watches))[1:]:
            if near and not any(is_alike(row[index], other[index]) for other in near):
                wanted = near[len(near) // 2][index]
                game.expect(False, f"{name} to be {wanted} {when}", saw=row[index])
