"""The folder that an import, an export or a pick makes."""

import os
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import tomli_w

from playgrade.errors import InputError
from playgrade.support.atomic import new_folder
from playgrade.tasks.settings import name_from


def new_output(destination: Path) -> AbstractContextManager[Path]:
    """A draft that becomes that folder, which must be new or empty."""
    is_empty = destination.is_dir() and not any(destination.iterdir())
    if os.path.lexists(destination) and not is_empty:
        raise InputError(f"{destination} already exists; give a new folder")
    return new_folder(destination.resolve())


@contextmanager
def new_suite(destination: Path, fields: Mapping[str, object]) -> Iterator[Path]:
    """Yield a draft to put tasks in. `fields` go into its suite.toml when the block ends."""
    with new_output(destination) as draft:
        yield draft
        name = name_from(destination.resolve().name, "imported")
        settings = tomli_w.dumps({"format": 1, "name": name, **fields})
        (draft / "suite.toml").write_text(settings, encoding="utf-8")
