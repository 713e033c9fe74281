"""playgrade task calibrate"""

import argparse
from dataclasses import asdict
from itertools import groupby

from playgrade.cli import options
from playgrade.cli.output import print_json, print_line, print_table
from playgrade.cli.task.check import add_task_and_check
from playgrade.engines import engine_for
from playgrade.grading.games.calibrate import Row, calibrate
from playgrade.grading.games.checks import choose_checks
from playgrade.grading.games.grade import Grader
from playgrade.support.progress import activity, say
from playgrade.support.text import count
from playgrade.tasks import load_game_task


def configure(parser: argparse.ArgumentParser) -> None:
    add_task_and_check(parser)
    options.add_jobs(parser)
    options.add_json(parser, "one JSON line a measurement")


def execute(args: argparse.Namespace) -> int:
    """Show each measurement of the start and the reference beside its threshold.

    Exits with 1 if one is too close.
    """
    task = load_game_task(args.task)
    checks = choose_checks(task, args.check)
    seed = task.seed(args.seed)
    with activity(f"Playing {count(len(checks), 'check')} on the start and the reference"):
        rows = list(calibrate(Grader(task, engine_for([task]), seed, args.jobs), checks))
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
