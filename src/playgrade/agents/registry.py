"""From a specification to an agent."""

from playgrade.agents.agent import Agent
from playgrade.agents.scripted import Noop, Reference
from playgrade.agents.spec import CONTROLS, AgentSpec


def make_agent(spec: AgentSpec) -> Agent:
    if spec.kind in CONTROLS:
        return Noop() if spec.kind == Noop.name else Reference()
    # These are slow to import, and the controls need neither.
    if spec.kind == "builtin":
        from playgrade.agents.builtin.agent import BuiltinAgent

        return BuiltinAgent(spec)
    from playgrade.agents.vendor.vendor_agent import VendorAgent

    return VendorAgent(spec)
