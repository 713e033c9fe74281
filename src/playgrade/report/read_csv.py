"""Reading results from a CSV of one row an attempt, such as `report --csv` writes."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from playgrade.errors import InputError
from playgrade.report.board import Board, Standing
from playgrade.report.records import Record, Source, TaskInfo, Terms, kind_name
from playgrade.report.sheet import Sheet, flag, words

_REQUIRED = ("model", "task", "passed")
_COUNTS = ("tries", "turns", "input_tokens", "output_tokens", "reruns", "rulings")
_AMOUNTS = ("cost", "seconds", "lost_cost")
_TEXTS = ("reason", "answered_by", "finished")
_BOARD = ("suite", "suite_version", "engine", "seed", "board")
_CONTROLS = ("noop", "reference")


def read_csv(path: Path) -> list[Board]:
    sheet = Sheet(path, _REQUIRED, ("partial", "run", *_COUNTS, *_AMOUNTS))
    drafts: dict[tuple[str | None, ...], _Draft] = {}
    for line, row in sheet.rows():
        try:
            if (board := tuple(map(row.get, _BOARD))) not in drafts:
                drafts[board] = _Draft(sheet, _terms(row))
            drafts[board].add(row)
        except ValueError as error:
            raise InputError(f"{path}, line {line}: {error}") from error
    return [draft.finish(path) for draft in drafts.values()]


def _terms(row: dict[str, str]) -> Terms:
    seed = words(row, "seed")
    if seed and not seed.removeprefix("-").isdecimal():
        raise ValueError(f"seed is {seed[:40]!r}, not a whole number")
    suite, version, engine = (words(row, name) for name in _BOARD[:3])
    return Terms(suite, version, engine, int(seed) if seed else None)


@dataclass
class _Draft:
    """The rows of one board."""

    sheet: Sheet
    terms: Terms
    private: bool = False
    tasks: dict[str, TaskInfo] = field(default_factory=dict)
    records: dict[tuple[str, str], dict[tuple[str, int], Record]] = field(default_factory=dict)
    controls: set[str] = field(default_factory=set)
    made: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    spellings: dict[tuple[str, str], str] = field(default_factory=dict)

    def add(self, row: dict[str, str]) -> None:
        model, harness = self._name(row, "model"), words(row, "agent_version")
        task = self._task(row)
        self.made[model, harness, task.key] += 1
        run = self.sheet.whole(row, "run")
        record = self._record(
            row, task, self.made[model, harness, task.key] if run is None else run
        )
        own = self.records.setdefault((model, harness), {})
        if own.setdefault((record.task, record.run), record) is not record:
            raise ValueError(f"run {record.run} of {model} at {task.id} is given twice")
        if flag(row, "control") or (model.lower() in _CONTROLS and not row.get("control")):
            self.controls.add(model)
        self.private = self.private or bool(flag(row, "private"))

    def _name(self, row: dict[str, str], column: str) -> str:
        if not (name := " ".join(words(row, column).split())):
            raise ValueError(f"it names no {column}; remove totals and notes")
        if (first := self.spellings.setdefault((column, name.casefold()), name)) != name:
            raise ValueError(f"{column} {name} is spelled {first} above; spell it one way")
        return name

    def _task(self, row: dict[str, str]) -> TaskInfo:
        id, digest = self._name(row, "task"), words(row, "task_digest")
        kind = kind_name(words(row, "kind"))
        if not (task := self.tasks.get(id)):
            task = self.tasks[id] = TaskInfo(self.terms.suite, id, digest, kind)
        if kind and kind != task.kind:
            raise ValueError(f"task {id} is of kind {kind}, but of {task.kind or 'none'} above")
        if digest != task.digest:
            raise ValueError(f"task {id} has another task_digest above, so it is not the same task")
        return task

    def _record(self, row: dict[str, str], task: TaskInfo, run: int) -> Record:
        passed = flag(row, "passed")
        record = Record(
            task.key, run, "lost" if passed is None else "passed" if passed else "failed"
        )
        if "partial" in row and passed is not None:
            partial = self.sheet.number(row, "partial", most=1)
            record.partial = 1.0 if partial is None and passed else partial
        record.first_try = flag(row, "first_try")
        if record.first_try and not passed:
            raise ValueError("first_try is true, but passed is not")
        for names, read in ((_COUNTS, self.sheet.whole), (_AMOUNTS, self.sheet.number)):
            for name in names:
                if name in row:
                    setattr(record, name, read(row, name))
        for name in _TEXTS:
            if name in row:
                setattr(record, name, words(row, name))
        return record

    def finish(self, path: Path) -> Board:
        runs: dict[tuple[str, str], int] = defaultdict(int)
        for (model, harness, _), made in self.made.items():
            runs[model, harness] = max(runs[model, harness], made)
        standings = [
            Standing(
                model,
                harness,
                model in self.controls,
                Source(path, False, max(record.finished for record in records.values())),
                list(records.values()),
                planned=len(self.tasks) * runs[model, harness],
            )
            for (model, harness), records in self.records.items()
        ]
        tasks = {task.key: task for task in self.tasks.values()}
        return Board(self.terms, tasks, standings, private=self.private)
