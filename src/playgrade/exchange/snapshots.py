"""A project's files, from a commit or a folder, with nothing of its history."""

import posixpath
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from playgrade.errors import InputError
from playgrade.exchange.git import LINK, SUBMODULE, Repository, lfs_name
from playgrade.support.files import read_text
from playgrade.tasks import Tree, tree
from playgrade.tasks.frozen import name_some
from playgrade.tasks.layouts import (
    is_project_file,
    no_project_in,
    project_folder,
    without_generated,
)
from playgrade.tasks.strays import is_stray

_FETCH_SUBMODULES = "`git submodule update --init --recursive`"


class _Entry(NamedTuple):
    mode: str
    object: str
    repository: Repository
    commit: str
    path: str  # within that repository


def from_folder(folder: Path, project: str | None) -> Tree:
    root = project_folder(folder / (project or ""))
    found = {name: path for name, path in tree.scan(root).items() if _belongs(name)}
    within = _only_project(found, str(root))
    home, prefix = (root / within).resolve(), f"{within}/".lstrip("/")
    files = {n.removeprefix(prefix): path for n, path in found.items() if n.startswith(prefix)}
    for modules in filter(Path.is_file, (up / ".gitmodules" for up in (home, *home.parents))):
        for path in re.findall(r"(?m)^\s*path\s*=\s*(.*\S)", read_text(modules)):
            place = modules.parent / path
            if place.is_relative_to(home) and place.is_dir() and not any(place.iterdir()):
                raise InputError(f"the submodule {place} is empty; run {_FETCH_SUBMODULES}")
    for file in filter(lfs_name, files.values()):
        raise InputError(f"{file} is a Git LFS pointer, not the file; run `git lfs pull`")
    return files


def from_commit(repository: Repository, name: str, project: str | None, scratch: Path) -> Tree:
    """The files stay valid for as long as `scratch` does."""
    within = repository.run("rev-parse", "--show-prefix")
    commit = repository.find_commit(name)
    if commit is None:
        raise InputError(f"{repository.folder} has no commit {name}")
    listing = _Listing(repository, commit, name)
    root = listing.find_project(posixpath.normpath(within + (project or "")))
    entries: dict[str, _Entry] = {}
    for path, entry in listing.files(root, "", ()):
        entries[path] = entry
        if len(entries) > tree.MAX_FILES:
            raise InputError(f"{name} is over the limit of {tree.MAX_FILES:,} files and folders")
    entries = without_generated(entries)
    for source in {entry.repository for entry in entries.values()}:
        objects = {entry.object for entry in entries.values() if entry.repository == source}
        source.save_objects(sorted(o for o in objects if not (scratch / o).exists()), scratch)
    return {path: _content(entry, scratch / entry.object) for path, entry in entries.items()}


def _projects(paths: Iterable[str]) -> list[str]:
    """The folders of those that are not within another."""
    found = {Path(path).parent for path in paths if is_project_file(path)}
    return ["/".join(folder.parts) for folder in found if found.isdisjoint(folder.parents)]


def _only_project(paths: Iterable[str], place: str) -> str:
    projects = _projects(filter(_belongs, paths))
    if not projects:
        raise InputError(no_project_in(place))
    if len(projects) > 1:
        raise InputError(f"{place} holds several projects ({name_some(projects)}); give --project")
    return projects[0]


def _belongs(name: str) -> bool:
    """The engine passes over hidden files, and they may hold secrets or steer git."""
    return not is_stray(name) and "/." not in f"/{name}".removesuffix("/.gdignore")


def _content(entry: _Entry, file: Path) -> Path:
    place, commit = f"{entry.repository.folder}: {entry.path}", entry.commit[:12]
    if not file.exists():
        raise InputError(f"{place} of {commit} is not in this clone; use a full one")
    if (name := lfs_name(file)) is None:
        return file
    if stored := entry.repository.lfs_object(name):
        return stored
    raise InputError(
        f"{place} is in Git LFS, and its content is missing or damaged; "
        f"there, run `git lfs fetch origin {commit}`"
    )


class _Listing:
    """One commit. A submodule is opened only if the project needs something in it."""

    def __init__(self, repository: Repository, commit: str, name: str) -> None:
        self._name = name
        self._entries: dict[str, _Entry] = {}
        self._closed: dict[str, _Entry] = {}
        self._add(repository, commit, "")

    def find_project(self, within: str) -> str:
        """Its folder, which may be in a submodule."""
        within = "" if within == "." else within
        paths = self._under(within, opens_all=False)
        if not _projects(paths):
            paths = self._under(within, opens_all=True)
        return _only_project(paths, f"{within} of {self._name}" if within else self._name)

    def files(self, source: str, to: str, links: tuple[str, ...]) -> Iterator[tuple[str, _Entry]]:
        """What is at or under `source`, renamed to lie at `to`. A link stands for what it names."""
        for path in self._under(source, opens_all=True):
            entry, name = self._entries[path], f"{to}/{path.removeprefix(source).lstrip('/')}"
            if not _belongs(name := name.strip("/")):
                continue
            if re.search(r"[\r\n]", name):
                raise InputError(f"{self._name}: the name {name!r} has a line break in it")
            if entry.mode != LINK:
                yield name, entry
                continue
            said = entry.repository.run("cat-file", "blob", entry.object)
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), said))
            if path in links or not self._under(target, opens_all=True):
                raise InputError(f"{self._name}: the link {path} leads to no file of that commit")
            yield from self.files(target, name, (*links, path))

    def _under(self, folder: str, opens_all: bool) -> list[str]:
        prefix = f"{folder}/" if folder else ""
        while needed := [
            path
            for path in self._closed
            if prefix.startswith(f"{path}/") or (opens_all and path.startswith(prefix))
        ]:
            self._open(needed[0])
        if folder in self._entries:
            return [folder]
        later = (
            self._paths[at] for at in range(bisect_left(self._paths, prefix), len(self._paths))
        )
        return list(takewhile(lambda path: path.startswith(prefix), later))

    def _open(self, path: str) -> None:
        entry = self._closed.pop(path)
        clone = entry.repository.submodule(entry.commit, entry.path, entry.object)
        if clone is None:
            raise InputError(
                f"{self._name} needs commit {entry.object[:12]} of the submodule {path}, which is "
                f"not here; check out {self._name} and run {_FETCH_SUBMODULES}"
            )
        self._add(clone, entry.object, f"{path}/")

    def _add(self, repository: Repository, commit: str, prefix: str) -> None:
        for path, mode, name in repository.entries(commit):
            kept = self._closed if mode == SUBMODULE else self._entries
            kept[prefix + path] = _Entry(mode, name, repository, commit, path)
        self._paths = sorted(self._entries)
