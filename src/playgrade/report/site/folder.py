"""Renewing a site's folder. It lists its own files, so that only those are ever replaced."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.atomic import write_whole
from playgrade.support.files import parse_json, read_text

_LIST = ".playgrade-site"
_DRAFT = ".playgrade-draft"


@contextmanager
def renewed(folder: Path) -> Iterator[Path]:
    """Yield a draft to fill. If the block succeeds, its files take the earlier site's place."""
    earlier = _claim(folder)
    draft = folder / _DRAFT
    shutil.rmtree(draft, ignore_errors=True)  # a killed writer's
    try:
        draft.mkdir()
        yield draft
        present, new = _files(folder), _files(draft)
        for name in (present - earlier) & (new | {name.partition("/")[0] for name in new}):
            raise InputError(f"{folder / name} is not the site's own, and is in its way; move it")
        # Listed before they appear, so that a later renewal finds them whenever this one stops.
        _keep_list(folder, earlier | new)
        for name in (present & earlier) - new:
            (folder / name).unlink()
        for parent in {(folder / name).parent for name in new}:
            parent.mkdir(exist_ok=True)
        for name in new:
            (draft / name).replace(folder / name)
        _keep_list(folder, new)
        for emptied in {(folder / name).parent for name in present & earlier}:
            with suppress(OSError):
                emptied.rmdir()
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _claim(folder: Path) -> set[str]:
    """The files of the site that is there."""
    if os.path.isfile(folder / _LIST):
        names = parse_json(read_text(folder / _LIST), folder / _LIST)
        return set(map(str, names)) if isinstance(names, list) else set()
    try:
        if folder.exists() and (not folder.is_dir() or set(os.listdir(folder)) - {".git"}):  # noqa: PTH208
            raise InputError(f"{folder} holds something other than a site; give another --html")
        _keep_list(folder, set())
    except (PermissionError, NotADirectoryError, FileExistsError) as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from error
    return set()


def _keep_list(folder: Path, names: set[str]) -> None:
    write_whole(folder / _LIST, json.dumps(sorted(names), indent=0))


def _files(folder: Path, inside: str = "") -> set[str]:
    """A link counts as a file, so nothing beyond one is touched."""
    found = set()
    with os.scandir(folder / inside) as entries:
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                found.add(inside + entry.name)
            elif not entry.name.startswith("."):
                found |= _files(folder, f"{inside}{entry.name}/")
    return found
