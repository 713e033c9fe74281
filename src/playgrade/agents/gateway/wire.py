"""Reading server-sent events and JSON of any shape, since neither end of the wire is ours."""

import json
import re
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

_MOST_TOKENS = 10**9


def parse_object(data: bytes) -> Json | None:
    try:
        parsed = json.loads(data)
    except (ValueError, RecursionError):
        return None
    return parsed if isinstance(parsed, dict) else None


def events_in(body: bytes) -> Iterator[Json]:
    """The objects in an event stream, without one that was cut. Plain JSON is a single event."""
    if whole := parse_object(body):
        yield whole
        return
    *blocks, _unfinished = re.sub(rb"\r\n?", b"\n", body).split(b"\n\n")
    for block in blocks:
        data = [line[5:] for line in block.split(b"\n") if line.startswith(b"data:")]
        if event := parse_object(b"\n".join(data)):
            yield event


def at(value: object, *path: str) -> object:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_at(value: object, *path: str) -> str:
    found = at(value, *path)
    return found if isinstance(found, str) else ""


def count_at(value: object, *path: str) -> int:
    found = at(value, *path)
    return int(found) if isinstance(found, int) and 0 < found < _MOST_TOKENS else 0


def list_at(value: object, *path: str) -> list[object]:
    found = at(value, *path)
    return found if isinstance(found, list) else []
