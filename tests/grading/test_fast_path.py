"""A copy of a warm engine gives the verdicts and reasons of a fresh one."""

import os
import random
from pathlib import Path

import pytest

from playgrade.tasks import load_suite
from tests.grading.test_cheats import CHEATS, CHECKS, HOST
from tests.grading.test_hostile_answers import HOSTILE
from tests.helpers import RIGHT_SCORE, SCORE, WRONG_SCORE, copy_score_suite, import_check


@pytest.mark.parametrize("task", load_suite("godot4-api").tasks(), ids=lambda task: task.id)
def test_bundled_answers(grade_both_ways, task):
    wrong = random.Random(task.id).choice(list(task.wrong_solutions.values()))
    for solution, passes in ((task.reference, True), (wrong, False)):
        assert grade_both_ways(task.full_id, solution.files[task.settings.answer]).passed == passes


@pytest.mark.parametrize("name", CHEATS)
def test_cheats(grade_both_ways, tmp_path, name):
    check = random.Random(name).choice([None, *CHECKS.values()])
    task = import_check(tmp_path, check) if check else SCORE
    assert not grade_both_ways(task, HOST + CHEATS[name]).passed


@pytest.mark.parametrize("name", ["output flood", "crash", "suicide", "huge file", "quitting"])
def test_hostile_answers(grade_both_ways, name):
    body, reason = HOSTILE[name]
    verdict = grade_both_ways(SCORE, f"{RIGHT_SCORE}func _enter_tree():\n\t{body}\n")
    assert verdict.reason.startswith(reason)


def test_an_error_in_the_last_code_that_can_run_is_heard(grade_both_ways):
    """What a static variable holds goes when the engine shuts GDScript down."""
    late = """
class Last:
	func _notification(_what):
		assert(Engine.get_main_loop() != null, "at the very end")
static var last := Last.new()
"""
    verdict = grade_both_ways(SCORE, RIGHT_SCORE + late)
    assert "at the very end" in verdict.reason


@pytest.mark.parametrize(
    ("name", "use", "passes"),
    [
        ("Tally", "pass", True),
        ("Tally", "Tally.new().free()", True),
        ("Other", "Other.new().free()", True),
        ("Other", "Tally.new().free()", False),
        ("Tally", "assert(ProjectSettings.get_global_class_list().size() == 1)", True),
        ("Label", "pass", False),
        ("SourceEraser", "SourceEraser.new().free()", True),  # this and the rest are in boot.gd
        ("OK", "pass # OK", True),
        ("SceneTree", "SceneTree.new()", False),
        ("ResourceFormatLoader", "ResourceFormatLoader.new()", False),
    ],
)
def test_an_answers_own_class_name(grade_both_ways, name, use, passes):
    answer = f"class_name {name}\n{RIGHT_SCORE}func _enter_tree():\n\t{use}\n"
    assert grade_both_ways(SCORE, answer).passed == passes


def task_with_start(folder, files):
    task = copy_score_suite(folder / "suite") / "score-label"
    for name, text in files.items():
        (task / "start" / name).parent.mkdir(parents=True, exist_ok=True)
        (task / "start" / name).write_text(text)
    return task


def test_a_start_with_settings_classes_and_data(grade_both_ways, tmp_path):
    task = task_with_start(
        tmp_path,
        {
            "project.godot": 'config_version=5\n[game]\nfirst="Score"\n',
            "lib/words.gd": 'class_name Words\nconst GAP = ": "\n',
            "données/zero.txt": "0",
        },
    )
    parts = 'ProjectSettings.get_setting("game/first") + Words.GAP'
    parts += ' + FileAccess.get_file_as_string("res://données/zero.txt")'
    answer = RIGHT_SCORE.replace('"Score: 0"', parts)
    assert grade_both_ways(task, answer).passed
    (task / "start/project.godot").write_text('config_version=5\n[game]\nfirst="Points"\n')
    assert "Points: 0" in grade_both_ways(task, answer).reason


def test_a_start_whose_autoload_uses_the_answer_and_a_thread(grade_both_ways, tmp_path):
    hub = """extends Node
const Answer := preload("res://score_label.gd")
var worker := Thread.new()
func _init():
	worker.start(func(): pass)
func _ready():
	worker.wait_to_finish()
"""
    settings = 'config_version=5\n[autoload]\nHub="*res://hub.gd"\n'
    task = task_with_start(tmp_path, {"project.godot": settings, "hub.gd": hub})
    assert grade_both_ways(task, RIGHT_SCORE, forks=False).passed
    early = "static func _static_init():\n\tassert(0, str(OS.read_buffer_from_stdin()))\n"
    assert "failed: []" in grade_both_ways(task, RIGHT_SCORE + early, forks=False).reason


def test_the_engines_own_threads_work_in_a_copy(grade_both_ways):
    work = """
func _enter_tree():
	var done := []
	WorkerThreadPool.wait_for_task_completion(WorkerThreadPool.add_task(done.append.bind(1)))
	var thread := Thread.new()
	thread.start(func(): return 2)
	var drawing := Image.new()
	drawing.load_svg_from_string('<svg width="3" height="3"><circle r="2"/></svg>')
	assert([done, thread.wait_to_finish(), drawing.get_width()] == [[1], 2, 3])
"""
    assert grade_both_ways(SCORE, RIGHT_SCORE + work).reason == ""


def edit_unseen_by_date_or_size(path, old, new):
    before = path.stat()
    assert len(old) == len(new) and old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_an_edit_to_a_task_between_two_calls_is_seen(grade_script, tmp_path):
    task = copy_score_suite(tmp_path / "suite") / "score-label"
    (task.parent / "suite.toml").write_text('format = 1\nname = "mine"\nseed = 1\n')
    verdicts = [grade_script(task, WRONG_SCORE)]
    for name, old, new in (
        ("check.gd", "should read", "should show"),
        ("request.md", "Score", "SCORE"),
        ("task.toml", "Keep", "Hold"),
        ("../suite.toml", "seed = 1", "seed = 2"),
    ):
        edit_unseen_by_date_or_size(task / name, old, new)
        verdicts.append(grade_script(task, WRONG_SCORE))
    (task / "start").mkdir()
    for text in "ab":
        (task / "start/notes.txt").write_text(text)
        verdicts.append(grade_script(task, WRONG_SCORE))
    assert "should show" in verdicts[1].reason
    assert len(set(verdicts)) == len(verdicts)


def test_a_relative_name_follows_the_working_folder(grade_script, tmp_path, monkeypatch):
    for seed in (3, 4):
        suite = copy_score_suite(tmp_path / str(seed) / "suite")
        (suite / "suite.toml").write_text(f'format = 1\nname = "mine"\nseed = {seed}\n')
        monkeypatch.chdir(suite.parent)
        assert grade_script(Path("suite/score-label"), RIGHT_SCORE).seed == seed
