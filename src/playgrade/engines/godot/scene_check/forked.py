"""The fast path: running a scene check in a copy of an engine that has already started."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from playgrade.engines.godot.class_cache import CLASS_CACHE
from playgrade.engines.godot.scene_check import start_up
from playgrade.engines.godot.scene_check.launch import READY, engine_job, order, placed
from playgrade.sandbox import Finished, Job, Limits
from playgrade.sandbox.warm import Warm
from playgrade.sandbox.warm_pool import WarmPool
from playgrade.support.parallel import processor_count

# It needs what a fork could break: the engine's threads, its frames, its files and its exit.
_TRIAL = """
static func draw_cases(_rng: RandomNumberGenerator) -> Array:
\treturn []
static func check(stage: Node2D, cases: Array, passed: String) -> String:
\tWorkerThreadPool.wait_for_task_completion(WorkerThreadPool.add_task(cases.append.bind(1)))
\tawait stage.get_tree().physics_frame
\treturn passed if cases and FileAccess.open("user://trial", FileAccess.WRITE) else ""
"""
_TRIAL_PASSED = "the copy works"
# One failed trial may be bad luck, such as a kill from outside.
_TRIALS_BEFORE_GIVING_UP = 3

pool = WarmPool(most_idle=8 + 2 * processor_count())
_failed_trials: dict[Hashable, int] = {}


def run_forked(
    launch: Job, version: str, project: Mapping[str, bytes], check: str
) -> Finished | None:
    """None if this run must take the plain path. An answer has no way to bring that about."""
    if start_up.may_run_code_early(project):  # that might load the answer, which only a copy has
        return None
    settings, classes = start_up.settings_of(project), start_up.classes_in_use(project, check)
    hidden = tuple(folder for folder in launch.hidden if launch.root.shows(folder))
    engine = (version, launch.root, *launch.mounts, *hidden, *settings.values())
    if _failed_trials.get(engine, 0) >= _TRIALS_BEFORE_GIVING_UP:
        return None

    def start() -> Warm:
        job = engine_job(launch, settings | {CLASS_CACHE: classes}, is_warm=True)
        warm = Warm(replace(job, limits=Limits()))
        if _passes_trial(warm):
            _failed_trials.pop(engine, None)
        else:
            _failed_trials[engine] = _failed_trials.get(engine, 0) + 1
            warm.close()
        return warm

    assert isinstance(launch.stdin, bytes)
    with pool.borrow((engine, classes), start) as warm:
        finished = warm.run(placed(project), launch.stdin, launch.limits)
        if finished and READY in finished.stdout:
            return finished
        warm.close()  # a job that no copy took would go to the next, and put them out of step
    return None


def _passes_trial(warm: Warm) -> bool:
    finished = warm.run({}, order(_TRIAL, _TRIAL_PASSED, 0, is_portable=False), Limits())
    return finished is not None and finished.status == 0 and _TRIAL_PASSED in finished.stdout
