"""Check this machine, and name the fix for whatever is missing. Downloads nothing."""

import argparse

from playgrade.cli.output import print_marked
from playgrade.runs.doctor import examine
from playgrade.tasks.layouts import DEFAULT_LAYOUT, LAYOUTS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--engine",
        choices=list(LAYOUTS),
        default=DEFAULT_LAYOUT.engine,
        help="the engine to check (default: %(default)s)",
    )


def execute(args: argparse.Namespace) -> int:
    can_grade = True
    for finding in examine(args.engine):
        can_grade &= not finding.is_problem
        mark = "ok     " if finding.ok else "note   " if finding.optional else "PROBLEM"
        print_marked(not finding.is_problem, mark, f"{finding.part}: {finding.detail}")
    return 0 if can_grade else 3
