"""One installation of Unreal Engine."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from playgrade.driver.protocol import Build, GameEnded
from playgrade.driver.session import Session
from playgrade.engines.engine import CheckOutcome, Workbench
from playgrade.engines.unreal import jobs, project, reference
from playgrade.engines.unreal.build import UnrealBuild
from playgrade.engines.unreal.builds import compiled
from playgrade.engines.unreal.install import Installation
from playgrade.errors import InputError, MachineError
from playgrade.sandbox import Root
from playgrade.tasks import Task, Tree
from playgrade.tasks.tree import scan_project

EXAMPLE_TASK = Path(__file__).parent / "example/sprint"
TEST_WORLD = Path(__file__).parent / "example/games/world/project"


@dataclass(frozen=True)
class Unreal:
    installation: Installation
    is_proven: bool = True  # `doctor` has seen the test world run on this machine

    @property
    def build(self) -> str:
        return f"unreal {self.installation.version}"

    @property
    def root(self) -> Root:
        return Root()

    @property
    def workbench(self) -> Workbench:
        python = ["-run=pythonscript", "-script=/tmp/edit.py", "-EnablePlugins=PythonScriptPlugin"]
        edit = jobs.editor_command(self.installation, "NAME.uproject", *python, "-nullrhi")
        guide = (
            f"The engine is Unreal Engine {self.installation.version}, in {jobs.ENGINE}. In the "
            f"shell, compile with `{shlex.join(jobs.build_command('NAME.uproject'))}`. Then make "
            f"or edit assets and maps through the editor's Python, with `{shlex.join(edit)}`; the "
            "script must save what it changes. The play tools give places in metres with y up, so "
            "their (x, y, z) is the engine's (X, Z, Y) / 100. "
            f"{', '.join(project.LAYOUT.generated)} are never part of your work."
        )
        return Workbench(
            jobs.engine_mounts(self.installation),
            jobs.ENVIRONMENT,
            [f"{folder}/" for folder in project.LAYOUT.generated],
            guide,
            memory_bytes=jobs.GAME_LIMITS.memory_bytes,
            disk_bytes=16 << 30,
        )

    def describe_api(self, query: str) -> str:
        return reference.describe(self.installation, query)

    def run_scene_check(self, task: Task, project: Tree, seed: int) -> CheckOutcome:
        raise InputError(f"{task.full_id} has a scene check; an Unreal task needs play checks")

    @contextmanager
    def prepare(
        self, files: Tree, start: Tree | None, hidden: Sequence[Path] = ()
    ) -> Iterator[Build]:
        clean = project.clean_copy(files)
        basis = None if start is None else project.clean_copy(start)
        with compiled(self.installation, clean, basis, hidden) as made:
            yield UnrealBuild(
                jobs.Jobs(self.installation, project.project_file(clean), made.folder, hidden),
                project.packages(clean),
                made.blueprint_errors,
                self._require_working,
            )

    def _require_working(self) -> None:
        """A game that never starts is to blame only if our own still does. Its log could lie."""
        if not self.is_proven:
            return
        try:
            world = replace(self, is_proven=False).prepare(scan_project(TEST_WORLD), None)
            with world as build, Session(build, seed=0, window=True):
                pass
        except (GameEnded, InputError) as error:
            raise MachineError(
                f"Unreal Engine no longer starts here ({error}); "
                "run: playgrade doctor --engine unreal"
            ) from error
