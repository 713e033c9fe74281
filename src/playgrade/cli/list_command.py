"""List the bundled suites or, given a suite, its tasks."""

import argparse

from playgrade.cli import options
from playgrade.cli.listings import listing
from playgrade.cli.output import print_json, print_table


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suite", nargs="?", metavar="SUITE", help="a bundled suite or a folder")
    options.add_json(parser, "one JSON line a suite or task; a task's holds its request")


def execute(args: argparse.Namespace) -> int:
    rows = listing(args.suite)
    if args.suite is None:
        columns = {"name": "Suite", "version": "Version", "tasks": ">Tasks", "description": "About"}
    else:
        columns = {"id": "Task", "answer": "Answer", "name": "Name"}
        if any(row["game"] for row in rows):
            columns = {"id": "Task", "kind": "Kind", "game": "Game", "checks": ">Checks"}
            columns |= {"reference_files": ">Files", "name": "Name"}
        elif not any(row["answer"] for row in rows):
            del columns["answer"]
    if args.json:
        for row in rows:
            print_json(row)
    else:
        print_table(
            list(columns.values()), ([str(row[key] or "") for key in columns] for row in rows)
        )
    return 0
