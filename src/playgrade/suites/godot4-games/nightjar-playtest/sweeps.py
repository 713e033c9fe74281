"""Cones and noise, held against the floor plan in many seeded places."""

import math
import random

import numpy as np
from numpy.typing import NDArray

from playgrade.checks import Game

from .house import Spot, boxes, clearance, floor, in_line, throws, tiles, ways_round
from .playing import NORTH, everyone, fixture, post, thief, throw
from .staging import guards, open_doors, stage

_SIGHT, _MARGIN = 160.0, 3.5
_PEBBLE_CARRY = 90.0


def _seen(
    job: int, eye: Spot, degrees: float, field: float, points: NDArray[np.float64]
) -> NDArray[np.bool_]:
    gaps = points - eye
    off = (np.degrees(np.arctan2(gaps[:, 1], gaps[:, 0])) - degrees + 180) % 360 - 180
    seen = (np.linalg.norm(gaps, axis=1) <= _SIGHT) & (np.abs(off) <= field / 2)
    solids = boxes(job, "#TdL")
    solids = solids[np.linalg.norm(solids[:, :2] - eye, axis=1) < _SIGHT + 15]
    seen[seen] = in_line(eye, points[seen], solids)
    return np.asarray(seen)


def _clear_of_doors(job: int, spots: list[Spot]) -> list[Spot]:
    return [at for at in spots if min(math.dist(at, door) for door in tiles(job, "d")) > 30]


def sweep_cones(game: Game, job: int, turns: int) -> None:
    """Everyone is stood facing a tall thing, and the floor is compared with and without them."""
    dice = random.Random(f"{game.seed} {job}")
    stage(game, job)
    watchers = everyone(game)
    fields = [one.get("field_degrees") for one in watchers]
    room = fixture(game, "WayOut").parent
    clutter = [one.position for one in game.find_all(type="Node2D", within=room)]
    thief(game).place((-500, -500))  # so that nobody stirs
    grid = np.mgrid[1:640:3, 1:360:3].reshape(2, -1).T + 0.5
    grid = grid[clearance(grid, boxes(job, "#=TowdL")) > 2]
    grid = grid[clearance(grid, np.array([(*at, 12, 12) for at in clutter])) > 0]
    corners = [*tiles(job, "T"), *tiles(job, "d")]
    corners += [(x, y) for x, y in tiles(job, "#") if 200 < x < 380 and 60 < y < 300]
    game.step(40)
    for _ in range(turns):
        eyes = dice.sample(_clear_of_doors(job, floor(job)), len(watchers))
        views = []
        for one, eye, field in zip(watchers, eyes, fields, strict=True):
            x, y = dice.choice(sorted(corners, key=lambda at: abs(math.dist(at, eye) - 50))[:4])
            degrees = math.degrees(math.atan2(y - eye[1], x - eye[0])) + dice.uniform(-20, 20)
            post(one, eye, degrees)
            one.set("sight", _SIGHT)
            views.append((eye, degrees, field))
        game.step(20)
        shown, bare = game.picture().pixels, game.picture(without=watchers).pixels
        points = grid[clearance(grid, np.array([(*eye, 16, 16) for eye in eyes])) > 0]
        x, y = (points * shown.shape[1] / 640).astype(int).T
        is_drawn = (shown[y, x] != bare[y, x]).any(axis=1)
        wrong = points[is_drawn != np.any([_seen(job, *view, points) for view in views], axis=0)]
        # A point is excused if the truth is otherwise anywhere within the margin.
        ring = [(math.cos(n * math.pi / 8), math.sin(n * math.pi / 8)) for n in range(16)]
        shifts = [np.array(side) * far for side in ring for far in (1.5, _MARGIN)]
        shifts.append(np.zeros(2))
        truths = [np.any([_seen(job, *v, wrong + by) for v in views], axis=0) for by in shifts]
        wrong = wrong[np.all(truths, axis=0) | ~np.any(truths, axis=0)]
        note = f"the points, such as {wrong[:1].tolist()}, that cones from {eyes} get wrong"
        game.measure(f"{note} in job {job + 1}", len(wrong), at_most=1)


def sweep_noise(game: Game, job: int, turn: int) -> None:
    """Three pebbles, each just within or just beyond the hearing of guards round a corner."""
    dice = random.Random(f"{game.seed} {job} {turn}")
    stage(game, job)
    open_doors(game, job)
    crew, ears, doors = guards(game), _clear_of_doors(job, floor(job)), tiles(job, "d")
    chances = [one for one in throws(job) if min(math.dist(one[2], at) for at in doors) < 70]
    dice.shuffle(chances)
    pebbles = 3
    for start, key, landing in chances:
        lengths = ways_round(job, landing, ears)
        bent = [(at, far) for at, far in zip(ears, lengths, strict=True) if far < 170]
        bent = [(at, far) for at, far in bent if far > math.dist(at, landing) + 2]
        if len(bent) < len(crew):
            continue
        cases = [(at, far, dice.random() < 0.6) for at, far in dice.sample(bent, len(crew))]
        for guard, (at, _, _) in zip(crew, cases, strict=True):
            guard.set("hearing", 0.0)
            post(guard, at, NORTH)
        throw(game, start, key)
        for guard, (_, far, hears) in zip(crew, cases, strict=True):
            guard.set("hearing", float(far / (0.88 if hears else 1.13) / _PEBBLE_CARRY))
        game.step(40)
        for guard, (at, far, hears) in zip(crew, cases, strict=True):
            note = f"{guard} at {at} {'to' if hears else 'not to'} hear a pebble at {landing}"
            is_right = _is_marked(game, guard.path) == hears
            game.expect(is_right, f"{note}, {far:.0f} away round the walls of job {job + 1}")
        pebbles -= 1
        if not pebbles:
            break


def _is_marked(game: Game, path: str) -> bool:
    return any(one.text == "?" and one.thing.path.startswith(f"{path}/") for one in game.texts())


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
