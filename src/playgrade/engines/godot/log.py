"""Reading the errors that Godot prints on standard error. Its exit status never reflects them."""

import re

from playgrade.driver.protocol import LoggedError

_START = re.compile(r"(SCRIPT ERROR|SHADER ERROR|ERROR|WARNING): ")
_PLACE = re.compile(r"^\s+(?:at:|\[\d+\]) [^(\n]*\((res://[^\n]+:\d+)\)$", re.MULTILINE)
_UNREADABLE_SCRIPT = "contains invalid unicode (UTF-8), so it was not loaded"
# These only repeat an error that came just before.
_ECHOES = ("Failed to load script ", "Failed loading resource: ")


def read_problems(stderr: str, everything: bool = False) -> list[LoggedError]:
    """Script errors, and other errors that a script caused. `everything` adds the engine's own."""
    _, *pieces = _START.split(stderr)
    problems = []
    for kind, text in zip(pieces[::2], pieces[1::2], strict=True):
        place = _PLACE.search(text)
        message = text.partition("\n")[0].strip()
        in_script = kind == "SCRIPT ERROR" or _UNREADABLE_SCRIPT in message
        is_news = kind != "WARNING" and not message.startswith(_ECHOES)
        if in_script or (is_news and (place or everything)):
            is_pushed = "at: push_error " in text
            problems.append(LoggedError(message, place[1] if place else None, in_script, is_pushed))
    return problems
