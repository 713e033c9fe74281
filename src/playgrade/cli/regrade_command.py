"""Grade a run's stored work again, under the suite as it is now, and show what changed.

No model is called, and the old run is left as it is."""

import argparse
from pathlib import Path

from playgrade.agents.agent import Ending
from playgrade.cli import options
from playgrade.cli.making import is_sound, make_attempts
from playgrade.cli.output import print_line, print_table
from playgrade.engines import engine_for
from playgrade.errors import InputError, MachineError
from playgrade.runs.place import Here
from playgrade.runs.purse import Purse
from playgrade.runs.regrade import Regrade, changes
from playgrade.runs.schedule import Pace
from playgrade.runs.store import RunFolder
from playgrade.support.progress import say
from playgrade.support.text import count
from playgrade.tasks import load_suite


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("run", type=Path, metavar="RUN", help="a run's folder")
    parser.add_argument("suite", metavar="SUITE", help="a bundled suite or a folder")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="for the new run")
    options.add_seed(parser)
    options.add_jobs(parser)


def execute(args: argparse.Namespace) -> int:
    old, new = RunFolder(args.run), RunFolder(args.out)
    if not old.is_begun:
        raise InputError(f"{args.run} is not a run's folder")
    if args.out.resolve().is_relative_to(args.run.resolve()):
        raise InputError("--out must lie outside the old run, which is kept as it is")
    regrade = Regrade(old, new, load_suite(args.suite))
    tasks, left_out = regrade.tasks()
    for line in left_out:
        say(f"Left out: {line}")
    engine = engine_for(tasks)
    plan = regrade.plan(tasks, engine, args.seed)
    if not is_sound(tasks, engine, plan.conditions.seed, args.jobs):
        return 1
    with new.claimed_for(plan, tasks):
        attempts = list(regrade.copy_attempts(tasks, engine, plan))
        losses = make_attempts(attempts, Here(args.jobs), Pace(), Purse())
    for _, loss in losses:
        if loss.ending is not Ending.STOPPED:
            raise MachineError(f"{loss.detail} (the same command goes on)")
    _show_changes(new)
    if losses:
        say(f"Some attempts are owed a try or a fix; give your `run` command with --out {args.out}")
    return 0


def _show_changes(run: RunFolder) -> None:
    rows, total = [], 0
    for result in (result for result in run.results() if result.earlier):
        total += 1
        was, checks = result.earlier[-1].outcome, changes(result)
        if checks or was != result.outcome:
            which = (result.contender.label, result.task, str(result.run))
            outcomes = (outcome.replace("lost", "missing") for outcome in (was, result.outcome))
            rows.append((*which, *outcomes, "; ".join(checks)))
    if rows:
        print_table(("Agent", "Task", ">Run", "Was", "Now", "Checks"), rows)
    print_line(f"{len(rows)} of {count(total, 'attempt')} changed. Stored in {run.path}")
