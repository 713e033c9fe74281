"""Game.step beside the bare engine, in frames a second, on one import of a project.

python benchmarks/stepping.py PROJECT [ROUNDS]
"""

import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

import playgrade
from playgrade import sandbox
from playgrade.sandbox import Limits, Mount

FRAMES = 20_000
ROUNDS = int(sys.argv[2]) if len(sys.argv) > 2 else 9


def bare_seconds(game: playgrade.Game, frames: int) -> float:
    build = game.session.build
    arguments = ["--headless", "--fixed-fps", "60", "--path", "/project", "--quit-after"]
    job = replace(
        build.engine,
        command=[*build.engine.command, *arguments, str(frames)],
        mounts=[*build.engine.mounts, Mount(build.folder, "/project")],
        limits=Limits(cpu_seconds=600, processes=256, output_bytes=1 << 28),
    )
    started = time.perf_counter()
    assert sandbox.run(job).status == 0
    return time.perf_counter() - started


def stepped_seconds(game: playgrade.Game, sampling: bool) -> float:
    game.restart()
    watches = [game.find(kind="character").watch()] if sampling else []
    started = time.perf_counter()
    game.record(FRAMES, *watches)
    return time.perf_counter() - started


with playgrade.play(Path(sys.argv[1]), window=False) as game:
    rounds = [
        (
            bare_seconds(game, FRAMES + 1) - bare_seconds(game, 1),  # less its start and exit
            stepped_seconds(game, sampling=False),
            stepped_seconds(game, sampling=True),
        )
        for _ in range(ROUNDS)
    ]
bare, *ours = zip(*rounds, strict=True)
print(f"bare engine: {FRAMES / statistics.median(bare):,.0f} frames a second")
for name, taken in zip(("step", "record, one position"), ours, strict=True):
    shares = sorted(theirs / mine for theirs, mine in zip(bare, taken, strict=True))
    print(
        f"{name}: {FRAMES / statistics.median(taken):,.0f} frames a second, "
        f"{statistics.median(shares):.0%} of the bare engine ({shares[0]:.0%} to {shares[-1]:.0%})"
    )
