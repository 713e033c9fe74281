import shutil
import subprocess
import sys

from tests.authoring import PLUGIN
from tests.helpers import FIXTURES, SOLVED_SCRIPT, hall_with

_TESTS = """
import pytest

def test_the_door_opens(game):
    game.tap("Space")
    assert not game.find_all("Door")

@pytest.mark.playgrade(seed=7)
def test_each_gets_a_fresh_game(game):
    assert (game.seed, game.frame, game.find("Door").exists) == (7, 0, True)
"""


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", *PLUGIN, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600).stdout


def test_it_is_light_to_import():
    code = "import sys, playgrade.cli.pytest_plugin; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pydantic", "playgrade.api"} & set(modules)


def test_the_fixture_plays_the_working_copy(engine, tmp_path):
    hall_with(tmp_path / "game", {"hall.gd": SOLVED_SCRIPT, "test_hall.py": _TESTS})
    assert "2 passed" in run_pytest(tmp_path / "game")


def test_a_tasks_checks_find_a_regression_once_a_project_is_named(engine, tmp_path):
    shutil.copytree(FIXTURES / "doors", tmp_path / "doors")
    hall_with(tmp_path / "game", {"hall.gd": SOLVED_SCRIPT.replace("queue_free", "hide")})
    assert "no tests ran" in run_pytest(tmp_path)
    (tmp_path / "pytest.ini").write_text("[pytest]\nplaygrade_project = game\n")
    printed = run_pytest(tmp_path / "doors", "open-the-door/checks.py", "-k", "Space or walks")
    assert "1 failed, 1 passed, 2 deselected" in printed
    assert "how far the player gets to be at least 200, but saw 140" in printed
