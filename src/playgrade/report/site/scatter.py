"""Laying out pass rate against another measure, so that no label covers a point or a label."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from playgrade.report.site.labels import Box, Label, place_labels
from playgrade.report.statistics import percent

_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 16, 24, 52
_INSET = 22  # between the sides and the outermost points
_MOST_NAMED, _MOST_NUMBERED = 20, 60


class Datum(NamedTuple):
    name: str
    x: float
    rate: float
    is_marked: bool = False  # as on the frontier


class Point(NamedTuple):
    datum: Datum
    x: float
    y: float


@dataclass(frozen=True)
class Scatter:
    width: int
    height: int
    frame: tuple[int, int, int, int]  # left, top, right, bottom
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    points: list[Point]
    steps: list[Box]  # lines through the marked points: the best rate to be had at each x
    labels: list[Label]
    is_numbered: bool  # the names did not fit, so a key has them


def lay_out(data: Sequence[Datum], is_dollars: bool, width: int, height: int) -> Scatter:
    """Dollars are on a log scale."""
    left, top, right, bottom = frame = _LEFT, _TOP, width - _RIGHT, height - _BOTTOM
    scale: Callable[[float], float] = math.log10 if is_dollars else float
    ticks = (_log_ticks if is_dollars else _even_ticks)([d.x for d in data], width // 85 + 1)
    low, high = scale(ticks[0]), scale(ticks[-1])

    def x_of(value: float) -> float:
        along = (scale(value) - low) / (high - low)
        return round(left + _INSET + along * (right - left - 2 * _INSET), 1)

    def y_of(rate: float) -> float:
        return round(bottom - 10 - rate * (bottom - 10 - top), 1)

    points = [Point(datum, x_of(datum.x), y_of(datum.rate)) for datum in data]
    spots, room = [(point.x, point.y) for point in points], (left, 0, width, bottom)
    marked = sorted((point.x, point.y) for point in points if point.datum.is_marked)
    steps: list[Box] = []
    for (x, y), (next_x, next_y) in pairwise(marked):
        steps += [(x, y, next_x, y), (next_x, next_y, next_x, y)]
    labels = []
    if len(data) <= _MOST_NAMED:
        labels = place_labels([datum.name for datum in data], spots, steps, room, reach=45)
    if is_numbered := len(labels) < len(data):
        numbers = [str(number + 1) for number in range(min(len(data), _MOST_NUMBERED))]
        labels = place_labels(numbers, spots, steps, room, reach=130)
    x_ticks = [(x_of(tick), f"${tick:g}" if is_dollars else f"{tick:g}") for tick in ticks]
    y_ticks = [(y_of(fifth / 5), f"{percent(fifth / 5)}%") for fifth in range(6)]
    return Scatter(width, height, frame, x_ticks, y_ticks, points, steps, labels, is_numbered)


def _log_ticks(values: Sequence[float], most: int) -> list[float]:
    low, high = min(values) / 1.01, max(values) * 1.01
    first, last = math.floor(math.log10(low)), math.ceil(math.log10(high))
    for leads in ((1, 2, 5), (1, 3)):
        ticks = [lead * 10.0**power for power in range(first, last + 1) for lead in leads]
        start, end = max(t for t in ticks if t <= low), min(t for t in ticks if t >= high)
        if len(ticks := [tick for tick in ticks if start <= tick <= end]) <= most:
            return ticks
    step = math.ceil((last - first) / (most - 1))
    return [10.0**power for power in range(first, last + step, step)]


def _even_ticks(values: Sequence[float], most: int) -> list[float]:
    high = max(*values, 1)
    steps = (lead * 10**power for power in range(20) for lead in (1, 2, 5))
    step = next(step for step in steps if high / step <= most)
    return [float(step * number) for number in range(math.ceil(high / step) + 1)]
