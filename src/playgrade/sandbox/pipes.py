"""A sandbox's input, and a bounded copy of its output.

Nothing here waits for the end of a pipe: after os.fork(), another process may hold it open.
"""

import fcntl
import os
import select
import socket
from contextlib import ExitStack

_CHUNK_BYTES = 1 << 16


def memory_file(content: bytes, cleanup: ExitStack) -> int:
    """A descriptor from which that content can be read, and nothing written."""
    descriptor = os.memfd_create("file", os.MFD_CLOEXEC | os.MFD_ALLOW_SEALING)
    cleanup.callback(os.close, descriptor)
    written, view = 0, memoryview(content)
    while written < len(content):
        written += os.pwrite(descriptor, view[written:], written)
    fcntl.fcntl(descriptor, fcntl.F_ADD_SEALS, fcntl.F_SEAL_WRITE | fcntl.F_SEAL_GROW)
    return descriptor


def pipe(reading: ExitStack, writing: ExitStack) -> tuple[int, int]:
    """Each end is closed with its stack."""
    read_end, write_end = os.pipe()
    reading.callback(os.close, read_end)
    writing.callback(os.close, write_end)
    return read_end, write_end


class Pipes:
    """`exited` is a descriptor that becomes readable when the job is over."""

    def __init__(self, stdout: int, stderr: int, exited: int, room: int) -> None:
        self._room = room
        self._stderr, self._stderr_seen = bytearray(), 0
        self._kept = {stdout: bytearray(), stderr: self._stderr}
        self._exited = exited
        self._events = select.poll()
        self._events.register(exited, select.POLLIN)
        for descriptor in self._kept:
            os.set_blocking(descriptor, False)
            self._events.register(descriptor, select.POLLIN)

    @property
    def overflowed(self) -> bool:
        return self._room < 0

    def pump(self, seconds: float, answer: socket.socket | None) -> tuple[bool, bool]:
        """Read what is ready, waiting at most that long.

        Returns whether `answer` can be read, and whether the process has exited. What was printed
        before an answer is read with it, since one chunk empties a pipe.
        """
        if answer:
            self._events.register(answer, select.POLLIN)
        ready = [descriptor for descriptor, _ in self._events.poll(seconds * 1000)]
        if answer:
            self._events.unregister(answer)
            if answer.fileno() in ready:  # the pipes may have been looked at just too early
                ready += [fd for fd, _ in self._events.poll(0) if fd not in ready]
        for descriptor in ready:
            if descriptor in self._kept and not self._read(descriptor):
                self._events.unregister(descriptor)
        return answer is not None and answer.fileno() in ready, self._exited in ready

    def new_stderr(self) -> str:
        start, self._stderr_seen = self._stderr_seen, len(self._stderr)
        return self._stderr[start:].decode(errors="replace")

    def drain(self) -> tuple[str, str]:
        """Standard output and standard error, so far."""
        for descriptor in self._kept:
            while self._read(descriptor) and not self.overflowed:
                pass
        stdout, stderr = (kept.decode(errors="replace") for kept in self._kept.values())
        return stdout, stderr

    def _read(self, descriptor: int) -> bool:
        try:
            chunk = os.read(descriptor, _CHUNK_BYTES)
        except BlockingIOError:
            return False
        self._kept[descriptor] += chunk[: max(self._room, 0)]
        self._room -= len(chunk)
        return bool(chunk)
