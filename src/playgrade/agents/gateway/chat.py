"""The Chat Completions API, which xAI, OpenRouter and most local servers speak."""

from collections.abc import Iterable

from playgrade.agents.agent import Ending
from playgrade.agents.dialogue import Call, Told
from playgrade.agents.gateway.content import outside_content, parts_in, since_last_reply
from playgrade.agents.gateway.dialect import Dialect, Fault, Reading, Tokens
from playgrade.agents.gateway.wire import Json, at, count_at, list_at, text_at

_ENDING_OF_REASON = {"content_filter": Ending.REFUSED, "length": Ending.OUTPUT_CAP}
_FORBIDDEN = ("plugins", "models", "preset", "route", "search_parameters", "web_search_options")


def _forbidden_part(request: Json) -> str | None:
    for name in _FORBIDDEN:
        if request.get(name) is not None:
            return name
    if request.get("service_tier") not in (None, "auto", "default"):
        return "service_tier"
    if request.get("stream") and not at(request, "stream_options", "include_usage"):
        return "a stream without stream_options.include_usage"
    for tool in list_at(request, "tools"):
        if at(tool, "type") not in ("function", "custom"):
            return f"the provider-side tool {at(tool, 'type')}"
    return outside_content(request, "messages")


def _told(request: Json) -> list[Told]:
    messages = list_at(request, "messages")
    system = (one for one in messages if at(one, "role") in ("system", "developer"))
    told = [Told("system", parts_in(at(message, "content"))) for message in system]
    for message in since_last_reply(messages, lambda one: at(one, "role") == "assistant"):
        parts = parts_in(at(message, "content"))
        if at(message, "role") == "tool":
            told.append(Told("tool", parts, text_at(message, "tool_call_id")))
        elif at(message, "role") == "user":
            told.append(Told("user", parts))
    return told


def _read(events: Iterable[Json]) -> Reading:
    reading = Reading()
    said = reading.said
    calls: dict[int, Call] = {}
    for event in events:
        reading.model = text_at(event, "model") or reading.model
        if usage := event.get("usage"):
            reading.tokens = _tokens(usage)
        for choice in list_at(event, "choices"):
            piece = at(choice, "delta") or at(choice, "message")
            said.text += text_at(piece, "content") + text_at(piece, "refusal")
            said.reasoning += text_at(piece, "reasoning_content") or text_at(piece, "reasoning")
            for place, part in enumerate(list_at(piece, "tool_calls")):
                call = calls.setdefault(count_at(part, "index") or place, Call("", "", ""))
                call.id = text_at(part, "id") or call.id
                call.name += text_at(part, "function", "name")
                call.arguments = f"{call.arguments}{text_at(part, 'function', 'arguments')}"
            reason = text_at(choice, "finish_reason")
            reading.complete |= reason not in ("", "error")
            reading.ending = _ENDING_OF_REASON.get(reason, reading.ending)
            if text_at(piece, "refusal"):
                reading.ending = Ending.REFUSED
        if error := event.get("error"):
            code = text_at(error, "code") or text_at(error, "type")
            reading.fault = Fault(count_at(error, "code") or 500, code, text_at(error, "message"))
    said.calls = list(calls.values())
    return reading


def _tokens(usage: object) -> Tokens:
    total = count_at(usage, "prompt_tokens")
    read = min(count_at(usage, "prompt_tokens_details", "cached_tokens"), total)
    written = min(count_at(usage, "prompt_tokens_details", "cache_write_tokens"), total - read)
    # xAI counts thinking in the total, but not among the completion's tokens.
    output = max(count_at(usage, "completion_tokens"), count_at(usage, "total_tokens") - total)
    return Tokens(total, output, read, written)


CHAT = Dialect(
    key_header="authorization",
    key_prefix="Bearer ",
    passed_headers=("user-agent", "x-grok-conv-id"),
    turn_paths=("/chat/completions",),
    free_paths=(),
    forbidden_part=_forbidden_part,
    told=_told,
    read=_read,
)
