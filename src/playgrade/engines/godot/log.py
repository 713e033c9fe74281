"""Reading the errors that Godot prints on standard error. Its exit status never reflects them."""

import re
from dataclasses import dataclass

_START = re.compile(r"(SCRIPT ERROR|SHADER ERROR|ERROR|WARNING): ")
_PLACE = re.compile(r"^\s+(?:at:|\[\d+\]) [^(\n]*\((res://[^\n]+:\d+)\)$", re.MULTILINE)
_UNREADABLE_SCRIPT = "contains invalid unicode (UTF-8), so it was not loaded"
# These only repeat an error that came just before.
_ECHOES = ("Failed to load script ", "Failed loading resource: ")


@dataclass(frozen=True)
class Problem:
    message: str
    place: str | None  # the innermost script, as res://path:line
    in_script: bool  # a parse or run-time error, as opposed to push_error or the engine's own

    def __str__(self) -> str:
        return f"{self.message} ({self.place})" if self.place else self.message


def read_problems(stderr: str) -> list[Problem]:
    """Script errors, and other errors that a script caused. The rest is the engine's own noise."""
    _, *pieces = _START.split(stderr)
    problems = []
    for kind, text in zip(pieces[::2], pieces[1::2], strict=True):
        place = _PLACE.search(text)
        message = text.partition("\n")[0].strip()
        in_script = kind == "SCRIPT ERROR" or _UNREADABLE_SCRIPT in message
        if in_script or (kind != "WARNING" and place and not message.startswith(_ECHOES)):
            problems.append(Problem(message, place[1] if place else None, in_script))
    return problems
