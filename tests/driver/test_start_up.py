"""What the engine loads before any script of ours: it takes effect, but cannot come first."""

import pytest

import playgrade
from playgrade.checks import GameEnded
from tests.helpers import hall_settings, hall_with, resource

# Were this to run before the probe, it would answer in its place.
IMPOSTOR = """
static func _static_init():
	var seal = load("/playgrade/seal.gd")
	var key = seal.seal("seal and connect", [])
	while key:
		seal.ask(key + '{"protocol": 7}')
	push_error("NAME came too late")
"""
KINDS = ["Theme", "AudioBusLayout", "Environment", "SystemFont"]
FILES = {f"{kind}.gd": f"extends {kind}{IMPOSTOR.replace('NAME', kind)}" for kind in KINDS} | {
    "theme.tres": resource("Theme", "Button/constants/h_separation = 41", "Theme.gd"),
    "buses.tres": resource("AudioBusLayout", 'bus/1/name = &"Hum"', "AudioBusLayout.gd"),
    "words.po": 'msgid ""\nmsgstr "Language: en\\n"\n\nmsgid "on"\nmsgstr "lit"\n',
    "sky.tres": resource("Environment", "", "Environment.gd"),
    "font.tres": resource("SystemFont", "", "SystemFont.gd"),
    "report.gd": """extends Node
func seen():
	return [
		CheckBox.new().get_theme_constant("h_separation"),
		ThemeDB.get_project_theme() == load("res://theme.tres"),
		AudioServer.get_bus_name(1),
		tr("on"),
		get_tree().root.world_3d.fallback_environment.resource_path,
		ThemeDB.get_default_theme().get_font("bold_font", "RichTextLabel").base_font.resource_path,
	]
""",
}
SETTINGS = """
[autoload]
Report="*res://report.gd"
[gui]
theme/custom{tag}="res://theme.tres"
theme/custom_font{tag}="res://font.tres"
[audio]
buses/default_bus_layout{tag}="res://buses.tres"
[internationalization]
locale/translations{tag}=PackedStringArray("res://words.po")
[rendering]
environment/defaults/default_environment{tag}="res://sky.tres"
"""


def with_settings(folder, settings, files=FILES):
    return hall_with(folder / "work", files | {"project.godot": hall_settings(settings)})


def test_it_takes_effect_after_the_probe_has_started(engine, tmp_path):
    with playgrade.play(with_settings(tmp_path, SETTINGS.format(tag=""))) as game:
        seen = game.thing("/root/Report").call("seen")
        assert list(seen) == [41, True, "Hum", "lit", "res://sky.tres", "res://font.tres"]
        assert {error.message for error in game.errors} == {f"{k} came too late" for k in KINDS}


def test_a_setting_for_the_platform_does_not_bring_it_forward(engine, tmp_path):
    with playgrade.play(with_settings(tmp_path, SETTINGS.format(tag=".linux"))) as game:
        assert "AudioBusLayout came too late" in {error.message for error in game.errors}


def test_nor_does_keeping_it_in_the_saves(engine, tmp_path):
    saves = {"buses.tres": FILES["buses.tres"].replace("res:", "user:")}
    saves["AudioBusLayout.gd"] = FILES["AudioBusLayout.gd"]
    settings = '[audio]\nbuses/default_bus_layout.linux="user://buses.tres"\n'
    with playgrade.play(with_settings(tmp_path, settings, {})) as game:
        game.restart(saves=saves)
        assert "AudioBusLayout came too late" in game.session.log_so_far()


def test_an_autoload_cannot_stand_in_for_the_probes_base_class(engine, tmp_path):
    files = FILES | {"tree.gd": 'extends Node\nconst Early = preload("res://buses.tres")\n'}
    work = with_settings(tmp_path, '[autoload]\nSceneTree="*res://tree.gd"\n', files)
    with pytest.raises(GameEnded, match="the engine gave up"), playgrade.play(work):
        pass


def test_a_plugin_cannot_leave_code_in_the_list_of_classes(engine, tmp_path):
    source = IMPOSTOR.replace("\\", "\\\\").replace('"', '\\"')
    plugin = """@tool
extends EditorPlugin
func _exit_tree():
	var list := FileAccess.open("res://.godot/global_script_class_cache.cfg", FileAccess.READ_WRITE)
	list.seek_end()
	list.store_string(FileAccess.get_file_as_string("res://more.txt"))
"""
    files = {
        "addons/a/plugin.cfg": '[plugin]\nname="a"\ndescription=""\nauthor=""\nversion=""\nscript="p.gd"\n',
        "addons/a/p.gd": plugin,
        "more.txt": f'more=Object(GDScript,"script/source":"{source}")\n',
        "lamp.gd": "class_name Lamp\n",
        "report.gd": "extends Node\nfunc seen():\n\treturn FileAccess.get_file_as_string('res://.godot/global_script_class_cache.cfg')\n",
        "x.note": "",
        "x.note.import": '[remap]\nimporter="mine"\n',  # so that plugins are run
    }
    settings = '[editor_plugins]\nenabled=["res://addons/a/plugin.cfg"]\n[autoload]\nReport="*res://report.gd"\n'
    with playgrade.play(with_settings(tmp_path, settings, files)) as game:
        listed = game.thing("/root/Report").call("seen")
        assert "Lamp" in listed
        assert "Object(" not in listed


@pytest.mark.parametrize("name", ["", 'config/name=""', 'config/name="Hall"'])
def test_saves_outlast_a_restart_whatever_the_game_is_called(engine, tmp_path, name):
    script = """extends Node
var had_save := FileAccess.file_exists("user://save")
func _ready():
	FileAccess.open("user://save", FileAccess.WRITE)
"""
    settings = f'[application]\n{name}\n[autoload]\nSaver="*res://saver.gd"\n'
    with playgrade.play(with_settings(tmp_path, settings, {"saver.gd": script})) as game:
        assert not game.thing("/root/Saver").get("had_save")
        game.restart()
        assert game.thing("/root/Saver").get("had_save")
