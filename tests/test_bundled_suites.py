import json
import random
import re

import pytest

from playgrade.exchange.tasks_json import export_tasks, import_tasks
from playgrade.grading.games.checks import check_names
from playgrade.grading.games.grade import Grader
from playgrade.grading.games.validate import judge_mutant
from playgrade.grading.grade import grade
from playgrade.grading.validate import validate
from playgrade.tasks import load_suite
from tests.helpers import bare_engine_passes

SUITE = load_suite("godot4-api")
each_task = pytest.mark.parametrize("task", SUITE.tasks(), ids=lambda task: task.id)


def test_the_suite_has_its_fifteen_tasks():
    assert len(SUITE.task_ids) == 15


@each_task
def test_the_check_judges_every_example_rightly(engine, task):
    """On two seeds. `playgrade validate godot4-api` tries twenty."""
    assert task.reference
    assert len(task.right_solutions) >= 2
    assert len(task.wrong_solutions) >= 4
    assert validate(task, engine, range(1, 3)).faults == []


@each_task
def test_the_exported_check_works_on_the_bare_engine_and_imported_again(
    engine, task, tmp_path, grade_script
):
    (tmp_path / "tasks.json").write_text(export_tasks(SUITE, None))
    import_tasks(tmp_path / "tasks.json", tmp_path / "again")
    entries = json.loads((tmp_path / "tasks.json").read_text())
    (entry,) = (entry for entry in entries if entry["id"] == task.id)
    assert entry["prompt"].split("res://")[1].startswith(entry["file"])
    for solution, passes in ((task.reference, True), (task.wrong_solutions.popitem()[1], False)):
        answer = solution.files[entry["file"]].decode()
        assert bare_engine_passes(engine, entry["check"], entry["file"], answer) == passes
        assert grade_script(tmp_path / "again" / task.id, answer).passed == passes


GAMES = load_suite("godot4-games")
each_game_task = pytest.mark.parametrize("task", GAMES.tasks(), ids=lambda task: task.id)


@each_game_task
def test_a_games_reference_passes_and_its_start_does_not(engine, task):
    assert 8 <= len(check_names(task)) <= 45
    assert len(task.reference.files) >= 7
    assert grade(task, task.reference, engine, jobs=2).reason == ""
    assert not all(result.passed for result in Grader(task, engine, 1, 2).baseline().results)


@each_game_task
def test_a_sample_of_a_games_mutants_is_caught(engine, task):
    """`playgrade validate godot4-games` tries them all, and the other right solutions."""
    mutants = task.mutants
    assert {mutant.fails for mutant in mutants} <= set(check_names(task))
    for mutant in random.Random(task.digest).sample(mutants, 3):
        assert judge_mutant(Grader(task, engine, 1, 1), mutant).fault is None


@pytest.mark.parametrize("task", SUITE.tasks() + GAMES.tasks(), ids=lambda task: task.id)
def test_the_canary_is_in_the_tasks_files_but_not_in_what_the_agent_is_told(task):
    (canary,) = set(re.findall(r"playgrade-canary-\w+", (SUITE.folder / "suite.toml").read_text()))
    for path in [task.folder / "request.md", *task.folder.glob("check*.*")]:
        assert canary in path.read_text()
    assert "canary" not in task.request
