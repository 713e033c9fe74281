"""Grade submissions, each in a fresh sandbox. Exit status 0 means that all passed."""

import argparse
from pathlib import Path

from playgrade.cli import options
from playgrade.cli.output import print_json, print_line, print_marked
from playgrade.engines import current_engine
from playgrade.errors import InputError
from playgrade.grading.batch import Entry, read_batch
from playgrade.grading.grade import grade
from playgrade.grading.reading import read_submission, require_submission
from playgrade.grading.verdict import Verdict
from playgrade.support.parallel import map_in_order
from playgrade.support.progress import say
from playgrade.tasks import load_task


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", nargs="?", metavar="SUITE/TASK")
    parser.add_argument(
        "submissions",
        nargs="*",
        metavar="SUBMISSION",
        help="a script, a project folder, or a patch against the start",
    )
    parser.add_argument(
        "--batch", type=Path, metavar="FILE", help='JSON Lines of {"task": ..., "submission": ...}'
    )
    options.add_seed(parser)
    options.add_jobs(parser)
    options.add_json(parser, "one JSON line a submission, in input order")


def execute(args: argparse.Namespace) -> int:
    entries = _entries(args)
    engine = current_engine()

    def grade_entry(entry: Entry) -> Verdict:
        submission = read_submission(entry.task, entry.path, engine)
        return grade(
            entry.task, submission, engine, args.seed if entry.seed is None else entry.seed
        )

    passed = 0
    for entry, verdict in zip(entries, map_in_order(grade_entry, entries, args.jobs), strict=True):
        passed += verdict.passed
        if args.json:
            names = {"task": entry.task_as_given, "submission": entry.submission_as_given}
            print_json(names | verdict.model_dump(mode="json", exclude={"task"}))
        else:
            _print_verdict(entry, verdict)
    if len(entries) > 1 and not args.json:
        say(f"{passed} of {len(entries)} passed")
    return 0 if passed == len(entries) else 1


def _entries(args: argparse.Namespace) -> list[Entry]:
    if args.batch and args.task is None:
        return read_batch(args.batch)
    if args.batch or not args.submissions:
        raise InputError("give either SUITE/TASK and a SUBMISSION, or --batch FILE")
    task = load_task(args.task)
    for name in args.submissions:
        require_submission(name)
    return [Entry(task, Path(name), args.task, name) for name in args.submissions]


def _print_verdict(entry: Entry, verdict: Verdict) -> None:
    mark = "PASS" if verdict.passed else "FAIL"
    print_marked(verdict.passed, mark, f"{verdict.task}  {entry.submission_as_given}")
    for check in verdict.checks:
        if not check.passed:
            for line in check.explanation():
                print_line(f"      {line}")
