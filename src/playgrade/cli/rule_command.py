"""Rule that a failed check could not read an attempt's result, so that its failure does not stand.

The reviewer must not have read the check. The verdict is kept, and the report shows both."""

import argparse
from pathlib import Path

from playgrade.cli.output import print_line
from playgrade.report.statistics import percent
from playgrade.runs.attempt_folder import AttemptFolder
from playgrade.runs.rulings import rule, withdraw


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("attempt", type=Path, metavar="ATTEMPT", help="RUN/attempts/AGENT/TASK/N")
    add("check", metavar="CHECK", help="its name")
    add("--reviewer", default="", metavar="NAME", help="who rules")
    add("--reason", default="", metavar="TEXT", help="what the evidence shows")
    add("--evidence", type=Path, action="extend", nargs="+", metavar="FILE", help="frames or logs")
    add("--withdraw", action="store_true", help="take a ruling back")


def execute(args: argparse.Namespace) -> int:
    folder = AttemptFolder(args.attempt)
    if args.withdraw:
        result = withdraw(folder, args.check)
    else:
        result = rule(folder, args.check, args.reviewer, args.reason, args.evidence or [])
    print_line(f"It now counts as {result.outcome}, with {percent(result.partial)}% credit")
    return 0
