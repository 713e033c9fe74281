"""The switch for the plain path (a fresh process, a clean import), which fast paths must equal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

VARIABLE = "PLAYGRADE_PLAIN"


def is_plain() -> bool:
    return os.environ.get(VARIABLE, "") not in ("", "0")


@contextmanager
def plain_if(is_wanted: bool) -> Iterator[None]:
    """For a command's whole run: it holds for every thread."""
    switches = is_wanted and not is_plain()
    if switches:
        os.environ[VARIABLE] = "1"
    try:
        yield
    finally:
        if switches:
            del os.environ[VARIABLE]
