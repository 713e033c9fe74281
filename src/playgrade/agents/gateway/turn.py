"""One turn: a request, retried until the model answers or the conversation has to end."""

import asyncio
import random
import time

import aiohttp

from playgrade.agents.agent import Ending
from playgrade.agents.gateway.dialect import Fault
from playgrade.agents.gateway.faults import Cause, cause_of
from playgrade.agents.gateway.ledger import Ledger
from playgrade.agents.gateway.reply import Reply, Request
from playgrade.support.text import shorten

_LONGEST_PAUSE_SECONDS = 60
_DETAIL_OF_ENDING = {
    Ending.REFUSED: "the model refused",
    Ending.OUTPUT_CAP: "a reply reached the cap on output tokens",
}


async def take_turn(ledger: Ledger, session: aiohttp.ClientSession, request: Request) -> Reply:
    """The last reply. It is for the agent unless the ledger has ended by then."""
    patience = ledger.provider.outage_seconds
    pause, deadline = min(1, patience / 20), None
    lost_before = ledger.lost.cost
    ledger.clock.begin_call()
    try:
        while True:
            reply = Reply(ledger.provider, request)
            fault = await _try(ledger, session, reply)
            if fault is None or ledger.ending:
                return reply
            ledger.clock.excuse_call()
            deadline = deadline or time.monotonic() + patience
            left = deadline - time.monotonic()
            if left <= reply.retry_after or ledger.lost.cost - lost_before >= ledger.budget.cost:
                ledger.end(Ending.OUTAGE, f"{ledger.provider.host} kept failing: {fault.message}")
                return reply
            # Random, so that attempts that failed together do not come back together.
            backoff = pause * random.uniform(0.5, 1)
            await asyncio.sleep(min(max(backoff, reply.retry_after), left))
            ledger.clock.excuse_call()
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
    finally:
        ledger.clock.end_call()


async def _try(ledger: Ledger, session: aiohttp.ClientSession, reply: Reply) -> Fault | None:
    """The fault, if it is worth another try."""
    try:
        await reply.fetch(session, ledger.clock.hear_data)
    except asyncio.CancelledError:
        # The agent hung up, or was ended, in mid-reply. Those tokens are billed all the same.
        ledger.record(reply.request.told, reply.read(), was_abandoned=True)
        raise
    reading = reply.read()
    ledger.record(reply.request.told, reading, was_abandoned=False)
    if reading.ending:
        ledger.end(reading.ending, _DETAIL_OF_ENDING[reading.ending])
    elif reading.fault:
        cause = cause_of(reading.fault)
        if cause is Cause.TRANSIENT:
            return reading.fault
        _settle(ledger, cause, shorten(reading.fault.message, 300))
    return None


def _settle(ledger: Ledger, cause: Cause, said: str) -> None:
    host, service = ledger.provider.host, ledger.provider.service
    rejections = {
        Cause.KEY: f"{host} rejected the key ({said}); check {service.key_variable}",
        Cause.CREDIT: f"the account is out of credit ({said}); "
        f"add some, or change {service.key_variable}",
        Cause.ADDRESS: f"{host} does not serve {ledger.model} ({said}); "
        f"check the model's name in --agent, and {service.address_variable}",
    }
    if cause in rejections:
        ledger.end(Ending.REJECTED, rejections[cause])
    elif cause is Cause.POLICY:
        ledger.end(Ending.REFUSED, f"the provider's filter refused: {said}")
    else:
        # The agent is told, and may recover, as by shortening the conversation.
        ledger.declined = (cause, f"{host} declined the request: {said}")
