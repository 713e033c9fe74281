"""List the bundled suites or, given a suite, its tasks."""

import argparse

from playgrade.cli import options
from playgrade.cli.output import print_json, print_table
from playgrade.grading.task_card import TaskCard
from playgrade.tasks import Suite, bundled_suites, load_suite, select_tasks


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suite", nargs="?", metavar="SUITE", help="a bundled suite or a folder")
    options.add_json(parser, "one JSON line a suite or task; a task's holds its request")


def execute(args: argparse.Namespace) -> int:
    if args.suite is None:
        rows = [_describe_suite(load_suite(name)) for name in bundled_suites()]
        columns = {"name": "Suite", "version": "Version", "tasks": ">Tasks", "description": "About"}
    else:
        rows = [TaskCard.of(task).model_dump() for task in select_tasks(args.suite)]
        columns = {"id": "Task", "answer": "Answer", "name": "Name"}
        if any(row["game"] for row in rows):
            columns = {"id": "Task", "kind": "Kind", "game": "Game", "checks": ">Checks"}
            columns |= {"reference_files": ">Files", "name": "Name"}
    if args.json:
        for row in rows:
            print_json(row)
    else:
        print_table(
            list(columns.values()), ([str(row[key] or "") for key in columns] for row in rows)
        )
    return 0


def _describe_suite(suite: Suite) -> dict[str, object]:
    described = suite.settings.model_dump(include={"name", "version", "description", "seed"})
    return described | {"tasks": len(suite.task_ids)}
