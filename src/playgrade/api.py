"""The functions that `import playgrade` offers."""

import operator
import os
from pathlib import Path

from playgrade.engines import current_engine
from playgrade.grading import grade as grading
from playgrade.grading.reading import read_submission, require_submission
from playgrade.grading.verdict import Verdict
from playgrade.tasks import load_task


def grade(
    task: str | os.PathLike[str], submission: str | os.PathLike[str], *, seed: int | None = None
) -> Verdict:
    """Grade one submission in a fresh sandbox. Safe to call from many threads.

    `task` is SUITE/TASK. `submission` is the path of a project folder, a patch against the start,
    or the script itself. `seed` replaces the suite's own.

    Whatever is wrong with the work itself gives a failing verdict. A bad name or path raises
    InputError, and a machine that cannot grade raises MachineError.
    """
    loaded, path = load_task(os.fspath(task)), Path(submission)
    require_submission(os.fspath(submission))
    engine = current_engine()
    seed = None if seed is None else operator.index(seed)
    return grading.grade(loaded, read_submission(loaded, path, engine), engine, seed)
