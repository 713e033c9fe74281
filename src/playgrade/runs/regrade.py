"""Grading a run's stored work again, in a copy of it, under the suite as it is now."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from playgrade.agents.settings import Settings
from playgrade.engines import Engine
from playgrade.errors import InputError
from playgrade.runs.attempt import Attempt, Entry
from playgrade.runs.attempt_folder import AttemptFolder
from playgrade.runs.plan import Plan, StoredTask, make_plan
from playgrade.runs.result import EarlierGrading, Result
from playgrade.runs.store import RunFolder
from playgrade.support.atomic import new_folder, remove_drafts
from playgrade.tasks import Suite, Task


@dataclass(frozen=True)
class Regrade:
    old: RunFolder
    new: RunFolder
    suite: Suite

    def tasks(self) -> tuple[list[Task], list[str]]:
        """Those on which the stored work still bears, and a line on each of the others."""
        plan = self.old.plan()
        if plan.conditions.suite != self.suite.name:
            raise InputError(f"{self.old.path} ran {plan.conditions.suite}, not {self.suite.name}")
        kept, left_out = [], []
        for name in plan.task_digests:
            if name not in self.suite.task_ids:
                left_out.append(f"{name} is no longer in the suite")
            elif StoredTask.of(task := self.suite.task(name)).asks_the_same_as(self.old.task(name)):
                kept.append(task)
            else:
                left_out.append(f"{name} has another request or start, so it must be run again")
        if not kept:
            raise InputError(f"nothing can be graded again: {left_out[0]}")
        return kept, left_out

    def plan(self, tasks: list[Task], engine: Engine, seed: int | None) -> Plan:
        old = self.old.plan()
        seed = old.conditions.seed if seed is None else seed
        plan = make_plan(self.suite, tasks, old.contenders, engine.build, seed, old.runs)
        # The work is as old as it was, so it supersedes the old run but no later one.
        started = old.started + timedelta(milliseconds=1)
        return plan.model_copy(update={"private": plan.private or old.private, "started": started})

    def copy_attempts(self, tasks: list[Task], engine: Engine, plan: Plan) -> Iterator[Attempt]:
        """Yields those that have yet to be graded."""
        task_of = {task.id: task for task in tasks}
        entries = {
            contender.label: Entry(contender, None, engine, plan.conditions, self.new, Settings())
            for contender in plan.contenders
        }
        for source in self.old.attempts():
            result = source.result()
            if result and result.task in task_of:
                attempt = Attempt(entries[result.contender.label], task_of[result.task], result.run)
                if not attempt.folder.path.exists():
                    _copy(source, result, attempt)
                if not attempt.is_over:
                    yield attempt


def _copy(source: AttemptFolder, result: Result, attempt: Attempt) -> None:
    verdicts = [done.verdict for done in result.tries]
    earlier = EarlierGrading(**dict(result), verdicts=verdicts)
    ungraded: dict[str, object] = {
        "outcome": "lost",
        "reason": "not yet graded again",
        "conditions": attempt.entry.conditions,
        "task_digest": attempt.task.digest,
        "rulings": [],
        "review": None,
        "earlier": [*result.earlier, earlier],
    }
    remove_drafts(attempt.folder.path)
    with new_folder(attempt.folder.path) as draft:
        shutil.copytree(source.path, draft, symlinks=True, dirs_exist_ok=True)
        AttemptFolder(draft).keep_result(result.model_copy(update=ungraded))


def changes(result: Result) -> list[str]:
    """Each check that was judged otherwise before."""
    found = []
    for number, (was, done) in enumerate(
        zip(result.earlier[-1].verdicts, result.tries, strict=False)
    ):
        before = {} if was is None else {check.name: check.passed for check in was.checks}
        for check in () if done.verdict is None else done.verdict.checks:
            if check.passed != before.get(check.name, True):
                verb = "now passes" if check.passed else "now fails"
                found.append(f"{'the fix ' * number}{verb} {check.name!r}")
    return found
