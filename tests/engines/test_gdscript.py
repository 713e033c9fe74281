import pytest
from hypothesis import given
from hypothesis import strategies as st

from playgrade.engines.godot.class_cache import declared_class
from playgrade.engines.godot.gdscript import indent_like, statements, tokenize
from playgrade.engines.godot.log import read_problems
from playgrade.engines.godot.scene_check import portable
from playgrade.engines.godot.scene_check.outcome import unquote

PIECES = [*"\"'#\\\n\t ()[]{}.:;=", '"""', "func ", "var ", "print", "_done", "BENCH PASS", "é"]
sources = st.lists(st.sampled_from(PIECES), max_size=60).map("".join)


@given(sources | st.text())
def test_tokens_join_up_to_the_source(source):
    assert "".join(token.text for token in tokenize(source)) == source


@given(sources)
def test_protecting_a_check_moves_no_line(source):
    protected = portable.protect(source, "", "key")
    assert protected.partition("\n\nstatic func _playgrade_watch")[0].count("\n") == source.count(
        "\n"
    )


def test_statements_span_blocks_brackets_and_strings():
    source = 'var a = [\n1,\n]\n# note\nfunc b():\n\tvar c = """\nvar d"""\n\n\tpass\nvar e = \\\n1'
    assert [statement[1].text for statement in statements(tokenize(source))] == ["a", "b", "e"]


@pytest.mark.parametrize(
    ("script", "name"),
    [
        ("class_name A\n", "A"),
        ("@tool\nextends Node; class_name Né", "Né"),
        ('# class_name A\nvar s = "class_name B"', None),
        ('class_name "A\\"}"', None),
    ],
)
def test_the_declared_class_is_found(script, name):
    assert declared_class(script.encode()) == name


def test_an_addition_is_indented_like_the_source():
    assert indent_like("var a = [\n\t1]\n\n\nfunc b():\n\t# c\n  pass", "\tx") == "    x"
    assert indent_like("func b():\n\tpass", "\tx") == "\tx"


@given(st.text(), st.text())
def test_a_script_error_is_found_whatever_surrounds_it(before, after):
    assert any(p.in_script for p in read_problems(f"{before}SCRIPT ERROR: {after}"))


def test_only_errors_from_scripts_are_kept():
    log = (
        "ERROR: noise\n   at: start (main/main.cpp:1)\n"
        "WARNING: mild\n     at: _ready (res://a.gd:1)\n"
        "ERROR: pushed\n   at: push_error (core/x.cpp:9)\n       [0] _ready (res://my (old).gd:7)\n"
    )
    assert [(str(p), p.in_script) for p in read_problems(log)] == [
        ("pushed (res://my (old).gd:7)", False)
    ]


def test_godots_json_escapes_are_read():
    assert unquote(r'"C:\\very\v"') == "C:\\very\v"
