"""Waiting on a started job, and holding it to its limits meanwhile."""

import signal
import socket
import threading
from dataclasses import dataclass

from playgrade.sandbox.job import Breach, Finished
from playgrade.sandbox.meter import INTERVAL, Meter
from playgrade.sandbox.pipes import Pipes

_BREACH_OF_STATUS: dict[int | None, Breach] = {
    128 + signal.SIGXCPU: Breach.CPU,
    128 + signal.SIGXFSZ: Breach.DISK,
}


@dataclass
class Watch:
    pipes: Pipes
    meter: Meter
    has_exited: bool = False
    breach: Breach | None = None

    def wait(
        self, answer: socket.socket | None = None, stop: threading.Event | None = None
    ) -> bool:
        while not (self.has_exited or self.breach):
            is_readable, self.has_exited = self.pipes.pump(INTERVAL, answer)
            self.breach = Breach.OUTPUT if self.pipes.overflowed else self.meter.breach()
            if is_readable and not self.breach:
                return True
            if stop is not None and stop.is_set():
                break
        return False

    def finished(self, status: int | None) -> Finished:
        """Call it when every process is dead. `status` is None if we ended the job."""
        stdout, stderr = self.pipes.drain()
        if self.meter.has_filled_the_disk():
            return Finished(status, stdout, stderr, Breach.DISK)
        if status is None:
            return Finished(None, stdout, stderr, self.breach)
        breach = Breach.OUTPUT if self.pipes.overflowed else _BREACH_OF_STATUS.get(status)
        return Finished(status, stdout, stderr, breach)
