"""One attempt's files. Each part appears by an atomic rename, whole or not at all."""

import errno
import os
import shutil
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import filelock
from pydantic import ValidationError

from playgrade.agents import transcript
from playgrade.agents.account import Account
from playgrade.agents.agent import CHECKPOINTS, Ending, Work
from playgrade.errors import InputError
from playgrade.grading.verdict import Verdict
from playgrade.runs.policy import TREATMENT, Treatment
from playgrade.runs.result import Conversation, Result
from playgrade.support.atomic import remove_all_drafts, write_model, write_whole
from playgrade.support.files import MAX_TEXT_BYTES, read_json, write_tree
from playgrade.support.progress import say
from playgrade.tasks import Submission

RESULT = "result.json"
_CONVERSATION = "conversation.json"
_DIFF = "changes.diff"


@dataclass(frozen=True)
class AttemptFolder:
    path: Path

    def result(self) -> Result | None:
        return read_result(str(self.path))

    def keep_result(self, result: Result) -> None:
        write_model(self.path / RESULT, result)

    @contextmanager
    def amending(self) -> Iterator[Result]:
        """The result, which nobody else may amend until the block ends."""
        read_json(self.path / RESULT, Result)  # before a lock is left in a folder of something else
        with filelock.FileLock(self.path / ".lock"):
            yield read_json(self.path / RESULT, Result)

    def diff(self, number: int) -> Path:
        """That try's work, as a unified diff against the start."""
        return self._try(number) / _DIFF

    def transcript(self, number: int) -> Path:
        """In ATIF, which names its pictures from the same folder. A control has none."""
        return self._try(number) / transcript.FILE

    def evidence(self, number: int) -> Path:
        """The folder with NAME.json and NAME.png for a failed play check's `evidence_name`."""
        return self._try(number) / "evidence"

    def keep_evidence(self, number: int, verdict: Verdict, pictures: Mapping[str, bytes]) -> None:
        shutil.rmtree(self.evidence(number), ignore_errors=True)
        verdict.save_evidence(self.evidence(number))
        for name, picture in pictures.items():
            write_whole(self.evidence(number) / f"{name}.png", picture)

    def stored_try(self, number: int) -> tuple[Conversation, Submission] | None:
        folder = self._try(number)
        if not folder.exists():
            return None
        conversation = read_json(folder / _CONVERSATION, Conversation)
        return conversation, replace(Submission.load(folder / "submission"), flaw=conversation.flaw)

    def conversations(self, kind: str) -> list[Conversation]:
        """Those of the tries ("try"), or those that do not count ("lost")."""
        found = sorted(self.path.glob(f"{kind}-*/{_CONVERSATION}"))
        return [read_json(path, Conversation) for path in found]

    @property
    def live(self) -> Path:
        """Where a conversation that is under way, or can be resumed, keeps its record."""
        return self.path / "live"

    def spent(self) -> float:
        """On all its conversations, whether they count or not."""
        over = [*self.conversations("try"), *self.conversations("lost")]
        return sum(one.usage.cost for one in over) + Account.load(self.live).usage.cost

    def tidy(self, can_resume: bool) -> None:
        """After a crash: file the conversation that was under way, unless it can go on."""
        for folder in (self.path, self.live, *self.live.glob("*/")):
            remove_all_drafts(folder)
        if (self.live / _CONVERSATION).exists():
            self._file(read_json(self.live / _CONVERSATION, Conversation))
        elif self.live.exists() and not can_resume:
            account = Account.load(self.live)
            if not account.usage.input_tokens:
                shutil.rmtree(self.live)
                return
            transcript.mend(self.live / transcript.FILE)
            conversation = Conversation.of(account.as_work(Submission(), Ending.STOPPED, "cut off"))
            write_model(self.live / _CONVERSATION, conversation)
            self._file(conversation)

    def conclude(self, work: Work, prompt: str, diff: str, stop: threading.Event) -> None:
        """File the conversation. It has been paid for, so on a full disk this waits for room."""
        conversation = Conversation.of(work)
        texts = {"prompt.md": prompt + "\n", _DIFF: diff}
        texts |= {f"logs/{log}": text for log, text in work.logs.items()}
        for waits in count():
            try:
                shutil.rmtree(self.live / "submission", ignore_errors=True)
                write_tree(
                    self.live, {name: t.encode(errors="replace") for name, t in texts.items()}
                )
                work.submission.save(self.live / "submission")
                write_model(self.live / _CONVERSATION, conversation)
                self._file(conversation)
                return
            except OSError as error:
                is_worth_it = work.usage.turns and error.errno in (errno.ENOSPC, errno.EDQUOT)
                if is_worth_it and not waits:
                    say(f"Waiting for room on the disk, to keep finished work in {self.path}")
                if not is_worth_it or stop.wait(1):
                    raise

    def _file(self, conversation: Conversation) -> None:
        shutil.rmtree(self.live / CHECKPOINTS, ignore_errors=True)
        if TREATMENT[conversation.ending] is Treatment.REPEAT:
            self.live.rename(self.path / f"lost-{os.urandom(4).hex()}")
        else:
            self.live.rename(self._try(len(self.conversations("try")) + 1))

    def _try(self, number: int) -> Path:
        return self.path / f"try-{number}"


def read_result(folder: str) -> Result | None:
    """Paths stay strings here, as making a Path takes longer than reading a result."""
    path = f"{folder}/{RESULT}"
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
        try:
            text = os.read(descriptor, min(os.fstat(descriptor).st_size, MAX_TEXT_BYTES))
        finally:
            os.close(descriptor)
    except FileNotFoundError:
        return None
    except OSError as error:
        why = "links are not followed" if os.path.islink(path) else error.strerror  # noqa: PTH114
        raise InputError(f"cannot read {path}: {why}") from error
    if not text:
        raise InputError(f"{path} is empty")
    try:
        return Result.model_validate_json(text)
    except ValidationError:
        return read_json(Path(path), Result)  # slower, but it names the fault
