"""What users type after --agent."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from playgrade.agents.own_program import OwnProgram
from playgrade.agents.settings import Settings
from playgrade.errors import InputError
from playgrade.support.text import suggest

CONTROLS = ("noop", "reference")
# Each vendor's provider, and the model that it runs unless told another.
VENDORS = {
    "claude-code": ("anthropic", "claude-opus-5-6"),
    "codex": ("openai", "gpt-6.3-astra"),
    "gemini-cli": ("google", "gemini-3.8-flash"),
}
_FORMS = {"builtin": "builtin:PROVIDER:MODEL", "command": "command:FOLDER:PROVIDER:MODEL"}
_ADD_ON = re.compile(r"\+(?=\.{0,2}/|~)")


@dataclass(frozen=True)
class AgentSpec:
    kind: str
    provider: str = ""
    model: str = ""
    program: OwnProgram | None = None
    servers: tuple[OwnProgram, ...] = ()
    price: str | None = None
    settings: Settings = field(default_factory=Settings)

    @property
    def is_free(self) -> bool:
        return self.kind in CONTROLS or (self.price is not None and not self.price.strip("0., "))


def with_folders_from(folder: Path, text: str) -> str:
    """The same specification, with its relative folders taken from that one."""
    return re.sub(
        r"(^command:(?![/~])|\+(?=\.{1,2}/))", lambda at: f"{at[0]}{folder.resolve()}/", text
    )


def parse_spec(text: str) -> AgentSpec:
    """KIND[:...][+./SERVER ...]"""
    head, *paths = _ADD_ON.split(text.strip())
    kind, _, rest = head.partition(":")
    servers = tuple(OwnProgram.at(path) for path in paths)
    names = ["playgrade", "files", *(server.name for server in servers)]
    if len(set(names)) < len(names):
        raise InputError(f"{text}: each server's folder needs a name of its own")
    if kind in CONTROLS:
        if rest or servers:
            raise InputError(f"the {kind} agent takes no model or server")
        return AgentSpec(kind)
    if kind in VENDORS:
        provider, default_model = VENDORS[kind]
        return AgentSpec(kind, provider, rest or default_model, servers=servers)
    if kind not in _FORMS:
        raise InputError(
            f"there is no agent {kind}; {suggest(kind, [*CONTROLS, *VENDORS, *_FORMS])}"
        )
    folder, _, rest = rest.partition(":") if kind == "command" else ("", "", rest)
    provider, _, model = rest.partition(":")
    if not model:
        raise InputError(f"{text} names no model; give {_FORMS[kind]}")
    program = OwnProgram.at(folder) if kind == "command" else None
    return AgentSpec(kind, provider, model, program, servers)
