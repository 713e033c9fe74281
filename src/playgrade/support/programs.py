"""The host's programs that Playgrade calls, and the packages that bring them."""

import re
import shutil
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from playgrade.errors import MachineError
from playgrade.support.text import last_line

_COMPLAINT = re.compile(r"^E: |\berror\b")
_PACKAGE_OF = {"bwrap": "bubblewrap", "cc": "gcc", "setpriv": "util-linux", "unshare": "util-linux"}


def find_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        package = _PACKAGE_OF.get(name, name)
        raise MachineError(f"{name} is not installed; run: sudo apt-get install {package}")
    return path


def run_program(
    command: Sequence[str],
    purpose: str,
    cwd: Path | None = None,
    on_line: Callable[[str], None] | None = None,
) -> str:
    """Run a trusted program outside any sandbox, and return all that it printed."""
    lines = []
    with subprocess.Popen(
        [find_program(command[0]), *command[1:]],
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        umask=0o022,  # a sandbox started by root reads what it makes as another user
    ) as process:
        assert process.stdout
        for line in process.stdout:
            lines.append(line)
            if on_line:
                on_line(line.strip())
    if process.returncode:
        # The first complaint names the cause; later ones only say that the step failed.
        cause = next((line for line in lines if _COMPLAINT.search(line)), "".join(lines))
        raise MachineError(f"could not {purpose}: {last_line(cause)}")
    return "".join(lines)
