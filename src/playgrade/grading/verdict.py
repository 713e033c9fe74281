"""The result of grading one submission."""

import re
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from playgrade.sandbox.mode import Mode
from playgrade.support.atomic import write_whole


class Evidence(BaseModel):
    """Enough to play a failed check again."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    format: Literal[1] = 1
    task: str
    check: str
    game_seed: int
    window: bool
    frame: int
    inputs: list[dict[str, Any]]  # the probe's requests that changed the game, in order
    log: str


class CheckResult(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str
    passed: bool
    reason: str  # empty for a pass
    errors: tuple[str, ...] = ()  # what the engine complained of during a failed check
    frame: int | None = None  # at which a play check failed
    flagged: bool = False  # the check raised instead of judging, so a person should look
    evidence: Evidence | None = Field(default=None, exclude=True, repr=False)

    def explanation(self) -> list[str]:
        """The reason, then each error that it does not already quote."""
        return [self.reason, *(f"error: {e}" for e in self.errors if e not in self.reason)]


class Verdict(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    task: str
    passed: bool
    partial: float
    passed_at_start: int  # how many of these checks the untouched start passes
    checks: tuple[CheckResult, ...]
    engine: str
    seed: int
    task_digest: str
    sandbox: Mode = "bubblewrap"

    @property
    def reason(self) -> str:
        """Why the first failed check failed; empty for a pass."""
        return next((check.reason for check in self.checks if not check.passed), "")

    def save_evidence(self, folder: Path) -> None:
        """One file for each play check that failed."""
        for check in self.checks:
            if check.evidence:
                path = folder / f"{self.evidence_name(check)}.json"
                write_whole(path, check.evidence.model_dump_json())

    def evidence_name(self, check: CheckResult) -> str:
        words = re.sub(r"\W+", "-", check.name.lower())[:60].strip("-")
        return f"{self.checks.index(check) + 1:02}-{words}"

    def __bool__(self) -> bool:
        # Otherwise `if grade(...)` would reward every answer.
        return self.passed


def partial_credit(passed: int, passed_at_start: int, checks: int) -> float:
    """Breaking what worked costs as much as a new pass earns."""
    return max((passed - passed_at_start) / (checks - passed_at_start), 0.0)
