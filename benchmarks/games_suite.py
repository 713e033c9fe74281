"""Time the grading of each reference in godot4-games, once its start has been imported and played.

python -m benchmarks.games_suite
"""

import statistics
import time

import playgrade
from playgrade.engines import engine_for
from playgrade.grading.games.grade import Grader
from playgrade.support.parallel import processor_count
from playgrade.tasks import load_suite

jobs, times = processor_count(), []
for task in load_suite("godot4-games").tasks():
    Grader(task, engine_for([task]), task.default_seed, jobs).baseline()
    began = time.perf_counter()
    verdict = playgrade.grade(task.full_id, task.folder / "reference", jobs=jobs)
    times.append(time.perf_counter() - began)
    print(f"{task.id}: {times[-1]:.1f} s, {'passes' if verdict.passed else 'FAILS'}", flush=True)
print(f"Median {statistics.median(times):.1f} s, with {jobs} jobs")
