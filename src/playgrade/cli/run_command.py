"""Run agents on a suite, grade and store each attempt, and show the table."""

import argparse
from collections.abc import Sequence
from datetime import datetime
from itertools import count as count_up
from pathlib import Path

from playgrade.agents.agent import Agent
from playgrade.agents.registry import find_agent
from playgrade.cli import options
from playgrade.cli.leaderboard import print_boards
from playgrade.engines import current_engine
from playgrade.errors import InputError, ProviderError
from playgrade.grading.preflight import find_faults
from playgrade.report.standings import build_boards
from playgrade.runs.attempt import Attempt
from playgrade.runs.local import LocalRun
from playgrade.runs.plan import Contender, make_plan
from playgrade.runs.result import Result
from playgrade.runs.store import RunFolder
from playgrade.support.progress import activity, say
from playgrade.support.text import count, shorten
from playgrade.tasks import load_suite


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suite", metavar="SUITE", help="a bundled suite or a folder")
    parser.add_argument(
        "--agent",
        action="extend",
        nargs="+",
        required=True,
        metavar="AGENT[:MODEL]",
        help="noop, reference, claude-code or codex; give as many as you like",
    )
    parser.add_argument(
        "--task", action="extend", nargs="+", default=[], metavar="ID", help="only these tasks"
    )
    parser.add_argument(
        "--runs", type=options.positive, default=1, metavar="N", help="attempts a task (default: 1)"
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="where to store the run (default: a new folder in results/); a run there is continued",
    )
    parser.add_argument(
        "--price",
        action="append",
        default=[],
        metavar="MODEL=IN,OUT",
        help="US dollars a million tokens, for a model with no known price (MODEL=0 if it is free)",
    )
    options.add_seed(parser)
    options.add_jobs(parser)


def execute(args: argparse.Namespace) -> int:
    suite = load_suite(args.suite)
    tasks = suite.tasks([task.removeprefix(f"{suite.name}/") for task in args.task])
    agents = _agents(args.agent, args.price)
    for agent in agents:
        agent.prepare(tasks)
    engine = current_engine()
    seed = suite.settings.seed if args.seed is None else args.seed
    if faults := find_faults(tasks, engine, seed, args.jobs):
        for fault in faults:
            say(fault)
        say(f"playgrade: nothing was run, as {count(len(faults), 'task')} cannot be trusted here")
        return 1
    if unproven := sum(task.reference is None for task in tasks):
        say(f"No reference shows that {count(unproven, 'task')} of these can be passed")

    plan = make_plan(suite, tasks, agents, engine.build, seed, args.runs)
    store = RunFolder(args.out or _new_folder(suite.name))
    attempts = [
        Attempt(agent, task, run, engine, plan.conditions, store)
        for run in range(1, args.runs + 1)
        for task in tasks
        for agent in agents
    ]
    to_continue = f"to continue, give the same command with --out {store.path}"
    with store.claimed_for(plan):
        for task in tasks:
            store.keep_task(task)
        try:
            rejection = _make([attempt for attempt in attempts if not attempt.is_over], args.jobs)
        except KeyboardInterrupt:
            say(f"Finished work is kept; {to_continue}")
            raise
    if rejection:
        raise ProviderError(f"{rejection} ({to_continue})")
    print_boards(build_boards([store]))
    say(f"Stored in {store.path}")
    if lost := sum(not attempt.is_over for attempt in attempts):
        raise ProviderError(f"{count(lost, 'attempt')} could not be made; {to_continue}")
    return 0


def _agents(specs: Sequence[str], prices: Sequence[str]) -> list[Agent]:
    price_of = {model: price for model, _, price in (text.rpartition("=") for text in prices)}
    models = [spec.partition(":")[2] for spec in specs]
    for model in price_of.keys() - filter(None, models):
        raise InputError(f"--price {model}=... must name a model that follows an --agent's colon")
    agents = [
        find_agent(spec, price_of.get(model)) for spec, model in zip(specs, models, strict=True)
    ]
    return list({Contender.of(agent).label: agent for agent in agents}.values())


def _new_folder(suite: str) -> Path:
    stem = f"results/{suite}-{datetime.now():%Y%m%d-%H%M%S}"
    candidates = (Path(stem if number == 1 else f"{stem}-{number}") for number in count_up(1))
    return next(folder for folder in candidates if not folder.exists())


def _make(attempts: Sequence[Attempt], jobs: int) -> str | None:
    with activity(f"Making {count(len(attempts), 'attempt')}", len(attempts)) as making:
        spent = 0.0

        def show(result: Result, is_over: bool) -> None:
            nonlocal spent
            if is_over:
                spent += result.usage.cost + result.lost_cost
                making.advance()
                making.detail(f"${spent:,.2f} spent")
            if run.rejection is None:
                say(_describe(result, is_over))

        run = LocalRun(attempts, show)
        run.execute(jobs)
    return run.rejection


def _describe(result: Result, is_over: bool) -> str:
    note = result.reason
    if result.outcome == "passed" and not result.passed_first_try:
        note = "after the fix"
    elif not is_over:
        note = f"to be repeated; {note}"
    line = f"{result.outcome:6}  {result.contender.label}  {result.task}"
    return f"{line}: {shorten(note, 200)}" if note else line
