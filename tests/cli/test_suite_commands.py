import json
import subprocess
import sys

import pytest

from tests.helpers import RIGHT_SCORE, WRONG_SCORE, assert_one_line_error, copy_score_suite


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "playgrade", "--help"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "validate" in done.stdout
    assert not [name for name in ("pydantic", "rich", "aiohttp") if name in done.stderr]


def test_a_mistyped_command_gets_the_nearest(cli):
    assert_one_line_error(cli("valdate"), 2, "did you mean validate?")


def test_list_shows_suites_and_tasks(cli):
    assert "godot4-api" in cli("list").stdout
    tasks = [json.loads(line) for line in cli("list", "godot4-api", "--json").stdout.splitlines()]
    assert len(tasks) == 15
    expected = {"id": "move", "game": None, "genre": None, "systems": None, "checks": 1}
    assert tasks[0].items() >= (expected | {"kind": "script", "reference_files": 1}).items()


def test_validate_names_each_misjudged_answer(cli, engine, tmp_path):
    task = copy_score_suite(tmp_path / "mine") / "score-label"
    assert cli("validate", "mine", "--seeds", "1").returncode == 0
    (task / "wrong/fine.gd").write_text(RIGHT_SCORE)
    (task / "right/broken.gd").write_text(WRONG_SCORE)
    done = cli("validate", "mine/score-label", "--seeds", "2")
    assert done.returncode == 1
    assert "wrong/fine.gd passes on 2 of 2 seeds" in done.stdout
    assert "right/broken.gd fails on 2 of 2 seeds (first: 1): " in done.stdout


@pytest.mark.parametrize(
    ("settings", "phrase"),
    [
        ('format = 1\nname = "x"', "answer: Field required"),
        ('format = 1\nname = "x"\nanswer = "../a.gd"', "answer: '..' is not a plain name"),
        ('format = 1\nname = "x"\nanswer = "a.gd"\nfixs = 1', "fixs"),
        ('format = 2\nname = "x"\nanswer = "a.gd"', "upgrade"),
        ("format = ", "malformed TOML"),
    ],
)
def test_a_slip_in_a_task_file_is_named(cli, tmp_path, settings, phrase):
    (copy_score_suite(tmp_path / "mine") / "score-label/task.toml").write_text(settings)
    assert_one_line_error(cli("list", "mine"), 2, "task.toml", phrase)


def test_doctor_passes_on_a_machine_that_can_grade(cli, engine):
    done = cli("doctor")
    assert done.returncode == 0
    assert engine.build in done.stdout
    assert "a right answer passes" in done.stdout


def test_doctor_names_a_fix_for_each_missing_part(cli, tmp_path):
    bare = {"PATH": tmp_path, "PLAYGRADE_CACHE": tmp_path / "cache", "PLAYGRADE_GODOT": ""}
    done = cli("doctor", env=bare)
    assert done.returncode == 3
    for fix in ("install bubblewrap", "install gcc", "playgrade engine install", "install npm"):
        assert fix in done.stdout


def test_doctor_explains_blocked_user_namespaces(tmp_path):
    # For real: in a namespace of our own that allows no further ones.
    block = 'echo 0 > /proc/sys/user/max_user_namespaces; exec "$@"'
    outer = [
        "unshare",
        "--map-user=1000",
        "--map-group=1000",
        "--keep-caps",
        "sh",
        "-c",
        block,
        "-",
    ]
    plain = ["setpriv", "--ambient-caps=-all", "--inh-caps=-all"]
    command = [*outer, *plain, sys.executable, "-m", "playgrade", "doctor"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 3, done.stderr
    assert "sudo sysctl -w user.max_user_namespaces=" in done.stdout
