"""Show that each task's reference and right answers pass, and that its empty and wrong answers
fail, on every one of many seeds."""

import argparse

from playgrade.cli import options
from playgrade.cli.output import print_json, print_line, print_marked
from playgrade.engines import current_engine
from playgrade.grading.validate import Validation, all_examples, plan_trials, validate
from playgrade.support.progress import activity, say
from playgrade.support.text import count
from playgrade.tasks import select_tasks


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tasks", metavar="SUITE[/TASK]")
    parser.add_argument(
        "--seeds", type=options.positive, default=20, metavar="N", help="how many (default: 20)"
    )
    options.add_seed(parser)
    options.add_jobs(parser)
    options.add_json(parser, "one JSON line a task, with the check's reason for each answer")


def execute(args: argparse.Namespace) -> int:
    tasks = select_tasks(args.tasks)
    trials = [
        trial
        for task in tasks
        for trial in plan_trials(task, all_examples(task), args.seed, args.seeds)
    ]
    engine = current_engine()
    valid = 0
    with activity(f"Validating {count(len(tasks), 'task')}", len(trials)) as validating:
        for validation in validate(trials, engine, args.jobs, validating.advance):
            valid += validation.valid
            with validating.paused():
                if args.json:
                    print_json(validation.model_dump(mode="json"))
                else:
                    _print_validation(validation)
    say(f"{valid} of {count(len(tasks), 'task')} valid on {engine.build}")
    return 0 if valid == len(tasks) else 1


def _print_validation(validation: Validation) -> None:
    if not validation.valid:
        print_marked(False, "INVALID", validation.task)
        for fault in validation.faults():
            print_line(f"         {fault}")
        return
    right = sum(judged.should_pass for judged in validation.answers)
    wrong = len(validation.answers) - right
    summary = (
        f"{right} right pass, {wrong} empty or wrong fail, on {count(validation.seeds, 'seed')}"
    )
    if not right:
        summary += "; it has no reference.gd, so nothing shows that it can be passed"
    print_marked(True, "VALID  ", f"{validation.task}: {summary}")
