"""How a run's time and memory grow with its attempts, and how long resuming it takes.

Usage: python benchmarks/many_attempts.py [ATTEMPTS ...]
"""

import os
import subprocess
import sys
import tempfile
import time

TASKS = ("score-label", "inventory", "health-signals", "save-load", "load-level")


def timed(attempts: int, folder: str) -> tuple[float, float]:
    command = [sys.executable, "-m", "playgrade", "run", "godot4-api", "--task", *TASKS]
    command += ["--agent", "reference", "noop", "--runs", str(attempts // 10), "--out", folder]
    started = time.monotonic()
    running = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(running.pid, 0)
    assert status == 0
    return time.monotonic() - started, usage.ru_maxrss / 1024


for size in [10, *map(int, sys.argv[1:] or [1000, 10_000])]:
    with tempfile.TemporaryDirectory() as out:
        (seconds, megabytes), (resumed, _) = timed(size, out), timed(size, out)
    print(
        f"{size:6,} attempts: {seconds:.1f} s, {seconds / size * 1000:.1f} ms each, "
        f"peak {megabytes:.0f} MB; the same command again: {resumed:.1f} s"
    )
