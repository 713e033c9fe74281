"""What a report knows of an attempt and of a task, whether from a run's folder or from a CSV."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from playgrade.runs.plan import StoredTask
from playgrade.runs.result import Outcome


class CheckMark(NamedTuple):
    name: str
    state: Literal["passed", "failed", "ruled"]  # ruled: it failed, but could not read the result
    is_gate: bool


class Grading(NamedTuple):
    suite_version: str
    engine: str
    outcome: Outcome


@dataclass(slots=True)
class Record:
    """One attempt. Whatever its source does not say is None or empty."""

    task: str  # a key of its board's tasks
    run: int
    outcome: Outcome
    partial: float | None = None
    first_try: bool | None = None
    tries: int | None = None
    turns: int | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None
    seconds: float | None = None
    reruns: int | None = None  # conversations lost to the machine or the provider
    lost_cost: float | None = None
    rulings: int | None = None
    reason: str = ""
    answered_by: str = ""
    finished: str = ""
    checks: tuple[CheckMark, ...] = ()
    earlier: tuple[Grading, ...] = ()
    folder: str | None = None  # None if there is no more to show, or it is private

    @property
    def passed(self) -> bool:
        return self.outcome == "passed"


@dataclass(frozen=True)
class TaskInfo:
    suite: str
    id: str
    digest: str
    kind: str = field(compare=False)
    stored: StoredTask | None = field(default=None, compare=False)
    is_concealed: bool = field(default=False, compare=False)

    @property
    def key(self) -> str:
        return f"{self.suite}/{self.id}"

    @property
    def name(self) -> str:
        return self.stored.card.name if self.stored else self.id


class Terms(NamedTuple):
    """A run's conditions, of which a CSV may state none."""

    suite: str = ""
    suite_version: str = ""
    engine: str = ""
    seed: int | None = None


class Source(NamedTuple):
    path: Path
    is_folder: bool
    started: str  # ISO 8601 in UTC, or empty


def kind_name(kind: str) -> str:
    return kind.lower().replace("-", " ").replace("_", " ")
