"""The built-in agent: its loop runs on the host, and its file and shell tools in its sandbox."""

import asyncio
from contextlib import ExitStack, closing, suppress

from pydantic_ai.messages import ModelRequest
from pydantic_ai.models import Model

from playgrade.agents.account import Account
from playgrade.agents.agent import Brief, gets_every_tool
from playgrade.agents.builtin import prompts
from playgrade.agents.builtin.checkpoints import Checkpoints, State
from playgrade.agents.builtin.context import Window
from playgrade.agents.builtin.loop import Loop
from playgrade.agents.builtin.models import open_model
from playgrade.agents.gateway.door import Door
from playgrade.agents.gateway.ledger import Ledger
from playgrade.agents.gateway.prices import listed_window
from playgrade.agents.model_agent import Logs, ModelAgent
from playgrade.agents.spec import AgentSpec
from playgrade.agents.tools.client import SandboxedServer
from playgrade.agents.tools.in_conversation import tools_for
from playgrade.agents.workspace import Workspace, helper
from playgrade.errors import InputError
from playgrade.tasks import Submission, tree

# Raise one with any change to it.
_HARNESS = "prompt.1+tools.1"


class BuiltinAgent(ModelAgent):
    can_resume = True

    def __init__(self, spec: AgentSpec) -> None:
        super().__init__(spec, "builtin", f"{spec.provider}:{spec.model}", _HARNESS)
        listed = spec.settings.context_tokens or listed_window(self._service.price_list, spec.model)
        self.window = Window.of(listed, spec.settings.output_tokens)

    def open_model(self, door: Door) -> Model:
        spec, most = self.spec, self.window.output_tokens
        return open_model(spec.provider, spec.model, door, spec.settings.effort, most)

    def _resume(self, brief: Brief) -> tuple[Submission, Account]:
        state = Checkpoints(brief.folder).load() or State(files=brief.work_so_far)
        account = Account.load(brief.folder).back_to(state.spent)
        return state.files, account.model_copy(update={"seconds": state.seconds})

    async def _converse(
        self, brief: Brief, ledger: Ledger, workspace: Workspace, door: Door
    ) -> Logs:
        checkpoints = Checkpoints(brief.folder)
        resumed, revision = checkpoints.load(), 0

        def keep(state: State) -> None:
            nonlocal revision
            if isinstance(state.messages[-1], ModelRequest):  # a reply alone changes no file
                with suppress(InputError):  # too large to keep, or to hand in
                    mirror = workspace.mirror.update()
                    if revision != (revision := workspace.mirror.revision):
                        state.files = Submission.between(brief.task.start, tree.scan(mirror))
            state.spent, state.seconds = ledger.kept, ledger.clock.used
            checkpoints.save(state)

        with ledger.clock.paused():  # the provider's library is slow to import
            model = self.open_model(door)
        with ExitStack() as opened:
            servers = [
                opened.enter_context(closing(s)) for s in self._servers(brief, ledger, workspace)
            ]
            opened.callback(ledger.ended.set)
            own, *added = [await asyncio.to_thread(server.tools) for server in servers]
            game = opened.enter_context(tools_for(brief, ledger, workspace))
            await Loop(
                model,
                [*own, *game, *(tool for tools in added for tool in tools)],
                self.window,
                ledger,
                brief.prompt,
                resumed or State(),
                keep,
                news=prompts.RESUMED if resumed and game else "",
            ).run()
        return {}

    def _servers(self, brief: Brief, ledger: Ledger, workspace: Workspace) -> list[SandboxedServer]:
        options = ["--shell"] if gets_every_tool(brief.task) else []
        servers = [SandboxedServer(workspace.job(helper("project_tools", *options)), ledger)]
        for own in self.spec.servers:
            job = workspace.job([own.command], own.mount())
            servers.append(SandboxedServer(job, ledger, prefix=f"{own.name}__"))
        return servers
