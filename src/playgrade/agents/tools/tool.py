"""What a tool is, and what it gives back."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from playgrade.agents.dialogue import Picture

MOST_CHARACTERS = 21_000  # a little over the project tools' own page


@dataclass(frozen=True)
class Output:
    text: str
    pictures: Sequence[Picture] = ()
    is_error: bool = False

    def bounded(self, most: int = MOST_CHARACTERS) -> "Output":
        text = self.text.encode(errors="replace").decode()
        if len(text) > most:
            head, tail = text[: most * 3 // 4], text[len(text) - most // 4 :]
            text = f"{head}\n[cut: {len(text) - len(head + tail)} characters]\n{tail}"
        return Output(text, self.pictures, self.is_error)


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]
    use: Callable[[dict[str, Any]], Output]  # whatever the arguments, it does not raise


def describe(function: Any) -> tuple[str, dict[str, Any]]:
    """A function's description and the JSON Schema of its arguments."""
    schema = TypeAdapter(function).json_schema()
    for argument in schema["properties"].values():
        del argument["title"]
    return " ".join((inspect.getdoc(function) or "").split()), schema
