"""What a conversation has spent so far. It is on disk after each reply, so a crash hides none."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from playgrade.agents.agent import Ending, Usage, Work
from playgrade.support.atomic import write_model
from playgrade.support.files import read_json
from playgrade.tasks import Submission

FILE = "account.json"


class Account(BaseModel, frozen=True):
    format: Literal[1] = 1
    kept: Usage = Usage()
    lost: Usage = Usage()  # on replies that were of no use: paid for, but not the agent's doing
    answered_by: tuple[str, ...] = ()
    seconds: float = 0

    @classmethod
    def load(cls, folder: Path) -> "Account":
        return read_json(folder / FILE, cls) if (folder / FILE).exists() else cls()

    def save(self, folder: Path) -> None:
        write_model(folder / FILE, self)

    @property
    def usage(self) -> Usage:
        return self.kept + self.lost

    def as_work(self, submission: Submission, ending: Ending, detail: str) -> Work:
        return Work(
            submission,
            ending,
            detail,
            self.usage,
            self.answered_by,
            retried_cost=self.lost.cost,
            seconds=self.seconds,
        )

    def back_to(self, kept: Usage) -> "Account":
        """Write off whatever was spent after that point."""
        since = Usage(**{name: amount - getattr(kept, name) for name, amount in self.kept})
        lost = (self.lost + since).model_copy(update={"turns": 0})
        return self.model_copy(update={"kept": kept, "lost": lost})
