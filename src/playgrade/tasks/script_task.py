"""A task whose answer is one script, judged by a check that runs inside the engine."""

import errno
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.files import open_within, read_start, read_text
from playgrade.tasks import tree
from playgrade.tasks.settings import ScriptSettings
from playgrade.tasks.strays import without_strays
from playgrade.tasks.submission import Submission
from playgrade.tasks.task import Task

MAX_ANSWER_BYTES = 1 << 20
_EMPTY_PROJECT = {"project.godot": b'config_version=5\n\n[application]\n\nconfig/name="Task"\n'}


@dataclass(frozen=True)
class ScriptTask(Task):
    settings: ScriptSettings

    @property
    def is_seeded(self) -> bool:
        """A check in the portable form takes no seed: its cases are in its text."""
        return self.settings.check == "scene"

    @cached_property
    def check_source(self) -> str:
        return read_text(self.folder / "check.gd")

    @cached_property
    def start(self) -> tree.Tree:
        folder = self.folder / "start"
        return {**_EMPTY_PROJECT, **(without_strays(tree.scan(folder)) if folder.is_dir() else {})}

    @property
    def reference(self) -> Submission | None:
        return self._answers("reference.gd").get("reference.gd")

    @property
    def right_solutions(self) -> dict[str, Submission]:
        return self._answers("right/*.gd")

    @property
    def wrong_solutions(self) -> dict[str, Submission]:
        return self._answers("wrong/*.gd")

    def answered_with(self, script: bytes) -> Submission:
        if len(script) > MAX_ANSWER_BYTES:
            return Submission(flaw=f"{self.settings.answer} is over the limit of 1 MiB")
        return Submission({self.settings.answer: script})

    def take(self, project: Path) -> Submission:
        answer = self.settings.answer
        if not os.path.isdir(project):
            raise InputError(f"cannot read {project}: it is not a folder")
        try:
            with open_within(project, answer) as file:
                return self.answered_with(file.read(MAX_ANSWER_BYTES + 1))
        except (FileNotFoundError, NotADirectoryError):
            return Submission()
        except OSError as error:
            if error.errno not in (errno.ELOOP, errno.EACCES, errno.ENXIO):
                raise
            why = "links are not followed" if error.errno == errno.ELOOP else error.strerror
            return Submission(flaw=f"{answer} cannot be read: {why}")

    def _answers(self, pattern: str) -> dict[str, Submission]:
        return {
            str(path.relative_to(self.folder)): self.answered_with(read_start(path, 2 << 20))
            for path in sorted(self.folder.glob(pattern))
        }

    def check_texts(self) -> list[str]:
        return [self.check_source]
