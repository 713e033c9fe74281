"""A submission: how someone's work differs from the task's start."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.files import read_text, write_tree
from playgrade.tasks import tree
from playgrade.tasks.tree import Tree

# In a folder of changes, this file lists the paths that are gone, one a line.
DELETED_LIST = ".deleted"
MAX_CHANGED_BYTES = 2 << 30


@dataclass(frozen=True)
class Submission:
    """Bytes are kept as they were saved, for the engine to judge."""

    files: Mapping[str, bytes] = field(default_factory=dict)
    # Why the work cannot be taken at all. That is a fail, since an agent can cause it.
    flaw: str | None = None
    deleted: frozenset[str] = frozenset()

    @classmethod
    def between(cls, start: Tree, work: Tree) -> "Submission":
        changed = {name: entry for name, entry in work.items() if _differ(start.get(name), entry)}
        if sum(map(tree.size, changed.values())) > MAX_CHANGED_BYTES:
            return cls(flaw=f"the changes are over the limit of {MAX_CHANGED_BYTES >> 30} GiB")
        files = {name: tree.content(entry) for name, entry in changed.items()}
        return cls(files, deleted=frozenset(start.keys() - work.keys()))

    @classmethod
    def load(cls, folder: Path) -> "Submission":
        """From a folder of changes: the files that are new or differ, and a list of those gone."""
        found = tree.scan(folder)
        listed = found.pop(DELETED_LIST, None)
        names = read_text(listed).split("\n") if listed else []
        deleted = frozenset(name.removeprefix("res://") for name in names if name)
        return replace(cls.between({}, found), deleted=deleted)

    def save(self, folder: Path) -> None:
        listing = os.fsencode("".join(f"{name}\n" for name in sorted(self.deleted)))
        write_tree(folder, {**self.files, DELETED_LIST: listing})

    def applied_to(self, start: Tree) -> Tree:
        if unknown := self.deleted - start.keys():
            raise InputError(
                f"{DELETED_LIST} lists {min(unknown)!r}, which the start does not have"
            )
        return {name: entry for name, entry in start.items() if name not in self.deleted} | {
            **self.files
        }


def _differ(before: Path | bytes | None, after: Path | bytes) -> bool:
    if before is None or tree.size(before) != tree.size(after):
        return True
    return before != after and tree.digest(before) != tree.digest(after)
