"""Seeded meetings of the staff, in doorways, aisles and dead ends."""

import random
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from playgrade.checks import Game, Thing

from .house import Spot, boxes, clearance, tiles, walks
from .playing import stand
from .staging import guards, open_doors, stage

Trail = NDArray[np.float64]

# For each job, a tight place besides its doors, and some corners and dead ends.
_AISLES = ((30, 190), (610, 310), (450, 190), (610, 270))
NOOKS = (
    ((510, 210), (610, 230), (510, 310)),
    ((170, 50), (30, 250), (610, 330)),
    ((450, 190), (210, 170), (610, 70)),
    ((470, 210), (90, 330), (430, 70)),
)
OUT_OF_THE_WAY = ((610, 170), (610, 150), (610, 330), (610, 170))
_HOUNDS, _CAPTAINS = ("Juno", "Gripper", "Nipper"), ("Frayne", "Keel")
REST, SEARCH = 1.2, 3.0
# The request's bounds, in seconds.
BEAT_DELAY, SHARED_DELAY, USUAL_DELAY, NOISE_DELAY, CHASE_DELAY = 10.0, 15.0, 5.0, 3.0, 2.0
# What turning at each tile costs a guard who is alone, and a little over.
_ROUNDING = 1.06


def narrows(job: int) -> list[Spot]:
    return [*tiles(job, "d"), _AISLES[job]]


def stroll(guard: Thing) -> float:
    return 44.0 if guard.name in _HOUNDS else 30.0 if guard.name in _CAPTAINS else 34.0


def sprint(guard: Thing) -> float:
    return 100.0 if guard.name in _HOUNDS else 82.0


@dataclass
class Scene:
    """One job, with nobody watching and Odile behind the locked door."""

    game: Game
    job: int
    dice: random.Random
    crew: list[Thing]

    @classmethod
    def set_up(cls, game: Game, job: int, case: str, is_open: bool = False) -> "Scene":
        stage(game, job)
        if is_open:
            open_doors(game, job)
        stand(game, OUT_OF_THE_WAY[job])
        return cls(game, job, random.Random(f"{game.seed} {job} {case}"), guards(game))

    def around(self, spot: Spot, least: float, most: float) -> list[Spot]:
        """The tiles that far from it on foot, shuffled."""
        found = [at for at, far in sorted(walks(self.job, spot).items()) if least <= far <= most]
        self.dice.shuffle(found)
        return found

    def alone(self, start: Spot, end: Spot, speed: float) -> float:
        return walks(self.job, end)[start] / speed * _ROUNDING + 0.2

    def watch(self, frames: int) -> Trail:
        """Everyone's place, by frame and then by guard."""
        return np.array(self.game.record(frames, *(one.watch() for one in self.crew)), dtype=float)

    def expect_manners(self, trail: Trail, speeds: list[float], where: str) -> None:
        measure, solids = self.game.measure, boxes(self.job, "#=TowL")
        for (m, one), (n, other) in combinations(enumerate(self.crew), 2):
            gap = np.linalg.norm(trail[:, m] - trail[:, n], axis=1).min()
            measure(f"how near {one} comes to {other} {where}", float(gap), at_least=11.5)
        for n, one in enumerate(self.crew):
            room = clearance(np.unique(trail[::2, n], axis=0), solids).min()
            measure(f"how near {one} comes to anything solid {where}", float(room), at_least=5.4)
            steps = np.diff(trail[:, n], axis=0)
            strides = np.linalg.norm(steps, axis=1)
            haste = float(strides.max()) * 60 / speeds[n]
            measure(f"{one}'s top speed over his proper one {where}", haste, at_most=1.15)
            frames = np.flatnonzero(strides > 0.05)
            headings = steps[frames] / strides[frames, None]
            turns = frames[1:][(headings[1:] * headings[:-1]).sum(axis=1) < -0.5]
            most = max((int(((turns >= at) & (turns < at + 60)).sum()) for at in turns), default=0)
            measure(f"the times in a second that {one} doubles back {where}", most, at_most=5)


def first_within(trail: Trail, spot: Spot, reach: float, since: int = 0) -> int | None:
    frames = np.flatnonzero(np.linalg.norm(trail[since:] - spot, axis=1) <= reach)
    return since + int(frames[0]) if len(frames) else None


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
