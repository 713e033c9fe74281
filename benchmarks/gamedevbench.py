"""Grading GameDevBench's references, start already seen, beside its own runner.

python benchmarks/gamedevbench.py COPY [TASKS]

COPY is the folder of your own copy of it. The sample is seeded, and leaves out tasks that need a
display. Its runner only validates, in a sandbox, and its time counts whatever its verdict.
"""

import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import playgrade
from playgrade import sandbox
from playgrade.engines import current_engine
from playgrade.engines.plain import plain_if
from playgrade.exchange.archives import Unpacker
from playgrade.exchange.gamedevbench import import_benchmark
from playgrade.sandbox import Job, Limits, Mount
from playgrade.support.cache import cache_folder
from playgrade.support.shelf import BUILDS
from playgrade.tasks import ProjectTask, load_suite

# Validating uses neither of these, and leaving them out only makes its runner start sooner.
STAND_INS = {"/unused/yaml.py": b"", "/unused/claude_code_sdk.py": b"query = ClaudeCodeOptions = 0"}
VALIDATE = """
cp -r /copy /tmp/copy && cd /tmp/copy && date +%s.%N
python3 gamedevbench/src/benchmark_runner.py --gt validate "$0" && date +%s.%N
"""

Timed = tuple[float, bool]  # seconds, and whether it passed


def own_runner(copy: Path, task: ProjectTask, scratch: Path) -> Timed:
    shutil.copytree(copy / "gamedevbench", scratch / "gamedevbench")
    reference = f"tasks_gt/{task.id}"
    if (copy / reference).is_dir():
        shutil.copytree(copy / reference, scratch / reference)
    else:
        Unpacker().unpack(copy / f"{reference}.zip", scratch)
    engine = current_engine()
    finished = sandbox.run(
        Job(
            ["sh", "-c", VALIDATE, task.id],
            engine.root,
            Limits(60, 30, memory_bytes=4 << 30, reserve_bytes=None, processes=1024),
            mounts=[*engine.workbench.mounts, Mount(scratch, "/copy")],
            files=STAND_INS,
            env={**engine.workbench.env, "PYTHONPATH": "/tmp/copy:/unused"},
            procfs=True,
        )
    )
    assert finished.status == 0, finished
    began, *said, ended = finished.stdout.splitlines()
    return float(ended) - float(began), "Validation result: PASSED" in said


def timed(passes: Callable[[], bool]) -> Timed:
    """What it adds to the cache of imports is then removed, so that no timing helps another."""
    before, began = set(BUILDS.folder.iterdir()), time.perf_counter()
    passed = passes()
    seconds = time.perf_counter() - began
    for entry in set(BUILDS.folder.iterdir()) - before:
        shutil.rmtree(entry)
    return seconds, passed


def measure(copy: Path, task: ProjectTask, scratch: Path) -> dict[str, Timed]:
    reference = task.folder / "reference"
    command = [sys.executable, "-m", "playgrade", "grade", task.folder, reference]
    assert not playgrade.grade(task.folder, task.folder / "start")

    def by_function(is_plain: bool) -> bool:
        with plain_if(is_plain):
            return playgrade.grade(task.folder, reference).passed

    times = {
        "playgrade grade": timed(
            lambda: not subprocess.run(command, capture_output=True).returncode
        ),
        "playgrade.grade()": timed(lambda: by_function(False)),
        "the plain path": timed(lambda: by_function(True)),
    }
    assert len({passed for _, passed in times.values()}) == 1, f"{task.id}: {times}"
    return {"its own runner": own_runner(copy, task, scratch / task.id), **times}


def main(copy: Path, count: int) -> None:
    current_engine()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "cache").mkdir()
        (scratch / "cache/engines").symlink_to(cache_folder() / "engines")
        os.environ["PLAYGRADE_CACHE"] = str(scratch / "cache")
        import_benchmark(copy, scratch / "suite")
        tasks = [task for task in load_suite(str(scratch / "suite")).tasks() if task.reference]
        headless = [t for t in tasks if isinstance(t, ProjectTask) and not t.settings.display]
        rows = []
        for task in random.Random(1).sample(headless, count):
            rows.append(row := measure(copy, task, scratch))
            print(task.id, *(f"{s:6.2f} s {'pass' if p else 'fail'}" for s, p in row.values()))
    medians = {way: statistics.median(row[way][0] for row in rows) for way in rows[0]}
    for way, seconds in medians.items():
        print(f"{way}: {seconds:.2f} s, {medians['its own runner'] / seconds:.1f}x")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 7)
