"""Make a suite folder from another benchmark's tasks. Their checks are code: import only what
you trust."""

import argparse
from pathlib import Path

from playgrade.exchange.tasks_json import import_tasks
from playgrade.support.progress import say
from playgrade.support.text import count


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("format", choices=["tasks-json"])
    parser.add_argument("source", type=Path, metavar="SOURCE", help="the file to read")
    parser.add_argument("destination", type=Path, metavar="DEST", help="the new suite's folder")


def execute(args: argparse.Namespace) -> int:
    imported = count(import_tasks(args.source, args.destination), "task")
    say(f"Imported {imported}; next: playgrade validate {args.destination}")
    return 0
