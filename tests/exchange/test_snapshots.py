"""Reading a project out of a commit or a folder."""

import shutil

import pytest

from playgrade.errors import InputError
from playgrade.exchange.git import Repository
from playgrade.exchange.snapshots import from_commit, from_folder
from playgrade.tasks.tree import content
from tests.authoring import commit, git

PROJECT = {"game/project.godot": "config_version=5\n"}
SOUND = bytes(range(256)) * 8


@pytest.fixture
def repo(tmp_path):
    commit(tmp_path / "repo", {**PROJECT, "notes.txt": "not the game's"})
    return tmp_path / "repo"


@pytest.fixture
def read(tmp_path):
    (tmp_path / "objects").mkdir()

    def read(folder, name="HEAD", project=None):
        files = from_commit(Repository(folder), name, project, tmp_path / "objects")
        return {name: content(entry) for name, entry in files.items()}

    return read


@pytest.fixture
def with_lfs(repo):
    git(repo, "lfs", "install", "--local")
    git(repo, "lfs", "track", "*.wav")
    commit(repo, {"game/hit.wav": SOUND})
    assert git(repo, "show", "HEAD:game/hit.wav").startswith("version ")
    return repo


@pytest.fixture
def with_submodule(repo, tmp_path):
    commit(tmp_path / "kit", {"addons/kit/kit.gd": "old"})
    git(repo, "submodule", "add", "--name", "a.kit", tmp_path / "kit", "game/kit")
    commit(repo, {})
    return repo


def test_only_the_committed_project_is_taken(repo, read):
    odd = {'game/é "x".gd': "a\r\nb", "game/raw/.gdignore": ""}
    hidden = {"game/.env": "KEY=1", "game/.godot/cache": "", "game/Thumbs.db": ""}
    commit(repo, {**odd, **hidden, ".gitattributes": "*.gd export-ignore"})
    (repo / "game/project.godot").write_text("not committed")
    expected = {name[5:]: text.encode() for name, text in (PROJECT | odd).items()}
    assert read(repo) == read(repo / "game") == read(repo / ".git") == expected
    assert from_folder(repo, None).keys() == expected.keys()
    assert list(read(repo, "HEAD~1")) == ["project.godot"]


def test_of_several_projects_one_must_be_named(repo, read):
    commit(repo, {"demos/other/project.godot": "other"})
    for take in (lambda: read(repo), lambda: from_folder(repo, None)):
        with pytest.raises(InputError, match=r"several projects \(demos/other, game\)"):
            take()
    assert read(repo, project="demos/other/") == {"project.godot": b"other"}


@pytest.mark.parametrize("name", ["nothing", "--all", "HEAD:game", "HEAD~9", ""])
def test_a_name_that_is_no_commit_is_refused(repo, read, name):
    with pytest.raises(InputError, match="has no commit"):
        read(repo, name)


def test_an_lfs_file_is_taken_as_it_was_at_that_commit(with_lfs, read):
    commit(with_lfs, {"game/hit.wav": b"later"})
    assert read(with_lfs, "HEAD~1")["hit.wav"] == SOUND


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_text("cut")])
def test_a_missing_or_damaged_lfs_object_is_an_error(with_lfs, read, harm):
    (stored,) = with_lfs.glob(".git/lfs/objects/*/*/*")
    harm(stored)
    with pytest.raises(InputError, match=r"game/hit\.wav is in Git LFS.*git lfs fetch"):
        read(with_lfs)


def test_a_pointer_in_a_folder_is_an_error(with_lfs):
    (with_lfs / "game/hit.wav").write_text(git(with_lfs, "show", "HEAD:game/hit.wav") + "\n")
    with pytest.raises(InputError, match=r"hit\.wav is a Git LFS pointer"):
        from_folder(with_lfs, None)


def test_a_submodule_is_taken_at_its_pinned_commit_even_once_removed(with_submodule, read):
    repo = with_submodule
    commit(repo / "game/kit", {"addons/kit/kit.gd": "new"})
    commit(repo, {})
    assert read(repo)["kit/addons/kit/kit.gd"] == b"new"
    git(repo, "rm", "game/kit")
    assert read(repo, "HEAD~1")["kit/addons/kit/kit.gd"] == b"old"


def test_a_missing_submodule_is_an_error_only_if_it_is_needed(with_submodule, read, tmp_path):
    commit(with_submodule, {"other/project.godot": ""})
    git(tmp_path, "clone", "repo", "clone")
    with pytest.raises(InputError, match=r"submodule game/kit.*git submodule update"):
        read(tmp_path / "clone", project="game")
    with pytest.raises(InputError, match=r"game/kit is empty"):
        from_folder(tmp_path / "clone/game", None)
    assert read(tmp_path / "clone", project="other") == {"project.godot": b""}


def test_a_link_stands_for_what_it_names_in_the_commit(with_submodule, read):
    repo = with_submodule
    (repo / "game/addons").symlink_to("kit/addons")
    (repo / "game/notes.txt").symlink_to("../notes.txt")
    commit(repo, {})
    shutil.rmtree(repo / "game")
    files = read(repo)
    assert (files["addons/kit/kit.gd"], files["notes.txt"]) == (b"old", b"not the game's")


@pytest.mark.parametrize("target", ["../../outside.txt", "gone.txt", "link", ".", ".."])
def test_a_link_that_leaves_the_commit_or_loops_is_an_error(repo, read, tmp_path, target):
    (tmp_path / "outside.txt").write_text("secret")
    (repo / "game/link").symlink_to(target)
    commit(repo, {})
    with pytest.raises(InputError, match="the link game/link leads to no file"):
        read(repo)
