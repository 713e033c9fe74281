"""What a user may change about how models are run. All of it affects results."""

from typing import Literal

from pydantic import BaseModel, Field

Effort = Literal["low", "medium", "high"]


class Settings(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    # These three are for a whole attempt, its fix included.
    max_turns: int = Field(default=300, gt=0)
    max_minutes: float = Field(default=480, gt=0)
    cost_cap: float | None = Field(default=None, gt=0)  # None is the task's own
    output_tokens: int = Field(default=64_000, gt=0)
    effort: Effort = "high"
    context_tokens: int | None = Field(default=None, ge=2000)  # None is the model's listed window

    def changes(self) -> list[str]:
        changed = self.model_dump(exclude_defaults=True)
        return [f"{name.replace('_', '-')}={value}" for name, value in changed.items()]
