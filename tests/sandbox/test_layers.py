from pathlib import Path

import pytest

from playgrade import sandbox
from playgrade.sandbox import Job, Limits, Mount, Root


@pytest.fixture(params=["the job's own", "as made"])
def folder(request, tmp_path):
    """Under root, one that is left as it was made belongs to another user."""
    (folder := tmp_path / "engine/deep/down").mkdir(parents=True)
    (folder / "old").write_text("old")
    if request.param == "the job's own":
        sandbox.lend(tmp_path / "engine")
    return tmp_path / "engine"


def shell(script, *mounts, **options):
    return sandbox.run(Job(["sh", "-ec", script], Root(), mounts=mounts, **options))


def test_a_disposable_layer_takes_changes_and_ends_with_the_job(folder):
    mount = Mount(folder, "/engine", disposable=True)
    script = "cd deep/down; cat old; echo new > new; mv -f new old; cat old; mkdir ../more"
    for _ in range(2):
        finished = shell(script, mount, cwd="/engine")
        assert (finished.status, finished.stdout) == (0, "oldnew\n"), finished.stderr
    assert sorted(path.name for path in folder.rglob("*")) == ["deep", "down", "old"]
    assert (folder / "deep/down/old").read_text() == "old"


def test_a_layer_counts_against_the_disk_limit(folder):
    script = "for n in 1 2 3; do head -c 600000 /dev/zero > /engine/$n; done"
    mount = Mount(folder, "/engine", disposable=True)
    finished = shell(script, mount, limits=Limits(disk_bytes=1 << 20))
    assert "No space left" in finished.stderr


def test_a_job_under_a_layer_has_no_privilege_left(folder):
    script = "id -u; grep -E '^(Cap|NoNewPrivs)' /proc/self/status | cut -f2"
    finished = shell(script, Mount(folder, "/engine", disposable=True), procfs=True)
    assert finished.stdout.split() == ["1000", *["0" * 16] * 5, "1"]


def test_a_device_works_only_when_it_is_passed_as_one():
    zeros = Path("/dev/zero")
    script = "head -c 3 /dev/dri/renderD128"
    assert shell(script, Mount(zeros, "/dev/dri/renderD128", device=True)).stdout == "\0\0\0"
    assert "Permission denied" in shell(script, Mount(zeros, "/dev/dri/renderD128")).stderr
