"""Playgrade runs AI coding agents on game-engine tasks and grades their work by playing it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playgrade.api import grade
    from playgrade.errors import InputError, MachineError, PlaygradeError
    from playgrade.grading.verdict import CheckResult, Verdict

__version__ = "0.1.0"
__all__ = ["CheckResult", "InputError", "MachineError", "PlaygradeError", "Verdict", "grade"]

_MODULE_OF = {
    "CheckResult": "grading.verdict",
    "InputError": "errors",
    "MachineError": "errors",
    "PlaygradeError": "errors",
    "Verdict": "grading.verdict",
    "grade": "api",
}


def __getattr__(name: str) -> object:
    # Each name is imported on first use, so that the command line starts at once.
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'playgrade' has no attribute {name!r}")
    return getattr(import_module(f"playgrade.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return __all__
