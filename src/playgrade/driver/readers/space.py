"""Reading what blocks the way, by trying a body's own shape against the physics world."""

from collections.abc import Sequence
from dataclasses import dataclass

from playgrade.driver.game import Game
from playgrade.driver.geometry import Point, Vector, decode
from playgrade.driver.reading import Reading
from playgrade.driver.thing import Thing
from playgrade.driver.world import Hit

_MOST_PLACES = 30_000
_LEAST_FLOOR_SLOPE = 0.6  # the cosine of the steepest floor


def is_passable(game: Game, body: Thing, start: Point, end: Point) -> Reading:
    """That body could move straight from start to end."""
    [[(reached, hit)]] = _sweep(game, body, [[start, Vector(end) - start]])
    share = (
        1.0
        if hit is None
        else min(reached.distance_to(start) / Vector(end).distance_to(start), 0.99)
    )
    what = f"the share of the way from {Vector(start)} to {Vector(end)} that {body} can go"
    return Reading(
        what, share, 1, is_exact=True, detail=f"{hit.thing} is in the way" if hit else ""
    )


def is_solid(game: Game, body: Thing, start: Point, end: Point) -> Reading:
    """Something would stop that body between start and end."""
    return ~is_passable(game, body, start, end)


@dataclass(frozen=True)
class Gait:
    """How a body gets about. With no `climb` it glides, as in a top-down game."""

    stride: float
    climb: float | None = None  # the highest step or jump, for a body that needs a floor
    drop: float | None = None  # the furthest fall; by default, the same as `climb`


def route(
    game: Game, body: Thing, goal: Point, gait: Gait, start: Point | None = None
) -> list[Vector]:
    """Places a stride apart that lead to within a stride of the goal; empty if none do."""
    return _search(game, body, Vector(goal), gait, Vector(start or body.position))[0]


def is_reachable(
    game: Game, body: Thing, goal: Point, gait: Gait, start: Point | None = None
) -> Reading:
    """That body could get to the goal by some way, as the world now stands."""
    places, nearest = _search(game, body, Vector(goal), gait, Vector(start or body.position))
    what = f"the ways for {body} to reach {Vector(goal)}"
    return Reading(what, bool(places), 1, is_exact=True, detail=f"it gets to {nearest}")


def _search(
    game: Game, body: Thing, goal: Vector, gait: Gait, start: Vector
) -> tuple[list[Vector], Vector]:
    up = Vector((0, 1, 0) if len(start) == 3 else (0, -1))
    sideways = [(1, 0, 0), (0, 0, 1)] if len(start) == 3 else [(1, 0)]
    axes = [
        Vector(axis) * gait.stride for axis in (*sideways, *([up] if gait.climb is None else []))
    ]
    strides = [*axes, *(-axis for axis in axes)]

    def cell(place: Vector) -> tuple[int, ...]:
        return tuple(round(offset / gait.stride) for offset in place - start)

    came_from: dict[tuple[int, ...], tuple[Vector, Vector | None]] = {cell(start): (start, None)}
    frontier = [start]
    while frontier and len(came_from) < _MOST_PLACES:
        # The last step is tried too, or a goal just behind a thin wall would count.
        near = [
            place
            for place in frontier
            if place.distance_to(goal) <= gait.stride + (gait.climb or 0)
        ]
        lasts = [(p, _level(goal - p, up) if gait.climb is not None else goal - p) for p in near]
        for (place, _), end in zip(lasts, _walk(game, body, lasts, gait, up), strict=True):
            if end is not None and end.distance_to(goal) <= gait.stride:
                places = [end, place]
                while (before := came_from[cell(places[-1])][1]) is not None:
                    places.append(before)
                return places[::-1], end
        steps = [(place, stride) for place in frontier for stride in strides]
        frontier = []
        for (place, _), end in zip(steps, _walk(game, body, steps, gait, up), strict=True):
            if end is not None and cell(end) not in came_from:
                came_from[cell(end)] = (end, place)
                frontier.append(end)
    return [], min((place for place, _ in came_from.values()), key=goal.distance_to)


def _level(offset: Vector, up: Vector) -> Vector:
    return offset - up * offset.dot(up)


def _walk(
    game: Game, body: Thing, steps: Sequence[tuple[Vector, Vector]], gait: Gait, up: Vector
) -> list[Vector | None]:
    """Where each step from a place ends, or None if it cannot be taken."""
    if gait.climb is None:
        return [None if hit else end for [(end, hit)] in _sweep(game, body, steps)]
    fall = gait.climb + (gait.climb if gait.drop is None else gait.drop)
    ends: list[Vector | None] = [None] * len(steps)
    # Low first, since climbing would hit a lintel.
    for lift in (min(gait.climb, gait.stride / 10), gait.climb):
        open_steps = [number for number, end in enumerate(ends) if end is None]
        down = up * (gait.climb - lift - fall)
        trips = [(steps[number][0], up * lift, steps[number][1], down) for number in open_steps]
        for number, (_, (_, wall), (end, floor)) in zip(
            open_steps, _sweep(game, body, trips), strict=True
        ):
            if wall is None and floor and floor.normal.dot(up) > _LEAST_FLOOR_SLOPE:
                ends[number] = end
    return ends


def _sweep(
    game: Game, body: Thing, trips: Sequence[Sequence[Point]]
) -> list[list[tuple[Vector, Hit | None]]]:
    reported = body.ask({"op": "sweep", "trips": trips})["trips"] if trips else []
    return [[(decode(end), game.hit_from(hit)) for end, hit in stops] for stops in reported]
