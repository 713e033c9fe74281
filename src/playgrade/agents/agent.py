"""What a run needs from an agent."""

import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Protocol

from pydantic import BaseModel

from playgrade.engines import Engine
from playgrade.tasks import ScriptTask, Submission, Task

# Within a conversation's folder: what lets it resume, and is of no use once it is over.
CHECKPOINTS = "checkpoints"
_ANY_TIME = nullcontext()


class Ending(StrEnum):
    """How a conversation ended. What each ending means for the score is in runs/policy.py."""

    FINISHED = "finished"
    REFUSED = "refused"
    OUTPUT_CAP = "output-cap"
    TURN_LIMIT = "turn-limit"
    TIME_LIMIT = "time-limit"
    COST_LIMIT = "cost-limit"
    SANDBOX_LIMIT = "sandbox-limit"  # memory, processes, disk or output
    AGENT_ERROR = "agent-error"  # the agent gave up or crashed after the model had answered
    OUTAGE = "outage"  # the provider kept failing, or limiting our rate
    WRONG_MODEL = "wrong-model"  # another model answered than the one asked for
    MACHINE_FAULT = "machine-fault"  # such as a full disk, or a worker that died
    REJECTED = "rejected"  # the provider refuses the key, the account or the model's name
    STOPPED = "stopped"  # the run was told to stop


class Usage(BaseModel, frozen=True):
    turns: int = 0
    input_tokens: int = 0  # cached ones included
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    output_tokens: int = 0  # thinking included
    cost: float = 0.0  # US dollars, at list price

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: amount + getattr(other, name) for name, amount in self})


@dataclass(frozen=True)
class Budget:
    """What a conversation may still spend."""

    turns: int
    seconds: float
    cost: float
    is_for_a_fix: bool = False


@dataclass(frozen=True)
class Brief:
    """One conversation: a first try, or the fix."""

    task: Task
    prompt: str
    work_so_far: Submission  # laid over the start; nothing else survives from an earlier try
    budget: Budget
    engine: Engine
    hidden: Sequence[Path]  # host folders that the agent must not see
    folder: Path  # for its transcript and account, as it goes, and whatever lets it resume
    stop: threading.Event
    engine_slot: AbstractContextManager[object] = _ANY_TIME  # held to build or play


def gets_every_tool(task: Task) -> bool:
    """Or else only files, as the one-script protocol says."""
    return not isinstance(task, ScriptTask)


@dataclass(frozen=True)
class Work:
    """What a conversation left. By now, every process of the agent is dead."""

    submission: Submission
    ending: Ending = Ending.FINISHED
    detail: str = ""  # one line on any other ending, with the fix if the user has one
    usage: Usage = field(default_factory=Usage)
    answered_by: Sequence[str] = ()  # the model names in the provider's replies
    logs: dict[str, str] = field(default_factory=dict)  # by file name, to store with the attempt
    retried_cost: float = 0.0  # the part of the cost that went on the provider's failed replies
    seconds: float = 0.0  # less any wait for the provider to recover, or for a processor


class Agent(Protocol):
    @property
    def name(self) -> str:
        """As typed before the colon in --agent."""

    @property
    def model(self) -> str | None:
        """None for a scripted control, which gets no fix: it would answer the same."""

    @property
    def version(self) -> str:
        """Of the harness: the program, its prompt, its settings and its tools."""

    @property
    def add_ons(self) -> Sequence[str]:
        """The names of the user's own MCP servers."""

    @property
    def provider(self) -> str | None:
        """Whose rate limits it shares."""

    @property
    def can_resume(self) -> bool:
        """Whether it goes on from an interrupted conversation's folder."""

    def prepare(self, tasks: Sequence[Task]) -> None:
        """Install what is needed, or raise if this agent cannot run. Spends nothing."""

    def work(self, brief: Brief) -> Work:
        """Hold one conversation. Safe to call from many threads."""
