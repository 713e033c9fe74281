"""A project's files, by relative path. Large ones stay on disk until they are needed."""

import hashlib
import os
import posixpath
import time
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from playgrade.errors import InputError
from playgrade.tasks.layouts import generated_among, is_project_file, no_project_in, project_folder

Tree = Mapping[str, Path | bytes]

MAX_FILES = 200_000
MAX_BYTES = 20 << 30
_MAX_PATH_BYTES = 1000
_CLOCK_TICK_NS = 2 * 10**9  # of the coarsest file systems

_digest_of_mark: dict[tuple[int, ...], str] = {}


def content(entry: Path | bytes) -> bytes:
    return entry if isinstance(entry, bytes) else entry.read_bytes()


def size(entry: Path | bytes) -> int:
    return len(entry) if isinstance(entry, bytes) else entry.stat().st_size


def digest(entry: Path | bytes) -> str:
    """A file is read once, for as long as it stays as it is."""
    if isinstance(entry, bytes):
        return hashlib.sha256(entry).hexdigest()
    stat = entry.stat()
    if time.time_ns() - stat.st_ctime_ns < _CLOCK_TICK_NS:  # a second edit might leave no mark
        return _read_digest(entry)
    mark = (stat.st_dev, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
    if (known := _digest_of_mark.get(mark)) is None:
        if len(_digest_of_mark) >= MAX_FILES:
            _digest_of_mark.clear()
        known = _digest_of_mark[mark] = _read_digest(entry)
    return known


def _read_digest(path: Path) -> str:
    hasher = hashlib.sha256()
    with path.open("rb", buffering=0) as file:
        while piece := file.read(1 << 16):
            hasher.update(piece)
    return hasher.hexdigest()


def digests(tree: Tree) -> dict[str, str]:
    return {name: digest(tree[name]) for name in sorted(tree)}


def scan(folder: Path) -> dict[str, Path]:
    """The plain files of a folder that anyone may have written, less its hidden folders and
    those that an engine generates.

    No link is followed. One that points within the folder stands for what it names, and any other
    is left out.
    """
    files: dict[str, Path] = {}
    links: dict[str, str] = {}
    budget = _Budget(folder)
    waiting = [""]
    try:
        while waiting:
            inside = waiting.pop()
            parent = folder / inside
            for entry in _entries(parent):
                name = inside + entry.name
                budget.count(name, entry.stat(follow_symlinks=False).st_size)
                if entry.is_symlink():
                    links[name] = posixpath.normpath(Path(inside) / Path(entry).readlink())
                elif entry.is_file():
                    files[name] = parent / entry.name
                elif entry.is_dir() and not entry.name.startswith("."):
                    waiting.append(f"{name}/")
    except OSError as error:
        raise InputError(f"cannot read {error.filename}: {error.strerror}") from error
    return files | _linked(files, links, budget)


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as listing:
        entries = list(islice(listing, 2 * MAX_FILES))  # enough to be over the limit
    generated = generated_among(entry.name for entry in entries)
    return [entry for entry in entries if entry.name not in generated]


def _linked(files: dict[str, Path], links: dict[str, str], budget: "_Budget") -> dict[str, Path]:
    names_of: dict[str, list[str]] = {}
    for link, target in links.items():
        names_of.setdefault(target, []).append(link)
    linked = {}
    for name, path in files.items() if links else ():
        ends = [at for at, character in enumerate(name) if character == "/"]
        for end in (*ends, len(name)):
            for link in names_of.get(name[:end], ()):
                budget.count(link + name[end:], path.stat().st_size)
                linked[link + name[end:]] = path
    return linked


class _Budget:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = self._bytes = 0

    def count(self, name: str, file_bytes: int) -> None:
        self._files += 1
        self._bytes += file_bytes
        if self._files > MAX_FILES:
            raise InputError(f"{self._folder} is over the limit of {MAX_FILES:,} files and folders")
        if self._bytes > MAX_BYTES:
            raise InputError(f"{self._folder} is over the limit of {MAX_BYTES >> 30} GiB")
        if len(os.fsencode(name)) > _MAX_PATH_BYTES:
            raise InputError(f"{self._folder} has a path of over {_MAX_PATH_BYTES} bytes")


def scan_project(folder: Path) -> dict[str, Path]:
    """Like `scan`, from the folder that holds an engine's project file, which may be a subfolder.

    That file may be named in place of its folder.
    """
    folder = project_folder(folder)
    files = scan(folder)
    roots = {name[: name.rfind("/") + 1] for name in files if is_project_file(name)}
    if not roots:
        raise InputError(no_project_in(folder))
    depth = min(root.count("/") for root in roots)
    outermost = [root for root in roots if root.count("/") == depth]
    if len(outermost) > 1:
        raise InputError(
            f"{folder} holds several projects ({', '.join(sorted(outermost)[:3])}); name one"
        )
    (root,) = outermost
    return {name.removeprefix(root): path for name, path in files.items() if name.startswith(root)}


def is_lfs_pointer(entry: Path | bytes) -> bool:
    """Whether it is what git leaves in place of a large file that was never fetched."""
    return size(entry) < 200 and content(entry).startswith(b"version https://git-lfs.")
