"""A change request in a whole game, judged by checks that play it from outside."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.files import read_text, read_toml
from playgrade.tasks import tree
from playgrade.tasks.settings import Edit, GameSettings, GameTaskSettings, Mutants, MutantSettings
from playgrade.tasks.submission import Submission
from playgrade.tasks.task import Task


@dataclass(frozen=True)
class Mutant:
    """The reference with one milestone broken, and the check that must notice."""

    name: str
    fails: str
    submission: Submission


@dataclass(frozen=True)
class GameTask(Task):
    settings: GameTaskSettings

    @property
    def game_folder(self) -> Path:
        return (self.folder.parent / self.settings.game).resolve()

    @cached_property
    def game(self) -> GameSettings:
        return read_toml(self.game_folder / "game.toml", GameSettings)

    @cached_property
    def start(self) -> tree.Tree:
        game = tree.scan_project(self.game_folder / self.game.project)
        return (self._changes("start") or Submission()).applied_to(game)

    @cached_property
    def reference(self) -> Submission | None:
        return self._changes("reference")

    @property
    def right_solutions(self) -> dict[str, Submission]:
        folders = sorted(self.folder.glob("right/*/"))
        return {f"right/{folder.name}": Submission.load(folder) for folder in folders}

    @property
    def mutants(self) -> list[Mutant]:
        path = self.folder / "mutants.toml"
        listed = read_toml(path, Mutants).mutant if path.exists() else ()
        return [Mutant(mutant.name, mutant.fails, self._mutate(mutant)) for mutant in listed]

    def take(self, project: Path) -> Submission:
        start = self.start  # a fault in this is the task's, not the submission's
        try:
            return Submission.between(start, tree.scan_project(project))
        except InputError as error:
            return Submission(flaw=str(error).replace(str(project), "the submission"))
        except PermissionError as error:
            return Submission(flaw=f"{Path(error.filename).name} cannot be read")

    def _changes(self, name: str) -> Submission | None:
        return Submission.load(self.folder / name) if (self.folder / name).is_dir() else None

    def _mutate(self, mutant: MutantSettings) -> Submission:
        place = f"{self.folder / 'mutants.toml'}: {mutant.name}"
        solved = (self.reference or Submission()).applied_to(self.start)
        work = dict((self._changes(f"mutants/{mutant.name}") or Submission()).applied_to(solved))
        for name in (*mutant.revert, *(edit.file for edit in mutant.edits)):
            if name not in work:
                raise InputError(f"{place}: the reference has no file {name}")
        for name in mutant.revert:
            if name in self.start:
                work[name] = self.start[name]
            else:
                del work[name]
        for edit in mutant.edits:
            work[edit.file] = _edited(tree.content(work[edit.file]), edit, place)
        if Submission.between(solved, work) == Submission():
            raise InputError(f"{place} changes nothing")
        return Submission.between(self.start, work)

    def check_texts(self) -> list[str]:
        modules = [*sorted(self.folder.glob("*.py")), *sorted(self.game_folder.glob("*.py"))]
        return [read_text(module) for module in modules]


def _edited(text: bytes, edit: Edit, place: str) -> bytes:
    text = text.replace(b"\r\n", b"\n")
    if (found := text.count(edit.old.encode())) != 1:
        raise InputError(f"{place}: {edit.file} has {edit.old!r} {found} times, not once")
    return text.replace(edit.old.encode(), edit.new.encode())
