import json

import pytest

from playgrade.exchange.tasks_json import export_tasks, import_tasks
from playgrade.grading.validate import all_examples, plan_trials, validate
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
    assert len(task.right_answers) >= 2
    assert len(task.wrong_answers) >= 4
    (validation,) = validate(
        plan_trials(task, all_examples(task), None, 2), engine, 1, lambda: None
    )
    assert list(validation.faults()) == []


@each_task
def test_the_exported_check_works_on_the_bare_engine_and_imported_again(
    engine, task, tmp_path, grade_script
):
    (tmp_path / "tasks.json").write_text(export_tasks(SUITE, None))
    import_tasks(tmp_path / "tasks.json", tmp_path / "again")
    entries = json.loads((tmp_path / "tasks.json").read_text())
    (entry,) = (entry for entry in entries if entry["id"] == task.id)
    assert entry["prompt"].split("res://")[1].startswith(entry["file"])
    for path, passes in ((task.reference, True), (task.wrong_answers[-1], False)):
        answer = path.read_text()
        assert bare_engine_passes(engine, entry["check"], entry["file"], answer) == passes
        assert grade_script(tmp_path / "again" / task.id, answer).passed == passes
