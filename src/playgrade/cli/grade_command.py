"""Grade submissions, each in a sandbox of its own. Exit status 0 means that all passed."""

import argparse
from pathlib import Path

from playgrade.cli import options
from playgrade.cli.output import print_json, print_line, print_marked
from playgrade.engines import current_engine
from playgrade.engines.plain import plain_if
from playgrade.errors import InputError
from playgrade.grading.batch import Entry, read_batch
from playgrade.grading.grade import grade
from playgrade.grading.reading import read_submission, require_submission
from playgrade.grading.verdict import Verdict
from playgrade.report.statistics import percent
from playgrade.support.parallel import map_in_order
from playgrade.support.progress import say
from playgrade.tasks import ScriptTask, load_task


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
    parser.add_argument(
        "--evidence", type=Path, metavar="DIR", help="keep each failed play check's inputs and log"
    )
    options.add_seed(parser)
    options.add_jobs(parser)
    options.add_plain(parser)
    options.add_json(parser, "one JSON line a submission, in input order")


def execute(args: argparse.Namespace) -> int:
    entries = _entries(args)
    # One script would not repay the trial of a warm engine.
    is_one_script = len(entries) == 1 and isinstance(entries[0].task, ScriptTask)
    with plain_if(args.plain or is_one_script):
        return _grade_all(entries, args)


def _grade_all(entries: list[Entry], args: argparse.Namespace) -> int:
    engines = {name: current_engine(name) for name in {entry.task.engine for entry in entries}}

    def grade_entry(entry: Entry) -> Verdict:
        engine = engines[entry.task.engine]
        submission = read_submission(entry.task, entry.path, engine)
        seed = args.seed if entry.seed is None else entry.seed
        return grade(entry.task, submission, engine, seed, jobs=max(args.jobs // len(entries), 1))

    passed = 0
    verdicts = map_in_order(grade_entry, entries, args.jobs)
    for number, (entry, verdict) in enumerate(zip(entries, verdicts, strict=True), start=1):
        passed += verdict.passed
        if args.evidence:
            verdict.save_evidence(
                args.evidence / str(number) if len(entries) > 1 else args.evidence
            )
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
    title = f"{verdict.task}  {entry.submission_as_given}"
    if len(verdict.checks) == 1:
        print_marked(verdict.passed, mark, title)
        for line in [] if verdict.passed else verdict.checks[0].explanation():
            print_line(f"      {line}")
        return
    score = f"{sum(check.passed for check in verdict.checks)} of {len(verdict.checks)} checks"
    print_marked(verdict.passed, mark, f"{title}: {score}, {percent(verdict.partial)}% credit")
    # Without a build, the other checks have nothing to say.
    for check in verdict.checks if verdict.checks[0].passed else verdict.checks[:1]:
        flag = "  (flagged: see whether the check could read the result)" if check.flagged else ""
        print_marked(check.passed, "  pass" if check.passed else "  FAIL", check.name + flag)
        for line in [] if check.passed else check.explanation():
            print_line(f"        {line}")
