"""Folders that a sandbox writes to, and removing them whatever it did there."""

import fcntl
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from playgrade.errors import MachineError
from playgrade.support.programs import run_program

_PREFIX = "playgrade-scratch-"


@contextmanager
def scratch_folder(purpose: str) -> Iterator[Path]:
    """It is locked while in use, which tells it from one that a killed process left."""
    while True:
        folder = Path(tempfile.mkdtemp(prefix=f"{_PREFIX}{purpose}-"))
        with _removed_after_use(folder) as is_ours:
            if is_ours:  # or else a sweep came between making and locking it
                folder.chmod(0o711)  # a sandbox started by root comes in as another user
                yield folder
                return


def sweep_scratch() -> None:
    """Remove this user's scratch folders that no process holds."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError), _removed_after_use(folder):
            pass


@contextmanager
def _removed_after_use(folder: Path) -> Iterator[bool]:
    with ExitStack() as held:
        try:
            descriptor = os.open(folder, os.O_DIRECTORY | os.O_NOFOLLOW)
            held.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            is_ours = folder.lstat().st_uid == os.geteuid()
        except (BlockingIOError, FileNotFoundError):
            is_ours = False
        if is_ours:
            held.callback(_try_to_remove, folder)
        yield is_ours


def _try_to_remove(folder: Path) -> None:
    with suppress(MachineError):  # it is swept later, and must not cost anyone their result
        remove_tree(folder)


def remove_tree(path: Path) -> None:
    # shutil.rmtree gives up on a tree that is very deep, or locked. These follow no link.
    if not path.is_symlink():
        with suppress(MachineError):
            run_program(["chmod", "-R", "u+rwX", str(path)], f"unlock {path}")
    run_program(["rm", "-rf", str(path)], f"remove {path}")
