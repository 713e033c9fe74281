"""A run's total budget. A conversation begins only if the most that it may cost is still there, so
none is ever cut off, and nothing paid for is lost."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from playgrade.agents.account import Account
from playgrade.errors import InputError
from playgrade.runs.attempt_folder import AttemptFolder


class Purse:
    def __init__(self, budget: float | None = None, spent: float = 0) -> None:
        self._budget = math.inf if budget is None else budget
        self._spent = spent
        # For each conversation under way: what is set aside, and what it had spent at the time.
        self._held: dict[AttemptFolder, tuple[float, float]] = {}
        self._changed = threading.Condition()

    @property
    def spent(self) -> float:
        """With what the conversations under way have spent so far."""
        with self._changed:
            spent, held = self._spent, dict(self._held)
        for folder, (_, before) in held.items():
            with suppress(InputError):  # it has just been filed
                spent += max(Account.load(folder.live).usage.cost - before, 0)
        return spent

    @contextmanager
    def holding(self, folder: AttemptFolder, cap: float) -> Iterator[str | None]:
        """Yields None once the money is set aside, or why it never can be."""
        resumed = Account.load(folder.live)
        needed = max(cap - resumed.kept.cost, 0)
        with self._changed:
            self._changed.wait_for(lambda: self._has_room(needed) or not self._held)
            is_affordable = self._has_room(needed)
            if is_affordable:
                self._held[folder] = (needed, resumed.usage.cost)
        if not is_affordable:
            left = max(self._budget - self._spent, 0)
            yield f"the budget has ${left:,.2f} left, and it may cost ${needed:,.2f}"
            return
        before = folder.spent()
        try:
            yield None
        finally:
            with self._changed:
                del self._held[folder]
                self._spent += folder.spent() - before
                self._changed.notify_all()

    def _has_room(self, needed: float) -> bool:
        set_aside = sum(amount for amount, _ in self._held.values())
        return not needed or self._spent + set_aside + needed <= self._budget + 1e-9
