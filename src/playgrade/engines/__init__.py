"""Game engines: installing them, and running a task's check on them."""

from playgrade.engines.engine import CheckOutcome, Engine
from playgrade.engines.godot.choice import current_godot


def current_engine() -> Engine:
    """The engine that grades, installed first if need be."""
    return current_godot()


__all__ = ["CheckOutcome", "Engine", "current_engine"]
