"""As much of a transcript's format, ATIF, as a page shows."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator


class PictureSource(BaseModel):
    path: str


class Part(BaseModel):
    type: str
    text: str | None = None
    source: PictureSource | None = None


def _as_parts(content: object) -> object:
    if not content:
        return []
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


Content = Annotated[list[Part], BeforeValidator(_as_parts)]


class ToolCall(BaseModel):
    tool_call_id: str = ""
    function_name: str
    arguments: dict[str, Any] = {}

    @property
    def texts(self) -> dict[str, str]:
        return {
            name: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            for name, value in self.arguments.items()
        }


class ToolResult(BaseModel):
    source_call_id: str | None = None
    content: Content = []


class Observation(BaseModel):
    results: list[ToolResult] = []


class Metrics(BaseModel):
    completion_tokens: int | None = None
    cost_usd: float | None = None


class Step(BaseModel):
    source: str
    message: Content = []
    reasoning_content: str | None = None
    tool_calls: list[ToolCall] | None = None
    observation: Observation | None = None
    metrics: Metrics | None = None

    def exchanges(self) -> list[tuple[ToolCall | None, list[Part]]]:
        """Each call with what it returned; then whatever answers no call."""
        returned: dict[str | None, list[Part]] = {}
        for result in self.observation.results if self.observation else ():
            returned.setdefault(result.source_call_id, []).extend(result.content)
        calls = [(call, returned.pop(call.tool_call_id, [])) for call in self.tool_calls or ()]
        return [*calls, *((None, parts) for parts in returned.values())]


class Transcript(BaseModel):
    steps: list[Step]
