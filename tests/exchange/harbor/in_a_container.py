"""Usage, in a StandIn: python in_a_container.py NAME. It makes the trial of that name."""

import os
import socket
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import playgrade
from playgrade import sandbox
from playgrade.engines import current_engine
from playgrade.sandbox import Breach, Job, Limits, Mount

ROOT = current_engine().root
# Each fork outlives its parent, in a session of its own, and would go on for a minute.
HOPPING = """
import os, time
end = time.time() + 60
while time.time() < end:
    if os.fork(): os._exit(0)
    os.setsid(); time.sleep(0.001)
"""


def shell(script, **options):
    return Job(["bash", "-c", script], ROOT, **options)


def folder_with(name, content):
    folder = Path(tempfile.mkdtemp())
    (folder / name).write_text(content)
    sandbox.lend(folder)
    return folder


def others_processes():
    return [path for path in Path("/proc").glob("[0-9]*") if path.stat().st_uid]


def sees_only_what_it_is_given():
    shown, given = folder_with("a", "shown"), folder_with("b", "given")
    mounts = [Mount(shown, "/project"), Mount(given, "/tmp/saves", True)]
    script = """
    id -u; GLOBIGNORE=/lib:/lib64; echo /* /tmp/*
    cat /project/a /tmp/saves/b; echo; echo ${SECRET-unset}
    find / -writable -not -type l -not -path '/dev/*' -not -path '/tmp*'
    chmod 666 /project/a || mv /tmp/saves /tmp/away || chroot /tmp || echo refused
    echo more >> /tmp/saves/b; ln -s /logs/verifier /tmp/saves/link; touch /tmp/left
    """
    os.environ["SECRET"] = "key"
    job = shell(script, mounts=mounts, files={"/playgrade/probe": b""})
    user, *seen = sandbox.run(job).stdout.splitlines()
    assert int(user) not in (0, shown.stat().st_uid)
    tops = "/bin /dev /etc /playgrade /project /sbin /tmp /usr /tmp/home /tmp/saves"
    assert seen == [tops, "showngiven", "unset", "refused"], seen
    assert (given / "b").read_text() == "givenmore\n"
    assert (given / "b").stat().st_uid == given.stat().st_uid == shown.stat().st_uid
    assert Path("/logs/verifier").stat().st_uid != given.stat().st_uid
    next_user, left = sandbox.run(shell("id -u; echo /p* /tmp/*")).stdout.splitlines()
    assert (next_user != user, left) == (True, "/p* /tmp/home")


def jobs_at_once_are_apart():
    with sandbox.Running(shell("touch /tmp/first; exec sleep 60")) as first:
        second = sandbox.run(shell("echo /tmp/*; kill -0 $PPID || echo refused"))
        assert second.stdout == "/tmp/home\nrefused\n"
        assert first.finish().status is None


def leaves_no_process():
    files = {"/tmp/hop.py": HOPPING.encode()}
    finished = sandbox.run(shell("setsid sleep 60 & python3 /tmp/hop.py; exit 7", files=files))
    assert (finished.status, others_processes()) == (7, [])

    stop = threading.Event()
    stop.set()
    assert sandbox.run(shell("setsid sleep 60 & sleep 60"), stop).status is None
    assert others_processes() == []

    with subprocess.Popen([sys.executable, __file__, "_hold"], stdout=subprocess.PIPE) as grader:
        grader.stdout.readline()
        (keeper,) = (
            child
            for listing in Path(f"/proc/{grader.pid}/task").glob("*/children")
            for child in listing.read_text().split()
        )
        assert others_processes()
        grader.kill()
    os.waitpid(int(keeper), 0)  # we are the first process here, and so its new parent
    assert others_processes() == []


def _hold():
    ours, its = socket.socketpair()
    with sandbox.Running(shell("setsid sleep 60 & echo >&0; sleep 60", stdin=its)):
        print(ours.recv(1), flush=True)
        threading.Event().wait(60)


def keeps_to_its_limits():
    for script, limits, breach in (
        ("while :; do :; done", Limits(cpu_seconds=0.2), Breach.CPU),
        ("for n in {1..30}; do sleep 60 & done; wait", Limits(processes=9), Breach.PROCESSES),
        (
            "for n in 1 2 3; do head -c 500000 /dev/zero > $n; done; sleep 60",
            Limits(disk_bytes=1 << 20),
            Breach.DISK,
        ),
    ):
        assert sandbox.run(shell(script, limits=limits)).breach is breach
    assert sandbox.run(shell("kill -SEGV $$")).status == 139


def shows_two_windows_at_once():
    with tempfile.TemporaryDirectory() as folder:
        scene = '[gd_scene format=3]\n[node name="Main" type="Node"]\n'
        Path(folder, "main.tscn").write_text(scene)
        Path(folder, "project.godot").write_text(
            'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n'
            '[rendering]\nrenderer/rendering_method="gl_compatibility"\n'
        )
        with playgrade.play(folder, window=True) as game, game.control() as twin:
            assert game.picture().colour == twin.picture().colour


globals()[sys.argv[1]]()
