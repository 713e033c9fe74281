"""The centre: a task and a submission in, a verdict out."""

from playgrade.engines import Engine
from playgrade.grading.script import check_script
from playgrade.grading.verdict import Verdict
from playgrade.tasks import GameTask, ScriptTask, Submission, Task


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
    seed = task.seed(seed)
    if isinstance(task, GameTask):
        from playgrade.grading.games.grade import check_game  # slow to import

        checks, partial = check_game(task, submission, engine, seed, jobs)
    else:
        assert isinstance(task, ScriptTask)
        checks = [check_script(task, submission, engine, seed, rounds)]
        partial = float(checks[0].passed)
    return Verdict(
        task=task.full_id,
        passed=all(check.passed for check in checks),
        partial=partial,
        checks=tuple(checks),
        engine=engine.build,
        seed=seed,
        task_digest=task.digest,
    )
