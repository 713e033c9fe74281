"""A suite: a folder of tasks, found by a bundled suite's name or by its path."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.files import parse_model, parse_toml, read_toml
from playgrade.support.text import suggest
from playgrade.tasks.frozen import Frozen, read_frozen, require_unedited, task_folders
from playgrade.tasks.game_task import GameTask
from playgrade.tasks.project_task import ProjectTask, ProjectTaskSettings
from playgrade.tasks.script_task import ScriptTask
from playgrade.tasks.settings import GameTaskSettings, ScriptSettings, SuiteSettings
from playgrade.tasks.task import Task

_BUNDLED = Path(__file__).resolve().parents[1] / "suites"


@dataclass(frozen=True)
class Suite:
    folder: Path
    settings: SuiteSettings
    frozen: Frozen | None = None  # its `date`, its `digest`, and the `engine` that validated it

    @property
    def name(self) -> str:
        return self.settings.name

    @property
    def task_ids(self) -> list[str]:
        return list(dict.fromkeys([*self.settings.tasks, *task_folders(self.folder)]))

    def task(self, task_id: str) -> Task:
        folder = self.folder / task_id
        is_plain = folder.name == task_id and not task_id.startswith(".")
        if not is_plain or not os.path.isfile(folder / "task.toml"):
            if task_id in self.task_ids:
                raise InputError(f"{self.folder / 'suite.toml'}: tasks: {task_id} has no task.toml")
            raise InputError(
                f"{self.name} has no task {task_id}; {suggest(task_id, self.task_ids)}"
            )
        path, seed = folder / "task.toml", self.settings.seed
        fields = parse_toml(path)
        if fields.get("check") == "project-scene":
            settings = parse_model(fields, ProjectTaskSettings, str(path))
            return ProjectTask(self.name, folder, settings, seed)
        if fields.get("check") == "play" or {"game", "kind"} & fields.keys():
            return GameTask(
                self.name, folder, parse_model(fields, GameTaskSettings, str(path)), seed
            )
        return ScriptTask(self.name, folder, parse_model(fields, ScriptSettings, str(path)), seed)

    def tasks(self, task_ids: Sequence[str] = ()) -> list[Task]:
        """Those tasks or, given none, all."""
        tasks = [self.task(task_id) for task_id in dict.fromkeys(task_ids or self.task_ids)]
        if not tasks:
            raise InputError(f"{self.folder} has no tasks: each is a folder with a task.toml")
        return tasks


def bundled_suites() -> list[str]:
    return sorted(path.parent.name for path in _BUNDLED.glob("*/suite.toml"))


def load_suite(name: str) -> Suite:
    return _load_suite(name, None)


def _load_suite(name: str, for_task: str | None) -> Suite:
    folder = _suite_folder(name)
    if folder is not None:
        if frozen := read_frozen(folder):
            require_unedited(folder, frozen, for_task)
        return Suite(folder, read_toml(folder / "suite.toml", SuiteSettings), frozen)
    if os.path.isfile(name):
        raise InputError(f"{name} is a file; make a suite of it with `playgrade import`")
    if os.path.isdir(name):
        raise InputError(f"{name} is not a suite: it has no suite.toml")
    raise InputError(f"there is no suite {name}; {suggest(name, bundled_suites())}")


def load_task(name: str) -> Task:
    """`name` is SUITE/TASK."""
    if _suite_folder(name):
        example = f"{name.rstrip('/')}/{load_suite(name).tasks()[0].id}"
        raise InputError(f"{name} is a whole suite; name one task, such as {example}")
    return select_tasks(name)[0]


def load_game_task(name: str) -> GameTask:
    task = load_task(name)
    if not isinstance(task, GameTask):
        raise InputError(
            f"{task.full_id} has a scene check, and this is for the play checks of whole games"
        )
    return task


def select_tasks(name: str) -> list[Task]:
    """`name` is SUITE or SUITE/TASK."""
    if _suite_folder(name):
        return load_suite(name).tasks()
    if os.path.isfile(Path(name) / "task.toml"):
        name = str(Path(name).resolve())
    suite, _, task_id = name.rstrip("/").rpartition("/")
    if suite and (_suite_folder(suite) or not os.path.exists(name)):
        return [_load_suite(suite, task_id).task(task_id)]
    for bundled in map(load_suite, bundled_suites()):
        if name in bundled.task_ids:
            raise InputError(f"there is no suite {name}; did you mean {bundled.name}/{name}?")
    return load_suite(name).tasks()


def _suite_folder(name: str) -> Path | None:
    # A bundled name always means the bundled suite; ./NAME reaches a folder of that name.
    folder = _BUNDLED / name if name.rstrip("/") in bundled_suites() else Path(name)
    return folder.resolve() if name and os.path.isfile(folder / "suite.toml") else None
