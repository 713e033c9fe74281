"""Make a suite folder from another benchmark's tasks. Their checks are code: import only what
you trust."""

import argparse
from pathlib import Path

from playgrade.exchange.gamedevbench import import_benchmark
from playgrade.exchange.tasks_json import import_tasks
from playgrade.support.progress import say
from playgrade.support.text import count
from playgrade.tasks.frozen import name_some


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("format", choices=list(_IMPORTERS))
    parser.add_argument(
        "source",
        type=Path,
        metavar="SOURCE",
        help="the JSON file, or your copy of GameDevBench (a folder or a .zip)",
    )
    parser.add_argument("destination", type=Path, metavar="DEST", help="the new suite's folder")


def execute(args: argparse.Namespace) -> int:
    imported = count(_IMPORTERS[args.format](args.source, args.destination), "task")
    say(f"Imported {imported}; next: playgrade validate {args.destination}")
    return 0


def _import_gamedevbench(source: Path, destination: Path) -> int:
    imported = import_benchmark(source, destination)
    if imported.left_out:
        say(f"Left out, as Git LFS pointers (run `git lfs pull`): {name_some(imported.left_out)}")
    if imported.without_reference:
        say(f"This copy has no reference for {name_some(imported.without_reference)}")
    return len(imported.tasks)


_IMPORTERS = {"tasks-json": import_tasks, "gamedevbench": _import_gamedevbench}
