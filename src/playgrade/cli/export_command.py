"""Write a suite's requests and checks in another benchmark's format, with the seed fixed."""

import argparse
import shlex
from pathlib import Path

from playgrade.cli import options
from playgrade.cli.output import write_output
from playgrade.errors import InputError
from playgrade.exchange.harbor.export import export_harbor
from playgrade.exchange.tasks_json import export_tasks
from playgrade.support.progress import say
from playgrade.support.text import count
from playgrade.tasks import load_suite


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("format", choices=["tasks-json", "harbor"])
    parser.add_argument("suite", metavar="SUITE", help="a bundled suite or a folder")
    parser.add_argument(
        "destination",
        metavar="DEST",
        help="for tasks-json, the file to write (- to print it); for harbor, a new folder",
    )
    options.add_seed(parser)
    parser.add_argument("--include-private", action="store_true", help="export a private suite")


def execute(args: argparse.Namespace) -> int:
    suite = load_suite(args.suite)
    if suite.settings.private and not args.include_private:
        raise InputError(
            f"{suite.name} is private, and an export holds its requests and checks; "
            "--include-private exports it all the same"
        )
    if args.format == "tasks-json":
        write_output(args.destination, export_tasks(suite, args.seed))
    elif args.destination == "-":
        raise InputError("Harbor's tasks are folders, which cannot be printed; give a new folder")
    else:
        exported = count(export_harbor(suite, Path(args.destination), args.seed), "task")
        say(f"Exported {exported}; next: harbor run -a oracle -p {shlex.quote(args.destination)}")
    return 0
