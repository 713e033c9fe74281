"""Serving tools over the Model Context Protocol: on standard input, or to a sandbox."""

import asyncio
import base64
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from playgrade.agents.tools.tool import Output, Tool
from playgrade.agents.workspace import bind_socket
from playgrade.version import VERSION

NAME = "playgrade"
_MOST_CONNECTIONS = 8
_MOST_LINE_BYTES = 1 << 20

# It logs each malformed line, of which an agent can send any number.
logging.getLogger("mcp").addHandler(logging.NullHandler())


async def serve_tools(tools: Sequence[Tool], lines: Any = None) -> None:
    """Until the client hangs up. `lines` stands in for standard input and output."""
    by_name = {tool.name: tool for tool in tools}
    listed = [
        types.Tool(name=t.name, description=t.description, input_schema=t.schema) for t in tools
    ]
    in_order = asyncio.Lock()  # calls that are sent together mean nothing in another order

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=listed)

    async def call_tool(_: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        if call.name not in by_name:
            return _result(Output(f"there is no tool {call.name}", is_error=True))
        async with in_order:
            return _result(await asyncio.to_thread(by_name[call.name].use, call.arguments or {}))

    server = Server(NAME, version=VERSION, on_list_tools=list_tools, on_call_tool=call_tool)
    async with stdio_server(lines, lines) as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


@asynccontextmanager
async def serve_tools_at(path: Path, tools: Sequence[Tool]) -> AsyncIterator[None]:
    serving: set[asyncio.Task[None]] = set()

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            with suppress(Exception):  # the client is the agent's, and may break off anyhow
                await serve_tools(tools, _Lines(reader, writer))
        finally:
            writer.close()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(serving) >= _MOST_CONNECTIONS:
            writer.close()
            return
        serving.add(task := asyncio.create_task(serve(reader, writer)))
        task.add_done_callback(serving.discard)

    listener = bind_socket(path)
    async with await asyncio.start_unix_server(accept, sock=listener, limit=_MOST_LINE_BYTES):
        try:
            yield
        finally:
            for task in serving:
                task.cancel()
            await asyncio.gather(*serving, return_exceptions=True)


class _Lines:
    """A connection, as the text file that `stdio_server` expects."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def __aiter__(self) -> AsyncIterator[str]:
        async for line in self._reader:
            yield line.decode(errors="replace")

    async def write(self, text: str) -> None:
        self._writer.write(text.encode())

    async def flush(self) -> None:
        await self._writer.drain()


def _result(output: Output) -> types.CallToolResult:
    content: list[types.ContentBlock] = [types.TextContent(type="text", text=output.text)]
    for picture in output.pictures:
        data = base64.b64encode(picture.data).decode()
        content.append(types.ImageContent(type="image", data=data, mime_type=picture.media_type))
    return types.CallToolResult(content=content, is_error=output.is_error)
