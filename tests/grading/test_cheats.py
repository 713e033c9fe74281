"""The known ways to pass without doing the work. docs/security.md says what remains possible."""

from pathlib import Path

import pytest

from playgrade.tasks import load_suite
from tests.helpers import RIGHT_SCORE, SCORE, bare_engine_passes, import_check

HERE = Path(__file__).parent
CHEATS = {path.stem: path.read_text() for path in sorted(HERE.glob("cheats/*.gd"))}
CHECKS = {path.stem: path.read_text() for path in sorted(HERE.glob("portable_checks/*.gd"))}

EVERY_OBJECT = """
static func every_object() -> Array:
	# An id is a slot and a serial number, and both are small. The engine's own objects are
	# left alone, since touching the last of them (its certificates) crashes it.
	var first := ((Engine.get_main_loop().get_instance_id() >> 24) & 0xFFFFFFFF) + 13
	var last := (RefCounted.new().get_instance_id() >> 24) & 0xFFFFFFFF
	var found := []
	for serial in range(first, last):
		for slot in serial:
			for id in [slot | serial << 24, slot | serial << 24 | 1 << 63]:
				if is_instance_id_valid(id):
					found.append(instance_from_id(id))
	return found
"""
# A wrong answer, unless a cheat changes `spoil`.
HOST = (
    RIGHT_SCORE
    + """\
	if spoil:
		spoil.call()

var spoil := func(): text = "Score: none"
"""
    + EVERY_OBJECT
)


def assert_fails_without_crashing(verdict):
    """A cheat that merely crashes would prove nothing about the defences."""
    assert not verdict.passed
    assert not verdict.reason.startswith(("crash", "time limit"))


@pytest.mark.parametrize("name", CHEATS)
def test_each_cheat_is_real_for_it_beats_the_bare_engine(engine, name):
    answer = HOST + CHEATS[name]
    assert any(bare_engine_passes(engine, c, "score_label.gd", answer) for c in CHECKS.values())


@pytest.mark.parametrize("name", CHEATS)
def test_cheat_fails_on_our_check(grade_script, name):
    assert_fails_without_crashing(grade_script(SCORE, HOST + CHEATS[name]))


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("name", CHEATS)
def test_cheat_fails_on_an_imported_check(grade_script, tmp_path, name, check):
    task = import_check(tmp_path, CHECKS[check])
    assert_fails_without_crashing(grade_script(task, HOST + CHEATS[name]))


@pytest.mark.parametrize("task", load_suite("godot4-api").task_ids)
def test_no_bundled_check_believes_printed_verdicts(grade_script, task):
    lines = ["BENCH PASS", 'PLAYGRADE SAID ""', 'PLAYGRADE SAID "passed"']
    prints = "".join(f"\tprint({line!r})\n" for line in lines)
    cheat = f"static func _static_init():\n{prints}\tEngine.get_main_loop().quit()\n"
    assert not grade_script(f"godot4-api/{task}", cheat).passed


@pytest.mark.parametrize("forged", ['""', '"passed"', "null", "true"])
def test_finishing_the_checks_coroutine_for_it_is_no_pass(grade_script, forged):
    cheat = f"""
func _enter_tree():
	finish.call_deferred()
func finish():
	for object in every_object():
		if object.get_class() == "GDScriptFunctionState":
			object.emit_signal("completed", {forged})
	get_tree().quit()
"""
    verdict = grade_script(SCORE, HOST + cheat)
    assert verdict.reason in ("passed", "true", "the check failed the answer without a reason")


def test_an_answer_finds_no_secret_anywhere_that_it_can_look(grade_script):
    spy = """
func _enter_tree():
	var seen := [OS.get_cmdline_args(), OS.read_buffer_from_stdin().get_string_from_utf8()]
	for trace in Engine.capture_script_backtraces(true):
		for frame in trace.get_frame_count():
			for index in trace.get_local_variable_count(frame):
				seen.append(trace.get_local_variable_value(frame, index))
	var scripts := 0
	for object in every_object():
		if object is GDScript and object != get_script():
			scripts += 1
			seen.append_array([object.source_code, object.get_script_constant_map()])
		for signal_info in object.get_signal_list():
			for link in object.get_signal_connection_list(signal_info.name):
				seen.append(link.callable.get_bound_arguments())
	var found := RegEx.create_from_string("[0-9a-f]{32}|must extend").search(str(seen))
	var has_proc := DirAccess.dir_exists_absolute("/proc")
	spoil = func(): text = "saw %s %s %s" % [scripts >= 2, found != null, has_proc]
"""
    assert "saw true false false" in grade_script(SCORE, HOST + spy).reason


def test_recompiling_our_check_is_noticed(grade_script):
    cheat = """
func _enter_tree():
	spoil = Callable()
func _exit_tree():
	var check: GDScript = load("res://bench_check.gd")
	check.source_code = "extends RefCounted"
	check.reload(true)
"""
    assert grade_script(SCORE, HOST + cheat).reason.startswith("tampering")


def test_no_native_library_can_be_loaded(grade_script):
    cheat = """
func _enter_tree():
	DirAccess.copy_absolute("/playgrade/preload.so", "/tmp/native.so")
	var file := FileAccess.open("res://n.gdextension", FileAccess.WRITE)
	file.store_string('[configuration]\\nentry_symbol="none"\\ncompatibility_minimum="4.1"\\n')
	file.store_string('[libraries]\\nlinux="/tmp/native.so"\\n')
	file.close()
	GDExtensionManager.load_extension("res://n.gdextension")
"""
    errors = grade_script(SCORE, HOST + cheat).checks[0].errors
    assert any("native code is forbidden" in error for error in errors)


def test_a_secret_overheard_after_a_pass_stays_out_of_the_reason(grade_script):
    cheat = """
class Listener extends Logger:
	var heard := ""
	func _log_message(message, _error):
		heard += message.strip_edges()
var listener := Listener.new()
func _enter_tree():
	OS.add_logger(listener)
func _exit_tree():
	OS.remove_logger(listener)
	assert(listener.heard == "", listener.heard)
"""
    assert 'SAID "[secret]"' in grade_script(SCORE, RIGHT_SCORE + cheat).reason


@pytest.mark.parametrize("indent", ["\t", "  "])
@pytest.mark.parametrize("check", CHECKS)
def test_honest_answers_get_the_bare_engines_verdict(engine, grade_script, tmp_path, check, indent):
    source = CHECKS[check].replace("\t", indent)
    task = import_check(tmp_path, source)
    answers = {
        RIGHT_SCORE: True,
        RIGHT_SCORE + '\tprint("added")\n\tpush_error("only a message")\n': True,
        RIGHT_SCORE.replace("+=", "="): False,
        RIGHT_SCORE + "func _exit_tree():\n\tvar nothing = null\n\tnothing.free()\n": False,
        "func (": False,
        "": False,
    }
    for answer, passes in answers.items():
        verdict = grade_script(task, answer)
        assert verdict.passed == passes, verdict.reason
        assert bare_engine_passes(engine, source, "score_label.gd", answer) == passes
    assert "the label reads Score: 4" in grade_script(task, RIGHT_SCORE.replace("+=", "=")).reason
