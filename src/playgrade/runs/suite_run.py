"""One suite's part of a run."""

from collections.abc import Sequence
from dataclasses import dataclass

from playgrade.engines import Engine, engine_for
from playgrade.runs.attempt import Attempt, Entry
from playgrade.runs.place import Entrant
from playgrade.runs.plan import Plan, make_plan
from playgrade.runs.request import Request
from playgrade.runs.store import RunFolder
from playgrade.tasks import Suite, Task


@dataclass(frozen=True)
class SuiteRun:
    suite: Suite
    tasks: Sequence[Task]
    engine: Engine
    plan: Plan
    store: RunFolder
    entries: Sequence[Entry]

    @classmethod
    def of(
        cls, request: Request, suite: Suite, tasks: Sequence[Task], entrants: Sequence[Entrant]
    ) -> "SuiteRun":
        """Raises if what is stored could not be added to. Nothing is written."""
        engine, store = engine_for(tasks), request.store_for(suite)
        contenders = [entrant.contender for entrant in entrants]
        seed = tasks[0].seed(request.seed)
        plan = make_plan(suite, tasks, contenders, engine.build, seed, request.runs)
        store.extended_by(plan)
        entries = [
            Entry(entrant.contender, entrant, engine, plan.conditions, store, request.settings)
            for entrant in entrants
        ]
        return cls(suite, tasks, engine, plan, store, entries)

    def unfinished(self) -> list[Attempt]:
        """In an order that leaves a run that is cut short as even as it can be."""
        attempts = (
            Attempt(entry, task, run)
            for run in range(1, self.plan.runs + 1)
            for task in self.tasks
            for entry in self.entries
        )
        return [attempt for attempt in attempts if not attempt.is_over]
