"""Declaring play checks, and loading a task's."""

import hashlib
import importlib
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from playgrade.driver.game import Game
from playgrade.errors import InputError
from playgrade.tasks import GameTask

BUILDS, LAUNCHES = "It builds", "It launches"

_loading = threading.Lock()


@dataclass(frozen=True)
class Check:
    name: str
    play: Callable[[Game], None]
    pictures: bool = False


def check(name: str, *, pictures: bool = False) -> Callable[[Callable[[Game], None]], Check]:
    """Make a function a required check. It passes unless it raises.

    A check that takes pictures needs a window. Saying so saves starting it again with one.
    """
    if not isinstance(name, str):
        raise TypeError('give the check a name, as in @check("The door opens")')
    return lambda play: Check(name, play, pictures)


def check_names(task: GameTask) -> list[str]:
    return [BUILDS, LAUNCHES, *(found.name for found in load_checks(task))]


def load_checks(task: GameTask) -> list[Check]:
    path = task.folder / "checks.py"
    if not task.game_folder.is_dir():
        raise InputError(
            f"{task.folder / 'task.toml'}: game: there is no folder {task.game_folder}"
        )
    if not path.is_file():
        raise InputError(f"{task.folder} has no checks.py")
    try:
        module = _import_checks(task)
    except Exception as error:
        raise InputError(f"{path} does not load: {describe(error, task)}") from error
    checks = [value for value in vars(module).values() if isinstance(value, Check)]
    if not checks:
        raise InputError(f"{path} has no function with @check")
    name, times = Counter([BUILDS, LAUNCHES, *(c.name for c in checks)]).most_common(1)[0]
    if times > 1:
        raise InputError(f"{path} has two checks named {name!r}")
    return checks


def describe(error: Exception, task: GameTask) -> str:
    """The error, and the last line of the task's own code that led to it."""
    homes = (task.folder, task.game_folder)
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if Path(f.filename).parent in homes
    ]
    place = f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"


def _import_checks(task: GameTask) -> ModuleType:
    # One package spans the task's folder and the game's, so a relative import finds either.
    # Its name changes with their text, so an edit is never hidden by an earlier import.
    identity = hashlib.sha256(repr((task.folder, task.check_texts())).encode()).hexdigest()[:16]
    package = ModuleType(f"playgrade_task_{identity}")
    package.__path__ = [str(task.folder), str(task.game_folder)]
    with _loading:
        sys.modules.setdefault(package.__name__, package)
        # Bytecode is matched to its source by size and second, which a quick edit can leave alone.
        was, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            importlib.invalidate_caches()
            return importlib.import_module(f"{package.__name__}.checks")
        finally:
            sys.dont_write_bytecode = was
