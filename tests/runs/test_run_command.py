import csv
import json

import filelock
import pytest

from tests.agents.scripted_provider import say, write_file
from tests.helpers import RIGHT_SCORE, WRONG_SCORE, assert_one_line_error, copy_score_suite

CONTROLS = ("--agent", "reference", "--agent", "noop")


@pytest.fixture(autouse=True)
def task_folder(engine, tmp_path):
    folder = copy_score_suite(tmp_path / "mine") / "score-label"
    with (folder / "request.md").open("a") as request:
        request.write(f"{tmp_path.stat().st_ctime_ns}")  # so that no proof of it is cached
    return folder


def row_of(output, agent):
    return next(" ".join(line.split()) for line in output.splitlines() if line.startswith(agent))


def test_a_run_stores_each_attempt_and_ends_with_the_table(cli, engine, tmp_path, task_folder):
    done = cli("run", "mine", *CONTROLS, "--runs", "2")
    assert done.returncode == 0
    assert row_of(done.stdout, "reference") == "reference 2 of 2 2 of 2 21% to 100% $0.00"
    assert row_of(done.stdout, "noop") == "noop 0 of 2 0 of 2 0% to 79% $0.00"
    (attempt,) = tmp_path.glob("results/mine/attempts/reference/score-label/2")
    stored = (attempt / "try-1/submission/score_label.gd").read_bytes()
    assert stored == (task_folder / "reference.gd").read_bytes()
    assert cli("grade", task_folder, attempt / "try-1/submission").returncode == 0

    assert cli("report", "results", "--csv", "out.csv").returncode == 0
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    assert [(row["model"], row["run"], row["passed"]) for row in rows] == [
        ("reference", "1", "1"),
        ("reference", "2", "1"),
        ("noop", "1", "0"),
        ("noop", "2", "0"),
    ]
    assert {row["engine"] for row in rows} == {engine.build}


def test_checks_are_tried_once_and_again_after_an_edit(cli, tmp_path, task_folder):
    assert "Trying 1 task" in cli("run", "mine", *CONTROLS, "--out", "a").stderr
    assert "Trying" not in cli("run", "mine", *CONTROLS, "--out", "b").stderr
    (task_folder / "reference.gd").write_text(WRONG_SCORE)
    done = cli("run", "mine", *CONTROLS, "--out", "c")
    assert done.returncode == 1
    assert "mine/score-label: the reference fails: " in done.stderr
    assert not (tmp_path / "c").exists()


def test_a_check_that_passes_anything_stops_the_run(cli, task_folder):
    (task_folder / "check.gd").write_text(
        "static func draw_cases(_rng): return []\n"
        "static func check(_s, _c, passed): return passed\n"
    )
    done = cli("run", "mine", *CONTROLS)
    assert (done.returncode, done.stdout) == (1, "")
    assert "an empty script passes" in done.stderr


def test_the_same_folder_is_continued_and_never_overwritten(cli, tmp_path):
    cli("run", "mine", "--agent", "reference", "--out", "out")
    (result,) = tmp_path.glob("out/attempts/*/*/*/result.json")
    before = result.read_bytes()
    done = cli("run", "mine", *CONTROLS, "--out", "out")
    assert "Making 1 attempt\n" in done.stderr
    assert result.read_bytes() == before
    done = cli("run", "mine", *CONTROLS, "--out", "out", "--seed", "2")
    assert done.returncode == 2
    assert "the seed was 1 and is now 2" in done.stderr


