"""A job laid out in a cell, and the command line that runs it there."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from playgrade.errors import MachineError
from playgrade.sandbox.bubblewrap import ENVIRONMENT, kernel_limits, to_blank_out
from playgrade.sandbox.container.cells import free_cell, make_folder, show
from playgrade.sandbox.container.rights import cannot_confine, fresh_user, require_rights
from playgrade.sandbox.job import HOME, Job, Mount
from playgrade.sandbox.mode import require_bubblewrap
from playgrade.sandbox.user import NOBODY
from playgrade.support.programs import run_program

_KEEPER = Path(__file__).with_name("keeper.py")


@dataclass(frozen=True)
class Confined:
    job: Job
    cell: Path
    user: int

    def command_line(self, status_fd: int) -> list[str]:
        variables = [f"{name}={value}" for name, value in {**ENVIRONMENT, **self.job.env}.items()]
        keeper = [sys.executable, "-I", "-S", str(_KEEPER), str(status_fd), str(self.user)]
        inside = ["/usr/bin/env", *variables, *kernel_limits(self.job.limits), *self.job.command]
        return [*keeper, str(self.cell), self.job.cwd, *inside]

    @property
    def metered(self) -> Job:
        """Here /tmp is on the disk too, so it shares one quota with the writable mounts."""
        writable = [mount.target for mount in self.job.mounts if mount.writable]
        targets = ["/tmp", *(target for target in writable if not target.startswith("/tmp/"))]
        mounts = [Mount(Path(f"{self.cell}{target}"), target, True) for target in targets]
        room = self.job.limits.disk_bytes * (2 if writable else 1)
        return replace(self.job, mounts=mounts, limits=replace(self.job.limits, disk_bytes=room))


@contextmanager
def confined(job: Job) -> Iterator[Confined]:
    """Every process of the job must be dead before the block ends."""
    if job.procfs:  # only agents ask for it
        require_bubblewrap()
    if job.makes_sandboxes:
        raise MachineError("a job in a container cannot make sandboxes")
    require_rights()
    user = fresh_user()
    with free_cell(job) as cell, ExitStack() as lent:
        for target in (*job.files, *(mount.target for mount in job.mounts)):
            if ".." in target.split("/") or os.path.lexists(cell / target.split("/")[1]):
                raise cannot_confine(f"{target} is among the system's files")
        make_folder(Path(f"{cell}{HOME}"))
        for target, content in job.files.items():
            path = Path(f"{cell}{target}")
            make_folder(path.parent)
            path.write_bytes(content)
            path.chmod(0o644)
        _change_owner(cell / "tmp", 0, user)
        # The job cannot rename or remove what is root's, and so cannot swap a mount for a link.
        os.chown(cell / "tmp", 0, 0)
        (cell / "tmp").chmod(0o1777)
        for mount in job.mounts:
            source = mount.source.resolve(strict=True)
            if mount.writable:
                lent.enter_context(_moved_in(source, Path(f"{cell}{mount.target}"), user))
            else:
                show(source, cell, mount.target, [*to_blank_out(job, {mount.target: source})])
        yield Confined(job, cell, user)


@contextmanager
def _moved_in(source: Path, place: Path, user: int) -> Iterator[None]:
    before = source.stat()
    make_folder(place.parent)
    run_program(["mv", "-T", str(source), str(place)], f"move {source} into the sandbox")
    try:
        _change_owner(place, NOBODY, user)
        os.chown(place, 0, user)
        place.chmod(0o770)
        yield
    finally:
        _change_owner(place, user, NOBODY)
        os.chown(place, before.st_uid, before.st_gid)
        place.chmod(stat.S_IMODE(before.st_mode))
        run_program(["mv", "-T", str(place), str(source)], f"move {source} out of the sandbox")


def _change_owner(folder: Path, old: int, new: int) -> None:
    """It follows no link, at any depth. A job is not given a file that has another name too."""
    unshared = [] if new == NOBODY else ["(", "-type", "d", "-o", "-links", "1", ")"]
    change = ["-execdir", "chown", "-h", f"+{new}:+{new}", "{}", "+"]
    find = ["env", f"PATH={os.defpath}", "find", str(folder), "-uid", str(old), *unshared, *change]
    run_program(find, f"hand over {folder}", cwd=Path("/"))
