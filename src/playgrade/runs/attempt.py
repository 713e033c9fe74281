"""One attempt: a first try and, after a fail, the fix. It goes on from whatever is stored."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from playgrade.agents.account import Account
from playgrade.agents.agent import Brief, Budget, Ending, Work
from playgrade.agents.settings import Settings
from playgrade.engines import Engine
from playgrade.errors import MachineError
from playgrade.grading.verdict import Verdict
from playgrade.runs.attempt_folder import AttemptFolder
from playgrade.runs.diff import unified_diff
from playgrade.runs.place import Entrant, Order, Place
from playgrade.runs.plan import Conditions, Contender
from playgrade.runs.policy import TREATMENT, Treatment
from playgrade.runs.prompts import first_prompt, fix_prompt
from playgrade.runs.result import Conversation, Result, Try
from playgrade.runs.store import RunFolder
from playgrade.tasks import Submission, Task

# Each costs a replay in a window.
_PICTURES_FOR_A_MODEL, _PICTURES_FOR_A_CONTROL = 8, 1

# Waits until a conversation that may cost that much can begin, and holds its place. Or else it
# gives the reason why not.
Admission = Callable[["Attempt", float], AbstractContextManager[str | None]]


class Loss(NamedTuple):
    """Why an attempt is not over, through no fault of the model's."""

    ending: Ending
    detail: str

    def __str__(self) -> str:
        return f"{self.ending}: {self.detail}"


@dataclass(frozen=True)
class Entry:
    """What a contender's attempts on one suite have in common."""

    contender: Contender
    entrant: Entrant | None  # None if only stored work is to be graded
    engine: Engine
    conditions: Conditions
    store: RunFolder
    settings: Settings


@dataclass(frozen=True, slots=True)
class Attempt:
    entry: Entry
    task: Task
    run: int

    @property
    def label(self) -> str:
        return self.entry.contender.label

    @property
    def folder(self) -> AttemptFolder:
        return self.entry.store.attempt(self.label, self.task.id, self.run)

    @property
    def is_over(self) -> bool:
        result = self.folder.result()
        return result is not None and result.outcome != "lost"

    @property
    def cost_cap(self) -> float:
        return self.entry.settings.cost_cap or self.task.settings.cost_cap

    def make(self, place: Place, admit: Admission, stop: threading.Event) -> Result | Loss:
        tries: list[Try] = []
        try:
            loss = self._try_until_over(tries, place, admit, stop)
            if loss is None:
                return self._record(tries, None)
        except (MachineError, OSError) as error:
            loss = Loss(Ending.MACHINE_FAULT, str(error))
        with suppress(OSError):  # with no result at all, it is missing just the same
            self._record(tries, loss)
        return loss

    def _try_until_over(
        self, tries: list[Try], place: Place, admit: Admission, stop: threading.Event
    ) -> Loss | None:
        entrant, folder = self.entry.entrant, self.folder
        if entrant:
            folder.tidy(entrant.agent.can_resume)
        submission, first = Submission(), first_prompt(self.task, self.entry.engine)
        prompt = first
        while True:
            if not (stored := folder.stored_try(len(tries) + 1)):
                if entrant is None:
                    return Loss(Ending.STOPPED, "it has yet to be completed, by `playgrade run`")
                brief = self._brief(prompt, submission, tries, stop)
                with admit(self, brief.budget.cost) as refusal:
                    if refusal:
                        return Loss(Ending.STOPPED, refusal)
                    work = self._converse(place, entrant, brief)
                if TREATMENT[work.ending] is Treatment.REPEAT:
                    return Loss(work.ending, work.detail)
                stored = Conversation.of(work), work.submission
            conversation, submission = stored
            treatment, verdict = TREATMENT[conversation.ending], None
            if treatment is not Treatment.FAIL:
                verdict = self._grade(place, submission, len(tries) + 1)
            tries.append(Try(conversation=conversation, verdict=verdict))
            may_fix = treatment is Treatment.GRADE and self._has_a_fix_left(tries)
            if verdict is None or verdict.passed or not may_fix:
                return None
            prompt = fix_prompt(first, verdict)

    def _converse(self, place: Place, entrant: Entrant, brief: Brief) -> Work:
        try:
            work = place.converse(entrant, brief)
        except (MachineError, OSError) as error:
            work = Account.load(brief.folder).as_work(
                Submission(), Ending.MACHINE_FAULT, str(error)
            )
        if TREATMENT[work.ending] is not Treatment.REPEAT or not entrant.agent.can_resume:
            diff = unified_diff(self.task.start, work.submission)
            self.folder.conclude(work, brief.prompt, diff, brief.stop)
        return work

    def _grade(self, place: Place, submission: Submission, number: int) -> Verdict:
        pictures = _PICTURES_FOR_A_MODEL if self.entry.contender.model else _PICTURES_FOR_A_CONTROL
        # The fix faces fresh cases too, so copying numbers from the feedback is no use.
        order = Order(submission, self.entry.conditions.seed, number, pictures)
        graded = place.grade(self.task, self.entry.engine, order)
        self.folder.keep_evidence(number, graded.verdict, graded.pictures)
        return graded.verdict

    def _has_a_fix_left(self, tries: list[Try]) -> bool:
        left = self._budget_after(tries)
        is_allowed = self.entry.contender.model and len(tries) <= self.task.settings.fixes
        return bool(is_allowed) and min(left.turns, left.seconds, left.cost) > 0

    def _budget_after(self, tries: list[Try]) -> Budget:
        held, settings = [done.conversation for done in tries], self.entry.settings
        return Budget(
            turns=settings.max_turns - sum(one.usage.turns for one in held),
            seconds=settings.max_minutes * 60 - sum(one.seconds for one in held),
            cost=self.cost_cap - sum(one.usage.cost - one.retried_cost for one in held),
            is_for_a_fix=bool(tries),
        )

    def _brief(
        self, prompt: str, so_far: Submission, tries: list[Try], stop: threading.Event
    ) -> Brief:
        hidden = [self.task.folder.parent, self.entry.store.path]
        budget, engine = self._budget_after(tries), self.entry.engine
        return Brief(self.task, prompt, so_far, budget, engine, hidden, self.folder.live, stop)

    def _record(self, tries: list[Try], loss: Loss | None) -> Result:
        folder = self.folder
        before = folder.result()
        # After a regrade, a fix that turns out not to have been needed was still paid for.
        uncounted = [*folder.conversations("lost"), *folder.conversations("try")[len(tries) :]]
        if loss and (unfinished := Account.load(folder.live)).usage.input_tokens:
            uncounted.append(Conversation.of(unfinished.as_work(Submission(), *loss)))
        result = Result(
            conditions=self.entry.conditions,
            contender=self.entry.contender,
            task=self.task.id,
            task_digest=self.task.digest,
            run=self.run,
            finished=datetime.now(UTC),
            outcome="lost" if loss else "passed" if tries[-1].passed else "failed",
            reason=str(loss or tries[-1].reason),
            tries=tries,
            lost=uncounted,
            earlier=before.earlier if before else [],
        )
        folder.keep_result(result)
        return result
