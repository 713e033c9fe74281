"""Show the results of runs. Where a model has several, the latest is taken."""

import argparse
from pathlib import Path

from playgrade.cli import options
from playgrade.cli.leaderboard import print_boards
from playgrade.cli.output import print_json, write_output
from playgrade.errors import InputError
from playgrade.report.exports import as_csv, as_json
from playgrade.report.standings import build_boards
from playgrade.runs.store import find_runs


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "results",
        nargs="+",
        type=Path,
        metavar="RESULTS",
        help="a run's folder, or a folder of runs",
    )
    parser.add_argument("--csv", metavar="FILE", help="write one row an attempt (- to print them)")
    options.add_json(parser, "the table as one JSON object")


def execute(args: argparse.Namespace) -> int:
    if args.json and args.csv == "-":
        raise InputError("--json and --csv - would both print; give --csv a file")
    boards = build_boards(find_runs(args.results))
    if args.csv:
        write_output(args.csv, as_csv(boards))
    if args.json:
        print_json(as_json(boards))
    elif args.csv != "-":
        print_boards(boards)
    return 0
