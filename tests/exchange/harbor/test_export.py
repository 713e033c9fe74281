import json
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

import playgrade
from playgrade.errors import InputError
from playgrade.exchange.harbor.export import export_harbor
from playgrade.tasks import load_suite, load_task, tree
from tests.helpers import DOOR, FIXTURES, assert_one_line_error, copy_score_suite

LOAD = """
import json, sys
from harbor.models.task.task import Task
from harbor.models.task.verifier_mode import resolve_verifier_environment_definition
assert Task.is_valid_dir(sys.argv[1])
task = Task(sys.argv[1])
verifier = resolve_verifier_environment_definition(task.config, task.paths)
parts = (task.config.environment, task.config.agent, verifier.config)
print(json.dumps({
    "name": task.name,
    "instruction": task.instruction,
    "verifier": verifier.directory.name,
    "networks": [part.network_mode for part in parts],
    "read": task.config.model_dump(mode="json", exclude_unset=True),
}))
"""


@pytest.fixture(params=["script", "game"])
def suite(request, tmp_path):
    folder = tmp_path / "suite"
    if request.param == "script":
        return load_suite(str(copy_score_suite(folder)))
    return load_suite(str(shutil.copytree(FIXTURES / "doors", folder)))


@pytest.fixture
def doors(tmp_path):
    return shutil.copytree(FIXTURES / "doors", tmp_path / "doors")


def test_harbors_loader_takes_every_setting(suite, with_harbor, tmp_path):
    (task,) = suite.tasks()
    export_harbor(suite, tmp_path / "out", None)
    done = with_harbor(LOAD, tmp_path / "out" / task.id)
    assert done.returncode == 0, done.stderr
    loaded = json.loads(done.stdout)
    assert (loaded["name"], loaded["verifier"]) == (task.full_id, "tests")
    assert loaded["networks"] == ["no-network"] * 3
    assert loaded["instruction"].startswith(task.request)
    assert "canary" not in loaded["instruction"]
    # Harbor drops a field that it does not know without a word.
    assert loaded["read"] == tomllib.loads((tmp_path / "out" / task.id / "task.toml").read_text())


def test_the_agent_gets_the_start_alone_and_the_verifier_one_task(suite, tmp_path):
    (task,) = suite.tasks()
    export_harbor(suite, tmp_path / "out", 77)
    exported = tmp_path / "out" / task.id
    assert {path.name for path in (exported / "environment").iterdir()} == {"Dockerfile", "project"}
    assert tree.digests(tree.scan(exported / "environment/project")) == tree.digests(task.start)
    assert not (exported / "tests/playgrade/suites").exists()
    (copy,) = load_suite(str(exported / "tests/suite")).tasks()
    assert (copy.full_id, copy.digest, copy.default_seed) == (task.full_id, task.digest, 77)


def test_the_solution_deletes_adds_and_swaps_files_and_folders(doors, tmp_path):
    project, reference = doors / "games/hall/project", doors / "open-the-door/reference"
    (project / "-rf $(odd)").write_text("a file")
    (reference / "-rf $(odd)").mkdir()
    (reference / "-rf $(odd)/inner.txt").write_text("now in a folder")
    (reference / "wrong").write_text("now a file")
    (reference / ".deleted").write_text("-rf $(odd)\nwrong/leftover.gd\n")
    export_harbor(load_suite(str(doors)), tmp_path / "out", None)
    exported, task = tmp_path / "out/open-the-door", load_task(str(doors / "open-the-door"))
    script = (exported / "solution/solve.sh").read_text()
    script = script.replace("/project", "environment/project").replace(
        "/solution", "../../solution"
    )
    subprocess.run(["sh", "-c", script], cwd=exported, check=True)
    assert task.take(exported / "environment/project") == task.reference


def test_a_private_suite_is_exported_only_when_asked(cli, doors, tmp_path):
    (doors / "suite.toml").write_text('format = 1\nname = "my doors"\nprivate = true\n')
    assert_one_line_error(cli("export", "harbor", doors, "out"), 2, "--include-private")
    assert not (tmp_path / "out").exists()
    assert cli("export", "harbor", doors, "out", "--include-private").returncode == 0
    settings = tomllib.loads((tmp_path / "out/open-the-door/task.toml").read_text())
    assert "task" not in settings  # Harbor would refuse the space in its name


def test_it_never_overwrites(tmp_path):
    (tmp_path / "mine.txt").write_text("kept")
    for taken in (tmp_path, tmp_path / "mine.txt"):
        with pytest.raises(InputError, match="already exists"):
            export_harbor(load_suite(str(FIXTURES / "doors")), taken, None)
    assert tree.scan(tmp_path).keys() == {"mine.txt"}


def test_a_task_that_would_not_travel_leaves_nothing_written(doors, tmp_path):
    settings = shutil.copytree(DOOR, doors / "second") / "task.toml"
    settings.write_text(settings.read_text().replace("games/hall", str(doors / "games/hall")))
    with pytest.raises(InputError, match=r"doors/second.*relative paths"):
        export_harbor(load_suite(str(doors)), tmp_path / "out", None)
    assert list(tmp_path.iterdir()) == [doors]


def test_another_engines_tasks_are_refused(cli, tmp_path):
    example = Path(playgrade.__file__).parent / "engines/unreal/example"
    assert_one_line_error(cli("export", "harbor", example, "out"), 2, "only Godot")
    assert not (tmp_path / "out").exists()
