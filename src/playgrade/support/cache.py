"""The user's cache: installs that survive interruption and two processes at once."""

import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

from playgrade.support.atomic import new_folder, remove_drafts
from playgrade.support.progress import activity

_BLOCK_BYTES = 4096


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
            remove_drafts(folder)
            with new_folder(folder) as draft:
                draft.chmod(0o755)  # a sandbox started by root reads it as another user
                fill(draft)
            remove_drafts(folder)  # a killed install's tools may still have been writing before
    finally:
        lock.release()
    return folder


def digest_of_sources(*folders: Path) -> str:
    """For naming what was made by that part of Playgrade."""
    paths = sorted(path for folder in folders for path in folder.rglob("*.*"))
    sources = (path.read_bytes() for path in paths if path.suffix != ".pyc")
    return hashlib.sha256(b"".join(sources)).hexdigest()[:16]


def walk(folder: Path) -> Iterator[tuple[str, os.stat_result]]:
    """All that a folder holds but folders, by relative path. No link is followed."""
    waiting = [""]
    while waiting:
        inside = waiting.pop()
        with os.scandir(f"{folder}/{inside}") as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(f"{inside}{entry.name}/")
                else:
                    yield inside + entry.name, entry.stat(follow_symlinks=False)


def disk_bytes(path: Path) -> int:
    """About how much room it takes. Others may be changing it meanwhile."""
    total = _BLOCK_BYTES
    with suppress(OSError):
        for _, stat in walk(path):
            total += stat.st_blocks * 512 // max(stat.st_nlink, 1)  # links share their room
    return total
