import os
import signal
import subprocess
import sys

import pytest
from hypothesis import settings

import playgrade
from playgrade.engines import current_engine
from tests.agents.scripted_provider import ScriptedProvider

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Started in the background, we and our children would ignore the Ctrl-C that a test sends.
signal.signal(signal.SIGINT, signal.default_int_handler)

# No test may reach a real provider with a developer's own key.
for name in list(os.environ):
    if name.startswith(("ANTHROPIC_", "OPENAI_", "GEMINI_", "XAI_", "OPENROUTER_", "COMPATIBLE_")):
        del os.environ[name]


@pytest.fixture(scope="session")
def engine():
    return current_engine()


@pytest.fixture
def cli(tmp_path):
    """Run the real command line, in a scratch folder."""

    def run(*args, env=None, stdin=""):
        return subprocess.run(
            [sys.executable, "-m", "playgrade", *map(str, args)],
            env=os.environ | {name: str(value) for name, value in (env or {}).items()},
            cwd=tmp_path,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=600,
        )

    return run


@pytest.fixture
def grade_script(tmp_path):
    """Grade an answer given as text or bytes."""

    def grade(task, script, **options):
        path = tmp_path / "answer.gd"
        path.write_bytes(script if isinstance(script, bytes) else script.encode())
        return playgrade.grade(task, path, **options)

    return grade


@pytest.fixture
def provider(monkeypatch):
    """A scripted provider that the environment points to. Set its `script`."""
    with ScriptedProvider() as scripted:
        for name, value in scripted.env.items():
            monkeypatch.setenv(name, value)
        yield scripted
