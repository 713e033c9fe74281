import threading

import pytest

from playgrade.agents.agent import Brief, Budget
from playgrade.agents.registry import find_agent
from playgrade.tasks import Submission, load_task
from tests.agents.scripted_provider import ScriptedProvider


@pytest.fixture
def provider(monkeypatch):
    """A scripted provider that the environment points to. Set its `script`."""
    with ScriptedProvider() as scripted:
        for name, value in scripted.env.items():
            monkeypatch.setenv(name, value)
        yield scripted


@pytest.fixture(params=["claude-code", "codex"])
def vendor(request):
    return request.param


@pytest.fixture
def task():
    return load_task("godot4-api/score-label")


@pytest.fixture
def converse(provider, engine, task):
    """Hold one conversation between a real CLI and a script."""

    def converse(
        spec, script, prompt="Go.", files=None, price=None, stop=None, root=None, **budget
    ):
        provider.script = script
        agent = find_agent(spec, price)
        agent.prepare([task])
        budget = Budget(**{"turns": 30, "seconds": 120, "cost": 5} | budget)
        so_far, stop = Submission(files or {}), stop or threading.Event()
        return agent.work(Brief(task, prompt, so_far, budget, root or engine.root, [], stop))

    return converse
