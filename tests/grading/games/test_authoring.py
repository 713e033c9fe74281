"""The commands that a task's author uses."""

import json
import shutil

import pytest

from playgrade.driver.reading import Reading
from playgrade.grading.games.calibrate import warning
from tests.helpers import FIXTURES, HALL_SCRIPT, assert_one_line_error

TASK = "doors/open-the-door"


@pytest.fixture
def task(engine, tmp_path):
    shutil.copytree(FIXTURES / "doors", tmp_path / "doors")
    return tmp_path / TASK


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_sound_task_is_listed_validated_and_run(cli, task, tmp_path):
    listed = json.loads(cli("list", "doors", "--json").stdout)
    expected = {"kind": "feature", "game": "Hall", "genre": "puzzle", "systems": ["code"]}
    assert listed.items() >= (expected | {"checks": 6, "reference_files": 1}).items()
    assert "2 right pass and 3 wrong fail" in cli("validate", "doors").stdout
    table = cli("run", "doors", "--agent", "reference", "noop", "--out", "out").stdout
    assert "reference 1 of 1" in " ".join(table.split())
    attempts = tmp_path / "out/attempts"
    assert len(list(attempts.glob("noop/*/1/try-1/evidence/*.json"))) == 2
    assert (
        cli("grade", TASK, attempts / "reference/open-the-door/1/try-1/submission").returncode == 0
    )


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        (
            "checks.py",
            "walk_right(game, 30)",
            "1 / 0",
            "ZeroDivisionError: division by zero (checks.py:",
        ),
        ("checks.py", '"Open"', '"Open!"', "the reference fails 'The sign says so'"),
        (
            "checks.py",
            "game.step(seconds(1))",
            "game.expect(not game.find_all('Door'))",
            "right/slide fails",
        ),
        (
            "checks.py",
            "at_least=200",
            "at_least=100",
            "mutant only hides passes 'Space opens the door'",
        ),
        ("mutants.toml", '"hide()"', '"hide("', "mutant only hides does not build"),
    ],
    ids=["raises", "too strict", "one method only", "too lax", "broken mutant"],
)
def test_validate_names_the_broken_rule(cli, task, name, old, new, fault):
    edit(task / name, old, new)
    done = cli("validate", TASK)
    assert done.returncode == 1
    assert fault in done.stdout


def test_a_kept_wrong_solution_must_fail_the_check_that_is_named_for_it(cli, task):
    shutil.copytree(task / "reference", task / "wrong/kept")
    assert 'add a mutant with of = "wrong/kept"' in cli("validate", TASK).stderr
    entry = '[[mutant]]\nname = "kept"\nof = "wrong/kept"\nfails = "Space opens the door"\n'
    (task / "mutants.toml").write_text(entry)
    assert "mutant kept passes 'Space" in cli("validate", TASK, "--only", "kept").stdout
    edit(task / "wrong/kept/hall.gd", "queue_free()", "hide()")
    assert "0 right pass and 1 wrong fail" in cli("validate", TASK, "--only", "kept").stdout


def test_a_verdict_that_does_not_repeat_is_invalid(cli, task):
    flaky = "\nimport itertools\nturns = itertools.count()\n@check('Flaky')\ndef flaky(game):\n    game.expect(next(turns) % 2)\n"
    (task / "checks.py").write_text((task / "checks.py").read_text() + flaky)
    assert "the start does not repeat 'Flaky'" in cli("validate", TASK).stdout


def test_a_task_whose_start_passes_is_invalid(cli, task):
    shutil.copytree(task / "reference", task / "start")
    (task / "mutants.toml").unlink()
    assert "the start passes every check" in cli("validate", TASK).stdout
    assert_one_line_error(cli("grade", TASK, task / "reference"), 2, "its start passes every check")


