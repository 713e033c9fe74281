"""Usage, as root: keeper.py STATUS_FD USER ROOT FOLDER COMMAND...

Runs the command as that user in that root, and outlives every process that it starts. SIGTERM, or
the end of the thread that started the keeper, ends them all. It reports as bubblewrap does.
"""

import ctypes
import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

_SET_PDEATHSIG, _SET_CHILD_SUBREAPER, _SET_NO_NEW_PRIVS = 1, 36, 38
_AWAITED = {signal.SIGCHLD, signal.SIGTERM}


def keep(status_fd: int, user: int, root: str, folder: str, command: list[str]) -> None:
    os.set_inheritable(status_fd, False)
    signal.pthread_sigmask(signal.SIG_BLOCK, _AWAITED)
    _prctl(_SET_PDEATHSIG, signal.SIGTERM)
    _prctl(_SET_CHILD_SUBREAPER, 1)
    os.write(status_fd, b'{"child-pid": %d}\n' % os.getpid())  # fails if the starter is gone
    failure, failure_end = os.pipe()
    first = os.fork()
    if first == 0:
        try:
            _enter(user, root, folder, command)
        except OSError as error:
            print(f"container: {error}", file=sys.stderr, flush=True)
        finally:
            os.write(failure_end, b"!")
            os._exit(1)
    os.close(failure_end)
    has_started = not os.read(failure, 1)
    status = _wait_for(first)
    _end_descendants()
    if has_started and status is not None:
        os.write(status_fd, b'{"exit-code": %d}\n' % status)


def _enter(user: int, root: str, folder: str, command: list[str]) -> NoReturn:
    os.setsid()
    os.umask(0o022)
    os.chroot(root)
    os.chdir(folder)
    os.setgroups([])
    os.setresgid(user, user, user)
    os.setresuid(user, user, user)
    _prctl(_SET_NO_NEW_PRIVS, 1)
    _prctl(_SET_PDEATHSIG, signal.SIGKILL)
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    os.execve(command[0], command, {})


def _wait_for(first: int) -> int | None:
    """Its status as a shell gives it, or None if we are told to stop."""
    while signal.sigwait(_AWAITED) == signal.SIGCHLD:
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == first:
                code = os.waitstatus_to_exitcode(ended[1])
                return code if code >= 0 else 128 - code
    return None


def _end_descendants() -> None:
    # Each death makes its orphans our children. The dead are reaped last: until then they count
    # towards the limit on processes, so that forking cannot outrun this for ever.
    listing = Path(f"/proc/self/task/{os.getpid()}/children")
    dead: set[int] = set()
    while living := set(map(int, listing.read_bytes().split())) - dead:
        for child in living:
            os.kill(child, signal.SIGKILL)
        for child in living:
            os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
        dead |= living
    for child in dead:
        os.waitpid(child, 0)


def _prctl(option: int, value: int) -> None:
    arguments = map(ctypes.c_ulong, (value, 0, 0, 0))
    if ctypes.CDLL(None, use_errno=True).prctl(option, *arguments):
        raise OSError(ctypes.get_errno(), f"prctl option {option} is refused")


if __name__ == "__main__":
    keep(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3], sys.argv[4], sys.argv[5:])
