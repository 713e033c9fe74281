"""Feeding a sandbox's input and keeping a bounded copy of its output."""

import os
import select
import socket
import subprocess
from typing import IO

from playgrade.sandbox.job import Job

_CHUNK_BYTES = 1 << 16


class Pipes:
    def __init__(self, process: subprocess.Popen[bytes], job: Job) -> None:
        assert process.stdout and process.stderr
        self._room = job.limits.output_bytes
        self._stderr, self._stderr_seen = bytearray(), 0
        self._kept = {process.stdout.fileno(): bytearray(), process.stderr.fileno(): self._stderr}
        self._exited = os.pidfd_open(process.pid)
        self._events = select.poll()
        for descriptor in (*self._kept, self._exited):
            self._events.register(descriptor, select.POLLIN)
        self._stdin = process.stdin
        self._unsent = memoryview(job.stdin if isinstance(job.stdin, bytes) else b"")
        if self._stdin:
            os.set_blocking(self._stdin.fileno(), False)
            self._events.register(self._stdin, select.POLLOUT)

    @property
    def overflowed(self) -> bool:
        return self._room < 0

    def pump(self, seconds: float, answer: socket.socket | None) -> tuple[bool, bool]:
        """Move what is ready, waiting at most that long.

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
        if self._stdin and not self._stdin.closed and self._stdin.fileno() in ready:
            self._write(self._stdin)
        return answer is not None and answer.fileno() in ready, self._exited in ready

    def new_stderr(self) -> str:
        start, self._stderr_seen = self._stderr_seen, len(self._stderr)
        return self._stderr[start:].decode(errors="replace")

    def drain(self) -> tuple[str, str]:
        """Standard output and standard error. Call it when every writer is dead."""
        for descriptor in self._kept:
            while self._read(descriptor):
                pass
        stdout, stderr = (kept.decode(errors="replace") for kept in self._kept.values())
        return stdout, stderr

    def close(self) -> None:
        os.close(self._exited)

    def _read(self, descriptor: int) -> bool:
        chunk = os.read(descriptor, _CHUNK_BYTES)
        self._kept[descriptor] += chunk[: max(self._room, 0)]
        self._room -= len(chunk)
        return bool(chunk)

    def _write(self, stdin: IO[bytes]) -> None:
        try:
            self._unsent = self._unsent[stdin.write(self._unsent[:_CHUNK_BYTES]) or 0 :]
        except BrokenPipeError:
            self._unsent = self._unsent[:0]
        if not self._unsent:
            self._events.unregister(stdin)
            stdin.close()
