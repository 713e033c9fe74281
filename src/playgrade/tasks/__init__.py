"""Tasks, suites and submissions: their formats, and loading them."""

from playgrade.tasks.submission import Submission
from playgrade.tasks.suite import Suite, bundled_suites, load_suite, load_task, select_tasks
from playgrade.tasks.task import Task

__all__ = [
    "Submission",
    "Suite",
    "Task",
    "bundled_suites",
    "load_suite",
    "load_task",
    "select_tasks",
]
