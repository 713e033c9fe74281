"""Trials of one rival at a time, with the other cars parked behind it."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from playgrade.checks import Game, seconds

from .circuits import Road
from .gadgets import LANES, ROWS, take, use
from .playing import RIVALS, practise, put, set_pace

Slicks = Sequence[tuple[float, float]]  # metres, and side

RUN_UP = 75


class Trials:
    """Each trial is driven by the next rival in turn, so that every model of car is tried."""

    def __init__(self, game: Game, road: Road) -> None:
        self.game, self.road = game, road
        self.paces = practise(game, road)
        self.runner, *self.others = RIVALS[road.index :] + RIVALS[: road.index]
        self.laid_at = 0

    def next_runner(self) -> None:
        self.runner, *self.others = *self.others, self.runner

    def gather(self, metres: float, place: int = 1) -> None:
        """Park the field just behind that spot, with the runner in front but in that place."""
        put(self.game, self.runner, self.road, metres, 9).set("timing:covered", 100.0)
        for n, name in enumerate((*self.others, "Player")):
            parked = put(self.game, name, self.road, metres - 20 - 4 * n, 9)
            parked.set("timing:covered", 400.0 if n + 1 < place else 0.0)

    def arm(self) -> None:
        """A rival that holds a rocket and has nobody ahead leaves the crates alone."""
        self.game.step(max(self.laid_at + seconds(4.3) - self.game.frame, 0))
        self.gather(ROWS[self.road][0])
        take(self.game, self.road, "ROCKET", self.runner)

    def lay(self, slicks: Slicks) -> None:
        for row, (metres, side) in enumerate(slicks):
            use(self.game, self.road, "OIL", metres + 4, side, row)
        self.laid_at = self.game.frame

    def run(self, start: float, end: float, speed: float = 20) -> NDArray[np.float64]:
        """For each frame: metres from the start, side, speed, shell's yaw, blinking and flying."""
        game = self.game
        runner = put(game, self.runner, self.road, start, speed=speed)
        watches = [runner.watch(name) for name in ("distance", "side", "speed")]
        watches += [game.find("Shell", within=runner).watch("global_rotation:y")]
        set_pace(game, self.runner, self.paces[self.runner])
        rows: list[tuple[float, ...]] = []
        while not rows or self.road.gap(rows[-1][0], end) > 0:
            game.expect(len(rows) < seconds(10), f"{self.runner} to get to {end} m", saw=rows[-1:])
            rows += game.record(15, *watches, *map(runner.watch, ("ghost_left", "is_airborne")))
        set_pace(game, self.runner, 0)
        trace = np.array(rows, dtype=float)
        trace[:, 0] = [self.road.gap(start, metres) for metres in trace[:, 0]]
        game.expect(not trace[:, 4].any(), f"{self.runner} to need no rescue before {end} m")
        return trace

    def expect_past(self, slicks: Slicks, start: float, speed: float = 20, place: int = 1) -> None:
        first, last = slicks[0][0], slicks[-1][0]
        self.gather(start, place)
        trace = self.run(start, last + 10, speed)
        near = trace[(trace[:, 0] > first - 30 - start) & (trace[:, 0] < last + 10 - start)]
        case = f"{self.runner} at {self.road.title}'s oil {list(slicks)}"
        turned = float(np.ptp(np.unwrap(near[:, 3]))) / math.tau
        self.game.measure(f"the circles turned by {case}", turned, at_most=0.7)
        self.game.measure(f"the least speed of {case}", float(near[:, 2].min()), at_least=11.5)
        self.game.measure(f"the widest line of {case}", float(abs(near[:, 1]).max()), at_most=7.6)
        # A shield would hide a hit.
        path = [self.road.point(start + on, side) for on, side in near[near[:, 5] == 0, :2]]
        oil = [self.road.point(*slick) for slick in slicks]
        berth = min(spot.distance_to(slick) for spot in path for slick in oil)
        self.game.measure(f"the nearest pass of {case}", berth, at_least=1.8)

    def dodge(self, slicks: Slicks, start: float | None = None, speed: float = 20) -> None:
        self.arm()
        self.lay(slicks)
        self.expect_past(slicks, slicks[0][0] - RUN_UP if start is None else start, speed)
        # Two parked cars mop up the oil, and draw the runner's rocket.
        for name, slick in zip(reversed(self.others), slicks, strict=False):
            put(self.game, name, self.road, *slick, speed=4)
        put(self.game, self.runner, self.road, slicks[0][0] - 8, 9)
        self.game.step(20)
        self.next_runner()

    def dodge_empty_handed(self, name: str, place: int, slicks: Slicks) -> None:
        """From far enough back to go for a crate. It leaves oil about, so begin afresh after it."""
        while self.runner != name:
            self.next_runner()
        self.lay(slicks)
        self.expect_past(slicks, slicks[0][0] - 90, place=place)

    def fetch(self, row: float, place: int, run_on: float = 3, gone: str = "") -> list[str]:
        """The crates that a rival in that place comes within reach of."""
        if gone:
            put(self.game, "Player", self.road, row, LANES[gone])
            self.game.step(3)
        self.gather(row - RUN_UP, place)
        trace = self.run(row - RUN_UP, row + run_on)
        self.gather(170)  # far from the rows, where it can use what it took
        put(self.game, "Player", self.road, 180, 9)
        self.game.step(seconds(1.9))
        self.next_runner()
        misses = {
            gadget: np.hypot(trace[:, 0] - RUN_UP, trace[:, 1] - side).min()
            for gadget, side in LANES.items()
        }
        return [gadget for gadget, miss in misses.items() if miss < 2.05 and gadget != gone]
