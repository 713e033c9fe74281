"""What keeps the copies of a warm engine apart, and the life of that engine."""

import os
import select
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from playgrade.cli.main import main
from playgrade.engines import plain
from playgrade.engines.godot.scene_check import forked
from playgrade.sandbox import bubblewrap
from playgrade.sandbox.meter import _family
from playgrade.tasks import load_task
from tests.helpers import RIGHT_SCORE, SCORE, WRONG_SCORE
from tests.sandbox.test_isolation import wait_until


@pytest.fixture(autouse=True)
def no_engine_is_warm(engine, monkeypatch):
    forked.pool.close()
    monkeypatch.setattr(forked, "_failed_trials", {})


def engines_under(pid):
    """The warm engine, its keeper and the waiting copy, once there are all three."""
    engines = []

    def is_waiting():
        with suppress(OSError):
            engines[:] = [p for p, _ in _family(pid) if (p / "comm").read_text() == "godot\n"]
            if len(engines) == 3 and status(engines[2], "CapPrm") == 0:
                return "State:\tS" in (engines[2] / "status").read_text()
        return False

    wait_until(is_waiting)
    return engines


def status(process, field):
    return int((process / "status").read_text().split(f"{field}:")[1].split()[0], 16)


def answer_that(body):
    return f"{RIGHT_SCORE}func _enter_tree():\n\t{body}\n"


VANDAL = answer_that("""for folder in ["/tmp", "res://", "user://", "/dev/shm", "/playgrade"]:
		FileAccess.open(folder.path_join("note"), FileAccess.WRITE)
	FileAccess.open("res://project.godot", FileAccess.WRITE).store_string("[broken")
	OS.set_environment("NOTE", "here")
	Engine.set_meta("note", 1)
	Engine.time_scale = 9
	ProjectSettings.set_setting("note", 1)
	randomize()
	OS.delay_msec(20)
	for pid in [1, -1, 0]:
		OS.kill(pid)""")
SPY = answer_that("""var seen := [OS.get_process_id(), OS.get_environment("NOTE")]
	seen.append(Engine.get_meta_list())
	seen += [Engine.time_scale, ProjectSettings.has_setting("note"), randi(), get_instance_id()]
	seen += [OS.get_cmdline_args(), OS.read_buffer_from_stdin(), Engine.get_process_frames()]
	seen.append(FileAccess.get_file_as_string("res://project.godot"))
	var folders := ["/tmp", "/dev", "/playgrade"]
	while folders:
		var folder: String = folders.pop_back()
		seen += [folder, DirAccess.get_files_at(folder)]
		for inside in DirAccess.get_directories_at(folder):
			folders.append(folder.path_join(inside))
	assert(false, "saw %s" % str(seen).md5_text())""")


def test_an_answer_leaves_nothing_for_the_next_and_cannot_harm_the_warm_engine(
    grade_script, grade_both_ways
):
    assert grade_script(SCORE, RIGHT_SCORE).passed
    warm = engines_under(os.getpid())[0]
    assert "SIGKILL" in grade_script(SCORE, VANDAL).reason
    assert "saw " in grade_both_ways(SCORE, SPY).reason
    assert engines_under(os.getpid())[0] == warm


def test_a_copy_has_namespaces_of_its_own_and_shares_no_descriptor_or_memory(grade_script):
    grade_script(SCORE, RIGHT_SCORE)
    warm, keeper, copy = engines_under(os.getpid())
    for kind in ("mnt", "pid", "net", "ipc"):
        assert (copy / "ns" / kind).readlink() != (warm / "ns" / kind).readlink()
    assert os.getsid(int(copy.name)) != os.getsid(int(warm.name))
    assert [status(copy, field) for field in ("CapEff", "CapAmb", "NoNewPrivs")] == [0, 0, 1]
    assert status(keeper, "CapPrm") != 0  # which is what forbids a copy to trace it
    assert " rw-s " not in (copy / "maps").read_text()
    # A job replaces the first three.
    copys, warms = (
        {link.readlink() for link in (process / "fd").iterdir() if int(link.name) > 2}
        for process in (copy, warm)
    )
    assert copys.isdisjoint(warms)


def test_a_copy_cannot_tell_how_long_the_engine_has_been_warm(grade_script):
    def ticks(body):
        answer = answer_that(f'{body}\n\tassert(false, "at %d ms" % Time.get_ticks_msec())')
        return int(grade_script(SCORE, answer).reason.split("at ")[1].split()[0])

    # Were the clock shared, a later answer could never read less.
    slept = ticks("OS.delay_msec(300)")
    assert any(ticks("pass") < slept for _ in range(50))


@pytest.mark.parametrize("victim", range(3), ids=["warm engine", "keeper", "waiting copy"])
def test_an_engine_that_dies_while_idle_is_replaced(grade_script, was_forked, victim):
    grade_script(SCORE, RIGHT_SCORE)
    os.kill(int(engines_under(os.getpid())[victim].name), signal.SIGKILL)
    answers = [RIGHT_SCORE, WRONG_SCORE] * 2
    assert [grade_script(SCORE, answer).passed for answer in answers] == [True, False] * 2
    assert was_forked[-2:] == [True, True]


