"""The providers that a model can be reached at."""

from dataclasses import dataclass

from playgrade.agents.gateway.anthropic import MESSAGES
from playgrade.agents.gateway.chat import CHAT
from playgrade.agents.gateway.dialect import Dialect
from playgrade.agents.gateway.gemini import GEMINI
from playgrade.agents.gateway.responses import RESPONSES
from playgrade.errors import InputError
from playgrade.support.text import suggest


@dataclass(frozen=True)
class Service:
    name: str  # as users type it
    dialect: Dialect
    variables: str  # the start of the names of the two
    default_address: str
    price_list: str | None  # as genai-prices names it

    @property
    def key_variable(self) -> str:
        return f"{self.variables}_API_KEY"

    @property
    def address_variable(self) -> str:
        return f"{self.variables}_BASE_URL"


SERVICES = {
    service.name: service
    for service in (
        Service("anthropic", MESSAGES, "ANTHROPIC", "https://api.anthropic.com", "anthropic"),
        Service("openai", RESPONSES, "OPENAI", "https://api.openai.com/v1", "openai"),
        Service("google", GEMINI, "GEMINI", "https://generativelanguage.googleapis.com", "google"),
        Service("xai", CHAT, "XAI", "https://api.x.ai/v1", "x-ai"),
        Service("openrouter", CHAT, "OPENROUTER", "https://openrouter.ai/api/v1", "openrouter"),
        Service("compatible", CHAT, "COMPATIBLE", "", None),
    )
}


def find_service(name: str) -> Service:
    if name not in SERVICES:
        raise InputError(f"there is no provider {name}; {suggest(name, SERVICES)}")
    return SERVICES[name]
