"""Comparing start and reference, and running or watching one check."""

import json
import shutil
import wave

import numpy as np
import pytest
from PIL import Image

from tests.helpers import DOOR, FIXTURES, HALL, HALL_SCRIPT

_BEEP = """
var beeps := 0

func _input(event):
	if event is InputEventKey and event.pressed and event.keycode == KEY_B:
		%s
"""
_SOUND = """beeps += 1
		var player := AudioStreamPlayer.new()
		player.stream = AudioStreamWAV.new()
		player.stream.data = PackedByteArray(range(8000).map(func(n): return n % 100))
		add_child(player)
		player.play()"""


def rows(done):
    assert done.returncode == 0, done.stderr
    found = map(json.loads, done.stdout.splitlines())
    return {(row["where"], row["what"]): (row["start"], row["reference"]) for row in found}


def test_compare_shows_the_world_and_the_screen(cli, engine, tmp_path):
    inputs = "game.tap('Space'); walk_right(game, seconds(2))"
    found = rows(cli("task", "compare", DOOR, "--do", inputs, "--json", "--out", "seen"))
    (pixels,) = (key for key in found if "pixels differ" in key[1])
    assert found.pop(pixels)
    assert found.pop(("world", "Hall/Player: position"))[1] == "(260, 90)"
    assert found == {
        ("world", "Hall/Door"): ("StaticBody2D", "absent"),
        ("screen", "words"): ("'Shut'", "'Open'"),
    }
    assert Image.open(tmp_path / "seen/screen.png").getpixel((2 * 328 + 160, 90)) == (255, 0, 255)


def test_compare_hears_a_sound_and_offers_a_check_that_works(cli, engine, tmp_path):
    hall = shutil.copytree(FIXTURES / "doors", tmp_path / "doors") / "open-the-door"
    (tmp_path / "doors/games/hall/project/hall.gd").write_text(HALL_SCRIPT + _BEEP % "pass")
    (hall / "reference/hall.gd").write_text(HALL_SCRIPT + _BEEP % _SOUND)
    inputs = ["--do", "game.tap('B')", "--do", "game.step(20)", "--no-pictures"]
    done = cli("task", "compare", hall, *inputs, "--out", "seen")
    table = " ".join(done.stdout.split())
    assert "Hall: beeps 0 1" in table
    assert "sound loudness silence -" in table
    for name, is_silent in (("start", True), ("reference", False)):
        with wave.open(str(tmp_path / f"seen/{name}.wav")) as sound:
            assert is_silent == (not any(sound.readframes(10**6)))
    offered = done.stdout[done.stdout.index("@check") :]
    assert "is_audible" in offered
    (hall / "checks.py").write_text(f"from playgrade.checks import *\n{offered}")
    statuses = [cli("task", "check", hall, "--on", on).returncode for on in ("start", "reference")]
    assert statuses == [1, 0]


@pytest.mark.parametrize(
    ("inputs", "phrase"), [("tap Space", "not Python"), ("game.tap('Spaec')", "no action or key")]
)
def test_bad_inputs_are_named(cli, engine, inputs, phrase):
    done = cli("task", "compare", DOOR, "--do", inputs, "--no-pictures")
    assert (done.returncode, done.stdout) == (2, "")
    assert phrase in done.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("on", "status", "said"),
    [
        ("right/slide", 0, "how far the player gets: 260"),
        ("mutants/only hides", 1, "but saw 140"),
        (HALL, 1, "but saw 140"),
        ("right/slid", 2, "did you mean right/slide?"),
    ],
    ids=["right", "mutant", "folder", "mistyped"],
)
def test_one_check_runs_alone_on_any_solution(cli, engine, on, status, said):
    done = cli("task", "check", DOOR, "--check", "space", "--on", on)
    assert done.returncode == status
    assert said in done.stdout + done.stderr
    assert "walks" not in done.stdout


def test_watch_shows_where_a_check_fails(cli, engine, tmp_path):
    done = cli("task", "watch", DOOR, "--check", "space", "--on", "start", "--out", "end.png")
    assert done.returncode == 0, done.stderr
    (white,) = np.nonzero(np.array(Image.open(tmp_path / "end.png"))[90].min(axis=-1) == 255)
    assert white.mean() == pytest.approx(140, abs=2)
