"""Run agents on suites, grade and store each attempt, and show the table.

The same command again goes on where it stopped."""

import argparse
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext

from playgrade import sandbox
from playgrade.agents.agent import Ending
from playgrade.cli import run_options
from playgrade.cli.leaderboard import print_boards
from playgrade.cli.making import is_sound, make_attempts
from playgrade.cli.output import print_line, print_table
from playgrade.errors import MachineError, ProviderError
from playgrade.report.standings import build_boards
from playgrade.runs.place import Here, Place
from playgrade.runs.purse import Purse
from playgrade.runs.request import Request
from playgrade.runs.suite_run import SuiteRun
from playgrade.support.parallel import processor_count
from playgrade.support.progress import say
from playgrade.support.text import count

configure = run_options.configure


def execute(args: argparse.Namespace) -> int:
    sandbox.require_bubblewrap()
    request = run_options.request_from(args)
    chosen, entrants, pace = request.tasks_by_suite(), request.entrants(), request.pace()
    if args.dry_run:
        _show_plan([SuiteRun.of(request, *one, entrants) for one in chosen], request.budget)
        return 0
    with _place(request) as place, ExitStack() as claims:
        for entrant in entrants:
            place.prepare(entrant, [task for _, tasks in chosen for task in tasks])
        runs = [SuiteRun.of(request, *one, entrants) for one in chosen]
        jobs = min(place.jobs, processor_count())
        if not all(is_sound(run.tasks, run.engine, run.plan.conditions.seed, jobs) for run in runs):
            return 1
        for run in runs:
            claims.enter_context(run.store.claimed_for(run.plan, run.tasks))
        attempts = [attempt for run in runs for attempt in run.unfinished()]
        is_paid = attempts and not all(entrant.spec.is_free for entrant in entrants)
        purse = Purse(request.budget, _spent(runs) if is_paid else 0)
        losses = make_attempts(attempts, place, pace, purse)
    if not losses or any(next(run.store.results(), None) for run in runs):
        print_boards(build_boards([run.store for run in runs]))
    say(f"Stored in {', '.join(str(run.store.path) for run in runs)}")
    if not losses:
        return 0
    left = count(sum(not attempt.is_over for attempt in attempts), "attempt")
    faults = [
        f"{label}: {loss.detail}" for label, loss in losses if loss.ending is not Ending.STOPPED
    ]
    if faults:
        raise ProviderError(f"{faults[-1]} ({left} not made; the same command goes on)")
    say(f"Stopped with {left} not made: {losses[-1][1].detail}. Raise --budget to go on")
    return 0


def _place(request: Request) -> AbstractContextManager[Place]:
    if request.ray is None:
        return nullcontext(Here(request.jobs or processor_count()))
    try:
        from playgrade.runs.cluster.driver import joined
    except ModuleNotFoundError as error:
        raise MachineError("--ray needs Ray, on every machine: pip install ray") from error
    return joined(request.ray, request.jobs)


def _spent(runs: Sequence[SuiteRun]) -> float:
    return sum(folder.spent() for run in runs for folder in run.store.attempts())


def _show_plan(runs: Sequence[SuiteRun], budget: float | None) -> None:
    rows, total = [], 0.0
    for run in runs:
        unfinished = run.unfinished()
        for entry in run.entries:
            assert entry.entrant
            own = [attempt for attempt in unfinished if attempt.entry is entry]
            most = 0 if entry.entrant.spec.is_free else sum(attempt.cost_cap for attempt in own)
            done, total = len(run.tasks) * run.plan.runs - len(own), total + most
            names = (run.suite.name, entry.contender.label, entry.contender.agent_version)
            rows.append((*names, str(done), str(len(own)), f"${most:,.2f}"))
    print_table(("Suite", "Agent", "Harness", ">Done", ">To make", ">At most"), rows)
    print_line()
    for run in runs:
        conditions = run.plan.conditions
        about = f"{count(len(run.tasks), 'task')}, seed {conditions.seed}, on {conditions.engine}"
        print_line(f"{run.suite.name} {conditions.suite_version}: {about}, into {run.store.path}")
    spent = _spent(runs)
    if budget is not None and budget - spent < total:
        total = max(budget - spent, 0)
        print_line(f"The budget of ${budget:,.2f} may stop it early.")
    print_line(
        f"${spent:,.2f} is spent. The rest costs at most ${total:,.2f}, plus each attempt's last "
        "turn and whatever is lost to outages."
    )
