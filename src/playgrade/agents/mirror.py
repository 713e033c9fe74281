"""A copy of a folder that an agent is still writing to, which can be read at leisure.

The agent can swap any name for a link between two of our calls, so the original is opened one step
of a path at a time, and never through a link.
"""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.files import open_within, remove_file
from playgrade.tasks.layouts import generated_among
from playgrade.tasks.tree import MAX_FILES

# A file changed this lately could change again without its times showing it.
_CLOCK_TICK_NS = 20_000_000
_MOST_DEPTH = 100

_Signature = tuple[int, int, int]


class Mirror:
    def __init__(self, original: Path, folder: Path, most_bytes: int) -> None:
        self._original, self._folder, self._most_bytes = original, folder, most_bytes
        self._files: dict[str, _Signature | None] = {}
        self._links: dict[str, str] = {}
        self.revision = 0  # it goes up with any change
        folder.mkdir(mode=0o700)

    def update(self) -> Path:
        """The copy, less hidden and generated folders, as the original is now."""
        settled = time.time_ns() - _CLOCK_TICK_NS
        files, links = self._list()
        if (files, links) == (self._files, self._links):
            return self._folder
        self.revision += 1
        # The copy holds no link while anything is written to it.
        for name in [*self._links, *(self._files.keys() - files.keys())]:
            remove_file(self._folder, name)
        self._links = {}
        self._files = {name: self._files.get(name) for name in files}
        for name in [*files, *links]:
            with suppress(FileExistsError, NotADirectoryError):
                (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
        for name, signature in files.items():
            if signature != self._files[name]:
                is_sure = self._copy(name, signature[1]) and signature[2] < settled
                self._files[name] = signature if is_sure else None
        for name, target in links.items():
            with suppress(FileExistsError, NotADirectoryError):
                (self._folder / name).symlink_to(target)
                self._links[name] = target
        return self._folder

    def _list(self) -> tuple[dict[str, _Signature], dict[str, str]]:
        files, links, size = {}, {}, 0
        for number, (name, found) in enumerate(_walk(str(self._original), None, "")):
            if isinstance(found, str):
                links[name] = found
            elif stat.S_ISREG(found.st_mode):
                files[name] = (found.st_ino, found.st_size, found.st_ctime_ns)
                size += found.st_size
            if number > MAX_FILES or size > self._most_bytes:
                raise InputError("the project has too many files, or too large ones, to be read")
        return files, links

    def _copy(self, name: str, size: int) -> bool:
        try:
            source = open_within(self._original, name)
        except OSError:
            return False
        with source, suppress(IsADirectoryError, NotADirectoryError):
            with (self._folder / name).open("wb") as copy:
                while size and (sent := os.sendfile(copy.fileno(), source.fileno(), None, size)):
                    size -= sent
            return True
        return False


def _walk(name: str, parent: int | None, prefix: str) -> Iterator[tuple[str, os.stat_result | str]]:
    """Each entry, with its status or, for a link, its target. What vanishes is passed over."""
    if prefix.count("/") > _MOST_DEPTH or len(os.fsencode(prefix)) > 1000:
        raise InputError("the project's folders are nested too deeply to be read")
    with suppress(OSError):
        folder = os.open(name, os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)
        try:
            children = set(os.listdir(folder))  # noqa: PTH208 (a descriptor)
            for child in children - generated_among(children):
                with suppress(OSError):
                    found = os.lstat(child, dir_fd=folder)
                    is_link = stat.S_ISLNK(found.st_mode)
                    yield prefix + child, os.readlink(child, dir_fd=folder) if is_link else found
                    if stat.S_ISDIR(found.st_mode) and not child.startswith("."):
                        yield from _walk(child, folder, f"{prefix}{child}/")
        finally:
            os.close(folder)
