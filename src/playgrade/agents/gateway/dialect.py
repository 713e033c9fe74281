"""What the gateway must know of one provider's API."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from playgrade.agents.agent import Ending
from playgrade.agents.dialogue import Said, Told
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
    said: Said = field(default_factory=Said)
    complete: bool = False
    ending: Ending | None = None  # a refusal or the output cap
    fault: Fault | None = None


@dataclass(frozen=True)
class Dialect:
    key_header: str
    key_prefix: str
    passed_headers: tuple[str, ...]  # by the start of their names
    # Paths follow the base address. {model} stands for the model, where the body does not name it.
    turn_paths: tuple[str, ...]
    free_paths: tuple[str, ...]
    # Names the part of a request that would use more of the provider than the model's tokens.
    forbidden_part: Callable[[Json], str | None]
    # A request's system prompt, and what follows the model's last reply in it.
    told: Callable[[Json], list[Told]]
    read: Callable[[Iterable[Json]], Reading]
