"""A program that is started once, and then forks a copy of itself for each job.

Its standard input is a socket of packets. A copy, once it has namespaces and a /tmp of its own and
no capabilities, says "waiting" there and is sent its job. The program then says how the copy ended.
"""

import os
import select
import socket
import struct
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from dataclasses import replace

from playgrade.errors import MachineError
from playgrade.sandbox.bubblewrap import kernel_cpu_limits
from playgrade.sandbox.job import Finished, Job, Limits
from playgrade.sandbox.meter import Meter
from playgrade.sandbox.pipes import Pipes, memory_file, pipe
from playgrade.sandbox.running import Running
from playgrade.sandbox.watch import Watch

_WAITING = b"waiting"
_CREDENTIALS = struct.Struct("iII")
_KEEPERS = 2  # the program itself, and the first process of a copy's namespaces
_CPU_SECONDS_IN_A_LIFETIME = 1e8


class Warm:
    """It runs one copy at a time, which may differ from `job` only in files, input and time."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._cleanup = ExitStack()
        limits = replace(
            job.limits,
            cpu_seconds=_CPU_SECONDS_IN_A_LIFETIME,
            processes=job.limits.processes + _KEEPERS,
        )
        self.is_alive = False
        # If bubblewrap refuses, a fresh sandbox will either work or say why not.
        with suppress(MachineError), ExitStack() as cleanup:
            self._control, far_end = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
            cleanup.enter_context(self._control)
            self._control.setsockopt(socket.SOL_SOCKET, socket.SO_PASSCRED, True)
            self._control.settimeout(job.limits.wall_seconds)
            with far_end:
                started = Running(replace(job, limits=limits, stdin=far_end, makes_sandboxes=True))
            cleanup.enter_context(started).allow(job.limits.cpu_seconds)
            self.is_alive = started.wait(self._control)
            self._said_at_start = started.new_stderr()
            self._cleanup = cleanup.pop_all()

    def close(self) -> None:
        self.is_alive = False
        self._cleanup.close()

    def run(self, files: Mapping[str, bytes], stdin: bytes, limits: Limits) -> Finished | None:
        """`files` go under /tmp. None means that the program has died, which no job can cause."""
        with ExitStack() as cleanup:
            try:
                watch = self._hand_over(files, stdin, limits, cleanup)
                watch.wait()
                status = int(self._control.recv(16)) if watch.has_exited else None
            except (ConnectionError, TimeoutError, ValueError):
                self.close()
                return None
            if status is None:
                self.close()  # that surely ends the copy, whatever it is doing
            finished = watch.finished(status)
        return replace(finished, stderr=self._said_at_start + finished.stderr)

    def _hand_over(
        self, files: Mapping[str, bytes], stdin: bytes, limits: Limits, cleanup: ExitStack
    ) -> Watch:
        with ExitStack() as lent:
            stdout, stdout_end = pipe(cleanup, lent)
            stderr, stderr_end = pipe(cleanup, lent)
            given = [memory_file(stdin, lent), stdout_end, stderr_end]
            given.append(memory_file(_packed(files), lent))
            copy = self._waiting_copy()
            cpu = struct.pack("LL", *kernel_cpu_limits(limits))
            socket.send_fds(self._control, [cpu], given, socket.MSG_NOSIGNAL)
        # The meter of a fresh sandbox counts bubblewrap's own process too.
        metered = replace(self._job, limits=replace(limits, processes=limits.processes - 1))
        room = limits.output_bytes - len(self._said_at_start.encode())
        return Watch(Pipes(stdout, stderr, self._control.fileno(), room), Meter(metered, copy))

    def _waiting_copy(self) -> int:
        """Its process id, as the kernel translates it for us."""
        if self.is_alive:
            said, extras, _, _ = self._control.recvmsg(16, socket.CMSG_SPACE(_CREDENTIALS.size))
            if said == _WAITING and not _is_readable(self._control):  # else it has since died
                return int(_CREDENTIALS.unpack(extras[0][2])[0])
        raise ConnectionError


def _is_readable(line: socket.socket) -> bool:
    events = select.poll()
    events.register(line, select.POLLIN)
    return bool(events.poll(0))


def _packed(files: Mapping[str, bytes]) -> bytes:
    return b"".join(
        part
        for path, content in files.items()
        for part in (os.fsencode(path), struct.pack("=xQ", len(content)), content)
    )
