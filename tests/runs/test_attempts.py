"""The fix and the outcome policy, with an agent that plays back a list of conversations."""

from dataclasses import dataclass, field

import pytest

from playgrade.agents.agent import Ending, Usage, Work
from playgrade.grading.seeds import case_seed
from playgrade.report.read_run import read_result
from playgrade.report.standings import build_boards
from playgrade.runs.attempt import Attempt
from playgrade.runs.local import LocalRun
from playgrade.runs.plan import make_plan
from playgrade.runs.policy import TREATMENT
from playgrade.runs.store import RunFolder
from playgrade.tasks import load_suite, load_task
from tests.helpers import RIGHT_SCORE, SCORE, WRONG_SCORE

TASK = load_task(SCORE)


@dataclass
class Playback:
    conversations: list
    briefs: list = field(default_factory=list)
    name = "playback"
    model = "maker/model:1"
    version = "1"

    def work(self, brief):
        self.briefs.append(brief)
        script, ending = self.conversations.pop(0)
        answer = TASK.answered_with(script.encode())
        return Work(answer, ending, usage=Usage(turns=2, cost=0.25), retried_cost=0.125)


@pytest.fixture
def run(engine, tmp_path):
    def run(*conversations, runs=1):
        agent = Playback(
            [c if isinstance(c, tuple) else (c, Ending.FINISHED) for c in conversations]
        )
        plan = make_plan(load_suite("godot4-api"), [TASK], [agent], engine.build, 424242, runs)
        store = RunFolder(tmp_path / "run")
        attempts = [
            Attempt(agent, TASK, n + 1, engine, plan.conditions, store) for n in range(runs)
        ]
        with store.claimed_for(plan):
            LocalRun([a for a in attempts if not a.is_over], lambda *_: None).execute(1)
        assert agent.conversations == []
        return build_boards([store])[0].standings[0], agent.briefs

    return run


def test_every_ending_has_a_treatment():
    assert set(TREATMENT) == set(Ending)


def test_a_fail_earns_one_fix_over_the_same_files_with_what_is_left_of_the_budget(run):
    standing, (first, fix) = run(WRONG_SCORE, RIGHT_SCORE)
    assert (standing.passed_first_try, standing.passed, standing.cost) == (0, 1, 0.5)
    assert fix.work_so_far.files == {"score_label.gd": WRONG_SCORE.encode()}
    assert (fix.budget.turns, fix.budget.cost) == (298, first.budget.cost - 0.125)
    assert fix.prompt.startswith(first.prompt)
    assert read_result(standing.records[0].folder).tries[0].reason in fix.prompt
    for secret in ("424242", str(case_seed(TASK, 424242)), "draw_cases"):
        assert secret not in fix.prompt


def test_the_feedback_is_bounded(run):
    noisy = (
        WRONG_SCORE + '\tfor i in 50: push_error(str(i).repeat(1000))\n\ttext = "x".repeat(9999)\n'
    )
    standing, (first, fix) = run(noisy, WRONG_SCORE)
    assert len(fix.prompt) - len(first.prompt) < 2200
    assert standing.passed == 0


def test_a_fix_that_knows_only_the_first_cases_fails(run, grade_script):
    def tell_all(seed):
        spy = RIGHT_SCORE + "\tseen[points] = 1\nstatic var seen := {}\n"
        spy += "func _exit_tree():\n\tassert(false, str(seen.keys()))\n"
        reason = grade_script(SCORE, spy, seed=seed).checks[0].errors[-1]
        return reason[reason.index("[") : reason.index("]") + 1]

    copied = RIGHT_SCORE.replace(
        "total += points", f"total += points * int(points in {tell_all(424242)})"
    )
    assert grade_script(SCORE, copied, seed=424242).passed
    assert run(WRONG_SCORE, copied)[0].passed == 0


@pytest.mark.parametrize(
    ("script", "ending", "passed"),
    [
        (RIGHT_SCORE, Ending.REFUSED, 0),
        (RIGHT_SCORE, Ending.OUTPUT_CAP, 0),
        (RIGHT_SCORE, Ending.COST_LIMIT, 1),
        (WRONG_SCORE, Ending.TURN_LIMIT, 0),
        (RIGHT_SCORE, Ending.SANDBOX_LIMIT, 1),
    ],
    ids=lambda value: str(value)[:14],
)
def test_endings_that_count(run, script, ending, passed):
    standing, _ = run((script, ending))
    assert (standing.passed, len(standing.counted)) == (passed, 1)


def test_an_outage_is_repeated_and_is_no_mark_against_the_model(run):
    standing, _ = run((WRONG_SCORE, Ending.OUTAGE), RIGHT_SCORE)
    assert (standing.passed_first_try, standing.cost, standing.uncounted_cost) == (1, 0.25, 0.25)


def test_a_lost_fix_is_missing_until_continued_and_the_first_try_is_not_redone(run):
    standing, _ = run(WRONG_SCORE, ("", Ending.OUTAGE), ("", Ending.OUTAGE))
    assert (len(standing.counted), standing.missing, standing.uncounted_cost) == (0, 1, 0.75)
    standing, (fix,) = run(RIGHT_SCORE)
    assert "failed its check" in fix.prompt
    assert (standing.passed_first_try, standing.passed, standing.missing) == (0, 1, 0)


def test_a_provider_that_stays_down_is_left_alone(run):
    assert run(*[("", Ending.OUTAGE)] * 3, runs=10)[0].missing == 10


def test_a_rejected_key_stops_the_run(run):
    assert run(("", Ending.REJECTED), runs=10)[0].missing == 10
