import pytest

from tests.helpers import assert_one_line_error
from tests.report.made_up import MadeUpRun, field_of


def pick(entries, *keys):
    return [tuple(entry[key] for key in keys) for entry in entries]


@pytest.mark.parametrize("other", [{"version": "2"}, {"engine": "engine 2"}, {"seed": 2}])
def test_other_conditions_get_a_board_of_their_own(report, figures, tmp_path, other):
    MadeUpRun(tmp_path / "runs/a", ["m"], ["t"]).add("m", "t")
    MadeUpRun(tmp_path / "runs/b", ["m"], ["t"], **other).add("m", "t", [2])
    assert [len(board["models"]) for board in figures("runs")["boards"]] == [1, 1]
    assert "not ranked together" in report("runs").stdout


def test_the_latest_run_is_taken_and_another_harness_is_another_row(report, figures, tmp_path):
    MadeUpRun(tmp_path / "runs/a", ["m"], ["t"], day=1).add("m", "t", [2])
    MadeUpRun(tmp_path / "runs/b", ["m"], ["t"], day=0).add("m", "t")
    MadeUpRun(tmp_path / "runs/c", ["m"], ["t"], day=2)
    MadeUpRun(tmp_path / "runs/d", ["m"], ["t"], harness="h2").add("m", "t")
    found = pick(figures("runs")["models"], "agent_version", "passed", "folder")
    assert found == [("h2", 1, "runs/d"), ("h1", 0, "runs/a")]
    table = report("runs").stdout
    assert "builtin:m (h1): the latest of its 2 runs, from 2026-03-02" in table
    assert "different harnesses" in table


def test_suites_share_a_board_only_for_the_same_harness_engine_and_seed(figures, tmp_path):
    easy = MadeUpRun(tmp_path / "runs/a", ["m", "n"], ["t", "u"], script=True, suite="easy")
    easy.add("m", "t"), easy.add("m", "u"), easy.add("n", "t")
    hard = {"script": True, "suite": "hard"}
    MadeUpRun(tmp_path / "runs/b", ["m"], ["t"], **hard).add("m", "t", [0])
    MadeUpRun(tmp_path / "runs/c", ["n"], ["t"], harness="h2", **hard).add("n", "t")
    MadeUpRun(tmp_path / "runs/d", ["n"], ["t"], seed=2, **hard).add("n", "t")
    MadeUpRun(tmp_path / "runs/e", ["m"], ["t"], suite="games").add("m", "t")
    (both,) = [board for board in figures("runs")["boards"] if board["pools"]]
    assert pick(both["models"], "model", "passed", "attempts") == [("builtin:m", 2, 3)]
    assert "pools easy version 1 (2 tasks) and hard version 1 (1 task)" in both["notes"][0]
    assert "builtin:n" in both["notes"][1]


def test_lost_unmade_and_stray_attempts_are_missing_and_never_fails(figures, tmp_path):
    made = MadeUpRun(tmp_path / "run", ["m"], ["t", "u", "v", "w"])
    made.add("m", "t")
    made.add("m", "u", [2], cost=0.5, outcome="lost")
    made.add("m", "v", [2], task_digest="edited")
    found = pick(figures("run")["models"], "rate", "attempts", "missing", "cost", "uncounted_cost")
    assert found == [(1, 1, 3, 1, 0.5)]


def test_frontier_checks_and_pairs_leave_the_controls_out(figures, tmp_path):
    tasks = [f"t{number}" for number in range(8)]
    made = MadeUpRun(tmp_path / "run", ["good", "dear", "cheap", "reference"], tasks)
    for task in tasks:
        made.add("good", task, [4] if task == "t0" else [], cost=2, turns=30)
        made.add("dear", task, [4] if task < "t2" else [], cost=3, turns=20)
        made.add("cheap", task, [0], cost=1, turns=10)
        made.add("reference", task, cost=0, turns=0)
    (board,) = figures("run")["boards"]
    assert board["frontier"] == ["builtin:cheap", "builtin:good"]
    assert (board["unsolved"], board["turns_rho"]) == (["t0"], pytest.approx(1))
    worst = pick(board["checks"], "task", "name", "failed", "attempts")[0]
    assert worst == ("t0", "The key is kept", 2, 2)
    pairs = pick(board["pairs"], "wins", "losses", "apart")
    assert pairs == [(1, 0, False), (7, 0, True), (6, 0, False)]
    assert pick(board["models"], "model", "rank")[-1] == ("reference", None)


def test_an_empty_run_or_file_and_one_with_no_costs_give_a_report(report, tmp_path):
    MadeUpRun(tmp_path / "empty", ["m"], ["t"])
    field_of(tmp_path / "controls", 0, 2, script=True)
    (tmp_path / "header.csv").write_text("model,task,passed\n")
    (tmp_path / "bare.csv").write_text("model,task,passed\na,t,1\na,t,0\nb,t,\n")
    for source, phrase in (
        ("empty", "No attempt has a result yet"),
        ("controls", "only the scripted controls have run"),
        ("header.csv", "no results yet"),
        ("bare.csv", "b: 1 attempt missing"),
    ):
        done = report(source, "--html", "site")
        assert done.returncode == 0, done.stderr
        page = (tmp_path / "site/index.html").read_text()
        assert phrase in page
        assert "against cost" not in page
    assert "$" not in done.stdout


def test_a_broken_or_linked_result_is_named(report, tmp_path):
    path = MadeUpRun(tmp_path / "run", ["m"], ["t"]).add("m", "t").path / "result.json"
    path.rename(tmp_path / "elsewhere.json")
    path.write_text("{")
    assert_one_line_error(report("run"), 2, "result.json", "malformed JSON")
    path.unlink()
    path.symlink_to(tmp_path / "elsewhere.json")
    assert_one_line_error(report("run"), 2, "result.json", "links are not followed")
