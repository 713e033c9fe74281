"""Tasks, suites and submissions: their formats, and loading them."""

from playgrade.tasks.game_task import GameTask
from playgrade.tasks.project_task import ProjectTask
from playgrade.tasks.script_task import ScriptTask
from playgrade.tasks.submission import Submission
from playgrade.tasks.suite import (
    Suite,
    bundled_suites,
    load_game_task,
    load_suite,
    load_task,
    select_tasks,
)
from playgrade.tasks.task import Task
from playgrade.tasks.tree import Tree

__all__ = [
    "GameTask",
    "ProjectTask",
    "ScriptTask",
    "Submission",
    "Suite",
    "Task",
    "Tree",
    "bundled_suites",
    "load_game_task",
    "load_suite",
    "load_task",
    "select_tasks",
]
