"""Make a version of a suite: pick its tasks from a pool, and freeze it."""

import argparse
from dataclasses import asdict
from pathlib import Path

from playgrade.cli import options
from playgrade.cli.actions import add_actions
from playgrade.cli.output import print_json, print_line, print_marked, print_table
from playgrade.engines import engine_for
from playgrade.errors import InputError
from playgrade.exchange import versions
from playgrade.exchange.scaffold import is_draft
from playgrade.grading.validate import seeds_to_try, validate
from playgrade.runs.store import find_runs
from playgrade.support.progress import activity, say
from playgrade.support.text import count
from playgrade.tasks import load_suite
from playgrade.tasks.frozen import FROZEN_FILE


def configure(parser: argparse.ArgumentParser) -> None:
    add_actions(parser, {"pick": (_configure_pick, _pick), "freeze": (_configure_freeze, _freeze)})


def execute(args: argparse.Namespace) -> int:
    return int(args.act(args))


def _configure_pick(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pool", metavar="POOL", help="the suite to pick from")
    parser.add_argument("run", type=Path, metavar="RUN", help="the folder of a run of all of it")
    parser.add_argument("destination", type=Path, metavar="DEST", help="the new suite's folder")
    parser.add_argument(
        "--count", type=options.positive, required=True, metavar="N", help="how many to pick"
    )
    parser.add_argument(
        "--agent", metavar="AGENT[:MODEL]", help="whose attempts count (default: all but controls)"
    )
    options.add_json(parser, "one JSON line a task of the pool")


def _pick(args: argparse.Namespace) -> int:
    """Copy the hardest tasks of a pool into a new suite.

    Those that a validation run did not solve come first, then the slowest, spread over the games.
    The rest stay held out in the pool.
    """
    pool = load_suite(args.pool)
    run, *others = find_runs([args.run])
    if others:
        raise InputError(f"{args.run} holds several runs; name one, such as {run.path}")
    ranked = versions.in_picking_order(versions.read_candidates(pool, run, args.agent))
    if args.count > len(ranked):
        raise InputError(f"--count is {args.count}, but the pool has {count(len(ranked), 'task')}")
    versions.copy_tasks(pool, [picked.task for picked in ranked[: args.count]], args.destination)
    if args.json:
        for place, candidate in enumerate(ranked):
            print_json(asdict(candidate) | {"picked": place < args.count})
    else:
        rows = [
            [c.task, c.game or "", "yes" if c.solved else "no", f"{c.seconds:,.0f}"] for c in ranked
        ]
        for place, row in enumerate(rows):
            row.append("picked" if place < args.count else "held out")
        print_table(["Task", "Game", "Solved", ">Seconds", ""], rows)
    say(f"Picked {args.count} of {len(ranked)}; next: playgrade suite freeze {args.destination}")
    return 0


def _configure_freeze(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suite", metavar="SUITE")
    parser.add_argument("--version", help="its name (default: the version in suite.toml)")
    options.add_jobs(parser)


def _freeze(args: argparse.Namespace) -> int:
    """Validate a suite, and pin its tasks, checks and settings.

    From then on, every command refuses it if a file is changed, added or removed.
    """
    suite = load_suite(args.suite)
    if suite.frozen:
        raise InputError(
            f"{args.suite} is already frozen, as version {suite.frozen.version}; "
            f"delete its {FROZEN_FILE} to begin a new one"
        )
    tasks = suite.tasks()
    for task in filter(is_draft, tasks):
        raise InputError(f"{task.folder / 'request.md'} is a draft; finish it and delete its note")
    engine = engine_for(tasks)
    pinned = versions.pin(suite, args.version or suite.settings.version, engine.build)
    faults = []
    with activity(f"Validating {count(len(tasks), 'task')}", len(tasks)) as validating:
        for task in tasks:
            seeds = seeds_to_try(task, None, None)
            found = validate(task, engine, seeds, args.jobs, on_step=validating.detail).faults
            faults += [f"{task.full_id}: {fault}" for fault in found]
            validating.advance()
    for fault in faults:
        print_marked(False, "INVALID", fault)
    if faults:
        say("Nothing was frozen")
        return 1
    versions.freeze(suite, pinned)
    print_line(
        f"Froze {suite.name} as version {pinned.version} on {pinned.date}: "
        f"{count(len(tasks), 'task')}, {count(len(pinned.files), 'file')}, valid on {engine.build}"
    )
    return 0
