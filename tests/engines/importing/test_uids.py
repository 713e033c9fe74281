from hypothesis import given
from hypothesis import strategies as st

from playgrade.engines.godot.play.importing import uids
from playgrade.engines.godot.play.importing.classes import class_list
from playgrade.engines.godot.play.importing.doubt import NeedsEditor

any_uid = st.integers(0, (1 << 63) - 1)


@given(st.dictionaries(any_uid, st.text(st.characters(codec="utf-8"), max_size=9)))
def test_uids_and_their_list_read_back_as_written(owners):
    assert uids.read_cache(uids.write_cache(owners)) == owners
    assert [uids.parse(uids.as_text(uid)) for uid in owners] == list(owners)


WORDS = [b"class_name A", b"extends B", b"extends 'a.gd'", b"@tool", b"@icon(", b"#", b'"', b"\xff"]


@given(st.lists(st.sampled_from([*WORDS, b"\n", b" ", b"\r", b"var a"]), max_size=8))
def test_a_script_is_listed_only_under_the_name_that_it_declares_or_else_is_in_doubt(words):
    script = b"".join(words)
    try:
        listed = class_list({"a.gd": script})
    except NeedsEditor:
        assert b"class_name" in script
    else:
        assert listed == b"list=[]\n" or b'"class": &"A' in listed
