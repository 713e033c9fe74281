"""The centre: a task and a submission in, a verdict out."""

import hashlib

from playgrade.engines import CheckOutcome, Engine
from playgrade.grading.verdict import CheckResult, Verdict
from playgrade.tasks import Submission, Task


def grade(
    task: Task, submission: Submission, engine: Engine, seed: int | None = None, rounds: int = 1
) -> Verdict:
    """Each further round adds fresh cases to those of the rounds before, and all must pass."""
    seed = task.default_seed if seed is None else seed
    outcome = _run_rounds(task, submission, engine, seed, rounds)
    passed = outcome.problem is None
    check = CheckResult(
        name=task.settings.name, passed=passed, reason=outcome.problem or "", errors=outcome.errors
    )
    return Verdict(
        task=task.full_id,
        passed=passed,
        partial=float(passed),
        checks=(check,),
        engine=engine.build,
        seed=seed,
        task_digest=task.digest,
    )


def case_seed(task: Task, seed: int, round_number: int = 0) -> int:
    """What a check draws its cases from. It reveals neither the seed nor another round's cases."""
    digest = hashlib.sha256(f"{seed}/{task.id}/{round_number}".encode()).digest()
    return int.from_bytes(digest[:7])


def _run_rounds(
    task: Task, submission: Submission, engine: Engine, seed: int, rounds: int
) -> CheckOutcome:
    project = {**task.start, **submission.files}
    if submission.flaw:
        return CheckOutcome(submission.flaw)
    if task.settings.answer not in project:
        return CheckOutcome(f"res://{task.settings.answer} is missing")
    for round_number in range(rounds if task.is_seeded else 1):
        outcome = engine.run_scene_check(task, project, case_seed(task, seed, round_number))
        if outcome.problem is not None:
            return outcome
    return CheckOutcome(None)
