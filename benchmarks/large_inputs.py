"""Times on inputs ten times the usual size, which are generated and then deleted.

python benchmarks/large_inputs.py game     5,000 files and 1 GB; needs 6 GB of free disk
python benchmarks/large_inputs.py scene    20,000 nodes
"""

import io
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game_grading import edit, make_task
from PIL import Image

import playgrade
from playgrade.checks import holds_text
from playgrade.driver.thing import NotFound
from playgrade.engines import current_engine
from playgrade.support.cache import cache_folder
from playgrade.support.files import write_tree
from playgrade.tasks import tree

SETTINGS = 'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n'
MAIN = '[gd_scene format=3]\n[node name="Main" type="Node2D"]\n'
ACTOR = """[gd_scene format=3]
[ext_resource type="Script" path="res://actors/{n}/actor.gd" id="1"]
[ext_resource type="Texture2D" path="res://art/{picture}.png" id="2"]
[node name="Actor" type="Sprite2D"]
script = ExtResource("1")
texture = ExtResource("2")
"""


@contextmanager
def timed(work: str) -> Iterator[None]:
    started, processor = time.perf_counter(), time.process_time()
    yield
    taken, ours = time.perf_counter() - started, time.process_time() - processor
    print(f"{work:50}{taken:8.3f} s, of which Python {ours:.3f} s", flush=True)


def picture(colour: int) -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (64, 64), colour).save(file, "PNG")
    return file.getvalue()


def write_game(folder: Path) -> None:
    files = {"project.godot": SETTINGS.encode(), "main.tscn": MAIN.encode()}
    files |= {f"art/{n}.png": picture(n) for n in range(300)}
    for n in range(900):
        heading = f"class_name Actor{n}\n" if n % 3 == 0 else ""
        body = "".join(f"func act{i}() -> int:\n\treturn {i}\n" for i in range(10))
        files[f"actors/{n}/actor.gd"] = f"{heading}extends Sprite2D\n{body}".encode()
        files[f"actors/{n}/actor.tscn"] = ACTOR.format(n=n, picture=n % 300).encode()
        files[f"actors/{n}/look.tres"] = b'[gd_resource type="Curve" format=3]\n[resource]\n'
        files[f"actors/{n}/lines.json"] = b"{}"
    write_tree(folder, files)
    for n in range(1098):
        write_tree(folder, {f"streams/{n}.dat": os.urandom(1000) * 911})


def time_game(scratch: Path) -> None:
    game, work = scratch / "game", scratch / "work"
    write_game(game)
    write_tree(work, tree.scan(game))
    task = make_task(scratch / "suite", game)
    for what in ("the first grade, with the start's import", "a later grade"):
        edit(work)
        with timed(what):
            assert playgrade.grade(task, work).passed
    start = tree.scan(game)
    for what in ("a new picture", "then a script and a scene"):
        (work / "art/new.png").write_bytes(picture(999))
        edit(work)
        with timed(f"prepare, after {what}"), current_engine().prepare(tree.scan(work), start):
            pass
    for what in ("unchanged", "after a script and a scene"):
        with timed(f"play, {what}"), playgrade.play(game) as playing:
            playing.step(60)
        edit(game)


def time_scene(scratch: Path) -> None:
    nodes = [MAIN]
    for room in range(200):
        nodes.append(f'[node name="Room{room}" type="Node2D" parent="."]\n')
        for n in range(99):
            kind, text = ("Label", f'text = "Sign {room} {n}"\n') if n < 9 else ("Marker2D", "")
            nodes.append(f'[node name="Thing{room}_{n}" type="{kind}" parent="Room{room}"]\n{text}')
    write_tree(scratch, {"project.godot": SETTINGS.encode(), "main.tscn": "".join(nodes).encode()})
    with timed("play, with the import"), playgrade.play(scratch):
        pass
    with timed("play, and all that follows"), playgrade.play(scratch) as game:
        main, last = game.find("Main"), game.find("Thing199_98")
        calls = {
            "step(600)": lambda: game.step(600),
            "record(600, one position)": lambda: game.record(600, last.watch()),
            "find(name)": lambda: game.find("Thing199_98"),
            "find(kind)": lambda: game.find(kind="world"),
            "find(a wrong name)": lambda: game.find("Thing199_89x"),
            "find_all()": game.find_all,
            "find_all(near)": lambda: game.find_all(near=((0, 0), 10)),
            "texts()": game.texts,
            "holds_text()": lambda: holds_text(game, "Sign 199 8"),
            "digest()": game.digest,
            "bounds of everything": lambda: main.bounds,
            "restart()": game.restart,
        }
        for name, call in calls.items():
            with timed(name), suppress(NotFound):
                call()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # A cache of its own, so that nothing large stays behind.
        cache = Path(folder, "cache")
        cache.mkdir()
        (cache / "engines").symlink_to(cache_folder() / "engines")
        os.environ["PLAYGRADE_CACHE"] = str(cache)
        with playgrade.play(Path(playgrade.__file__).parent / "engines/godot/play/test_world"):
            pass  # the engine's self-test is not timed
        {"game": time_game, "scene": time_scene}[sys.argv[1]](Path(folder, "inputs"))
