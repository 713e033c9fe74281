"""The centre: a task and a submission in, a verdict out."""

import re

from playgrade.engines import Engine
from playgrade.errors import InputError
from playgrade.grading.script import check_scene
from playgrade.grading.verdict import Verdict, partial_credit
from playgrade.sandbox.mode import current_mode
from playgrade.tasks import GameTask, Submission, Task


def grade(
    task: Task,
    submission: Submission,
    engine: Engine,
    seed: int | None = None,
    rounds: int = 1,
    jobs: int = 1,
) -> Verdict:
    """For a script, each further round adds fresh cases to the earlier ones, and all must pass.

    For a game, `jobs` checks play at once.
    """
    _require_recent_enough(engine, task)
    seed = task.seed(seed)
    if isinstance(task, GameTask):
        from playgrade.grading.games.grade import check_game  # slow to import

        checks, at_start = check_game(task, submission, engine, seed, jobs)
    else:
        checks, at_start = [check_scene(task, submission, engine, seed, rounds)], 0
    return Verdict(
        task=task.full_id,
        passed=all(check.passed for check in checks),
        partial=partial_credit(sum(check.passed for check in checks), at_start, len(checks)),
        passed_at_start=at_start,
        checks=tuple(checks),
        engine=engine.build,
        sandbox=current_mode(),
        seed=seed,
        task_digest=task.digest,
    )


def _require_recent_enough(engine: Engine, task: Task) -> None:
    needed = task.settings.oldest_engine
    has, needs = ([*map(int, re.findall(r"\d+", text)[:2])] for text in (engine.build, needed))
    if has < needs:
        raise InputError(f"{task.full_id} needs version {needed} or later, not {engine.build}")
