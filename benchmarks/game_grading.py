"""Grading a submission that changes scripts and scenes, beside a clean import and the same checks.

python benchmarks/game_grading.py PROJECT [ROUNDS]

The task is made here, around any project: its two gates, and one check that plays for 5 seconds.
Each submission is new: an edited script and scene, and a new class and scene.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import playgrade
from playgrade.engines import current_engine, plain
from playgrade.grading.games.grade import Grader
from playgrade.support.files import write_tree
from playgrade.tasks import load_task, tree

CHECKS = """
from playgrade.checks import check, seconds

@check("A bonus appears")
def bonus(game):
    game.step(seconds(5))
    game.load_level("res://benchmark_bonus.tscn")
    game.expect(game.find("Bonus").get("worth") > 0)
"""
SCENE = """[gd_scene format=3 uid="uid://bonus{number}"]
[ext_resource type="Script" path="res://benchmark_bonus.gd" id="1"]
[node name="Bonus" type="Node"]
script = ExtResource("1")
"""


def make_task(suite: Path, project: Path) -> Path:
    game = f'format = 1\nname = "Any"\ngenre = "any"\nproject = "{project.resolve()}"\n'
    task = 'format = 1\nname = "Bonus"\ncheck = "play"\ngame = "games/any"\nkind = "feature"\n'
    files = {
        "suite.toml": 'format = 1\nname = "benchmark"\n',
        "games/any/game.toml": game,
        "bonus/task.toml": task + 'systems = ["code"]\n',
        "bonus/request.md": "Add a bonus.",
        "bonus/checks.py": CHECKS,
    }
    write_tree(suite, {name: text.encode() for name, text in files.items()})
    return suite / "bonus"


def edit(work: Path) -> None:
    number = time.time_ns()
    for pattern in ("*.gd", "*.tscn"):
        with min(work.rglob(pattern), key=lambda path: ("bonus" in path.name, path)).open("a") as f:
            f.write("\n")
    script = f"class_name Bonus{number}\nextends Node\nvar worth := {number}\n"
    (work / "benchmark_bonus.gd").write_text(script)
    (work / "benchmark_bonus.tscn").write_text(SCENE.format(number=number % 1000))


def seconds_to_grade(task: Path, work: Path, is_plain: bool) -> float:
    os.environ[plain.VARIABLE] = str(int(is_plain))
    edit(work)
    started = time.perf_counter()
    verdict = playgrade.grade(task, work, seed=1)
    assert verdict.passed, verdict.reason
    return time.perf_counter() - started


def main(project: Path, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        task, work = make_task(Path(scratch, "suite"), project), Path(scratch, "work")
        write_tree(work, tree.scan_project(project))
        # The start is played once on each path, before anything is timed.
        for is_plain in (True, False):
            os.environ[plain.VARIABLE] = str(int(is_plain))
            Grader(load_task(str(task)), current_engine(), 1, 1).baseline()
        times = [
            [seconds_to_grade(task, work, is_plain) for is_plain in (True, False)]
            for _ in range(rounds)
        ]
    slow, fast = map(statistics.median, zip(*times, strict=True))
    print(
        f"clean import: {slow:.2f} s; start already seen: {fast:.2f} s; {slow / fast:.1f}x sooner"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 2)
