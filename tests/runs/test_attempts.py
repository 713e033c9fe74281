"""The fix and the outcome policy, with an agent that plays back a list of conversations."""

from dataclasses import dataclass, field

import pytest

from playgrade.agents.agent import Ending, Usage, Work
from playgrade.agents.spec import AgentSpec
from playgrade.grading.seeds import case_seed
from playgrade.runs.place import Entrant, Here
from playgrade.runs.policy import TREATMENT
from playgrade.runs.purse import Purse
from playgrade.runs.request import Request
from playgrade.runs.schedule import Pace, Schedule
from playgrade.runs.suite_run import SuiteRun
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
    provider = "maker"
    add_ons = ()
    can_resume = False

    def work(self, brief):
        self.briefs.append(brief)
        script, ending = self.conversations.pop(0)
        answer = TASK.answered_with(script.encode())
        return Work(answer, ending, usage=Usage(turns=2, cost=0.25), retried_cost=0.125)


@dataclass
class Tally:
    results: list
    planned: int

    def __post_init__(self):
        self.counted = [result for result in self.results if result.outcome != "lost"]
        self.missing = self.planned - len(self.counted)
        self.passed = sum(result.outcome == "passed" for result in self.counted)
        self.passed_first_try = sum(result.passed_first_try for result in self.counted)
        self.cost = sum(result.usage.cost for result in self.counted)
        self.uncounted_cost = sum(r.usage.cost + r.lost_cost for r in self.results) - self.cost


@pytest.fixture
def run(engine, tmp_path):
    def run(*conversations, runs=1):
        agent = Playback(
            [c if isinstance(c, tuple) else (c, Ending.FINISHED) for c in conversations]
        )
        request = Request(suites=["godot4-api"], runs=runs, seed=424242, out=tmp_path / "run")
        entrant = Entrant(AgentSpec("playback"), agent)
        run = SuiteRun.of(request, load_suite("godot4-api"), [TASK], [entrant])
        with run.store.claimed_for(run.plan, run.tasks):
            list(
                Schedule(
                    run.unfinished(), Here(1), Pace(agent_jobs=1, provider_jobs={"": 1}), Purse()
                ).run()
            )
        assert agent.conversations == []
        return Tally(list(run.store.results()), runs), agent.briefs

    return run


def test_every_ending_has_a_treatment():
    assert set(TREATMENT) == set(Ending)


def test_a_fail_earns_one_fix_over_the_same_files_with_what_is_left_of_the_budget(run):
    tally, (first, fix) = run(WRONG_SCORE, RIGHT_SCORE)
    assert (tally.passed_first_try, tally.passed, tally.cost) == (0, 1, 0.5)
    assert fix.work_so_far.files == {"score_label.gd": WRONG_SCORE.encode()}
    assert (fix.budget.turns, fix.budget.cost) == (298, first.budget.cost - 0.125)
    assert fix.prompt.startswith(first.prompt)
    assert tally.results[0].tries[0].reason in fix.prompt
    for secret in ("424242", str(case_seed(TASK, 424242)), "draw_cases"):
        assert secret not in fix.prompt


def test_the_feedback_is_bounded(run):
    noisy = (
        WRONG_SCORE + '\tfor i in 50: push_error(str(i).repeat(1000))\n\ttext = "x".repeat(9999)\n'
    )
    tally, (first, fix) = run(noisy, WRONG_SCORE)
    assert len(fix.prompt) - len(first.prompt) < 2200
    assert tally.passed == 0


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
    tally, _ = run((script, ending))
    assert (tally.passed, len(tally.counted)) == (passed, 1)


def test_an_outage_is_repeated_and_is_no_mark_against_the_model(run):
    tally, _ = run((WRONG_SCORE, Ending.OUTAGE), RIGHT_SCORE)
    assert (tally.passed_first_try, tally.cost, tally.uncounted_cost) == (1, 0.25, 0.25)


def test_a_lost_fix_is_missing_until_continued_and_the_first_try_is_not_redone(run):
    tally, _ = run(WRONG_SCORE, *[("", Ending.OUTAGE)] * 3)
    assert (len(tally.counted), tally.missing, tally.uncounted_cost) == (0, 1, 1)
    tally, (fix,) = run(RIGHT_SCORE)
    assert "failed its check" in fix.prompt
    assert (tally.passed_first_try, tally.passed, tally.missing) == (0, 1, 0)


def test_a_provider_that_stays_down_is_left_alone(run):
    assert run(*[("", Ending.OUTAGE)] * 3, runs=10)[0].missing == 10


def test_a_rejected_key_stops_the_run(run):
    assert run(("", Ending.REJECTED), runs=10)[0].missing == 10
