"""A task: a folder with a request, a start, a check and example answers."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from playgrade.support.files import read_text, read_tree
from playgrade.tasks.settings import TaskSettings

_EMPTY_PROJECT = {"project.godot": b'config_version=5\n\n[application]\n\nconfig/name="Task"\n'}


@dataclass(frozen=True)
class Task:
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
    def is_seeded(self) -> bool:
        """A check in the portable form takes no seed: its cases are in its text."""
        return self.settings.check == "scene"

    @cached_property
    def request(self) -> str:
        return read_text(self.folder / "request.md").strip()

    @cached_property
    def check_source(self) -> str:
        return read_text(self.folder / "check.gd")

    @cached_property
    def start(self) -> Mapping[str, bytes]:
        """The project before any work, by relative path."""
        files = read_tree(self.folder / "start")
        return _EMPTY_PROJECT | {k: v for k, v in files.items() if not k.startswith(".godot/")}

    @property
    def reference(self) -> Path | None:
        """None for a task imported from a format that carries no answers."""
        path = self.folder / "reference.gd"
        return path if path.exists() else None

    @property
    def right_answers(self) -> list[Path]:
        return sorted(self.folder.glob("right/*.gd"))

    @property
    def wrong_answers(self) -> list[Path]:
        return sorted(self.folder.glob("wrong/*.gd"))

    @cached_property
    def digest(self) -> str:
        """Changes whenever the request, the start, the check or a setting does."""
        start = {name: hashlib.sha256(content).hexdigest() for name, content in self.start.items()}
        parts = [self.settings.model_dump(), self.request, self.check_source, start]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
