"""Grading a one-script answer with its scene check."""

from playgrade.engines import CheckOutcome, Engine
from playgrade.grading.seeds import case_seed
from playgrade.grading.verdict import CheckResult
from playgrade.tasks import ScriptTask, Submission
from playgrade.tasks.tree import content


def check_script(
    task: ScriptTask, submission: Submission, engine: Engine, seed: int, rounds: int
) -> CheckResult:
    outcome = _run_rounds(task, submission, engine, seed, rounds)
    return CheckResult(
        name=task.settings.name,
        passed=outcome.problem is None,
        reason=outcome.problem or "",
        errors=outcome.errors,
    )


def _run_rounds(
    task: ScriptTask, submission: Submission, engine: Engine, seed: int, rounds: int
) -> CheckOutcome:
    project = {name: content(entry) for name, entry in submission.applied_to(task.start).items()}
    if submission.flaw:
        return CheckOutcome(submission.flaw)
    if task.settings.answer not in project:
        return CheckOutcome(f"res://{task.settings.answer} is missing")
    for round_number in range(rounds if task.is_seeded else 1):
        outcome = engine.run_scene_check(task, project, case_seed(task, seed, round_number))
        if outcome.problem is not None:
            return outcome
    return CheckOutcome(None)
