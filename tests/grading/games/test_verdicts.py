import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import playgrade
from playgrade.engines.godot.play import connection
from playgrade.grading.verdict import partial_credit
from tests.helpers import DOOR, HALL, HALL_SCRIPT, SOLVED_SCRIPT, hall_settings, hall_with


@pytest.fixture
def grade(engine, tmp_path):
    return lambda files: playgrade.grade(DOOR, hall_with(tmp_path / "work", files))


def failed(verdict):
    return {check.name: check for check in verdict.checks if not check.passed}


def test_the_specs_example_of_partial_credit():
    assert partial_credit(passed=5, passed_at_start=2, checks=8) == 0.5


@given(st.integers(0, 44), st.integers(1, 45), st.data())
def test_credit_is_0_up_to_the_start_and_1_only_for_all(at_start, to_do, data):
    checks = at_start + to_do
    passed = data.draw(st.integers(0, checks))
    credit = partial_credit(passed, at_start, checks)
    assert (credit == 0, credit == 1) == (passed <= at_start, passed == checks)


def test_doing_nothing_earns_nothing_and_old_errors_are_forgiven(grade):
    verdict = grade({})
    assert (verdict.passed, verdict.partial) == (False, 0)
    assert list(failed(verdict)) == ["Space opens the door", "The sign says so"]
    assert verdict.reason == (
        "expected how far the player gets to be at least 200, but saw 140, at frame 183"
    )


def test_half_the_work_earns_half(grade):
    assert grade({"hall.gd": SOLVED_SCRIPT.replace('"Open"', '"Shut"')}).partial == 0.5


def test_breaking_what_worked_costs_credit(grade):
    verdict = grade({"hall.gd": SOLVED_SCRIPT.replace("120", "200")})
    assert (list(failed(verdict)), verdict.partial) == (["The player walks"], 0.5)


def test_a_binary_patch_that_adds_changes_and_deletes_passes(engine, tmp_path):
    work = hall_with(tmp_path / "work", {})
    subprocess.run("git init -q && git add .", shell=True, cwd=work, check=True)
    (work / "hall.gd").write_text(SOLVED_SCRIPT + 'const ICON = preload("res://icon.png")\n')
    (work / "wrong/leftover.gd").unlink()
    Image.new("RGB", (4, 4)).save(work / "icon.png")
    subprocess.run(
        "git add -N icon.png && git diff --binary > ../p", shell=True, cwd=work, check=True
    )
    assert playgrade.grade(DOOR, tmp_path / "p").reason == ""


@pytest.mark.parametrize(
    ("files", "phrase"),
    [
        ({"unused.gd": "extends Node\n\nonready var a\n"}, "res://unused.gd:3"),
        ({"unused.tscn": '[gd_scene format=3]\n[node name="A" typ'}, "unused.tscn"),
        (
            {
                "a.tres": '[gd_resource format=3 type="Theme"]\n[ext_resource type="Font" path="res://no.ttf" id="1"]\n[resource]\ndefault_font = ExtResource("1")\n'
            },
            "no.ttf",
        ),
        ({"a.gdshader": "shader_type canvas_item;\nvoid fragment() { COLOR = nope; }"}, "nope"),
        ({"a.res": b"\x00not a resource"}, "a.res"),
        (
            {
                "a.gd": "extends Node\nfunc (",
                "project.godot": hall_settings('[autoload]\nA="*res://a.gd"\n'),
            },
            "res://a.gd:2",
        ),
    ],
    ids=["script", "scene", "resource", "shader", "binary", "autoload"],
)
def test_a_file_that_newly_fails_to_load_fails_every_check(grade, files, phrase):
    verdict = grade({"hall.gd": SOLVED_SCRIPT} | files)
    assert (len(failed(verdict)), verdict.partial) == (6, 0)
    assert phrase in verdict.reason


def test_a_new_error_at_launch_fails_that_check(grade):
    verdict = grade(
        {"hall.gd": SOLVED_SCRIPT + 'func _ready():\n\tget_node_or_null("No").hide()\n'}
    )
    assert list(failed(verdict)) == ["It launches"]
    assert "res://hall.gd:" in verdict.reason


def test_a_game_that_never_starts_is_not_played_again_and_again(grade):
    verdict = grade({"hall.gd": SOLVED_SCRIPT + 'func _ready():\n\tOS.crash("")\n'})
    assert verdict.reason.startswith("crash")
    assert {c.reason for c in verdict.checks[2:]} == {"not played, since the game does not start"}


def test_a_check_that_raises_on_a_submission_fails_and_is_flagged(grade):
    scene = (HALL / "hall.tscn").read_text().replace('"Player"', '"Hero"')
    verdict = grade({"hall.tscn": scene, "hall.gd": SOLVED_SCRIPT.replace("$Player", "$Hero")})
    walks = failed(verdict)["The player walks"]
    assert walks.flagged
    assert "NotFound" in walks.reason and "playing.py:" in walks.reason


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [
        ('OS.crash("")', "crash"),
        ("while true: pass", "hung"),
        ("OS.delay_msec(99000)", "hung"),
        ("get_tree().quit()", "quit"),
    ],
)
def test_trouble_in_one_check_fails_that_check_alone(grade, monkeypatch, trouble, reason):
    # CPU seconds, and still many times what this game needs.
    monkeypatch.setitem(connection._PATIENCE, False, 2)
    monkeypatch.setattr(connection, "_PATIENCE_A_FRAME", 0.002)
    script = SOLVED_SCRIPT + f"\tif $Player.position.x > 180:\n\t\t{trouble}\n"
    (check,) = failed(grade({"hall.gd": script})).values()
    assert (check.name, check.flagged) == ("Space opens the door", False)
    assert reason in check.reason


def test_evidence_replays_as_a_picture_and_as_a_film(cli, engine, tmp_path):
    hall_with(tmp_path / "work", {"hall.gd": HALL_SCRIPT + '\tprint("tick")\n'})
    done = cli("grade", DOOR, "work", "--evidence", "kept")
    assert "4 of 6 checks, 0% credit" in done.stdout
    path = tmp_path / "kept/05-space-opens-the-door.json"
    evidence = json.loads(path.read_text())
    assert (evidence["frame"], evidence["log"].count("tick")) == (183, 184)
    for out, more in (("end.png", []), ("early.png", ["--frame", 10]), ("film.gif", [])):
        assert cli("replay", DOOR, "work", path, "--out", out, *more).returncode == 0
    white = (255, 255, 255)
    assert Image.open(tmp_path / "end.png").getpixel((140, 90)) == white
    assert Image.open(tmp_path / "early.png").getpixel((20, 90)) == white
    assert Image.open(tmp_path / "film.gif").n_frames > 10


def test_a_right_solution_that_waits_to_be_seen_passes_though_no_text_shows_it(grade):
    """As when the notifier is in a compressed scene."""
    waits = """
func _ready():
	set_physics_process(false)
	var eye = ClassDB.instantiate("Visible" + "OnScreenNotifier2D")
	add_child(eye)
	await eye.screen_entered
	set_physics_process(true)
"""
    assert grade({"hall.gd": SOLVED_SCRIPT + waits}).reason == ""


def test_a_new_class_name_is_imported_even_when_only_scripts_changed(grade):
    files = {
        "wrong/leftover.gd": "class_name Words\nconst OPEN = 'Open'\n",
        "hall.gd": SOLVED_SCRIPT.replace('"Open"', "Words.OPEN"),
    }
    assert grade(files).reason == ""
