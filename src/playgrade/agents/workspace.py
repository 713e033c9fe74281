"""The host folders of one conversation."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playgrade import sandbox
from playgrade.agents.agent import Brief
from playgrade.errors import MachineError
from playgrade.support.files import write_tree
from playgrade.support.programs import run_program

# An agent's project settings can name commands to run.
_AGENT_SETTINGS = frozenset({".agents", ".claude", ".codex", ".gemini", ".mcp.json"})


@dataclass(frozen=True)
class Workspace:
    project: Path
    gateway_socket: Path


@contextmanager
def fresh_workspace(brief: Brief) -> Iterator[Workspace]:
    folder = Path(tempfile.mkdtemp(prefix="playgrade-agent-"))
    try:
        folder.chmod(0o711)  # a sandbox started by root comes in as another user
        project = folder / "project"
        project.mkdir(mode=0o700)
        files = {**brief.task.start, **brief.work_so_far.files}
        kept = {name: files[name] for name in files if _AGENT_SETTINGS.isdisjoint(name.split("/"))}
        write_tree(project, kept)
        sandbox.lend(project)
        yield Workspace(project, folder / "gateway")
    finally:
        _remove(folder)


def _remove(folder: Path) -> None:
    # shutil.rmtree gives up on a tree that is very deep, or locked. These follow no link.
    with suppress(MachineError):
        run_program(["chmod", "-R", "u+rwX", str(folder)], f"unlock {folder}")
    run_program(["rm", "-rf", str(folder)], f"remove {folder}")
