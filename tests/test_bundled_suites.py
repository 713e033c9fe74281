import json

import pytest

from playgrade.exchange.tasks_json import export_tasks, import_tasks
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
