"""One attempt: a first try and, after a fail, the fix."""

import threading
import time
from dataclasses import dataclass
from datetime import UTC, datetime

from playgrade.agents.agent import Agent, Brief, Budget
from playgrade.engines import Engine
from playgrade.grading.grade import grade
from playgrade.runs import policy
from playgrade.runs.plan import Conditions, Contender
from playgrade.runs.policy import TREATMENT, Treatment
from playgrade.runs.prompts import first_prompt, fix_prompt
from playgrade.runs.result import Conversation, Result, Try
from playgrade.runs.store import AttemptFolder, RunFolder
from playgrade.tasks import Submission, Task


@dataclass(frozen=True)
class Attempt:
    agent: Agent
    task: Task
    run: int
    engine: Engine
    conditions: Conditions
    store: RunFolder

    @property
    def label(self) -> str:
        return Contender.of(self.agent).label

    @property
    def folder(self) -> AttemptFolder:
        return self.store.attempt(self.label, self.task.id, self.run)

    @property
    def is_over(self) -> bool:
        result = self.folder.result()
        return result is not None and result.outcome != "lost"

    def make(self, stop: threading.Event) -> tuple[Result, Conversation | None]:
        """Go on from whatever is stored. Also returns the conversation that was lost, if any."""
        tries: list[Try] = []
        submission, prompt = Submission(), first_prompt(self.task)
        while True:
            conversation, submission = self.folder.stored_try(len(tries) + 1) or self._converse(
                prompt, submission, tries, stop
            )
            treatment = TREATMENT[conversation.ending]
            if treatment is Treatment.REPEAT:
                return self._record(tries, conversation), conversation
            verdict = None
            if treatment is not Treatment.FAIL:
                # The fix faces fresh cases too, so copying numbers from the feedback is no use.
                rounds = len(tries) + 1
                verdict = grade(self.task, submission, self.engine, self.conditions.seed, rounds)
                self.folder.keep_evidence(len(tries) + 1, verdict)
            tries.append(Try(conversation=conversation, verdict=verdict))
            may_fix = treatment is Treatment.GRADE and self._has_a_fix_left(tries)
            if verdict is None or verdict.passed or not may_fix:
                return self._record(tries, None), None
            prompt = fix_prompt(self.task, verdict)

    def _has_a_fix_left(self, tries: list[Try]) -> bool:
        left = self._budget_after(tries)
        is_allowed = self.agent.model is not None and len(tries) <= self.task.settings.fixes
        return is_allowed and min(left.turns, left.seconds, left.cost) > 0

    def _budget_after(self, tries: list[Try]) -> Budget:
        held = [done.conversation for done in tries]
        return Budget(
            turns=policy.MAX_TURNS - sum(conversation.usage.turns for conversation in held),
            seconds=policy.MAX_SECONDS - sum(conversation.seconds for conversation in held),
            cost=self.task.settings.cost_cap - sum(c.usage.cost - c.retried_cost for c in held),
        )

    def _converse(
        self, prompt: str, work_so_far: Submission, tries: list[Try], stop: threading.Event
    ) -> tuple[Conversation, Submission]:
        hidden = [self.task.folder.parent, self.store.path]
        budget = self._budget_after(tries)
        started = time.monotonic()
        work = self.agent.work(
            Brief(self.task, prompt, work_so_far, budget, self.engine.root, hidden, stop)
        )
        conversation = Conversation(
            ending=work.ending,
            detail=work.detail,
            usage=work.usage,
            answered_by=list(work.answered_by),
            seconds=round(time.monotonic() - started - work.waited_seconds, 3),
            retried_cost=work.retried_cost,
            flaw=work.submission.flaw,
        )
        if TREATMENT[work.ending] is Treatment.REPEAT:
            self.folder.keep_lost(prompt, conversation, work)
        else:
            self.folder.keep_try(len(tries) + 1, prompt, conversation, work)
        return conversation, work.submission

    def _record(self, tries: list[Try], lost: Conversation | None) -> Result:
        result = Result(
            conditions=self.conditions,
            contender=Contender.of(self.agent),
            task=self.task.id,
            task_digest=self.task.digest,
            run=self.run,
            finished=datetime.now(UTC),
            outcome="lost" if lost else "passed" if tries[-1].passed else "failed",
            reason=lost.summary if lost else tries[-1].reason,
            tries=tries,
            lost=self.folder.lost(),
        )
        self.folder.keep_result(result)
        return result
