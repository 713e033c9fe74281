"""Installed outside the checkout, Playgrade runs the demo's job."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import DOOR

CHECKOUT = Path(__file__).parents[1]


def call(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(source):
    call(sys.executable, "-m", "build", "--outdir", "dist", cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        call(*git, *step, cwd=source)
    return f"git+file://{source}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_runs_the_demos_job(engine, tmp_path, package):
    source = tmp_path / "source"
    shutil.copytree(CHECKOUT / "src", source / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(CHECKOUT / name, source)
    call(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    install = [
        "venv/bin/pip",
        "install",
        "--no-compile",
        "--constraint",
        CHECKOUT / "constraints.txt",
    ]
    call(*install, package(source), cwd=tmp_path)
    shutil.rmtree(source)
    job = ["run", "godot4-api", "--agent", "reference", "--agent", "noop"]
    table = " ".join(call("venv/bin/playgrade", *job, cwd=tmp_path).split())
    assert "reference 15 of 15 15 of 15" in table
    assert "noop 0 of 15 0 of 15" in table
    job = ["run", Path(DOOR).parent, "--agent", "reference"]
    assert "reference 1 of 1" in " ".join(call("venv/bin/playgrade", *job, cwd=tmp_path).split())
    # The games, the site's templates and the engines' own code are data, which is easily left out.
    (installed,) = tmp_path.glob("venv/lib/*/site-packages/playgrade")
    assert files_in(installed) == files_in(CHECKOUT / "src/playgrade")


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in files}
