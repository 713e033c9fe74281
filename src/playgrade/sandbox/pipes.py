"""Feeding a sandbox's input and keeping a bounded copy of its output."""

import os
import select
import subprocess

from playgrade.sandbox.job import Job

_CHUNK_BYTES = 1 << 16


class Pipes:
    def __init__(self, process: subprocess.Popen[bytes], job: Job) -> None:
        assert process.stdin and process.stdout and process.stderr
        self._stdin = process.stdin
        self._unsent = memoryview(job.stdin)
        self._room = job.limits.output_bytes
        self._kept = {process.stdout.fileno(): bytearray(), process.stderr.fileno(): bytearray()}
        self._exited = os.pidfd_open(process.pid)
        self._events = select.poll()
        for descriptor in (*self._kept, self._exited):
            self._events.register(descriptor, select.POLLIN)
        os.set_blocking(self._stdin.fileno(), False)
        self._events.register(self._stdin, select.POLLOUT)

    @property
    def overflowed(self) -> bool:
        return self._room < 0

    def pump(self, seconds: float) -> bool:
        """Move what is ready, waiting at most that long. True once the process has exited."""
        ready = [descriptor for descriptor, _ in self._events.poll(seconds * 1000)]
        for descriptor in ready:
            if descriptor in self._kept:
                if not self._read(descriptor):
                    self._events.unregister(descriptor)
            elif descriptor != self._exited:
                self._write()
        return self._exited in ready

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

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[self._stdin.write(self._unsent[:_CHUNK_BYTES]) or 0 :]
        except BrokenPipeError:
            self._unsent = self._unsent[:0]
        if not self._unsent:
            self._events.unregister(self._stdin)
            self._stdin.close()
