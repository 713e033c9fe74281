"""How much runs at once, and how a budget stops it."""

import threading
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass

import pytest

from playgrade.agents.agent import Ending, Usage, Work
from playgrade.agents.spec import AgentSpec
from playgrade.runs.attempt import Loss
from playgrade.runs.place import Entrant, Here
from playgrade.runs.purse import Purse
from playgrade.runs.request import Request
from playgrade.runs.schedule import Schedule
from playgrade.runs.suite_run import SuiteRun
from playgrade.tasks import Submission, load_suite


class Crowd:
    """Counts who is in at once. The first `full` wait for each other, to prove that they can be."""

    def __init__(self, full=1):
        self.now, self.most = Counter(), Counter()
        self._lock, self._full, self._was_full = threading.Lock(), full, threading.Event()

    @contextmanager
    def joined(self, *groups):
        with self._lock:
            self.now.update(groups)
            self.most |= self.now
            if self.now["all"] >= self._full:
                self._was_full.set()
        assert self._was_full.wait(60)
        time.sleep(0.01)
        yield
        with self._lock:
            self.now.subtract(groups)


@dataclass
class Waiting:
    provider: str
    crowd: Crowd
    ending: Ending = Ending.TURN_LIMIT
    name, version, add_ons, can_resume = "waiting", "1", (), False

    @property
    def model(self):
        return self.provider

    def work(self, brief):
        with (
            self.crowd.joined("all", self.provider),
            brief.engine_slot,
            self.crowd.joined("engines"),
        ):
            return Work(Submission(), self.ending, usage=Usage(turns=1, cost=2))


@pytest.fixture
def make(engine, tmp_path):
    def make(agents, budget=None, jobs=8, **options):
        request = Request(suites=["godot4-api"], out=tmp_path, **options)
        suite = load_suite("godot4-api")
        entrants = [Entrant(AgentSpec("waiting"), agent) for agent in agents]
        run = SuiteRun.of(request, suite, suite.tasks(["move"]), entrants)
        purse = Purse(budget, sum(folder.spent() for folder in run.store.attempts()))
        with run.store.claimed_for(run.plan):
            news = Schedule(run.unfinished(), Here(jobs), request.pace(), purse).run()
            outcomes = [one.outcome for one in news if one]
        return outcomes, purse.spent

    return make


def test_providers_agents_and_engines_each_have_their_limit(make):
    crowd = Crowd(full=4)
    agents = [Waiting("openai", crowd), Waiting("google", crowd)]
    make(agents, runs=8, provider_jobs={"openai": 1, "": 3}, jobs=2)
    assert crowd.most <= Counter(all=4, openai=1, google=3, engines=2)

    crowd = Crowd(full=2)
    make([Waiting("xai", crowd), Waiting("anthropic", crowd)], runs=8, agent_jobs=2)
    assert crowd.most["all"] == 2


def test_a_budget_is_never_passed_and_cuts_nothing_off(make):
    agent = Waiting("openai", Crowd())
    outcomes, spent = make([agent], runs=10, budget=12)
    # Each may cost its cap of $5, and does cost $2.
    losses = [outcome for outcome in outcomes if isinstance(outcome, Loss)]
    assert (spent, len(losses)) == (8, 6)
    assert {loss.detail for loss in losses} == {"the budget has $4.00 left, and it may cost $5.00"}
    assert make([agent], runs=10, budget=12)[1] == 8
    assert make([agent], runs=10, budget=25)[1] == 20


def test_a_rejected_key_stops_only_its_own_agent(make):
    crowd = Crowd()
    agents = [Waiting("openai", crowd, Ending.REJECTED), Waiting("google", crowd)]
    outcomes, _ = make(agents, runs=5, provider_jobs=1)
    assert Counter(isinstance(outcome, Loss) for outcome in outcomes) == {True: 1, False: 5}
