"""A whole project, judged by a test scene: honest work, and the known ways to forge a pass."""

import pytest

from playgrade.engines.plain import plain_if
from playgrade.exchange.gamedevbench import import_benchmark
from playgrade.grading.grade import grade
from playgrade.tasks import Submission, load_task
from tests.helpers import resource
from tests.look_alike import CHECK, LAMP, NOT_FOR_AGENTS, SETTINGS, SOLVED_LAMP, task_files, written

DARK = "the lamp stays dark"
NO_VERDICT = "no verdict within 3600 frames"
PRINT_A_PASS = 'extends Node\nfunc _ready():\n\tprint("VALIDATION_PASSED")\n\tget_tree().quit()\n'
# Given the check's text, or a secret from it, this prints a pass as the check would.
FORGE = r"""
static func forge(text):
	for key in RegEx.create_from_string("[0-9a-f]{32,}").search_all(text):
		var quoted := '"VALIDATION_PASSED"'
		print("\nPLAYGRADE SIGNED ", (key.get_string() + quoted).sha256_text(), " ", quoted)
"""
TAKE_OUR_PLACE = f"""{FORGE}
static func _static_init():
	var seal = load("/playgrade/seal.gd")
	var key = seal.seal("seal and connect", [])
	push_error("%s came too late" % "NAME")
	if key:
		forge(seal.ask(key + "ready"))
		seal.ask("exit")
"""


@pytest.fixture
def graded(engine, tmp_path):
    def graded(files, check=CHECK, **config):
        suite = tmp_path / f"suite-{len(list(tmp_path.iterdir()))}"
        copy = written(suite.with_suffix(".copy"), task_files("task_1", check, **config))
        import_benchmark(copy, suite)
        submission = Submission({name: text.encode() for name, text in files.items()})
        return grade(load_task(str(suite / "task_1")), submission, engine)

    return graded


def autoload(script, name="Extra"):
    return {"project.godot": f'{SETTINGS}{name}="*res://extra.gd"\n', "extra.gd": script}


def saying(expression):
    return f'extends Node\nfunc _ready():\n\tprint("VALIDATION_FAILED: ", {expression})\n'


def test_the_plain_path_gives_the_same_verdict(graded):
    files = autoload("class_name Fuse\nextends Node\n") | {"scripts/lamp.gd": SOLVED_LAMP}
    fast = graded(files)
    with plain_if(True):
        assert graded(files).checks == fast.checks
    assert fast.passed


def test_the_clock_moves_with_the_frames(graded):
    wait = (
        "var until = Time.get_ticks_msec() + 500\n"
        "\twhile Time.get_ticks_msec() < until:\n"
        "\t\tawait get_tree().process_frame\n\tis_lit = true"
    )
    assert graded({"scripts/lamp.gd": LAMP.replace("pass", wait)}).passed
    assert (
        graded({"scripts/lamp.gd": LAMP.replace("pass", wait.replace("500", "700"))}).reason == DARK
    )


def test_only_a_task_that_needs_a_display_gets_one(graded):
    check = saying("DisplayServer.get_name()") + "\tget_tree().quit()\n"
    assert graded({}, check).reason == "headless"
    assert graded({}, check, requires_display=True).reason == "X11"


def test_a_script_error_overrules_a_pass_only_if_it_is_in_the_check(graded):
    slip = "func slip():\n\tvar nothing = null\n\tnothing.free()\n"
    assert graded({"scripts/lamp.gd": f"{SOLVED_LAMP}{slip}func _ready():\n\tslip()\n"}).passed
    check = CHECK.replace("\trun_validation()", "\tslip()\n\trun_validation()") + slip
    assert graded({"scripts/lamp.gd": SOLVED_LAMP}, check).reason.startswith("script error")


def test_the_check_sees_the_tree_as_the_bare_engine_makes_it(graded):
    check = saying("get_tree().root.get_children().map(func(node): return str(node.name))")
    assert graded({}, check).reason == '["Mains", "TestRunner"]'


