import pytest
from hypothesis import given
from hypothesis import strategies as st

from playgrade.report.statistics import percent, wilson_interval


# Real Unreal Bench v1 (credit: Superposition) gives half the interval's width.
@pytest.mark.parametrize(
    ("passed", "attempts", "rate", "half_width"),
    [(12, 15, 80, 19), (8, 15, 53, 23), (3, 15, 20, 19), (0, 8, 0, 16), (1, 8, 13, 22)],
)
def test_published_figures_are_reproduced(passed, attempts, rate, half_width):
    low, high = wilson_interval(passed / attempts, attempts)
    assert (percent(passed / attempts), percent((high - low) / 2)) == (rate, half_width)


@given(st.integers(0, 500), st.integers(0, 500))
def test_each_end_is_1_96_standard_errors_from_the_rate(passed, failed):
    trials = passed + failed or 1
    rate = passed / trials
    low, high = wilson_interval(rate, trials)
    assert 0 <= low <= rate <= high <= 1
    for end in (low, high):
        assert abs(end - rate) == pytest.approx(
            1.959964 * (end * (1 - end) / trials) ** 0.5, abs=1e-6
        )
