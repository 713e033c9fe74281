"""Reading a user's own repository through git's plumbing, which changes nothing in it."""

import os
import re
import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.programs import find_program
from playgrade.support.text import last_line
from playgrade.tasks import tree

LINK, SUBMODULE = "120000", "160000"

# A hook has these set, and they would turn every command to the hook's repository.
_REDIRECTIONS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY")
_LFS_POINTER = re.compile(
    rb"version https://(?:git-lfs|hawser)\.github\.com/spec/v1\r?\n(?:.*\n)*?oid sha256:(\w{64})"
)
_LARGEST_POINTER = 1024


@dataclass(frozen=True)
class Repository:
    folder: Path
    is_git_dir: bool = False  # as a submodule's is, whose working tree may be long gone

    def ask(self, *arguments: str) -> str | None:
        """What git printed, or None if it failed."""
        done = self._run(arguments)
        return None if done.returncode else os.fsdecode(done.stdout).removesuffix("\n")

    def run(self, *arguments: str) -> str:
        done = self._run(arguments)
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise InputError(f"git cannot read {self.folder}: {last_line(said)}")
        return os.fsdecode(done.stdout).removesuffix("\n")

    def find_commit(self, name: str) -> str | None:
        return self.ask("rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")

    def entries(self, commit: str) -> Iterator[tuple[str, str, str]]:
        """The path, mode and object of each file, link and submodule."""
        for line in self.run("ls-tree", "-r", "-z", "--full-tree", commit).split("\0")[:-1]:
            facts, _, path = line.partition("\t")
            mode, _, name = facts.split()
            yield path, mode, name

    def submodule(self, commit: str, path: str, wanted: str) -> "Repository | None":
        """The clone, checked out or not, that has the commit wanted of the submodule there."""
        places = []
        if top := self.ask("rev-parse", "--show-toplevel"):
            places.append(Repository(Path(top, path)))
        listed = self.ask("config", "-z", "--blob", f"{commit}:.gitmodules", "--list") or ""
        for name in re.findall(rf"submodule\.([^\0]*)\.path\n{re.escape(path)}\0", listed):
            places.append(Repository(self._store / "modules" / name, is_git_dir=True))
        return next((place for place in places if place.find_commit(wanted)), None)

    def save_objects(self, names: Iterable[str], folder: Path) -> None:
        """Each as a file named after it, apart from any that this clone lacks."""
        command, pipe = self._command(["cat-file", "--batch"]), subprocess.PIPE
        with subprocess.Popen(
            command, env=_environment(), stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
        ) as git:
            assert git.stdin and git.stdout
            total = 0
            for name in names:
                git.stdin.write(f"{name}\n".encode())
                git.stdin.flush()
                heading = git.stdout.readline().split()
                if len(heading) != 3:
                    return
                left = int(heading[2])
                if (total := total + left) > tree.MAX_BYTES:
                    raise InputError(f"the project is over the limit of {tree.MAX_BYTES >> 30} GiB")
                with (folder / name).open("wb") as file:
                    while left and (chunk := git.stdout.read(min(left, 1 << 20))):
                        left -= file.write(chunk)
                if git.stdout.read(1) != b"\n":
                    raise InputError(f"git cannot read {self.folder}: object {name} is damaged")

    def lfs_object(self, name: str) -> Path | None:
        """None unless it is here and whole."""
        path = self._lfs_store / "objects" / name[:2] / name[2:4] / name
        return path if os.path.isfile(path) and tree.digest(path) == name else None

    @cached_property
    def _store(self) -> Path:
        return (self.folder / self.run("rev-parse", "--git-common-dir")).resolve()

    @cached_property
    def _lfs_store(self) -> Path:
        return self._store / (self.ask("config", "--type=path", "lfs.storage") or "lfs")

    def _run(self, arguments: Iterable[str]) -> "subprocess.CompletedProcess[bytes]":
        return subprocess.run(
            self._command(arguments), env=_environment(), input=b"", capture_output=True
        )

    def _command(self, arguments: Iterable[str]) -> list[str]:
        here = ["--git-dir=.", "--work-tree=."] if self.is_git_dir else []
        return [find_program("git"), "-C", str(self.folder), *here, *arguments]


def lfs_name(file: Path) -> str | None:
    """The object that a file stands for, if it is a Git LFS pointer."""
    found = file.stat().st_size <= _LARGEST_POINTER and _LFS_POINTER.match(file.read_bytes())
    return found[1].decode() if found else None


def _environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in _REDIRECTIONS}
