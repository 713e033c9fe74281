"""What the container must allow, and a user for each job."""

import itertools
import os
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path

from playgrade.errors import MachineError
from playgrade.sandbox.user import NOBODY

# All are in Docker's default set.
_CAPABILITIES = {
    "CHOWN": 0,
    "DAC_OVERRIDE": 1,
    "FOWNER": 3,
    "KILL": 5,
    "SETGID": 6,
    "SETUID": 7,
    "SYS_CHROOT": 18,
    "MKNOD": 27,
}
# The kernel counts a user's processes across containers, so ours must differ from any other's.
_WIDE_RANGE = range(1 << 30, 1 << 31)
# A container with its own user namespace counts alone, and has few ids.
_NARROW_RANGE = range(30_000, 60_000)

_turns = itertools.count(secrets.randbelow(len(_WIDE_RANGE)))


def cannot_confine(cause: str) -> MachineError:
    return MachineError(f"the container cannot be the sandbox: {cause}")


@cache
def require_rights() -> None:
    if os.geteuid() != 0:
        raise cannot_confine("only root can run the game as another user")
    status = _status(Path("/proc/self"))
    held = int(status["CapEff"], 16)
    if missing := [name for name, bit in _CAPABILITIES.items() if not held >> bit & 1]:
        raise cannot_confine(f"start it with --cap-add for {', '.join(missing)}")
    if not Path(f"/proc/self/task/{os.getpid()}/children").exists():
        raise cannot_confine("its kernel does not list a process's children")


def fresh_user() -> int:
    """An id, for a user and a group, that no process has."""
    ids = _ids()
    taken = set()
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            taken.add(int(_status(process)["Uid"].split()[0]))
    return next(user for turn in _turns if (user := ids[turn % len(ids)]) not in taken)


@cache
def _ids() -> range:
    for ids in (_WIDE_RANGE, _NARROW_RANGE):
        if all(_are_mapped(wanted) for wanted in (ids, range(NOBODY, NOBODY + 1))):
            return ids
    raise cannot_confine("it has no other user to run the game as")


def _are_mapped(ids: range) -> bool:
    def is_in(name: str) -> bool:
        rows = (map(int, line.split()) for line in Path(name).read_text().splitlines())
        return any(first <= ids.start and ids.stop <= first + size for first, _, size in rows)

    return is_in("/proc/self/uid_map") and is_in("/proc/self/gid_map")


def _status(process: Path) -> dict[str, str]:
    lines = (process / "status").read_text(errors="replace").split("\n")
    return {name: value for name, _, value in (line.partition(":") for line in lines)}
