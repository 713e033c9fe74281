"""Where conversations are held and submissions are graded: here, or on a cluster."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from playgrade.agents.agent import Agent, Brief, Work
from playgrade.agents.spec import AgentSpec
from playgrade.engines import Engine
from playgrade.grading.grade import grade
from playgrade.grading.verdict import Verdict
from playgrade.runs.plan import Contender
from playgrade.tasks import GameTask, Submission, Task


@dataclass(frozen=True)
class Entrant:
    """An agent, and what another machine would make it from."""

    spec: AgentSpec
    agent: Agent

    @property
    def contender(self) -> Contender:
        return Contender.of(self.agent)


@dataclass(frozen=True)
class Order:
    """What to grade."""

    submission: Submission
    seed: int
    rounds: int
    most_pictures: int  # of failed checks


@dataclass(frozen=True)
class Graded:
    verdict: Verdict
    pictures: dict[str, bytes] = field(default_factory=dict)  # PNG, by the evidence's name


class Place(Protocol):
    """Each method raises MachineError if the machine fails, and can be called from any thread."""

    @property
    def jobs(self) -> int:
        """How many engines can run at once."""

    def prepare(self, entrant: Entrant, tasks: Sequence[Task]) -> None: ...

    def converse(self, entrant: Entrant, brief: Brief) -> Work: ...

    def grade(self, task: Task, engine: Engine, order: Order) -> Graded: ...


class Here:
    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._slots = threading.Semaphore(jobs)

    def prepare(self, entrant: Entrant, tasks: Sequence[Task]) -> None:
        entrant.agent.prepare(tasks)

    def converse(self, entrant: Entrant, brief: Brief) -> Work:
        return entrant.agent.work(replace(brief, engine_slot=self._slots))

    def grade(self, task: Task, engine: Engine, order: Order) -> Graded:
        with self._slots:
            verdict = grade(task, order.submission, engine, order.seed, order.rounds)
            if not isinstance(task, GameTask):
                return Graded(verdict)
            from playgrade.runs.failure_pictures import picture_failures  # slow to import

            return Graded(
                verdict,
                picture_failures(task, engine, order.submission, verdict, order.most_pictures),
            )
