"""What grading needs from an engine."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from playgrade.sandbox import Root
from playgrade.tasks import Task


@dataclass(frozen=True)
class CheckOutcome:
    problem: str | None  # None is a pass
    errors: tuple[str, ...] = ()  # what the engine complained of, each with its place


class Engine(Protocol):
    @property
    def build(self) -> str:
        """The engine's name and exact build, as recorded in every verdict."""

    @property
    def root(self) -> Root:
        """The system tree for sandboxes: it runs the engine, git and Python."""

    def run_scene_check(self, task: Task, project: Mapping[str, bytes], seed: int) -> CheckOutcome:
        """Check that project in a fresh sandbox. Raises only if the machine or task is at fault."""
