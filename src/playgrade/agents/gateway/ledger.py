"""One conversation's account: what it has spent, who answered, and whether it must end."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playgrade.agents.account import Account
from playgrade.agents.agent import Budget, Ending, Usage
from playgrade.agents.dialogue import Told
from playgrade.agents.gateway.clock import Clock
from playgrade.agents.gateway.dialect import Reading
from playgrade.agents.gateway.faults import Cause
from playgrade.agents.gateway.model_names import is_same_model
from playgrade.agents.gateway.prices import Price, list_price
from playgrade.agents.gateway.provider import Provider
from playgrade.agents.transcript import Transcript
from playgrade.support.text import count, printable, shorten


@dataclass(frozen=True)
class Access:
    """A model, where it is, and what it costs."""

    provider: Provider
    model: str
    price: Price


class Ledger:
    def __init__(
        self,
        access: Access,
        budget: Budget,
        folder: Path,
        transcript: Transcript,
        earlier: Account,
    ) -> None:
        """`earlier` is what this conversation spent before it was interrupted."""
        self.provider, self.model, self._price = access.provider, access.model, access.price
        self.budget = budget
        self.clock = Clock(earlier.seconds)
        self.answered_by = earlier.answered_by
        self.kept, self.lost = earlier.kept, earlier.lost
        self.declined: tuple[Cause, str] | None = None  # a request since the model last answered
        self.ending: Ending | None = None
        self.detail = ""
        self.ended = threading.Event()
        self.last_turn = Usage()
        self._folder, self._transcript = folder, transcript

    @property
    def account(self) -> Account:
        return Account(
            kept=self.kept, lost=self.lost, answered_by=self.answered_by, seconds=self.clock.used
        )

    def end(self, ending: Ending, detail: str) -> None:
        """The first ending stands."""
        if self.ending is None:
            self.ending, self.detail = ending, shorten(printable(detail), 600)
            self.ended.set()

    def give_up(self, why: str) -> None:
        """The agent has stopped on an error, which is its own only if it got to the model."""
        cause, why = self.declined or (None, why)
        # A fix's first request quotes the check's view of the model's own work.
        if self.kept.turns or (cause and self.budget.is_for_a_fix):
            self.end(Ending.AGENT_ERROR, why)
        elif cause is Cause.TOO_LONG:
            self.end(Ending.REJECTED, f"{why}; the model's window is too small for the task")
        elif cause:
            address = self.provider.service.address_variable
            self.end(Ending.REJECTED, f"{why}; check the model's name in --agent, and {address}")
        else:
            self.end(Ending.MACHINE_FAULT, f"the agent never reached the model: {why}")

    def check_time(self) -> None:
        if self.clock.used > self.budget.seconds:
            self.end(Ending.TIME_LIMIT, f"the agent used its {self.budget.seconds:.0f} s")

    def check_room_for_a_turn(self) -> None:
        if self.kept.turns >= self.budget.turns:
            self.end(Ending.TURN_LIMIT, f"the agent used its {count(self.budget.turns, 'turn')}")
        elif self.kept.cost >= self.budget.cost:
            self.end(Ending.COST_LIMIT, f"the agent used its ${self.budget.cost:.2f}")

    def record(self, told: Sequence[Told], reading: Reading, was_abandoned: bool) -> None:
        is_ours = not reading.model or is_same_model(self.model, reading.model)
        price = self._price
        if not is_ours:
            price = list_price(self.provider.service.price_list, reading.model) or price
            self.end(Ending.WRONG_MODEL, f"{reading.model} answered in place of {self.model}")
        is_kept = is_ours and (reading.fault is None or was_abandoned)
        usage = Usage(
            turns=int(is_kept and reading.fault is None),
            input_tokens=reading.tokens.input,
            cache_read_tokens=reading.tokens.cache_read,
            cache_write_tokens=reading.tokens.cache_write,
            output_tokens=reading.tokens.output,
            cost=price.of(reading.tokens),
        )
        if is_kept:
            self.kept, self.last_turn = self.kept + usage, usage
            self.declined = None
            if reading.model and reading.model not in self.answered_by:
                self.answered_by += (reading.model,)
        else:
            self.lost += usage
        with self._writing():
            self.account.save(self._folder)
            if is_kept:
                self._transcript.note_told(told)
                self._transcript.note_said(reading.said, reading.model or self.model, usage)

    def record_unsent(self, told: Sequence[Told]) -> None:
        """The last tools' results, which a spent budget keeps from the model."""
        with self._writing():
            self._transcript.note_told(told)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.end(Ending.MACHINE_FAULT, f"cannot write to {self._folder}: {error.strerror}")
