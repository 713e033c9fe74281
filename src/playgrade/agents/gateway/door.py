"""What the gateway lets through to the provider."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import NamedTuple

import aiohttp

from playgrade.agents.agent import Ending
from playgrade.agents.gateway.faults import Cause
from playgrade.agents.gateway.ledger import Ledger
from playgrade.agents.gateway.reply import Reply, Request
from playgrade.agents.gateway.turn import take_turn
from playgrade.agents.gateway.wire import Json, parse_object

_WATCH_SECONDS = 0.05
_PASSED_QUERY = {("beta", "true"), ("alt", "sse")}


class Answer(NamedTuple):
    status: int
    content_type: str
    body: bytes


@asynccontextmanager
async def open_door(ledger: Ledger, stop: threading.Event) -> AsyncIterator["Door"]:
    """While it is open, the ledger ends once its time is up or `stop` is set."""
    async with aiohttp.ClientSession() as session:
        watching = asyncio.create_task(_watch(ledger, stop))
        try:
            yield Door(ledger, session)
        finally:
            watching.cancel()


async def _watch(ledger: Ledger, stop: threading.Event) -> None:
    while ledger.ending is None:
        if stop.is_set():
            ledger.end(Ending.STOPPED, "the run was stopped")
        ledger.check_time()
        await asyncio.sleep(_WATCH_SECONDS)


class Door:
    def __init__(self, ledger: Ledger, session: aiohttp.ClientSession) -> None:
        self._ledger = ledger
        self._dialect = dialect = ledger.provider.dialect
        self._session = session
        self._turn_paths = [path.replace("{model}", ledger.model) for path in dialect.turn_paths]
        self._free_paths = [path.replace("{model}", ledger.model) for path in dialect.free_paths]
        self._one_at_a_time = asyncio.Lock()  # or requests made together would outrun the caps

    async def post(
        self, path: str, query: Mapping[str, str], headers: Mapping[str, str], content: bytes
    ) -> Answer:
        if path not in self._turn_paths + self._free_paths:
            return self._decline(404, f"the gateway serves only {self._turn_paths[0]}, not {path}")
        async with self._one_at_a_time:
            body = parse_object(content) or {}
            if objection := self._objection(body):
                return self._decline(400, objection)
            passed = {
                name.lower(): value
                for name, value in headers.items()
                if name.lower().startswith(self._dialect.passed_headers) and value.isascii()
            }
            # Written out again, so that the provider reads exactly what was checked.
            content, query = json.dumps(body).encode(), dict(_PASSED_QUERY & set(query.items()))
            reply = await self._relay(
                Request(path, query, passed, content, self._dialect.told(body))
            )
        if reply is None or self._ledger.ending:
            return _error(402, "the conversation is over")  # a status that no agent retries long
        return Answer(reply.status, reply.content_type, reply.body)

    def _objection(self, body: Json) -> str | None:
        model = self._ledger.model
        is_in_path = "{model}" in self._dialect.turn_paths[0]
        if body.get("model") not in ((None, f"models/{model}") if is_in_path else (model,)):
            return f"the gateway allows only {model}, not {body.get('model')}"
        part = self._dialect.forbidden_part(body)
        return part and f"the gateway does not allow {part}"

    def _decline(self, status: int, objection: str) -> Answer:
        self._ledger.declined = (Cause.REQUEST, objection)
        return _error(status, objection)

    async def _relay(self, request: Request) -> Reply | None:
        if self._ledger.ending:
            return None
        if request.path in self._free_paths:
            reply = Reply(self._ledger.provider, request)
            await reply.fetch(self._session, on_data=lambda: None)
            return reply
        self._ledger.check_room_for_a_turn()
        if self._ledger.ending:
            self._ledger.record_unsent(request.told)
            return None
        return await take_turn(self._ledger, self._session, request)


def _error(status: int, message: str) -> Answer:
    error = {"type": "invalid_request_error", "code": status, "message": message}
    return Answer(
        status, "application/json", json.dumps({"type": "error", "error": error}).encode()
    )
