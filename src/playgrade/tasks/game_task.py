"""A change request in a whole game, judged by checks that play it from outside."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.files import read_text, read_toml
from playgrade.support.text import suggest
from playgrade.tasks import tree
from playgrade.tasks.settings import Edit, GameSettings, GameTaskSettings, Mutants, MutantSettings
from playgrade.tasks.strays import without_strays
from playgrade.tasks.submission import Submission
from playgrade.tasks.whole_project import WholeProjectTask


@dataclass(frozen=True)
class Mutant:
    """A solution with one milestone broken, and the check that must notice."""

    name: str
    fails: str
    submission: Submission


@dataclass(frozen=True)
class GameTask(WholeProjectTask):
    settings: GameTaskSettings

    @property
    def game_folder(self) -> Path:
        return (self.folder.parent / self.settings.game).resolve()

    @cached_property
    def game(self) -> GameSettings:
        return read_toml(self.game_file, GameSettings)

    @property
    def game_file(self) -> Path:
        path = self.game_folder / "game.toml"
        if not os.path.isfile(path):
            raise InputError(f"{self.folder / 'task.toml'}: game: there is no file {path}")
        return path

    @cached_property
    def game_files(self) -> tree.Tree:
        """The game as its tasks share it."""
        project = self.game_folder / self.game.project
        try:
            return without_strays(tree.scan_project(project))
        except InputError as error:
            raise InputError(f"{self.game_file}: project: {error}") from error

    @cached_property
    def start(self) -> tree.Tree:
        return self._changes("start", self.game_files).applied_to(self.game_files)

    @property
    def mutants(self) -> list[Mutant]:
        path = self.folder / "mutants.toml"
        listed = read_toml(path, Mutants).mutant if path.exists() else ()
        wrong = self.wrong_solutions
        if unlisted := wrong.keys() - {mutant.of for mutant in listed}:
            raise InputError(f'{path}: add a mutant with of = "{min(unlisted)}" and what it fails')
        solutions = {"reference": self.reference or Submission(), **self.right_solutions, **wrong}
        return [Mutant(m.name, m.fails, self._mutate(m, solutions)) for m in listed]

    def _mutate(self, mutant: MutantSettings, solutions: dict[str, Submission]) -> Submission:
        place = f"{self.folder / 'mutants.toml'}: {mutant.name}"
        if mutant.of not in solutions:
            hint = suggest(mutant.of, list(solutions))
            raise InputError(f"{place}: of: there is no {mutant.of}; {hint}")
        solved = solutions[mutant.of].applied_to(self.start)
        work = dict(self._changes(f"mutants/{mutant.name}", solved).applied_to(solved))
        for name in mutant.revert:
            if name in self.start:
                work[name] = self.start[name]
            elif work.pop(name, None) is None:
                raise InputError(f"{place}: revert: the solution has no file {name}")
        for edit in mutant.edits:
            if edit.file not in work:
                raise InputError(f"{place}: edits.file: the solution has no file {edit.file}")
            work[edit.file] = _edited(tree.content(work[edit.file]), edit, place)
        if not mutant.of.startswith("wrong/") and Submission.between(solved, work) == Submission():
            raise InputError(f"{place} changes nothing")
        return Submission.between(self.start, work)

    def check_texts(self) -> list[str]:
        homes = (self.folder, self.game_file.parent)
        return [read_text(module) for home in homes for module in sorted(home.glob("[!.]*.py"))]


def _edited(text: bytes, edit: Edit, place: str) -> bytes:
    text = text.replace(b"\r\n", b"\n")
    if (found := text.count(edit.old.encode())) != 1:
        raise InputError(
            f"{place}: edits.old: {edit.file} has {edit.old!r} {found} times, not once"
        )
    return text.replace(edit.old.encode(), edit.new.encode())
