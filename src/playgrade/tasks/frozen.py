"""A suite's frozen version: the hash of each of its files, and noticing any edit."""

import datetime
import hashlib
import os
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal

from playgrade.errors import InputError
from playgrade.support.cache import cache_folder
from playgrade.support.files import parse_json, parse_model, read_text
from playgrade.tasks import tree
from playgrade.tasks.settings import Settings
from playgrade.tasks.strays import is_stray

FROZEN_FILE = "frozen.json"

# Playgrade reads these as text, so their line endings cannot matter. A game's files are exact.
_READ_AS_TEXT = (".toml", ".md", ".py", "/check.gd", "/.deleted")
# A file's times tick coarsely, so one this fresh could change again and look the same.
_SETTLED_NANOSECONDS = 2 * 10**9
_MOST_NAMED = 10

_seen_whole: set[tuple[Path, str]] = set()


class Frozen(Settings):
    format: Literal[1] = 1
    version: str
    date: datetime.date
    engine: str  # the build that validated it
    folders: dict[str, tuple[str, ...]]  # for each task, its own and its game's
    files: dict[str, str]  # each one's SHA-256

    @cached_property
    def digest(self) -> str:
        """Of all that is pinned."""
        return hashlib.sha256(repr(sorted(self.files.items())).encode()).hexdigest()[:16]


def read_frozen(suite: Path) -> Frozen | None:
    path = suite / FROZEN_FILE
    return _parse(read_text(path), path) if os.path.lexists(path) else None


@lru_cache(maxsize=16)
def _parse(text: str, path: Path) -> Frozen:
    return parse_model(parse_json(text, path), Frozen, str(path))


def task_folders(suite: Path) -> list[str]:
    """A hidden folder is a draft, or a tool's."""
    return sorted(path.parent.name for path in suite.glob("[!.]*/task.toml"))


def pinned_files(suite: Path, folders: Iterable[str]) -> dict[str, os.stat_result]:
    """suite.toml and all in those folders. Links are followed, as loading a task does."""
    found = {"suite.toml": (suite / "suite.toml").stat()}
    waiting = [(folder, frozenset[tuple[int, int]]()) for folder in set(folders)]
    while waiting:
        folder, above = waiting.pop()
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(suite / folder) as entries:
            for entry in entries:
                name = f"{folder}/{entry.name}"
                if is_stray(entry.name) or (entry.is_symlink() and not os.path.exists(entry)):
                    continue
                status = entry.stat()
                identity = (status.st_dev, status.st_ino)
                if entry.is_file():
                    found[name] = status
                elif entry.is_dir() and not entry.name.startswith(".") and identity not in above:
                    waiting.append((name, above | {identity}))
    return found


def file_hash(suite: Path, name: str) -> str:
    if name.endswith(_READ_AS_TEXT):
        return tree.digest((suite / name).read_bytes().replace(b"\r\n", b"\n"))
    return tree.digest(suite / name)


def require_unedited(suite: Path, frozen: Frozen, task_id: str | None = None) -> None:
    """Once a process has seen all of a suite, it looks only at the files of the task in hand."""
    if task_id in frozen.folders and (suite, frozen.digest) in _seen_whole:
        folders = set(frozen.folders[task_id])
    else:
        folders = {*task_folders(suite), *(f for own in frozen.folders.values() for f in own)}
    found = pinned_files(suite, folders)
    looks = sorted((n, s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for n, s in found.items())
    facts = repr((suite, frozen.digest, sorted(folders), looks))
    proof = cache_folder() / "unedited" / hashlib.sha256(facts.encode()).hexdigest()[:32]
    if not os.path.exists(proof):
        settled = time.time_ns() - _SETTLED_NANOSECONDS
        within = ("suite.toml", *(f"{folder}/" for folder in folders))
        pinned = {name: pin for name, pin in frozen.files.items() if name.startswith(within)}
        if edits := _edits(suite, pinned, set(found)):
            raise InputError(
                f"{suite} was edited after version {frozen.version} was frozen ({edits}); "
                f"restore it, or delete {FROZEN_FILE} to begin a new version"
            )
        if max(status.st_ctime_ns for status in found.values()) < settled:
            with suppress(OSError):
                proof.parent.mkdir(parents=True, exist_ok=True)
                proof.touch()
    _seen_whole.add((suite, frozen.digest))


def _edits(suite: Path, pinned: Mapping[str, str], found: set[str]) -> str:
    changed = {name for name in found & pinned.keys() if file_hash(suite, name) != pinned[name]}
    converted = {name for name in changed if _is_converted(suite / name, pinned[name])}
    kinds = {
        "changed": changed - converted,
        "added": found - pinned.keys(),
        "removed": pinned.keys() - found,
        "line endings converted, as by git's autocrlf": converted,
    }
    return "; ".join(f"{kind}: {name_some(names)}" for kind, names in kinds.items() if names)


def _is_converted(path: Path, pin: str) -> bool:
    unix = path.read_bytes().replace(b"\r\n", b"\n")
    return pin in (tree.digest(unix), tree.digest(unix.replace(b"\n", b"\r\n")))


def name_some(names: Iterable[str]) -> str:
    listed = sorted(names)
    more = f" and {len(listed) - _MOST_NAMED} more" if len(listed) > _MOST_NAMED else ""
    return ", ".join(listed[:_MOST_NAMED]) + more
