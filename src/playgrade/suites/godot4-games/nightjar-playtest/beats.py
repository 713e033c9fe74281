"""Beats that get in one another's way."""

import math

import numpy as np

from playgrade.checks import Thing, seconds

from .crowds import (
    BEAT_DELAY,
    REST,
    USUAL_DELAY,
    Scene,
    first_within,
    stroll,
)
from .house import Spot, walks
from .playing import EAST, away, post
from .staging import lock_up


def walk_beats(
    scene: Scene, beats: list[list[Spot]], duration: float, most: float = BEAT_DELAY
) -> None:
    """Each gets to stop after stop in good time; a sentry is back once the rest have gone."""
    game, where = scene.game, f"on the beats {beats} of job {scene.job + 1}"
    for guard, (start, *stops) in zip(scene.crew, beats, strict=True):
        post(guard, start, EAST, *stops)
    trail = scene.watch(seconds(duration))
    scene.expect_manners(trail, [stroll(one) for one in scene.crew], where)
    delays = []
    for n, (guard, beat) in enumerate(zip(scene.crew, beats, strict=True)):
        since, leg = 0, 0
        while since < len(trail) and len(beat) > 1:
            start, end = beat[leg % len(beat)], beat[(leg + 1) % len(beat)]
            arrival = first_within(trail[:, n], end, 5, since)
            arrival = len(trail) if arrival is None else arrival
            late = (arrival - since) / 60 - REST - scene.alone(start, end, stroll(guard))
            game.measure(f"how late {guard} is at {end} {where}", late, at_most=most)
            if arrival < len(trail) or late > 0:
                delays.append(late)
            since, leg = arrival, leg + 1
    game.measure(f"the mean delay {where}", float(np.mean(delays)), at_most=USUAL_DELAY)
    for guard, beat in zip(scene.crew, beats, strict=True):
        if len(beat) == 1:
            _expect_posted(scene, guard, beat[0], where)


def _expect_posted(scene: Scene, sentry: Thing, place: Spot, where: str) -> None:
    lock_up(scene.game, scene.job, but=sentry)
    scene.game.step(seconds(5))
    scene.game.measure(f"how far {sentry} ends from his post {where}", away(sentry, place), None, 5)
    turn = abs(math.degrees(math.remainder(sentry.get("facing"), math.tau)))
    scene.game.measure(f"the degrees that {sentry} ends off {where}", turn, at_most=12)


def crossings(scene: Scene, spot: Spot, taken: list[Spot]) -> list[list[Spot]]:
    """Beats for the rest of the crew that lead to and fro through that spot, from both sides."""
    beats: list[list[Spot]] = []
    near = walks(scene.job, spot)
    while len(beats) + len(taken) < len(scene.crew):
        starts = taken + [beat[0] for beat in beats]
        start = next(at for at in scene.around(spot, 20, 70) if at not in starts)
        if beats and len(beats) % 2:
            start = beats[-1][1] if beats[-1][1] not in starts else start
        lengths = walks(scene.job, start)
        ends = [at for at in scene.around(spot, 20, 70) if at not in taken and lengths[at] >= 40]
        beats.append([start, min(ends, key=lambda at: near[start] + near[at] - lengths[at] > 1)])
    return beats


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
