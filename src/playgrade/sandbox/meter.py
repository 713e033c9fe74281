"""Measuring a running sandbox through /proc, since control groups may be absent."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from playgrade.errors import MachineError
from playgrade.sandbox.job import Breach, Job

INTERVAL = 0.05
_DISK_INTERVAL = 1.0
_TICKS_PER_SECOND = os.sysconf("SC_CLK_TCK")
_PAGE_BYTES = os.sysconf("SC_PAGE_SIZE")
_LEAST_FREE_BYTES = 16 << 20
_LEAST_FILE_BYTES = 4096  # so that a flood of empty files counts


class Meter:
    """Tells which limit, if any, the processes under `first_pid` have passed."""

    def __init__(self, job: Job, first_pid: int) -> None:
        self._limits = job.limits
        self._writable = [mount.source for mount in job.mounts if mount.writable]
        self._first_pid = first_pid
        self._started = self._looked = self._looked_at_disk = time.monotonic()
        self._idle_seconds = self._cpu_seconds = 0.0
        self._cpu_deadline = job.limits.cpu_seconds

    def begin_step(self, cpu_seconds: float) -> None:
        self._idle_seconds = 0.0
        self._cpu_deadline = min(self._cpu_seconds + cpu_seconds, self._limits.cpu_seconds)

    def breach(self) -> Breach | None:
        now = time.monotonic()
        if now - self._looked < INTERVAL:
            return None
        # A long gap means that we were kept waiting ourselves; the job does not pay for it.
        elapsed, self._looked = min(now - self._looked, 2 * INTERVAL), now

        ticks = pages = 0
        states = []
        for process, thread_states in _family(self._first_pid):
            states += thread_states
            with suppress(FileNotFoundError, ProcessLookupError):
                ticks += sum(map(int, _stat(process)[11:15]))  # its own and its dead children's
                _, resident, file_backed, *_ = (process / "statm").read_bytes().split()
                pages += int(resident) - int(file_backed)
        self._cpu_seconds = ticks / _TICKS_PER_SECOND
        living = set(states) - {b"Z", b"X"}  # the dead are only waiting for us to hear of it
        if living and living.isdisjoint((b"R", b"D")):
            self._idle_seconds += elapsed

        passed = {
            Breach.PROCESSES: len(states) >= self._limits.processes,
            Breach.MEMORY: pages * _PAGE_BYTES > self._limits.memory_bytes,
            Breach.CPU: self._cpu_seconds > self._cpu_deadline,
            Breach.IDLE: self._idle_seconds > self._limits.idle_seconds,
            Breach.WALL: now - self._started > self._limits.wall_seconds,
            Breach.DISK: self.has_filled_the_disk()
            or (now - self._looked_at_disk > _DISK_INTERVAL and self._is_over_its_quota()),
        }
        return next((breach for breach, is_passed in passed.items() if is_passed), None)

    def has_filled_the_disk(self) -> bool:
        """Raises if something else has: a job whose writes fail would be judged wrongly."""
        for folder in self._writable:
            if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
                if self._is_over_its_quota():
                    return True
                raise MachineError(f"the disk that holds {folder.parent.parent} is full")
        return False

    def _is_over_its_quota(self) -> bool:
        try:
            used = sum(size for folder in self._writable for size in _file_sizes(folder))
        except (PermissionError, RecursionError):
            return True  # what is hidden from the count could be any size
        self._looked_at_disk = time.monotonic()
        return used > self._limits.disk_bytes


def _family(first_pid: int) -> Iterator[tuple[Path, list[bytes]]]:
    """Each process descended from the first, with the scheduler's state for each of its threads."""
    waiting = [first_pid]
    while waiting:
        process, states = Path(f"/proc/{waiting.pop()}"), []
        with suppress(FileNotFoundError, ProcessLookupError):
            for thread in (process / "task").iterdir():
                with suppress(FileNotFoundError, ProcessLookupError):
                    states.append(_stat(thread)[0])
                    waiting += map(int, (thread / "children").read_bytes().split())
        yield process, states


def _stat(process: Path) -> list[bytes]:
    # The fields follow the name, which the process chooses and may fill with brackets.
    return (process / "stat").read_bytes().rpartition(b")")[2].split()


def _file_sizes(folder: Path) -> Iterator[int]:
    def unless_vanished(error: OSError) -> None:
        if isinstance(error, PermissionError):
            raise error

    for _, folders, files, parent in os.fwalk(folder, onerror=unless_vanished):
        for name in folders + files:
            with suppress(FileNotFoundError):
                yield max(os.lstat(name, dir_fd=parent).st_blocks * 512, _LEAST_FILE_BYTES)
