"""The gateway's door as an HTTP server on a Unix socket, for an agent in a sandbox."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

from playgrade.agents.gateway.door import Door
from playgrade.agents.workspace import bind_socket

_MOST_REQUEST_BYTES = 64 << 20

# aiohttp logs a traceback for each request that an agent breaks off.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


@asynccontextmanager
async def serve(door: Door, path: Path) -> AsyncIterator[None]:
    async def post(asked: web.Request) -> web.Response:
        answer = await door.post(asked.path, asked.query, asked.headers, await asked.read())
        return web.Response(
            status=answer.status, body=answer.body, content_type=answer.content_type
        )

    app = web.Application(client_max_size=_MOST_REQUEST_BYTES)
    app.router.add_post("/{path:.*}", post)
    runner = web.AppRunner(
        app, handler_cancellation=True, shutdown_timeout=0.05, logger=_LOG, access_log=None
    )
    await runner.setup()
    try:
        await web.SockSite(runner, bind_socket(path)).start()
        yield
    finally:
        await runner.cleanup()
