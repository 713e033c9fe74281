"""A game's class names and settings hold for the probe too, which shares its process."""

import pytest

import playgrade
from tests.helpers import DOOR, SOLVED_SCRIPT, hall_settings, hall_with

# Those that are off, or only warnings, by default.
WARNINGS = """
unassigned_variable unassigned_variable_op_assign unused_variable unused_local_constant
unused_private_class_variable unused_parameter unused_signal shadowed_variable
shadowed_variable_base_class shadowed_global_identifier unreachable_code unreachable_pattern
standalone_expression standalone_ternary incompatible_ternary untyped_declaration
inferred_declaration unsafe_property_access unsafe_method_access unsafe_cast unsafe_call_argument
unsafe_void_return return_value_discarded static_called_on_instance missing_tool redundant_await
missing_await integer_division narrowing_conversion int_as_enum_without_cast
int_as_enum_without_match confusable_local_declaration confusable_local_usage
confusable_capture_reassignment
"""


def classes(*names):
    return {f"class_{name}.gd": f"class_name {name}\nextends Node\n" for name in names}


def test_a_game_may_use_the_probes_names_and_make_errors_of_warnings(tmp_path):
    strict = "".join(f"gdscript/warnings/{name}=2\n" for name in WARNINGS.split())
    files = classes("Key", "MouseButton", "Error", "OK", "Seal", "Screen", "Things", "Values")
    files |= {"project.godot": hall_settings(f"\n[debug]\n{strict}"), "hall.gd": "extends Node\n"}
    with playgrade.play(hall_with(tmp_path / "hall", files)) as game:
        game.tap("Space")
        assert game.digest()
        assert [str(error) for error in game.errors if error.in_script] == []


@pytest.mark.parametrize("name", ["SceneTree", "RefCounted"])
def test_a_class_named_as_one_of_the_engines_is_a_fail_that_says_so(tmp_path, name):
    work = hall_with(tmp_path / "hall", classes(name) | {"hall.gd": SOLVED_SCRIPT})
    verdict = playgrade.grade(DOOR, work)
    assert not verdict.passed
    assert name in verdict.reason
