import json
import subprocess

import pytest

from playgrade.cli.main import main


@pytest.fixture
def report(tmp_path, monkeypatch, capsys):
    """Run the command in this process, which spares each test a start of Python."""
    monkeypatch.chdir(tmp_path)

    def run(*args):
        status = main(["report", *map(str, args)])
        return subprocess.CompletedProcess(args, status, *capsys.readouterr())

    return run


@pytest.fixture
def figures(report):
    def read(*args):
        done = report(*args, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return read
