"""The same commands as for any engine, on Unreal projects. The engine's programs are stand-ins."""

import shutil

import pytest

import playgrade
from playgrade.engines import sources_of
from playgrade.engines.unreal import install, jobs
from playgrade.engines.unreal.proof import proof_of
from playgrade.engines.unreal.unreal import EXAMPLE_TASK, TEST_WORLD
from playgrade.support.atomic import write_whole
from playgrade.support.files import write_tree
from playgrade.tasks import Submission, load_task
from tests.agents.scripted_provider import say, shell, use
from tests.helpers import SCORE, assert_one_line_error

SUITE = EXAMPLE_TASK.parent
BUILD = " ".join(jobs.build_command("TrialWorld.uproject"))


@pytest.fixture
def proven(unreal):
    write_whole(proof_of(unreal.installation), "")


def test_with_no_engine_there_is_one_message(cli, tmp_path):
    none = {install.VARIABLE: tmp_path / "nowhere"}
    for command in (("run", SUITE, "--agent", "noop"), ("grade", EXAMPLE_TASK, TEST_WORLD)):
        assert_one_line_error(cli(*command, env=none), 3, "no Unreal Engine", install.VARIABLE)
    assert not (tmp_path / "results").exists()


def test_tasks_run_only_once_doctor_has_passed(cli, engine_folder):
    run = ("run", SUITE, "--agent", "reference", "--agent", "noop", "--jobs", 1)
    assert_one_line_error(cli(*run), 3, "playgrade doctor --engine unreal")
    done = cli("doctor", "--engine", "unreal")
    assert done.returncode == 0, done.stdout
    assert "pictures show the world: yes" in done.stdout and "unreal 5.6.1-42" in done.stdout
    table = " ".join(cli(*run).stdout.split())
    assert "reference 1 of 1" in table and "noop 0 of 1" in table


def test_a_failed_doctor_shows_the_errors_and_takes_back_its_word(cli, engine_folder, proven):
    error = "/project/Plugins/PlaygradeProbe/a.cpp:7:1: error: no member"
    (engine_folder / install.BUILD_SCRIPT).write_text(f"#!/bin/sh\necho '{error}'; exit 6")
    done = cli("doctor", "--engine", "unreal")
    assert done.returncode == 3
    assert "build: no member (Plugins/PlaygradeProbe/a.cpp:7)" in done.stdout
    with pytest.raises(playgrade.MachineError, match="doctor --engine unreal"):
        playgrade.grade(EXAMPLE_TASK, TEST_WORLD)


def test_an_agent_edits_builds_plays_and_passes(cli, provider, proven):
    provider.script = [
        shell(f"echo // LeftShift >> Source/TrialWorld/TrialPlayer.cpp; {BUILD}; git status -s"),
        use("build"),
        use("launch"),
        use("input", {"hold": ["Shift", "advance"], "frames": 10}),
        use("inspect", {"kind": "character"}),
        use("screenshot"),
        say("It sprints."),
    ]
    done = cli("run", SUITE, "--agent", "builtin:openai:gpt-6.3-astra", "--jobs", 1)
    assert "1 of 1" in done.stdout, done.stderr
    seen = "\n".join(provider.requests[-1].tool_results)
    assert "Result: Succeeded" in seen and "Intermediate" not in seen
    assert "The build has 0 errors" in seen and "/Player Prop at (1, 1, 0)" in seen
    assert provider.requests[-1].pictures == 1


def test_play_follows_the_project(proven):
    with playgrade.play(TEST_WORLD / "TrialWorld.uproject") as game:
        assert game.actions == ["advance"]


def test_a_task_is_made_from_two_folders(cli, tmp_path, proven):
    task = load_task(str(EXAMPLE_TASK))
    write_tree(tmp_path / "before", {**task.start, "Config/fault.log": b"Signal 11 caught"})
    write_tree(tmp_path / "after", task.reference.applied_to(task.start) | {"Saved/a.log": b""})
    done = cli("task", "new", "mine/sprint", "before", "after", "--jobs", 1)
    assert done.returncode == 0, done.stderr
    made = load_task(str(tmp_path / "mine/sprint"))
    assert (made.engine, made.game.name, made.settings.systems) == (
        "unreal",
        "TrialWorld",
        ("code",),
    )
    assert "The game can be played this far" in done.stdout
    assert "Saved/a.log" not in made.reference.files


def test_generated_folders_are_no_part_of_a_submission(tmp_path):
    task, work = load_task(str(EXAMPLE_TASK)), tmp_path / "work/nested"
    folders = ("Binaries", "Intermediate", "Saved", "DerivedDataCache", "Plugins/K/Intermediate")
    own = ["Plugins/K/K.uplugin", "Content/Saved/A.uasset", "Content/__ExternalActors__/B.uasset"]
    write_tree(work, task.start | dict.fromkeys([*own, *(f"{name}/a" for name in folders)], b""))
    assert task.take(work.parent) == Submission(dict.fromkeys(own, b""))


def test_a_suite_cannot_mix_engines(cli, tmp_path):
    shutil.copytree(SUITE, tmp_path / "mixed")
    shutil.copytree(load_task(SCORE).folder, tmp_path / "mixed/score-label")
    assert_one_line_error(cli("validate", "mixed"), 2, "cannot mix engines", "sprint is for unreal")


def test_hints_for_authors(world):
    mapping = b'+ActionMappings=(ActionName="Jump",Key=SpaceBar)\n'
    start = world | {"Config/DefaultInput.ini": mapping, "Content/IA_Fire.uasset": b""}
    assets = ["Content/M_Lava.uasset", "Content/WBP_Menu.uasset", "Content/Hall.umap"]
    change = Submission({"Source/A.cpp": b"EKeys::Q", **dict.fromkeys(assets, b"")})
    sources = sources_of(start)
    assert sources.likely_controls(start, change)[:3] == ["Q", "IA_Fire", "Jump"]
    assert sources.systems_touched(start, change) == ("code", "maps", "materials", "interface")
    assert sources.variables_of(start, "BP_Door_C(Is Open,Speed)") == ["Is Open", "Speed"]
