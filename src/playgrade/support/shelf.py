"""The parts of the cache that grow: each has a size limit, mends itself, and may be shared."""

import fcntl
import json
import math
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.cache import cache_folder, disk_bytes, walk
from playgrade.support.scratch import remove_tree

LIMIT_VARIABLE = "PLAYGRADE_CACHE_GIB"
_DEFAULT_GIB = "25"

# An entry is a folder with these in it. The inventory is written last, and so marks it as whole.
_CONTENT, _INVENTORY, _USERS_LOCK, _MAKERS_LOCK = "content", "inventory", "users", "makers"


@dataclass(frozen=True)
class Shelf:
    name: str
    share: float  # of the cache's limit

    @property
    def folder(self) -> Path:
        return cache_folder() / self.name

    @property
    def limit(self) -> int:
        given = os.environ.get(LIMIT_VARIABLE) or _DEFAULT_GIB
        with suppress(ValueError):
            if 0 <= float(given) < math.inf:
                return int(float(given) * self.share * (1 << 30))
        raise InputError(f"{LIMIT_VARIABLE} must be a number of GiB, not {given!r}")

    @contextmanager
    def use(self, key: str, fill: Callable[[Path], None]) -> Iterator[Path]:
        """A folder that `fill` has filled, now or earlier. It stays while the block runs."""
        entry = self.folder / key
        with _held(entry):
            if not _is_whole(entry):
                with _locked(entry / _MAKERS_LOCK, fcntl.LOCK_EX):
                    if not _is_whole(entry):
                        _make(entry, fill)
                self.trim()
            yield entry / _CONTENT

    @contextmanager
    def find(self, key: str) -> Iterator[Path | None]:
        """Like `use`, with None for what is absent or damaged."""
        entry = self.folder / key
        with ExitStack() as holding:
            if entry.is_dir():
                holding.enter_context(_held(entry))
            yield entry / _CONTENT if _is_whole(entry) else None

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """An empty folder on the same disk, for the block alone."""
        entry = self.folder / f"scratch-{os.urandom(8).hex()}"
        try:
            with _held(entry):
                yield _emptied(entry)
        finally:
            _remove_unless_held(entry)

    def trim(self, limit: int | None = None) -> None:
        """Remove what was used longest ago, until the rest fits. What is in use stays."""
        found = []
        for entry in self.folder.glob("*"):
            with suppress(FileNotFoundError):
                found.append((entry.stat().st_mtime, _size(entry), entry))
        excess = sum(size for _, size, _ in found) - (self.limit if limit is None else limit)
        for _, size, entry in sorted(found):
            is_left_over = entry.name.startswith(("scratch-", "removed-"))
            if (excess > 0 or is_left_over) and _remove_unless_held(entry):
                excess -= size


BUILDS = Shelf("builds", 0.9)
SHADERS = Shelf("shaders", 0.08)
STARTS = Shelf("starts", 0.016)
PROOFS = Shelf("proofs", 0.004)
SHELVES = (BUILDS, SHADERS, STARTS, PROOFS)


def _make(entry: Path, fill: Callable[[Path], None]) -> None:
    (entry / _INVENTORY).unlink(missing_ok=True)
    try:
        fill(_emptied(entry))
        inventory = f"{disk_bytes(entry)}\n{_stamps(entry)}"
    except BaseException:
        remove_tree(entry / _CONTENT)
        raise
    (entry / _INVENTORY).write_text(inventory)


def _emptied(entry: Path) -> Path:
    content = entry / _CONTENT
    if content.exists():
        remove_tree(content)
    content.mkdir()
    content.chmod(0o755)  # a sandbox started by root reads it as another user
    return content


def _stamps(entry: Path) -> str:
    stamps = {name: (stat.st_size, stat.st_mtime_ns) for name, stat in walk(entry / _CONTENT)}
    return json.dumps(stamps, sort_keys=True)


def _is_whole(entry: Path) -> bool:
    try:
        return (entry / _INVENTORY).read_bytes().partition(b"\n")[2] == _stamps(entry).encode()
    except OSError:
        return False


def _size(entry: Path) -> int:
    try:
        with (entry / _INVENTORY).open("rb") as inventory:
            return int(inventory.readline())
    except (OSError, ValueError):
        return disk_bytes(entry)


@contextmanager
def _locked(path: Path, kind: int) -> Iterator[None]:
    """Raises FileNotFoundError if the entry was removed before the lock was had."""
    with path.open("a+") as file:
        fcntl.flock(file, kind)
        if not os.path.samestat(os.fstat(file.fileno()), path.stat()):
            raise FileNotFoundError(path)
        yield


@contextmanager
def _held(entry: Path) -> Iterator[None]:
    with ExitStack() as holding:
        while True:
            if entry.is_file():
                entry.unlink(missing_ok=True)
            entry.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                entry.mkdir()
            with suppress(FileNotFoundError):
                holding.enter_context(_locked(entry / _USERS_LOCK, fcntl.LOCK_SH))
                break
        os.utime(entry)
        yield


def _remove_unless_held(entry: Path) -> bool:
    removed = entry.with_name(f"removed-{os.urandom(8).hex()}")
    try:
        with _locked(entry / _USERS_LOCK, fcntl.LOCK_EX | fcntl.LOCK_NB):
            entry.rename(removed)  # at once, the name is free for a new entry
            _clear_away(removed)
    except NotADirectoryError:
        entry.unlink(missing_ok=True)
    except BlockingIOError:
        return False
    except FileNotFoundError:
        pass
    return True


def _clear_away(removed: Path) -> None:
    # The lock goes last, or another process would take this for a left-over and join in.
    remove_tree(removed / _CONTENT)
    shutil.rmtree(removed, ignore_errors=True)
