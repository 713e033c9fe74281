import pytest

from playgrade.engines import plain
from playgrade.engines.godot.scene_check import run


@pytest.fixture
def was_forked(monkeypatch):
    """For each scene check that the fast path was offered, whether it ran it."""
    seen, real = [], run.run_forked

    def watched(*arguments):
        finished = real(*arguments)
        seen.append(finished is not None)
        return finished

    monkeypatch.delenv(plain.VARIABLE, raising=False)
    monkeypatch.setattr(run, "run_forked", watched)
    return seen


@pytest.fixture
def grade_both_ways(grade_script, was_forked, monkeypatch):
    """The verdict, once it is shown to be the same on the fast path and the plain one."""

    def grade(task, script, forks=True):
        was_forked.clear()
        fast = grade_script(task, script)
        with monkeypatch.context() as changed:
            changed.setenv(plain.VARIABLE, "1")
            assert grade_script(task, script) == fast
        assert was_forked == [forks]
        return fast

    return grade
