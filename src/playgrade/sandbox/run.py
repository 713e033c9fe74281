"""Running one job to its end."""

import json
import os
import select
import signal
import subprocess
import threading
from contextlib import ExitStack, closing, suppress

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
    with ExitStack() as cleanup:
        process, status_fd = _start(job, cleanup)
        reports = cleanup.enter_context(open(status_fd, "rb", closefd=False))
        pipes = cleanup.enter_context(closing(Pipes(process, job)))
        breach, ended_by_us = None, False
        with ExitStack() as killers:
            killers.callback(process.kill)
            if started := reports.readline():
                first_pid = json.loads(started)["child-pid"]
                with suppress(ProcessLookupError):
                    killers.callback(_kill_all, os.pidfd_open(first_pid))
                meter = Meter(job, first_pid)
                while not ended_by_us and not pipes.pump(INTERVAL):
                    breach = Breach.OUTPUT if pipes.overflowed else meter.breach()
                    ended_by_us = breach is not None or (stop is not None and stop.is_set())
            else:
                process.wait()
        stdout, stderr = pipes.drain()
        if ended_by_us:
            return Finished(None, stdout, stderr, breach)
        # bubblewrap reports an exit code only if it got as far as the command.
        ended = reports.readline()
        if not ended:
            raise MachineError(explain_failed_start(stderr))
        status = json.loads(ended)["exit-code"]
        breach = Breach.OUTPUT if pipes.overflowed else _BREACH_OF_STATUS.get(status)
        return Finished(status, stdout, stderr, breach)


def _start(job: Job, cleanup: ExitStack) -> tuple[subprocess.Popen[bytes], int]:
    with ExitStack() as lent:
        files = {}
        for target, content in job.files.items():
            files[target] = os.memfd_create("file")
            lent.callback(os.close, files[target])
            os.pwrite(files[target], content, 0)
        status_fd, status_write_fd = os.pipe()
        cleanup.callback(os.close, status_fd)
        lent.callback(os.close, status_write_fd)
        process = subprocess.Popen(
            command_line(job, files, status_write_fd),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            # The sandbox's first process is a copy of bubblewrap, whose environment /proc shows.
            env={"PATH": os.defpath},
            cwd="/",
            pass_fds=[*files.values(), status_write_fd],
            start_new_session=True,  # Ctrl-C must reach us alone, or it would look like a crash
        )
    return cleanup.enter_context(process), status_fd


def _kill_all(first_process_fd: int) -> None:
    """The kernel ends a namespace's first process only after killing every other in it."""
    with suppress(ProcessLookupError):
        signal.pidfd_send_signal(first_process_fd, signal.SIGKILL)
    ended = select.poll()
    ended.register(first_process_fd, select.POLLIN)
    ended.poll()
    os.close(first_process_fd)
