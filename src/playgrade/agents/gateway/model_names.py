"""When two names mean one model."""

import re

_SNAPSHOT = re.compile(r"-(\d{8}|\d{4}-\d\d-\d\d|\d{3,4})$")
_ALIAS_MARK = re.compile(r"-(latest|0)$")  # claude-opus-4-0 stands for claude-opus-4-20250514


def stem(name: str) -> str:
    """What an alias and its dated snapshots have in common."""
    return _ALIAS_MARK.sub("", _SNAPSHOT.sub("", name))


def is_same_model(asked: str, answered: str) -> bool:
    if "/" in asked:  # OpenRouter's MAKER/MODEL:ROUTE
        asked, answered = (name.partition(":")[0] for name in (asked, answered))
    if _SNAPSHOT.search(asked):
        return answered == asked
    return _words_and_numbers(answered) == _words_and_numbers(asked)


def _words_and_numbers(name: str) -> tuple[list[str], list[str]]:
    # OpenRouter answers for claude-sonnet-4.5 as claude-4.5-sonnet.
    pieces = re.split(r"[-/]", stem(name))
    numbers = [piece for piece in pieces if piece[:1].isdigit()]
    return sorted(piece for piece in pieces if piece not in numbers), numbers
