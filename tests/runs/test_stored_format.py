"""Runs that an earlier version stored must open, whole. Add a folder for each new format."""

import json

import pytest

from playgrade.runs.store import find_runs
from tests.helpers import FIXTURES


@pytest.mark.parametrize(
    "stored", sorted((FIXTURES / "runs").iterdir()), ids=lambda path: path.name
)
def test_a_stored_run_opens_whole(cli, stored, tmp_path):
    seen = []
    for run in find_runs([stored]):
        plan = run.plan()
        assert all(run.task(task).card.request for task in plan.task_digests)
        for folder in run.attempts():
            result, written = folder.result(), json.loads((folder.path / "result.json").read_text())
            assert holds(result.model_dump(mode="json"), written)
            for number, done in enumerate(result.tries, start=1):
                assert folder.stored_try(number)[0] == done.conversation
            seen.append(result)
    assert {result.outcome for result in seen} == {"passed", "failed", "lost"}
    for part in ("lost", "rulings", "review", "earlier"):
        assert any(getattr(result, part) for result in seen)
    assert cli("report", stored, "--html", "site", "--csv", "rows.csv").returncode == 0
    assert len((tmp_path / "rows.csv").read_text().splitlines()) == 1 + len(seen)


def holds(read, written):
    if isinstance(written, dict):
        return all(holds(read[name], value) for name, value in written.items())
    if isinstance(written, list):
        return all(holds(*pair) for pair in zip(read, written, strict=True))
    return read == written
