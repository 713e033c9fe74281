"""Playgrade runs AI coding agents on game-engine tasks and grades their work by playing it."""

from importlib import import_module
from typing import TYPE_CHECKING

from playgrade.version import VERSION

if TYPE_CHECKING:
    from playgrade.api import grade, play
    from playgrade.driver.game import Game
    from playgrade.errors import InputError, MachineError, PlaygradeError
    from playgrade.grading.verdict import CheckResult, Verdict

__version__ = VERSION
__all__ = [
    "CheckResult",
    "Game",
    "InputError",
    "MachineError",
    "PlaygradeError",
    "Verdict",
    "grade",
    "play",
]

_MODULE_OF = {
    "CheckResult": "grading.verdict",
    "Game": "driver.game",
    "InputError": "errors",
    "MachineError": "errors",
    "PlaygradeError": "errors",
    "Verdict": "grading.verdict",
    "grade": "api",
    "play": "api",
}


def __getattr__(name: str) -> object:
    # Each name is imported on first use, so that the command line starts at once.
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'playgrade' has no attribute {name!r}")
    return getattr(import_module(f"playgrade.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return __all__
