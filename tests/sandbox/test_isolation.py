import os
import socket
import subprocess
import sys
import threading
import time
import uuid
from pathlib import Path

import pytest

import playgrade
from playgrade import sandbox
from playgrade.errors import MachineError
from playgrade.sandbox import Job, Mount, Root
from playgrade.sandbox.trouble import explain_failed_start
from tests.helpers import processes_with


@pytest.fixture(params=["engine's tree", "host's folders"])
def root(request, engine):
    return engine.root if request.param == "engine's tree" else Root()


def shell(script, root, **options):
    return sandbox.run(Job(["sh", "-c", script], root, **options))


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_input_files_output_and_status_get_through(root):
    text = "é" * 200_000
    finished = shell(
        "cat /tmp/a/b.txt >&2; cat; exit 7",
        root,
        files={"/tmp/a/b.txt": b"hi"},
        stdin=text.encode(),
    )
    assert (finished.status, finished.stdout, finished.stderr) == (7, text, "hi")


def test_no_process_inside_holds_our_environment(root, monkeypatch):
    monkeypatch.setenv("SOME_KEY", "hunter2")
    finished = shell("env; cat /proc/[0-9]*/environ", root, procfs=True, env={"GIVEN": "yes"})
    assert "GIVEN=yes" in finished.stdout
    assert "hunter2" not in finished.stdout


def test_host_files_are_out_of_sight(root, tmp_path):
    (tmp_path / "secret").touch()
    paths = [tmp_path / "secret", Path.home(), playgrade.__file__, "/etc/passwd", "/usr/local/bin"]
    tests = "; ".join(f"test -e '{path}' && echo '{path}'" for path in [*paths, "/usr/bin"])
    assert shell(tests, root).stdout.split() == ["/usr/bin"]


def test_the_package_and_hidden_folders_are_blank_even_inside_a_mount(root):
    source = Path(playgrade.__file__).parents[1]
    listing = "ls /src; echo -; ls /src/playgrade; echo -; ls /usr/share/doc"
    finished = shell(
        listing, root, mounts=[Mount(source, "/src")], hidden=[root.base / "usr/share/doc"]
    )
    assert finished.stdout.split() == ["playgrade", "-", "-"]


def test_only_tmp_and_writable_mounts_take_writes(root, tmp_path):
    for name in ("ro", "rw"):
        (tmp_path / name).mkdir()
        sandbox.lend(tmp_path / name)
    mounts = [Mount(tmp_path / "ro", "/ro"), Mount(tmp_path / "rw", "/rw", writable=True)]
    script = "for d in / /usr/bin /dev /dev/shm /tmp /ro /rw; do touch $d/x && echo $d; done"
    assert shell(script, root, mounts=mounts).stdout.split() == ["/tmp", "/rw"]
    assert (tmp_path / "rw/x").stat().st_uid != 0


def test_a_server_on_the_hosts_loopback_cannot_be_reached(root):
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = f"exec 3<>/dev/tcp/127.0.0.1/{server.getsockname()[1]}"
        assert subprocess.run(["bash", "-c", connect]).returncode == 0
        assert "refused" in sandbox.run(Job(["bash", "-c", connect], root)).stderr


def test_no_new_user_namespace_can_lift_the_limits(root):
    assert "unshare failed" in shell("unshare --user true", root).stderr


def test_what_a_job_leaves_running_is_dead_on_return(root):
    marker = f"60.{uuid.uuid4().int}"
    assert shell(f"setsid sleep {marker} & sleep 0.2", root).status == 0
    assert processes_with(marker) == []


def test_a_job_can_be_stopped(root):
    stop = threading.Event()
    stop.set()
    finished = sandbox.run(Job(["sleep", "60"], root), stop)
    assert (finished.status, finished.breach) == (None, None)


def test_a_job_dies_when_playgrade_is_killed():
    number = uuid.uuid4().int
    program = (
        "from playgrade import sandbox as s, engines\n"
        f"s.run(s.Job(['sleep', '60.' + '{number}'], engines.current_engine().root))"
    )
    with subprocess.Popen([sys.executable, "-c", program]) as process:
        wait_until(lambda: len(processes_with(f"sleep\x0060.{number}")) == 3)
        process.kill()
    wait_until(lambda: not processes_with(f"60.{number}"))
    assert processes_with(f"60.{number}") == []


def test_no_descriptor_leaks(root):
    before = len(os.listdir("/proc/self/fd"))  # noqa: PTH208
    shell("true", root, files={"/tmp/a": b"a"})
    with pytest.raises(MachineError):
        shell("true", root, cwd="/nowhere")
    assert len(os.listdir("/proc/self/fd")) == before  # noqa: PTH208


def test_a_missing_sandbox_is_an_error(root, monkeypatch, tmp_path):
    for name in ("setpriv", "unshare"):
        (tmp_path / name).symlink_to(f"/usr/bin/{name}")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MachineError, match="apt-get install bubblewrap"):
        shell("true", root)


def test_the_switch_that_blocks_user_namespaces_is_named(tmp_path):
    (tmp_path / "kernel").mkdir()
    (tmp_path / "kernel/unprivileged_userns_clone").write_text("1\n")
    said = "bwrap: setting up uid map: Permission denied"
    assert "seccomp=unconfined" in explain_failed_start(said, tmp_path)
    (tmp_path / "kernel/apparmor_restrict_unprivileged_userns").write_text("1\n")
    assert "kernel.apparmor_restrict_unprivileged_userns=0" in explain_failed_start(said, tmp_path)
