"""One conversation's account: what it has spent, who answered, and whether it must end."""

import threading

from playgrade.agents.agent import Budget, Ending, Usage
from playgrade.agents.gateway.clock import Clock
from playgrade.agents.gateway.dialect import Reading
from playgrade.agents.gateway.faults import Cause
from playgrade.agents.gateway.model_names import is_same_model
from playgrade.agents.gateway.prices import Price, list_price
from playgrade.agents.gateway.provider import Provider
from playgrade.support.text import count, printable, shorten


class Ledger:
    def __init__(self, provider: Provider, model: str, price: Price, budget: Budget) -> None:
        self.provider = provider
        self.model = model
        self.budget = budget
        self.clock = Clock()
        self.answered_by: list[str] = []
        self.kept = Usage()
        self.lost = Usage()  # on tries that failed: paid for, but not held against the agent
        self.declined: list[tuple[Cause, str]] = []  # the requests since the model last answered
        self.ending: Ending | None = None
        self.detail = ""
        self.ended = threading.Event()
        self._price = price

    def end(self, ending: Ending, detail: str) -> None:
        """The first ending stands."""
        if self.ending is None:
            self.ending, self.detail = ending, shorten(printable(detail), 600)
            self.ended.set()

    def check_time(self) -> None:
        if self.clock.used > self.budget.seconds:
            self.end(Ending.TIME_LIMIT, f"the agent used its {self.budget.seconds:.0f} s")

    def check_room_for_a_turn(self) -> None:
        if self.kept.turns >= self.budget.turns:
            self.end(Ending.TURN_LIMIT, f"the agent used its {count(self.budget.turns, 'turn')}")
        elif self.kept.cost >= self.budget.cost:
            self.end(Ending.COST_LIMIT, f"the agent used its ${self.budget.cost:.2f}")

    def record(self, reading: Reading, was_abandoned: bool) -> None:
        price = self._price
        if reading.model and reading.model not in self.answered_by:
            self.answered_by.append(reading.model)
        if reading.model and not is_same_model(self.model, reading.model):
            price = list_price(self.provider.dialect.provider_id, reading.model) or price
            self.end(Ending.WRONG_MODEL, f"{reading.model} answered in place of {self.model}")
        usage = Usage(
            turns=int(reading.fault is None),
            input_tokens=reading.tokens.input,
            cache_read_tokens=reading.tokens.cache_read,
            cache_write_tokens=reading.tokens.cache_write,
            output_tokens=reading.tokens.output,
            cost=price.of(reading.tokens),
        )
        if reading.fault and not was_abandoned:
            self.lost += usage
        else:
            self.kept += usage
            self.declined.clear()
