"""Intervals for pass rates."""

import math
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson_interval(rate: float, trials: float) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays sound at rates of 0 and 1."""
    if trials == 0:
        return 0.0, 1.0
    weight = _Z**2 / trials
    centre = (rate + weight / 2) / (1 + weight)
    half_width = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return 0.0 if rate == 0 else centre - half_width, 1.0 if rate == 1 else centre + half_width


def percent(share: float) -> int:
    """Rounded half up, where Python's own `round` goes to the even number."""
    return math.floor(share * 100 + 0.5 + 1e-9)
