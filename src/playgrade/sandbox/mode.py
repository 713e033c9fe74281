"""Which kind of sandbox jobs get. The user chooses: neither is ever a fallback for the other."""

import os
from typing import Literal

from playgrade.errors import InputError

VARIABLE = "PLAYGRADE_SANDBOX"

Mode = Literal["bubblewrap", "container"]


def current_mode() -> Mode:
    match os.environ.get(VARIABLE, ""):
        case "" | "bubblewrap":
            return "bubblewrap"
        case "container":
            return "container"
        case other:
            raise InputError(f"{VARIABLE} must be bubblewrap or container, not {other!r}")


def require_bubblewrap() -> None:
    if current_mode() != "bubblewrap":
        raise InputError(f"{VARIABLE}=container only grades; unset it to run agents")
