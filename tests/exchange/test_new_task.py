"""playgrade task new"""

import pytest

from playgrade.engines.godot import sources
from playgrade.exchange import new_task
from playgrade.exchange.new_task import Change, plan_task
from playgrade.tasks import Submission, load_game_task, load_suite
from playgrade.tasks.tree import digests, scan
from tests.authoring import commit, contents
from tests.helpers import HALL, HALL_SCRIPT, SOLVED_SCRIPT, assert_one_line_error, hall_with

START = {"project.godot": b'config/name="My Game"\n', "a.gd": b"1", "old.png": b"1"}


def make(folder, start, solved):
    plan_task(folder, Change(start, solved, []), "feature", None, None, "puzzle").write(None)
    return load_game_task(str(folder))


def test_two_commits_make_a_private_task_with_no_history(cli, engine, tmp_path):
    commit(tmp_path / "repo", {f"client/{name}": path for name, path in scan(HALL).items()})
    commit(tmp_path / "repo", {"client/hall.gd": SOLVED_SCRIPT}, 'Open the "door" -->')
    done = cli("task", "new", "mine/door", "HEAD~1", "HEAD", "--repo", "repo")
    assert "1 file (0 new, 0 deleted) in 1 system: code" in done.stdout, done.stderr
    task = load_game_task(str(tmp_path / "mine/door"))
    assert 'holds_text(game, "Open")' in task.check_texts()[0]
    assert task.request == '- Open the "door" -->'
    assert digests(task.start) == digests(scan(HALL))
    assert load_suite(str(tmp_path / "mine")).settings.private
    assert not list((tmp_path / "mine").rglob(".git*"))
    assert_one_line_error(cli("suite", "freeze", "mine"), 2, "request.md is a draft")


def test_a_difference_of_chance_or_of_nothing_makes_no_check(cli, engine, tmp_path):
    chance = "\n\nfunc _ready():\n\t%s\n\t$Sign.text = str(randi())\n"
    hall_with(tmp_path / "before", {"hall.gd": "extends Node2D" + chance % "pass"})
    hall_with(tmp_path / "after", {"hall.gd": "extends Node2D" + chance % "randi()"})
    done = cli("task", "new", "mine/same", "before", "after")
    assert "placeholder" in done.stdout, done.stderr
    assert "game.expect(False" in (tmp_path / "mine/same/checks.py").read_text()


def test_a_second_task_shares_the_game(tmp_path):
    later = {"project.godot": START["project.godot"], "a.gd": b"2", "b.gd": b"1"}
    first = make(tmp_path / "mine/one", START, later)
    second = make(tmp_path / "mine/two", later, START)
    assert [path.name for path in (tmp_path / "mine/games").iterdir()] == ["my-game"]
    assert (digests(first.start), digests(second.start)) == (digests(START), digests(later))
    assert digests(second.reference.applied_to(second.start)) == digests(START)
    assert set(contents(second.folder / "start")) == {"a.gd", "b.gd", ".deleted"}


@pytest.mark.parametrize("suite_exists", [False, True])
def test_a_failed_write_leaves_nothing(tmp_path, monkeypatch, suite_exists):
    if suite_exists:
        make(tmp_path / "mine/one", {"project.godot": b""}, START)
    before, write = sorted(tmp_path.rglob("*")), new_task.write_tree

    def fill_the_disk(folder, files):
        write(folder, files)
        if "project.godot" in files:
            raise OSError("No space left on device")

    monkeypatch.setattr(new_task, "write_tree", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        make(tmp_path / "mine/two", START, START | {"a.gd": b"2"})
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        ("mine/one before after", "already exists"),
        ("two before after", "SUITE/TASK"),
        ("mine/games before after", "cannot be a task's id"),
        ("godot4-games/two before after", "bundled suite"),
        ("before/two before after", "is not a suite"),
        ("mine/two before before", "nothing was changed"),
        ("mine/two HEAD~1 HEAD", "give --repo"),
        ("mine/two HEAD~1 HEAD --repo nowhere", "git cannot read nowhere"),
        ("mine/two before after --kind fix", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(cli, tmp_path, arguments, phrase):
    make(tmp_path / "mine/one", START, START | {"a.gd": b"2"})
    hall_with(tmp_path / "before", {})
    hall_with(tmp_path / "after", {"hall.gd": HALL_SCRIPT + "\n"})
    before = contents(tmp_path)
    assert_one_line_error(cli("task", "new", *arguments.split()), 2, phrase)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "text", "systems"),
    [
        ("a.gd.uid", "", ()),
        ("project.godot", "", ("code",)),
        ("a.tscn", '[node name="Level" type="Node3D"]', ("maps",)),
        ("a.tscn", '[node name="Menu" type="VBoxContainer"]', ("interface",)),
        ("a.tres", '[gd_resource type="ShaderMaterial" format=3]', ("materials",)),
        ("A.PNG", "", ("assets",)),
    ],
)
def test_each_file_counts_towards_its_system(name, text, systems):
    assert sources.systems_touched({}, Submission({name: text.encode()})) == systems


def test_the_controls_nearest_to_the_change_come_first():
    def settings(**keys):
        event = (
            '%s={\r\n"events": [Object(InputEventKey,"keycode":0,"physical_keycode":%d)]\r\n}\r\n'
        )
        return ("\r\n[input]\r\n" + "".join(event % pair for pair in keys.items())).encode()

    start = {"project.godot": settings(left=65, jump=32), "a.gd": b"var jump_speed = 7"}
    change = {"project.godot": settings(left=65, jump=32, new=4194325), "a.gd": b"var jump_speed"}
    assert sources.likely_controls(start, Submission(change)) == ["Shift", "jump", "left"]
