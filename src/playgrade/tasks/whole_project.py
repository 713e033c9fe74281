"""A task that takes a whole project as its submission, and keeps its solutions as changes."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from playgrade.errors import InputError
from playgrade.tasks import tree
from playgrade.tasks.strays import without_strays
from playgrade.tasks.submission import DELETED_LIST, Submission
from playgrade.tasks.task import Task


@dataclass(frozen=True)
class WholeProjectTask(Task):
    @cached_property
    def reference(self) -> Submission | None:
        exists = (self.folder / "reference").is_dir()
        return self._changes("reference", self.start) if exists else None

    @property
    def right_solutions(self) -> dict[str, Submission]:
        return self._solutions("right")

    @property
    def wrong_solutions(self) -> dict[str, Submission]:
        return self._solutions("wrong")

    def take(self, project: Path) -> Submission:
        start = self.start  # a fault in this is the task's, not the submission's
        try:
            return Submission.between(start, tree.scan_project(project))
        except InputError as error:
            return Submission(flaw=str(error).replace(str(project), "the submission"))
        except PermissionError as error:
            return Submission(flaw=f"{Path(error.filename).name} cannot be read")

    def _solutions(self, kind: str) -> dict[str, Submission]:
        names = sorted(f"{kind}/{folder.name}" for folder in self.folder.glob(f"{kind}/[!.]*/"))
        return {name: self._changes(name, self.start) for name in names}

    def _changes(self, name: str, base: tree.Tree) -> Submission:
        folder = self.folder / name
        changes = Submission.load(folder) if folder.is_dir() else Submission()
        if changes.flaw:
            raise InputError(f"{folder}: {changes.flaw}")
        if unknown := changes.deleted - base.keys():
            raise InputError(f"{folder / DELETED_LIST}: there is no {min(unknown)!r} to delete")
        return replace(changes, files=without_strays(changes.files))
