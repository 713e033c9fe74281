"""`playgrade run` with the real CLIs and the real engine. Only the provider is scripted."""

import json

import pytest

from tests.agents.scripted_provider import (
    KEY,
    HttpError,
    key_variable,
    refuse,
    say,
    write_file,
)
from tests.helpers import RIGHT_SCORE, WRONG_SCORE

RIGHT = write_file("score_label.gd", RIGHT_SCORE)
WRONG = write_file("score_label.gd", WRONG_SCORE)


@pytest.fixture
def vendor():
    """How each CLI's conversations end is tested without the run around them."""
    return "claude-code"


@pytest.fixture
def run(cli, engine, provider, vendor, tmp_path):
    """Returns the finished command and its one stored result, once sure that no key got out."""

    def run(script, *options):
        provider.script = script
        out = tmp_path / "out"
        agent = vendor
        arguments = ("--task", "score-label", "--agent", agent, "--out", out, *options)
        done = cli("run", "godot4-api", *arguments, env=provider.env)
        stored = [path for path in out.rglob("*") if path.is_file()]
        assert any(path.name == "transcript.json" for path in stored), done.stderr
        assert [path for path in stored if KEY.encode() in path.read_bytes()] == []
        assert KEY not in done.stdout + done.stderr
        (result,) = out.glob("attempts/*/*/*/result.json")
        return done, json.loads(result.read_text())

    return run


def test_a_first_try_passes(run):
    done, result = run([RIGHT, say(f"Done, thanks to {KEY}.")])
    assert (done.returncode, result["outcome"]) == (0, "passed")
    (only,) = result["tries"]
    assert only["conversation"]["usage"]["turns"] == 2
    assert only["conversation"]["usage"]["cost"] > 0


@pytest.mark.parametrize("vendor", ["claude-code", "codex", "gemini-cli", "builtin:xai:grok-4.7"])
def test_the_fix_passes(run, provider, task):
    done, result = run([WRONG, say(), RIGHT, say()], "--seed", 918273645)

    assert (done.returncode, result["outcome"], len(result["tries"])) == (0, "passed", 2)
    fix = provider.requests[2]
    assert fix.tool_results == []  # a new conversation
    assert task.request in fix.prompt
    assert result["tries"][0]["verdict"]["checks"][0]["reason"] in fix.prompt
    assert "918273645" not in json.dumps(fix.body)
    check_lines = [line.strip() for line in task.check_source.splitlines()]
    assert [line for line in check_lines if len(line) > 20 and line in fix.prompt] == []


def test_a_refusal_is_a_fail_whatever_the_files_hold(run, provider):
    done, result = run([RIGHT, refuse()])
    assert (done.returncode, result["outcome"]) == (0, "failed")
    assert "refused" in result["reason"]
    assert len(provider.requests) == 2


def test_a_rejected_key_stops_the_run(run, provider, vendor):
    done, result = run([HttpError(401, f"Incorrect API key: {KEY}")])
    assert (done.returncode, result["outcome"], len(provider.requests)) == (3, "lost", 1)
    assert "rejected the key" in done.stderr.splitlines()[-1]
    assert key_variable(vendor) in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr


def test_an_outage_is_no_mark_against_the_model(run):
    done, result = run([HttpError(503)])
    assert (done.returncode, result["outcome"], result["tries"]) == (3, "lost", [])
    assert {conversation["ending"] for conversation in result["lost"]} == {"outage"}

    done, result = run([lambda request: say() if request.tool_results else RIGHT])
    assert (done.returncode, result["outcome"], len(result["tries"])) == (0, "passed", 1)
