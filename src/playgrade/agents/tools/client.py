"""Using an MCP server that runs in an agent's sandbox."""

import base64
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from playgrade import sandbox
from playgrade.agents.agent import Ending
from playgrade.agents.gateway.ledger import Ledger
from playgrade.agents.gateway.wire import Json, at, list_at, parse_object, text_at
from playgrade.agents.tools.pictures import for_a_model, open_picture
from playgrade.agents.tools.tool import Output, Tool
from playgrade.errors import InputError, MachineError
from playgrade.sandbox import Breach, Finished, Job
from playgrade.support.text import last_line

_MOST_LINE_BYTES = 32 << 20
_MOST_PICTURES = 4
_GREETING = {
    "protocolVersion": "2025-06-18",
    "capabilities": {},
    "clientInfo": {"name": "playgrade", "version": "1"},
}


class _Gone(Exception):
    """The server's sandbox has ended."""


class SandboxedServer:
    """It is started when it is needed, and again if the agent has brought it down."""

    def __init__(self, job: Job, ledger: Ledger, prefix: str = "") -> None:
        """`prefix` goes before the names of its tools."""
        # Standard input is a socket, so it carries the replies too.
        self._job = replace(job, command=["sh", "-c", 'exec "$@" >&0', "sh", *job.command])
        self._ledger, self._prefix = ledger, prefix
        self._running: ExitStack | None = None
        self._sent = 0

    def close(self) -> None:
        """Call it once the ledger has ended, which is what stops the sandbox."""
        if self._running:
            self._running.close()
        self._running = None

    def tools(self) -> list[Tool]:
        try:
            listed = list_at(self._request("tools/list", {}), "result", "tools")
        except _Gone as gone:
            raise MachineError(f"{self._job.command[-1]} did not list its tools: {gone}") from gone
        return [
            Tool(
                self._prefix + text_at(tool, "name"),
                text_at(tool, "description"),
                tool.get("inputSchema") or {"type": "object"},
                partial(self._use, text_at(tool, "name")),
            )
            for tool in listed
            if isinstance(tool, dict)
        ]

    def _use(self, name: str, arguments: dict[str, Any]) -> Output:
        try:
            reply = self._request("tools/call", {"name": name, "arguments": arguments})
        except _Gone as gone:
            return Output(f"{gone}, and all its processes ended; the project stays", is_error=True)
        blocks = list_at(reply, "result", "content")
        texts = [text_at(reply, "error", "message"), *(text_at(block, "text") for block in blocks)]
        pictures = []
        for block in [one for one in blocks if at(one, "type") == "image"][:_MOST_PICTURES]:
            try:
                content = base64.b64decode(text_at(block, "data"))
                pictures.append(for_a_model(open_picture(content))[0])
            except (InputError, OSError, ValueError):
                texts.append("[a picture that cannot be read]")
        is_error = bool(reply.get("error") or at(reply, "result", "isError"))
        return Output("\n".join(filter(None, texts)), pictures, is_error).bounded()

    def _request(self, method: str, params: Json) -> Json:
        if self._running is None:
            self._start()
        self._sent += 1
        self._send({"id": self._sent, "method": method, "params": params})
        with suppress(ConnectionError):
            while line := self._replies.readline(_MOST_LINE_BYTES):
                reply = parse_object(line) or {}
                if reply.get("id") == self._sent and "method" not in reply:
                    return reply
        self.close()
        finished = self._finished.result()
        if finished.breach:
            raise _Gone(f"the sandbox passed its limit on {finished.breach}")
        raise _Gone(f"the tool server exited ({last_line(finished.stderr) or finished.status})")

    def _send(self, message: Json) -> None:
        with suppress(ConnectionError):  # the missing reply will say why
            self._line.sendall(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")

    def _start(self) -> None:
        self._running = running = ExitStack()
        self._line, far_end = socket.socketpair()
        running.enter_context(self._line)
        self._replies = running.enter_context(self._line.makefile("rb"))
        self._finished = running.enter_context(ThreadPoolExecutor(1)).submit(self._run, far_end)
        self._request("initialize", _GREETING)
        self._send({"method": "notifications/initialized"})

    def _run(self, far_end: socket.socket) -> Finished:
        # On a thread of its own, so that the limits hold between calls too.
        with far_end:
            try:
                finished = sandbox.run(replace(self._job, stdin=far_end), self._ledger.ended)
            except MachineError as error:
                self._ledger.end(Ending.MACHINE_FAULT, str(error))
                raise
        if finished.breach is Breach.DISK:  # starting again would not undo that
            self._ledger.end(Ending.SANDBOX_LIMIT, "the agent passed its sandbox's disk limit")
        return finished
