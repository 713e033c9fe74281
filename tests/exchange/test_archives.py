import stat
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playgrade.errors import InputError
from playgrade.exchange import archives
from tests.look_alike import zipped

LINK = zipfile.ZipInfo("out")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16
WHOLE = zipped({"a/b.txt": b"text" * 50, "c.txt": b""})


def unpack(folder, content, unpacker=None):
    (folder / "a.zip").write_bytes(content)
    (unpacker or archives.Unpacker()).unpack(folder / "a.zip", folder / "in/here")
    return sorted(str(p.relative_to(folder)) for p in folder.rglob("*.txt"))


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("../x.txt", "leads outside"),
        ("a/../../x.txt", "leads outside"),
        ("..\\x.txt", "leads outside"),
        ("{folder}/x.txt", "leads outside"),
        ("C:/x.txt", "leads outside"),
        (LINK, "is a link"),
        ("a/" * 101 + "x.txt", "folders deep"),
    ],
)
def test_an_entry_that_escapes_is_refused_before_anything_is_written(tmp_path, entry, fault):
    entry = entry.format(folder=tmp_path) if isinstance(entry, str) else entry
    with pytest.raises(InputError, match=fault):
        unpack(tmp_path, zipped({"first.txt": b"", entry: b"..", "out/x.txt": b""}))
    assert [path.name for path in tmp_path.iterdir()] == ["a.zip"]


def declaring(size):
    """An archive whose one file claims that size."""
    content = bytearray(zipped({"a.txt": b"0" * 1000}))
    at = content.rindex(b"PK\x01\x02") + 24
    content[at : at + 4] = size.to_bytes(4, "little")
    return bytes(content)


def test_the_limit_on_size_is_for_all_archives_together(tmp_path):
    unpacker = archives.Unpacker()
    for name in "12":
        (tmp_path / name).mkdir()
        unpack(tmp_path / name, declaring(3 << 30), unpacker)
    with pytest.raises(InputError, match="limit of 8 GiB"):
        unpack(tmp_path, declaring(3 << 30), unpacker)


def test_a_file_cannot_unpack_past_the_size_that_it_declares(tmp_path):
    with pytest.raises(InputError, match="not a whole zip"):
        unpack(tmp_path, declaring(10))
    assert (tmp_path / "in/here/a.txt").stat().st_size <= 10


def test_too_many_files_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MAX_FILES", 1)
    with pytest.raises(InputError, match="limit of 1 files"):
        unpack(tmp_path, WHOLE)


def test_methods_that_inflate_without_bound_and_clashing_names_are_refused(tmp_path):
    with pytest.raises(InputError, match="another method"):
        unpack(tmp_path, zipped({"a": b""}, zipfile.ZIP_BZIP2))
    with pytest.raises(InputError, match="clash"):
        unpack(tmp_path, zipped({"a": b"", "a/b": b""}))


def test_windows_paths_unpack_as_folders(tmp_path):
    assert unpack(tmp_path, zipped({"a\\": b"", "a\\é.txt": b""})) == ["in/here/a/é.txt"]


@settings(max_examples=150)
@given(st.integers(0, len(WHOLE) - 1), st.binary(min_size=1, max_size=4))
def test_damage_is_an_input_error_or_harmless(tmp_path_factory, at, junk):
    folder = tmp_path_factory.mktemp("damaged")
    try:
        found = unpack(folder, WHOLE[:at] + junk + WHOLE[at + len(junk) :])
    except InputError as error:
        assert "a.zip" in str(error)
    else:
        assert all(name.startswith("in/here/") for name in found)