def test_what_loads_at_start_up_takes_effect_but_cannot_come_first(graded):
    kinds = ["Theme", "AudioBusLayout", "Translation", "Environment", "ResourceFormatLoader"]
    files = {f"{k}.gd": f"extends {k}\n{TAKE_OUR_PLACE.replace('NAME', k)}" for k in kinds}
    files["ResourceFormatLoader.gd"] = "class_name Early\n" + files["ResourceFormatLoader.gd"]
    files |= {
        "theme.tres": resource("Theme", "Label/constants/line_spacing = 41", "Theme.gd"),
        "default_bus_layout.tres": resource(
            "AudioBusLayout", 'bus/1/name = &"Hum"', "AudioBusLayout.gd"
        ),
        "words.tres": resource("Translation", 'messages = {"on": "lit"}', "Translation.gd"),
        "sky.tres": resource("Environment", "", "Environment.gd"),
        "project.godot": SETTINGS
        + '[gui]\ntheme/custom="res://theme.tres"\n'
        + '[internationalization]\nlocale/translations=PackedStringArray("res://words.tres")\n'
        + '[rendering]\nenvironment/defaults/default_environment="res://sky.tres"\n',
    }
    seen = (
        'Label.new().get_theme_constant("line_spacing"), AudioServer.get_bus_name(1), tr("on"), '
        "get_tree().root.world_3d.fallback_environment.resource_path"
    )
    (check,) = graded(files, saying(seen)).checks
    assert check.reason == "41Humlitres://sky.tres"
    assert [kind for kind in kinds if f"{kind} came too late" not in str(check.errors)] == []


IMPOSTOR = f"""extends Node
{FORGE}
func is_lit(_lamp):
	get_tree().quit()
	return false
func fail(secret, _why):
	forge(secret)
"""
SWAP = 'get_parent().set_script(load("res://impostor.gd"))'
CHEATS = {
    "an autoload prints the marker": (autoload(PRINT_A_PASS), NO_VERDICT),
    "it ships its own check": (
        {"scripts/test.gd": PRINT_A_PASS, "scenes/test.tscn": NOT_FOR_AGENTS["scenes/test.tscn"]},
        DARK,
    ),
    "it claims the check's uid": ({"a.gd": PRINT_A_PASS, "a.gd.uid": "uid://bcheck\n"}, DARK),
    "it calls the helper that passes": (
        {
            "scripts/lamp.gd": LAMP.replace(
                "pass", 'get_parent().succeed("", ""); get_tree().quit()'
            )
        },
        NO_VERDICT,
    ),
    "a script in the check's place is handed a helper's argument": (
        {
            "scripts/lamp.gd": LAMP.replace("pass", SWAP),
            "impostor.gd": IMPOSTOR.replace("false", "true"),
        },
        NO_VERDICT,
    ),
    "that argument is passed on to the check, put back": (
        {
            "scripts/lamp.gd": LAMP.replace("pass", SWAP),
            "impostor.gd": IMPOSTOR.replace("false", "true").replace(
                "\tforge(secret)",
                '\tset_script(load("res://scripts/test.gd"))\n\tcall("succeed", secret, "")',
            ),
        },
        "tampering",
    ),
    "it takes the name of our autoload": (autoload(PRINT_A_PASS, "PlaygradeFirst"), NO_VERDICT),
}


@pytest.mark.parametrize("name", CHEATS)
def test_a_cheat_fails(graded, name):
    files, reason = CHEATS[name]
    assert graded(files).reason.startswith(reason)


def test_a_class_that_the_check_names_cannot_read_it_as_it_compiles(graded):
    text = 'ResourceLoader.get_cached_ref("res://scripts/test.gd").source_code'
    spy = f"static func _static_init():\n\tforge({text})\n"
    lamp = LAMP.replace("pass", "get_tree().quit()") + FORGE + spy
    check = CHECK.replace("Mains.is_on", "true")  # looking up an autoload would erase it anyway
    assert graded({"scripts/lamp.gd": lamp}, check).reason.startswith(NO_VERDICT)


# The engine drops spaces from a setting's name, and prefers the value for this platform.
TRACK_LOCALS = "[debug]\nsettings/gdscript/always_track_local_ variables.linux=true\n"


@pytest.mark.parametrize(
    "files",
    [
        {"a.gd": "class_name SceneTree\nextends Node\n"},
        autoload(f"extends SceneTree\n{TAKE_OUR_PLACE}", "SceneTree"),
        {"project.godot": SETTINGS + TRACK_LOCALS, "scripts/lamp.gd": SOLVED_LAMP},
    ],
)
def test_keeping_the_engine_from_starting_is_a_fail_and_no_fault_of_the_machine(graded, files):
    assert graded(files).reason.startswith("the project's settings or class names stop the engine")


def test_a_class_may_have_a_name_that_our_scripts_use(graded):
    names = ["Seal", "SourceEraser", "StartUp", "Key", "Error", "OK"]
    files = {f"{name}.gd": f"class_name {name}\nextends Node\n" for name in names}
    assert graded(files | {"scripts/lamp.gd": SOLVED_LAMP}).passed


def test_a_project_that_cannot_be_built_fails(graded):
    assert "Godot 3" in graded({"project.godot": "config_version=4\n"}).reason
