"""The three roads, surveyed in world coordinates, so that checks need not ask the game for them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from playgrade.checks import Vector


@dataclass(frozen=True)
class Corner:
    start: float
    end: float
    degrees: float  # to the right


@dataclass(frozen=True)
class Road:
    """A place on it is metres on from the start line, and metres right of the middle."""

    index: int
    title: str
    bends: tuple[tuple[float, float, float], ...]  # x and z where two straights meet, and a radius
    heights: tuple[tuple[float, float], ...]  # by metres the original way round
    is_reversed: bool = False

    def turned_round(self) -> "Road":
        return replace(self, is_reversed=not self.is_reversed)

    @property
    def length(self) -> float:
        return float(self._survey[0][-1])

    @property
    def corners(self) -> list[Corner]:
        corners, lap = self._survey[2], self.length
        if self.is_reversed:
            return [Corner(lap - c.end, lap - c.start, -c.degrees) for c in reversed(corners)]
        return corners

    def point(self, metres: float, side: float = 0, up: float = 0) -> Vector:
        turn = self.heading(metres)
        return self._middle(metres) + Vector((side * math.cos(turn), up, -side * math.sin(turn)))

    def heading(self, metres: float) -> float:
        along = self._middle(metres + 0.5) - self._middle(metres - 0.5)
        return math.atan2(-along.x, -along.z)

    def locate(self, point: Sequence[float]) -> tuple[float, float]:
        nearest = float(np.square(self._every_metre - point).sum(axis=1).argmin())
        off, turn = Vector(point) - self._middle(nearest), self.heading(nearest)
        on = nearest + off.dot((-math.sin(turn), 0, -math.cos(turn)))
        return on % self.length, off.dot((math.cos(turn), 0, -math.sin(turn)))

    def gap(self, start: float, end: float) -> float:
        """The short way between two places; negative if that is backwards."""
        return (end - start + self.length / 2) % self.length - self.length / 2

    def _middle(self, metres: float) -> Vector:
        marks, plan, _ = self._survey
        on = (-metres if self.is_reversed else metres) % self.length
        spot = complex(np.interp(on, marks, plan))
        stops, levels = zip(*self.heights, strict=True)
        stage, share = divmod(float(np.interp(on, stops, range(len(stops)))), 1)
        eased = stage + share * share * (3 - 2 * share)
        return Vector((spot.real, float(np.interp(eased, range(len(stops)), levels)), spot.imag))

    @cached_property
    def _every_metre(self) -> NDArray[np.float64]:
        return np.array([self._middle(metres) for metres in range(int(self.length))])

    @cached_property
    def _survey(self) -> tuple[NDArray[np.float64], NDArray[np.complex128], list[Corner]]:
        apexes = [0j, *(complex(x, z) for x, z, _ in self.bends), 0j]
        plan, turns = [0j], []
        for n, (_, _, radius) in enumerate(self.bends):
            before, apex, after = apexes[n : n + 3]
            way = (apex - before) / abs(apex - before)
            angle = float(np.angle((after - apex) / way))
            entry = apex - way * radius * math.tan(abs(angle) / 2)
            centre = entry + way * 1j * math.copysign(radius, angle)
            turns.append((len(plan), len(plan) + 59, math.degrees(angle)))
            plan.extend(centre + (entry - centre) * np.exp(1j * np.linspace(0, angle, 60)))
        points = np.array([*plan, 0j])
        marks = np.concatenate([[0], np.abs(np.diff(points)).cumsum()])
        return marks, points, [Corner(float(marks[a]), float(marks[b]), d) for a, b, d in turns]


BAY = Road(
    0,
    "PALM BAY",
    ((100, 0, 34), (100, 115, 28), (20, 115, 30), (-25, 65, 30), (-115, 100, 21), (-115, 0, 26)),
    ((90, 0), (220, 4), (380, 0)),
)
MESA = Road(
    1,
    "RED MESA",
    ((125, 0, 19), (70, -65, 26), (125, -135, 19), (-125, -135, 30), (-100, 0, 30)),
    ((80, 0), (220, 5), (440, 5), (560, 0)),
)
FROST = Road(
    2,
    "FROST EIGHT",
    ((115, 0, 26), (115, -85, 26), (45, -85, 22), (45, 85, 28), (-95, 85, 22), (-95, 0, 28)),
    ((110, 0), (260, 8), (345, 8), (470, 0)),
)
ROADS = (BAY, MESA, FROST)
