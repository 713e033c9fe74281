"""Run a command in a sandbox, with limits. Knows nothing of games."""

from playgrade.sandbox.job import Breach, Finished, Job, Limits, Mount
from playgrade.sandbox.mode import require_bubblewrap
from playgrade.sandbox.root import Root
from playgrade.sandbox.running import Running, run
from playgrade.sandbox.user import lend

__all__ = [
    "Breach",
    "Finished",
    "Job",
    "Limits",
    "Mount",
    "Root",
    "Running",
    "lend",
    "require_bubblewrap",
    "run",
]
