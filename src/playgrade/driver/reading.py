"""A measurement beside its threshold, and a check's failure."""

from dataclasses import dataclass, replace

from playgrade.errors import PlaygradeError


class CheckFailed(PlaygradeError, AssertionError):
    """The game is not as expected. The message says what was expected and what was seen."""

    def __init__(self, expected: str, saw: str, frame: int) -> None:
        super().__init__(f"expected {expected}, but saw {saw}, at frame {frame}")
        self.frame = frame


@dataclass(frozen=True)
class Reading:
    """True if the value is within its bounds. `~reading` expects the opposite."""

    what: str
    value: float
    at_least: float | None = None
    at_most: float | None = None
    is_negated: bool = False
    is_exact: bool = False  # a yes or no, or a count: it cannot be "too close" to its threshold
    detail: str = ""

    def __bool__(self) -> bool:
        is_enough = self.at_least is None or self.value >= self.at_least
        is_within = is_enough and (self.at_most is None or self.value <= self.at_most)
        return bool(is_within) != self.is_negated

    def __invert__(self) -> "Reading":
        return replace(self, is_negated=not self.is_negated)

    @property
    def thresholds(self) -> list[float]:
        return [bound for bound in (self.at_least, self.at_most) if bound is not None]

    @property
    def bounds(self) -> str:
        if self.at_least == self.at_most:
            return f"{'other than ' if self.is_negated else ''}{self.at_least:.4g}"
        words = ("under", "over") if self.is_negated else ("at least", "at most")
        pairs = zip(words, (self.at_least, self.at_most), strict=True)
        said = (f"{word} {bound:.4g}" for word, bound in pairs if bound is not None)
        return (" or " if self.is_negated else " and ").join(said)

    @property
    def expected(self) -> str:
        return f"{self.what} to be {self.bounds}"

    @property
    def seen(self) -> str:
        return f"{self.value:.4g} ({self.detail})" if self.detail else f"{self.value:.4g}"


@dataclass(frozen=True)
class Measurement:
    """A reading that a check expected to hold, and where in the check."""

    reading: Reading
    note: str
    place: str
    frame: int
