"""Picking a version's tasks, and freezing them."""

import json
import os
import shutil
from collections import Counter
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playgrade.errors import InputError
from playgrade.exchange import versions
from playgrade.exchange.versions import Candidate, in_picking_order
from playgrade.support.files import write_tree
from playgrade.tasks import frozen, load_suite, load_task
from tests.authoring import commit, contents, git
from tests.helpers import FIXTURES, assert_one_line_error, copy_score_suite

SCRIPT = "games/hall/project/hall.gd"


@pytest.fixture
def doors(tmp_path, monkeypatch):
    """Frozen."""
    monkeypatch.setenv("PLAYGRADE_CACHE", str(tmp_path / "cache"))
    shutil.copytree(FIXTURES / "doors", tmp_path / "doors")
    suite = load_suite(str(tmp_path / "doors"))
    versions.freeze(suite, versions.pin(suite, "2", "godot 4.6"))
    return suite.folder


@pytest.fixture
def pool(engine, tmp_path):
    pool = copy_score_suite(tmp_path / "pool")
    for folder in ("right", "wrong"):
        shutil.rmtree(pool / "score-label" / folder)
    return pool


def test_freeze_validates_first_and_records_the_date_and_engine(cli, engine, pool):
    (pool / "suite.toml").write_text('format = 1\nname = "mine"\nversion = "0"  # kept\n')
    write_tree(pool, {"score-label/right/empty.gd": b""})
    before, first_day = contents(pool), datetime.now(UTC).date()
    done = cli("suite", "freeze", "pool", "--version", "1.1")
    assert (done.returncode, contents(pool)) == (1, before)
    assert "right/empty.gd fails" in done.stdout
    shutil.rmtree(pool / "score-label/right")
    assert cli("suite", "freeze", "pool", "--version", "1.1").returncode == 0
    suite = load_suite(str(pool))
    assert (suite.settings.version, suite.frozen.engine) == ("1.1", engine.build)
    assert first_day <= suite.frozen.date <= datetime.now(UTC).date()
    assert "# kept" in (pool / "suite.toml").read_text()
    assert_one_line_error(cli("suite", "freeze", "pool"), 2, "already frozen")


@pytest.mark.parametrize(
    "command",
    [
        "list doors",
        "validate doors/open-the-door",
        "grade doors/open-the-door doors",
        "run doors --agent noop",
        "export tasks-json doors -",
        "task check doors/open-the-door",
        "task new doors/more a b",
    ],
)
def test_every_command_refuses_an_edit_and_names_the_files(cli, doors, command):
    write_tree(doors, {SCRIPT: b"", "new/task.toml": b""})
    (doors / "open-the-door/mutants.toml").unlink()
    named = f"changed: {SCRIPT}; added: new/task.toml; removed: open-the-door/mutants.toml"
    assert_one_line_error(cli(*command.split()), 2, "version 2", named)


def test_later_loads_hash_nothing_and_still_see_an_edit(doors, monkeypatch):
    task, script = str(doors / "open-the-door"), doors / SCRIPT
    with monkeypatch.context() as patched:
        patched.setattr(frozen, "_SETTLED_NANOSECONDS", -(10**12))
        load_task(task)
        load_task(task)
        patched.setattr(frozen, "file_hash", None)
        load_task(task)
    was = script.stat()
    script.write_bytes(script.read_bytes().replace(b"120", b"121"))
    while script.stat().st_ctime_ns == was.st_ctime_ns or script.stat().st_mtime != was.st_mtime:
        os.utime(script, ns=(was.st_atime_ns, was.st_mtime_ns))
    with pytest.raises(InputError, match=f"changed: {SCRIPT}"):
        load_task(task)


def test_stray_files_and_a_checks_line_endings_change_nothing(doors):
    before = load_task(str(doors / "open-the-door"))
    digest, reference = before.digest, before.reference
    strays = ["games/hall/project/.DS_Store", "open-the-door/reference/Thumbs.db", "README.md"]
    strays += ["open-the-door/__pycache__/checks.pyc", "open-the-door/._checks.py"]
    strays += ["games/hall/project/.godot/uid_cache.bin", "results/run/plan.json"]
    write_tree(doors, dict.fromkeys(strays, b"\xff"))
    for path in (doors / "suite.toml", doors / "frozen.json", doors / "open-the-door/checks.py"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    after = load_task(str(doors / "open-the-door"))
    assert (after.digest, after.reference) == (digest, reference)


def test_git_leaves_line_endings_alone_and_any_other_conversion_is_named(doors, tmp_path):
    commit(doors, {})
    git(tmp_path, "clone", "--config", "core.autocrlf=true", "doors", "clone")
    assert load_suite(str(tmp_path / "clone")).frozen == load_suite(str(doors)).frozen
    (doors / SCRIPT).write_bytes((doors / SCRIPT).read_bytes().replace(b"\n", b"\r\n"))
    with pytest.raises(InputError, match=f"line endings converted.*: {SCRIPT}"):
        load_suite(str(doors))


def test_pick_takes_the_unsolved_then_the_slowest_and_holds_out_the_rest(cli, pool, tmp_path):
    for name in ("slow", "unsolved"):
        shutil.copytree(pool / "score-label", pool / name)
    assert cli("run", "pool", "--agent", "reference", "--out", "run").returncode == 0
    for name, seconds in (("score-label", 20), ("slow", 30), ("unsolved", 10)):
        path = tmp_path / f"run/attempts/reference/{name}/1/result.json"
        result = json.loads(path.read_text())
        result["tries"][0]["conversation"]["seconds"] = seconds
        path.write_text(json.dumps(result | {"outcome": "failed" if seconds == 10 else "passed"}))
    pick = ["suite", "pick", "pool", "run", "v1", "--count", "2"]
    assert_one_line_error(cli(*pick), 2, "only controls")
    pick += ["--agent", "reference"]
    assert "score-label yes 20 held out" in " ".join(cli(*pick).stdout.split())
    assert load_suite(str(tmp_path / "v1")).task_ids == ["unsolved", "slow"]
    assert load_task(str(tmp_path / "v1/slow")).digest == load_task(str(pool / "slow")).digest
    assert_one_line_error(cli(*pick), 2, "already exists")
    (pool / "slow/request.md").write_text("Something else.")
    assert_one_line_error(cli(*pick), 2, "slow changed after")
    path.unlink()
    assert_one_line_error(cli(*pick), 2, "no result for unsolved")


def test_a_pick_brings_its_own_game_and_no_other(doors, tmp_path):
    (doors / "frozen.json").unlink()
    shutil.copytree(doors / "games/hall", doors / "games/secret")
    versions.copy_tasks(load_suite(str(doors)), ["open-the-door"], tmp_path / "v1")
    assert [path.name for path in (tmp_path / "v1/games").iterdir()] == ["hall"]
    assert contents(tmp_path / "v1/open-the-door") == contents(doors / "open-the-door")


@given(st.lists(st.tuples(st.sampled_from("abc"), st.booleans(), st.integers(0, 9))))
def test_the_order_is_unsolved_first_then_fair_to_games_then_slowest(facts):
    pool = [Candidate(str(number), *fact) for number, fact in enumerate(facts)]
    order = in_picking_order(pool)
    assert Counter(order) == Counter(pool)
    picks = Counter()
    for place, picked in enumerate(order):
        best = min((c.solved, picks[c.game], -c.seconds) for c in order[place:])
        assert (picked.solved, picks[picked.game], -picked.seconds) == best
        picks[picked.game] += 1
