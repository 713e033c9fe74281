"""The cluster as a place. The driver keeps the store, the budget, the limits and the policy."""

import logging
import os
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"

import ray
from ray.exceptions import RayError, RayTaskError

from playgrade.agents.account import Account
from playgrade.agents.agent import Brief, Ending, Work
from playgrade.engines import Engine, engine_environment
from playgrade.errors import InputError, MachineError
from playgrade.grading.cache_key import cache_key
from playgrade.runs.cluster import parcels, worker
from playgrade.runs.place import Entrant, Graded, Order
from playgrade.support.text import last_line
from playgrade.tasks import GameTask, Submission, Task

# Whether to repeat something is the outcome policy's to decide.
_grade = ray.remote(max_retries=0, num_cpus=1)(worker.grade)
# A conversation mostly waits, so it claims no processor.
_converse: Any = ray.remote(max_retries=0, num_cpus=0, scheduling_strategy="SPREAD")(
    worker.converse
)


@contextmanager
def joined(address: str, jobs: int | None) -> Iterator["Cluster"]:
    if not re.fullmatch(r"auto|[^/]+:\d+", address):  # anything else could start a cluster
        raise InputError(
            "--ray takes HOST:PORT or auto, and is given on one of the cluster's nodes"
        )
    try:
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (OSError, ValueError, RuntimeError) as error:
        raise MachineError(f"cannot join Ray at {address}: {last_line(str(error))}") from error
    try:
        yield Cluster(jobs or max(int(ray.cluster_resources().get("CPU", 1)), 1))
    finally:
        ray.shutdown()


class Cluster:
    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._slots = threading.Semaphore(jobs)
        self._packing = threading.Lock()
        self._packed: dict[tuple[Path, ...], tuple[str, object, Path]] = {}

    def prepare(self, entrant: Entrant, tasks: Sequence[Task]) -> None:
        """The driver needs neither a model's key nor its program."""
        if entrant.agent.model is None:
            entrant.agent.prepare(tasks)

    def converse(self, entrant: Entrant, brief: Brief) -> Work:
        if entrant.agent.model is None:
            return entrant.agent.work(brief)
        spec = entrant.spec
        copies = {own: own.mount().source for own in filter(None, (spec.program, *spec.servers))}
        sent = worker.SentBrief(
            spec,
            {own: self._parcel(copy, [copy], keep_links=True) for own, copy in copies.items()},
            entrant.agent.version,
            brief.prompt,
            brief.work_so_far,
            brief.budget,
            parcels.Watcher(brief.folder).changes(),
        )
        reports = _converse.remote(self._sent(brief.task, brief.engine), sent)
        with _as_our_errors():
            try:
                while not brief.stop.is_set():
                    if ray.wait([reports], timeout=0.2)[0]:
                        report: Any = ray.get(next(reports))
                        if isinstance(report, Work):
                            return report
                        parcels.apply(brief.folder, report)
            except BaseException:
                ray.cancel(reports)
                raise
        ray.cancel(reports)
        return Account.load(brief.folder).as_work(
            Submission(), Ending.STOPPED, "the run was stopped"
        )

    def grade(self, task: Task, engine: Engine, order: Order) -> Graded:
        with self._slots, _as_our_errors():
            return ray.get(_grade.remote(self._sent(task, engine), order))

    def _sent(self, task: Task, engine: Engine) -> worker.SentTask:
        folders = [task.folder.parent]
        if isinstance(task, GameTask):  # a game may lie outside its suite
            folders += [task.game_folder, (task.game_folder / task.game.project).resolve()]
        folders = [f for f in folders if folders[0] not in f.parents]
        parcel = self._parcel(task.folder, folders, keep_links=False)
        return worker.SentTask(
            parcel, engine_environment(task), engine.build, cache_key(task, engine, 0)
        )

    def _parcel(self, meant: Path, folders: list[Path], keep_links: bool) -> worker.Parcel:
        with self._packing:
            if (key := tuple(folders)) not in self._packed:
                name, archive, base = parcels.pack(folders, keep_links)
                self._packed[key] = name, ray.put(archive), base
        name, reference, base = self._packed[key]
        return worker.Parcel(name, reference, meant.relative_to(base))


@contextmanager
def _as_our_errors() -> Iterator[None]:
    try:
        yield
    except RayTaskError as error:
        raise MachineError(f"on a worker: {error.cause}") from error
    except RayError as error:
        raise MachineError(f"a worker was lost ({type(error).__name__})") from error
