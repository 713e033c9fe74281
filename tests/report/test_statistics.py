import random
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from playgrade.report.statistics import estimate, holm, pass_at, sign_test, spearman, t_quantile


@given(st.integers(0, 60), st.integers(1, 60))
def test_with_one_attempt_a_task_the_interval_and_the_test_are_scipys(passed, failed):
    expected = stats.binomtest(passed, passed + failed)
    found = estimate([(1, 1)] * passed + [(0, 1)] * failed)
    assert found[1:] == pytest.approx(expected.proportion_ci(method="wilson"))
    assert sign_test(passed, failed) == pytest.approx(expected.pvalue)


def test_the_sign_test_holds_at_the_extremes():
    assert (sign_test(0, 0), sign_test(50_000, 0)) == (1, 0)
    assert sign_test(25_200, 24_800) == pytest.approx(stats.binomtest(25_200, 50_000).pvalue)


@pytest.mark.parametrize("freedom", [1, 2, 3, 5, 14, 1000])
def test_students_t_is_scipys(freedom):
    assert t_quantile(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=2e-3)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=12))
def test_rho_is_scipys_with_ties_and_absent_where_it_means_nothing(points):
    xs, ys = [x for x, _ in points], [y for _, y in points]
    if len(points) < 3 or len(set(xs)) == 1 or len(set(ys)) == 1:
        assert spearman(xs, ys) is None
    else:
        assert spearman(xs, ys) == pytest.approx(stats.spearmanr(xs, ys).statistic)


@pytest.mark.parametrize(
    ("tasks", "runs", "rate", "correlation"),
    [(15, 5, 0.5, 0.3), (15, 3, 0.7, 0.8), (30, 10, 0.2, 0.5), (40, 5, 0.85, 0.2)],
)
def test_intervals_cover_95_in_100_with_correlated_attempts(tasks, runs, rate, correlation):
    dice, weight, trials = random.Random(1), 1 / correlation - 1, 2000
    covered = covered_if_pooled = 0
    for _ in range(trials):
        chances = [dice.betavariate(rate * weight, (1 - rate) * weight) for _ in range(tasks)]
        passes = [sum(dice.random() < chance for _ in range(runs)) for chance in chances]
        _, low, high = estimate([(passed, runs) for passed in passes])
        covered += low <= rate <= high
        _, low, high = estimate([(1, 1)] * sum(passes) + [(0, 1)] * (tasks * runs - sum(passes)))
        covered_if_pooled += low <= rate <= high
    print(covered / trials, covered_if_pooled / trials)
    assert 0.935 < covered / trials < 0.975
    assert covered_if_pooled / trials < 0.9


def test_a_task_with_more_attempts_weighs_no_more():
    assert estimate([(9, 9), (0, 1)]).rate == 0.5


@given(st.lists(st.booleans(), min_size=1, max_size=7), st.integers(1, 8))
def test_pass_at_k_is_the_share_of_k_subsets_with_a_pass(attempts, k):
    subsets = [any(subset) for subset in combinations(attempts, k)]
    expected = pytest.approx(sum(subsets) / len(subsets)) if subsets else None
    assert pass_at(k, [(sum(attempts), len(attempts))]) == expected


def test_holms_correction():
    assert holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
