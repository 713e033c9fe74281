"""Writing a file or folder whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import BaseModel


def write_whole(path: Path, content: str | bytes) -> None:
    draft = _draft_of(path)
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_model(path: Path, model: "BaseModel") -> None:
    write_whole(path, model.model_dump_json(indent=2) + "\n")


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yield a draft to fill, which becomes `path` if the block succeeds."""
    draft = _draft_of(path)
    draft.mkdir()
    try:
        yield draft
        draft.rename(path)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def remove_drafts(path: Path) -> None:
    """Clear away what a killed writer left. Nobody else may be writing `path`."""
    for abandoned in path.parent.glob(f".{path.name}.draft-*"):
        shutil.rmtree(abandoned, ignore_errors=True)


def remove_all_drafts(folder: Path) -> None:
    """Those directly in a folder that nobody else is writing to."""
    for abandoned in folder.glob(".*.draft-*"):
        if abandoned.is_dir():
            shutil.rmtree(abandoned)
        else:
            abandoned.unlink(missing_ok=True)


def _draft_of(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{path.name}.draft-{os.urandom(4).hex()}")
