"""Writing a file or folder whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def write_whole(path: Path, text: str) -> None:
    draft = _draft_of(path)
    try:
        draft.write_text(text, encoding="utf-8", newline="")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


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


def _draft_of(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{path.name}.draft-{os.urandom(4).hex()}")
