"""What every task has: a folder with a request, a start, checks and example solutions."""

import hashlib
import json
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.files import read_text
from playgrade.tasks.layouts import layout_of
from playgrade.tasks.settings import TaskSettings
from playgrade.tasks.submission import Submission
from playgrade.tasks.tree import Tree, digests


@dataclass(frozen=True)
class Task(ABC):
    suite: str
    folder: Path
    settings: TaskSettings
    default_seed: int

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def full_id(self) -> str:
        return f"{self.suite}/{self.id}"

    @property
    def engine(self) -> str:
        """Its name. It follows from the start, so no submission can choose it."""
        return layout_of(self.start).engine

    def seed(self, chosen: int | None) -> int:
        """The user's seed or, given none, the suite's."""
        return self.default_seed if chosen is None else chosen

    @cached_property
    def request(self) -> str:
        """Less any closing <!-- comment -->, which is where public suites keep their canary."""
        text = read_text(self.folder / "request.md").strip()
        before, opening, comment = f"\n{text}".rpartition("\n<!--")
        if opening and comment.endswith("-->") and comment.count("-->") == 1:
            text = before.strip()
        if not text:
            raise InputError(f"{self.folder / 'request.md'} asks for nothing")
        return text

    @cached_property
    def digest(self) -> str:
        """Changes whenever the request, the start, a check or a setting does."""
        parts = [self.settings.model_dump(), self.request, self.check_texts(), digests(self.start)]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]

    @property
    @abstractmethod
    def start(self) -> Tree:
        """The project before any work."""

    @property
    @abstractmethod
    def reference(self) -> Submission | None:
        """None for a task imported from a format that carries no answers."""

    @property
    @abstractmethod
    def right_solutions(self) -> dict[str, Submission]:
        """Solutions by other methods than the reference's, by name."""

    @abstractmethod
    def take(self, project: Path) -> Submission:
        """What this task takes from a folder that an agent may have written."""

    @abstractmethod
    def check_texts(self) -> list[str]:
        """The source of every check."""
