"""Where a check's text declares and uses its names."""

from collections.abc import Iterator
from dataclasses import dataclass

from playgrade.engines.godot.gdscript import Token


@dataclass(frozen=True)
class Use:
    """One name in a top-level statement, with its neighbours."""

    statement: list[Token]
    index: int

    def text(self, offset: int = 0) -> str:
        at = self.index + offset
        return self.statement[at].text if 0 <= at < len(self.statement) else ""

    @property
    def is_own(self) -> bool:
        return self.text(-1) != "." or self.text(-2) == "self"

    @property
    def is_call(self) -> bool:
        return self.text(1) == "(" and self.is_own and self.text(-1) != "func"

    @property
    def is_wrappable(self) -> bool:
        """A method used as a value that is never compared, so a lambda can stand in for it."""
        methods = ("bind", "call", "call_deferred")
        return self.text(-1) != "." and self.text(1) == "." and self.text(2) in methods

    @property
    def is_in_method(self) -> bool:
        """Whether `self` there is the check's node."""
        return not any(token.text in ("static", "class") for token in self.statement)

    def arguments(self) -> Iterator[Token]:
        depth = self.statement[self.index].depth
        for at in range(self.index + 2, len(self.statement)):
            if self.statement[at].depth <= depth:
                return
            yield self.statement[at]


def declared(statement: list[Token], keyword: str) -> str | None:
    """The name that a top-level `func` or `var` statement declares."""
    for at, token in enumerate(statement[:-1]):
        if token.depth == 0 and token.text in ("func", "var", "class", "const", "signal"):
            return statement[at + 1].text if token.text == keyword else None
    return None
