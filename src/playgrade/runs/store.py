"""A run's folder of plain files. Each part appears by an atomic rename, whole or not at all."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote

import filelock
from pydantic import BaseModel

from playgrade.agents.agent import Work
from playgrade.errors import InputError
from playgrade.grading.task_card import TaskCard
from playgrade.grading.verdict import Verdict
from playgrade.runs.plan import Plan, StoredTask
from playgrade.runs.result import Conversation, Result
from playgrade.support.atomic import new_folder, write_whole
from playgrade.support.files import read_json, write_tree
from playgrade.tasks import Submission, Task

_PLAN = "plan.json"
_RESULT = "result.json"
_CONVERSATION = "conversation.json"


@dataclass(frozen=True)
class AttemptFolder:
    path: Path

    def result(self) -> Result | None:
        return read_json(self.path / _RESULT, Result) if (self.path / _RESULT).exists() else None

    def keep_result(self, result: Result) -> None:
        write_whole(self.path / _RESULT, _as_json(result))

    def diff(self, number: int) -> Path:
        """That try's work, as a unified diff against the start."""
        return self.path / f"try-{number}" / "changes.diff"

    def transcript(self, number: int) -> Path:
        """In ATIF, which names its pictures from the same folder. A control has none."""
        return self.path / f"try-{number}" / "transcript.json"

    def evidence(self, number: int) -> Path:
        """The folder with NAME.json and NAME.png for a failed play check's `evidence_name`."""
        return self.path / f"try-{number}" / "evidence"

    def stored_try(self, number: int) -> tuple[Conversation, Submission] | None:
        folder = self.path / f"try-{number}"
        if not folder.exists():
            return None
        conversation = read_json(folder / _CONVERSATION, Conversation)
        return conversation, replace(Submission.load(folder / "submission"), flaw=conversation.flaw)

    def keep_try(self, number: int, prompt: str, conversation: Conversation, work: Work) -> None:
        self._keep(f"try-{number}", prompt, conversation, work)

    def keep_evidence(self, number: int, verdict: Verdict) -> None:
        verdict.save_evidence(self.evidence(number))

    def keep_lost(self, prompt: str, conversation: Conversation, work: Work) -> None:
        self._keep(f"lost-{os.urandom(4).hex()}", prompt, conversation, work)

    def lost(self) -> list[Conversation]:
        found = sorted(self.path.glob(f"lost-*/{_CONVERSATION}"))
        return [read_json(path, Conversation) for path in found]

    def _keep(self, name: str, prompt: str, conversation: Conversation, work: Work) -> None:
        texts = {_CONVERSATION: _as_json(conversation), "prompt.md": prompt + "\n"}
        texts |= {f"logs/{log}": text for log, text in work.logs.items()}
        with new_folder(self.path / name) as draft:
            write_tree(draft, {path: text.encode(errors="replace") for path, text in texts.items()})
            work.submission.save(draft / "submission")


@dataclass(frozen=True)
class RunFolder:
    path: Path

    def plan(self) -> Plan:
        return read_json(self.path / _PLAN, Plan)

    def task(self, task_id: str) -> StoredTask:
        return read_json(self.path / "tasks" / f"{task_id}.json", StoredTask)

    def keep_task(self, task: Task) -> None:
        stored = StoredTask(card=TaskCard.of(task), check_texts=task.check_texts())
        write_whole(self.path / "tasks" / f"{task.id}.json", _as_json(stored))

    def attempt(self, contender: str, task: str, run: int) -> AttemptFolder:
        # Escaped, so that no two models share a folder; "=" stands for the colon, which
        # Windows forbids.
        name = quote(contender, safe=":").replace(":", "=")
        return AttemptFolder(self.path / "attempts" / name / task / str(run))

    def results(self) -> Iterator[Result]:
        for path in sorted(self.path.glob(f"attempts/*/*/*/{_RESULT}")):
            yield read_json(path, Result)

    @contextmanager
    def claimed_for(self, plan: Plan) -> Iterator[None]:
        """Start the run here, or continue the one that is here, as its only writer."""
        is_run = (self.path / _PLAN).exists()
        if not is_run and self.path.exists() and not _holds_nothing(self.path):
            raise InputError(f"{self.path} holds something other than a run; give another --out")
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock = filelock.FileLock(self.path / ".lock").acquire(blocking=False)
        except filelock.Timeout as error:
            raise InputError(f"another playgrade is running in {self.path}") from error
        except (PermissionError, NotADirectoryError) as error:
            raise InputError(f"cannot write to {self.path}: {error.strerror}") from error
        with lock:
            if (self.path / _PLAN).exists():
                earlier = self.plan()
                for conflict in earlier.conflicts(plan):
                    raise InputError(f"cannot add to {self.path}: {conflict}; give another --out")
                plan = earlier.extended_by(plan)
            write_whole(self.path / _PLAN, _as_json(plan))
            yield


def _holds_nothing(path: Path) -> bool:
    return path.is_dir() and all(e.name.startswith((".lock", f".{_PLAN}")) for e in path.iterdir())


def _as_json(model: BaseModel) -> str:
    return model.model_dump_json(indent=2) + "\n"


def find_runs(paths: Iterable[Path]) -> list[RunFolder]:
    """Each path is a run's folder or holds some."""
    found: dict[Path, RunFolder] = {}
    for path in paths:
        plans = [*path.glob(_PLAN)] or sorted(path.glob(f"*/{_PLAN}"))
        if not plans:
            fault = f"it has no {_PLAN}" if path.exists() else "it does not exist"
            raise InputError(f"{path} is not a run's folder: {fault}")
        found |= {plan.resolve(): RunFolder(plan.parent) for plan in plans}
    return list(found.values())
