"""The table that ends `run` and `report`."""

from collections.abc import Callable, Sequence

from playgrade.cli.output import print_line, print_table
from playgrade.report.board import Board, Standing
from playgrade.report.findings import Findings
from playgrade.report.wording import UNKNOWN, conditions, dollars, notes, share, told_apart


def print_boards(boards: Sequence[Board]) -> None:
    for board in boards:
        findings = Findings(board)
        columns = _columns(findings)
        print_line()
        print_line(", ".join(filter(None, (board.terms.suite, *conditions(board)))))
        print_line()
        print_table(
            ["Agent", *(f">{header}" for header in columns)],
            (
                [board.names[s], *(cell(s) if s.counted else UNKNOWN for cell in columns.values())]
                for s in board.standings
            ),
        )
        print_line()
        if findings.pairs:
            print_line(told_apart(findings))
        for note in notes(board):
            print_line(note)
    suites = [board.terms.suite for board in boards]
    if len(set(suites)) < len(suites):
        print_line("Results that differ in version, tasks, seed or engine are not ranked together.")
    if not boards:
        print_line("There are no results yet.")


def _columns(findings: Findings) -> dict[str, Callable[[Standing], str]]:
    board = findings.board
    columns: dict[str, Callable[[Standing], str]] = {}
    if board.has_fixes:
        columns["First try"] = lambda s: f"{s.passed_first_try} of {len(s.counted)}"
    unit = "Attempts" if findings.pass_at_k else "Tasks"
    columns[f"{unit} passed"] = lambda s: f"{s.passed} of {len(s.counted)}"
    if board.ranked:
        columns["Pass rate"] = lambda s: share(s.rate)
    columns["95% interval"] = lambda s: " to ".join(map(share, (s.estimate or ())[1:]))
    if findings.pass_at_k:
        k = max(findings.pass_at_k)
        columns[f"pass@{k}"] = lambda s: share(findings.pass_at_k[k].get(s))
    if board.has_partial_credit:
        columns["Partial credit"] = lambda s: share(s.credit)
    if any(standing.cost is not None for standing in board.standings):
        columns["Cost"] = lambda s: dollars(s.cost)
    return columns
