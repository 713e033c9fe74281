"""A sample. `playgrade validate SUITE` tries everything."""

import json
import os
import random
import re
import subprocess

import pytest

from playgrade.exchange.tasks_json import export_tasks, import_tasks
from playgrade.grading.cache_key import grader_digest
from playgrade.grading.games.checks import check_names
from playgrade.grading.games.grade import Grader
from playgrade.grading.games.validate import judge_mutant
from playgrade.grading.grade import grade
from playgrade.grading.validate import validate
from playgrade.tasks import load_suite
from scripts import describe_games
from tests.helpers import bare_engine_passes

EASY, HARD, GAMES = map(load_suite, ("godot4-api", "godot4-api-hard", "godot4-games"))
SCRIPT_TASKS, GAME_TASKS = EASY.tasks() + HARD.tasks(), GAMES.tasks()


def each(tasks):
    return pytest.mark.parametrize("task", tasks, ids=lambda task: task.id)


def test_the_script_suites_have_their_tasks():
    assert (len(EASY.task_ids), len(HARD.task_ids)) == (15, 45)
    assert all(task.settings.oldest_engine.startswith("4.") for task in HARD.tasks())


@each(SCRIPT_TASKS)
def test_the_check_judges_every_example_rightly(engine, task):
    assert task.reference
    assert len(task.right_solutions) >= 2
    assert len(task.wrong_solutions) >= 4
    assert validate(task, engine, range(1, 3 if task.suite == EASY.name else 2)).faults == []


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """Each task's entry in the portable form, and its folder once imported again."""
    found = {}
    for suite in (EASY, HARD):
        path = tmp_path_factory.mktemp("export") / "tasks.json"
        path.write_text(export_tasks(suite, None))
        import_tasks(path, path.with_name("again"))
        for entry in json.loads(path.read_text()):
            found[suite.name, entry["id"]] = entry, path.with_name("again") / entry["id"]
    return found


@each(SCRIPT_TASKS)
def test_the_exported_check_works_on_the_bare_engine_and_imported_again(
    engine, task, exported, grade_script
):
    entry, again = exported[task.suite, task.id]
    assert entry["prompt"].split("res://")[1].startswith(entry["file"])
    for solution, passes in ((task.reference, True), (task.wrong_solutions.popitem()[1], False)):
        answer = solution.files[entry["file"]].decode()
        assert bare_engine_passes(engine, entry["check"], entry["file"], answer) == passes
        assert grade_script(again, answer).passed == passes


def games_to_play():
    """Every task of the games touched since PLAYGRADE_BASE, or of one that the last commit touched.

    If there is none, one task, which changes with the grader.
    """
    base = os.environ.get("PLAYGRADE_BASE")
    command = ["git", "diff", "--name-only", "--relative", base or "HEAD~"]
    listed = subprocess.run(
        command, cwd=GAMES.folder, capture_output=True, text=True, check=bool(base)
    )
    paths = [GAMES.folder / name for name in listed.stdout.splitlines()]
    folders = {parent for path in paths for parent in path.parents}
    games = [t.game_folder for t in GAME_TASKS if {t.folder, t.game_folder} & folders]
    touched = [task for task in GAME_TASKS if task.game_folder in (games if base else games[:1])]
    return touched or [random.Random(grader_digest()).choice(GAME_TASKS)]


@each(games_to_play())
def test_a_games_reference_passes_and_its_start_and_a_sample_of_its_mutants_do_not(engine, task):
    assert grade(task, task.reference, engine, jobs=2).reason == ""
    grader = Grader(task, engine, task.default_seed, 2)
    assert not all(result.passed for result in grader.baseline().results)
    for mutant in random.Random(task.digest).sample(task.mutants, 3):
        assert judge_mutant(grader, mutant).fault is None


@each(GAME_TASKS)
def test_a_games_task_has_the_suites_shape(task):
    assert 8 <= len(check_names(task)) <= 45
    assert len(task.reference.files) >= 7
    assert 2 <= len(task.settings.systems) <= 5
    assert {mutant.fails for mutant in task.mutants} <= set(check_names(task))


def test_the_page_on_the_games_is_current():
    assert describe_games.PAGE.read_text() == describe_games.page(), "run scripts/describe_games.py"
    for picture in re.findall(r"\((pictures/.*?)\)", describe_games.page()):
        assert (describe_games.PAGE.parent / picture).is_file()


@each(SCRIPT_TASKS + GAME_TASKS)
def test_the_canary_is_in_the_tasks_files_but_not_in_what_the_agent_is_told(task):
    (canary,) = set(re.findall(r"playgrade-canary-\w+", (EASY.folder / "suite.toml").read_text()))
    for path in [task.folder / "request.md", *task.folder.glob("check*.*")]:
        assert canary in path.read_text()
    assert "canary" not in task.request
