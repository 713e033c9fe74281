"""Trying each part that a run needs."""

import os
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playgrade import sandbox
from playgrade.agents.vendor.release import Release
from playgrade.agents.vendor.releases import RELEASES
from playgrade.engines import Engine, backend
from playgrade.engines.findings import Finding, try_part
from playgrade.errors import MachineError
from playgrade.grading.grade import grade
from playgrade.grading.validate import controls
from playgrade.sandbox import Job, Root
from playgrade.support.cache import cache_folder
from playgrade.support.programs import find_program, run_program
from playgrade.support.text import last_line
from playgrade.tasks import load_task


def examine(engine_name: str) -> Iterator[Finding]:
    basics = [try_part("cache", _cache), try_part("sandbox", _sandbox)]
    yield from basics
    yield from backend(engine_name).examine(all(finding.ok for finding in basics), _try_out)
    for release in RELEASES:
        yield try_part(release.name, partial(_vendors_agent, release), optional=True)


def _try_out(engine: Engine, task_name: str, fix: str) -> Iterator[Finding]:
    yield try_part("grading", partial(_grading, engine, task_name, fix))
    yield try_part("patches and agents", partial(_programs_in_root, engine), optional=True)


def _cache() -> str:
    folder = cache_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise MachineError(f"cannot write to {folder}; set PLAYGRADE_CACHE to another") from error
    return str(folder)


def _sandbox() -> str:
    version = run_program(["bwrap", "--version"], "run bubblewrap").strip()
    sandbox.run(Job(["true"], Root()))
    if not Path(f"/proc/self/task/{os.getpid()}/children").exists():
        raise MachineError("limits cannot be measured; use a kernel with CONFIG_PROC_CHILDREN")
    return f"{version}, with user namespaces"


def _grading(engine: Engine, task_name: str, fix: str) -> str:
    task = load_task(task_name)
    for example in controls(task):
        verdict = grade(task, example.submission, engine)
        if verdict.passed != example.should_pass:
            seen = verdict.reason or "it passes"
            raise MachineError(f"{example.name} of {task.full_id} is misjudged ({seen}); {fix}")
    return "a right answer passes and an empty one fails"


def _vendors_agent(release: Release) -> str:
    if release.is_installed:
        return release.version
    find_program("npm")
    return f"{release.version} will be installed on first use"


def _programs_in_root(engine: Engine) -> str:
    script = 'for name in git python3; do command -v "$name" > /dev/null || printf "$name "; done'
    finished = sandbox.run(Job(["sh", "-c", script], engine.root))
    if missing := last_line(finished.stdout):
        raise MachineError(f"the sandbox lacks {missing}; run: sudo apt-get install {missing}")
    return "the sandbox has git and python3"
