"""Reading a run's folder. It may be a stranger's, so no path or link is followed out of it."""

import os
from collections import Counter
from datetime import UTC
from functools import lru_cache
from pathlib import Path

from playgrade.errors import InputError
from playgrade.report.board import Board, Standing
from playgrade.report.records import CheckMark, Grading, Record, Source, TaskInfo, Terms, kind_name
from playgrade.runs.attempt_folder import read_result
from playgrade.runs.result import Result
from playgrade.runs.store import RunFolder


def is_file_within(path: Path, folder: Path) -> bool:
    """Whether it is a plain file, and still in that folder once links are resolved."""
    return os.path.isfile(path) and path.resolve().is_relative_to(folder.resolve())


def read_run(store: RunFolder) -> Board:
    if not is_file_within(store.path / "plan.json", store.path):
        raise InputError(f"{store.path}: plan.json is not a plain file of this folder")
    plan = store.plan()
    suite = plan.conditions.suite
    tasks = {id: _task(store, suite, id, digest) for id, digest in plan.task_digests.items()}
    keys = {(id, task.digest): task.key for id, task in tasks.items()}
    records: dict[tuple[str, str], list[Record]] = {
        (contender.label, contender.agent_version): [] for contender in plan.contenders
    }
    strays: Counter[str] = Counter()
    conditions = vars(plan.conditions)
    for folder in store.attempt_paths():
        if result := read_result(folder):
            label = result.contender.label
            own = records.get((label, result.contender.agent_version))
            key = keys.get((result.task, result.task_digest))
            if own is None or key is None or vars(result.conditions) != conditions:
                strays[label] += 1
            else:
                own.append(_record(result, key, folder))
    for label in strays.keys() - {label for label, _ in records}:
        raise InputError(f"{store.path} has results of {label}, which its plan.json does not list")
    source = Source(store.path, True, plan.started.astimezone(UTC).isoformat())
    order = {key: place for place, key in enumerate(keys.values())}
    standings = [
        Standing(
            each.label,
            each.agent_version,
            each.model is None,
            source,
            sorted(records[each.label, each.agent_version], key=lambda r: (order[r.task], r.run)),
            planned=len(tasks) * plan.runs,
            strays=strays[each.label],
        )
        for each in plan.contenders
    ]
    terms = Terms(**plan.conditions.model_dump(include=set(Terms._fields)))
    by_key = {task.key: task for task in tasks.values()}
    return Board(terms, by_key, standings, plan.description, plan.private, plan.frozen)


def _task(store: RunFolder, suite: str, id: str, digest: str) -> TaskInfo:
    """A run that was stopped at once has its plan, but not yet its tasks."""
    if not is_file_within(store.path / "tasks" / f"{id}.json", store.path):
        return TaskInfo(suite, id, digest, "script")
    stored = store.task(id)
    return TaskInfo(suite, id, digest, kind_name(stored.card.kind), stored)


def _record(result: Result, task: str, folder: str) -> Record:
    turns = input_tokens = output_tokens = 0
    cost = seconds = 0.0
    answered_by: set[str] = set()
    for done in result.tries:
        usage = done.conversation.usage
        turns += usage.turns
        input_tokens += usage.input_tokens
        output_tokens += usage.output_tokens
        cost += usage.cost
        seconds += done.conversation.seconds
        answered_by.update(done.conversation.answered_by)
    verdict = result.verdict
    judged = () if verdict is None else verdict.checks
    checks = tuple([(check.name, check.passed) for check in judged])
    if verdict is not None and verdict.passed_at_start >= len(checks):
        raise InputError(f"{folder}/result.json: its task's start passes every check")
    counts = result.outcome != "lost"
    return Record(
        task=task,
        run=result.run,
        outcome=result.outcome,
        partial=result.partial if counts else None,
        first_try=result.passed_first_try if counts else None,
        tries=len(result.tries),
        turns=turns,
        input_tokens=input_tokens,
        output_tokens=output_tokens,
        cost=cost,
        seconds=seconds,
        reruns=len(result.lost),
        lost_cost=result.lost_cost,
        rulings=len(result.rulings),
        reason=result.reason,
        answered_by=" ".join(sorted(answered_by)),
        finished=result.finished.isoformat(timespec="seconds"),
        checks=_marks(checks, tuple([ruling.check for ruling in result.rulings])),
        earlier=tuple(
            Grading(each.conditions.suite_version, each.conditions.engine, each.outcome)
            for each in result.earlier
        ),
        folder=folder,
    )


@lru_cache(4096)
def _marks(checks: tuple[tuple[str, bool], ...], ruled: tuple[str, ...]) -> tuple[CheckMark, ...]:
    gate = checks[0][0] if len(checks) > 1 else None  # of several checks, the first is the build
    return tuple(
        CheckMark(name, "passed" if ok else "ruled" if name in ruled else "failed", name == gate)
        for name, ok in checks
    )
