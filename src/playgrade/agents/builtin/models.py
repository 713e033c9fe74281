"""A pydantic-ai model for each provider, whose only line out is the gateway's door."""

from typing import Any

import httpx2
from pydantic_ai.models import Model

from playgrade.agents.gateway.door import Door
from playgrade.agents.settings import Effort

_ADDRESS = "http://gateway.invalid"
_KEY = "held-by-the-gateway"


class _ThroughTheDoor(httpx2.AsyncBaseTransport):
    def __init__(self, door: Door) -> None:
        self._door = door

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        url, content = request.url, await request.aread()
        answer = await self._door.post(url.path, url.params, request.headers, content)
        headers = {"content-type": answer.content_type}
        return httpx2.Response(answer.status, headers=headers, content=answer.body)


def open_model(provider: str, name: str, door: Door, effort: Effort, output_tokens: int) -> Model:
    # Retries and waiting are the gateway's.
    settings: Any = {
        "max_tokens": output_tokens,
        "thinking": effort,
        "cache": True,
        "max_retries": 0,
    }
    client = httpx2.AsyncClient(transport=_ThroughTheDoor(door), timeout=None, trust_env=False)
    line: dict[str, Any] = {"api_key": _KEY, "base_url": _ADDRESS, "http_client": client}
    # Each provider's library takes a second to import.
    if provider == "anthropic":
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        return AnthropicModel(name, provider=AnthropicProvider(**line), settings=settings)
    if provider == "google":
        from pydantic_ai.models.google import GoogleModel
        from pydantic_ai.providers.google import GoogleProvider

        return GoogleModel(name, provider=GoogleProvider(**line), settings=settings)
    if provider == "openrouter":
        from pydantic_ai.models.openrouter import OpenRouterModel
        from pydantic_ai.providers.openrouter import OpenRouterProvider

        return OpenRouterModel(name, provider=OpenRouterProvider(**line), settings=settings)
    from pydantic_ai.models import openai
    from pydantic_ai.profiles.grok import grok_model_profile
    from pydantic_ai.providers.openai import OpenAIProvider
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    if provider == "openai":
        settings["openai_store"] = False
        return openai.OpenAIResponsesModel(name, provider=OpenAIProvider(**line), settings=settings)
    if provider == "xai":
        xai = OpenAICompatibleProvider("xai", profile=grok_model_profile, **line)
        return openai.OpenAIChatModel(name, provider=xai, settings=settings)
    # `thinking` is dropped without a word for a model that the library does not know.
    settings["openai_reasoning_effort"] = settings.pop("thinking")
    compatible = OpenAICompatibleProvider("compatible", **line)
    return openai.OpenAIChatModel(name, provider=compatible, settings=settings)
