import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playgrade.agents.mirror import Mirror
from playgrade.errors import InputError
from playgrade.tasks import tree

NAMES = st.lists(st.sampled_from("ab"), min_size=1, max_size=3).map("/".join)
EDITS = st.lists(
    st.tuples(NAMES, st.sampled_from([None, b"1", b"2", b"33", "a", "OUT"])), max_size=12
)


def put(project, name, content, outside):
    path = project
    for part in name.split("/"):
        path /= part
        if path.is_symlink() or path.is_file():
            path.unlink()
    shutil.rmtree(path, ignore_errors=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, bytes):
        path.write_bytes(content)
    elif content:
        path.symlink_to(outside if content == "OUT" else content)


@given(edits=EDITS)
def test_it_shows_what_grading_would_take_and_follows_no_link(tmp_path_factory, edits):
    folder = tmp_path_factory.mktemp("mirror")
    project, outside = folder / "project", folder / "outside"
    project.mkdir()
    outside.mkdir()
    mirror = Mirror(project, folder / "copy", 1000)
    for name, content in edits:
        put(project, name, content, outside)
        assert tree.digests(tree.scan(mirror.update())) == tree.digests(tree.scan(project))
    assert list(outside.iterdir()) == []


def test_a_sparse_file_past_the_limit_is_not_copied(tmp_path):
    (tmp_path / "project").mkdir()
    with (tmp_path / "project/hole").open("wb") as file:
        file.truncate(1 << 32)
    with pytest.raises(InputError, match="too large"):
        Mirror(tmp_path / "project", tmp_path / "copy", 1 << 30).update()
