"""Game engines: installing them, and running a task's check on them."""

from collections.abc import Sequence

from playgrade.engines.engine import Backend, CheckOutcome, Engine, Sources
from playgrade.engines.godot import backend as _godot
from playgrade.errors import InputError
from playgrade.tasks import Task, Tree
from playgrade.tasks.layouts import DEFAULT_LAYOUT, layout_of


def backend(name: str) -> Backend:
    if name == "unreal":
        from playgrade.engines.unreal import backend as unreal  # slow to import

        return unreal
    return _godot


def current_engine(name: str = DEFAULT_LAYOUT.engine) -> Engine:
    """The build of that engine that grades here, installed first if need be."""
    return backend(name).open_engine()


def engine_for(tasks: Sequence[Task]) -> Engine:
    """The one engine of those tasks, since results and frozen suites record a single build."""
    example_of = {task.engine: task for task in tasks}
    if len(example_of) > 1:
        which = " and ".join(f"{task.full_id} is for {name}" for name, task in example_of.items())
        raise InputError(f"a suite cannot mix engines ({which}); make a suite for each")
    return current_engine(*example_of)


def engine_of(project: Tree) -> Engine:
    return current_engine(layout_of(project).engine)


def sources_of(project: Tree) -> Sources:
    return backend(layout_of(project).engine).sources


def engine_environment(task: Task) -> dict[str, str]:
    """The variables with which another machine installs the engine that this one has."""
    return backend(task.engine).portable_choice()


__all__ = [
    "CheckOutcome",
    "Engine",
    "backend",
    "current_engine",
    "engine_environment",
    "engine_for",
    "engine_of",
    "sources_of",
]
