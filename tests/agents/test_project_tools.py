import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playgrade.agents.inside.project_tools import FILE_TOOLS, MOST_CHARACTERS, answer, shell


def use(project, name, **arguments):
    with contextlib.chdir(project):
        call = {"name": name, "arguments": arguments}
        result = answer([*FILE_TOOLS, shell], "tools/call", call)["result"]
    return result["isError"], result["content"][0]["text"]


@given(
    path=st.lists(st.sampled_from(["..", ".", "/", "link", "secret", "res://", "\0"])).map("/".join)
)
def test_the_file_tools_stay_in_the_project(tmp_path_factory, path):
    folder = tmp_path_factory.mktemp("tools").resolve()
    (folder / "secret").write_text("hidden")
    (folder / "project").mkdir()
    (folder / "project/link").symlink_to(folder)
    failed, text = use(folder / "project", "read_file", path=path)
    assert failed
    assert "hidden" not in text + use(folder / "project", "search", pattern=".", path=path)[1]


def test_a_long_file_is_read_in_parts(tmp_path):
    use(tmp_path, "write_file", path="res://a/b.gd", content="x" * MOST_CHARACTERS + "end")
    assert use(tmp_path, "list_files") == (False, "a/b.gd")
    assert f"offset {MOST_CHARACTERS}]" in use(tmp_path, "read_file", path="a/b.gd")[1]
    assert use(tmp_path, "read_file", path="a/b.gd", offset=MOST_CHARACTERS) == (False, "end")


@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_an_edit_replaces_one_place_and_keeps_the_line_ends(tmp_path, end):
    (tmp_path / "a.gd").write_bytes(end.join([b"one", b"two", b"one", b""]))
    assert "2 times" in use(tmp_path, "edit_file", path="a.gd", old="one", new="1")[1]
    assert not use(tmp_path, "edit_file", path="a.gd", old="two\none", new="2\n1")[0]
    assert (tmp_path / "a.gd").read_bytes() == end.join([b"one", b"2", b"1", b""])


def test_a_search_names_file_and_line_and_passes_over_what_is_not_text(tmp_path):
    for name, content in {"a.gd": b"\nvar speed", "b.res": b"\0speed", "c.txt": b"speed"}.items():
        (tmp_path / name).write_bytes(content)
    assert use(tmp_path, "search", pattern="spe+d")[1] == "a.gd:2: var speed\nc.txt:1: speed"
    assert use(tmp_path, "search", pattern="speed", names="*.gd")[1] == "a.gd:2: var speed"
    assert use(tmp_path, "search", pattern="(")[0]


def test_a_command_that_runs_too_long_is_killed(tmp_path):
    assert use(tmp_path, "shell", command="sleep 600", seconds=0)[1] == "[killed after 0 s]"
    assert use(tmp_path, "shell", command="echo a >&2; exit 3")[1] == "a\n[exit status 3]"
