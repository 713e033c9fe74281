"""What the rest of Playgrade needs from an engine."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from playgrade.driver.protocol import Build
from playgrade.engines.findings import Finding, TryOut
from playgrade.sandbox import Mount, Root
from playgrade.tasks import Submission, Task, Tree
from playgrade.tasks.settings import System


@dataclass(frozen=True)
class CheckOutcome:
    problem: str | None  # None is a pass
    errors: tuple[str, ...] = ()  # what the engine complained of, each with its place


@dataclass(frozen=True)
class Workbench:
    """What an agent's shell needs to use the engine."""

    mounts: Sequence[Mount]
    env: Mapping[str, str]
    generated: Sequence[str]  # what the engine writes into a project, as git ignores it
    guide: str  # a few sentences for the agent
    memory_bytes: int = 6 << 30
    disk_bytes: int = 1 << 30  # for the work, and what the engine makes of it


class Engine(Protocol):
    @property
    def build(self) -> str:
        """The engine's name and exact build, as recorded in every verdict."""

    @property
    def root(self) -> Root:
        """The system tree for sandboxes: it runs the engine, git and Python."""

    @property
    def workbench(self) -> Workbench: ...

    def describe_api(self, query: str) -> str:
        """From this build's own reference: a class, CLASS.member, or words in their names."""

    def run_scene_check(self, task: Task, project: Tree, seed: int) -> CheckOutcome:
        """Check that project in a fresh sandbox. Raises only if the machine or task is at fault."""

    def prepare(
        self, files: Tree, start: Tree | None, hidden: Sequence[Path] = ()
    ) -> AbstractContextManager[Build]:
        """Build a clean copy of a whole project, or raise BuildError.

        `start` is the trusted project that these files were made from, if they are a submission.
        The game must not see the `hidden` folders.
        """


class Sources(Protocol):
    """What can be told about a project from its files alone. These are hints for authors."""

    def project_name(self, files: Tree) -> str | None: ...

    def systems_touched(self, start: Tree, change: Submission) -> tuple[System, ...]: ...

    def variables_of(self, files: Tree, script: str) -> list[str]:
        """Those of a thing whose `script` property is that."""

    def likely_controls(self, start: Tree, change: Submission) -> list[str]: ...

    def actions_of(self, files: Tree) -> list[str]: ...


class Backend(Protocol):
    """An engine's `backend` module: all that does not depend on one build of it."""

    @property
    def sources(self) -> Sources: ...

    def open_engine(self) -> Engine:
        """Raises unless this machine has a build whose verdicts can be trusted."""

    def portable_choice(self) -> dict[str, str]: ...

    def examine(self, has_sandbox: bool, try_out: TryOut) -> Iterator[Finding]:
        """For `doctor`. It downloads nothing."""
