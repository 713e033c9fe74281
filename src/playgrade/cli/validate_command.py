"""Show that each task's checks judge rightly: its reference and right solutions pass, and its
start, wrong answers and mutants fail."""

import argparse

from playgrade.cli import options
from playgrade.cli.output import print_json, print_line, print_marked
from playgrade.engines import engine_for
from playgrade.engines.plain import plain_if
from playgrade.grading.validate import Validation, seeds_to_try, validate
from playgrade.support.progress import activity, say
from playgrade.support.text import count
from playgrade.tasks import select_tasks


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tasks", metavar="SUITE[/TASK]")
    parser.add_argument(
        "--seeds",
        type=options.positive,
        metavar="N",
        help="how many to try (default: 20 for a script, 1 for a game)",
    )
    parser.add_argument(
        "--only",
        default="",
        metavar="WORDS",
        help="only the solutions and mutants with these in their name",
    )
    options.add_seed(parser)
    options.add_jobs(parser)
    options.add_plain(parser)
    options.add_json(parser, "one JSON line a task, with the check's reason for each answer")


def execute(args: argparse.Namespace) -> int:
    tasks = select_tasks(args.tasks)
    engine = engine_for(tasks)
    valid = 0
    title = f"Validating {count(len(tasks), 'task')}"
    with plain_if(args.plain), activity(title, len(tasks)) as validating:
        for task in tasks:
            seeds = seeds_to_try(task, args.seed, args.seeds)
            validation = validate(task, engine, seeds, args.jobs, args.only, validating.detail)
            valid += validation.valid
            with validating.paused():
                if args.json:
                    print_json(validation.model_dump(mode="json"))
                else:
                    _print_validation(validation)
            validating.advance()
    say(f"{valid} of {count(len(tasks), 'task')} valid on {engine.build}")
    return 0 if valid == len(tasks) else 1


def _print_validation(validation: Validation) -> None:
    if not validation.valid:
        print_marked(False, "INVALID", validation.task)
        for fault in validation.faults:
            print_line(f"         {fault}")
        return
    right = sum(judged.should_pass for judged in validation.answers)
    wrong = len(validation.answers) - right
    summary = f"{right} right pass and {wrong} wrong fail, on {count(validation.seeds, 'seed')}"
    if not right and not validation.has_reference:
        summary += "; it has no reference, so nothing shows that it can be passed"
    print_marked(True, "VALID  ", f"{validation.task}: {summary}")
