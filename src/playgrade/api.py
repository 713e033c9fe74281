"""The functions that `import playgrade` offers."""

import operator
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from playgrade.engines import engine_for, engine_of
from playgrade.errors import InputError
from playgrade.grading import grade as grading
from playgrade.grading.reading import read_submission, require_submission
from playgrade.grading.verdict import Verdict
from playgrade.tasks.reloading import current_task
from playgrade.tasks.tree import scan_project

if TYPE_CHECKING:
    from playgrade.driver.game import Game


def grade(
    task: str | os.PathLike[str],
    submission: str | os.PathLike[str],
    *,
    seed: int | None = None,
    jobs: int = 1,
) -> Verdict:
    """Grade one submission in a sandbox of its own. Safe from many threads, and after os.fork().

    `task` is SUITE/TASK. `submission` is the path of a project folder, a patch against the start,
    or the script itself. `seed` replaces the suite's own. `jobs` checks of a game play at once.

    Whatever is wrong with the work itself gives a failing verdict. A bad name or path raises
    InputError, and a machine that cannot grade raises MachineError.
    """
    loaded, path = current_task(os.fspath(task)), Path(submission)
    require_submission(os.fspath(submission))
    engine = engine_for([loaded])
    seed = None if seed is None else operator.index(seed)
    return grading.grade(loaded, read_submission(loaded, path, engine), engine, seed, jobs=jobs)


@contextmanager
def play(
    project: str | os.PathLike[str], *, seed: int = 1, window: bool | None = None
) -> Iterator["Game"]:
    """Play a copy of a project, unedited, in a sandbox.

    By default it gets a window only if it needs one, or once a picture is wanted.
    """
    from playgrade.driver.game import Game, replay_in_window  # slow to import
    from playgrade.driver.session import Session

    files = scan_project(Path(project))
    with engine_of(files).prepare(files, None) as build:
        session = Session(
            build, operator.index(seed), build.needs_window if window is None else window
        )
        with Game(session, replay_in_window, stays_undrawn=window is False) as game:
            if not session.has_level:
                cause = next(iter(session.errors), "the project names none")
                raise InputError(f"the main scene of {project} does not load: {cause}")
            yield game
