"""The project that an agent works on, and the sandbox in which it does."""

import math
import os
import shutil
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from importlib import resources
from pathlib import Path

from playgrade import sandbox
from playgrade.agents import inside
from playgrade.agents.agent import Brief, gets_every_tool
from playgrade.agents.mirror import Mirror
from playgrade.errors import MachineError
from playgrade.sandbox import Job, Limits, Mount
from playgrade.support.files import remove_file, write_tree
from playgrade.support.parallel import processor_count
from playgrade.support.scratch import scratch_folder
from playgrade.support.text import last_line
from playgrade.tasks import Submission, Tree, tree

# Places in the sandbox.
PROJECT = "/project"
HELPERS = "/opt/helpers"

# An agent's project settings can name commands to run.
_AGENT_SETTINGS = frozenset({".agents", ".claude", ".codex", ".gemini", ".mcp.json"})
_COMMIT_THE_START = """
git init --quiet --initial-branch=main --template=
git config user.name Agent; git config user.email agent@sandbox; git config core.compression 0
mkdir .git/info; printf '%s\\n' "$@" > .git/info/exclude
git add --all; git commit --quiet --allow-empty --message Start
"""


@dataclass(frozen=True)
class Workspace:
    folder: Path
    mirror: Mirror
    sandbox: Job  # with no command yet

    @property
    def project(self) -> Path:
        return self.folder / "project"

    def job(self, command: Sequence[str], *mounts: Mount) -> Job:
        return replace(self.sandbox, command=command, mounts=[*self.sandbox.mounts, *mounts])


def helper(name: str, *arguments: str) -> list[str]:
    """The command that runs one of the programs in `inside`."""
    return ["python3", "-I", f"{HELPERS}/{name}.py", *arguments]


@contextmanager
def fresh_workspace(brief: Brief, work_so_far: Submission) -> Iterator[Workspace]:
    start = _without_settings(brief.task.start)
    files = _without_settings(work_so_far.applied_to(brief.task.start))
    with scratch_folder("agent") as folder:
        project = folder / "project"
        job = _sandbox(brief, project)
        # With less, the agent could fill the disk, and so turn a fail into the machine's fault.
        if shutil.disk_usage(folder).free < 2 * job.limits.disk_bytes:
            needed = 2 * job.limits.disk_bytes >> 20
            raise MachineError(f"an agent needs {needed:,} MiB free in {folder.parent}")
        project.mkdir(mode=0o700)
        write_tree(project, start)
        if gets_every_tool(brief.task):
            sandbox.lend(project)
            _commit_the_start(job, brief.engine.workbench.generated)
        for name in start.keys() - files.keys():
            remove_file(project, name)
        write_tree(project, {name: files[name] for name in files if files[name] != start.get(name)})
        sandbox.lend(project)
        yield Workspace(folder, Mirror(project, folder / "mirror", job.limits.disk_bytes), job)


def bind_socket(path: Path) -> socket.socket:
    """One that a sandbox can connect to."""
    listener = socket.socket(socket.AF_UNIX)
    folder = os.open(path.parent, os.O_PATH)
    try:
        # A socket's address holds 107 bytes, which a long TMPDIR would pass.
        listener.bind(f"/proc/self/fd/{folder}/{path.name}")
    finally:
        os.close(folder)
    path.chmod(0o600)
    sandbox.lend(path)
    return listener


def _without_settings(files: Tree) -> Tree:
    return {name: files[name] for name in files if _AGENT_SETTINGS.isdisjoint(name.split("/"))}


def _commit_the_start(job: Job, ignored: Sequence[str]) -> None:
    finished = sandbox.run(replace(job, command=["sh", "-ec", _COMMIT_THE_START, "sh", *ignored]))
    if finished.status != 0:
        raise MachineError(f"git fails in the sandbox: {last_line(finished.stderr)}")


def _sandbox(brief: Brief, project: Path) -> Job:
    root, is_full = brief.engine.root, gets_every_tool(brief.task)
    mounts = [Mount(project, PROJECT, writable=True)]
    if is_full:
        mounts += brief.engine.workbench.mounts
    elif (root.base / "usr/bin/git").exists():
        # A CLI may run git on the project, and git runs commands that the project's files name.
        mounts.append(Mount(Path(os.devnull), "/usr/bin/git"))
    # Room for the start, its commit and its imports, and then for the work.
    room = 4 * sum(map(tree.size, brief.task.start.values()))
    room += brief.engine.workbench.disk_bytes if is_full else 256 << 20
    limits = Limits(
        cpu_seconds=(max(brief.budget.seconds, 0) + 600) * processor_count(),
        idle_seconds=math.inf,  # the gateway keeps the agent's time
        wall_seconds=math.inf,
        memory_bytes=brief.engine.workbench.memory_bytes if is_full else 2 << 30,
        reserve_bytes=None,
        processes=(1024 if is_full else 256) + 8 * processor_count(),  # thread pools grow with it
        output_bytes=512 << 20 if is_full else 32 << 20,
        disk_bytes=room,
    )
    programs = (path for path in resources.files(inside).iterdir() if path.is_file())
    return Job(
        command=(),
        root=root,
        limits=limits,
        mounts=mounts,
        files={f"{HELPERS}/{path.name}": path.read_bytes() for path in programs},
        hidden=(*brief.hidden, brief.task.folder),
        env=brief.engine.workbench.env if is_full else {},
        cwd=PROJECT,
        procfs=True,  # programs find themselves there, to start their helpers
    )
