"""A job from its start to its end."""

import json
import os
import select
import signal
import socket
import subprocess
import threading
from concurrent.futures import Future
from contextlib import ExitStack, closing, suppress
from typing import Self

from playgrade.errors import MachineError
from playgrade.sandbox.bubblewrap import command_line
from playgrade.sandbox.job import Breach, Finished, Job
from playgrade.sandbox.meter import INTERVAL, Meter
from playgrade.sandbox.pipes import Pipes
from playgrade.sandbox.trouble import explain_failed_start

_BREACH_OF_STATUS: dict[int | None, Breach] = {
    128 + signal.SIGXCPU: Breach.CPU,
    128 + signal.SIGXFSZ: Breach.DISK,
}


def run(job: Job, stop: threading.Event | None = None) -> Finished:
    """Run `job` until it exits, passes a limit, or `stop` is set. Safe to call from any thread."""
    with Running(job) as running:
        running.wait(stop=stop)
        return running.finish()


class Running:
    """A started job. It is metered only while someone waits on it."""

    def __init__(self, job: Job) -> None:
        self._breach: Breach | None = None
        self._has_exited = False
        with ExitStack() as cleanup:
            process, status_fd = _start(job, cleanup)
            self._killers = cleanup.enter_context(ExitStack())
            self._killers.callback(process.kill)
            self._reports = cleanup.enter_context(open(status_fd, "rb", closefd=False))
            self._pipes = cleanup.enter_context(closing(Pipes(process, job)))
            started = self._reports.readline()
            if not started:
                raise MachineError(explain_failed_start(self._pipes.drain()[1]))
            first_pid = json.loads(started)["child-pid"]
            with suppress(ProcessLookupError):
                self._killers.callback(_kill_all, os.pidfd_open(first_pid))
            self._meter = Meter(job, first_pid)
            self._cleanup = cleanup.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def allow(self, cpu_seconds: float) -> None:
        """Begin a step, which may use that much CPU time and has the idle limit afresh."""
        self._meter.begin_step(cpu_seconds)

    def wait(
        self, answer: socket.socket | None = None, stop: threading.Event | None = None
    ) -> bool:
        """True when `answer` can be read. False when the job is over, or must be ended."""
        while not (self._has_exited or self._breach):
            is_readable, self._has_exited = self._pipes.pump(INTERVAL, answer)
            self._breach = Breach.OUTPUT if self._pipes.overflowed else self._meter.breach()
            if is_readable and not self._breach:
                return True
            if stop is not None and stop.is_set():
                break
        return False

    def new_stderr(self) -> str:
        """What the job has written to standard error since the last call."""
        return self._pipes.new_stderr()

    def finish(self) -> Finished:
        """Kill whatever still runs."""
        self._killers.close()
        stdout, stderr = self._pipes.drain()
        if not self._has_exited:
            return Finished(None, stdout, stderr, self._breach)
        # bubblewrap reports an exit code only if it got as far as the command.
        ended = self._reports.readline()
        if not ended:
            raise MachineError(explain_failed_start(stderr))
        status = json.loads(ended)["exit-code"]
        breach = Breach.OUTPUT if self._pipes.overflowed else _BREACH_OF_STATUS.get(status)
        return Finished(status, stdout, stderr, breach)


def _start(job: Job, cleanup: ExitStack) -> tuple[subprocess.Popen[bytes], int]:
    started: Future[subprocess.Popen[bytes]] = Future()
    is_over = threading.Event()
    cleanup.callback(is_over.set)

    def be_the_parent(command: list[str], descriptors: list[int]) -> None:
        # The sandbox dies with the thread that starts it, and the caller's might end too soon.
        try:
            started.set_result(_spawn(command, job, descriptors))
        except OSError as error:
            started.set_exception(error)
        is_over.wait()

    with ExitStack() as lent:
        files = {}
        for target, content in job.files.items():
            files[target] = os.memfd_create("file")
            lent.callback(os.close, files[target])
            os.pwrite(files[target], content, 0)
        status_fd, status_write_fd = os.pipe()
        cleanup.callback(os.close, status_fd)
        lent.callback(os.close, status_write_fd)
        arguments = (command_line(job, files, status_write_fd), [*files.values(), status_write_fd])
        threading.Thread(target=be_the_parent, args=arguments, daemon=True).start()
        return cleanup.enter_context(started.result()), status_fd


def _spawn(command: list[str], job: Job, descriptors: list[int]) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE if isinstance(job.stdin, bytes) else job.stdin.fileno(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        # The sandbox's first process is a copy of bubblewrap, whose environment /proc shows.
        env={"PATH": os.defpath},
        cwd="/",
        pass_fds=descriptors,
        start_new_session=True,  # Ctrl-C must reach us alone, or it would look like a crash
    )


def _kill_all(first_process_fd: int) -> None:
    """The kernel ends a namespace's first process only after killing every other in it."""
    with suppress(ProcessLookupError):
        signal.pidfd_send_signal(first_process_fd, signal.SIGKILL)
    ended = select.poll()
    ended.register(first_process_fd, select.POLLIN)
    ended.poll()
    os.close(first_process_fd)
