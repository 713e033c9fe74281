"""Where a provider is, the key to it, and how long to bear with it."""

import json
import math
import os
import re
import urllib.request
from dataclasses import dataclass, field

from yarl import URL

from playgrade.agents.gateway.dialect import Dialect
from playgrade.agents.gateway.services import Service
from playgrade.errors import InputError

_OUTAGE_VARIABLE = "PLAYGRADE_OUTAGE_SECONDS"
# Local servers take any word as a key, and a model may well use that word.
_SHORTEST_REAL_KEY = 12


@dataclass(frozen=True)
class Provider:
    service: Service
    address: URL
    key: str = field(repr=False)
    outage_seconds: float  # how long one request is retried
    silence_seconds: float = 600  # a model that thinks can be silent for minutes

    @classmethod
    def from_environment(cls, service: Service) -> "Provider":
        return cls(service, _address(service), _key(service), _outage_seconds())

    @property
    def dialect(self) -> Dialect:
        return self.service.dialect

    @property
    def host(self) -> str:
        return self.address.host_port_subcomponent or ""

    @property
    def proxy(self) -> str | None:
        # aiohttp's own reading of the environment would also send logins from ~/.netrc.
        proxies = urllib.request.getproxies()
        proxy = proxies.get(self.address.scheme) or proxies.get("all")
        if not proxy or urllib.request.proxy_bypass(self.host):
            return None
        return proxy if "://" in proxy else f"http://{proxy}"

    def without_key(self, body: bytes, is_error: bool) -> bytes:
        escaped = json.dumps(self.key)[1:-1]
        spellings = {self.key, escaped, escaped.replace("/", r"\/")}
        pattern = "|".join(map(re.escape, spellings))
        if len(self.key) < _SHORTEST_REAL_KEY:
            if not is_error:
                return body
            pattern = rf"(?<!\w)(?:{pattern})(?!\w)"
        return re.sub(pattern.encode(), b"[key]", body)


def _key(service: Service) -> str:
    key = os.environ.get(service.key_variable, "").strip()
    if not key and not service.default_address:
        return "none"  # a server of one's own seldom asks for one
    if not key:
        raise InputError(f"{service.key_variable} is not set; set it to your API key")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{service.key_variable} holds a character that no API key has")
    return key


def _address(service: Service) -> URL:
    try:
        address = URL(os.environ.get(service.address_variable) or service.default_address)
    except ValueError:
        address = URL()
    if address.scheme not in ("http", "https") or not address.host or address.user:
        raise InputError(
            f"{service.address_variable} must be an http or https address with no login in it, "
            f"such as {service.default_address or 'http://127.0.0.1:8080/v1'}"
        )
    return address


def _outage_seconds() -> float:
    try:
        seconds = float(os.environ.get(_OUTAGE_VARIABLE) or 300)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise InputError(f"{_OUTAGE_VARIABLE} must be a number of seconds, 0 or more")
    return seconds
