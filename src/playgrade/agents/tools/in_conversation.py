"""The game tools, on an agent's workspace and its clock."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial

from playgrade.agents.agent import Brief, Ending, gets_every_tool
from playgrade.agents.gateway.ledger import Ledger
from playgrade.agents.tools.project import Project
from playgrade.agents.tools.tool import Tool
from playgrade.agents.tools.toolbox import game_tools
from playgrade.agents.workspace import Workspace
from playgrade.tasks import Tree
from playgrade.tasks.tree import scan_project


def tools_for(
    brief: Brief, ledger: Ledger, workspace: Workspace
) -> AbstractContextManager[list[Tool]]:
    if not gets_every_tool(brief.task):
        return nullcontext([])

    def files() -> Tree:
        return scan_project(workspace.mirror.update())

    @contextmanager
    def slot() -> Iterator[None]:
        with ExitStack() as held:
            with ledger.clock.paused():  # other attempts' engines are not this agent's doing
                held.enter_context(brief.engine_slot)
            yield

    project = Project(brief.engine, files, brief.task.start, brief.hidden)
    return game_tools(project, ledger.ended, slot, partial(ledger.end, Ending.MACHINE_FAULT))
