"""An MCP server whose tools read, search and edit the project in its working folder.

With --shell it also runs commands. The built-in agent has all of these. So has Codex when it is
kept to files, since without its shell it has no way to see one.
"""

import fnmatch
import inspect
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

MOST_CHARACTERS = 20_000
_MOST_FILE_BYTES = 64 << 20
_PATIENCE_SECONDS = 60
_TYPES = {str: "string", int: "integer", bool: "boolean"}


def read_file(path: str, offset: int = 0) -> str:
    """Read a text file of the project. `offset` is how many characters to skip."""
    return _page(_text_of(_within(path)), offset)


def list_files(path: str = ".", offset: int = 0) -> str:
    """List the project's files, or one folder's."""
    return _page("\n".join(map(str, _files_in(path))), offset)


def search(pattern: str, path: str = ".", names: str = "*", offset: int = 0) -> str:
    """Find the lines that match a regular expression, in files with `names` such as *.gd."""
    wanted, found = re.compile(pattern), []
    for file in _files_in(path):
        if fnmatch.fnmatch(file.name, names) or fnmatch.fnmatch(str(file), names):
            with suppress(OSError, ValueError):
                lines = enumerate(_text_of(_within(str(file))).split("\n"), start=1)
                found += [f"{file}:{n}: {line[:300]}" for n, line in lines if wanted.search(line)]
    return _page("\n".join(found) or "nothing matches", offset)


def write_file(path: str, content: str) -> str:
    """Make or replace a text file of the project."""
    target = _within(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content.encode())
    return f"wrote {path}"


def edit_file(path: str, old: str, new: str, everywhere: bool = False) -> str:
    """Replace the exact text `old`, which must occur just once unless `everywhere` is set."""
    target = _within(path)
    content, before, after = target.read_bytes(), old.encode(), new.encode()
    if b"\r\n" in content and b"\r" not in before:  # it was shown with plain line ends
        before, after = (text.replace(b"\n", b"\r\n") for text in (before, after))
    times = content.count(before) if before else 0
    if times == 0 or (times > 1 and not everywhere):
        raise ValueError(f"{path} has that text {times} times, not once")
    target.write_bytes(content.replace(before, after))
    return f"edited {path}"


def shell(command: str, seconds: int = 120) -> str:
    """Run a bash command in the project's folder, for at most that long. There is no network."""
    signal.alarm(0)
    # A file, not a pipe: what the command leaves running must not keep us waiting.
    with tempfile.TemporaryFile() as output:
        streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
        process = subprocess.Popen(["bash", "-c", command], start_new_session=True, **streams)
        try:
            ending = f"exit status {process.wait(min(seconds, 3600))}"
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            ending = f"killed after {min(seconds, 3600)} s"
        size, half = os.fstat(output.fileno()).st_size, MOST_CHARACTERS // 2
        head = os.pread(output.fileno(), half, 0)
        tail = os.pread(output.fileno(), half, max(size - half, half))
    cut = b"\n[cut: %d bytes]\n" % (size - 2 * half) if size > 2 * half else b""
    return f"{(head + cut + tail).decode(errors='replace')}[{ending}]"


def _within(path: str) -> Path:
    target = Path(os.path.realpath(path.removeprefix("res://") or "."))
    if not target.is_relative_to(Path.cwd()):
        raise ValueError(f"{path} is outside the project")
    return target


def _files_in(path: str) -> Iterator[Path]:
    top = _within(path).relative_to(Path.cwd())
    if not top.is_dir():
        top.stat()
        yield top
    for parent, folders, names in os.walk(top):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names))


def _text_of(file: Path) -> str:
    if file.stat().st_size > _MOST_FILE_BYTES or not file.is_file():
        raise ValueError(f"{file.name} is not a plain file of under 64 MiB")
    text = file.read_text(encoding="utf-8", errors="replace")
    if "\0" in text[:8000]:
        raise ValueError(f"{file.name} is not text")
    return text


def _page(text: str, offset: int) -> str:
    end = offset + MOST_CHARACTERS
    return text[offset:end] + (f"\n[cut: go on from offset {end}]" if len(text) > end else "")


Tool = Callable[..., str]
FILE_TOOLS: list[Tool] = [read_file, list_files, search, write_file, edit_file]


def _describe(tool: Tool) -> dict[str, Any]:
    parameters = inspect.signature(tool).parameters.values()
    schema = {
        "type": "object",
        "properties": {one.name: {"type": _TYPES[one.annotation]} for one in parameters},
        "required": [one.name for one in parameters if one.default is one.empty],
    }
    return {"name": tool.__name__, "description": tool.__doc__, "inputSchema": schema}


def answer(tools: list[Tool], method: str, params: dict[str, Any]) -> dict[str, Any]:
    if method == "initialize":
        about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "files", "version": "2"}}
        return {"result": {"protocolVersion": params["protocolVersion"], **about}}
    if method == "ping":
        return {"result": {}}
    if method == "tools/list":
        return {"result": {"tools": [*map(_describe, tools)]}}
    if method != "tools/call":
        return {"error": {"code": -32601, "message": f"there is no method {method}"}}
    try:
        tool = {tool.__name__: tool for tool in tools}[params["name"]]
        text, failed = tool(**(params.get("arguments") or {})), False
    except Exception as error:
        text, failed = f"{type(error).__name__}: {error}", True
    return {"result": {"content": [{"type": "text", "text": text}], "isError": failed}}


def _give_up(*_: object) -> None:
    raise RuntimeError(f"that took over {_PATIENCE_SECONDS} s")


def main(*options: str) -> None:
    tools = [*FILE_TOOLS, shell] if "--shell" in options else FILE_TOOLS
    signal.signal(signal.SIGALRM, _give_up)
    for line in sys.stdin:
        request = json.loads(line)
        if "id" in request and "method" in request:
            signal.alarm(_PATIENCE_SECONDS)
            reply = answer(tools, request["method"], request.get("params") or {})
            signal.alarm(0)
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
