"""Memory, descriptors and processes over many calls of playgrade.grade(), from several threads.

python benchmarks/long_life.py [GRADES]

The figures cover this process and every process under it. One answer in 20 crashes the engine.
"""

import os
import re
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import playgrade
from playgrade.support.parallel import map_in_order, processor_count
from playgrade.tasks import load_task

TASK = "godot4-api/inventory"
RIGHT = (load_task(TASK).folder / "reference.gd").read_text()
CRASHING = RIGHT + '\nfunc _init():\n\tOS.crash("now")\n'
REPORTS = 10


def family(pid):
    yield Path(f"/proc/{pid}")
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with suppress(FileNotFoundError):  # a thread that has just ended
            for child in (thread / "children").read_text().split():
                yield from family(child)


def megabytes(process):
    return int(re.search(r"RssAnon:\s+(\d+)", (process / "status").read_text())[1]) / 1024


def grade(number):
    crashes = number % 20 == 19
    with tempfile.NamedTemporaryFile("w", suffix=".gd") as file:
        print(CRASHING if crashes else RIGHT, f"# {number}", file=file, flush=True)
        assert playgrade.grade(TASK, file.name, seed=number).passed != crashes


share = int(sys.argv[1] if sys.argv[1:] else 20_000) // REPORTS
for done in range(share, share * REPORTS + 1, share):
    list(map_in_order(grade, range(done - share, done), processor_count()))
    time.sleep(0.2)  # until each warm engine has made its next copy
    python, *others = processes = list(family(os.getpid()))
    descriptors = sum(len(list((process / "fd").iterdir())) for process in processes)
    print(
        f"{done} grades: Python {megabytes(python):.1f} MB, {len(others)} other processes "
        f"{sum(map(megabytes, others)):.1f} MB, {descriptors} descriptors",
        flush=True,
    )
