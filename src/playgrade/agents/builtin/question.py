"""One question to a model, with no tools, through the gateway."""

import asyncio
import threading
from collections.abc import Sequence

from pydantic_ai import messages as m

from playgrade.agents.account import Account
from playgrade.agents.agent import Budget
from playgrade.agents.builtin.agent import BuiltinAgent
from playgrade.agents.builtin.loop import ask
from playgrade.agents.dialogue import Part
from playgrade.agents.gateway.door import open_door
from playgrade.agents.gateway.ledger import Ledger
from playgrade.errors import ProviderError
from playgrade.support.scratch import scratch_folder

_BUDGET = Budget(turns=1, seconds=1800, cost=10)


def answer(agent: BuiltinAgent, parts: Sequence[Part]) -> tuple[str, float]:
    """The reply, and what it cost."""
    content = [
        p if isinstance(p, str) else m.BinaryContent(p.data, media_type=p.media_type) for p in parts
    ]
    question = m.ModelRequest([m.UserPromptPart(content)])
    with scratch_folder("question") as folder:
        ledger = agent.ledger(_BUDGET, folder, Account())
        return asyncio.run(_ask(agent, question, ledger)), ledger.account.usage.cost


async def _ask(agent: BuiltinAgent, question: m.ModelRequest, ledger: Ledger) -> str:
    async with open_door(ledger, threading.Event()) as door:
        try:
            return (await ask(agent.open_model(door), [question], [], ledger)).text or ""
        except Exception as error:  # each provider's library has its own kinds
            ledger.give_up(str(error))
            raise ProviderError(ledger.detail) from error
