import json

import pytest

from playgrade.tasks import load_suite
from tests.helpers import assert_one_line_error

CHECK = 'extends Node\nfunc _ready():\n\tprint("BENCH PASS")\n'
ENTRY = {"id": "one", "name": "One", "prompt": "In res://, write `res://ai/é.gd`.", "check": CHECK}


def test_a_file_as_people_save_it_imports_and_exports_unchanged(cli, tmp_path):
    listed = [ENTRY | {"extra": 1, "id": " one "}, ENTRY | {"id": 2, "file": "res://b.gd"}]
    text = json.dumps({"title": "Mine", "tasks": listed}, indent=1, ensure_ascii=False)
    (tmp_path / "t.json").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert cli("import", "tasks-json", "t.json", "my suite").returncode == 0
    assert load_suite(str(tmp_path / "my suite")).task_ids == ["one", "2"]
    ascii_only = {"PYTHONIOENCODING": "ascii"}
    exported = json.loads(cli("export", "tasks-json", "my suite", "-", env=ascii_only).stdout)
    assert exported == [ENTRY | {"file": "ai/é.gd"}, ENTRY | {"id": "2", "file": "b.gd"}]


@pytest.mark.parametrize(
    ("content", "phrase"),
    [
        ("[{]", "line 1, column 3: malformed JSON"),
        ({"things": []}, "expected a list of tasks"),
        ([ENTRY, {"id": "two", "check": CHECK}], "task 2: prompt"),
        ([ENTRY, ENTRY | {"id": "ONE"}], "task 2: the id ONE is already taken"),
        ([ENTRY | {"id": "../out"}], "not a plain name"),
        ([ENTRY | {"file": "../out.gd"}], "not a plain name"),
        ([ENTRY | {"prompt": "Do it."}], 'give its path as "file"'),
        ([ENTRY | {"check": "checks/one.gd"}], "BENCH PASS"),
        ([ENTRY | {"name": "\ud800"}], "name"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_written(cli, tmp_path, content, phrase):
    (tmp_path / "t.json").write_text(content if isinstance(content, str) else json.dumps(content))
    assert_one_line_error(cli("import", "tasks-json", "t.json", "suite"), 2, "t.json", phrase)
    assert [path.name for path in tmp_path.iterdir()] == ["t.json"]


def test_an_import_overwrites_nothing(cli, tmp_path):
    (tmp_path / "t.json").write_text(json.dumps([ENTRY]))
    assert_one_line_error(cli("import", "tasks-json", "t.json", "."), 2, "already exists")


def test_the_seed_is_fixed_in_an_export(cli):
    first, again, other = (
        cli("export", "tasks-json", "godot4-api", "-", *seed).stdout
        for seed in ([], [], ["--seed", 2])
    )
    assert first == again != other
