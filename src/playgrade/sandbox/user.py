"""Leaving root behind. Process limits do not bind root, even behind `bwrap --uid`."""

import os
import stat
from collections.abc import Iterable
from pathlib import Path

from playgrade.support.programs import find_program

NOBODY = 65534

# Covered only in a private mount namespace. Nothing that a sandbox is given lives there.
_STAGE = Path("/sys")
_STAGE_SCRIPT = f"""
mount -n -t tmpfs -o mode=755 stage {_STAGE}
while [ "$1" != -- ]; do
    if [ -d "$1" ]; then mkdir "$2"; else : > "$2"; fi
    mount -n --rbind "$1" "$2"
    shift 2
done
shift
exec "$@"
"""


def lend(path: Path) -> None:
    """Let sandboxes write to a folder or socket that we have just made."""
    if os.geteuid() == 0:
        for entry in (path, *path.rglob("*")):
            os.lchown(entry, NOBODY, NOBODY)


def without_privilege(sources: Iterable[Path]) -> tuple[list[str], dict[Path, Path]]:
    """A command prefix that drops root, and the path at which it then finds each source."""
    found_at = {source: source for source in sources}
    if os.geteuid() != 0:
        return [], found_at
    prefix = [find_program("setpriv"), f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
    walled_off = [source for source in found_at if not _anyone_can_reach(source)]
    if not walled_off:
        return prefix, found_at
    # Root's cache is inside a home folder that only root may enter.
    staged = {source: _STAGE / str(number) for number, source in enumerate(walled_off)}
    pairs = [str(path) for pair in staged.items() for path in pair]
    stage = [find_program("unshare"), "--mount", "sh", "-ec", _STAGE_SCRIPT, "stage", *pairs, "--"]
    return stage + prefix, found_at | staged


def _anyone_can_reach(path: Path) -> bool:
    return all(folder.stat().st_mode & stat.S_IXOTH for folder in path.resolve().parents)
