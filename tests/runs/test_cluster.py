"""A real Ray cluster of two nodes on loopback, each with a key of its own. The driver has none."""

import tempfile
import threading
from pathlib import Path

import pytest

from playgrade.tasks import load_task
from tests.agents.scripted_provider import KEY, say
from tests.helpers import DOOR
from tests.runs.scripted_run import COMMAND, answer, scores, start

LOOPBACK = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # makes every node take 127.0.0.1 for its address
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": "for-this-test",  # or it makes one in the home folder
    "RAY_health_check_initial_delay_ms": "0",
    "RAY_health_check_period_ms": "500",
}


@pytest.fixture
def cluster(engine, provider, monkeypatch):
    for name, value in LOOPBACK.items():
        monkeypatch.setenv(name, value)
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    # Even with its statistics off, that server asks cloud metadata addresses where it is.
    monkeypatch.setattr(Node, "start_api_server", lambda node, **_: setattr(node, "_webui_url", ""))

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        monkeypatch.setenv("RAY_TMPDIR", folder)
        nodes = Cluster()
        try:
            for name in ("head", "doomed"):
                monkeypatch.setenv("COMPATIBLE_API_KEY", f"{KEY}-{name}")
                nodes.add_node(
                    num_cpus=1,
                    node_ip_address="127.0.0.1",
                    object_store_memory=80 << 20,
                    include_dashboard=False,
                )
            monkeypatch.delenv("COMPATIBLE_API_KEY")
            nodes.folder = Path(folder)
            yield nodes
        finally:
            nodes.shutdown()


def test_with_a_node_killed_in_mid_run_the_verdicts_equal_the_local_ones(
    cli, cluster, provider, tmp_path
):
    on_the_doomed_node = threading.Event()

    def script(request):
        if request.headers["authorization"].endswith("doomed") and request.tool_results:
            on_the_doomed_node.set()
            return say(delay=300)
        return answer(request)

    provider.script = script
    ray = ("--ray", cluster.address, "--provider-jobs", 2)
    with start(*COMMAND, *ray, "--out", "remote", cwd=tmp_path) as running:
        while running.poll() is None and not on_the_doomed_node.wait(0.1):
            pass
        cluster.remove_node(next(iter(cluster.worker_nodes)), allow_graceful=False)
        said = running.stderr.read()
    assert (running.returncode, "a worker was lost" in said) == (0, True), said

    provider.script = answer
    assert cli(*COMMAND, "--out", "local").returncode == 0
    assert scores(tmp_path / "remote") == scores(tmp_path / "local")
    assert len(list(tmp_path.glob("remote/*/*/*/*/try-*/transcript.json"))) == 5

    game = ("run", load_task(DOOR).folder.parent, "--agent", "reference", "noop")
    assert cli(*game, *ray, "--out", "remote-game").returncode == 0
    assert sorted(outcome for outcome, *_ in scores(tmp_path / "remote-game").values()) == [
        "failed",
        "passed",
    ]
    assert len(list(tmp_path.glob("remote-game/**/evidence/*.png"))) == 1
    files = [*cluster.folder.rglob("*"), *tmp_path.rglob("*")]
    assert [path for path in files if path.is_file() and KEY.encode() in path.read_bytes()] == []
