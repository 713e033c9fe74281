"""playgrade.grade on the bundled references, beside one bare, unsandboxed engine run of each.

python benchmarks/one_script.py
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import playgrade
from playgrade.engines.godot.choice import current_godot
from playgrade.exchange.tasks_json import export_tasks
from playgrade.tasks import load_suite

ROUNDS = 5
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://bench_check.gd" id="1"]
[node name="Check" type="Node2D"]
script = ExtResource("1")
"""


def bare_command() -> list[str]:
    godot = current_godot()
    if godot.root.base == Path("/"):
        return [str(godot.binary)]
    (loader,) = godot.root.base.glob("usr/lib/*-linux-gnu/ld-linux*")
    libraries = f"{loader.parent}:{loader.parent}/pulseaudio"
    return [str(loader), "--library-path", libraries, str(godot.binary)]


def timed(action, *arguments, **options):
    started = time.perf_counter()
    outcome = action(*arguments, **options)
    return time.perf_counter() - started, outcome


suite, bare, ours = load_suite("godot4-api"), [], []
flags = "--headless --fixed-fps 60 --path . res://bench_check.tscn --quit-after 600"
command = [*bare_command(), *flags.split()]
for entry in json.loads(export_tasks(suite, None)) * ROUNDS:
    reference = suite.folder / entry["id"] / "reference.gd"
    with tempfile.TemporaryDirectory() as folder:
        files = {"project.godot": "", "bench_check.tscn": SCENE, "bench_check.gd": entry["check"]}
        for name, text in (files | {entry["file"]: reference.read_text()}).items():
            Path(folder, name).write_text(text)
        taken, output = timed(
            subprocess.check_output,
            command,
            cwd=folder,
            env={"HOME": folder},
            stderr=subprocess.STDOUT,
        )
    assert b"BENCH PASS" in output
    bare.append(taken)
    taken, verdict = timed(playgrade.grade, f"godot4-api/{entry['id']}", reference)
    assert verdict.passed
    ours.append(taken)
help_command = [Path(sys.executable).with_name("playgrade"), "--help"]
helps = sorted(timed(subprocess.check_output, help_command)[0] for _ in range(21))
print(f"bare engine: {1000 * sum(bare) / len(bare):.0f} ms an answer")
print(
    f"playgrade.grade: {1000 * sum(ours) / len(ours):.0f} ms, {sum(bare) / sum(ours):.2f}x as fast"
)
print(f"playgrade --help: {1000 * helps[10]:.0f} ms")
