"""Time `playgrade report` on made-up results, from a run's folder and from its CSV.

python -m benchmarks.report [ATTEMPTS ...]     from the checkout; 25,000 and 100,000 by default
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.report.made_up import MadeUpRun

MODELS, RUNS = [f"model-{number}" for number in range(20)], 5


def make_run(path: Path, attempts: int) -> None:
    tasks = [f"task-{number}" for number in range(attempts // len(MODELS) // RUNS)]
    made, dice = MadeUpRun(path, MODELS, tasks, runs=RUNS), random.Random(0)
    for skill, model in enumerate(MODELS, start=1):
        samples = [
            made.add(model, tasks[0], failed, cost=skill / 7, turns=10 + skill).result()
            for failed in ((), (2,), (2, 3), (0,))
        ]
        samples = [sample.model_dump(mode="json") for sample in samples]
        for task in tasks:
            for run, sample in enumerate(dice.choices(samples, (skill, 3, 2, 1), k=RUNS), start=1):
                folder = made.store.attempt(f"builtin:{model}", task, run).path
                folder.mkdir(parents=True, exist_ok=True)
                (folder / "result.json").write_text(json.dumps(sample | {"task": task, "run": run}))


def processor_seconds(*args: object) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [sys.executable, "-m", "playgrade", "report", *map(str, args)]
    subprocess.run(command, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


if __name__ == "__main__":
    for attempts in map(int, sys.argv[1:] or (25_000, 100_000)):
        with tempfile.TemporaryDirectory() as scratch:
            run, site, table = (Path(scratch, name) for name in ("run", "site", "results.csv"))
            make_run(run, attempts)
            charts = ("--html", site, "--pages", 1)
            print(f"{attempts:,} attempts, in seconds of processor time")
            print(f"  folder, tables and charts  {processor_seconds(run, *charts):.1f}")
            (site / "results.csv").rename(table)
            print(f"  CSV, tables and charts     {processor_seconds(table, *charts):.1f}")
            print(f"  folder, with attempt pages {processor_seconds(run, '--html', site):.1f}")
            size = sum(path.stat().st_size for path in site.rglob("*"))
            front = (site / "index.html").stat().st_size
            print(f"  the site is {size / 1e6:.0f} MB, and its front page {front / 1e6:.1f} MB")
