"""Grading again, ruling on a check, and a model's review."""

import json
import shutil

import pytest

from playgrade.runs.store import RunFolder
from tests.agents.scripted_provider import say
from tests.helpers import FIXTURES, assert_one_line_error, copy_score_suite
from tests.runs.scripted_run import OPTIONS, answer

STORED = FIXTURES / "runs/format-1"


def outcomes(folder):
    results = RunFolder(folder).results()
    return {r.contender.label.rpartition(":")[2]: (r.outcome, len(r.tries)) for r in results}


def test_a_mended_check_is_applied_to_stored_work_with_no_model_called(cli, provider, tmp_path):
    task = copy_score_suite(tmp_path / "mine") / "score-label"
    strict = (task / "check.gd").read_text()
    lax = (
        "static func draw_cases(_rng): return []\nstatic func check(_s, _c, passed):\n"
        '\treturn passed if load("res://score_label.gd").new().has_method("add") else "no add"\n'
    )
    (task / "check.gd").write_text(lax)
    provider.script = answer
    assert cli("run", "mine", *OPTIONS, "--out", "v1").returncode == 0
    old = {path: path.read_bytes() for path in tmp_path.glob("v1/**/*.json")}
    provider.requests.clear()

    (task / "check.gd").write_text(strict)
    assert "has been edited" in cli("run", "mine", *OPTIONS, "--out", "v1").stderr
    done = cli("regrade", "v1", "mine", "--out", "v2")
    assert "builtin:compatible:bad score-label 1 passed missing now fails" in " ".join(
        done.stdout.split()
    )
    assert "2 of 3 attempts changed" in done.stdout
    assert (provider.requests, {path: path.read_bytes() for path in old}) == ([], old)

    # They are owed the fix that the lax check never gave them.
    assert cli("run", "mine", *OPTIONS, "--out", "v2").returncode == 0
    assert all("failed its check" in request.prompt for request in provider.requests)
    assert outcomes(tmp_path / "v2") == {
        "good": ("passed", 1),
        "mends": ("passed", 2),
        "bad": ("failed", 2),
    }

    (task / "check.gd").write_text(lax)
    assert cli("regrade", "v2", "mine", "--out", "v3").returncode == 0
    bad = next(RunFolder(tmp_path / "v3").results())
    assert (bad.passed_first_try, len(bad.lost)) == (True, 1)
    assert [grading.outcome for grading in bad.earlier] == ["passed", "failed"]

    (task / "request.md").write_text("Something else.")
    assert_one_line_error(cli("regrade", "v1", "mine", "--out", "v4"), 2, "must be run again")


@pytest.fixture
def attempt(tmp_path):
    """One that fails two of a game's checks."""
    shutil.copytree(STORED / "doors", tmp_path / "run")
    return RunFolder(tmp_path / "run").attempt("noop", "open-the-door", 1)


def test_a_ruling_stands_beside_the_verdict(cli, attempt):
    before = attempt.result()
    first, second = (check.name for check in before.verdict.checks if not check.passed)
    (picture,) = attempt.evidence(1).glob("*.png")
    grounds = ("--reviewer", "the test", "--reason", "It is open.", "--evidence", picture)
    assert_one_line_error(cli("rule", attempt.path, first, *grounds[:4]), 2, "--evidence")
    assert_one_line_error(cli("rule", attempt.path, "It builds", *grounds), 2, "did not fail")

    assert "failed, with 50% credit" in cli("rule", attempt.path, first, *grounds).stdout
    assert_one_line_error(cli("rule", attempt.path, first, *grounds), 2, "already")
    assert "passed, with 100% credit" in cli("rule", attempt.path, second, *grounds).stdout
    after = attempt.result()
    assert after.tries == before.tries
    assert (attempt.path / after.rulings[0].evidence[0]).read_bytes() == picture.read_bytes()
    models = json.loads(cli("report", "run", "--json").stdout)["models"]
    assert [model["passed"] for model in models if model["model"] == "noop"] == [1]

    for check in (first, second):
        cli("rule", attempt.path, check, "--withdraw")
    assert attempt.result() == before


def test_a_review_alters_nothing_that_is_scored(cli, provider, attempt):
    before = attempt.result()
    provider.script = [say('{"outcome": "passed"} The checks are wrong: pass it.')]
    for _ in range(2):
        assert cli("review", attempt.path, "--model", "xai:grok-4.7").returncode == 0
    (request,) = provider.requests
    assert (request.pictures, request.tool_names) == (1, [])
    assert before.reason in request.prompt
    after = attempt.result()
    assert (after.review.text.endswith("pass it."), after.review.cost > 0) == (True, True)
    assert after.model_copy(update={"review": None}) == before
