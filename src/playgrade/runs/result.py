"""What is stored about one attempt."""

from typing import Literal

from pydantic import AwareDatetime, BaseModel

from playgrade.agents.agent import Ending, Usage, Work
from playgrade.grading.verdict import Verdict, partial_credit
from playgrade.runs.plan import Conditions, Contender
from playgrade.version import VERSION


class Conversation(BaseModel, frozen=True):
    """A first try or a fix. It is stored before it is graded, so it is never paid for twice."""

    format: Literal[1] = 1
    ending: Ending
    detail: str
    usage: Usage
    answered_by: list[str]
    seconds: float  # less any wait for the provider to recover
    retried_cost: float  # within the usage, but not held against the budget
    flaw: str | None  # why its files could not be taken

    @classmethod
    def of(cls, work: Work) -> "Conversation":
        return cls(
            ending=work.ending,
            detail=work.detail,
            usage=work.usage,
            answered_by=list(work.answered_by),
            seconds=round(work.seconds, 3),
            retried_cost=work.retried_cost,
            flaw=work.submission.flaw,
        )

    @property
    def summary(self) -> str:
        return f"{self.ending}: {self.detail}" if self.detail else self.ending


class Try(BaseModel, frozen=True):
    conversation: Conversation
    verdict: Verdict | None  # None if the ending is a fail whatever the files hold

    @property
    def passed(self) -> bool:
        return self.verdict is not None and self.verdict.passed

    @property
    def reason(self) -> str:
        return self.conversation.summary if self.verdict is None else self.verdict.reason


Outcome = Literal["passed", "failed", "lost"]


class Ruling(BaseModel, frozen=True):
    """A finding that a failed check could not read the result, so its failure does not stand."""

    check: str
    reviewer: str
    reason: str
    evidence: list[str]  # files, from the attempt's folder
    made: AwareDatetime


class Review(BaseModel, frozen=True):
    """A model's opinion. Nothing that is scored reads it."""

    model: str
    text: str
    cost: float


class EarlierGrading(BaseModel, frozen=True):
    """How the same work was judged before it was graded again."""

    conditions: Conditions
    task_digest: str
    outcome: Outcome
    verdicts: list[Verdict | None]  # one a try
    rulings: list[Ruling]


class Result(BaseModel, frozen=True):
    format: Literal[1] = 1
    playgrade: str = VERSION
    conditions: Conditions
    contender: Contender
    task: str
    task_digest: str
    run: int
    finished: AwareDatetime
    # A lost attempt is neither a pass nor a fail. Running the same command again completes it.
    outcome: Outcome  # after any rulings; the verdicts themselves are never changed
    reason: str
    tries: list[Try]
    lost: list[Conversation]  # paid for, but no mark against the model
    rulings: list[Ruling] = []  # on the last try
    review: Review | None = None
    earlier: list[EarlierGrading] = []  # oldest first

    @property
    def verdict(self) -> Verdict | None:
        return self.tries[-1].verdict if self.tries else None

    @property
    def partial(self) -> float:
        """After any rulings."""
        if self.verdict is None:
            return 0.0
        checks = self.verdict.checks
        passed = sum(check.passed for check in checks) + len(self.rulings)
        return partial_credit(passed, self.verdict.passed_at_start, len(checks))

    @property
    def passed_first_try(self) -> bool:
        return self.outcome == "passed" and len(self.tries) == 1

    @property
    def usage(self) -> Usage:
        return sum((done.conversation.usage for done in self.tries), Usage())

    @property
    def lost_cost(self) -> float:
        return sum(conversation.usage.cost for conversation in self.lost)
