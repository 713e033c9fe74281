import json
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from playgrade import sandbox
from playgrade.exchange.tasks_json import import_tasks
from playgrade.sandbox import Job, Mount
from playgrade.tasks import load_task

SCORE = "godot4-api/score-label"
RIGHT_SCORE = """\
extends Label

var total := 0


func _ready() -> void:
\ttext = "Score: 0"


func add(points: int) -> void:
\ttotal += points
\ttext = "Score: %d" % total
"""
WRONG_SCORE = RIGHT_SCORE.replace("+=", "=")

_SCENE = b"""[gd_scene format=3]
[ext_resource type="Script" path="res://bench_check.gd" id="1"]
[node name="BenchCheck" type="Node2D"]
script = ExtResource("1")
"""


def bare_engine_passes(engine, check, answer_path, answer):
    """The published protocol: its own command, and the marker read from the output."""
    files = {
        "project.godot": b"config_version=5\n",
        "bench_check.tscn": _SCENE,
        "bench_check.gd": check.encode(),
        answer_path: answer.encode(),
    }
    command = "--headless --fixed-fps 60 --path /tmp/p res://bench_check.tscn --quit-after 600"
    finished = sandbox.run(
        Job(
            ["/godot", *command.split()],
            engine.root,
            sandbox.Limits(processes=200),
            mounts=[Mount(engine.binary, "/godot")],
            files={f"/tmp/p/{name}": content for name, content in files.items()},
            procfs=True,
        )
    )
    return "BENCH PASS" in finished.stdout.splitlines() and "SCRIPT ERROR" not in finished.stderr


def import_check(folder, check, prompt="Write res://score_label.gd."):
    """Import one portable check, and return the task's name."""
    source = folder / "one.json"
    source.write_text(json.dumps([{"id": "one", "name": "One", "prompt": prompt, "check": check}]))
    import_tasks(source, folder / "imported")
    return str(folder / "imported" / "one")


def copy_score_suite(folder):
    """A suite of one task, for a test to edit."""
    shutil.copytree(load_task(SCORE).folder, folder / "score-label")
    (folder / "suite.toml").write_text('format = 1\nname = "mine"\n')
    return folder


def assert_one_line_error(done, status, *phrases):
    assert done.returncode == status, done.stderr
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    for phrase in phrases:
        assert phrase in line


@contextmanager
def busy_processes(count):
    """They stop by themselves too, should the test be killed."""
    spin = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"
    with ExitStack() as cleanup:
        for _ in range(count):
            hog = subprocess.Popen([sys.executable, "-c", spin], start_new_session=True)
            cleanup.enter_context(hog)
            cleanup.callback(hog.kill)
        yield


def processes_with(marker):
    """The ids of live processes whose command line holds the marker."""
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            if marker.encode() in path.read_bytes():
                found.append(int(path.parent.name))
    return found


FIXTURES = Path(__file__).parent / "fixtures"
DOOR = str(FIXTURES / "doors/open-the-door")
HALL = FIXTURES / "doors/games/hall/project"
HALL_SCRIPT = (HALL / "hall.gd").read_text()
SOLVED_SCRIPT = (Path(DOOR) / "reference/hall.gd").read_text()


def hall_with(folder, files):
    """A copy of the small game, with those files written over it; None deletes one."""
    shutil.copytree(HALL, folder)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.unlink()
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def hall_settings(addition):
    return (HALL / "project.godot").read_text() + addition


def resource(kind, fields="", script=None):
    if script is None:
        return f'[gd_resource type="{kind}" format=3]\n[resource]\n{fields}\n'
    linked = f'[ext_resource type="Script" path="res://{script}" id="1"]\n[resource]'
    return resource(kind, f'script = ExtResource("1")\n{fields}').replace("[resource]", linked)
