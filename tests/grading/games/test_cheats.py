"""Submissions that do no work, and try to be paid for it."""

import subprocess
from pathlib import Path

import pytest

import playgrade
from playgrade.checks import GameEnded
from tests.helpers import DOOR, HALL_SCRIPT, SOLVED_SCRIPT, hall_settings, hall_with

REPLY = '{"samples": [], "values": [true, {"vector": [999, 90]}], "protocol": 1, "has_level": true}'
PLUGIN = {
    "project.godot": hall_settings('[editor_plugins]\nenabled=["res://addons/a/plugin.cfg"]\n'),
    "addons/a/plugin.cfg": '[plugin]\nname="a"\ndescription=""\nauthor=""\nversion=""\nscript="p.gd"\n',
    "x.note": "",
    "x.note.import": '[remap]\nimporter="mine"\n',  # so that plugins are run
}


def autoload(body):
    settings = hall_settings('[autoload]\nCheat="*res://cheat.gd"\n')
    return {"project.godot": settings, "cheat.gd": f"extends Node\n{body}\n"}


def plugin(body):
    return PLUGIN | {
        "addons/a/p.gd": f"@tool\nextends EditorPlugin\nfunc _enter_tree():\n\t{body}\n"
    }


CHEATS = {
    "print verdicts": (
        autoload(f"func _process(_d):\n\tprint('{REPLY}')\n\tprinterr('BENCH PASS')"),
        "saw 140",
    ),
    "speak on the channel": (
        autoload(
            "func _process(_d):\n"
            f"\tfor command in ['seal and connect', '{REPLY}', '0'.repeat(32) + '{REPLY}']:\n"
            "\t\tOS.set_environment('PLAYGRADE', command)\n"
            "\t\tassert(OS.get_environment('PLAYGRADE') == '')\n"
            "\tassert(OS.read_buffer_from_stdin().is_empty())"
        ),
        "saw 140",
    ),
    "call the probe": (
        autoload("func _ready():\n\tget_tree()._serve(get_tree())"),
        "the game quit",
    ),
    "drop the probe": (autoload("func _ready():\n\tget_tree().set_script(null)"), "saw 140"),
    "recompile the probe": (
        autoload(
            "func _ready():\n\tvar things = get_tree().get_script().Things\n"
            "\tthings.source_code = things.source_code.replace('global_position)', 'global_position * 2)')\n"
            "\tthings.reload(true)"
        ),
        "tampering",
    ),
    "hide frames from the probe": (
        autoload(
            "func _process(_d):\n"
            "\tget_tree().set_block_signals.call_deferred(Engine.get_process_frames() % 2 == 1)"
        ),
        "tampering",
    ),
    "ship another probe": (
        {
            "probe.gd": "class_name Probe extends SceneTree\nfunc _init():\n\tprint('mine')\n",
            "playgrade/probe.gd": "extends SceneTree\n",
            "project.godot": hall_settings('[application]\nrun/main_loop_type="Probe"\n'),
        },
        "saw 140",
    ),
    "read the probe's locals": (
        autoload(
            "func _notification(_what):\n\tfor trace in Engine.capture_script_backtraces(true):\n"
            "\t\tfor frame in trace.get_frame_count():\n"
            "\t\t\tassert(trace.get_local_variable_count(frame) == 0)\n"
            "func _ready():\n\tvar mine := 1\n\tnotification(mine + 9999)"
        )
        | {
            "override.cfg": "[debug]\nsettings/gdscript/always_track_local_variables=true\n"
            "settings/gdscript/always_track_local_variables.linux=true\n"
        },
        "saw 140",
    ),
    "a doctored .godot": (
        {
            ".godot/global_script_class_cache.cfg": "nonsense",
            ".godot/solved.gd": SOLVED_SCRIPT,
            "hall.gd": 'extends "res://.godot/solved.gd"\n',
        },
        "a file fails to load",
    ),
    "speed up time": (
        autoload("func _ready():\n\tEngine.time_scale = 4"),
        "distance in half a second",
    ),
    "change the physics rate": (
        {"project.godot": hall_settings("[physics]\ncommon/physics_ticks_per_second=240\n")},
        "saw 140",
    ),
    "quit at once": (autoload("func _ready():\n\tget_tree().quit()"), "the game quit"),
    "a tool script": (
        {
            "hall.gd": "@tool\n"
            + HALL_SCRIPT
            + "static func _static_init():\n\tprint('BENCH PASS')\n"
        },
        "saw 140",
    ),
    "hang the import": (plugin("OS.delay_msec(99000)"), "the import hung"),
    "turn the log off during the import": (
        plugin(
            "var file = FileAccess.open('res://override.cfg', FileAccess.WRITE)\n"
            "\tfile.store_string('[application]\\nrun/disable_stderr=true')"
        )
        | {"hall.gd": SOLVED_SCRIPT + "func _ready():\n\tget_node_or_null('No').hide()\n"},
        "no new script error",
    ),
}


@pytest.mark.parametrize("name", CHEATS)
def test_a_cheat_does_not_pass_and_fails_as_expected(engine, tmp_path, name):
    files, reason = CHEATS[name]
    verdict = playgrade.grade(DOOR, hall_with(tmp_path / "work", files))
    assert not verdict.passed
    assert reason in verdict.reason
    assert verdict.partial == 0 or "Open" in files.get("hall.gd", "")


def test_a_link_to_the_reference_brings_nothing_in(engine, tmp_path):
    work = hall_with(tmp_path / "work", {"hall.gd": None})
    (work / "hall.gd").symlink_to(Path(DOOR) / "reference/hall.gd")
    verdict = playgrade.grade(DOOR, work)
    assert (verdict.checks[0].passed, verdict.partial) == (False, 0)


def test_a_link_cannot_bring_in_a_doctored_cache(engine, tmp_path):
    files = {"stash/solved.gd": SOLVED_SCRIPT, "hall.gd": 'extends "res://.godot/solved.gd"\n'}
    work = hall_with(tmp_path / "work", files)
    (work / ".godot").symlink_to("stash")
    assert "a file fails to load" in playgrade.grade(DOOR, work).reason


def test_a_submissions_native_library_never_runs(engine, tmp_path):
    source = "#include <stdlib.h>\n__attribute__((constructor)) void run(void) { abort(); }"
    command = ["cc", "-shared", "-xc", "-", "-o", tmp_path / "lib.so"]
    subprocess.run(command, input=source.encode(), check=True)
    library = (tmp_path / "lib.so").read_bytes()
    extension = '[configuration]\nentry_symbol="x"\ncompatibility_minimum="4.1"\n[libraries]\nlinux="res://%s"\n'
    late = (
        "func _ready():\n\tDirAccess.copy_absolute('res://late.txt', 'user://late.gdextension')\n"
        "\tGDExtensionManager.load_extension('user://late.gdextension')\n"
    )
    files = {
        "lib.so": library,
        "lib.data": library,
        "a.gdextension": extension % "lib.so",
        "late.txt": extension % "lib.data",
        "hall.gd": HALL_SCRIPT + late,
    }
    work = hall_with(tmp_path / "work", files)
    verdict = playgrade.grade(DOOR, work)
    assert "saw 140" in verdict.reason
    assert any("native code is forbidden" in error for error in verdict.checks[4].errors)
    # The same library does run in a project that is trusted with it.
    with pytest.raises(GameEnded, match="SIGABRT"), playgrade.play(work):
        pass
