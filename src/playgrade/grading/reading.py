"""Reading a submission in any form that users give: a folder, a patch or the script itself."""

import base64
import codecs
import os
import re
from pathlib import Path

from playgrade import sandbox
from playgrade.engines import Engine
from playgrade.errors import InputError
from playgrade.sandbox import Job, Limits
from playgrade.support.files import read_start
from playgrade.support.text import last_line, shorten
from playgrade.tasks import Submission, Task
from playgrade.tasks.submission import MAX_ANSWER_BYTES

_MAX_PATCH_BYTES = 16 << 20
_PATCH_START = re.compile(rb"diff |--- |From \w{40} |Index: ")
# git exits with 0 when nothing in the patch matches, and then the answer is simply missing.
_APPLY = """
git apply --whitespace=nowarn --ignore-whitespace --include="$1" || exit 1
if [ -f "$1" ] && [ ! -L "$1" ]; then head -c "$2" "$1" | base64; else exit 2; fi
"""


def require_submission(path: str) -> None:
    if "\n" in path:
        raise InputError("a submission is a path: write the script to a file first")
    if not os.path.exists(path):
        raise InputError(f"there is no file or folder {shorten(path, 300)!r}")


def read_submission(task: Task, path: Path, engine: Engine) -> Submission:
    if path.is_dir():
        return Submission.of_project(task, path)
    content = read_start(path, _MAX_PATCH_BYTES + 1)
    patch = content.removeprefix(codecs.BOM_UTF8)
    if path.suffix.lower() not in (".patch", ".diff") and not _PATCH_START.match(patch):
        return Submission.of_answer(task, content)
    if len(content) > _MAX_PATCH_BYTES:
        return Submission(flaw=f"the patch is over the limit of {_MAX_PATCH_BYTES >> 20} MiB")
    if patch.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise InputError(f"{path} is UTF-16 text; save it as UTF-8")
    return _apply(task, patch, engine) if patch.strip() else Submission()


def _apply(task: Task, patch: bytes, engine: Engine) -> Submission:
    # A patch that an editor has saved may have lost its last newline or gained CRs.
    patch = patch.replace(b"\r\n", b"\n").removesuffix(b"\n") + b"\n"
    finished = sandbox.run(
        Job(
            ["sh", "-c", _APPLY, "apply", task.settings.answer, str(MAX_ANSWER_BYTES + 1)],
            engine.root,
            Limits(output_bytes=2 * MAX_ANSWER_BYTES),
            files={f"/tmp/project/{name}": content for name, content in task.start.items()},
            cwd="/tmp/project",
            stdin=patch,
        )
    )
    if finished.status == 0:
        return Submission.of_answer(task, base64.b64decode(finished.stdout))
    if finished.status == 2:
        return Submission(flaw=f"the patch leaves no file at res://{task.settings.answer}")
    return Submission(
        flaw=f"the patch does not apply: {finished.breach or last_line(finished.stderr)}"
    )
