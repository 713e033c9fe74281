import codecs
import difflib
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import playgrade
from playgrade.grading.grade import grade
from playgrade.grading.seeds import case_seed
from playgrade.tasks import load_task
from tests.helpers import RIGHT_SCORE, SCORE, WRONG_SCORE, copy_score_suite, import_check

OWN_CLASS = RIGHT_SCORE.replace("extends Label", "class_name Tally extends Label").replace(
    "\ttext = ", "\t(self as Tally).text = "
)


def as_patch(script, name="score_label.gd"):
    lines = difflib.unified_diff([], script.splitlines(True), "/dev/null", f"b/{name}")
    return "".join(lines)


@pytest.mark.parametrize(
    "saved",
    [
        RIGHT_SCORE.replace("\n", "\r\n").encode(),
        codecs.BOM_UTF8 + RIGHT_SCORE.encode(),
        codecs.BOM_UTF8 + OWN_CLASS.replace("\n", "\r\n").encode(),
        RIGHT_SCORE.replace("\t", "    ").encode(),
        RIGHT_SCORE.rstrip().encode(),
        ("# class_name Wrong, café\n" + OWN_CLASS).encode(),
    ],
)
def test_a_right_answer_passes_however_it_was_saved(grade_script, saved):
    assert grade_script(SCORE, saved).reason == ""


@pytest.mark.parametrize(
    ("saved", "reason"),
    [
        (RIGHT_SCORE.replace("\t", "    ", 1).encode(), "indentation"),
        (RIGHT_SCORE.encode("utf-16"), "UTF-8"),
        (("# café\n" + RIGHT_SCORE).encode("cp1252"), "UTF-8"),
        (RIGHT_SCORE.encode() + b"#" * (1 << 20), "over the limit of 1 MiB"),
    ],
    ids=["mixed indentation", "UTF-16", "Windows-1252", "too large"],
)
def test_what_godot_would_refuse_fails_with_the_cause(grade_script, saved, reason):
    assert reason in grade_script(SCORE, saved).reason


def test_a_script_error_names_the_file_and_line(grade_script):
    assert (
        "(res://score_label.gd:3)" in grade_script(SCORE, "extends Label\n\nonready var a\n").reason
    )


def test_an_answer_may_use_its_own_class_name_on_an_imported_check(grade_script, tmp_path):
    check = """extends Node
func _ready():
	var label = load("res://score_label.gd").new()
	label.add(2)
	print("BENCH PASS" if label.text == "Score: 2" else "BENCH FAIL: no")
	get_tree().quit()
"""
    assert grade_script(import_check(tmp_path, check), OWN_CLASS).passed


def test_a_class_that_the_engine_would_run_at_start_up_is_not_run_before_the_seal(grade_script):
    loader = """class_name Early extends ResourceFormatLoader
static func _static_init():
	OS.read_buffer_from_stdin(1 << 20)
"""
    assert "extends Label" in grade_script(SCORE, loader).reason


def test_only_the_answer_is_taken_from_a_project(tmp_path):
    (tmp_path / "score_label.gd").write_text(RIGHT_SCORE)
    (tmp_path / "project.godot").write_text('[autoload]\nBad="*res://missing.gd"\n{{{')
    assert playgrade.grade(SCORE, tmp_path).passed


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda path: None, "is missing"),
        (
            lambda path: path.symlink_to(load_task(SCORE).folder / "reference.gd"),
            "links are not followed",
        ),
        (os.mkfifo, "not a plain file"),
        (os.mkdir, "not a plain file"),
    ],
)
def test_a_project_without_a_plain_answer_fails(tmp_path, make, reason):
    make(tmp_path / "score_label.gd")
    assert reason in playgrade.grade(SCORE, tmp_path).reason


@pytest.mark.parametrize(
    ("patch", "reason"),
    [
        (as_patch(RIGHT_SCORE), ""),
        ("\ufeff" + as_patch(RIGHT_SCORE).replace("\n", "\r\n"), ""),
        (as_patch("x\n", "notes.txt") + as_patch(RIGHT_SCORE).rstrip(), ""),
        (as_patch(WRONG_SCORE), "should read"),
        (as_patch(RIGHT_SCORE, "other.gd"), "is missing"),
        ("", "is missing"),
        ("not a patch", "the patch does not apply"),
    ],
)
def test_a_patch_is_applied_to_the_start(tmp_path, patch, reason):
    (tmp_path / "work.patch").write_bytes(patch.encode())
    verdict = playgrade.grade(SCORE, tmp_path / "work.patch")
    assert verdict.passed == (reason == "")
    assert reason in verdict.reason


def test_a_seed_fixes_the_cases_and_is_recorded(grade_script):
    first_drawn_case = RIGHT_SCORE + "\tif total > 20 and total < 1000: text = str(total)\n"
    verdicts = [grade_script(SCORE, first_drawn_case, seed=seed) for seed in (None, 1, 2, -7)]
    assert [verdict.seed for verdict in verdicts] == [1, 1, 2, -7]
    assert verdicts[0] == verdicts[1]
    assert len({verdict.reason for verdict in verdicts}) == 3


def test_a_second_round_keeps_the_first_cases_and_adds_fresh_ones(engine, tmp_path):
    folder = copy_score_suite(tmp_path) / "score-label"
    (folder / "check.gd").write_text("""
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	return [rng.seed]
static func check(_stage: Node2D, cases: Array, passed: String) -> String:
	return passed if cases[0] in load("res://score_label.gd").KNOWN else "unknown case"
""")
    task = load_task(str(folder))

    def passes(known_rounds, rounds):
        known = [case_seed(task, 1, number) for number in known_rounds]
        answer = task.answered_with(f"const KNOWN = {known}".encode())
        return grade(task, answer, engine, rounds=rounds).passed

    assert passes([0], rounds=1)
    assert not passes([0], rounds=2)
    assert not passes([1], rounds=2)
    assert passes([0, 1], rounds=2)


def test_threads_do_not_mix_verdicts_up(tmp_path):
    paths = [tmp_path / f"{number}.gd" for number in range(12)]
    for number, path in enumerate(paths):
        path.write_text(RIGHT_SCORE if number % 3 else WRONG_SCORE)
    with ThreadPoolExecutor(6) as pool:
        verdicts = list(pool.map(lambda path: playgrade.grade(SCORE, path), paths))
    assert [bool(verdict) for verdict in verdicts] == [bool(number % 3) for number in range(12)]


def test_a_script_given_in_place_of_its_path_is_explained():
    with pytest.raises(playgrade.InputError, match="write the script to a file"):
        playgrade.grade(SCORE, RIGHT_SCORE)
