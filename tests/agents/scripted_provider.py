"""A model provider on loopback that answers from a script, in both API dialects.

    with ScriptedProvider([write_file("a.gd", "extends Node\\n"), say("Done.")]) as provider:
        run_an_agent(env=provider.env)

A script is a list of replies, whose last one repeats, or a function from a `Request` to a reply.
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.agents.scripted_streams import anthropic_events, openai_events

KEY = "dummy-key-that-must-stay-on-the-host"


@dataclass(frozen=True)
class Tokens:
    fresh: int = 100  # input that the cache has no part in
    output: int = 20
    cache_read: int = 0
    cache_write: int = 0


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: tuple = ()  # each a tool's name and its input
    stop: str = "end"  # or "refusal", "output-cap", "cut", "overloaded" or "endless"
    model: str | None = None  # by default, the one asked for
    tokens: Tokens = field(default_factory=Tokens)
    delay: float = 0  # seconds of silence before it


@dataclass(frozen=True)
class HttpError:
    status: int
    message: str = "scripted error"
    code: str = "api_error"
    headers: dict = field(default_factory=dict)
    delay: float = 0


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def is_anthropic(self):
        return "/messages" in self.path

    @property
    def items(self):
        return self.body.get("messages") or self.body.get("input") or []

    @property
    def prompt(self):
        """All that the user said."""
        return "\n".join(
            _text(item["content"]) for item in self.items if item.get("role") == "user"
        )

    @property
    def tool_results(self):
        if not self.is_anthropic:
            return [_text(item["output"]) for item in self.items if "output" in item]
        lists = [item["content"] for item in self.items if isinstance(item["content"], list)]
        blocks = [block for content in lists for block in content]
        return [_text(block["content"]) for block in blocks if block["type"] == "tool_result"]

    @property
    def has_javascript_tool(self):
        return any(item.get("type") == "additional_tools" for item in self.items)


def _text(content):
    return content if isinstance(content, str) else "".join(p.get("text", "") for p in content)


def say(text="Done.", **options):
    return Reply(text, **options)


def refuse():
    return Reply("I cannot help with that.", stop="refusal")


def cut_stream(text="Let me", **options):
    return Reply(text, stop="cut", **options)


def call(tool, given, **options):
    """`tool` may be NAMESPACE.NAME. Text for `given` makes it a free-form call."""
    return Reply(calls=((tool, given),), **options)


def javascript(source, **options):
    return call("exec", source, **options)


def read_file(path, **options):
    def reply(request):
        if request.is_anthropic:
            return call("Read", {"file_path": _in_project(path)}, **options)
        return _file_tool(request, "read_file", {"path": path}, **options)

    return reply


def write_file(path, content, **options):
    """Make or replace a file, by the means that a real model has in that CLI."""

    def reply(request):
        if request.is_anthropic:
            # Claude Code replaces only a file that the model has read.
            target = {"file_path": _in_project(path)}
            calls = (("Read", target), ("Write", {**target, "content": content}))
            return Reply(calls=calls, **options)
        if not request.has_javascript_tool:
            return _file_tool(request, "write_file", {"path": path, "content": content}, **options)
        lines = "".join(f"+{line}\n" for line in content.splitlines())
        patch = f"*** Begin Patch\n*** Add File: {path}\n{lines}*** End Patch"
        return javascript(f"text(await tools.apply_patch({json.dumps(patch)}))", **options)

    return reply


def _file_tool(request, name, given, **options):
    if not request.has_javascript_tool:
        return call(f"mcp__files.{name}", given, **options)
    result = f"await tools.mcp__files__{name}({json.dumps(given)})"
    return javascript(f"text(({result}).content[0].text)", **options)


def _in_project(path):
    return path if path.startswith("/") else f"/project/{path}"


class ScriptedProvider:
    def __init__(self, script=()):
        self.script = script
        self.requests = []
        self.closing = threading.Event()
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.provider = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def env(self):
        """Points both agents here, and makes an outage last a second."""
        return {
            "ANTHROPIC_API_KEY": KEY,
            "ANTHROPIC_BASE_URL": self.url,
            "OPENAI_API_KEY": KEY,
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "PLAYGRADE_OUTAGE_SECONDS": "1",
            "no_proxy": "127.0.0.1",
        }

    def reply_to(self, request):
        with self._lock:
            number = len(self.requests)
            self.requests.append(request)
        reply = self.script
        if not callable(reply):
            reply = reply[min(number, len(reply) - 1)]
        while callable(reply):
            reply = reply(request)
        return reply, number


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        """Keep the tests' output clean."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.path, headers, body)
        with suppress(ConnectionError):
            if "/count_tokens" in self.path:
                self._send_json(200, {"input_tokens": len(json.dumps(body)) // 4}, {})
            else:
                self._answer(request)

    def _answer(self, request):
        provider = self.server.provider
        reply, number = provider.reply_to(request)
        provider.closing.wait(reply.delay)
        if isinstance(reply, HttpError):
            error = {"type": reply.code, "message": reply.message}
            error |= {} if request.is_anthropic else {"code": reply.code}
            self._send_json(reply.status, {"type": "error", "error": error}, reply.headers)
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        events = anthropic_events if request.is_anthropic else openai_events
        for event in events(reply, reply.model or request.body["model"], number):
            self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())
        while reply.stop == "endless" and not provider.closing.wait(0.05):
            self.wfile.write(b": still here\n\n")

    def _send_json(self, status, body, headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())
