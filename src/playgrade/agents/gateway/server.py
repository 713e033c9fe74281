"""The gateway's door: an HTTP server on a Unix socket, for one conversation."""

import asyncio
import json
import logging
import os
import socket
import threading
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiohttp
from aiohttp import web

from playgrade import sandbox
from playgrade.agents.agent import Ending
from playgrade.agents.gateway.faults import Cause
from playgrade.agents.gateway.ledger import Ledger
from playgrade.agents.gateway.reply import Reply, Request
from playgrade.agents.gateway.turn import take_turn
from playgrade.agents.gateway.wire import Json, parse_object

_MOST_REQUEST_BYTES = 64 << 20
_WATCH_SECONDS = 0.05

# aiohttp logs a traceback for each request that an agent breaks off.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


@asynccontextmanager
async def serve(ledger: Ledger, path: Path, stop: threading.Event) -> AsyncIterator[None]:
    """Serve at `path`, and end the ledger when its time is up or `stop` is set."""
    async with AsyncExitStack() as cleanup:
        door = _Door(ledger, await cleanup.enter_async_context(aiohttp.ClientSession()))
        app = web.Application(client_max_size=_MOST_REQUEST_BYTES)
        app.router.add_route("*", "/{path:.*}", door.answer)
        runner = web.AppRunner(
            app, handler_cancellation=True, shutdown_timeout=0.05, logger=_LOG, access_log=None
        )
        await runner.setup()
        cleanup.push_async_callback(runner.cleanup)
        await web.SockSite(runner, _bind(path)).start()
        cleanup.callback(asyncio.create_task(_watch(ledger, stop)).cancel)
        yield


def _bind(path: Path) -> socket.socket:
    listener = socket.socket(socket.AF_UNIX)
    folder = os.open(path.parent, os.O_PATH)
    try:
        # A socket's address holds 107 bytes, which a long TMPDIR would pass.
        listener.bind(f"/proc/self/fd/{folder}/{path.name}")
    finally:
        os.close(folder)
    path.chmod(0o600)
    sandbox.lend(path)
    return listener


async def _watch(ledger: Ledger, stop: threading.Event) -> None:
    while ledger.ending is None:
        if stop.is_set():
            ledger.end(Ending.STOPPED, "the run was stopped")
        ledger.check_time()
        await asyncio.sleep(_WATCH_SECONDS)


class _Door:
    def __init__(self, ledger: Ledger, session: aiohttp.ClientSession) -> None:
        self._ledger = ledger
        self._dialect = ledger.provider.dialect
        self._session = session
        self._one_at_a_time = asyncio.Lock()  # or requests made together would outrun the caps

    async def answer(self, asked: web.Request) -> web.Response:
        paths = (self._dialect.turn_path, *self._dialect.free_paths)
        if asked.method != "POST" or asked.path not in paths:
            return _error(404, f"the gateway does not serve {asked.method} {asked.path}")
        async with self._one_at_a_time:
            body = parse_object(await asked.read()) or {}
            if objection := self._objection(body):
                self._ledger.declined.append((Cause.REQUEST, objection))
                return _error(400, objection)
            reply = await self._relay(self._cleaned(asked, body))
        if reply is None or self._ledger.ending:
            return _error(402, "the conversation is over")  # a status that no agent retries long
        return web.Response(status=reply.status, body=reply.body, content_type=reply.content_type)

    def _objection(self, body: Json) -> str | None:
        if body.get("model") != self._ledger.model:
            return f"the gateway allows only {self._ledger.model}, not {body.get('model')}"
        part = self._dialect.forbidden_part(body)
        return part and f"the gateway does not allow {part}"

    def _cleaned(self, asked: web.Request, body: Json) -> Request:
        headers = {
            name.lower(): value
            for name, value in asked.headers.items()
            if name.lower().startswith(self._dialect.passed_headers) and value.isascii()
        }
        query = {"beta": "true"} if asked.query.get("beta") == "true" else {}
        # Written out again, so that the provider reads exactly what was checked.
        return Request(asked.path, query, headers, json.dumps(body).encode())

    async def _relay(self, request: Request) -> Reply | None:
        is_turn = request.path == self._dialect.turn_path
        if is_turn:
            self._ledger.check_room_for_a_turn()
        if self._ledger.ending:
            return None
        if is_turn:
            return await take_turn(self._ledger, self._session, request)
        reply = Reply(self._ledger.provider, request)
        await reply.fetch(self._session, on_data=lambda: None)
        return reply


def _error(status: int, message: str) -> web.Response:
    error = {"type": "invalid_request_error", "message": message}
    return web.json_response({"type": "error", "error": error}, status=status)
