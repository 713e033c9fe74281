"""A small benchmark of our own, laid out as GameDevBench is."""

import io
import json
import zipfile

from playgrade.support.files import write_tree

REQUEST = "Make toggle() light the lamp half a second later. See res://wiring.md."
SETTINGS = """config_version=5

[application]

run/main_scene="res://scenes/main.tscn"

[rendering]

renderer/rendering_method="gl_compatibility"

[autoload]

Mains="*res://scripts/mains.gd"
"""
LAMP = "class_name Lamp\nextends Node2D\n\nvar is_lit := false\n\nfunc toggle():\n\tpass\n"
SOLVED_LAMP = LAMP.replace("pass", "await get_tree().create_timer(0.5).timeout\n\tis_lit = true")
CHECK = """extends Node

func _ready():
	run_validation()

func run_validation():
	var lamp := get_node("Main") as Lamp
	lamp.toggle()
	if is_lit(lamp) or not Mains.is_on:
		return fail("lit too soon")
	for frame in 40:
		await get_tree().process_frame
	if not is_lit(lamp):
		return fail("the lamp stays dark")
	succeed("it lights")

func is_lit(lamp):
	return lamp.is_lit

func fail(why):
	print("VALIDATION_FAILED: %s" % why)
	get_tree().quit(1)

func succeed(how):
	print("VALIDATION_PASSED: %s" % how)
	get_tree().quit()
"""
GAME = {
    "project.godot": SETTINGS,
    "scripts/lamp.gd": LAMP,
    "scripts/mains.gd": "extends Node\nvar is_on := true\n",
    "scenes/main.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://scripts/lamp.gd" id="1"]
[node name="Main" type="Node2D"]
script = ExtResource("1")
""",
    "items/test_bulb.tres": '[gd_resource type="Resource" format=3]\n[resource]\n',
    "wiring.md": "The lamp runs off the mains.",
    "addons/plug/LICENSE.md": "Free to use.",
}
NOT_FOR_AGENTS = {
    "scripts/test.gd.uid": "uid://bcheck\n",
    "scenes/test.tscn": """[gd_scene format=3]
[ext_resource type="Script" uid="uid://bcheck" path="res://scripts/test.gd" id="1"]
[ext_resource type="PackedScene" path="res://scenes/main.tscn" id="2"]
[node name="TestRunner" type="Node"]
script = ExtResource("1")
[node name="Main" parent="." instance=ExtResource("2")]
""",
    "scripts/test.gd.bak": CHECK,
    "task_validation.md": "Use a timer.",
    "-": "a log",
    "agent_trajectory.log": "I used a timer.",
    "earlier_try/task_config.json": "{}",
    "earlier_try/scripts/lamp.gd": SOLVED_LAMP,
    ".godot/editor/script_editor_cache.cfg": "",
}


def task_files(task_id, check=CHECK, solution=None, **config):
    """Its start and its reference, by their paths in the benchmark."""
    config = {"name": "Lamp", "instruction": REQUEST, "metadata": {"how": "a timer"}, **config}
    start = GAME | NOT_FOR_AGENTS | {"scripts/test.gd": check}
    start["task_config.json"] = json.dumps(config)
    solved = start | (solution or {"scripts/lamp.gd": SOLVED_LAMP})
    return {
        f"{kind}/{task_id}/{name}": text.encode()
        for kind, project in (("tasks", start), ("tasks_gt", solved))
        for name, text in project.items()
    }


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def as_published(files):
    """Each project in an archive of its own."""
    folders = {"/".join(name.split("/")[:2]) for name in files}
    return {
        f"{folder}.zip": zipped({n: c for n, c in files.items() if n.startswith(f"{folder}/")})
        for folder in folders
    }


def written(folder, files):
    write_tree(folder, files)
    return folder
