"""Grading with a scene check: a one-script answer, or a whole project."""

from playgrade.engines import CheckOutcome, Engine
from playgrade.grading.seeds import case_seed
from playgrade.grading.verdict import CheckResult
from playgrade.tasks import ScriptTask, Submission, Task


def check_scene(
    task: Task, submission: Submission, engine: Engine, seed: int, rounds: int
) -> CheckResult:
    outcome = _run_rounds(task, submission, engine, seed, rounds)
    return CheckResult(
        name=task.settings.name,
        passed=outcome.problem is None,
        reason=outcome.problem or "",
        errors=outcome.errors,
    )


def _run_rounds(
    task: Task, submission: Submission, engine: Engine, seed: int, rounds: int
) -> CheckOutcome:
    project = submission.applied_to(task.start)
    if submission.flaw:
        return CheckOutcome(submission.flaw)
    if isinstance(task, ScriptTask) and task.settings.answer not in project:
        return CheckOutcome(f"res://{task.settings.answer} is missing")
    for round_number in range(rounds if isinstance(task, ScriptTask) and task.is_seeded else 1):
        outcome = engine.run_scene_check(task, project, case_seed(task, seed, round_number))
        if outcome.problem is not None:
            return outcome
    return CheckOutcome(None)
