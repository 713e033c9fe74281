"""Seeded trials of the rivals' driving."""

import itertools
import math
import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from playgrade.checks import Game, seconds

from .circuits import Road
from .playing import RIVALS, car, practise, set_pace

Spot = tuple[float, float]  # metres, and side
Trace = NDArray[np.float64]  # by frame: x, y, z, heading, blinking

CARS = (*RIVALS, "Player")
TOUCH = 2.405  # cars that touch are pushed 2.4 m apart
LANE = 3.5


class Trials:
    """One race on one road, in which each trial is driven by the next rival in turn."""

    def __init__(self, game: Game, road: Road) -> None:
        self.game, self.road = game, road
        self.paces = practise(game, road)
        self.dice = random.Random(f"{game.seed} {road.index}")
        self.turn = road.index

    def next_runner(self, metres: float) -> tuple[str, list[str]]:
        """The runner and the other cars, all parked well behind that spot."""
        self.turn += 1
        for n, name in enumerate(CARS):
            if name in RIVALS:
                set_pace(self.game, name, 0)
            self.put(name, (metres - 60 - 4 * n, 9))
        runner = RIVALS[self.turn % len(RIVALS)]
        return runner, [name for name in reversed(CARS) if name != runner]

    def put(self, name: str, spot: Spot, speed: float = 0, turned: float = 0) -> None:
        thing = car(self.game, name)
        heading = self.road.heading(spot[0]) - math.radians(turned)
        thing.call("place", tuple(self.road.point(*spot)), heading, float(speed))
        thing.set("timing:covered", 0.0)  # so that nobody finishes
        thing.set("ghost_left", 0.0)

    def start(self, name: str, spot: Spot, speed: float = 0, turned: float = 0) -> None:
        self.put(name, spot, speed, turned)
        set_pace(self.game, name, self.paces[name])

    def scatter(self, metres: float, count: int, lane: float = 99) -> list[Spot]:
        """Places on the next 8 m of tarmac, apart from each other and clear of the lane."""
        spots: list[Spot] = []
        while len(spots) < count:
            spot = metres + self.dice.uniform(0, 8), self.dice.uniform(-6.5, 6.5)
            point = self.road.point(*spot)
            is_free = all(point.distance_to(self.road.point(*other)) > 3 for other in spots)
            if is_free and abs(spot[1] - lane) > LANE:
                spots.append(spot)
            elif self.dice.random() < 0.02:
                spots.clear()  # there may be no room left
        return spots

    def group(self, metres: float, count: int) -> list[Spot]:
        return self.scatter(metres, count, lane=self.dice.uniform(-6, 6))

    def wall(self, metres: float) -> list[Spot]:
        """Three cars abreast, which leave a lane at one edge of the tarmac."""
        hand = self.dice.choice((-1, 1))
        return [(metres, hand * side) for side in (-6.5, -2.3, 2)]

    def film(self, frames: int, names: Sequence[str]) -> list[Trace]:
        watches = [
            car(self.game, name).watch(what)
            for name in names
            for what in ("position:x", "position:y", "position:z", "rotation:y", "ghost_left")
        ]
        rows = np.array(self.game.record(frames, *watches), dtype=float)
        return np.split(rows, len(names), axis=1)

    def follow(self, names: Sequence[str], goals: Sequence[float], within: float) -> list[Trace]:
        """Film until the first cars have each passed their goal, or the time is well over."""
        traces = self.film(30, names)
        while len(traces[0]) < seconds(within + 0.5) and any(
            self.short_of(goal, trace[-1]) > 0 for goal, trace in zip(goals, traces, strict=False)
        ):
            more = self.film(15, names)
            traces = [np.concatenate(pair) for pair in zip(traces, more, strict=True)]
        return traces

    def short_of(self, goal: float, row: Trace) -> float:
        return self.road.gap(self.road.locate(tuple(row[:3]))[0], goal)

    def expect_in_time(self, trace: Trace, goal: float, within: float, case: str) -> None:
        frames = range(len(trace) - 1, 0, -6)
        past = list(itertools.takewhile(lambda n: self.short_of(goal, trace[n]) <= 0, frames))
        self.game.expect(past, f"{case} to get to {goal:.0f} m in {within} seconds")
        self.game.measure(f"the seconds taken by {case}", (min(past) - 6) / 60, at_most=within)

    def expect_gentle(self, traces: Sequence[Trace], case: str) -> None:
        knock = max(itertools.starmap(hardest_knock, itertools.combinations(traces, 2)))
        self.game.measure(f"the hardest knock in {case}", knock, at_most=5)

    def expect_driven(self, trace: Trace, case: str) -> None:
        """No rescue, and no move that the handling does not allow."""
        self.game.expect(not trace[:, 4].any(), f"no rescue for {case}")
        stride = np.linalg.norm(np.diff(trace[:, (0, 2)], axis=0), axis=1).max()
        swing = np.abs(np.diff(np.unwrap(trace[:, 3]))).max()
        self.game.expect(stride < 1.3 and swing < 0.6, f"no leap by {case}", (stride, swing))

    def expect_clean(self, trace: Trace, others: Sequence[Trace], case: str) -> None:
        self.expect_driven(trace, case)
        miss = min(float(apart(trace, other).min()) for other in others)
        self.game.expect(miss > TOUCH, f"no car to be touched by {case}", saw=miss)

    def expect_smooth(self, trace: Trace, case: str) -> None:
        widest = max(abs(self.road.locate(tuple(row[:3]))[1]) for row in trace[::6])
        self.game.expect(widest < 9.27, f"no barrier to be touched by {case}", saw=widest)
        speeds = np.linalg.norm(np.diff(trace[::12, (0, 2)], axis=0), axis=1) * 5
        braking = -np.diff(speeds).min() * 5
        self.game.expect(braking < 45, f"no better brakes than today's for {case}", saw=braking)

    def thread(
        self, start: Spot, speed: float, spots: Sequence[Spot], within: float, beyond: float = -99
    ) -> None:
        """From that start, past cars that are stopped there, to 10 m beyond the last."""
        runner, others = self.next_runner(start[0])
        parked = others[: len(spots)]
        for name, spot in zip(parked, spots, strict=True):
            self.put(name, spot)
        self.start(runner, start, speed)
        goal = max(max(spots)[0], beyond) + 10
        trace, *rest = self.follow([runner, *parked], [goal], within)
        case = f"{runner} in {self.road.title}, from {rounded([start])} past {rounded(spots)}"
        self.expect_clean(trace, rest, case)
        if speed:
            self.expect_smooth(trace, case)
        self.expect_in_time(trace, goal, within, case)

    def recover(self, spins: Sequence[tuple[float, float, float, float]], within: float) -> None:
        """Each is metres, side, speed and degrees turned. They are too far apart to meet."""
        self.next_runner(spins[0][0] + 5)
        names = [RIVALS[(self.turn + n) % len(RIVALS)] for n in range(len(spins))]
        for name, (metres, side, speed, turned) in zip(names, spins, strict=True):
            self.start(name, (metres, side), speed, turned)
        traces = self.follow(names, [spin[0] + 40 for spin in spins], within)
        for name, spin, trace in zip(names, spins, traces, strict=True):
            case = f"{name} in {self.road.title}, spun at {rounded([spin])}"
            self.expect_driven(trace, case)
            self.expect_in_time(trace, spin[0] + 40, within, case)


def apart(one: Trace, other: Trace) -> NDArray[np.float64]:
    return np.asarray(np.linalg.norm(one[:, :3] - other[:, :3], axis=1))


def hardest_knock(one: Trace, other: Trace) -> float:
    """The greatest speed at which two cars were closing just before they touched."""
    gaps = apart(one, other)
    touches = np.nonzero(gaps[2:] < TOUCH)[0]
    return float(((gaps[touches] - gaps[touches + 1]) * 60).max(initial=0))


def rounded(spots: Sequence[Sequence[float]]) -> list[tuple[float, ...]]:
    return [tuple(round(value, 1) for value in spot) for spot in spots]
