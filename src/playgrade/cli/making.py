"""Making attempts, with progress, for `run` and `regrade`."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import closing

from playgrade.agents.agent import Ending
from playgrade.engines import Engine
from playgrade.errors import InputError
from playgrade.exchange.scaffold import is_draft
from playgrade.grading.preflight import find_faults
from playgrade.runs.attempt import Attempt, Loss
from playgrade.runs.place import Place
from playgrade.runs.purse import Purse
from playgrade.runs.schedule import News, Pace, Schedule
from playgrade.support.progress import activity, say
from playgrade.support.scratch import sweep_scratch
from playgrade.support.text import count, shorten
from playgrade.tasks import Task


def is_sound(tasks: Sequence[Task], engine: Engine, seed: int, jobs: int) -> bool:
    for task in filter(is_draft, tasks):
        raise InputError(f"{task.folder / 'request.md'} is still the draft; write the request")
    if faults := find_faults(tasks, engine, seed, jobs):
        for fault in faults:
            say(fault)
        say(f"playgrade: nothing was run, as {count(len(faults), 'task')} cannot be trusted here")
    elif unproven := sum(task.reference is None for task in tasks):
        say(f"No reference shows that {count(unproven, 'task')} of these can be passed")
    return not faults


def make_attempts(
    attempts: Sequence[Attempt], place: Place, pace: Pace, purse: Purse
) -> list[tuple[str, Loss]]:
    """Returns each contender's last loss of each kind, among the attempts that stay lost."""
    sweep_scratch()
    schedule, losses = Schedule(attempts, place, pace, purse), {}
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with (
            activity(f"Making {count(len(attempts), 'attempt')}", len(attempts)) as making,
            closing(schedule.run()) as happenings,
        ):
            for news in happenings:
                if spent := purse.spent:
                    making.detail(f"${spent:,.2f} spent")
                if news is None:
                    continue
                if line := _describe(news):
                    say(line)
                if not news.will_be_repeated:
                    making.advance()
                    if isinstance(news.outcome, Loss):
                        losses[news.attempt.label, news.outcome.ending] = news.outcome
    except KeyboardInterrupt:
        say("playgrade: interrupted; finished work is kept, and the same command goes on from it")
        sys.stdout.flush()
        # Not waiting for a grade that is under way. Its sandbox dies with us, and it is redone.
        os._exit(128 + signal.SIGINT)
    stayed = [(label, loss) for (label, _), loss in losses.items()]
    return [*stayed, *schedule.given_up.items()]


def _describe(news: News) -> str | None:
    outcome, who = news.outcome, f"{news.attempt.label}  {news.attempt.task.id}"
    if isinstance(outcome, Loss):
        again = "to be repeated; " if news.will_be_repeated else ""
        is_news = outcome.ending is not Ending.STOPPED
        return f"lost    {who}: {again}{shorten(str(outcome), 200)}" if is_news else None
    is_fixed = outcome.outcome == "passed" and not outcome.passed_first_try
    note = "after the fix" if is_fixed else shorten(outcome.reason, 200)
    return f"{outcome.outcome:6}  {who}{': ' * bool(note)}{note}"
