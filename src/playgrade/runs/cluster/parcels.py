"""What travels between the driver and a worker: folders, and the changes to one."""

import hashlib
import io
import os
import tarfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from playgrade.agents.agent import CHECKPOINTS
from playgrade.support.atomic import write_whole
from playgrade.support.shelf import BUILDS
from playgrade.tasks.layouts import generated_among

Changes = dict[str, bytes | None]  # None for a file that is gone


def pack(folders: Sequence[Path], keep_links: bool) -> tuple[str, bytes, Path]:
    """A name, an archive, and the folder that the paths in it start from."""
    base = Path(os.path.commonpath(folders)).parent
    outermost = {f for f in folders if set(folders).isdisjoint(f.parents)}

    def wanted(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
        path = base / member.name
        if member.isdir():
            beside = generated_among(entry.name for entry in path.parent.iterdir())
            return None if path.name in {".git", ".godot", "__pycache__", *beside} else member
        return member

    with tarfile.open(
        fileobj=(packed := io.BytesIO()), mode="w", dereference=not keep_links
    ) as tar:
        for folder in sorted(outermost):
            tar.add(folder, str(folder.relative_to(base)), filter=wanted)
    return hashlib.sha256(packed.getbuffer()).hexdigest()[:32], packed.getvalue(), base


@contextmanager
def unpacked(name: str, fetch: Callable[[], bytes]) -> Iterator[Path]:
    """Once a machine. The driver is trusted: it sends the checks, which are code."""

    def fill(draft: Path) -> None:
        (draft / "files").mkdir(mode=0o700)  # a game may be private
        with tarfile.open(fileobj=io.BytesIO(fetch())) as tar:
            tar.extraction_filter = lambda member, _: member
            tar.extractall(draft / "files")

    with BUILDS.use(f"parcel-{name}", fill) as folder:
        yield folder / "files"


class Watcher:
    """Tells what has changed in a conversation's folder since it last looked."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen: dict[str, tuple[int, int]] = {}

    def changes(self) -> Changes:
        changes: Changes = {}
        seen = {}
        # Checkpoints first, so that the account that goes with them is never the older.
        paths = sorted(self._folder.rglob("[!.]*.*"), key=lambda p: p.parent.name != CHECKPOINTS)
        for path in paths:
            name = str(path.relative_to(self._folder))
            with suppress(FileNotFoundError, IsADirectoryError):
                found = path.stat()
                signature = (found.st_size, found.st_mtime_ns)
                if signature != self._seen.get(name):
                    changes[name] = path.read_bytes()
                seen[name] = signature
        gone, self._seen = self._seen.keys() - seen.keys(), seen
        return changes | dict.fromkeys(gone)


def apply(folder: Path, changes: Changes) -> None:
    # The account before the checkpoints, and removals last.
    for name in sorted(changes, key=lambda name: (changes[name] is None, name)):
        if (content := changes[name]) is None:
            (folder / name).unlink(missing_ok=True)
        else:
            write_whole(folder / name, content)
