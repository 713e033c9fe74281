"""A run's folder of plain files."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import filelock

from playgrade.errors import InputError
from playgrade.runs.attempt_folder import AttemptFolder, read_result
from playgrade.runs.plan import Plan, StoredTask
from playgrade.runs.result import Result
from playgrade.support.atomic import remove_all_drafts, write_model
from playgrade.support.files import read_json
from playgrade.tasks import Task

__all__ = ["AttemptFolder", "RunFolder", "find_runs"]

_PLAN = "plan.json"


@dataclass(frozen=True)
class RunFolder:
    path: Path

    @property
    def is_begun(self) -> bool:
        return os.path.isfile(self.path / _PLAN)

    def plan(self) -> Plan:
        return read_json(self.path / _PLAN, Plan)

    def task(self, task_id: str) -> StoredTask:
        return read_json(self.path / "tasks" / f"{task_id}.json", StoredTask)

    def keep_task(self, task: Task) -> None:
        write_model(self.path / "tasks" / f"{task.id}.json", StoredTask.of(task))

    def attempt(self, contender: str, task: str, run: int) -> AttemptFolder:
        # Escaped, so that no two models share a folder; "=" stands for the colon, which
        # Windows forbids.
        name = quote(contender, safe=":+").replace(":", "=")
        return AttemptFolder(self.path / f"attempts/{name}/{task}/{run}")

    def attempt_paths(self) -> Iterator[str]:
        """The run may be a stranger's, so a link is refused."""
        return _folders_below(str(self.path / "attempts"), 3)

    def attempts(self) -> Iterator[AttemptFolder]:
        return (AttemptFolder(Path(path)) for path in self.attempt_paths())

    def results(self) -> Iterator[Result]:
        return filter(None, map(read_result, self.attempt_paths()))

    def extended_by(self, plan: Plan) -> Plan:
        """The plan of the run that is here, with that one added."""
        if not self.is_begun:
            if self.path.exists() and not _holds_nothing(self.path):
                raise InputError(
                    f"{self.path} holds something other than a run; give another --out"
                )
            return plan
        earlier = self.plan()
        for conflict in earlier.conflicts(plan):
            raise InputError(f"cannot add to {self.path}: {conflict}; give another --out")
        return earlier.extended_by(plan)

    @contextmanager
    def claimed_for(self, plan: Plan, tasks: Sequence[Task] = ()) -> Iterator[None]:
        """Start the run here, or continue the one that is here, as its only writer."""
        self.extended_by(plan)  # before a lock is left in a folder of something else
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock = filelock.FileLock(self.path / ".lock").acquire(blocking=False)
        except filelock.Timeout as error:
            raise InputError(f"another playgrade is running in {self.path}") from error
        except (PermissionError, NotADirectoryError) as error:
            raise InputError(f"cannot write to {self.path}: {error.strerror}") from error
        with lock:
            write_model(self.path / _PLAN, self.extended_by(plan))
            for folder in (self.path, self.path / "tasks"):
                remove_all_drafts(folder)
            for task in tasks:
                self.keep_task(task)
            yield


def _folders_below(folder: str, depth: int) -> Iterator[str]:
    """Several times as quick as a glob, which matters at 100,000 attempts."""
    if depth == 3 and Path(folder).is_symlink():
        raise InputError(f"cannot read {folder}: links are not followed")
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in sorted(entries, key=lambda entry: entry.name):
            if entry.is_symlink():
                raise InputError(f"cannot read {entry.path}: links are not followed")
            if entry.is_dir() and not entry.name.startswith("."):
                yield from _folders_below(entry.path, depth - 1) if depth > 1 else [entry.path]


def _holds_nothing(path: Path) -> bool:
    return path.is_dir() and all(e.name.startswith((".lock", f".{_PLAN}")) for e in path.iterdir())


def find_runs(paths: Iterable[Path]) -> list[RunFolder]:
    """Each path is a run's folder or holds some."""
    found: dict[Path, RunFolder] = {}
    for path in paths:
        plans = [*path.glob(_PLAN)] or sorted(
            [*path.glob(f"*/{_PLAN}"), *path.glob(f"*/*/{_PLAN}")]
        )
        if not plans:
            fault = f"it has no {_PLAN}" if path.exists() else "it does not exist"
            raise InputError(f"{path} is not a run's folder: {fault}")
        found |= {plan.resolve(): RunFolder(plan.parent) for plan in plans}
    return list(found.values())
