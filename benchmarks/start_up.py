"""How soon `playgrade --help` and `list` finish, beside Harbor's `--help`: medians of 21 runs.

python benchmarks/start_up.py PATH_OF_HARBOR
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROUNDS = 21

playgrade = str(Path(sys.executable).with_name("playgrade"))
commands = [[sys.argv[1], "--help"]] + [
    [playgrade, *words.split()]
    for words in ("--help", "list", "list godot4-api", "list godot4-games")
]
times = [[] for _ in commands]
for _ in range(ROUNDS):
    for command, taken in zip(commands, times, strict=True):
        started = time.perf_counter()
        subprocess.check_output(command, env=os.environ | {"HARBOR_TELEMETRY": "0"})
        taken.append(time.perf_counter() - started)
medians = list(map(statistics.median, times))
for (program, *words), median in zip(commands, medians, strict=True):
    name = " ".join([Path(program).name, *words])
    print(f"{name}: {1000 * median:.0f} ms, {medians[0] / median:.1f}x")
