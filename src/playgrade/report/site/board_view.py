"""A board's findings, arranged for its charts and its heat map."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from playgrade.report.board import Standing
from playgrade.report.findings import MOST_COMPARED, CheckFinding, Findings, Pair, TaskFinding
from playgrade.report.records import Grading, TaskInfo
from playgrade.report.site.links import Links, failures_first, in_pages
from playgrade.report.site.scatter import Datum
from playgrade.report.statistics import percent

_CELLS_A_PAGE = 4000
_FEWEST_ROWS, _MOST_ROWS = 10, 200


class HeatCell(NamedTuple):
    style: str
    text: str
    meaning: str
    url: str | None


class Version(NamedTuple):
    suite: str
    version: str
    engine: str
    passed: int
    attempts: int
    is_current: bool
    frozen: date | None


class BoardView:
    def __init__(self, number: int, findings: Findings, links: Links) -> None:
        self.number, self.findings, self.board = number, findings, findings.board
        self._links = links
        self.compared = self.board.ranked[:MOST_COMPARED]
        self.has_csv_results = not all(s.source.is_folder for s in self.board.standings)
        rows = _CELLS_A_PAGE // max(len(self.board.standings), 1)
        rows = min(max(rows, _FEWEST_ROWS), _MOST_ROWS)
        self.task_pages = in_pages(findings.tasks, rows)
        self.heat_pages = in_pages([(kind, t) for kind in findings.kinds for t in kind.tasks], rows)

    @cached_property
    def agent(self) -> str:
        """The one that every model ran in, if there is one."""
        labels = [s.label.partition(":") for s in self.board.standings if not s.is_control]
        agents = {agent if model else "" for agent, _, model in labels}
        return agents.pop() if len(agents) == 1 and self.board.terms.suite else ""

    @cached_property
    def names(self) -> dict[Standing, str]:
        return {s: name.removeprefix(f"{self.agent}:") for s, name in self.board.names.items()}

    def kind_title(self, kind: str) -> str:
        is_suite = self.board.parts and self.board.is_one_script
        return kind if is_suite else kind.capitalize() or "Other"

    def heat_row(self, finding: TaskFinding) -> Iterator[HeatCell]:
        return (self._cell(standing, finding.task.key) for standing in self.board.standings)

    def _cell(self, standing: Standing, task: str) -> HeatCell:
        made = standing.by_task.get(task)
        url = self._links.attempt(failures_first(made)[0]) if made else None
        if not (cell := standing.cells.get(task)):
            return HeatCell("missing", "\N{EN DASH}", "missing", url)
        passed, attempts = cell.tally
        meaning = f"{passed} of {attempts} passed" if attempts > 1 else cell.records[0].outcome
        if passed == attempts:
            return HeatCell("pass", "✓", meaning, url)
        if self.board.has_partial_credit and cell.credit is not None:
            credit = min(percent(cell.credit), 99)
            return HeatCell(f"l{credit // 20}", str(credit), f"{meaning}, {credit}% credit", url)
        text = f"{passed}/{attempts}" if passed else "✗"
        return HeatCell(f"l{int(cell.rate * 5)}", text, meaning, url)

    @cached_property
    def costs(self) -> list[Datum]:
        """A log scale has no place for what is free."""
        frontier = set(self.findings.frontier)
        return [
            Datum(self.names[s], s.cost_a_task, s.rate, s in frontier)
            for s in self.board.ranked
            if s.cost_a_task and 1e-9 < s.cost_a_task < 1e9
        ]

    @cached_property
    def turns(self) -> list[Datum]:
        return [
            Datum(self.names[s], s.median_turns, s.rate)
            for s in self.board.ranked
            if s.median_turns is not None and 0 <= s.median_turns < 1e9
        ]

    @cached_property
    def checks_by_task(self) -> dict[TaskInfo, list[CheckFinding]]:
        by_task: dict[TaskInfo, list[CheckFinding]] = {}
        for check in self.findings.checks:
            by_task.setdefault(check.task, []).append(check)
        return by_task

    @cached_property
    def pairs(self) -> dict[tuple[Standing, Standing], Pair]:
        """From both sides."""
        pairs = self.findings.pairs
        turned = [Pair(p.second, p.first, p.losses, p.wins, p.p, p.adjusted_p) for p in pairs]
        return {(pair.first, pair.second): pair for pair in pairs + turned}


def versions(views: Sequence[BoardView]) -> list[Version]:
    """Each board's own, after those that its attempts were graded under before."""
    history = []
    for view in (view for view in views if not view.board.parts and view.board.terms.suite):
        suite, version, engine, _ = view.board.terms
        outcomes: dict[tuple[str, str, bool], list[bool]] = {}
        for record in view.findings.records:
            for grading in (*record.earlier, now := Grading(version, engine, record.outcome)):
                key = grading.suite_version, grading.engine, grading is now
                if grading.outcome != "lost":
                    outcomes.setdefault(key, []).append(grading.outcome == "passed")
        outcomes[version, engine, True] = outcomes.pop((version, engine, True), [])
        for (version, engine, is_current), passes in outcomes.items():
            frozen = view.board.frozen if is_current else None
            tally = sum(passes), len(passes)
            history.append(Version(suite, version, engine, *tally, is_current, frozen))
    return history
