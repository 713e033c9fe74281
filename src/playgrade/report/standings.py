"""One row for each agent and model, from one or more runs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from playgrade.report.statistics import wilson_interval
from playgrade.runs.plan import Conditions, Contender, Plan
from playgrade.runs.result import Result
from playgrade.runs.store import RunFolder


@dataclass(frozen=True)
class Standing:
    contender: Contender
    plan: Plan
    store: RunFolder
    results: Sequence[Result]
    earlier_runs: int = 0  # runs of the same contender that this one supersedes

    @cached_property
    def counted(self) -> list[Result]:
        return [result for result in self.results if result.outcome != "lost"]

    @property
    def missing(self) -> int:
        """Attempts that were lost, or never made."""
        return len(self.plan.task_digests) * self.plan.runs - len(self.counted)

    @property
    def passed(self) -> int:
        return sum(result.outcome == "passed" for result in self.counted)

    @property
    def passed_first_try(self) -> int:
        return sum(result.passed_first_try for result in self.counted)

    @property
    def rate(self) -> float:
        return self.passed / len(self.counted) if self.counted else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        # Attempts at one task are far from independent, so repeats do not count as more tasks.
        return wilson_interval(self.rate, len({result.task for result in self.counted}))

    @property
    def cost(self) -> float:
        return sum(result.usage.cost for result in self.counted)

    @property
    def uncounted_cost(self) -> float:
        """Spent on lost conversations and on attempts that are not over."""
        spent = sum(result.usage.cost + result.lost_cost for result in self.results)
        return max(spent - self.cost, 0.0)


@dataclass(frozen=True)
class Board:
    """Standings that can be compared: the same tasks, under the same conditions."""

    conditions: Conditions
    task_count: int
    standings: list[Standing]


def build_boards(stores: Sequence[RunFolder]) -> list[Board]:
    """Where a contender has several runs, the latest that has any result is taken."""
    planned = sorted(((store.plan(), store) for store in stores), key=lambda run: run[0].started)
    boards: dict[tuple[Conditions, frozenset[tuple[str, str]]], dict[str, Standing]] = {}
    for plan, store in planned:
        board = boards.setdefault((plan.conditions, frozenset(plan.task_digests.items())), {})
        results = defaultdict(list)
        for result in store.results():
            results[result.contender.label].append(result)
        for contender in plan.contenders:
            earlier = board.get(contender.label)
            superseded = earlier.earlier_runs + 1 if earlier else 0
            standing = Standing(contender, plan, store, results[contender.label], superseded)
            if earlier is None or standing.counted:
                board[contender.label] = standing
    return [
        Board(conditions, len(tasks), sorted(board.values(), key=_rank))
        for (conditions, tasks), board in boards.items()
    ]


def _rank(standing: Standing) -> tuple[bool, float, int, str]:
    is_control = standing.contender.model is None
    return is_control, -standing.rate, -standing.passed_first_try, standing.contender.label
