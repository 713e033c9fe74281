"""A conversation in the Agent Trajectory Interchange Format (ATIF), written as it goes.

The file is whole JSON after every write. It holds one step a line, and only the last step is ever
rewritten, so a turn costs the same however long the conversation has been.
"""

import hashlib
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from playgrade.agents.agent import Usage
from playgrade.agents.dialogue import Call, Part, Picture, Said, Told
from playgrade.support.atomic import write_whole
from playgrade.support.text import shorten

FILE = "transcript.json"
# An agent with a shell can send the gateway whatever it likes.
_MOST_BYTES = 1 << 30
_MOST_CHARACTERS_A_PART = 1 << 20
_SUFFIXES = {"image/png": "png", "image/jpeg": "jpg", "image/gif": "gif", "image/webp": "webp"}
_UNNAMED_CALL = "unnamed-"
_END = b"]}\n"

_Step = dict[str, Any]


class Transcript:
    def __init__(self, folder: Path, agent: str, version: str, model: str) -> None:
        """One that is already in the folder is continued."""
        self._folder = folder
        self._picture_bytes = 0
        self._system = b""
        if not (folder / FILE).exists():
            about = {"name": agent, "version": version, "model_name": model}
            head = json.dumps({"schema_version": "ATIF-v1.8", "agent": about})
            write_whole(folder / FILE, f'{head[:-1]}, "steps": [\n]}}\n')
        self._last, self._last_begins, self._last_ends = mend(folder / FILE)

    def note_told(self, messages: Sequence[Told]) -> None:
        """The request's system prompt, and whatever follows the model's last reply in it."""
        system = [part for told in messages if told.role == "system" for part in told.parts]
        if system and (digest := hashlib.sha256(repr(system).encode()).digest()) != self._system:
            self._system = digest
            self._add({"source": "system", "message": self._content(system)})
        for told in messages:
            if told.role == "tool":
                self._note_result(told)
            elif told.role == "user" and told.parts:
                self._add({"source": "user", "message": self._content(told.parts)})

    def note_said(self, said: Said, model: str, usage: Usage) -> None:
        metrics = {
            "prompt_tokens": usage.input_tokens,
            "completion_tokens": usage.output_tokens,
            "cached_tokens": usage.cache_read_tokens,
            "cost_usd": usage.cost,
            "extra": {"cache_write_tokens": usage.cache_write_tokens},
        }
        step: _Step = {"source": "agent", "model_name": model, "message": said.text}
        step |= {"reasoning_content": said.reasoning} if said.reasoning else {}
        step |= {"tool_calls": [*map(_call, said.calls)]} if said.calls else {}
        self._add(step | {"metrics": metrics})

    def _note_result(self, told: Told) -> None:
        result: _Step = {"content": self._content(told.parts)}
        results = self._last.get("observation", {}).get("results", [])
        answered = {earlier.get("source_call_id") for earlier in results}
        calls = [c for c in self._last.get("tool_calls", ()) if c["tool_call_id"] not in answered]
        # Gemini's calls may have no id, and then their results come in order.
        own = [c for c in calls if c["tool_call_id"] == told.call_id] or [
            c for c in calls if c["tool_call_id"].startswith(_UNNAMED_CALL)
        ]
        if own:
            results.append({"source_call_id": own[0]["tool_call_id"], **result})
            self._write(self._last | {"observation": {"results": results}}, self._last_begins)
        elif told.call_id not in answered:
            # A sub-agent has spoken since the call.
            result["extra"] = {"call_id": told.call_id}
            self._add({"source": "system", "message": "", "observation": {"results": [result]}})

    def _add(self, step: _Step) -> None:
        stamp = {"step_id": self._last["step_id"] + 1, "timestamp": datetime.now(UTC).isoformat()}
        self._write(stamp | step, self._last_ends)

    def _write(self, step: _Step, offset: int) -> None:
        line = f"{',' if step['step_id'] > 1 else ''}{json.dumps(step)}\n".encode()
        with (self._folder / FILE).open("r+b") as file:
            file.seek(offset)
            file.write(line + _END)
        self._last, self._last_begins, self._last_ends = step, offset, offset + len(line)

    def _content(self, parts: Sequence[Part]) -> str | list[_Step]:
        if self._last_ends + self._picture_bytes > _MOST_BYTES:
            return "[left out: the transcript is over its limit of 1 GiB]"
        described = [self._picture(p) if isinstance(p, Picture) else _text(p) for p in parts]
        if all(part["type"] == "text" for part in described):
            return "\n".join(part["text"] for part in described)
        return described

    def _picture(self, picture: Picture) -> _Step:
        if picture.media_type not in _SUFFIXES:
            return _text(f"[a file of type {shorten(picture.media_type, 100)}]")
        name = hashlib.sha256(picture.data).hexdigest()[:20]
        path = f"pictures/{name}.{_SUFFIXES[picture.media_type]}"
        if not (self._folder / path).exists():
            write_whole(self._folder / path, picture.data)
            self._picture_bytes += len(picture.data)
        return {"type": "image", "source": {"media_type": picture.media_type, "path": path}}


def mend(path: Path) -> tuple[_Step, int, int]:
    """Drop a step that a crash tore. Returns the last whole one, and where it begins and ends."""
    with path.open("r+b") as file:
        last: _Step = {"step_id": 0}
        begins = ends = len(file.readline())
        with suppress(ValueError):
            for line in file:
                last = json.loads(line.removeprefix(b",") if line.endswith(b"\n") else b"")
                begins, ends = ends, ends + len(line)
        os.pwrite(file.fileno(), _END, ends)
        file.truncate(ends + len(_END))
    return last, begins, ends


def _text(text: str) -> _Step:
    # Half of a surrogate pair is JSON that few readers accept.
    whole = shorten(text, _MOST_CHARACTERS_A_PART).encode(errors="replace").decode()
    return {"type": "text", "text": whole}


def _call(call: Call) -> _Step:
    arguments = call.arguments
    if isinstance(arguments, str):
        with suppress(ValueError, RecursionError):
            arguments = json.loads(arguments or "{}", parse_constant=str)
    return {
        "tool_call_id": call.id or f"{_UNNAMED_CALL}{os.urandom(4).hex()}",
        "function_name": call.name,
        "arguments": arguments if isinstance(arguments, dict) else {"input": call.arguments},
    }
