"""Starting the engine on a project's settings, with its files out of reach until it is sealed.

The engine loads a theme, a bus layout and more before any script of ours, and those can carry code.
"""

import json
import re
import secrets
import socket
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from playgrade.engines.godot import scene_check, sealed
from playgrade.engines.godot.class_cache import CLASS_CACHE
from playgrade.engines.godot.play import project
from playgrade.engines.godot.play.build import GodotBuild
from playgrade.engines.godot.play.connection import clocked_job
from playgrade.engines.godot.play.importing.editor import made_by_import
from playgrade.engines.godot.play.importing.uids import UID_CACHE
from playgrade.sandbox import Finished, Job, Mount, Running
from playgrade.tasks import ProjectTask
from playgrade.tasks.project_task import CHECK_SCRIPT
from playgrade.tasks.tree import content

FRAMES = 3600

_HOME = "/tmp/project"
_SCENE = "/playgrade/check.tscn"
_AUTOLOAD = "PlaygradeFirst"
_ARGUMENTS = ("--quit-after", str(FRAMES), "--path", _HOME, "--script", "/playgrade/main_loop.gd")
# The engine goes by a uid before a path, and any file could claim this one.
_CHECK_IN_SCENE = re.compile(rf'(?m)^\[ext_resource .*path="res://{re.escape(CHECK_SCRIPT)}".*')


def run_check(
    build: GodotBuild, task: ProjectTask, source: str, seed: int
) -> tuple[Job, Finished, bool]:
    """Also whether the engine got as far as asking for the check."""
    place = f"/{secrets.token_hex(16)}"  # no setting can name it
    job = _job(build, task, place, seed)
    order = {
        "source": sealed.with_tripwire(source),
        "script": f"res://{CHECK_SCRIPT}",
        "scene": _SCENE,
        "seed": str(seed),
        "home": _HOME,
        "project": place,
        "autoload": _AUTOLOAD,
    }
    return job, *_converse(job, order)


def _job(build: GodotBuild, task: ProjectTask, place: str, seed: int) -> Job:
    screen = project.screen_size(build.files) if task.settings.display else None
    job = clocked_job(build.engine, _ARGUMENTS, screen, seed, task.settings.cpu_seconds)
    scene = _CHECK_IN_SCENE.sub(lambda line: re.sub(r' uid="[^"]*"', "", line[0]), task.check_scene)
    files = {f"{_HOME}/{name}": text for name, text in _read_at_start(build).items()}
    for module in (scene_check.__file__, __file__):
        files |= sealed.our_files(Path(module).parent)
    return replace(
        job,
        mounts=[*job.mounts, Mount(build.folder, place)],
        files=files | {_SCENE: scene.encode()},
    )


def _read_at_start(build: GodotBuild) -> dict[str, bytes]:
    files = {name: content(entry) for name, entry in project.guarded(build.files).items()}
    first = f'autoload/{_AUTOLOAD}="/playgrade/first_autoload.gd"\n'.encode()
    files["project.godot"] = first + files["project.godot"]
    made = {name: made_by_import(build.folder, name) for name in (CLASS_CACHE, UID_CACHE)}
    return files | {name: cache for name, cache in made.items() if cache}


def _converse(job: Job, order: Mapping[str, str]) -> tuple[Finished, bool]:
    line, far_end = socket.socketpair()
    with line:
        with far_end:
            running = Running(replace(job, stdin=far_end))
        with running:
            has_asked = False
            with suppress(ConnectionError):
                if has_asked := running.wait(line) and bool(line.recv(16)):
                    line.sendall(json.dumps(order).encode() + b"\n")
            running.wait()
            return running.finish(), has_asked
