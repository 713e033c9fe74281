"""Anthropic's Messages API."""

from collections.abc import Iterable

from playgrade.agents.agent import Ending
from playgrade.agents.dialogue import Call, Said, Told
from playgrade.agents.gateway.content import outside_content, parts_in, since_last_reply
from playgrade.agents.gateway.dialect import Dialect, Fault, Reading, Tokens
from playgrade.agents.gateway.wire import Json, at, count_at, list_at, text_at

_ENDING_OF_STOP = {"refusal": Ending.REFUSED, "max_tokens": Ending.OUTPUT_CAP}
_STATUS_OF_ERROR = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "request_too_large": 413,
}


def _forbidden_part(request: Json) -> str | None:
    for name in ("mcp_servers", "container", "fallbacks"):
        if request.get(name):
            return name
    if request.get("speed") not in (None, "standard"):
        return "speed"
    for tool in list_at(request, "tools"):
        if at(tool, "type") not in (None, "custom"):
            return f"the provider-side tool {at(tool, 'type')}"
    return outside_content(request, "system", "messages")


def _told(request: Json) -> list[Told]:
    told = [Told("system", parts_in(request.get("system")))]
    messages = list_at(request, "messages")
    for message in since_last_reply(messages, lambda one: at(one, "role") == "assistant"):
        told += [
            Told("tool", parts_in(at(block, "content")), text_at(block, "tool_use_id"))
            for block in list_at(message, "content")
            if at(block, "type") == "tool_result"
        ]
        told.append(Told("user", parts_in(at(message, "content"))))
    return told


def _hear(said: Said, block: object) -> None:
    """A whole block, the start of one, or a further piece."""
    said.text += text_at(block, "text")
    said.reasoning += text_at(block, "thinking")
    if at(block, "type") == "tool_use":
        given = at(block, "input")
        arguments = given if given and isinstance(given, dict) else ""
        said.calls.append(Call(text_at(block, "id"), text_at(block, "name"), arguments))
    elif said.calls and isinstance(said.calls[-1].arguments, str):
        said.calls[-1].arguments += text_at(block, "partial_json")


def _read(events: Iterable[Json]) -> Reading:
    reading = Reading()
    usages = []
    for event in events:
        kind = text_at(event, "type")
        message = event.get("message") if kind == "message_start" else event
        reading.model = text_at(message, "model") or reading.model
        if usage := at(message, "usage"):
            usages.append(usage)
        stop = text_at(event, "delta", "stop_reason") or text_at(event, "stop_reason")
        reading.ending = _ENDING_OF_STOP.get(stop, reading.ending)
        reading.complete |= kind in ("message_stop", "message")
        for block in (*list_at(event, "content"), event.get("content_block"), event.get("delta")):
            _hear(reading.said, block)
        if kind == "error":
            code = text_at(event, "error", "type")
            status = _STATUS_OF_ERROR.get(code, 500)
            reading.fault = Fault(status, code, text_at(event, "error", "message"))
    reading.tokens = _tokens(usages)
    return reading


def _tokens(usages: list[object]) -> Tokens:
    def total(*path: str) -> int:
        # The counts in a stream are running totals.
        return max((count_at(usage, *path) for usage in usages), default=0)

    read, written = total("cache_read_input_tokens"), total("cache_creation_input_tokens")
    return Tokens(
        input=total("input_tokens") + read + written,
        output=total("output_tokens"),
        cache_read=read,
        cache_write=written,
        cache_write_1h=min(total("cache_creation", "ephemeral_1h_input_tokens"), written),
    )


MESSAGES = Dialect(
    key_header="x-api-key",
    key_prefix="",
    passed_headers=("anthropic-", "user-agent", "x-app", "x-claude-code-"),
    turn_paths=("/v1/messages",),
    free_paths=("/v1/messages/count_tokens",),
    forbidden_part=_forbidden_part,
    told=_told,
    read=_read,
)
