"""For pytest: the `game` fixture, and tasks' checks as tests of a working copy.

pytest loads this for every project, so the rest of Playgrade is imported only once it is needed.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

import playgrade
from playgrade.errors import InputError

if TYPE_CHECKING:
    from playgrade.driver.game import Game
    from playgrade.grading.games.checks import Check


def pytest_addoption(parser: pytest.Parser) -> None:
    about = "the Godot project that tests play"
    group = parser.getgroup("playgrade")
    group.addoption("--playgrade-project", metavar="DIR", help=about)
    group.addoption("--playgrade-seed", type=int, metavar="N", help="replaces the default seed")
    parser.addini("playgrade_project", f"{about}, from this file's folder")


def pytest_configure(config: pytest.Config) -> None:
    marker = "playgrade(seed=1, window=None): how the `game` fixture starts the game"
    config.addinivalue_line("markers", marker)


@pytest.fixture
def game(request: pytest.FixtureRequest) -> Iterator["Game"]:
    """A fresh copy of the project, in a sandbox, standing at its first frame."""
    seed = request.config.getoption("playgrade_seed")
    settings = {"seed": 1 if seed is None else seed}
    for marker in reversed(list(request.node.iter_markers("playgrade"))):
        settings |= marker.kwargs
    project = _project(request.config) or request.config.rootpath
    with playgrade.play(project, **settings) as playing:  # type: ignore[arg-type]
        yield playing


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    # A file that is named on the command line comes to the next hook instead.
    if not parent.session.isinitpath(file_path) and _project(parent.config):
        return pytest_pycollect_makemodule(file_path, parent)
    return None


def pytest_pycollect_makemodule(
    module_path: Path, parent: pytest.Collector
) -> pytest.Collector | None:
    if module_path.name == "checks.py" and module_path.with_name("task.toml").is_file():
        return TaskChecks.from_parent(parent, path=module_path)
    return None


class TaskChecks(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from playgrade.grading.games.checks import load_checks
        from playgrade.grading.seeds import case_seed
        from playgrade.tasks import load_game_task

        project = _project(self.config)
        if project is None:
            raise self.CollectError("say which project to play, with --playgrade-project DIR")
        try:
            task = load_game_task(str(self.path.parent))
            checks = load_checks(task)
        except InputError as error:
            raise self.CollectError(str(error)) from error
        seed = case_seed(task, task.seed(self.config.getoption("playgrade_seed")))
        for check in checks:
            test = _as_test(check, project, seed)
            yield pytest.Function.from_parent(self, name=check.name, callobj=test)


def _as_test(check: "Check", project: Path, seed: int) -> Callable[[], None]:
    def test() -> None:
        __tracebackhide__ = True
        with playgrade.play(project, seed=seed, window=check.pictures or None) as playing:
            check.play(playing)

    return test


def _project(config: pytest.Config) -> Path | None:
    if given := config.getoption("playgrade_project"):
        return Path(config.invocation_params.dir, given)
    if given := config.getini("playgrade_project"):
        return Path(config.inipath.parent if config.inipath else config.rootpath, given)
    return None
