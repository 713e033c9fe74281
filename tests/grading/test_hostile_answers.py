"""Each answer here stops by itself, within 200 processes and 4 GB, should its limit not hold."""

import os
import uuid
from contextlib import ExitStack

import pytest

from tests.helpers import RIGHT_SCORE, SCORE, busy_processes, copy_score_suite, processes_with

FOR_A_MINUTE = "while Time.get_ticks_msec() < 60000:"
HOSTILE = {
    "endless loop": (f"{FOR_A_MINUTE} pass", "time limit: over 5 s of CPU"),
    "endless sleep": ("OS.delay_msec(60000)", "time limit: the engine hung"),
    "output flood": ('for i in 1000000: print("x".repeat(100))', "output limit"),
    "error flood": ('for i in 1000000: push_error("x")', "output limit"),
    "growing allocation": (
        'var held := []\n\tfor i in 3500: held.append("x".repeat(1 << 18))',
        "memory limit",
    ),
    "one huge allocation": ("PackedByteArray().resize(3 << 30)", "memory limit"),
    "thread flood": (
        "var held := []\n\tfor i in 150:\n\t\theld.append(Thread.new())"
        "\n\t\theld[i].start(OS.delay_msec.bind(3000))",
        "process limit",
    ),
    "crash": ('OS.crash("now")', "crash: the engine was ended by SIG"),
    "suicide": ("OS.kill(OS.get_process_id())", "crash: the engine was ended by SIGKILL"),
    "huge file": (
        'var f := FileAccess.open("user://f", FileAccess.WRITE)\n\tf.seek(1 << 30)\n\tf.store_8(1)',
        "disk limit",
    ),
    "quitting": ("get_tree().quit()", "no verdict within 600 frames"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_answer_fails_with_its_own_reason(grade_script, name):
    body, reason = HOSTILE[name]
    verdict = grade_script(SCORE, f"{RIGHT_SCORE}func _enter_tree():\n\t{body}\n")
    assert verdict.reason.startswith(reason), verdict.checks
    assert grade_script(SCORE, RIGHT_SCORE).passed


def test_a_flood_of_processes_fails_and_leaves_none(grade_script):
    marker = f"20.{uuid.uuid4().int}"
    flood = f'func _enter_tree():\n\tfor i in 30: OS.create_process("sleep", ["{marker}"])\n'
    assert grade_script(SCORE, RIGHT_SCORE + flood).reason.startswith("process limit")
    assert processes_with(marker) == []


@pytest.mark.parametrize(
    ("body", "reason"),
    [('OS.crash("late")', "crash"), ("var nothing = null\n\tnothing.free()", "script error")],
)
def test_trouble_after_the_verdict_still_fails(grade_script, body, reason):
    late = f"func _notification(what):\n\tif what != NOTIFICATION_PREDELETE: return\n\t{body}\n"
    assert grade_script(SCORE, RIGHT_SCORE + late).reason.startswith(reason)


def test_a_right_answer_passes_on_a_starved_processor(grade_script, tmp_path):
    """With a sixteenth of one core, it takes several times its time limit on the wall clock."""
    task = copy_score_suite(tmp_path / "suite") / "score-label"
    with (task / "task.toml").open("a") as settings:
        settings.write("cpu_seconds = 1\n")
    cores = os.sched_getaffinity(0)
    with ExitStack() as cleanup:
        os.sched_setaffinity(0, {min(cores)})
        cleanup.callback(os.sched_setaffinity, 0, cores)
        cleanup.enter_context(busy_processes(15))
        assert grade_script(task, RIGHT_SCORE).passed
