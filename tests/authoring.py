"""For the tests of making tasks."""

import os
import subprocess
from importlib.metadata import entry_points

from playgrade.support.files import write_tree

# An install has it as an entry point, and pytest refuses to load a plugin twice.
PLUGIN = (
    [] if entry_points(group="pytest11", name="playgrade") else ["-pplaygrade.cli.pytest_plugin"]
)

_SETTINGS = {"user.name": "Test", "user.email": "", "protocol.file.allow": "always"}


def git(folder, *arguments):
    settings = [f"{name}={value}" for name, value in _SETTINGS.items()]
    return subprocess.run(
        ["git", *(word for pair in settings for word in ("-c", pair)), *map(str, arguments)],
        cwd=folder,
        env=os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"},
        check=True,
        capture_output=True,
        text=True,
    ).stdout.strip()


def commit(folder, files, subject="Change it"):
    if not (folder / ".git").exists():
        folder.mkdir(parents=True, exist_ok=True)
        git(folder, "init")
    write_tree(folder, {name: c.encode() if isinstance(c, str) else c for name, c in files.items()})
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "-m", subject)


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
