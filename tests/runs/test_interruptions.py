"""Whatever befalls a run, it ends with the same results."""

import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import playgrade
from tests.agents.scripted_provider import HttpError, ScriptedProvider, say, write_file
from tests.helpers import DOOR, RIGHT_SCORE, processes_with
from tests.runs.scripted_run import COMMAND, Tripwire, answer, scores, start

# docs/architecture.md gives the command for more.
KILLS = int(os.environ.get("PLAYGRADE_TEST_KILLS", "4"))
RUNS = max(KILLS // 4, 2)
REQUESTS_A_RUN = 15


@pytest.fixture(scope="module")
def undisturbed(engine, tmp_path_factory):
    folder = tmp_path_factory.mktemp("undisturbed")
    with ScriptedProvider(answer) as provider:
        with start(*COMMAND, "--runs", RUNS, "--out", "run", cwd=folder, **provider.env) as running:
            assert "lost" not in running.stderr.read()
        assert len(provider.requests) == REQUESTS_A_RUN * RUNS
    found = scores(folder / "run")
    assert (
        sorted(outcome for outcome, *_ in found.values())
        == ["failed"] * RUNS + ["passed"] * 2 * RUNS
    )
    return found


def test_killed_at_random_moments_it_loses_nothing_and_doubles_nothing(
    cli, provider, tmp_path, undisturbed
):
    moments, scratch = random.Random(1), tmp_path / "scratch"
    scratch.mkdir()
    command = (*COMMAND, "--runs", RUNS, "--out", "run", "--provider-jobs", 2)
    finished = {}
    for _ in range(KILLS):
        provider.script = wire = Tripwire(moments.randint(1, 3))
        with start(*command, cwd=tmp_path, TMPDIR=scratch) as running:
            while running.poll() is None and not wire.tripped.wait(0.1):
                pass
            time.sleep(moments.random() ** 2 * 0.2)
            running.kill()
        kept = {
            path: path.read_bytes() for path in tmp_path.glob("run/attempts/*/*/*/try-*/*.json")
        }
        assert kept.items() >= finished.items()
        finished = kept

    provider.script = answer
    assert cli(*command, env={"TMPDIR": scratch}).returncode == 0
    assert scores(tmp_path / "run") == undisturbed
    # Only a reply that was on its way is asked for again.
    assert len(provider.requests) <= REQUESTS_A_RUN * RUNS + 2 * KILLS
    assert (list(scratch.iterdir()), processes_with(str(scratch))) == ([], [])
    assert [*tmp_path.glob("run/**/.*draft*"), *tmp_path.glob("run/attempts/*/*/*/l[io]*")] == []
    for transcript in tmp_path.glob("run/attempts/*/*/*/*/transcript.json"):
        assert json.loads(transcript.read_text())["steps"][-1]["message"] == "Done."


def test_a_killed_clis_conversation_is_kept_with_its_cost_and_repeated(cli, provider, tmp_path):
    write = write_file("score_label.gd", RIGHT_SCORE)
    provider.script = [write, wire := Tripwire(1, lambda _: say(delay=600))]
    command = ("run", "godot4-api", "--task", "score-label", "--agent", "codex", "--out", "run")
    with start(*command, cwd=tmp_path) as running:
        assert wire.tripped.wait(300)
        running.kill()
    provider.script = lambda request: say() if request.tool_results else write
    assert cli(*command).returncode == 0
    (result,) = (json.loads(path.read_text()) for path in tmp_path.glob("run/*/*/*/*/result.json"))
    (lost,) = result["lost"]
    assert (result["outcome"], lost["usage"]["turns"], lost["usage"]["cost"] > 0) == (
        "passed",
        1,
        True,
    )
    assert len(list(tmp_path.glob("run/*/*/*/*/lost-*/transcript.json"))) == 1


def test_ctrl_c_does_not_wait_for_the_provider_and_says_how_to_go_on(
    cli, provider, tmp_path, undisturbed
):
    provider.script = wire = Tripwire(8, lambda _: say(delay=300))
    command = (*COMMAND, "--runs", RUNS, "--out", "run")
    with start(*command, cwd=tmp_path) as running:
        assert wire.tripped.wait(300)
        other = cli(*command)
        running.send_signal(signal.SIGINT)
        assert "the same command goes on" in running.stderr.read()
    assert (running.returncode, other.returncode) == (130, 2)
    assert "another playgrade is running" in other.stderr

    def down_for_a_while(request):
        return HttpError(503) if 4 <= len(provider.requests) < 12 else answer(request)

    provider.requests.clear()
    provider.script = down_for_a_while
    done = cli(*command, env={"PLAYGRADE_OUTAGE_SECONDS": 0})
    assert "to be repeated; outage" in done.stderr
    provider.script = answer
    assert cli(*command).returncode == 0
    assert scores(tmp_path / "run") == undisturbed


def test_a_full_disk_changes_no_score(tmp_path, undisturbed):
    """On a small file system of its own, which holds the run and the scratch folders."""
    (tmp_path / "disk").mkdir()
    private = ["unshare", "--mount"] + (
        ["--map-current-user", "--keep-caps"] if os.geteuid() else []
    )
    script = Path(__file__).with_name("on_a_small_disk.py")
    done = subprocess.run(
        [*private, sys.executable, "-m", f"tests.runs.{script.stem}", tmp_path, str(RUNS)],
        cwd=script.parents[2],
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr
    assert "machine-fault" in done.stdout
    assert scores(tmp_path / "run") == undisturbed


def test_a_game_whose_writes_would_fail_gets_no_verdict(monkeypatch):
    monkeypatch.setattr("playgrade.sandbox.meter._LEAST_FREE_BYTES", 1 << 60)
    with pytest.raises(playgrade.MachineError, match="is full"):
        playgrade.grade(DOOR, f"{DOOR}/reference")
