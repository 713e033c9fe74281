"""The cache of imported projects. Each is named by its content, and never changes once made."""

import fcntl
import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playgrade import sandbox
from playgrade.driver.protocol import BuildError
from playgrade.engines.godot.play.importing import import_project, imports_alike, reuse_imports
from playgrade.sandbox import Job
from playgrade.support.cache import cache_folder, install_once
from playgrade.support.files import write_tree
from playgrade.support.scratch import remove_tree
from playgrade.tasks import Tree
from playgrade.tasks.tree import digest, digests

_KEPT_BUILDS = 24


@contextmanager
def imported(launch: Job, version: str, clean: Tree, basis: Tree | None) -> Iterator[Path]:
    """A folder with `clean` imported, which stays for as long as the block runs.

    Imports of unchanged assets are taken from the build of `basis`, and from no other: what one
    submission's tool scripts made must never reach another.
    """
    manifest = digests(clean)
    recipe = json.dumps([version, digest(Path(__file__).with_name("importing.py")), manifest])
    entry = _builds() / hashlib.sha256(recipe.encode()).hexdigest()[:32]

    def build(draft: Path) -> None:
        folder = draft.resolve() / "project"
        folder.mkdir(mode=0o700)  # a game may be private
        before = manifest if basis is None else digests(basis)
        changed = {name for name in before | manifest if before.get(name) != manifest.get(name)}
        if basis is not None and changed:
            with imported(launch, version, basis, None) as earlier:
                if imports_alike(basis, clean, changed):
                    shutil.copytree(earlier, folder, symlinks=True, dirs_exist_ok=True)
                    write_tree(folder, {name: clean[name] for name in changed})
                    sandbox.lend(folder)
                    return
                reuse_imports(earlier, folder, clean, changed)
        try:
            write_tree(folder, clean)
        except (FileExistsError, IsADirectoryError, NotADirectoryError) as error:
            name = Path(error.filename).relative_to(folder)
            raise BuildError(f"{name} would have to be both a file and a folder") from error
        import_project(launch, folder, clean)

    with _lock(entry, fcntl.LOCK_SH):
        if not entry.is_dir():
            install_once(entry, build)
            _prune()
        os.utime(entry)
        yield entry.resolve() / "project"


def _builds() -> Path:
    return cache_folder() / "builds"


@contextmanager
def _lock(entry: Path, kind: int) -> Iterator[None]:
    """Users of a build share its lock, and removing it takes the lock alone."""
    locks = _builds() / ".users"
    locks.mkdir(parents=True, exist_ok=True)
    # Builds share a few lock files, so that none ever has to be deleted.
    with (locks / entry.name[:3]).open("a") as file:
        fcntl.flock(file, kind)
        yield


def _prune() -> None:
    ages = {}
    for entry in _builds().glob("[!.]*"):
        with suppress(FileNotFoundError):
            ages[entry] = entry.stat().st_mtime
    for entry in sorted(ages, key=ages.__getitem__)[:-_KEPT_BUILDS]:
        with (
            suppress(BlockingIOError, FileNotFoundError),
            _lock(entry, fcntl.LOCK_EX | fcntl.LOCK_NB),
        ):
            # Renamed first, so that a removal cut short leaves no half of a build in use.
            remove_tree(entry.rename(entry.with_name(f".{entry.name}.draft-removed")))
            entry.with_name(f".{entry.name}.lock").unlink(missing_ok=True)
