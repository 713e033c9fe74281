"""One try at a request, and as much of the provider's reply as arrived."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import aiohttp

from playgrade.agents.agent import Ending
from playgrade.agents.dialogue import Told
from playgrade.agents.gateway.dialect import Fault, Reading
from playgrade.agents.gateway.provider import Provider
from playgrade.agents.gateway.wire import events_in, list_at, parse_object, text_at

_MOST_BYTES = 128 << 20
_CHARACTERS_A_TOKEN = 4
_BAD_GATEWAY = 502


@dataclass(frozen=True)
class Request:
    path: str
    query: Mapping[str, str]
    headers: Mapping[str, str]
    body: bytes
    told: Sequence[Told]


@dataclass
class Reply:
    """Held back until it is whole, so that the agent never sees a try that failed."""

    provider: Provider
    request: Request
    status: int = _BAD_GATEWAY
    content_type: str = "application/json"
    retry_after: float = 0
    _received: bytearray = field(default_factory=bytearray)
    _broken_by: str = ""

    @property
    def body(self) -> bytes:
        return self.provider.without_key(bytes(self._received), is_error=self.status != 200)

    async def fetch(self, session: aiohttp.ClientSession, on_data: Callable[[], None]) -> None:
        provider, dialect = self.provider, self.provider.dialect
        url = provider.address.joinpath(self.request.path.lstrip("/"))
        key = {dialect.key_header: dialect.key_prefix + provider.key}
        try:
            async with session.post(
                url.with_query({**self.request.query, **provider.address.query}),
                data=self.request.body,
                headers={**self.request.headers, "content-type": "application/json", **key},
                proxy=provider.proxy,
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(connect=30, sock_read=provider.silence_seconds),
            ) as response:
                self.status = response.status
                self.retry_after = seconds_to_wait(response.headers.get("Retry-After", ""))
                if response.content_type == "text/event-stream":
                    self.content_type = "text/event-stream"
                async for chunk in response.content.iter_any():
                    on_data()
                    self._received += chunk
                    if len(self._received) > _MOST_BYTES:
                        break
        except aiohttp.ClientHttpProxyError as error:
            self._broken_by = f"the proxy answered {error.status}"  # its text has the proxy's login
        except aiohttp.ClientPayloadError:
            self._broken_by = "the reply was cut short"
        except (aiohttp.ClientError, OSError) as error:
            self._broken_by = str(error) or type(error).__name__

    def read(self) -> Reading:
        reading = self._read_stream() if self.status == 200 else Reading(fault=self._http_fault())
        if reading.fault:
            said = reading.fault.message.encode(errors="replace")
            said = self.provider.without_key(said, is_error=True)
            reading.fault = replace(reading.fault, message=said.decode())
        return reading

    def _read_stream(self) -> Reading:
        reading = self.provider.dialect.read(events_in(self.body))
        if len(self._received) > _MOST_BYTES:
            reading.complete, reading.ending = True, Ending.OUTPUT_CAP
        if not reading.complete and reading.fault is None:
            reading.fault = Fault(_BAD_GATEWAY, "", self._broken_by or "the reply was cut short")
        is_counted = reading.complete and reading.tokens.input
        if not is_counted and (reading.complete or reading.said.characters):
            # The provider bills these tokens too, though their count never came.
            tokens = reading.tokens
            reading.tokens = replace(
                tokens,
                input=tokens.input or len(self.request.body) // _CHARACTERS_A_TOKEN,
                output=max(tokens.output, reading.said.characters // _CHARACTERS_A_TOKEN),
            )
        return reading

    def _http_fault(self) -> Fault:
        parsed = parse_object(self.body)
        code = text_at(parsed, "error", "code") or text_at(parsed, "error", "type")
        message = text_at(parsed, "error", "message") or text_at(parsed, "error")
        for detail in list_at(parsed, "error", "details"):  # Google's Retry-After
            delay = seconds_to_wait(text_at(detail, "retryDelay").removesuffix("s"))
            self.retry_after = max(self.retry_after, delay)
        return Fault(self.status, code, message or self._broken_by or f"HTTP {self.status}")


def seconds_to_wait(retry_after: str) -> float:
    """From a Retry-After header, which holds seconds or a date."""
    with suppress(ValueError):
        seconds = float(retry_after)
        return seconds if 0 < seconds < math.inf else 0
    with suppress(ValueError, OverflowError):
        then = parsedate_to_datetime(retry_after)
        then = then.replace(tzinfo=then.tzinfo or UTC)
        return max((then - datetime.now(UTC)).total_seconds(), 0)
    return 0
