"""From what users type after --agent to an agent."""

from importlib import import_module

from playgrade.agents.agent import Agent
from playgrade.agents.scripted import Noop, Reference
from playgrade.errors import InputError
from playgrade.support.text import suggest

_CONTROLS: dict[str, Agent] = {"noop": Noop(), "reference": Reference()}
# By module, because the gateway is slow to import and the controls do not need it.
_VENDORS = {"claude-code": "claude_code", "codex": "codex"}


def find_agent(spec: str, price: str | None = None) -> Agent:
    """`spec` is AGENT[:MODEL]. `price` is what the user gave with --price for that model."""
    name, _, model = spec.partition(":")
    if name in _VENDORS:
        from playgrade.agents.vendor.vendor_agent import VendorAgent

        module = import_module(f"playgrade.agents.vendor.{_VENDORS[name]}")
        return VendorAgent(module.CLI, model, price)
    if name not in _CONTROLS:
        raise InputError(f"there is no agent {name}; {suggest(name, [*_CONTROLS, *_VENDORS])}")
    if model:
        raise InputError(f"the {name} agent takes no model")
    return _CONTROLS[name]
