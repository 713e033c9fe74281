"""The two controls: `noop` must pass no task, and `reference` all."""

from collections.abc import Sequence

from playgrade.agents.agent import Brief, Work
from playgrade.errors import InputError
from playgrade.tasks import Submission, Task


class Noop:
    name = "noop"
    version = "1"
    model = provider = None
    add_ons = ()
    can_resume = False

    def prepare(self, tasks: Sequence[Task]) -> None:
        """It can attempt any task."""

    def work(self, brief: Brief) -> Work:
        return Work(Submission())


class Reference(Noop):
    name = "reference"

    def prepare(self, tasks: Sequence[Task]) -> None:
        for task in tasks:
            if task.reference is None:
                raise InputError(f"the reference agent needs a reference in {task.folder}")

    def work(self, brief: Brief) -> Work:
        assert brief.task.reference
        return Work(brief.task.reference)
