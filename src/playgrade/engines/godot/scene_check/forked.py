"""The fast path: running a scene check in a copy of an engine that has already started."""

import os
import re
from collections.abc import Hashable, Mapping
from dataclasses import replace

from playgrade.engines.godot.class_cache import CLASS_CACHE, class_cache, declared_class
from playgrade.engines.godot.scene_check.launch import READY, engine_job, order, placed
from playgrade.sandbox import Finished, Job, Limits
from playgrade.sandbox.warm import Warm
from playgrade.sandbox.warm_pool import WarmPool
from playgrade.support.parallel import processor_count

_SETTINGS = ("project.godot", "override.cfg")
_FOUND_AT_START_UP = ("project.binary", "default_bus_layout.tres")
_NEVER_LOADED = re.compile(rb"^(run/main_scene|config/icon)=.*", re.MULTILINE)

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
    if _loads_files_at_start_up(project):
        return None
    settings = {name: project[name] for name in _SETTINGS}
    classes = class_cache(_scripts_used_by_name(project, check))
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
    return finished if finished and READY in finished.stdout else None


def _passes_trial(warm: Warm) -> bool:
    finished = warm.run({}, order(_TRIAL, _TRIAL_PASSED, 0, is_portable=False), Limits())
    return finished is not None and finished.status == 0 and _TRIAL_PASSED in finished.stdout


def _loads_files_at_start_up(project: Mapping[str, bytes]) -> bool:
    """Such as autoloads or a theme. They might load the answer, which a warm engine never has."""
    settings = _NEVER_LOADED.sub(b"", project["project.godot"])
    return any(
        name in _FOUND_AT_START_UP or (name not in _SETTINGS and os.fsencode(name) in settings)
        for name in project
    )


def _scripts_used_by_name(project: Mapping[str, bytes], check: str) -> dict[str, bytes]:
    """The engine lists global classes only at start-up, so each list needs its own warm engine.

    A class that nothing names need not be listed, and that is the usual kind.
    """
    names = {path: declared_class(text) for path, text in project.items() if path.endswith(".gd")}
    if not any(names.values()):
        return {}
    texts = [check.encode(), *(text for path, text in project.items() if path != CLASS_CACHE)]
    everything = b"\n".join(texts)
    lists_classes = b"global_class" in everything
    return {
        path: project[path]
        for path, name in names.items()
        if name and (lists_classes or len(re.findall(rb"%b\b" % name.encode(), everything)) != 1)
    }
