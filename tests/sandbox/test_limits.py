"""Each job here ends by itself, within 200 processes and 4 GB, should its limit not hold."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from playgrade import sandbox
from playgrade.sandbox import Breach, Job, Limits, Mount
from tests.helpers import processes_with

SPIN = "timeout 20 sh -c 'while :; do :; done'"
HOLD_80_MB = "python3 -c 'import time; held = b\"x\" * (80 << 20); time.sleep(8)'"


@pytest.mark.parametrize(
    ("script", "limits", "breach"),
    [
        (SPIN, Limits(cpu_seconds=0.5), Breach.CPU),
        (f"for i in $(seq 99); do timeout 0.2 {SPIN}; done", Limits(cpu_seconds=0.5), Breach.CPU),
        ("sleep 20", Limits(idle_seconds=0.5), Breach.IDLE),
        (SPIN, Limits(wall_seconds=0.5), Breach.WALL),
        (f"{HOLD_80_MB} & {HOLD_80_MB}", Limits(memory_bytes=120 << 20), Breach.MEMORY),
        ("yes | head -c 100000000", Limits(output_bytes=1000), Breach.OUTPUT),
        ("head -c 1001 /dev/zero >&2", Limits(output_bytes=1000), Breach.OUTPUT),
        ("exec truncate -s 9M /tmp/big", Limits(disk_bytes=1 << 20), Breach.DISK),
    ],
)
def test_passing_a_limit_ends_the_job_and_names_it(engine, script, limits, breach):
    finished = sandbox.run(Job(["sh", "-c", script], engine.root, limits))
    assert finished.breach is breach
    assert len(finished.stdout) + len(finished.stderr) <= limits.output_bytes


def test_a_flood_of_processes_is_capped_and_leaves_none(engine):
    marker = f"20.{uuid.uuid4().int}"
    script = f"for i in $(seq 150); do sleep {marker} & echo started; done"
    finished = sandbox.run(Job(["bash", "-c", script], engine.root, Limits(processes=20)))
    assert finished.breach is Breach.PROCESSES
    assert finished.stdout.count("started") < 20
    assert processes_with(marker) == []


def test_the_process_limit_is_for_each_sandbox_alone(engine):
    job = Job(
        ["sh", "-c", "for i in $(seq 12); do sleep 1 & done; wait"],
        engine.root,
        Limits(processes=20),
    )
    with ThreadPoolExecutor(4) as pool:
        assert [(f.status, f.breach) for f in pool.map(sandbox.run, [job] * 4)] == [(0, None)] * 4


def test_tmp_is_no_larger_than_the_disk_limit(engine):
    script = "for i in 1 2 3; do head -c 600000 /dev/zero > /tmp/$i; done"
    finished = sandbox.run(Job(["sh", "-c", script], engine.root, Limits(disk_bytes=1 << 20)))
    assert "No space left" in finished.stderr


def test_a_writable_mount_counts_towards_the_disk_limit(engine, tmp_path):
    sandbox.lend(tmp_path)
    script = "for i in 1 2 3; do head -c 600000 /dev/urandom > /out/$i; done; sleep 8"
    mounts = [Mount(tmp_path, "/out", writable=True)]
    job = Job(["sh", "-c", script], engine.root, Limits(disk_bytes=1 << 20), mounts)
    assert sandbox.run(job).breach is Breach.DISK
