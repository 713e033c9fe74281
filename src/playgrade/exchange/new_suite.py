"""The folder that an import makes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import tomli_w

from playgrade.errors import InputError
from playgrade.support.atomic import new_folder
from playgrade.tasks.settings import name_from


@contextmanager
def new_suite(destination: Path, fields: Mapping[str, object]) -> Iterator[Path]:
    """Yield a draft to put tasks in. `fields` go into its suite.toml when the block ends."""
    if destination.exists() and (destination.is_file() or any(destination.iterdir())):
        raise InputError(f"{destination} already exists; give a new folder")
    with new_folder(destination.resolve()) as draft:
        yield draft
        name = name_from(destination.resolve().name, "imported")
        settings = tomli_w.dumps({"format": 1, "name": name, **fields})
        (draft / "suite.toml").write_text(settings, encoding="utf-8")
