import json

import pytest

from playgrade.errors import InputError
from playgrade.exchange.gamedevbench import import_benchmark
from playgrade.runs.store import RunFolder
from playgrade.tasks import load_task, tree
from tests.agents.scripted_provider import say, shell, use, write_file
from tests.helpers import assert_one_line_error
from tests.look_alike import (
    CHECK,
    GAME,
    LAMP,
    REQUEST,
    SOLVED_LAMP,
    as_published,
    task_files,
    written,
    zipped,
)

FILES = task_files("task_0001")
POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n"


def imported(folder, files):
    import_benchmark(written(folder / "copy", files), folder / "suite")
    return folder / "suite"


def test_the_agent_is_shown_the_game_and_nothing_else(tmp_path):
    task = load_task(str(imported(tmp_path, FILES) / "task_0001"))
    assert {name: path.read_text() for name, path in task.start.items()} == GAME
    assert (task.request, task.check_source) == (REQUEST, CHECK)
    assert task.reference.files == {"scripts/lamp.gd": SOLVED_LAMP.encode()}
    assert not task.reference.deleted


@pytest.mark.parametrize(
    ("files", "source"),
    [
        (as_published(FILES), ""),
        (as_published(FILES) | FILES, ""),
        (as_published(FILES), "tasks"),
        ({"a.zip": zipped(FILES)}, "a.zip"),
        ({"a.zip": zipped({f"main/{n}": c for n, c in as_published(FILES).items()})}, "a.zip"),
    ],
)
def test_every_form_of_copy_gives_the_same_suite(tmp_path, files, source):
    import_benchmark(written(tmp_path / "other", files) / source, tmp_path / "again/suite")
    one, other = tree.scan(imported(tmp_path, FILES)), tree.scan(tmp_path / "again/suite")
    assert tree.digests(one) == tree.digests(other)


def test_what_a_copy_lacks_is_named(cli, tmp_path):
    files = as_published(FILES) | {
        "tasks/task_0002.zip": POINTER,
        "tasks_gt/task_0001.zip": POINTER,
    }
    done = cli("import", "gamedevbench", written(tmp_path / "copy", files), "suite")
    assert "(run `git lfs pull`): task_0002\n" in done.stderr
    assert "no reference for task_0001\nImported 1 task;" in done.stderr
    assert "less task_0002" in (tmp_path / "suite/suite.toml").read_text()


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("task_config.json", b'{"name": "x"}', r"0001.zip/tasks/.*config.json: instruction: Field"),
        ("task_config.json", b"{", r"0001.zip/tasks/.*config.json, line 1, column 2"),
        ("scripts/test.gd", None, r"0001.zip/tasks/task_0001 has no scripts/test.gd"),
        ("project.godot", None, r"0001.zip holds no project"),
        ("../../../x", b"", r"tasks/task_0001.zip is refused: .* leads outside"),
    ],
)
def test_a_faulty_task_is_named_and_nothing_is_made(tmp_path, name, content, fault):
    files = FILES | {f"tasks/task_0001/{name}": content}
    with pytest.raises(InputError, match=fault):
        imported(tmp_path, as_published({n: c for n, c in files.items() if c is not None}))
    assert [path.name for path in tmp_path.iterdir()] == ["copy"]


def test_a_wrong_source_or_destination_is_one_line(cli, tmp_path):
    assert_one_line_error(cli("import", "gamedevbench", ".", "new"), 2, "not a copy of")
    inner = zipped({"tasks/task_0001.zip": zipped({"../x": b""})})
    done = cli("import", "gamedevbench", written(tmp_path, {"a.zip": inner}) / "a.zip", "new")
    assert_one_line_error(done, 2, "a.zip/tasks/task_0001.zip is refused")
    with pytest.raises(InputError, match="already exists"):
        import_benchmark(written(tmp_path / "copy", FILES), tmp_path)


def test_a_mistake_in_an_imported_task_names_its_file_and_field(tmp_path):
    folder = imported(tmp_path, FILES) / "task_0001"
    with (folder / "task.toml").open("a") as settings:
        settings.write('display = "sometimes"\n')
    with pytest.raises(InputError, match=r"task\.toml: display: "):
        load_task(str(folder))


def test_validate_names_the_broken_tasks_and_why(cli, tmp_path):
    files = FILES | task_files("task_0002", CHECK + "func (")
    files |= task_files("task_0003", solution={"scripts/lamp.gd": LAMP + "\n"})
    done = cli("validate", imported(tmp_path, files))
    said = " ".join(done.stdout.split())
    assert done.returncode == 1
    assert said.startswith("VALID suite/task_0001: 1 right pass and 1 wrong fail")
    assert "INVALID suite/task_0002 the reference fails on 1 of 1 seeds" in said
    assert "Parse Error" in said
    assert said.endswith("the lamp stays dark")


def test_it_is_listed_frozen_and_graded_from_folders_and_patches(cli, tmp_path):
    imported(tmp_path, FILES)
    assert cli("suite", "freeze", "suite").returncode == 0
    card = json.loads(cli("list", "suite", "--json").stdout)
    assert (card["kind"], card["checks"], card["reference_files"]) == ("project", 1, 1)

    patch = "--- a/scripts/lamp.gd\n+++ b/scripts/lamp.gd\n@@ -6,2 +6,2 @@\n func toggle():\n"
    (tmp_path / "a.patch").write_text(patch + "-\tpass\n+\tis_lit = true\n")
    written(tmp_path / "work", {name: text.encode() for name, text in GAME.items()})
    names = ["work", "a.patch", "suite/task_0001/reference"]
    lines = [json.dumps({"task": "suite/task_0001", "submission": name}) for name in names]
    (tmp_path / "batch.jsonl").write_text("\n".join(lines))
    verdicts = map(json.loads, cli("grade", "--batch", "batch.jsonl", "--json").stdout.splitlines())
    assert [(verdict["partial"], verdict["checks"][0]["reason"]) for verdict in verdicts] == [
        (0, "the lamp stays dark"),
        (0, "lit too soon"),
        (1, ""),
    ]


def test_an_agent_solves_it_unaided_and_the_run_is_regraded_and_reported(cli, provider, tmp_path):
    imported(tmp_path, FILES)
    provider.script = [
        shell("echo found $(grep -rlE 'VALIDATION_|a timer' . | wc -l); ls items"),
        write_file("scripts/lamp.gd", SOLVED_LAMP),
        use("build"),
        use("launch"),
        say("It lights."),
    ]
    agents = ["--agent", "builtin:anthropic:claude-sonnet-5-6", "--agent", "noop"]
    done = cli("run", "suite", *agents, "--runs", 1, "--out", "run")
    assert done.returncode == 0, done.stderr
    looked, _, built, launched = provider.requests[-1].tool_results
    assert "found 0\ntest_bulb.tres" in looked
    assert "0 errors" in built
    assert "res://scenes/main.tscn" in launched

    assert cli("regrade", "run", "suite", "--out", "again").returncode == 0
    results = RunFolder(tmp_path / "again").results()
    assert {result.contender.model is None: result.outcome for result in results} == {
        True: "failed",
        False: "passed",
    }
    assert cli("report", "again", "--html", "site").returncode == 0
    assert any("the lamp stays dark" in p.read_text() for p in tmp_path.glob("site/**/*.html"))
