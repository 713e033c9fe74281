"""Folders that a sandbox writes to, and removing them whatever it did there."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playgrade.errors import MachineError
from playgrade.support.programs import run_program


@contextmanager
def scratch_folder(purpose: str) -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix=f"playgrade-{purpose}-"))
    try:
        folder.chmod(0o711)  # a sandbox started by root comes in as another user
        yield folder
    finally:
        remove_tree(folder)


def remove_tree(path: Path) -> None:
    # shutil.rmtree gives up on a tree that is very deep, or locked. These follow no link.
    if not path.is_symlink():
        with suppress(MachineError):
            run_program(["chmod", "-R", "u+rwX", str(path)], f"unlock {path}")
    run_program(["rm", "-rf", str(path)], f"remove {path}")
