"""The user's cache: installs that survive interruption and two processes at once."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

import platformdirs

from playgrade.support.progress import activity


def cache_folder() -> Path:
    named = os.environ.get("PLAYGRADE_CACHE")
    return (
        Path(named).expanduser().resolve() if named else platformdirs.user_cache_path("playgrade")
    )


def install_once(folder: Path, fill: Callable[[Path], None]) -> Path:
    """Make `folder` unless it exists. `fill` works on a draft, so a folder that exists is whole."""
    if folder.is_dir():
        return folder
    import filelock  # slow to import, and a warm cache never needs it

    folder.parent.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(folder.with_name(f".{folder.name}.lock"))
    try:
        lock.acquire(timeout=1)
    except filelock.Timeout:
        with activity(f"Waiting for another install of {folder.name}"):
            lock.acquire()
    try:
        if not folder.is_dir():
            _fill_and_publish(folder, fill)
    finally:
        lock.release()
    return folder


def _fill_and_publish(folder: Path, fill: Callable[[Path], None]) -> None:
    for abandoned in folder.parent.glob(f".{folder.name}.draft-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    # A name of its own, because a killed install's tools may still be writing to theirs.
    draft = folder.with_name(f".{folder.name}.draft-{os.urandom(4).hex()}")
    draft.mkdir()
    draft.chmod(0o755)  # whatever the umask: a sandbox started by root reads it as another user
    try:
        fill(draft)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
