"""What passes between an agent and its model, whatever the provider's API calls it."""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Picture:
    media_type: str
    data: bytes = field(repr=False)


Part = str | Picture


@dataclass(frozen=True)
class Told:
    """One message to the model."""

    role: Literal["system", "user", "tool"]
    parts: list[Part]
    call_id: str = ""  # which call a tool's result answers


@dataclass
class Call:
    id: str
    name: str
    arguments: str | dict[str, Any]


@dataclass
class Said:
    """One reply of the model."""

    text: str = ""
    reasoning: str = ""
    calls: list[Call] = field(default_factory=list)

    @property
    def characters(self) -> int:
        return len(self.text + self.reasoning) + sum(len(str(c.arguments)) for c in self.calls)
