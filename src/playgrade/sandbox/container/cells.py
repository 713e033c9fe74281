"""Folders to chroot into. Each holds the system's files, and is used by one job at a time."""

import fcntl
import hashlib
import itertools
import os
import shutil
import stat
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playgrade.sandbox.bubblewrap import to_blank_out
from playgrade.sandbox.container.rights import cannot_confine
from playgrade.sandbox.job import Job
from playgrade.support.cache import cache_folder, install_once
from playgrade.support.programs import run_program

_DEVICES = {"null": 3, "zero": 5, "full": 7, "random": 8, "urandom": 9}


@contextmanager
def free_cell(job: Job) -> Iterator[Path]:
    """It has the job's system files and /dev, and nothing of an earlier job."""
    sources = {f"/{part}": job.root.base / part for part in job.root.parts()}
    folders = {target: source for target, source in sources.items() if not source.is_symlink()}
    hidden = sorted(to_blank_out(job, folders))

    def fill(draft: Path) -> None:
        for target, source in sources.items():
            show(source, draft, target, hidden)
        _make_devices(draft)

    # An image keeps times only to the second.
    ages = [int(source.lstat().st_mtime) for source in sources.values()]
    kind = hashlib.sha256(repr((sources, ages, hidden)).encode()).hexdigest()[:16]
    home = cache_folder() / "cells"
    home.mkdir(parents=True, exist_ok=True)
    # A job that is handed another's folder, over a socket, can climb no higher than this.
    home.chmod(0o700)
    lasting = {"dev", *(target.split("/")[1] for target in sources)}
    with _free_name(home, kind) as name:
        cell = install_once(home / name, fill)
        _clear(cell, lasting)
        try:
            yield cell
        finally:
            _clear(cell, lasting)


def show(source: Path, cell: Path, target: str, hidden: Collection[str]) -> None:
    """Put a file or folder there, so that a job can read it and not change it."""
    make_folder(Path(f"{cell}{target}").parent)
    waiting = [(str(source), target)]
    while waiting:
        origin, inside = waiting.pop()
        mode, place = os.lstat(origin).st_mode, f"{cell}{inside}"
        if stat.S_ISDIR(mode):
            make_folder(Path(place))
            if inside not in hidden:
                with os.scandir(origin) as entries:
                    waiting += [(entry.path, f"{inside}/{entry.name}") for entry in entries]
        elif stat.S_ISLNK(mode):
            Path(place).symlink_to(Path(origin).readlink())
        elif stat.S_ISREG(mode):
            _link_or_copy(origin, place, mode)


def make_folder(path: Path) -> None:
    """With its parents, all open to a job whatever our umask is."""
    if not path.is_dir():
        make_folder(path.parent)
        path.mkdir()
        path.chmod(0o755)


def _link_or_copy(origin: str, place: str, mode: int) -> None:
    # No job is the file's owner or in its group, so the rights of others are what it has.
    if mode & (stat.S_IROTH | stat.S_IWOTH) == stat.S_IROTH:
        with suppress(OSError):  # as across file systems
            os.link(origin, place)
            return
    shutil.copyfile(origin, place)
    Path(place).chmod(0o755 if mode & stat.S_IXUSR else 0o644)


def _make_devices(cell: Path) -> None:
    make_folder(cell / "dev")
    try:
        for name, minor in _DEVICES.items():
            os.mknod(cell / "dev" / name, stat.S_IFCHR, os.makedev(1, minor))
            (cell / "dev" / name).chmod(0o666)
        (cell / "dev/null").read_bytes()
    except PermissionError as error:
        raise cannot_confine(f"it allows no /dev/null in {cache_folder()}") from error


@contextmanager
def _free_name(home: Path, kind: str) -> Iterator[str]:
    for number in itertools.count():
        with (home / f"{kind}-{number}.in-use").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            yield f"{kind}-{number}"
            return


def _clear(cell: Path, lasting: Collection[str]) -> None:
    # Not remove_tree, which would change the modes of the files that these are links to.
    if left := [str(path) for path in cell.iterdir() if path.name not in lasting]:
        run_program(["rm", "-rf", *left], f"empty {cell}")
