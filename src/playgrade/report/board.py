"""A board, its standings, and their cells: one contender's attempts at one task."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from playgrade.report.records import Record, Source, TaskInfo, Terms
from playgrade.report.statistics import Estimate, Tally, estimate, mean, middle


class Cell(NamedTuple):
    records: list[Record]  # those that count
    tally: Tally
    rate: float
    credit: float | None

    @classmethod
    def of(cls, records: list[Record]) -> "Cell":
        passed = sum([record.passed for record in records])
        credit = mean([record.partial for record in records])
        return cls(records, (passed, len(records)), passed / len(records), credit)


def pass_rate(cells: Iterable[Cell]) -> Estimate | None:
    return estimate([cell.tally for cell in cells])


@dataclass(frozen=True, eq=False)
class Standing:
    """One model in one harness."""

    label: str
    harness: str  # its version
    is_control: bool
    source: Source
    records: list[Record]
    planned: int  # attempts
    earlier_runs: int = 0  # runs of the same contender that this one supersedes
    strays: int = 0  # results left out, as they were not made under their folder's plan

    @property
    def identity(self) -> tuple[str, str]:
        return self.label, self.harness

    @cached_property
    def counted(self) -> list[Record]:
        return [record for record in self.records if record.outcome != "lost"]

    @cached_property
    def by_task(self) -> dict[str, list[Record]]:
        by_task = defaultdict(list)
        for record in self.records:
            by_task[record.task].append(record)
        return by_task

    @cached_property
    def cells(self) -> dict[str, Cell]:
        return {
            task: Cell.of(counted)
            for task, records in self.by_task.items()
            if (counted := [record for record in records if record.outcome != "lost"])
        }

    @property
    def missing(self) -> int:
        """Attempts that were lost, or never made."""
        return max(self.planned - len(self.counted), 0)

    @cached_property
    def passed(self) -> int:
        return sum(record.passed for record in self.counted)

    @cached_property
    def passed_first_try(self) -> int | None:
        if any(record.first_try is None and record.passed for record in self.counted):
            return None
        return sum(bool(record.first_try) for record in self.counted)

    @cached_property
    def first_try_rate(self) -> float | None:
        if self.passed_first_try is None:
            return None
        return mean(
            sum(bool(record.first_try) for record in cell.records) / len(cell.records)
            for cell in self.cells.values()
        )

    @cached_property
    def estimate(self) -> Estimate | None:
        return pass_rate(self.cells.values())

    @cached_property
    def rate(self) -> float:
        """For ordering, so rounded: equal rates tie, however they were summed."""
        return round(self.estimate.rate, 12) if self.estimate else -1.0

    @cached_property
    def credit(self) -> float | None:
        return mean(cell.credit for cell in self.cells.values())

    @cached_property
    def cost(self) -> float | None:
        costs = [record.cost for record in self.counted if record.cost is not None]
        return sum(costs) if costs else None

    @cached_property
    def cost_a_task(self) -> float | None:
        return mean(record.cost for record in self.counted)

    @cached_property
    def uncounted_cost(self) -> float:
        """Spent on lost conversations and on attempts that are not over."""
        unfinished = sum(record.cost or 0 for record in self.records if record.outcome == "lost")
        return unfinished + sum(record.lost_cost or 0 for record in self.records)

    @cached_property
    def median_turns(self) -> float | None:
        return middle(record.turns for record in self.counted)

    @cached_property
    def median_seconds(self) -> float | None:
        return middle(record.seconds for record in self.counted)

    @cached_property
    def reruns(self) -> int:
        return sum(record.reruns or 0 for record in self.records)

    @cached_property
    def most_attempts(self) -> int:
        return max((len(cell.records) for cell in self.cells.values()), default=0)


@dataclass(frozen=True, eq=False)
class Board:
    """Standings that can be compared: the same tasks, under the same conditions."""

    terms: Terms
    tasks: dict[str, TaskInfo]
    standings: list[Standing]
    description: str = ""
    private: bool = False
    frozen: date | None = None  # when this version of the suite was
    parts: tuple["Board", ...] = ()  # the suites' own boards, if this one is over several

    @cached_property
    def ranked(self) -> list[Standing]:
        return [s for s in self.standings if not s.is_control and s.counted]

    @cached_property
    def ranks(self) -> dict[Standing, int]:
        """Equal pass rates share a rank."""
        first: dict[float, int] = {}
        return {s: first.setdefault(s.rate, place) for place, s in enumerate(self.ranked, start=1)}

    @cached_property
    def names(self) -> dict[Standing, str]:
        """Each label, with the harness's version where two would be the same."""
        harnesses = defaultdict(set)
        for standing in self.standings:
            harnesses[standing.label].add(standing.harness)
        return {
            s: f"{s.label} ({s.harness})" if len(harnesses[s.label]) > 1 else s.label
            for s in self.standings
        }

    @cached_property
    def is_one_script(self) -> bool:
        return all(task.kind == "script" for task in self.tasks.values())

    @cached_property
    def has_fixes(self) -> bool:
        """Whether the first try is a score of its own."""
        if any(standing.passed_first_try is None for standing in self.standings):
            return False
        return self.is_one_script or any(s.passed_first_try != s.passed for s in self.standings)

    @cached_property
    def has_partial_credit(self) -> bool:
        records = (record for standing in self.standings for record in standing.counted)
        return not self.is_one_script and any(record.partial is not None for record in records)

    @property
    def started(self) -> str:
        return max((standing.source.started for standing in self.standings), default="")

    def kind_of(self, task: TaskInfo) -> str:
        """One-script tasks have no kinds, so over several suites those take their place."""
        return task.suite if self.parts and self.is_one_script else task.kind
