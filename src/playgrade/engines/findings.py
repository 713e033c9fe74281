"""What `doctor` reports of each part that it tries."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from playgrade.errors import PlaygradeError

if TYPE_CHECKING:
    from playgrade.engines.engine import Engine


@dataclass(frozen=True)
class Finding:
    part: str
    ok: bool
    detail: str  # what was seen or, if it is not ok, the fix
    optional: bool = False  # grading works without it

    @property
    def is_problem(self) -> bool:
        return not (self.ok or self.optional)


# Tries what is the same for every engine, given a build, SUITE/TASK and the fix for a misjudgement.
TryOut = Callable[["Engine", str, str], Iterator[Finding]]


def try_part(part: str, probe: Callable[[], str], optional: bool = False) -> Finding:
    try:
        return Finding(part, True, probe(), optional)
    except (PlaygradeError, OSError) as error:
        return Finding(part, False, str(error), optional)
