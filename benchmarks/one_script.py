"""Grading distinct one-script answers, beside one bare, unsandboxed engine process an answer.

python benchmarks/one_script.py [--answers 500] [--jobs N]

The answers are those of godot4-api, right and wrong, each with a comment of its own. The bare
engine's projects are written before its clock starts; Playgrade's start-up is on its clock.
"""

import argparse
import itertools
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playgrade.engines.godot.choice import current_godot
from playgrade.exchange.tasks_json import export_tasks, import_tasks
from playgrade.support.files import write_tree
from playgrade.support.parallel import map_in_order, processor_count
from playgrade.tasks import load_suite

SUITE = load_suite("godot4-api")
FLAGS = "--headless --fixed-fps 60 --path . res://bench_check.tscn --quit-after 600"
SCENE = b"""[gd_scene format=3]
[ext_resource type="Script" path="res://bench_check.gd" id="1"]
[node name="Check" type="Node2D"]
script = ExtResource("1")
"""
ONE_BY_ONE = """
import json, sys, playgrade
for line in map(json.loads, open(sys.argv[1])):
    print(playgrade.grade(line["task"], line["submission"]).model_dump_json())
"""


def bare_command() -> list[str]:
    godot = current_godot()
    if godot.root.base == Path("/"):
        return [str(godot.binary)]
    (loader,) = godot.root.base.glob("usr/lib/*-linux-gnu/ld-linux*")
    libraries = f"{loader.parent}:{loader.parent}/pulseaudio"
    return [str(loader), "--library-path", libraries, str(godot.binary)]


def write_projects(folder, count):
    """Each answer in a project for the bare engine. Returns its task and path."""
    checks = {e["id"]: e["check"] for e in json.loads((folder / "tasks.json").read_text())}
    by_task = [
        zip(
            itertools.repeat(task),
            itertools.cycle(
                [task.reference, *(task.right_solutions | task.wrong_solutions).values()]
            ),
        )
        for task in SUITE.tasks()
    ]
    in_turn = itertools.chain.from_iterable(zip(*by_task, strict=True))
    answers = []
    for number, (task, solution) in enumerate(itertools.islice(in_turn, count)):
        name, project = task.settings.answer, folder / str(number)
        files = {"project.godot": b"", "bench_check.tscn": SCENE}
        files["bench_check.gd"] = checks[task.id].encode()
        write_tree(project, files | {name: solution.files[name] + b"\n# %d\n" % number})
        answers.append((task.id, project / name))
    return answers


def time_bare(answers, jobs, home):
    command = [*bare_command(), *FLAGS.split()]

    def passes(answer):
        done = subprocess.run(
            command, cwd=answer[1].parent, env={"HOME": home}, capture_output=True
        )
        return b"BENCH PASS" in done.stdout and b"SCRIPT ERROR" not in done.stderr

    started = time.perf_counter()
    passed = sum(map_in_order(passes, answers, jobs))
    return time.perf_counter() - started, passed


def time_ours(arguments, answers, suite, batch):
    lines = [json.dumps({"task": f"{suite}/{id}", "submission": str(path)}) for id, path in answers]
    batch.write_text("\n".join(lines))
    started = time.perf_counter()
    done = subprocess.run([sys.executable, *arguments, batch], capture_output=True, text=True)
    taken = time.perf_counter() - started
    verdicts = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(verdicts) == len(answers), done.stderr
    return taken, sum(verdict["passed"] for verdict in verdicts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=500)
    parser.add_argument("--jobs", type=int, default=processor_count())
    args = parser.parse_args()
    batch = ["-m", "playgrade", "grade", "--json", "--jobs", str(args.jobs), "--batch"]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "tasks.json").write_text(export_tasks(SUITE, None))
        import_tasks(folder / "tasks.json", folder / "imported")
        answers = write_projects(folder, args.answers)
        for title, arguments, jobs in (
            (f"grade --batch, {args.jobs} jobs", batch, args.jobs),
            ("playgrade.grade(), one by one", ["-c", ONE_BY_ONE], 1),
        ):
            print(f"{title}, {len(answers)} answers")
            bare, passed = time_bare(answers, jobs, scratch)
            print(f"  bare engine: {1000 * bare / len(answers):.1f} ms an answer, {passed} pass")
            for kind, suite in (("bundled", SUITE.name), ("imported", folder / "imported")):
                taken, passed = time_ours(arguments, answers, suite, folder / "batch.jsonl")
                each = f"{1000 * taken / len(answers):.1f} ms an answer"
                print(f"  {kind} checks: {each}, {passed} pass, {bare / taken:.1f}x", flush=True)


if __name__ == "__main__":
    main()
