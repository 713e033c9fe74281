"""The switch for the plain path (a fresh process, a clean import), which fast paths must equal."""

import os

VARIABLE = "PLAYGRADE_PLAIN"


def is_plain() -> bool:
    return os.environ.get(VARIABLE, "") not in ("", "0")
