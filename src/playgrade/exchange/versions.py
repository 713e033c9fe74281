"""Making a version of a suite: picking its tasks from a pool, and freezing them."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean

import tomli_w

from playgrade.errors import InputError
from playgrade.exchange.new_suite import new_output
from playgrade.runs.result import Result
from playgrade.runs.store import RunFolder
from playgrade.support.atomic import write_whole
from playgrade.support.files import read_text, write_tree
from playgrade.support.text import suggest
from playgrade.tasks import GameTask, Suite, Task
from playgrade.tasks.frozen import (
    FROZEN_FILE,
    Frozen,
    file_hash,
    name_some,
    pinned_files,
    require_unedited,
)
from playgrade.tasks.settings import name_from

_CONTROLS = ("noop", "reference")
_NO_CONVERSION = "* -text"
_VERSION_FIELD = re.compile(r"""(?m)^[ \t]*["']?version["']?[ \t]*=[ \t]*("(\\.|[^"])*"|'[^']*')""")


@dataclass(frozen=True)
class Candidate:
    """A task of the pool, and how the validation run fared on it."""

    task: str
    game: str | None
    solved: bool  # by any attempt
    seconds: float  # an attempt, on average


def read_candidates(pool: Suite, run: RunFolder, agent: str | None) -> list[Candidate]:
    plan = run.plan()
    if plan.conditions.suite != pool.name:
        raise InputError(f"{run.path} is a run of {plan.conditions.suite}, not of {pool.name}")
    labels = [contender.label for contender in plan.contenders]
    if agent is not None and agent not in labels:
        raise InputError(f"{run.path} has no attempt by {agent}; {suggest(agent, labels)}")
    counted = {agent} if agent else set(labels) - set(_CONTROLS)
    if not counted:
        raise InputError(f"only controls ran in {run.path}, which shows no task to be hard")
    results: dict[str, list[Result]] = {}
    for result in run.results():
        if result.contender.label in counted and result.outcome != "lost":
            results.setdefault(result.task, []).append(result)
    tasks = pool.tasks()
    if untried := [task.id for task in tasks if task.id not in results]:
        raise InputError(f"{run.path} has no result for {name_some(untried)}; continue that run")
    if edited := [t.id for t in tasks if any(r.task_digest != t.digest for r in results[t.id])]:
        raise InputError(f"{name_some(edited)} changed after {run.path} was run; run it anew")
    return [
        Candidate(
            task.id,
            task.game.name if isinstance(task, GameTask) else None,
            any(result.outcome == "passed" for result in results[task.id]),
            fmean(sum(t.conversation.seconds for t in r.tries) for r in results[task.id]),
        )
        for task in tasks
    ]


def in_picking_order(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The unsolved first. Among equals, the game with the fewest picks gives its slowest."""
    turns: Counter[str | None] = Counter()
    ranked = []
    for candidate in sorted(candidates, key=lambda c: (c.solved, -c.seconds, c.task)):
        ranked.append((turns[candidate.game], candidate))
        turns[candidate.game] += 1
    ranked.sort(key=lambda pair: (pair[1].solved, pair[0]))
    return [candidate for _, candidate in ranked]


def copy_tasks(pool: Suite, task_ids: Sequence[str], destination: Path) -> None:
    """A suite of just those tasks and their games, with no trace of the others."""
    folders = [folder for task in pool.tasks(task_ids) for folder in folders_of(task)]
    files: dict[str, Path | bytes] = {
        name: pool.folder / name for name in pinned_files(pool.folder, folders)
    }
    destination = destination.resolve()
    fields = pool.settings.model_dump(exclude_unset=True)
    fields |= {"name": name_from(destination.name, pool.name), "tasks": list(task_ids)}
    canaries = re.findall(r"(?m)^#.*canary.*", read_text(pool.folder / "suite.toml"))
    files["suite.toml"] = "\n".join([tomli_w.dumps(fields), *canaries, ""]).encode()
    with new_output(destination) as draft:
        write_tree(draft, files)


def pin(suite: Suite, version: str, engine: str) -> Frozen:
    """The suite as it is now. Nothing is written."""
    folders = {task.id: folders_of(task) for task in suite.tasks()}
    names = pinned_files(suite.folder, (folder for own in folders.values() for folder in own))
    return Frozen(
        version=version,
        date=datetime.now(UTC).date(),
        engine=engine,
        folders=folders,
        files={name: file_hash(suite.folder, name) for name in sorted(names)},
    )


def freeze(suite: Suite, pinned: Frozen) -> None:
    """`pinned` was taken before the validation, so an edit made meanwhile is refused."""
    try:
        require_unedited(suite.folder, pinned)
    except InputError as error:
        raise InputError(f"{suite.folder} changed while it was validated; try again") from error
    settings, attributes = suite.folder / "suite.toml", suite.folder / ".gitattributes"
    if pinned.version != suite.settings.version:
        field = tomli_w.dumps({"version": pinned.version})
        text, found = _VERSION_FIELD.subn(lambda _: field.strip(), read_text(settings), count=1)
        write_whole(settings, text if found else field + text)
    lines = read_text(attributes).splitlines() if attributes.exists() else []
    if _NO_CONVERSION not in lines:
        write_whole(attributes, "\n".join([*lines, _NO_CONVERSION, ""]))
    fields = pinned.model_dump(mode="json")
    fields["files"]["suite.toml"] = file_hash(suite.folder, "suite.toml")
    write_whole(suite.folder / FROZEN_FILE, json.dumps(fields, indent=1) + "\n")


def folders_of(task: Task) -> tuple[str, ...]:
    if not isinstance(task, GameTask):
        return (task.id,)
    suite, project = task.folder.parent, (task.game_folder / task.game.project).resolve()
    places = {
        task.game_folder: f"{task.folder / 'task.toml'}: game",
        project: f"{task.game_file}: project",
    }
    for folder, place in places.items():
        if suite not in folder.parents:
            raise InputError(f"{place}: a version must hold its game, so move {folder} into it")
    homes = [task.game_folder] if project.is_relative_to(task.game_folder) else places
    return (task.id, *(str(home.relative_to(suite)) for home in homes))
