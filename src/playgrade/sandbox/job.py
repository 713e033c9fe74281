"""What to run, within which limits, and how it ended."""

import socket
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from playgrade.sandbox.root import Root

HOME = "/tmp/home"


@dataclass(frozen=True)
class Limits:
    """Each limit is for the sandbox as a whole, unless it says otherwise."""

    cpu_seconds: float = 10
    # Time in which no thread even wants a processor. A busy machine does not add to it.
    idle_seconds: float = 10
    wall_seconds: float = 600
    memory_bytes: int = 1 << 30
    # What one process may reserve. None suits JavaScript runtimes, which reserve far more
    # than they use.
    reserve_bytes: int | None = 2 << 30
    processes: int = 64  # threads count too
    output_bytes: int = 1 << 20
    disk_bytes: int = 64 << 20  # for /tmp, and again for the writable mounts
    # For one file, if not the same. A software renderer keeps its memory in a file.
    file_bytes: int | None = None


class Breach(StrEnum):
    """The limit that ended a job."""

    CPU = "cpu"
    IDLE = "idle"
    WALL = "wall"
    MEMORY = "memory"
    PROCESSES = "processes"
    OUTPUT = "output"
    DISK = "disk"


@dataclass(frozen=True)
class Mount:
    """A file, folder or socket of the host. Call `lend` on one that the job will write to."""

    source: Path
    target: str
    writable: bool = False
    # The job may change this folder, but its changes go to a layer in /tmp, and end with it.
    # It may replace a file of another user's, but not write into one.
    disposable: bool = False
    device: bool = False


@dataclass(frozen=True)
class Job:
    """A command and all that it may see. It can write only under /tmp, and where a mount says."""

    command: Sequence[str]
    root: Root
    limits: Limits = Limits()
    mounts: Sequence[Mount] = ()
    # Made afresh in the sandbox, by absolute path. They never touch the host's disk.
    files: Mapping[str, bytes] = field(default_factory=dict)
    # Host folders to blank out, should the root or a mount contain them.
    hidden: Sequence[Path] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    cwd: str = HOME
    stdin: bytes | socket.socket = b""
    # /proc lets a process read its own memory and reopen its pipes, so it is off by default.
    procfs: bool = False
    # Only for a trusted command: it may make namespaces and mounts within its own. See warm.py.
    makes_sandboxes: bool = False


@dataclass(frozen=True)
class Finished:
    """How a job ended. By then, every process that it started is dead."""

    status: int | None  # as a shell gives it (128 + N for signal N); None if we ended the job
    stdout: str
    stderr: str
    breach: Breach | None
