"""What Harbor builds a task's two containers from."""

import sys
from importlib import metadata
from pathlib import Path

from playgrade.agents.agent import gets_every_tool
from playgrade.engines.godot.debian import PACKAGES, SUITE
from playgrade.tasks import Task, Tree, tree

PROJECT = "/project"

_PACKAGE = Path(__file__).resolve().parents[2]
# What grading imports. The libraries for agents and reports stay out of the image.
_LIBRARIES = ("filelock", "numpy", "pillow", "platformdirs", "pydantic", "rich")
_APT = "RUN apt-get update && apt-get install -y --no-install-recommends"

_FILES_ONLY = f"""\
FROM debian:bookworm-slim
{_APT} ca-certificates git python3
COPY project {PROJECT}
WORKDIR {PROJECT}
"""
_WITH_ENGINE = f"""\
FROM debian:{SUITE}-slim
{_APT} ca-certificates xauth {PACKAGES.replace(",", " ")}
COPY project {PROJECT}
WORKDIR {PROJECT}
RUN git init --quiet --initial-branch=main && echo .godot/ >> .git/info/exclude
RUN git config user.name Agent && git config user.email agent@sandbox
RUN git add --all && git commit --quiet --message Start
"""
# All above `COPY suite` is the same for every task, and so is built once.
_VERIFIER = f"""\
FROM python:{sys.version_info.major}.{sys.version_info.minor}-slim-bookworm
{_APT} gcc gpg libc6-dev mmdebstrap
COPY requirements.txt /opt/grader/requirements.txt
RUN pip install --no-cache-dir --requirement /opt/grader/requirements.txt
COPY playgrade /opt/grader/playgrade
COPY verifier.sh /opt/grader/verifier.sh
RUN sh /opt/grader/verifier.sh install
COPY suite /tests/suite
COPY test.sh /tests/test.sh
RUN sh /opt/grader/verifier.sh prove /tests/suite
"""
# Not ENV lines, which some of Harbor's environments do not pass on to a command.
_VERIFIER_SCRIPT = """\
set -e
export PLAYGRADE_SANDBOX=container PLAYGRADE_CACHE=/var/cache/playgrade PYTHONPATH=/opt/grader
export TMPDIR=$PLAYGRADE_CACHE/tmp  # on one file system, folders are moved and not copied
mkdir -p "$TMPDIR"
cd /opt/grader  # Python imports from the current folder, which must never be the submission
exec python -m playgrade.exchange.harbor.verifier "$@"
"""
_TEST_SCRIPT = f"""\
#!/bin/sh
exec sh /opt/grader/verifier.sh grade /tests/suite {PROJECT} /logs/verifier
"""


def agent_image(task: Task) -> Tree:
    """The start, and nothing else of the task or of Playgrade."""
    recipe = _WITH_ENGINE if gets_every_tool(task) else _FILES_ONLY
    return {"Dockerfile": recipe.encode(), **under("project", task.start)}


def verifier_image() -> Tree:
    """All but the task: this very copy of Playgrade, less its bundled suites."""
    package = {
        name: path
        for name, path in tree.scan(_PACKAGE).items()
        if not name.startswith("suites/") and "__pycache__" not in name
    }
    texts = {
        "Dockerfile": _VERIFIER,
        "verifier.sh": _VERIFIER_SCRIPT,
        "test.sh": _TEST_SCRIPT,
        "requirements.txt": "".join(f"{name}=={metadata.version(name)}\n" for name in _LIBRARIES),
    }
    return {**{name: text.encode() for name, text in texts.items()}, **under("playgrade", package)}


def under(folder: str, files: Tree) -> Tree:
    return {f"{folder}/{name}": entry for name, entry in files.items()}
