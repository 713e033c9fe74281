"""Help in writing a whole-game task. `calibrate` shows each measurement of the start and the
reference beside its threshold, and exits with 1 if one is too close."""

import argparse
from dataclasses import asdict
from itertools import groupby

from playgrade.cli import options
from playgrade.cli.output import print_json, print_line, print_table
from playgrade.engines import current_engine
from playgrade.errors import InputError
from playgrade.grading.games.calibrate import Row, calibrate
from playgrade.grading.games.checks import load_checks
from playgrade.grading.games.grade import Grader
from playgrade.support.progress import activity, say
from playgrade.support.text import count, suggest
from playgrade.tasks import load_game_task


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["calibrate"])
    parser.add_argument("task", metavar="SUITE/TASK")
    parser.add_argument(
        "--check", default="", metavar="WORDS", help="only checks with these in their name"
    )
    options.add_seed(parser)
    options.add_jobs(parser)
    options.add_json(parser, "one JSON line a measurement")


def execute(args: argparse.Namespace) -> int:
    task = load_game_task(args.task)
    every_check = load_checks(task)
    checks = [check for check in every_check if args.check.lower() in check.name.lower()]
    if not checks:
        raise InputError(
            f"no check has that name; {suggest(args.check, (c.name for c in every_check))}"
        )
    seed = task.seed(args.seed)
    with activity(f"Playing {count(len(checks), 'check')} on the start and the reference"):
        rows = list(calibrate(Grader(task, current_engine(), seed, args.jobs), checks))
    if args.json:
        for row in rows:
            print_json(asdict(row))
    else:
        for name, group in groupby(rows, lambda row: row.check):
            print_line(name)
            print_table(
                ["Line", "Measurement", ">Start", "Threshold", ">Reference", ""], map(_cells, group)
            )
            print_line()
    warnings = sum(row.warning is not None for row in rows)
    say(f"{count(len(rows), 'measurement')}, {count(warnings, 'warning')}")
    return 1 if warnings else 0


def _cells(row: Row) -> list[str]:
    start, reference = (
        "-" if value is None else f"{value:.4g}" for value in (row.start, row.reference)
    )
    return [row.place, row.what, start, row.bounds, reference, row.warning or ""]
