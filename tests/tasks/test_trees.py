import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playgrade.errors import InputError
from playgrade.tasks import Submission, tree

names = st.sampled_from(["a.gd", "b é.tscn", "d/a.gd", "d/e/f.png", " g ", ".gdignore"])
trees = st.dictionaries(names, st.binary(max_size=2))


@given(trees, trees)
def test_a_stored_difference_gives_back_the_work(start, work):
    with tempfile.TemporaryDirectory() as folder:
        Submission.between(start, work).save(Path(folder))
        assert Submission.load(Path(folder)).applied_to(start) == work


def test_a_scan_takes_plain_files_and_links_that_stay_inside(tmp_path):
    project = tmp_path / "project"
    for name in ("project/art/a.png", "project/.git/config", "project/.godot/x", "secret"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    os.mkfifo(project / "pipe")
    links = {"b.png": "art/a.png", "more": "art", "out": "../secret", "abs": tmp_path, "loop": "."}
    for name, target in links.items():
        (project / name).symlink_to(target)
    assert tree.scan(project) == dict.fromkeys(
        ["art/a.png", "b.png", "more/a.png"], project / "art/a.png"
    )


def test_a_remembered_digest_is_forgotten_after_an_edit_that_keeps_size_and_date(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(tree, "_CLOCK_TICK_NS", 0)
    path = tmp_path / "a"
    path.write_bytes(b"old")
    before = path.stat()
    assert tree.digest(path) == tree.digest(b"old")
    while path.stat().st_ctime_ns == before.st_ctime_ns:
        path.write_bytes(b"new")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert tree.digest(path) == tree.digest(b"new")


def test_a_scan_stops_at_the_limit_on_files(tmp_path, monkeypatch):
    monkeypatch.setattr(tree, "MAX_FILES", 3)
    for name in "abcd":
        (tmp_path / name).touch()
    with pytest.raises(InputError, match="over the limit of 3 files"):
        tree.scan(tmp_path)


def test_a_folder_of_changes_past_the_limit_says_so(tmp_path):
    with (tmp_path / "sparse.bin").open("wb") as file:
        file.truncate(3 << 30)
    assert Submission.load(tmp_path).flaw == "the changes are over the limit of 2 GiB"