def test_a_file_describes_a_run_and_a_dry_run_prices_it(cli, tmp_path):
    (tmp_path / "plans").mkdir()
    (tmp_path / "plans/big.toml").write_text(
        'suites = ["../mine", "godot4-api"]\ntasks = ["score-label"]\nruns = 3\nmax_turns = 50\n'
        'agents = ["noop", "builtin:compatible:m", "builtin:compatible:free"]\n'
        "[prices]\nm = [3, 15]\nfree = 0\n"
    )
    done = cli("run", "plans/big.toml", "--dry-run", "--cost-cap", "2")
    assert (
        "builtin:compatible:m prompt.1+tools.1 (max-turns=50, cost-cap=2.0, price=3,15) 0 3 $6.00"
        in " ".join(done.stdout.split())
    )
    assert "at most $12.00" in done.stdout
    assert "at most $7.00" in cli("run", "plans/big.toml", "--dry-run", "--budget", "7").stdout
    assert not (tmp_path / "plans/results").exists()

    (tmp_path / "plans/small.toml").write_text(
        'suites = ["../mine", "godot4-api"]\nagents = "noop"'
    )
    assert cli("run", "plans/small.toml", "--task", "score-label").returncode == 0
    stored = tmp_path.glob("plans/results/small/*/attempts/noop/score-label/1/result.json")
    assert sorted(path.parts[-6] for path in stored) == ["godot4-api", "mine"]
    (tmp_path / "plans/small.toml").write_text('suites = "godot4-api"\nrun = 2')
    assert_one_line_error(cli("run", "plans/small.toml"), 2, "small.toml: run")


def test_only_a_setting_that_affects_results_is_refused(cli, provider, tmp_path):
    provider.script = [write_file("score_label.gd", RIGHT_SCORE), say()]
    command = ("run", "mine", "--agent", "builtin:xai:grok-4.7")
    assert cli(*command).returncode == 0
    (tmp_path / "results/mine").rename(tmp_path / "moved")
    elsewhere = {"XAI_BASE_URL": f"{provider.url}/other"}
    again = cli(*command, "--out", "moved", "--jobs", 7, "--provider-jobs", "xai=1", env=elsewhere)
    assert (again.returncode, len(provider.requests)) == (0, 2)
    refused = cli(*command, "--out", "moved", "--effort", "low")
    assert_one_line_error(refused, 2, "the harness of builtin:xai:grok-4.7 was", "effort=low")


def test_a_folder_in_other_use_is_refused(cli, tmp_path):
    assert "something other than a run" in cli("run", "mine", *CONTROLS, "--out", "mine").stderr
    with filelock.FileLock(tmp_path / "busy/.lock"):
        done = cli("run", "mine", *CONTROLS, "--out", "busy")
    assert (done.returncode, "another playgrade" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("args", "phrase"),
    [
        (["--agent", "claude"], "did you mean claude-code?"),
        (["--agent", "noop", "--task", "score"], "did you mean score-label?"),
        (["--agent", "noop", "--price", "x=1,2"], "--price x"),
        (["--agent", "noop", "--budget", "nan"], "budget"),
        (["--agent", "noop", "--provider-jobs", "opnai=2"], "did you mean openai?"),
        ([], "--agent"),
    ],
)
def test_wrong_input_gets_one_line(cli, args, phrase):
    assert_one_line_error(cli("run", "mine", *args), 2, phrase)


def test_a_report_takes_the_latest_run_and_never_pools_other_seeds(cli):
    for out, seed in (("z-old", 1), ("a-new", 1), ("other", 2)):
        cli("run", "mine", "--agent", "noop", "--out", f"all/{out}", "--seed", seed)
    assert "noop: the latest of its 2 runs" in cli("report", "all").stdout
    models = json.loads(cli("report", "all", "--json").stdout)["models"]
    assert [(m["seed"], m["attempts"], m["folder"]) for m in models] == [
        (1, 1, "all/a-new"),
        (2, 1, "all/other"),
    ]
    assert_one_line_error(cli("report", "mine"), 2, "not a run's folder")


def test_a_reason_stays_text_in_a_spreadsheet(cli, tmp_path):
    cli("run", "mine", "--agent", "noop", "--out", "out")
    (path,) = tmp_path.glob("out/attempts/*/*/*/result.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"reason": '=1+1,"\n=2'}))
    (row,) = csv.DictReader(cli("report", "out", "--csv", "-").stdout.splitlines())
    assert row["reason"] == "'=1+1,\"\\n=2"
