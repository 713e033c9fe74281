"""Game engines: installing them, and running a task's check on them."""

from playgrade.engines.engine import CheckOutcome, Engine
from playgrade.engines.godot.choice import current_godot, portable_choice


def current_engine() -> Engine:
    """The engine that grades, installed first if need be."""
    return current_godot()


def engine_environment() -> dict[str, str]:
    """The variables with which another machine installs the engine that this one has."""
    return portable_choice()


__all__ = ["CheckOutcome", "Engine", "current_engine", "engine_environment"]
