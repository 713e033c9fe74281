"""Usage, in a mount namespace of its own: python -m tests.runs.on_a_small_disk FOLDER RUNS

Fills the disk in mid-run, frees it again, and leaves the finished run in FOLDER/run.
"""

import ctypes
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.agents.scripted_provider import ScriptedProvider
from tests.runs.scripted_run import COMMAND, Tripwire, answer, start

folder, runs = Path(sys.argv[1]), sys.argv[2]
disk = folder / "disk"
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=600m", "tmpfs", disk], check=True)
ctypes.CDLL(None).prctl(47, 4, 0, 0, 0)  # drop the ambient rights, which bubblewrap refuses
filler = disk / "filler"


def fill(request):
    provider.script = answer
    with filler.open("wb", buffering=0) as file, suppress(OSError):
        while file.write(bytes(1 << 20)):
            pass
    return answer(request)


with ScriptedProvider(Tripwire(9, fill)) as provider:
    for _ in range(2):
        command = (*COMMAND, "--runs", runs, "--out", "run", "--provider-jobs", 1)
        with start(*command, cwd=disk, TMPDIR=disk, **provider.env) as running:
            for line in running.stderr:
                print(line, end="")
                if "Waiting for room" in line:
                    filler.unlink(missing_ok=True)
        filler.unlink(missing_ok=True)
shutil.copytree(disk / "run", folder / "run")
sys.exit(running.returncode)
