"""The whole staff making for one spot: a pebble, the alarm or Odile."""

import math
from collections.abc import Sequence

import numpy as np

from playgrade.checks import holds_text, seconds

from .crowds import (
    BEAT_DELAY,
    CHASE_DELAY,
    NOISE_DELAY,
    OUT_OF_THE_WAY,
    SEARCH,
    Scene,
    Trail,
    first_within,
    sprint,
    stroll,
)
from .house import Spot, boxes, in_line, throws, tiles
from .playing import EAST, dull, post, stand, thief, throw

# Added to boxes, so that no line of sight grazes one.
_BERTH = np.array((0, 0, 4, 4))


def converge(scene: Scene, spot: Spot, is_bell: bool, posts: Sequence[Spot] = ()) -> None:
    """Call them all to that spot, from those posts or seeded ones, and see them home again."""
    game, crew = scene.game, scene.crew
    if not posts:
        near = [at for at in scene.around(spot, 50, 130) if at not in tiles(scene.job, "d")]
        posts = sorted(near, key=lambda at: math.dist(at, near[0]))[: len(crew)]
    where = f"between {posts} and the {'bell' if is_bell else 'pebble'} at {spot}"
    where += f" of job {scene.job + 1}"
    for guard, place in zip(crew, posts, strict=True):
        post(guard, place, EAST)
    lead = _ring(scene, spot) if is_bell else _pelt(scene, spot)
    speeds = [sprint(one) if is_bell else stroll(one) * 1.4 for one in crew]
    there = [scene.alone(at, spot, speed) for at, speed in zip(posts, speeds, strict=True)]
    back = [scene.alone(at, spot, stroll(one)) for at, one in zip(posts, crew, strict=True)]
    limit = max(map(sum, zip(there, back, strict=True))) + NOISE_DELAY + SEARCH + BEAT_DELAY
    trail = np.concatenate([lead, scene.watch(seconds(max(there) + SEARCH))])
    for guard in crew:
        dull(guard)
    while len(trail) < seconds(limit) and np.linalg.norm(trail[-1] - posts, axis=1).max() > 5:
        trail = np.concatenate([trail, scene.watch(60)])
    scene.expect_manners(trail, speeds, where)
    for n, guard in enumerate(crew):
        arrival = first_within(trail[:, n], spot, 42)
        late = (math.inf if arrival is None else arrival - len(lead)) / 60 - there[n]
        game.measure(f"how late {guard} is {where}", min(late, 99), at_most=NOISE_DELAY)
        off = math.dist(trail[-1, n], posts[n])
        game.measure(f"how far from his post {guard} ends {where}", off, at_most=5)


def _ring(scene: Scene, spot: Spot) -> Trail:
    game = scene.game
    camera = game.find("*Camera")
    stand(game, spot)
    post(camera, (spot[0] - 5, spot[1]), EAST)
    for name, value in (("sight", 20.0), ("dark_sight", 20.0), ("suspicion", 1.0)):
        camera.set(name, value)
    game.until(lambda: holds_text(game, "HUNTED"), seconds(2), "the alarm", every=2)
    dull(camera)
    thief(game).place(OUT_OF_THE_WAY[scene.job])
    return scene.watch(2)


def _pelt(scene: Scene, spot: Spot) -> Trail:
    start, key, _ = next(each for each in throws(scene.job) if each[2] == spot)
    throw(scene.game, start, key)
    thief(scene.game).place(OUT_OF_THE_WAY[scene.job])
    for guard in scene.crew:
        guard.set("hearing", 3.0)
    return scene.watch(28)


def run_down(scene: Scene, spot: Spot) -> None:
    """All give chase at once, from wherever they can see her, and she stands still."""
    game, crew, job = scene.game, scene.crew, scene.job
    near = [at for at in scene.around(spot, 60, 140) if at not in tiles(job, "d")]
    posts = [at for at in near if in_line(at, [spot], boxes(job, "#TdL") + _BERTH)[0]]
    posts = sorted(posts, key=lambda at: math.dist(at, posts[0]))[: len(crew)]
    where = f"in a chase from {posts} to {spot} in job {job + 1}"
    stand(game, [along + scene.dice.choice((-3.8, 3.8)) for along in spot])
    for guard, (x, y) in zip(crew, posts, strict=True):
        post(guard, (x, y), math.degrees(math.atan2(spot[1] - y, spot[0] - x)))
        for name, value in (("sight", 160), ("dark_sight", 160), ("nose", 160), ("suspicion", 1)):
            guard.set(name, float(value))
    soonest = min(scene.alone(at, spot, sprint(one)) for at, one in zip(posts, crew, strict=True))
    trail = scene.watch(seconds(soonest + CHASE_DELAY))
    game.expect(holds_text(game, "CAUGHT"), f"her to be caught in good time {where}")
    scene.expect_manners(trail, [sprint(one) for one in crew], where)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
