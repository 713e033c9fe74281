"""Running sandboxed jobs side by side. Threads suffice, because the work is in other processes."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

# How far each worker may run ahead of a slow item, whose outcome must come first.
_LOOK_AHEAD = 64


def processor_count() -> int:
    return len(os.sched_getaffinity(0))


def map_in_order(
    work: Callable[[Item], Outcome], items: Iterable[Item], jobs: int
) -> Iterator[Outcome]:
    """Like `map`, on `jobs` threads, in memory that does not grow with the number of items."""
    pool = ThreadPoolExecutor(jobs)
    pending: deque[Future[Outcome]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) >= jobs * _LOOK_AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
