"""Making a whole-game task from a project before and after a change."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import tomli_w

from playgrade.engines import Engine, sources_of
from playgrade.errors import InputError
from playgrade.exchange import scaffold
from playgrade.grading.games.compare import both_sides
from playgrade.grading.games.first_check import Found, Search
from playgrade.grading.seeds import case_seed
from playgrade.support.atomic import new_folder, write_whole
from playgrade.support.files import parse_model, read_toml, write_tree
from playgrade.tasks import GameTask, Submission, Tree, bundled_suites, load_suite
from playgrade.tasks.frozen import FROZEN_FILE
from playgrade.tasks.settings import GameSettings, GameTaskSettings, Kind, SuiteSettings, name_from

_GAMES = "games"


@dataclass(frozen=True)
class Change:
    start: Tree
    solved: Tree
    summaries: list[str]  # of its commits, oldest first


@dataclass(frozen=True)
class NewTask:
    """All that is to be written. Nothing is, until `write`."""

    task: GameTask
    suite: SuiteSettings
    game: GameSettings
    start: Tree
    reference: Submission
    summaries: list[str]

    def find_check(self, engine: Engine, jobs: int, on_step: Callable[[str], None]) -> Found | None:
        limit, seed = self.task.settings.cpu_seconds, case_seed(self.task, self.task.default_seed)
        with both_sides(engine, self.start, self.reference, limit) as sides:
            controls = sources_of(self.start).likely_controls(self.start, self.reference)
            return Search(sides, seed, jobs).explore(controls, on_step)

    def write(self, found: Found | None) -> None:
        """Each folder appears whole, and the task's last."""
        task, home = self.task, self.task.folder.parent
        summary = "\n".join(f"- {line}" for line in self.summaries) or task.settings.name
        texts = {
            "task.toml": tomli_w.dumps(task.settings.model_dump(exclude_unset=True)),
            "request.md": scaffold.request_text(summary),
            "checks.py": scaffold.checks_text(found),
        }
        is_shared = task.game_folder.exists()
        own_start = _between(task.game_files, self.start) if is_shared else Submission()
        with ExitStack() as drafts:
            if not home.exists():
                home = drafts.enter_context(new_folder(home))
            if not (home / "suite.toml").exists():
                fields = self.suite.model_dump(exclude_unset=True)
                write_whole(home / "suite.toml", tomli_w.dumps(fields))
            draft = drafts.enter_context(new_folder(home / task.id))
            write_tree(draft, {name: text.encode(errors="replace") for name, text in texts.items()})
            self.reference.save(draft / "reference")
            if own_start != Submission():
                own_start.save(draft / "start")
            if not is_shared:
                draft = drafts.enter_context(new_folder(home / task.settings.game))
                fields = self.game.model_dump(exclude_unset=True)
                write_whole(draft / "game.toml", tomli_w.dumps(fields))
                write_tree(draft / self.game.project, self.start)


def suite_for(destination: Path) -> SuiteSettings:
    """The suite that a task there would join or begin. Raises unless it can be written there."""
    home, task_id = destination.resolve().parent, destination.name
    if len(destination.parts) < 2 and not os.path.isfile(home / "suite.toml"):
        raise InputError(f"name the new task as SUITE/TASK, such as my-suite/{destination}")
    if str(destination.parent) in bundled_suites():
        raise InputError(f"{destination.parent} is a bundled suite; name a folder of your own")
    if task_id != name_from(task_id, "") or task_id in (_GAMES, "suite.toml", FROZEN_FILE):
        raise InputError(f"{task_id!r} cannot be a task's id; use words like add-a-door")
    if os.path.lexists(destination):
        raise InputError(f"{destination} already exists; give a new name")
    nearest = next(folder for folder in (home, *home.parents) if os.path.exists(folder))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"cannot write to {nearest}")
    if not home.exists() or all(entry.name.startswith(".") for entry in home.iterdir()):
        return SuiteSettings(format=1, name=name_from(home.name, "my-suite"), private=True)
    suite = load_suite(str(home))
    if suite.frozen:
        raise InputError(f"{home} is frozen; add the task to its pool, or delete {FROZEN_FILE}")
    return suite.settings


def plan_task(
    destination: Path, change: Change, kind: Kind, name: str | None, game: str | None, genre: str
) -> NewTask:
    suite, folder = suite_for(destination), destination.resolve()
    reference = _between(change.start, change.solved)
    if reference == Submission():
        raise InputError("the start and the reference are the same project; nothing was changed")
    sources = sources_of(change.start)
    game = game or sources.project_name(change.start) or "Game"
    title = change.summaries[0] if len(change.summaries) == 1 else folder.name.replace("-", " ")
    fields = {
        "format": 1,
        "name": name or title[:1].upper() + title[1:],
        "check": "play",
        "game": _folder_of_game(folder.parent, game),
        "kind": kind,
        "systems": sources.systems_touched(change.start, reference),
    }
    task = GameTask(suite.name, folder, parse_model(fields, GameTaskSettings, "task"), suite.seed)
    settings = GameSettings(format=1, name=game, genre=genre)
    if task.game_folder.exists():
        settings = task.game
    return NewTask(task, suite, settings, change.start, reference, change.summaries)


def _folder_of_game(suite: Path, name: str) -> str:
    for path in sorted(suite.glob(f"{_GAMES}/[!.]*/game.toml")):
        if read_toml(path, GameSettings).name.casefold() == name.casefold():
            return f"{_GAMES}/{path.parent.name}"
    return f"{_GAMES}/{name_from(name.lower(), 'game')}"


def _between(before: Tree, after: Tree) -> Submission:
    changes = Submission.between(before, after)
    if changes.flaw:
        raise InputError(changes.flaw)
    return changes
