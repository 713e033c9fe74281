"""Each short cut gives the project that a clean import gives."""

import random

import pytest

from playgrade.driver.protocol import BuildError
from playgrade.engines import plain
from playgrade.engines.godot.play import builds
from playgrade.engines.godot.play.importing import uids
from playgrade.support.cache import walk
from playgrade.support.files import write_tree
from playgrade.tasks import tree
from tests.engines.importing import edits
from tests.engines.importing.edits import START, edited


def outcome(engine, files, start):
    with engine.prepare(files, start) as build:
        made = {name: (build.folder / name).read_bytes() for name, _ in walk(build.folder)}
        failures = [str(failure) for failure in build.load_failures()]
    made[uids.UID_CACHE] = uids.read_cache(made[uids.UID_CACHE])
    for name in made:
        if name.startswith(".godot/imported/") and ".gltf-" in name:
            # Each import numbers a model's nodes at random, so only its source can be compared.
            made[name] = made[name].partition(b"dest_md5")[0] if name.endswith(".md5") else b""
    return made, failures


@pytest.fixture
def clean_outcome(engine, monkeypatch):
    def clean_outcome(files):
        with monkeypatch.context() as patch:
            patch.setenv(plain.VARIABLE, "1")
            return outcome(engine, files, START)

    return clean_outcome


@pytest.fixture
def editor_runs(engine, monkeypatch):
    """For each run of the editor, the assets whose imports it was given."""
    with engine.prepare(START, START):
        pass
    runs, real = [], builds.run_editor

    def run_editor(launch, folder, clean):
        runs.append({path.name.rpartition("-")[0] for path in folder.glob(".godot/imported/*")})
        return real(launch, folder, clean)

    monkeypatch.setattr(builds, "run_editor", run_editor)
    return runs


@pytest.mark.parametrize("seed", range(2))
def test_edits_to_text_need_no_editor_and_equal_a_clean_import(
    engine, editor_runs, clean_outcome, seed
):
    files = edited(START, random.Random(seed), edits.TEXT_EDITS, 60)
    fast = outcome(engine, files, START)
    assert editor_runs == []
    assert fast == clean_outcome(files)


@pytest.mark.parametrize("seed", range(2))
def test_edits_to_assets_equal_a_clean_import_and_later_text_needs_no_editor(
    engine, editor_runs, clean_outcome, seed
):
    dice = random.Random(seed)
    files = edited(START, dice, edits.ASSET_EDITS, 2)
    with engine.prepare(files, START):
        editor_runs.clear()
    files = edited(files, dice, edits.TEXT_EDITS, 20)
    fast = outcome(engine, files, START)
    assert editor_runs == []
    assert fast == clean_outcome(files)


def test_a_folder_is_imported_from_its_own_last_import(engine, editor_runs, tmp_path):
    def build_of(folder, name):
        with engine.prepare(tree.scan(folder), None) as build:
            return (build.folder / name).read_bytes()

    write_tree(tmp_path, START)
    build_of(tmp_path, "main.tscn")
    write_tree(tmp_path, {"new.gd": b"class_name New\n"})
    assert b'&"New"' in build_of(tmp_path, ".godot/global_script_class_cache.cfg")
    assert editor_runs == []
    # The tail makes it a picture that no earlier run of this test has had imported.
    write_tree(tmp_path, {"art/hero.png": edits.png("black") + random.randbytes(8)})
    build_of(tmp_path, "art/hero.png.import")
    assert editor_runs == [{"floor tile.png", "floor.gltf", "crate.gltf", "crate_0.png"}]


DOUBTFUL = {
    "a class named twice": {"a.gd": b"class_name Hero\n"},
    "a cycle of classes": {
        "a.gd": b"class_name A extends B\n",
        "b.gd": b"class_name B extends A\n",
    },
    "a late class_name": {"a.gd": b"var a\nclass_name A\n"},
    "a uid taken": {"a.tscn": START["main.tscn"]},
    "a broken heading": {"a.tscn": b"[gd_scene uid=]"},
    "a later format": {"a.tscn": b'[gd_scene format=9 uid="uid://ba"]'},
    "a file in a folder's place": {"art/hero.png/a.gd": b""},
    "code that the editor runs": {"tool.gd": b"@tool\nextends Node\nstatic var a = 1\n"},
    "a broken action": {"project.godot": START["project.godot"] + b"[input]\na={\n"},
    "a binary resource": {"a.res": b"RSRC"},
    "a setting": {"project.godot": START["project.godot"] + b"[rendering]\n"},
}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_what_is_in_doubt_goes_to_the_editor(engine, editor_runs, monkeypatch, name):
    def refuse(*_):
        raise BuildError("the editor was asked")

    monkeypatch.setattr(builds, "run_editor", refuse)
    with (
        pytest.raises(BuildError, match=r"the editor was asked|both a file and a folder"),
        engine.prepare(START | DOUBTFUL[name], START),
    ):
        pass


def test_a_file_that_changes_while_it_is_read_is_not_kept_under_its_old_name(
    engine, editor_runs, tmp_path, monkeypatch
):
    (tmp_path / "a.png").write_bytes(b"before")
    real = builds.write_project

    def write_project(folder, files):
        (tmp_path / "a.png").write_bytes(random.randbytes(8))
        real(folder, files)

    monkeypatch.setattr(builds, "write_project", write_project)
    with (
        pytest.raises(BuildError, match="changed while it was being read"),
        engine.prepare(START | {"a.png": tmp_path / "a.png"}, START),
    ):
        pass
