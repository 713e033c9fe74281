"""OpenAI's Responses API."""

from collections.abc import Iterable

from playgrade.agents.agent import Ending
from playgrade.agents.dialogue import Call, Said, Told
from playgrade.agents.gateway.content import outside_content, parts_in, since_last_reply
from playgrade.agents.gateway.dialect import Dialect, Fault, Reading, Tokens
from playgrade.agents.gateway.wire import Json, at, count_at, list_at, text_at

_ENDING_OF_REASON = {"content_filter": Ending.REFUSED, "max_output_tokens": Ending.OUTPUT_CAP}
_REQUEST_ERRORS = ("invalid_", "context_", "image_", "unsupported_", "empty_", "string_")


def _forbidden_part(request: Json) -> str | None:
    for name in ("background", "conversation", "previous_response_id", "prompt"):
        if request.get(name):
            return name
    if request.get("service_tier") not in (None, "auto", "default"):
        return "service_tier"
    # Items of the input can declare tools too, and a namespace holds more.
    holders = [request, *list_at(request, "input")]
    while holders:
        for tool in list_at(holders.pop(), "tools"):
            kind = text_at(tool, "type")
            is_local_search = kind == "tool_search" and at(tool, "execution") == "client"
            if kind not in ("function", "custom", "namespace") and not is_local_search:
                return f"the provider-side tool {kind}"
            holders.append(tool)
    return outside_content(request, "input")


def _told(request: Json) -> list[Told]:
    items = list_at(request, "input") or [{"role": "user", "content": request.get("input")}]
    told = [Told("system", parts_in(request.get("instructions")))]
    for item in items:
        if at(item, "role") in ("system", "developer"):
            told.append(Told("system", parts_in(at(item, "content"))))
    for item in since_last_reply(items, _is_the_models):
        if at(item, "role") == "user":
            told.append(Told("user", parts_in(at(item, "content"))))
        elif text_at(item, "type").endswith("_output"):
            told.append(Told("tool", parts_in(at(item, "output")), text_at(item, "call_id")))
    return told


def _is_the_models(item: object) -> bool:
    return at(item, "role") == "assistant" or text_at(item, "type").endswith("_call")


def _said(items: list[object]) -> Said:
    said = Said()
    for item in items:
        parts = [*list_at(item, "summary"), *list_at(item, "content")]
        words = "\n".join(text_at(part, "text") or text_at(part, "refusal") for part in parts)
        if text_at(item, "type").endswith("_call"):
            arguments = text_at(item, "arguments") or text_at(item, "input")
            said.calls.append(Call(text_at(item, "call_id"), text_at(item, "name"), arguments))
        elif at(item, "type") == "reasoning":
            said.reasoning += words
        else:
            said.text += words
    return said


def _read(events: Iterable[Json]) -> Reading:
    reading = Reading()
    items: list[object] = []
    streamed = ""  # since the last whole item
    for event in events:
        kind = text_at(event, "type")
        response = event.get("response", event)
        status = text_at(response, "status") or kind.removeprefix("response.")
        reading.model = text_at(response, "model") or reading.model
        streamed += text_at(event, "delta")
        if kind == "response.output_item.done":
            items, streamed = [*items, event.get("item")], ""
        if whole := list_at(response, "output"):
            items, streamed = whole, ""
        reading.complete |= status in ("completed", "incomplete")
        if usage := at(response, "usage"):
            reading.tokens = _tokens(usage)
        reason = text_at(response, "incomplete_details", "reason")
        reading.ending = _ENDING_OF_REASON.get(reason, reading.ending)
        if any(map(_is_refusal, [event.get("item"), *list_at(response, "output")])):
            reading.ending = Ending.REFUSED
        if status in ("failed", "error"):
            error = at(response, "error") or event
            code = text_at(error, "code") or text_at(error, "type")
            stands_for = 400 if code.startswith(_REQUEST_ERRORS) else 500
            reading.fault = Fault(stands_for, code, text_at(error, "message"))
    reading.said = _said(items)
    reading.said.text += streamed
    return reading


def _is_refusal(item: object) -> bool:
    return any(at(part, "type") == "refusal" for part in list_at(item, "content"))


def _tokens(usage: object) -> Tokens:
    total = count_at(usage, "input_tokens")
    read = min(count_at(usage, "input_tokens_details", "cached_tokens"), total)
    written = min(count_at(usage, "input_tokens_details", "cache_write_tokens"), total - read)
    return Tokens(total, count_at(usage, "output_tokens"), read, written)


RESPONSES = Dialect(
    key_header="authorization",
    key_prefix="Bearer ",
    passed_headers=(
        *("openai-beta", "originator", "session-id", "thread-id", "user-agent"),
        *("x-client-request-id", "x-codex-", "x-openai-"),
    ),
    turn_paths=("/responses",),
    free_paths=(),
    forbidden_part=_forbidden_part,
    told=_told,
    read=_read,
)
