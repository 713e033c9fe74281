"""What a run is to do, with every version that its results depend on."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime
from typing import Literal

from pydantic import AwareDatetime, BaseModel

from playgrade.agents.agent import Agent
from playgrade.grading.task_card import TaskCard
from playgrade.tasks import Suite, Task
from playgrade.tasks.tree import digests
from playgrade.version import VERSION


class Contender(BaseModel, frozen=True):
    agent: str
    model: str | None
    agent_version: str  # of the harness: the program, its prompt, its settings and its tools
    add_ons: tuple[str, ...] = ()  # the names of the user's own MCP servers

    @classmethod
    def of(cls, agent: Agent) -> "Contender":
        return cls(
            agent=agent.name,
            model=agent.model,
            agent_version=agent.version,
            add_ons=tuple(agent.add_ons),
        )

    @property
    def label(self) -> str:
        name = f"{self.agent}:{self.model}" if self.model else self.agent
        return "+".join((name, *self.add_ons))


class Conditions(BaseModel, frozen=True):
    """Results are comparable only if these are equal."""

    suite: str
    suite_version: str
    engine: str
    seed: int


class StoredTask(BaseModel, frozen=True):
    """Kept with a run, so that it can be reported on without its suite."""

    format: Literal[1] = 1
    card: TaskCard
    check_texts: list[str]
    start_digest: str = ""

    @classmethod
    def of(cls, task: Task) -> "StoredTask":
        start = hashlib.sha256(json.dumps(digests(task.start)).encode()).hexdigest()[:16]
        return cls(card=TaskCard.of(task), check_texts=task.check_texts(), start_digest=start)

    def asks_the_same_as(self, other: "StoredTask") -> bool:
        """Whether work on the one is work on the other."""
        asked = [(one.card.request, one.card.answer, one.start_digest) for one in (self, other)]
        return asked[0] == asked[1]


class Plan(BaseModel, frozen=True):
    format: Literal[1] = 1
    playgrade: str = VERSION
    started: AwareDatetime
    conditions: Conditions
    description: str  # of the suite
    private: bool
    frozen: date | None = None  # when that version of the suite was
    contenders: list[Contender]
    task_digests: dict[str, str]
    runs: int

    def conflicts(self, later: "Plan") -> Iterator[str]:
        """Whatever would make the later plan's results incomparable with this one's."""
        for name, was in self.conditions:
            if was != (now := getattr(later.conditions, name)):
                yield f"the {name.replace('_', ' ')} was {was} and is now {now}"
        for task, digest in later.task_digests.items():
            if self.task_digests.get(task, digest) != digest:
                yield f"task {task} has been edited"
        versions = {contender.label: contender.agent_version for contender in self.contenders}
        for contender in later.contenders:
            if (was := versions.get(contender.label)) not in (None, contender.agent_version):
                now = contender.agent_version
                yield f"the harness of {contender.label} was {was} and is now {now}"

    def extended_by(self, later: "Plan") -> "Plan":
        return self.model_copy(
            update={
                "contenders": list(dict.fromkeys(self.contenders + later.contenders)),
                "task_digests": self.task_digests | later.task_digests,
                "private": self.private or later.private,
                "runs": max(self.runs, later.runs),
            }
        )


def make_plan(
    suite: Suite,
    tasks: Sequence[Task],
    contenders: Sequence[Contender],
    engine: str,
    seed: int,
    runs: int,
) -> Plan:
    return Plan(
        started=datetime.now(UTC),
        conditions=Conditions(
            suite=suite.name, suite_version=suite.settings.version, engine=engine, seed=seed
        ),
        description=suite.settings.description,
        private=suite.settings.private,
        frozen=suite.frozen.date if suite.frozen else None,
        contenders=list(contenders),
        task_digests={task.id: task.digest for task in tasks},
        runs=runs,
    )
