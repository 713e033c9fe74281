"""What every agent with a model has in common: a workspace, a ledger and the gateway."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from playgrade.agents.account import Account
from playgrade.agents.agent import Brief, Budget, Ending, Work
from playgrade.agents.gateway.door import Door, open_door
from playgrade.agents.gateway.ledger import Access, Ledger
from playgrade.agents.gateway.prices import find_price
from playgrade.agents.gateway.provider import Provider
from playgrade.agents.gateway.services import find_service
from playgrade.agents.spec import AgentSpec
from playgrade.agents.transcript import Transcript
from playgrade.agents.workspace import Workspace, fresh_workspace
from playgrade.errors import MachineError
from playgrade.tasks import Submission, Task

Logs = dict[str, str]


class ModelAgent(ABC):
    can_resume = False

    def __init__(self, spec: AgentSpec, name: str, model: str, harness: str) -> None:
        self.spec, self.name, self.model = spec, name, model
        self.provider = spec.provider
        self.add_ons = [server.name for server in spec.servers]
        self._service = find_service(spec.provider)
        self._price = find_price(self._service.price_list, spec.model, spec.price)
        changes = [*spec.settings.changes(), *(f"{s.name}={s.digest}" for s in spec.servers)]
        changes += [] if spec.price is None else [f"price={spec.price}"]
        self.version = f"{harness} ({', '.join(changes)})" if changes else harness

    def prepare(self, tasks: Sequence[Task]) -> None:
        Provider.from_environment(self._service)

    def work(self, brief: Brief) -> Work:
        files, earlier = self._resume(brief)
        with fresh_workspace(brief, files) as workspace:
            ledger = self.ledger(brief.budget, brief.folder, earlier)
            logs = asyncio.run(self._behind_the_gateway(brief, ledger, workspace))
            submission = brief.task.take(workspace.project)
        assert ledger.ending
        return replace(ledger.account.as_work(submission, ledger.ending, ledger.detail), logs=logs)

    def ledger(self, budget: Budget, folder: Path, earlier: Account) -> Ledger:
        access = Access(Provider.from_environment(self._service), self.spec.model, self._price)
        transcript = Transcript(folder, self.name, self.version, self.spec.model)
        return Ledger(access, budget, folder, transcript, earlier)

    async def _behind_the_gateway(self, brief: Brief, ledger: Ledger, workspace: Workspace) -> Logs:
        async with open_door(ledger, brief.stop) as door:
            try:
                return await self._converse(brief, ledger, workspace, door)
            except (MachineError, OSError) as error:
                ledger.end(Ending.MACHINE_FAULT, str(error))
                return {}
            finally:
                ledger.ended.set()  # whatever went wrong, no sandbox may go on

    def _resume(self, brief: Brief) -> tuple[Submission, Account]:
        """The files to begin with, and what has been spent."""
        return brief.work_so_far, Account()

    @abstractmethod
    async def _converse(
        self, brief: Brief, ledger: Ledger, workspace: Workspace, door: Door
    ) -> Logs:
        """End the ledger, and leave no process alive."""
