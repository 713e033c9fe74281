"""A model provider on loopback that answers from a script, in every API dialect.

    with ScriptedProvider([write_file("a.gd", "extends Node\\n"), say("Done.")]) as provider:
        run_an_agent(env=provider.env)

A script is a list of replies, whose last one repeats, or a function from a `Request` to a reply.
"""

import json
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playgrade.agents.registry import make_agent
from playgrade.agents.settings import Settings
from playgrade.agents.spec import parse_spec
from tests.agents import scripted_streams

KEY = "dummy-key-that-must-stay-on-the-host"
_PATIENT = '// @exec: {"yield_time_ms": 300000}\n'  # or Codex answers "still running"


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
    arrived: float = 0

    @property
    def dialect(self):
        marks = {"/messages": "anthropic", "/responses": "openai", "/chat/": "chat"}
        return next((name for mark, name in marks.items() if mark in self.path), "gemini")

    @property
    def model(self):
        return self.body.get("model") or self.path.rpartition("/")[2].partition(":")[0]

    @property
    def items(self):
        return self.body.get("messages") or self.body.get("input") or self.body.get("contents", [])

    @property
    def prompt(self):
        """All that the user said."""
        said = (item for item in self.items if item.get("role") == "user")
        return "\n".join(_text(item.get("content") or item.get("parts")) for item in said)

    @property
    def tool_results(self):
        results = []
        for item in self.items:
            if "output" in item or item.get("role") == "tool":
                results.append(_text(item.get("output") or item.get("content") or ""))
            blocks = item.get("parts") or item.get("content")
            for block in blocks if isinstance(blocks, list) else ():
                if block.get("type") == "tool_result":
                    results.append(_text(block["content"]))
                elif "functionResponse" in block:
                    results.append(
                        "".join(map(str, block["functionResponse"]["response"].values()))
                    )
        return results

    @property
    def pictures(self):
        """How many it holds. Base64 gives every PNG the same beginning, and every JPEG."""
        return len(re.findall(r'[",](iVBORw0KGg|[/_]9j[/_]4)', json.dumps(self.body)))

    @property
    def tool_names(self):
        names = []
        for tool in self.body.get("tools", ()):
            inner = tool.get("functionDeclarations") or [tool.get("function", tool)]
            names += [one.get("name") for one in inner]
        return names

    @property
    def agent(self):
        """Which program sent it, going by its tools."""
        marks = {"Read": "claude-code", "replace": "gemini-cli", "edit_file": "builtin"}
        return next((name for mark, name in marks.items() if mark in self.tool_names), "codex")

    @property
    def has_javascript_tool(self):
        return any(item.get("type") == "additional_tools" for item in self.items)


def _text(content):
    return content if isinstance(content, str) else "".join(p.get("text", "") for p in content)


def agent_named(spec, price=None, **settings):
    return make_agent(replace(parse_spec(spec), price=price, settings=Settings(**settings)))


def key_variable(spec):
    return {"codex": "OPENAI_API_KEY", "gemini-cli": "GEMINI_API_KEY"}.get(
        spec, "ANTHROPIC_API_KEY"
    )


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
        if request.agent in ("claude-code", "gemini-cli"):
            tool = "Read" if request.agent == "claude-code" else "read_file"
            return call(tool, {"file_path": _in_project(path)}, **options)
        return use("read_file", {"path": path}, "files", **options)

    return reply


def write_file(path, content, **options):
    """Make or replace a file, by the means that a real model has in that agent."""

    def reply(request):
        target = {"file_path": _in_project(path)}
        if request.agent == "claude-code":  # it replaces only a file that the model has read
            calls = (("Read", target), ("Write", {**target, "content": content}))
            return Reply(calls=calls, **options)
        if request.agent == "gemini-cli":
            return call("write_file", {**target, "content": content}, **options)
        if not request.has_javascript_tool:
            return use("write_file", {"path": path, "content": content}, "files", **options)
        lines = "".join(f"+{line}\n" for line in content.splitlines())
        patch = f"*** Begin Patch\n*** Add File: {path}\n{lines}*** End Patch"
        return javascript(f"text(await tools.apply_patch({json.dumps(patch)}))", **options)

    return reply


def shell(command, **options):
    def reply(request):
        if request.agent == "codex":
            given = json.dumps({"cmd": command, "yield_time_ms": 300_000})
            return javascript(
                f"{_PATIENT}text((await tools.exec_command({given})).output)", **options
            )
        tools = {"claude-code": "Bash", "gemini-cli": "run_shell_command", "builtin": "shell"}
        return call(tools[request.agent], {"command": command}, **options)

    return reply


def use(tool, given=None, server="playgrade", **options):
    """A tool of an MCP server, under the name that each agent gives it."""

    def reply(request):
        if request.has_javascript_tool:
            result = f"await tools.mcp__{server}__{tool}({json.dumps(given or {})})"
            show = "for (const c of r.content) c.type == 'image' ? image(c) : text(c.text)"
            return javascript(f"{_PATIENT}const r = {result}; {show}", **options)
        names = {
            "builtin": tool if server in ("playgrade", "files") else f"{server}__{tool}",
            "claude-code": f"mcp__{server}__{tool}",
            "gemini-cli": f"mcp_{server}_{tool}",
            "codex": f"mcp__{server}.{tool}",
        }
        return call(names[request.agent], given or {}, **options)

    return reply


def _in_project(path):
    return path if path.startswith("/") else f"/project/{path}"


class ScriptedProvider:
    def __init__(self, script=()):
        self.script = script
        self.requests = []
        self.keeps_requests = True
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
        """Points every agent here, and makes an outage last a second."""
        paths = {"ANTHROPIC": "", "GEMINI": ""}
        paths |= dict.fromkeys(("OPENAI", "XAI", "OPENROUTER", "COMPATIBLE"), "/v1")
        return {
            **{f"{name}_API_KEY": KEY for name in paths},
            **{f"{name}_BASE_URL": self.url + path for name, path in paths.items()},
            "PLAYGRADE_OUTAGE_SECONDS": "1",
            "no_proxy": "127.0.0.1",
        }

    def reply_to(self, request):
        with self._lock:
            number = len(self.requests)
            self.requests.append(request if self.keeps_requests else None)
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
        arrived = time.monotonic()
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.path, headers, body, arrived)
        with suppress(ConnectionError):
            if re.search("count_?tokens", self.path, re.IGNORECASE):
                tokens = len(json.dumps(body)) // 4
                self._send_json(200, {"input_tokens": tokens, "totalTokens": tokens}, {})
            else:
                self._answer(request)

    def _answer(self, request):
        provider = self.server.provider
        reply, number = provider.reply_to(request)
        provider.closing.wait(reply.delay)
        if isinstance(reply, HttpError):
            error = {"type": reply.code, "message": reply.message}
            error |= {} if request.dialect == "anthropic" else {"code": reply.code}
            self._send_json(reply.status, {"type": "error", "error": error}, reply.headers)
            return
        if request.dialect == "chat" and not request.body.get("stream"):
            choice = {"message": {"content": reply.text}, "finish_reason": "stop"}
            self._send_json(200, {"model": request.model, "choices": [choice]}, {})
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        events = getattr(scripted_streams, f"{request.dialect}_events")
        for event in events(reply, reply.model or request.model, number):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())
        while reply.stop == "endless" and not provider.closing.wait(0.05):
            self.wfile.write(b": still here\n\n")

    def _send_json(self, status, body, headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())
