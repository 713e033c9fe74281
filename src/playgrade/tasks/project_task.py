"""A change to a whole project, judged by a test scene that runs inside the engine."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic import Field

from playgrade.errors import InputError
from playgrade.support.files import read_text
from playgrade.tasks import tree
from playgrade.tasks.settings import TaskSettings
from playgrade.tasks.strays import without_strays
from playgrade.tasks.whole_project import WholeProjectTask

# Where check.gd and check.tscn were written to be in the project, and what the check prints.
CHECK_SCRIPT, CHECK_SCENE = "scripts/test.gd", "scenes/test.tscn"
PASSED, FAILED = "VALIDATION_PASSED", "VALIDATION_FAILED"


class ProjectTaskSettings(TaskSettings):
    check: Literal["project-scene"]
    display: bool = False
    fixes: int = Field(0, ge=0, le=0)
    cpu_seconds: float = Field(30, gt=0, le=240)
    cost_cap: float = Field(20, gt=0)


@dataclass(frozen=True)
class ProjectTask(WholeProjectTask):
    settings: ProjectTaskSettings

    @cached_property
    def check_source(self) -> str:
        return read_text(self.folder / "check.gd")

    @cached_property
    def check_scene(self) -> str:
        path = self.folder / "check.tscn"
        scene = read_text(path)
        if f'path="res://{CHECK_SCRIPT}"' not in scene:
            raise InputError(f"{path} must use check.gd, by the path res://{CHECK_SCRIPT}")
        return scene

    @cached_property
    def start(self) -> tree.Tree:
        return without_strays(tree.scan_project(self.folder / "start"))

    def check_texts(self) -> list[str]:
        return [self.check_source, self.check_scene]


def without_check(files: tree.Tree) -> tree.Tree:
    """And without the log that GameDevBench's runner leaves, which it names "-"."""
    places = (CHECK_SCRIPT, f"{CHECK_SCRIPT}.uid", CHECK_SCENE, "-")
    return {name: entry for name, entry in files.items() if name not in places}
