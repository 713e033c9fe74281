"""What tokens cost: the provider's list price, or the one that the user gave."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal, InvalidOperation

from genai_prices import Usage
from genai_prices.data import providers
from genai_prices.types import ClauseEquals, ClauseOr, ModelInfo, ModelPrice

from playgrade.agents.gateway.dialect import Tokens
from playgrade.agents.gateway.model_names import stem
from playgrade.errors import InputError

_FORM = "INPUT,OUTPUT[,CACHE_READ,CACHE_WRITE] in US dollars a million tokens, or 0 if it is free"


@dataclass(frozen=True)
class Price:
    rates: ModelPrice

    def of(self, tokens: Tokens) -> float:
        usage = Usage(
            input_tokens=tokens.input,
            output_tokens=tokens.output,
            cache_read_tokens=tokens.cache_read,
            cache_write_tokens=tokens.cache_write,
            cache_write_1h_tokens=tokens.cache_write_1h,
        )
        return float(self.rates.calc_price(usage)["total_price"])


def find_price(price_list: str | None, model: str, given: str | None) -> Price:
    price = list_price(price_list, model) if given is None else _parse(model, given)
    if price is None:
        raise InputError(
            f"no price is known for the model {model}; check its name, "
            f"or give --price {model}={_FORM}"
        )
    return price


def list_price(price_list: str | None, model: str) -> Price | None:
    found = _listed(price_list, model)
    rates = found and found.get_prices(datetime.now(UTC))
    return Price(rates) if rates and rates.input_mtok and rates.output_mtok else None


def listed_window(price_list: str | None, model: str) -> int | None:
    """How many tokens the model's context holds."""
    found = _listed(price_list, model)
    return found.context_window if found else None


def _listed(price_list: str | None, model: str) -> ModelInfo | None:
    found = next((one.find_model(model) for one in providers if one.id == price_list), None)
    # genai-prices also matches by prefix and substring, which gives a new model an old one's price.
    if found is None or stem(model) not in map(stem, (found.id, *_exact_names(found.match))):
        return None
    return found


def _exact_names(clause: object) -> Iterator[str]:
    if isinstance(clause, ClauseEquals):
        yield clause.equals
    elif isinstance(clause, ClauseOr):
        for alternative in clause.or_:
            yield from _exact_names(alternative)


def _parse(model: str, given: str) -> Price:
    try:
        rates = [Decimal(part) for part in given.split(",")]
    except InvalidOperation:
        rates = []
    if not all(rate.is_finite() and 0 <= rate < 10**6 for rate in rates):
        rates = []
    if rates == [0]:
        rates *= 2
    if len(rates) not in (2, 4):
        raise InputError(f"--price {model}={given} is not a price; give {_FORM}")
    # Cached tokens with no rate of their own cost as much as other input.
    names = ("input_mtok", "output_mtok", "cache_read_mtok", "cache_write_mtok")
    return Price(ModelPrice(**dict(zip(names, rates, strict=False))))
