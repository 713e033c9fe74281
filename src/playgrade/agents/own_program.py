"""A user's own agent or MCP server: a folder with an executable named `run`."""

import hashlib
import os
import re
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from playgrade import sandbox
from playgrade.errors import InputError
from playgrade.sandbox import Mount
from playgrade.support.cache import cache_folder, install_once
from playgrade.support.files import read_start
from playgrade.tasks.tree import digest

# They would change the digest, or show the sandbox a history or a key.
_LEFT_OUT = (".git", ".env", "__pycache__")


@dataclass(frozen=True)
class OwnProgram:
    folder: Path
    name: str

    @classmethod
    def at(cls, path: str) -> "OwnProgram":
        folder = Path(path).expanduser().resolve()
        if not (os.path.isfile(folder / "run") and os.access(folder / "run", os.X_OK)):
            raise InputError(f"{path} must be a folder with an executable file named run")
        if re.match(rb"#!.*\r|\xef\xbb\xbf", read_start(folder / "run", 200)):
            raise InputError(f"{path}/run cannot be run; save it with LF and no byte-order mark")
        plain = "".join(c if c.isascii() and c.isalnum() else "-" for c in folder.name)
        return cls(folder, plain)

    @cached_property
    def digest(self) -> str:
        found = []
        for parent, folders, files in os.walk(self.folder):
            folders[:] = [name for name in folders if name not in _LEFT_OUT]
            for path in (Path(parent, name) for name in files if name not in _LEFT_OUT):
                content = str(path.readlink()) if path.is_symlink() else digest(path)
                found.append((str(path.relative_to(self.folder)), content))
        return hashlib.sha256(repr(sorted(found)).encode()).hexdigest()[:12]

    @property
    def command(self) -> str:
        return f"/opt/own/{self.name}/run"

    def mount(self) -> Mount:
        """Of a copy, so that an edit in mid-run cannot change what is measured."""
        copy = install_once(cache_folder() / "agents" / f"own-{self.digest}", self._copy_to)
        return Mount(copy / "program", f"/opt/own/{self.name}")

    def _copy_to(self, draft: Path) -> None:
        ignore = shutil.ignore_patterns(*_LEFT_OUT)
        shutil.copytree(self.folder, draft / "program", symlinks=True, ignore=ignore)
        sandbox.lend(draft / "program")
