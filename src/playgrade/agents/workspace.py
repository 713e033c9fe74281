"""The host folders of one conversation."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playgrade import sandbox
from playgrade.agents.agent import Brief
from playgrade.support.files import write_tree
from playgrade.support.scratch import scratch_folder

# An agent's project settings can name commands to run.
_AGENT_SETTINGS = frozenset({".agents", ".claude", ".codex", ".gemini", ".mcp.json"})


@dataclass(frozen=True)
class Workspace:
    project: Path
    gateway_socket: Path


@contextmanager
def fresh_workspace(brief: Brief) -> Iterator[Workspace]:
    with scratch_folder("agent") as folder:
        project = folder / "project"
        project.mkdir(mode=0o700)
        files = brief.work_so_far.applied_to(brief.task.start)
        kept = {name: files[name] for name in files if _AGENT_SETTINGS.isdisjoint(name.split("/"))}
        write_tree(project, kept)
        sandbox.lend(project)
        yield Workspace(project, folder / "gateway")
