"""What runs on a worker. It has its own engine, its own gateway and its own keys."""

import os
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import ray

from playgrade.agents.agent import Brief, Budget, Ending, Work
from playgrade.agents.own_program import OwnProgram
from playgrade.agents.registry import make_agent
from playgrade.agents.spec import AgentSpec
from playgrade.engines import Engine, engine_for
from playgrade.errors import InputError, MachineError
from playgrade.grading.cache_key import cache_key
from playgrade.runs.cluster import parcels
from playgrade.runs.place import Graded, Here, Order
from playgrade.support.scratch import scratch_folder, sweep_scratch
from playgrade.tasks import Submission, Task, load_task

_SECONDS_BETWEEN_REPORTS = 0.25


@dataclass(frozen=True)
class Parcel:
    name: str
    archive: Any  # a reference into Ray's store, fetched only by a machine that lacks it
    inside: Path  # what is meant, within it

    def open(self, held: ExitStack) -> Path:
        opening = parcels.unpacked(self.name, lambda: ray.get(self.archive))
        return held.enter_context(opening) / self.inside


@dataclass(frozen=True)
class SentTask:
    parcel: Parcel
    engine_environment: dict[str, str]  # which makes it install the driver's engine
    engine_build: str
    fingerprint: str

    def open(self, held: ExitStack) -> tuple[Task, Engine]:
        os.environ.update(self.engine_environment)
        task = load_task(str(self.parcel.open(held)))
        engine = engine_for([task])
        if engine.build != self.engine_build:
            raise MachineError(f"a worker has {engine.build}, not {self.engine_build}")
        if cache_key(task, engine, 0) != self.fingerprint:
            raise MachineError("a worker has another version of Playgrade; install the driver's")
        return task, engine


@dataclass(frozen=True)
class SentBrief:
    spec: AgentSpec
    programs: dict[OwnProgram, Parcel]
    agent_version: str
    prompt: str
    work_so_far: Submission
    budget: Budget
    folder: parcels.Changes


def grade(sent: SentTask, order: Order) -> Graded:
    with ExitStack() as held:
        return Here(1).grade(*sent.open(held), order)


def converse(sent_task: SentTask, sent: SentBrief) -> Iterator[parcels.Changes | Work]:
    """Yields the changes to its folder as it goes, and then the work."""
    sweep_scratch()
    with ExitStack() as held:
        yield from _converse(*sent_task.open(held), sent, held)


def _converse(
    task: Task, engine: Engine, sent: SentBrief, held: ExitStack
) -> Iterator[parcels.Changes | Work]:
    here = {own: replace(own, folder=parcel.open(held)) for own, parcel in sent.programs.items()}
    program, servers = sent.spec.program, tuple(here[own] for own in sent.spec.servers)
    try:
        agent = make_agent(replace(sent.spec, program=program and here[program], servers=servers))
        agent.prepare([task])
    except InputError as error:
        yield Work(Submission(), Ending.REJECTED, f"on a worker, {error}")
        return
    if agent.version != sent.agent_version:
        raise MachineError(f"a worker's {agent.name} is {agent.version}, not {sent.agent_version}")
    stop = threading.Event()
    with scratch_folder("conversation") as folder, ThreadPoolExecutor(1) as thread:
        parcels.apply(folder, sent.folder)
        watcher = parcels.Watcher(folder)
        watcher.changes()
        hidden = [task.folder.parent]
        brief = Brief(
            task, sent.prompt, sent.work_so_far, sent.budget, engine, hidden, folder, stop
        )
        working = thread.submit(agent.work, brief)
        try:
            while True:
                is_done = bool(wait([working], _SECONDS_BETWEEN_REPORTS).done)
                if changes := watcher.changes():
                    yield changes
                if is_done:
                    break
        finally:
            stop.set()
        yield working.result()
