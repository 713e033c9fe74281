"""What the gateway must know of one provider's API."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from playgrade.agents.agent import Ending
from playgrade.agents.gateway.wire import Json


@dataclass(frozen=True)
class Tokens:
    """As genai-prices counts them: each cache count is a part of the input."""

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0
    cache_write_1h: int = 0  # the part of the writes that is kept for an hour, and costs more


@dataclass(frozen=True)
class Fault:
    status: int  # the HTTP status that it came with or, inside a stream, stands for
    code: str
    message: str


@dataclass
class Reading:
    """What a reply, whole or not, says of itself."""

    model: str = ""
    tokens: Tokens = Tokens()
    streamed_characters: int = 0  # to estimate the output by, if the reply never counts it
    complete: bool = False
    ending: Ending | None = None  # a refusal or the output cap
    fault: Fault | None = None


@dataclass(frozen=True)
class Dialect:
    provider_id: str  # as genai-prices names it
    key_variable: str
    address_variable: str
    default_address: str
    key_header: str
    key_prefix: str
    passed_headers: tuple[str, ...]  # by the start of their names
    # Paths follow the base address, by the provider's convention for it.
    turn_path: str
    free_paths: tuple[str, ...]
    # Names the part of a request that would use more of the provider than the model's tokens.
    forbidden_part: Callable[[Json], str | None]
    read: Callable[[Iterable[Json]], Reading]
