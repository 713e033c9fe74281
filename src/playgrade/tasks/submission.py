"""A submission: the files that a task takes from someone's work."""

import errno
import os
import stat
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from playgrade.errors import InputError
from playgrade.tasks.task import Task

MAX_ANSWER_BYTES = 1 << 20


@dataclass(frozen=True)
class Submission:
    """A difference from the task's start. Bytes are kept as saved, for the engine to judge."""

    files: Mapping[str, bytes] = field(default_factory=dict)
    # Why the work cannot be taken at all. That is a fail, since an agent can cause it.
    flaw: str | None = None

    @classmethod
    def of_answer(cls, task: Task, content: bytes) -> "Submission":
        if len(content) > MAX_ANSWER_BYTES:
            return cls(flaw=f"{task.settings.answer} is over the limit of 1 MiB")
        return cls({task.settings.answer: content})

    @classmethod
    def of_project(cls, task: Task, project: Path) -> "Submission":
        """Take the answer from a folder that an agent may have written, following no link."""
        answer = task.settings.answer
        with ExitStack() as opened:
            try:
                descriptor = os.open(project, os.O_PATH | os.O_DIRECTORY)
            except OSError as error:
                raise InputError(f"cannot read {project}: {error.strerror}") from error
            opened.callback(os.close, descriptor)
            flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
            try:
                for part in answer.split("/"):
                    descriptor = os.open(part, flags, dir_fd=descriptor)
                    opened.callback(os.close, descriptor)
            except (FileNotFoundError, NotADirectoryError):
                return cls()
            except OSError as error:
                if error.errno not in (errno.ELOOP, errno.EACCES, errno.ENXIO):
                    raise
                why = "links are not followed" if error.errno == errno.ELOOP else error.strerror
                return cls(flaw=f"{answer} cannot be read: {why}")
            if not stat.S_ISREG(os.fstat(descriptor).st_mode):
                return cls(flaw=f"{answer} is not a plain file")
            with open(descriptor, "rb", closefd=False) as file:
                return cls.of_answer(task, file.read(MAX_ANSWER_BYTES + 1))
