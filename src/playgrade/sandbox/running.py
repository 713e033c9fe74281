"""A job from its start to its end."""

import json
import os
import select
import signal
import socket
import subprocess
import threading
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from typing import Self

from playgrade.errors import MachineError
from playgrade.sandbox.bubblewrap import command_line
from playgrade.sandbox.container.confine import Confined, confined
from playgrade.sandbox.job import Finished, Job
from playgrade.sandbox.meter import Meter
from playgrade.sandbox.mode import current_mode
from playgrade.sandbox.pipes import Pipes, memory_file, pipe
from playgrade.sandbox.trouble import explain_failed_start
from playgrade.sandbox.watch import Watch
from playgrade.support.fork_lock import no_fork


def run(job: Job, stop: threading.Event | None = None) -> Finished:
    """Run `job` until it exits, passes a limit, or `stop` is set. Safe to call from any thread."""
    with Running(job) as running:
        running.wait(stop=stop)
        return running.finish()


class Running:
    """A started job. It is metered only while someone waits on it."""

    def __init__(self, job: Job) -> None:
        with ExitStack() as cleanup:
            cell = cleanup.enter_context(confined(job)) if current_mode() == "container" else None
            process, status_fd = _start(job, cell, cleanup)
            self._killers = cleanup.enter_context(ExitStack())
            self._killers.callback(process.kill)
            self._reports = cleanup.enter_context(open(status_fd, "rb", closefd=False))
            exited = os.pidfd_open(process.pid)
            cleanup.callback(os.close, exited)
            assert process.stdout and process.stderr
            outputs = process.stdout.fileno(), process.stderr.fileno()
            pipes = Pipes(*outputs, exited, job.limits.output_bytes)
            started = self._reports.readline()
            if not started:
                process.wait()
                raise MachineError(explain_failed_start(pipes.drain()[1]))
            first_pid = json.loads(started)["child-pid"]
            ending = signal.SIGTERM if cell else signal.SIGKILL
            with suppress(ProcessLookupError):
                self._killers.callback(_kill_all, os.pidfd_open(first_pid), ending)
            self._watch = Watch(pipes, Meter(cell.metered if cell else job, first_pid))
            self._cleanup = cleanup.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def allow(self, cpu_seconds: float) -> None:
        """Begin a step, which may use that much CPU time and has the idle limit afresh."""
        self._watch.meter.begin_step(cpu_seconds)

    def wait(
        self, answer: socket.socket | None = None, stop: threading.Event | None = None
    ) -> bool:
        """True when `answer` can be read. False when the job is over, or must be ended."""
        return self._watch.wait(answer, stop)

    def new_stderr(self) -> str:
        """What the job has written to standard error since the last call."""
        return self._watch.pipes.new_stderr()

    def output(self) -> tuple[str, str]:
        """Standard output and standard error so far."""
        return self._watch.pipes.drain()

    def finish(self) -> Finished:
        """Kill whatever still runs."""
        self._killers.close()
        if not self._watch.has_exited:
            return self._watch.finished(None)
        # An exit code is reported only if the sandbox got as far as the command.
        ended = self._reports.readline()
        if not ended:
            raise MachineError(explain_failed_start(self._watch.pipes.drain()[1]))
        return self._watch.finished(json.loads(ended)["exit-code"])


def _start(
    job: Job, cell: Confined | None, cleanup: ExitStack
) -> tuple[subprocess.Popen[bytes], int]:
    started: Future[subprocess.Popen[bytes]] = Future()
    is_over = threading.Event()
    cleanup.callback(is_over.set)

    def be_the_parent(command: list[str], stdin: int, descriptors: list[int]) -> None:
        # The sandbox dies with the thread that starts it, and the caller's might end too soon.
        try:
            started.set_result(_spawn(command, stdin, descriptors))
        except OSError as error:
            started.set_exception(error)
        is_over.wait()

    # A process forked now would keep open the pipes whose end tells us how the start went.
    with no_fork, ExitStack() as lent:
        in_memory = {} if cell else job.files
        files = {target: memory_file(content, lent) for target, content in in_memory.items()}
        stdin = memory_file(job.stdin, lent) if isinstance(job.stdin, bytes) else job.stdin.fileno()
        status_fd, status_end = pipe(cleanup, lent)
        command = cell.command_line(status_end) if cell else command_line(job, files, status_end)
        arguments = (command, stdin, [*files.values(), status_end])
        threading.Thread(target=be_the_parent, args=arguments, daemon=True).start()
        return cleanup.enter_context(started.result()), status_fd


def _spawn(command: list[str], stdin: int, descriptors: list[int]) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command,
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        # The sandbox's first process is a copy of bubblewrap, whose environment /proc shows.
        env={"PATH": os.defpath},
        cwd="/",
        pass_fds=descriptors,
        start_new_session=True,  # Ctrl-C must reach us alone, or it would look like a crash
    )


def _kill_all(first_process_fd: int, ending: signal.Signals) -> None:
    """A namespace's first process, like a container's keeper, ends only after every other."""
    with suppress(ProcessLookupError):
        signal.pidfd_send_signal(first_process_fd, ending)
    ended = select.poll()
    ended.register(first_process_fd, select.POLLIN)
    ended.poll()
    os.close(first_process_fd)
