"""The result of grading one submission."""

from pydantic import BaseModel, ConfigDict


class CheckResult(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str
    passed: bool
    reason: str  # empty for a pass
    errors: tuple[str, ...] = ()  # what the engine complained of during a failed check

    def explanation(self) -> list[str]:
        """The reason, then each error that it does not already quote."""
        return [self.reason, *(f"error: {e}" for e in self.errors if e not in self.reason)]


class Verdict(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    task: str
    passed: bool
    partial: float
    checks: tuple[CheckResult, ...]
    engine: str
    seed: int
    task_digest: str

    @property
    def reason(self) -> str:
        """Why the first failed check failed; empty for a pass."""
        return next((check.reason for check in self.checks if not check.passed), "")

    def __bool__(self) -> bool:
        # Otherwise `if grade(...)` would reward every answer.
        return self.passed