def test_a_start_may_differ_from_the_game(cli, task):
    (task / "start").mkdir()
    (task / "start/hall.gd").write_text(HALL_SCRIPT.replace("120", "20"))
    (task / "start/.deleted").write_bytes(b"\xef\xbb\xbfwrong/leftover.gd\r\n\r\n")
    verdict = json.loads(cli("grade", TASK, "doors/games/hall/project", "--json").stdout)
    assert "leftover.gd" in verdict["checks"][0]["reason"]


@pytest.mark.parametrize(
    ("name", "old", "new", "phrase"),
    [
        ("task.toml", "feature", "featur", "task.toml: kind"),
        ("task.toml", "games/hall", "games/hal", "task.toml: game"),
        ("checks.py", "from .playing", "from .playin", "checks.py does not load"),
        ("checks.py", "The player walks", "The sign says so", "two checks named"),
        ("mutants.toml", "The sign says so", "The sign says", "did you mean The sign says so?"),
        (
            "mutants.toml",
            "queue_free",
            "free_queue",
            "edits.old: hall.gd has 'free_queue()' 0 times",
        ),
        ("mutants.toml", '["hall.gd"]', '["hal.gd"]', "mutants.toml: undone: revert: "),
        ("mutants.toml", "undone", "only hides", "mutants.toml: mutant: two have the name"),
        ("mutants.toml", "revert", 'of = "right/slid"\nrevert', "did you mean right/slide?"),
        ("task.toml", "kind", "cost_cap = inf\nkind", "task.toml: cost_cap"),
        ("../games/hall/game.toml", "genre", 'project = "x"\ngenre', "game.toml: project: "),
        ("checks.py", "def sign", "def walks", "defines walks again"),
        ("checks.py", "def sign", "async def sign", "'The sign says so' would never run"),
        ("checks.py", "sign(game)", "sign()", "must take one argument, the game (checks.py:"),
    ],
)
def test_a_slip_in_a_task_gets_one_line(cli, task, name, old, new, phrase):
    edit(task / name, old, new)
    done = cli("validate", TASK)
    assert done.returncode == 2
    assert phrase in done.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("name", "text", "phrase"),
    [
        ("request.md", "\n<!-- to do -->", "request.md asks for nothing"),
        ("reference/.deleted", "hal.gd", "reference/.deleted: there is no 'hal.gd'"),
    ],
)
def test_a_slip_in_a_plain_file_is_named(cli, task, name, text, phrase):
    (task / name).write_text(text)
    assert_one_line_error(cli("list", "doors"), 2, phrase)


def test_calibrate_shows_each_measurement_and_flags_a_close_threshold(cli, task):
    done = cli("task", "calibrate", TASK)
    assert done.returncode == 0
    assert "how far the player gets 140 at least 200 260" in " ".join(done.stdout.split())
    edit(task / "checks.py", "at_least=200", "at_least=145")
    done = cli("task", "calibrate", TASK, "--check", "space", "--json")
    assert (done.returncode, json.loads(done.stdout)["warning"]) == (1, "too close to the start")


def test_calibrate_leaves_a_loop_that_only_a_failure_ends(cli, task):
    loop = """while not shows_text(game, "Open"):
        game.step()
        game.expect(game.frame < 30, "the sign to change soon")"""
    edit(task / "checks.py", 'game.expect(shows_text(game, "Open"))', loop)
    done = cli("task", "calibrate", TASK, "--check", "sign", "--json")
    assert [json.loads(line)["start"] for line in done.stdout.splitlines()].count(0) == 50


@pytest.mark.parametrize(
    ("start", "threshold", "reference", "expected"),
    [
        (0, 50, 100, None),
        (0, 95, 100, "too close to the reference"),
        (0, 12, 5000, None),
        (0, 50, 40, "the reference fails"),
        (100, 98, 100, "too close to the reference"),
        (100, 80, 100, None),
        (0, 0.001, 1, None),
    ],
)
def test_what_counts_as_too_close(start, threshold, reference, expected):
    assert warning(Reading("x", start, threshold), Reading("x", reference, threshold)) == expected
