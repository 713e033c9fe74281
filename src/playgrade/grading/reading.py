"""Reading a submission in any form that users give: a folder, a patch or the script itself."""

import codecs
import os
import re
from pathlib import Path

from playgrade import sandbox
from playgrade.engines import Engine
from playgrade.errors import InputError
from playgrade.sandbox import Job, Limits, Mount
from playgrade.support.files import read_start, write_tree
from playgrade.support.scratch import scratch_folder
from playgrade.support.text import last_line, shorten
from playgrade.tasks import ScriptTask, Submission, Task, tree
from playgrade.tasks.submission import DELETED_LIST, MAX_CHANGED_BYTES

_MAX_PATCH_BYTES = 512 << 20
_PATCH_START = re.compile(rb"diff |--- |From \w{40} |Index: ")


def require_submission(path: str) -> None:
    if "\n" in path:
        raise InputError("a submission is a path: write the script to a file first")
    if not os.path.exists(path):
        raise InputError(f"there is no file or folder {shorten(path, 300)!r}")


def read_submission(task: Task, path: Path, engine: Engine) -> Submission:
    if path.is_dir():
        is_changes = not isinstance(task, ScriptTask) and _holds_changes(task, path)
        return Submission.load(path) if is_changes else task.take(path)
    content = read_start(path, _MAX_PATCH_BYTES + 1)
    patch = content.removeprefix(codecs.BOM_UTF8)
    if path.suffix.lower() not in (".patch", ".diff") and not _PATCH_START.match(patch):
        if isinstance(task, ScriptTask):
            return task.answered_with(content)
        raise InputError(f"{path} is neither a project folder nor a patch")
    if len(content) > _MAX_PATCH_BYTES:
        return Submission(flaw=f"the patch is over the limit of {_MAX_PATCH_BYTES >> 20} MiB")
    if patch.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise InputError(f"{path} is UTF-16 text; save it as UTF-8")
    return _apply(task, patch, engine) if patch.strip() else Submission()


def _holds_changes(task: Task, folder: Path) -> bool:
    """A stored submission or one of the task's own solutions, as opposed to a whole project."""
    folder, home = folder.resolve(), task.folder
    is_tasks_own = folder == home / "reference" or folder.parent in (home / "right", home / "wrong")
    return is_tasks_own or (folder / DELETED_LIST).is_file()


def _apply(task: Task, patch: bytes, engine: Engine) -> Submission:
    # A patch that an editor has saved may have gained CRs or lost its last newline.
    if patch.partition(b"\n")[0].endswith(b"\r"):
        patch = patch.replace(b"\r\n", b"\n")
    patch = patch.removesuffix(b"\n") + b"\n"
    with scratch_folder("patch") as scratch:
        project = scratch / "project"
        write_tree(project, task.start)
        sandbox.lend(project)
        room = sum(map(tree.size, task.start.values())) + MAX_CHANGED_BYTES
        finished = sandbox.run(
            Job(
                ["git", "apply", "--whitespace=nowarn", "--ignore-whitespace"],
                engine.root,
                Limits(
                    cpu_seconds=60, memory_bytes=4 << 30, reserve_bytes=8 << 30, disk_bytes=room
                ),
                mounts=[Mount(project, "/project", writable=True)],
                cwd="/project",
                stdin=patch,
            )
        )
        if finished.status == 0:
            return task.take(project)
    cause = finished.breach or last_line(finished.stderr)
    return Submission(flaw=f"the patch does not apply: {cause}")
