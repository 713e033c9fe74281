"""What a board shows beyond its ranking. Controls play no part in any of it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from playgrade.report.board import Board, Cell, Standing, pass_rate
from playgrade.report.records import Record, TaskInfo
from playgrade.report.statistics import (
    Estimate,
    estimate,
    holm,
    mean,
    middle,
    pass_at,
    sign_test,
    spearman,
)

MOST_COMPARED = 40  # pairs grow with the square of the models
_SIGNIFICANCE = 0.05
_KS = (2, 3, 5, 10, 20, 50, 100)


class TaskFinding(NamedTuple):
    task: TaskInfo
    passed: int
    attempts: int
    estimate: Estimate | None  # with the model as the unit
    credit: float | None


class KindFinding(NamedTuple):
    kind: str
    tasks: list[TaskFinding]
    estimate: Estimate | None
    by_model: dict[Standing, Estimate | None]


class NearMisses(NamedTuple):
    failed: int
    credited: int
    median_credit: float | None


class CheckFinding(NamedTuple):
    task: TaskInfo
    name: str
    failed: int
    ruled: int
    attempts: int  # that reached it: one that does not build reaches only the gate


class Pair(NamedTuple):
    first: Standing
    second: Standing
    wins: int  # tasks at which the first has the higher pass rate
    losses: int
    p: float
    adjusted_p: float

    @property
    def is_apart(self) -> bool:
        return self.adjusted_p < _SIGNIFICANCE

    @property
    def is_apart_alone(self) -> bool:
        return self.p < _SIGNIFICANCE


@dataclass(frozen=True)
class Findings:
    board: Board

    @cached_property
    def records(self) -> list[Record]:
        return [record for standing in self.board.ranked for record in standing.counted]

    @cached_property
    def tasks(self) -> list[TaskFinding]:
        """Hardest first."""
        columns: dict[str, list[Cell]] = {key: [] for key in self.board.tasks}
        for standing in self.board.ranked:
            for key, cell in standing.cells.items():
                columns[key].append(cell)
        found = (
            TaskFinding(
                self.board.tasks[key],
                sum(cell.tally[0] for cell in cells),
                sum(cell.tally[1] for cell in cells),
                pass_rate(cells),
                mean(cell.credit for cell in cells),
            )
            for key, cells in columns.items()
        )
        return sorted(found, key=lambda task: (_ease(task.estimate), task.credit or 0))

    @cached_property
    def kinds(self) -> list[KindFinding]:
        """Hardest first."""
        groups = defaultdict(list)
        for finding in self.tasks:
            groups[self.board.kind_of(finding.task)].append(finding)
        found = []
        for kind, tasks in groups.items():
            keys = [finding.task.key for finding in tasks]
            by_model = {
                s: pass_rate(s.cells[key] for key in keys if key in s.cells)
                for s in self.board.ranked
            }
            overall = estimate([(task.passed, task.attempts) for task in tasks if task.attempts])
            found.append(KindFinding(kind, tasks, overall, by_model))
        return sorted(found, key=lambda kind: (_ease(kind.estimate), kind.kind))

    @property
    def unsolved(self) -> list[TaskInfo]:
        return [found.task for found in self.tasks if found.attempts and not found.passed]

    @cached_property
    def credit(self) -> float | None:
        return mean(standing.credit for standing in self.board.ranked)

    @cached_property
    def near_misses(self) -> NearMisses:
        failed = [r.partial for r in self.records if not r.passed and r.partial is not None]
        credited = [partial for partial in failed if partial > 0]
        return NearMisses(len(failed), len(credited), middle(credited))

    @cached_property
    def checks(self) -> list[CheckFinding]:
        """Most often failed first. A task with one check has nothing to add to its pass rate."""
        states: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        alike = Counter((r.task, r.checks) for r in self.records if len(r.checks) > 1)
        for (task, marks), times in alike.items():
            shut = [mark for mark in marks if mark.is_gate and mark.state != "passed"]
            for mark in shut or marks:
                states[task, mark.name][mark.state] += times
        found = (
            CheckFinding(self.board.tasks[task], name, seen["failed"], seen["ruled"], seen.total())
            for (task, name), seen in states.items()
        )
        return sorted(found, key=lambda check: (-check.failed / check.attempts, -check.attempts))

    @cached_property
    def frontier(self) -> list[Standing]:
        """Cheapest first: the models that no other matches on cost and rate, and beats on one."""
        priced = [standing for standing in self.board.ranked if standing.cost_a_task is not None]
        frontier, best = [], (-1.0, -1.0)
        for standing in sorted(priced, key=lambda s: (round(s.cost_a_task or 0, 12), -s.rate)):
            point = standing.rate, round(standing.cost_a_task or 0, 12)
            if standing.rate > best[0] or point == best:
                frontier.append(standing)
                best = point
        return frontier

    @cached_property
    def turns_rho(self) -> float | None:
        known = [s for s in self.board.ranked if s.median_turns is not None]
        return spearman([s.median_turns or 0 for s in known], [s.rate for s in known])

    @cached_property
    def pass_at_k(self) -> dict[int, dict[Standing, float | None]]:
        most = max((standing.most_attempts for standing in self.board.ranked), default=0)
        ks = sorted({k for k in (1, *_KS, min(most, _KS[-1])) if k <= most}) if most > 1 else []
        tallies = {s: [cell.tally for cell in s.cells.values()] for s in self.board.ranked if ks}
        return {k: {s: pass_at(k, tasks) for s, tasks in tallies.items()} for k in ks}

    @cached_property
    def pairs(self) -> list[Pair]:
        scores = list(self._head_to_head())
        p_values = [sign_test(wins, losses) for _, _, wins, losses in scores]
        tested = zip(scores, p_values, holm(p_values), strict=True)
        return [Pair(*score, p, adjusted) for score, p, adjusted in tested]

    def _head_to_head(self) -> Iterator[tuple[Standing, Standing, int, int]]:
        # NaN, for a task that a model lacks, is neither more nor less than any rate.
        rates = {
            s: [s.cells[key].rate if key in s.cells else math.nan for key in self.board.tasks]
            for s in self.board.ranked[:MOST_COMPARED]
        }
        for (first, ours), (second, theirs) in combinations(rates.items(), 2):
            wins, losses = map(float.__gt__, ours, theirs), map(float.__lt__, ours, theirs)
            yield first, second, sum(wins), sum(losses)


def _ease(found: Estimate | None) -> float:
    return round(found.rate, 12) if found else math.inf
