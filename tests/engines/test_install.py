"""Official releases, from a server on loopback."""

import hashlib
import io
import os
import platform
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import playgrade
from playgrade.engines.godot import choice, installs
from playgrade.sandbox import Root
from tests.helpers import RIGHT_SCORE, SCORE, assert_one_line_error

PROGRAM = f"Godot_v4.7.2-stable_linux.{platform.machine().replace('aarch64', 'arm64')}"
INSTALL = ("engine", "install", "--version", "4.7.2")


def says_its_version(version):
    """Enough of a program for tests of downloading. The last test installs the real engine."""
    return f"#!/bin/sh\necho {version}\n".encode()


class Releases(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.downloads = 0
        self.halfway = threading.Event()
        self.may_finish = threading.Event()
        self.may_finish.set()
        self.publish(says_its_version("4.7.2.stable.official.abc"))

    def publish(self, program):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.writestr(PROGRAM, program)
        self.archive = buffer.getvalue()
        digest = hashlib.sha512(self.archive).hexdigest()
        self.sums = f"{'0' * 128}  other.zip\n{digest}  {PROGRAM}.zip\n".encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        files = {"SHA512-SUMS.txt": server.sums, f"{PROGRAM}.zip": server.archive}
        body = files.get(self.path.removeprefix("/4.7.2-stable/"))
        if body is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:50])
        if body is server.archive:
            server.downloads += 1
            server.halfway.set()
            server.may_finish.wait(60)
        self.wfile.write(body[50:])

    def log_message(self, *_):
        pass


@pytest.fixture
def releases(engine, tmp_path, monkeypatch):
    with Releases() as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.delenv("PLAYGRADE_GODOT", raising=False)
        monkeypatch.setenv("PLAYGRADE_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("PLAYGRADE_GODOT_RELEASES", f"http://127.0.0.1:{server.server_port}")
        yield server
        server.may_finish.set()
        server.shutdown()


def test_a_release_is_installed_once_listed_and_used(cli, releases):
    assert "No engine is installed" in cli("engine", "list").stderr
    first, second = cli(*INSTALL), cli("engine", "install", "--version", "v4.7.2-stable")
    assert (first.returncode, second.returncode, releases.downloads) == (0, 0, 1)
    assert f"Downloading {PROGRAM}.zip" in first.stderr
    row = cli("engine", "list").stdout.splitlines()[-1]
    assert row.split() == ["*", "4.7.2", "godot", "4.7.2.stable.official.abc"]
    assert "4.7.2.stable" in cli("engine", "install", "--keep").stdout


def test_a_host_that_is_not_debian_gets_the_official_release(releases, monkeypatch):
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: {"ID": "ubuntu"})
    assert choice.current_godot().version == "4.7.2.stable.official.abc"


def test_a_wrong_checksum_installs_nothing(cli, releases):
    releases.archive += b"tampered"
    done = cli(*INSTALL)
    assert done.returncode == 3
    assert "does not match its checksum" in done.stderr
    assert [path.name for path in installs.installs_folder().iterdir() if path.is_dir()] == []


def test_an_unknown_release_is_the_users_slip(cli, releases):
    assert_one_line_error(cli("engine", "install", "--version", "4.99"), 2, "no Godot release 4.99")


def test_a_killed_install_leaves_nothing_in_the_way(cli, releases):
    releases.may_finish.clear()
    with subprocess.Popen([sys.executable, "-m", "playgrade", *INSTALL]) as killed:
        assert releases.halfway.wait(60)
        killed.kill()
    assert installs.installed_names() == []
    releases.may_finish.set()
    assert cli(*INSTALL).returncode == 0
    assert [p.name for p in installs.installs_folder().iterdir() if p.is_dir()] == ["4.7.2"]


def test_two_installs_at_once_share_one_download(cli, releases):
    releases.may_finish.clear()
    command = [sys.executable, "-m", "playgrade", *INSTALL]
    with ThreadPoolExecutor() as pool:
        first = pool.submit(cli, *INSTALL)
        assert releases.halfway.wait(60)
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as second:
            assert "Waiting for another install" in second.stderr.readline()
            releases.may_finish.set()
    assert (first.result().returncode, second.returncode, releases.downloads) == (0, 0, 1)


@pytest.mark.parametrize(
    ("version", "phrase"),
    [("3.5.3.stable.official", "is Godot 3;"), ("4.2.stable", "too old"), ("hi", "not a Godot")],
)
def test_an_unusable_binary_is_refused_and_not_remembered(cli, releases, tmp_path, version, phrase):
    (tmp_path / "godot").write_bytes(says_its_version(version))
    (tmp_path / "godot").chmod(0o755)
    assert_one_line_error(cli("engine", "install", "--binary", "godot"), 2, phrase)
    assert choice.remembered_choice() is None


def test_an_old_release_is_refused_before_any_download(cli, releases):
    assert_one_line_error(cli("engine", "install", "--version", "3.6"), 2, "needs Godot 4.6")


def test_an_engine_that_does_not_start_is_no_verdict(cli, releases, tmp_path):
    (tmp_path / "a.gd").write_text(RIGHT_SCORE)
    cli(*INSTALL)
    assert_one_line_error(cli("grade", SCORE, "a.gd"), 3, "the engine did not start")


def test_a_real_engine_grades_as_a_release_and_as_the_users_own(
    engine, releases, tmp_path, monkeypatch
):
    # The host's folders are played by the tree that this engine build needs.
    for module in (installs, choice):
        monkeypatch.setattr(module, "Root", lambda: Root(engine.root.base))
    releases.publish(engine.binary.read_bytes())
    (tmp_path / "a.gd").write_text(RIGHT_SCORE)
    own = installs.installs_folder() / "4.7.2" / "godot"
    for chosen in ("4.7.2", os.fspath(own)):
        monkeypatch.setenv("PLAYGRADE_GODOT", chosen)
        assert playgrade.grade(SCORE, tmp_path / "a.gd").passed
        assert choice.current_godot().binary == own
    own.unlink()
