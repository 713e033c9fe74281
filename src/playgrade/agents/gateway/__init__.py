"""An agent's only way to a model. It holds the key, meters the spending and classes failures."""

from playgrade.agents.gateway.anthropic import ANTHROPIC
from playgrade.agents.gateway.dialect import Dialect
from playgrade.agents.gateway.ledger import Ledger
from playgrade.agents.gateway.openai import OPENAI
from playgrade.agents.gateway.prices import Price, find_price
from playgrade.agents.gateway.provider import Provider
from playgrade.agents.gateway.server import serve

__all__ = ["ANTHROPIC", "OPENAI", "Dialect", "Ledger", "Price", "Provider", "find_price", "serve"]
