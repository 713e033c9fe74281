"""One Godot binary, and the system tree that it runs in."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path

from playgrade import sandbox
from playgrade.driver.protocol import Build
from playgrade.engines.engine import CheckOutcome, Workbench
from playgrade.engines.godot.scene_check import run_scene_check
from playgrade.errors import InputError
from playgrade.sandbox import Job, Mount, Root
from playgrade.support.text import last_line
from playgrade.tasks import ProjectTask, ScriptTask, Task, Tree
from playgrade.tasks.tree import content

OLDEST_VERSION = (4, 6)


@dataclass(frozen=True)
class Godot:
    binary: Path
    root: Root
    version: str  # as `godot --version` prints it

    @property
    def build(self) -> str:
        return f"godot {self.version}"

    @property
    def workbench(self) -> Workbench:
        guide = (
            f"The engine is Godot {self.version}. In the shell it is `godot`: run "
            "`godot --headless --import` once, and then `godot --headless -s SCRIPT`, with a "
            "script that extends SceneTree and quits, to make or re-save scenes and resources, "
            "binary ones too."
        )
        mounts = _launch(self.binary, self.root).mounts
        return Workbench(mounts, {"PATH": "/engine:/usr/bin:/bin"}, [".godot/"], guide)

    def describe_api(self, query: str) -> str:
        from playgrade.engines.godot.reference import describe  # only agents need it

        return describe(_launch(self.binary, self.root), self.version, query)

    def run_scene_check(self, task: Task, project: Tree, seed: int) -> CheckOutcome:
        launch = _launch(self.binary, self.root)
        if isinstance(task, ProjectTask):
            # Slow to import, and one-script tasks do not need it.
            from playgrade.engines.godot.project_check.run import run_project_check

            return run_project_check(launch, self.version, task, project, seed)
        assert isinstance(task, ScriptTask)
        files = {name: content(entry) for name, entry in project.items()}
        return run_scene_check(launch, self.version, task, files, seed)

    def prepare(
        self, files: Tree, start: Tree | None, hidden: Sequence[Path] = ()
    ) -> AbstractContextManager[Build]:
        # Slow to import, and one-script tasks need neither.
        from playgrade.engines.godot.play.build import build_project
        from playgrade.engines.godot.play.self_test import require_repeatable_play

        launch = _launch(self.binary, self.root)
        require_repeatable_play(launch, self.version)
        return build_project(replace(launch, hidden=hidden), self.version, files, start)


def identify(binary: Path, root: Root) -> Godot:
    """Ask a binary for its version, in the sandbox, and refuse one that Playgrade cannot use."""
    launch = _launch(binary, root)
    finished = sandbox.run(Job([*launch.command, "--version"], root, mounts=launch.mounts))
    found = re.search(r"^\d+\.\d+\.\S+", finished.stdout, re.MULTILINE)
    if found is None:
        said = last_line(finished.stderr or finished.stdout) or "nothing"
        raise InputError(
            f"{binary} is not a Godot binary that runs on this system's own libraries "
            f"(asked for its version, it said: {said})"
        )
    require_supported(found[0], str(binary))
    return Godot(binary, root, found[0])


def require_supported(version: str, subject: str) -> None:
    major, minor = map(int, re.findall(r"\d+", version)[:2])
    if major != 4 or (major, minor) < OLDEST_VERSION:
        fault = f"Godot {major}" if major != 4 else f"Godot {major}.{minor}, which is too old"
        raise InputError(
            f"{subject} is {fault}; Playgrade needs Godot 4.{OLDEST_VERSION[1]} or a later 4.x, "
            "which `playgrade engine install` fetches"
        )


def _launch(binary: Path, root: Root) -> Job:
    # The binary alone: the folder around a user's own copy may hold anything.
    return Job(["/engine/godot"], root, mounts=[Mount(binary, "/engine/godot")])
