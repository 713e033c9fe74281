"""Intervals, tests and correlation. They are short enough to spare every report scipy's import."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from statistics import NormalDist, correlation, median
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)

Tally = tuple[int, int]  # passes and attempts


class Estimate(NamedTuple):
    rate: float
    low: float
    high: float

    @property
    def half_width(self) -> float:
        return (self.high - self.low) / 2


def wilson_interval(rate: float, trials: float) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays sound at rates of 0 and 1."""
    weight = _Z**2 / trials
    centre = (rate + weight / 2) / (1 + weight)
    half_width = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return 0.0 if rate == 0 else centre - half_width, 1.0 if rate == 1 else centre + half_width


def estimate(units: Sequence[Tally]) -> Estimate | None:
    """The mean pass rate of units, such as tasks, whose own attempts may be correlated.

    The interval is Wilson's at an effective number of trials, which the spread between units gives.
    That number is never less than the units, nor more than independent attempts would be worth.
    """
    if not units:
        return None
    size = len(units)
    rates = [passed / attempts for passed, attempts in units]
    rate = math.fsum(rates) / size
    trials = float(size)
    if size > 1 and 0 < rate < 1:
        independent = size**2 / math.fsum(1 / attempts for _, attempts in units)
        variance = math.fsum((each - rate) ** 2 for each in rates) / (size - 1) / size
        worth = min(rate * (1 - rate) / variance, independent) if variance else independent
        trials = max(worth * (_Z / t_quantile(size - 1)) ** 2, trials)
    return Estimate(rate, *wilson_interval(rate, trials))


def t_quantile(freedom: int) -> float:
    """Student's t at 97.5%: exact up to two degrees of freedom, then by Fisher's expansion."""
    if freedom <= 2:
        return math.tan(0.475 * math.pi) if freedom == 1 else 0.95 / math.sqrt(2 * 0.975 * 0.025)
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
        (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


def pass_at(k: int, tasks: Sequence[Tally]) -> float | None:
    """The chance that one of k attempts at a task passes; None unless each task has had k."""
    if any(attempts < k for _, attempts in tasks):
        return None
    return mean(1 - math.comb(made - passed, k) / math.comb(made, k) for passed, made in tasks)


def sign_test(wins: int, losses: int) -> float:
    """The exact two-sided p-value. With one attempt a task, this is McNemar's test."""
    total, fewer = wins + losses, min(wins, losses)
    ways = math.lgamma(total + 1) - math.lgamma(fewer + 1) - math.lgamma(total - fewer + 1)
    tail = term = math.exp(ways - total * math.log(2))
    for count in range(fewer, 0, -1):
        term *= count / (total - count + 1)
        tail += term
    return min(2 * tail, 1.0)


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted so that the chance of any false finding among them all is what it says."""
    adjusted = [0.0] * len(p_values)
    floor = 0.0
    for place, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[index] = floor = max(floor, min((len(p_values) - place) * p_values[index], 1.0))
    return adjusted


def spearman(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    """None for fewer than three points, or if either side never varies."""
    if len(xs) < 3 or len(set(xs)) == 1 or len(set(ys)) == 1:
        return None
    return correlation(_ranks(xs), _ranks(ys))


def _ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def mean(values: Iterable[float | None]) -> float | None:
    """Of those that are known."""
    known = [value for value in values if value is not None]
    return math.fsum(known) / len(known) if known else None


def middle(values: Iterable[float | None]) -> float | None:
    """The median of those that are known."""
    known = [value for value in values if value is not None]
    return median(known) if known else None


def percent(share: float) -> int:
    """Rounded half up, where Python's own `round` goes to the even number."""
    return math.floor(share * 100 + 0.5 + 1e-9)
