"""Declaring play checks, and loading a task's."""

import ast
import hashlib
import importlib
import inspect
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
from playgrade.support.files import read_text
from playgrade.support.text import suggest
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

    def declare(play: Callable[[Game], None]) -> Check:
        if inspect.iscoroutinefunction(play) or inspect.isgeneratorfunction(play):
            raise TypeError(f"the check {name!r} would never run: remove its async or yield")
        try:
            inspect.signature(play).bind(None)
        except TypeError:
            raise TypeError(f"the check {name!r} must take one argument, the game") from None
        return Check(name, play, pictures)

    return declare


def check_names(task: GameTask) -> list[str]:
    return [BUILDS, LAUNCHES, *(found.name for found in load_checks(task))]


def choose_checks(task: GameTask, words: str) -> list[Check]:
    """The check of that name, or else all that have those words in theirs."""
    checks = load_checks(task)
    chosen = [check for check in checks if words.lower() in check.name.lower()]
    if not chosen:
        raise InputError(f"no check has that name; {suggest(words, (c.name for c in checks))}")
    return [check for check in chosen if check.name.lower() == words.lower()] or chosen


def checks_module(task: GameTask) -> ModuleType:
    path, texts = task.folder / "checks.py", task.check_texts()
    if not path.is_file():
        raise InputError(f"{task.folder} has no checks.py")
    try:
        return _import_checks(task, texts)
    except Exception as error:
        raise InputError(f"{path} does not load: {describe(error, task)}") from error


def load_checks(task: GameTask) -> list[Check]:
    path = task.folder / "checks.py"
    checks = [value for value in vars(checks_module(task)).values() if isinstance(value, Check)]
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


def _require_unshadowed(source: str) -> None:
    """A check that is copied and not renamed would replace the first without a word."""
    decorated: set[str] = set()
    for node in ast.parse(source, "checks.py").body:
        if isinstance(node, ast.FunctionDef):
            if node.name in decorated:
                raise NameError(f"line {node.lineno} defines {node.name} again, and so hides it")
            if node.decorator_list:
                decorated.add(node.name)


def _import_checks(task: GameTask, texts: list[str]) -> ModuleType:
    # One package spans the task's folder and the game's, so a relative import finds either.
    # Its name changes with their text, so an edit is never hidden by an earlier import.
    identity = hashlib.sha256(repr((task.folder, texts)).encode()).hexdigest()[:16]
    package = ModuleType(f"playgrade_task_{identity}")
    package.__path__ = [str(task.folder), str(task.game_folder)]
    with _loading:
        if package.__name__ not in sys.modules:
            _require_unshadowed(read_text(task.folder / "checks.py"))
            sys.modules[package.__name__] = package
        # Bytecode is matched to its source by size and second, which a quick edit can leave alone.
        was, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            importlib.invalidate_caches()
            return importlib.import_module(f"{package.__name__}.checks")
        finally:
            sys.dont_write_bytecode = was
