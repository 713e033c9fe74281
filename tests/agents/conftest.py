import dataclasses
import json
import threading

import pytest

from playgrade.agents.agent import Brief, Budget
from playgrade.tasks import Submission, load_task
from tests.agents.scripted_provider import agent_named


@pytest.fixture(params=["claude-code", "codex", "gemini-cli"])
def vendor(request):
    return request.param


@pytest.fixture
def task():
    return load_task("godot4-api/score-label")


@pytest.fixture
def converse(provider, engine, task, tmp_path_factory):
    """Hold one conversation between a real agent and a script. `converse.folder` is its record."""

    def converse(
        spec,
        script,
        prompt="Go.",
        files=None,
        price=None,
        stop=None,
        root=None,
        settings=None,
        resume=False,
        **budget,
    ):
        provider.script = script
        agent = agent_named(spec, price, **settings or {})
        agent.prepare([task])
        budget = Budget(**{"turns": 30, "seconds": 600, "cost": 5} | budget)
        if not resume:
            converse.folder = tmp_path_factory.mktemp("conversation")
        used = dataclasses.replace(engine, root=root) if root else engine
        so_far, stop = Submission(files or {}), stop or threading.Event()
        return agent.work(Brief(task, prompt, so_far, budget, used, [], converse.folder, stop))

    converse.steps = lambda: json.loads((converse.folder / "transcript.json").read_text())["steps"]
    return converse
