from itertools import count, islice

from hypothesis import given
from hypothesis import strategies as st

from playgrade.support.parallel import map_in_order


@given(st.lists(st.integers(), max_size=300), st.integers(1, 4))
def test_outcomes_come_in_the_order_of_the_items(items, jobs):
    assert list(map_in_order(abs, items, jobs)) == [abs(item) for item in items]


def test_items_are_taken_only_as_needed():
    assert list(islice(map_in_order(str, count(), 2), 3)) == ["0", "1", "2"]
