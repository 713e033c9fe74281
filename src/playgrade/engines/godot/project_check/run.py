"""Importing a submitted project, and running the task's test scene in it."""

import secrets
from dataclasses import replace

from playgrade.driver.protocol import BuildError
from playgrade.engines.engine import CheckOutcome
from playgrade.engines.godot import sealed
from playgrade.engines.godot.play.build import build_project
from playgrade.engines.godot.play.self_test import require_repeatable_play
from playgrade.engines.godot.project_check.launch import FRAMES, run_check
from playgrade.engines.godot.scene_check import outcome, portable
from playgrade.errors import MachineError
from playgrade.sandbox import Finished, Job
from playgrade.tasks import ProjectTask, Tree
from playgrade.tasks.project_task import CHECK_SCRIPT, FAILED, PASSED, without_check

_MARKERS = portable.Markers("VALIDATION_", PASSED, FAILED, pass_has_message=True)


def run_project_check(
    launch: Job, version: str, task: ProjectTask, project: Tree, seed: int
) -> CheckOutcome:
    require_repeatable_play(launch, version)
    launch = replace(launch, hidden=[task.folder.parent])
    secret = secrets.token_hex(16)
    source = portable.protect(task.check_source, task.request, secret, _MARKERS)

    def run_in(files: Tree) -> tuple[Job, Finished, bool]:
        with build_project(launch, version, without_check(files), task.start) as build:
            return run_check(build, task, source, seed)

    try:
        job, finished, has_begun = run_in(project)
    except BuildError as error:
        return CheckOutcome(f"the project does not build: {error}")
    if not has_begun:
        # Settings and class names can cause that. The trusted start tells whose fault it is.
        cause = _why_not_begun(finished)
        if not run_in(task.start)[2]:
            raise MachineError(f"the engine did not start sealed ({cause}); run `playgrade doctor`")
        return CheckOutcome(f"the project's settings or class names stop the engine: {cause}")
    said = portable.verdict(finished.stdout, secret, _MARKERS)
    rules = outcome.Rules(FRAMES, errors_count_in=f"res://{CHECK_SCRIPT}:")
    return outcome.judge(finished, job.limits, said, secret, rules)


def _why_not_begun(finished: Finished) -> str:
    if finished.breach:
        return f"it passed its limit on {finished.breach}"
    return sealed.crash_of(finished) or sealed.why_it_gave_up(finished)