@pytest.mark.parametrize("victim", range(2), ids=["warm engine", "keeper"])
def test_an_engine_that_dies_during_a_check_costs_no_verdict(
    grade_script, was_forked, monkeypatch, victim
):
    grade_script(SCORE, RIGHT_SCORE)
    engines = engines_under(os.getpid())
    real = forked.Warm._hand_over

    def hand_over_and_kill(*arguments):
        os.kill(int(engines[2].name), signal.SIGSTOP)  # so that the check cannot finish first
        watch = real(*arguments)
        os.kill(int(engines[victim].name), signal.SIGKILL)
        return watch

    monkeypatch.setattr(forked.Warm, "_hand_over", hand_over_and_kill)
    assert grade_script(SCORE, RIGHT_SCORE).reason == ""
    assert was_forked == [True, False]


@pytest.mark.parametrize(
    "refusal",
    [["--cap-drop", "ALL"], ["--no-such-option"]],
    ids=["the kernel refuses namespaces", "bubblewrap refuses capabilities"],
)
def test_where_forking_does_not_work_grading_is_plain(
    grade_script, was_forked, monkeypatch, refusal
):
    monkeypatch.setattr(bubblewrap, "_SANDBOX_MAKING", refusal)
    verdicts = [grade_script(SCORE, answer).passed for answer in [RIGHT_SCORE, WRONG_SCORE] * 2]
    assert (verdicts, was_forked) == ([True, False] * 2, [False] * 4)
    assert list(forked._failed_trials.values()) == [3]  # the fourth did not try


def test_an_engine_whose_copies_misbehave_is_not_used(grade_script, was_forked, monkeypatch):
    monkeypatch.setattr(forked, "_TRIAL", forked._TRIAL.replace("if cases", "if not cases"))
    assert grade_script(SCORE, RIGHT_SCORE).passed
    assert was_forked == [False]


def test_an_engine_outlives_the_thread_that_started_it(grade_script, was_forked):
    first = threading.Thread(target=grade_script, args=(SCORE, RIGHT_SCORE))
    first.start()
    first.join()
    warm = engines_under(os.getpid())[0]
    assert grade_script(SCORE, RIGHT_SCORE).passed
    assert (was_forked, engines_under(os.getpid())[0]) == ([True, True], warm)


def test_idle_engines_are_limited_and_descriptors_do_not_grow(grade_script, monkeypatch):
    monkeypatch.setattr(forked.pool, "_most_idle", 1)
    counts = set()
    for name in "ABBC":
        own_class = f"class_name {name}\n{answer_that(f'{name}.new().free()')}"
        assert grade_script(SCORE, own_class).passed
        assert len(engines_under(os.getpid())) == 3
        counts.add(len(list(Path("/proc/self/fd").iterdir())))
    assert len(counts) == 1


def python(program, *arguments):
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_no_engine_outlives_a_python_that_is_killed(tmp_path):
    """Not even if a process forked from it holds the engine's socket open."""
    (tmp_path / "a.gd").write_text(RIGHT_SCORE)
    program = """import os, sys, playgrade
passed = playgrade.grade(*sys.argv[1:]).passed
if os.fork(): print(passed, flush=True)
sys.stdin.read()"""
    with python(program, SCORE, tmp_path / "a.gd") as process, ExitStack() as cleanup:
        assert process.stdout.readline() == "True\n"
        handles = [os.pidfd_open(int(engine.name)) for engine in engines_under(process.pid)]
        process.kill()
        for handle in handles:
            cleanup.callback(os.close, handle)
            assert select.select([handle], [], [], 60)[0]


def test_processes_forked_from_a_busy_one_grade_with_engines_of_their_own(tmp_path):
    (tmp_path / "0.gd").write_text(WRONG_SCORE)
    (tmp_path / "1.gd").write_text(RIGHT_SCORE)
    program = """import multiprocessing, sys, playgrade
from concurrent.futures import ThreadPoolExecutor
def is_right(n): return playgrade.grade(sys.argv[1], f"{sys.argv[2]}/{n % 2}.gd").passed == n % 2
with ThreadPoolExecutor(2) as threads:
    seen = list(threads.map(is_right, range(2)))
    meanwhile = threads.submit(lambda: all(map(is_right, range(10))))
    with multiprocessing.get_context("fork").Pool(2) as processes:
        seen += processes.map(is_right, range(10), 1)
print(all([*seen, meanwhile.result(), is_right(1)]))"""
    with python(program, SCORE, tmp_path) as process:
        assert process.communicate(timeout=300)[0] == "True\n"


@pytest.mark.parametrize(
    ("command", "forks"),
    [
        ("grade ANSWER", 0),
        ("grade ANSWER ANSWER", 2),
        ("grade ANSWER ANSWER --plain", 0),
        ("validate --only reference --seeds 2", 2),
        ("validate --only reference --seeds 2 --plain", 0),
    ],
)
def test_which_commands_fork(was_forked, command, forks):
    reference = str(load_task(SCORE).folder / "reference.gd")
    name, *rest = (reference if word == "ANSWER" else word for word in command.split())
    assert main([name, SCORE, *rest]) == 0
    assert (was_forked, plain.is_plain()) == ([True] * forks, False)
