import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playgrade.support.cache import disk_bytes
from playgrade.support.shelf import BUILDS, LIMIT_VARIABLE, Shelf
from tests.helpers import assert_one_line_error

SHELF = Shelf("things", 1)
SIZE = 100_000


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYGRADE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv(LIMIT_VARIABLE, str(3.5 * SIZE / (1 << 30)))  # room for three


def fetch(key, made=None, shelf=SHELF):
    def fill(folder):
        (folder / "file").write_text(key * SIZE)
        if made is not None:
            made.append(key)

    with shelf.use(key, fill) as folder:
        assert (folder / "file").read_text() == key * SIZE
        return folder


@settings(max_examples=15)
@given(st.lists(st.sampled_from("abcde"), max_size=10))
def test_it_stays_within_its_limit_and_keeps_the_latest(keys):
    for key in keys:
        assert fetch(key).is_dir()
        assert disk_bytes(SHELF.folder) <= SHELF.limit


def test_what_was_used_longest_ago_goes_first_unless_it_is_in_use():
    for age, key in enumerate("abc"):
        os.utime(fetch(key).parent, (age, age))
    with SHELF.find("a") as folder:
        os.utime(folder.parent, (0, 0))
        fetch("d")
    assert sorted(entry.name for entry in SHELF.folder.iterdir()) == ["a", "c", "d"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "file").write_text("cut short"),
        lambda folder: (folder / "file").unlink(),
        lambda folder: (folder / "stray").touch(),
        lambda folder: (folder.parent / "inventory").write_bytes(b"\xff"),
        lambda folder: folder.rename(folder.with_name("elsewhere")),
    ],
)
def test_a_damaged_entry_is_made_again(damage):
    made = []
    damage(fetch("a", made))
    with SHELF.find("a") as found:
        assert found is None
    fetch("a", made)
    fetch("a", made)
    assert made == ["a", "a"]


def test_a_failed_fill_keeps_nothing():
    def fill(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), SHELF.use("a", fill):
        pass
    assert [path.name for path in fetch("a").iterdir()] == ["file"]


def test_many_users_share_one_fill_and_outlast_clearing():
    made = []
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: fetch("a", made), range(8)))
        assert made == ["a"]
        list(pool.map(lambda key: fetch(key) if key != "-" else SHELF.trim(0), "abc-de-" * 8))


def test_the_command_shows_and_clears_and_spares_installs_and_what_is_in_use(cli, tmp_path):
    engine = tmp_path / "cache/engines/godot/binary"
    engine.parent.mkdir(parents=True)
    engine.write_bytes(b"x" * (3 << 20))
    idle = fetch("a", shelf=BUILDS)
    assert ["engines", "3.0", "MiB", "none"] in map(str.split, cli("cache").stdout.splitlines())
    with BUILDS.scratch() as in_use:
        assert "was left" in cli("cache", "clear").stderr
        assert (idle.exists(), in_use.exists(), engine.exists()) == (False, True, True)
    assert cli("cache", "clear", "--all").stdout == "Freed 3.0 MiB\n"
    assert not engine.exists()
    assert_one_line_error(cli("cache", env={LIMIT_VARIABLE: "lots"}), 2, LIMIT_VARIABLE)
