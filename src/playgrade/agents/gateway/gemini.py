"""Google's Gemini API."""

import json
from collections.abc import Iterable

from playgrade.agents.agent import Ending
from playgrade.agents.dialogue import Call, Said, Told
from playgrade.agents.gateway.content import outside_content, parts_in, since_last_reply
from playgrade.agents.gateway.dialect import Dialect, Fault, Reading, Tokens
from playgrade.agents.gateway.wire import Json, at, count_at, list_at, text_at

_REFUSALS = ("SAFETY", "PROHIBITED_CONTENT", "BLOCKLIST", "SPII", "RECITATION", "IMAGE_SAFETY")
_ENDING_OF_REASON = {"MAX_TOKENS": Ending.OUTPUT_CAP, **dict.fromkeys(_REFUSALS, Ending.REFUSED)}
# The API reads each field under two spellings, so what is allowed is listed, not what is not.
_ALLOWED = {
    *("model", "contents", "systemInstruction", "tools", "toolConfig"),
    *("generationConfig", "safetySettings", "sessionId", "labels"),
}


def _forbidden_part(request: Json) -> str | None:
    for name in sorted(request.keys() - _ALLOWED):
        return name
    tools = request.get("tools") or []
    for tool in tools if isinstance(tools, list) else [tools]:
        for kind in tool if isinstance(tool, dict) else ():
            if kind not in ("functionDeclarations", "function_declarations"):
                return f"the provider-side tool {kind}"
    return outside_content(request, "systemInstruction", "contents")


def _told(request: Json) -> list[Told]:
    told = [Told("system", parts_in(at(request, "systemInstruction", "parts")))]
    contents = list_at(request, "contents")
    for message in since_last_reply(contents, lambda one: at(one, "role") == "model"):
        for part in list_at(message, "parts"):
            if result := at(part, "functionResponse"):
                parts = [_words(at(result, "response")), *parts_in(at(result, "parts"))]
                told.append(Told("tool", parts, text_at(result, "id")))
        told.append(Told("user", parts_in(at(message, "parts"))))
    return told


def _words(response: object) -> str:
    values = list(response.values()) if isinstance(response, dict) else []
    return values[0] if len(values) == 1 and isinstance(values[0], str) else json.dumps(response)


def _read(events: Iterable[Json]) -> Reading:
    reading = Reading()
    for event in events:
        reading.model = text_at(event, "modelVersion").removeprefix("models/") or reading.model
        if usage := event.get("usageMetadata"):
            total = count_at(usage, "promptTokenCount")
            output = count_at(usage, "candidatesTokenCount") + count_at(usage, "thoughtsTokenCount")
            cached = min(count_at(usage, "cachedContentTokenCount"), total)
            reading.tokens = Tokens(total, output, cached)
        for candidate in list_at(event, "candidates"):
            for part in list_at(candidate, "content", "parts"):
                _hear(reading.said, part)
            reason = text_at(candidate, "finishReason")
            reading.complete |= bool(reason)
            reading.ending = _ENDING_OF_REASON.get(reason, reading.ending)
        if at(event, "promptFeedback", "blockReason"):
            reading.complete, reading.ending = True, Ending.REFUSED
        if error := event.get("error"):
            status = count_at(error, "code") or 500
            reading.fault = Fault(status, text_at(error, "status"), text_at(error, "message"))
    return reading


def _hear(said: Said, part: object) -> None:
    if call := at(part, "functionCall"):
        given = at(call, "args")
        arguments = given if isinstance(given, dict) else {}
        said.calls.append(Call(text_at(call, "id"), text_at(call, "name"), arguments))
    elif at(part, "thought"):
        said.reasoning += text_at(part, "text")
    else:
        said.text += text_at(part, "text")


GEMINI = Dialect(
    key_header="x-goog-api-key",
    key_prefix="",
    passed_headers=("user-agent", "x-goog-api-client"),
    turn_paths=(
        "/v1beta/models/{model}:streamGenerateContent",
        "/v1beta/models/{model}:generateContent",
    ),
    free_paths=("/v1beta/models/{model}:countTokens",),
    forbidden_part=_forbidden_part,
    told=_told,
    read=_read,
)
