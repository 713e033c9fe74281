"""The exported verifier and its sandbox, where user namespaces and mounts really fail."""

import json
import shutil
from pathlib import Path

import pytest

from playgrade import sandbox
from playgrade.errors import InputError
from playgrade.exchange.harbor.export import export_harbor
from playgrade.grading.verdict import Verdict
from playgrade.tasks import load_suite
from tests.exchange.harbor.installs import verifier_installs
from tests.exchange.harbor.stand_in import CACHE, StandIn, remove
from tests.helpers import (
    FIXTURES,
    HALL_SCRIPT,
    SOLVED_SCRIPT,
    assert_one_line_error,
    copy_score_suite,
)

SET_UP = (
    f"export PLAYGRADE_SANDBOX=container PLAYGRADE_CACHE={CACHE} PYTHONPATH=/opt/grader "
    f"TMPDIR={CACHE}/tmp; "
)


@pytest.fixture(scope="module")
def images(engine, tmp_path_factory):
    """For each task, its exported folder and its verifier's container."""
    folder = tmp_path_factory.mktemp("images")
    built, installs = {}, {}

    def image(name):
        if name not in built:
            suite = FIXTURES / "doors" if name == "game" else copy_score_suite(folder / "suite")
            export_harbor(load_suite(str(suite)), folder / name, None)
            (exported,) = (folder / name).iterdir()
            requirements = (exported / "tests/requirements.txt").read_text()
            installs.update(installs or verifier_installs(folder, engine, requirements))
            box = StandIn(folder / f"{name}-verifier", installs)
            box.build(exported / "tests")
            box.path("/logs/verifier").mkdir(parents=True)
            built[name] = exported, box
        return built[name]

    yield image
    remove(folder)


def verify(image, changes, **options):
    """The reward for the start with those changes, or for no project at all."""
    exported, box = image
    shutil.rmtree(box.path("/project"), ignore_errors=True)
    if changes is not None:
        box.put(exported / "environment/project", "/project")
        for name, text in changes.items():
            box.path(f"/project/{name}").write_text(text)
    verify.said = box.run("/tests/test.sh", **options)
    reward = box.path("/logs/verifier/reward.json")
    return json.loads(reward.read_text()) if reward.exists() else None


def verdict(image):
    return Verdict.model_validate_json(image[1].path("/logs/verifier/verdict.json").read_text())


def test_bubblewrap_cannot_start_there_and_nothing_falls_back(images):
    _, box = images("script")
    assert box.run("unshare --user true || mount -t tmpfs none /tmp || echo no").stdout == "no\n"
    grade = (
        "python -m playgrade grade /tests/suite/score-label /tests/suite/score-label/reference.gd"
    )
    done = box.run(f"{SET_UP} PLAYGRADE_SANDBOX= {grade}")
    assert (done.returncode, "the sandbox did not start" in done.stderr) == (3, True), done.stderr
    assert json.loads(box.run(f"{SET_UP} {grade} --json").stdout)["sandbox"] == "container"


def test_a_script_earns_1_or_0(images):
    image = images("script")
    right = (image[0] / "solution/files/score_label.gd").read_text()
    assert verify(image, {"score_label.gd": right}) == {"reward": 1, "partial": 1}
    assert verdict(image).sandbox == "container"
    assert verify(image, {}) == verify(image, None) == {"reward": 0, "partial": 0}


def test_a_game_earns_1_or_0_with_partial_credit(images):
    image = images("game")
    assert verify(image, {"hall.gd": SOLVED_SCRIPT}) == {"reward": 1, "partial": 1}
    no_sign = SOLVED_SCRIPT.replace('"Open"', '"Shut"')
    assert verify(image, {"hall.gd": no_sign}) == {"reward": 0, "partial": 0.5}


def test_a_hung_game_earns_0(images):
    hang = """
func _init() -> void:
\tSemaphore.new().wait()
"""
    image = images("game")
    assert verify(image, {"hall.gd": HALL_SCRIPT + hang}) == {"reward": 0, "partial": 0}
    assert "the game hung" in verdict(image).reason


@pytest.mark.parametrize("right", ["sys_chroot", "setuid"])
def test_a_container_that_cannot_confine_gives_no_reward(images, right):
    image = images("script")
    image[1].run("echo '{\"reward\": 1}' > /logs/verifier/reward.json")
    assert verify(image, {"score_label.gd": "extends Label"}, without=right) is None
    assert f"--cap-add for {right.upper()}" in verify.said.stderr


@pytest.mark.parametrize(
    "trial",
    [
        "sees_only_what_it_is_given",
        "jobs_at_once_are_apart",
        "leaves_no_process",
        "keeps_to_its_limits",
        "shows_two_windows_at_once",
    ],
)
def test_a_job(images, trial):
    _, box = images("script")
    box.put(Path(__file__).with_name("in_a_container.py"), "/in_a_container.py")
    done = box.run(f"{SET_UP} exec python /in_a_container.py {trial}")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("mode", "complaint"), [("container", "only grades"), ("none", "bubblewrap or container")]
)
def test_an_agents_job_and_an_unknown_mode_are_refused(engine, monkeypatch, mode, complaint):
    monkeypatch.setenv("PLAYGRADE_SANDBOX", mode)
    with pytest.raises(InputError, match=complaint):
        sandbox.run(sandbox.Job(["true"], engine.root, procfs=True))


def test_a_run_is_refused(cli):
    done = cli("run", "godot4-api", "--agent", "noop", env={"PLAYGRADE_SANDBOX": "container"})
    assert_one_line_error(done, 2, "only grades")
