"""Write a suite's requests and checks in another benchmark's format, with the seed fixed."""

import argparse

from playgrade.cli import options
from playgrade.cli.output import write_output
from playgrade.exchange.tasks_json import export_tasks
from playgrade.tasks import load_suite


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("format", choices=["tasks-json"])
    parser.add_argument("suite", metavar="SUITE", help="a bundled suite or a folder")
    parser.add_argument("destination", metavar="DEST", help="the file to write (- to print it)")
    options.add_seed(parser)


def execute(args: argparse.Namespace) -> int:
    write_output(args.destination, export_tasks(load_suite(args.suite), args.seed))
    return 0
