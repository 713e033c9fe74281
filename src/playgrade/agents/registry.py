"""From what users type after --agent to an agent."""

from playgrade.agents.agent import Agent
from playgrade.agents.scripted import Noop, Reference
from playgrade.errors import InputError
from playgrade.support.text import suggest

_CONTROLS: dict[str, Agent] = {"noop": Noop(), "reference": Reference()}


def find_agent(spec: str, price: str | None = None) -> Agent:
    """`spec` is AGENT[:MODEL]. `price` is what the user gave with --price for that model."""
    name, _, model = spec.partition(":")
    if name not in _CONTROLS:
        raise InputError(f"there is no agent {name}; {suggest(name, _CONTROLS)}")
    if model:
        raise InputError(f"the {name} agent takes no model")
    return _CONTROLS[name]
