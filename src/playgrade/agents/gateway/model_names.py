"""When two names mean one model."""

import re

_SNAPSHOT_DATE = re.compile(r"-(\d{8}|\d{4}-\d\d-\d\d)$")
_ALIAS_MARK = re.compile(r"-(latest|0)$")  # claude-opus-4-0 stands for claude-opus-4-20250514


def stem(name: str) -> str:
    """What an alias and its dated snapshots have in common."""
    return _ALIAS_MARK.sub("", _SNAPSHOT_DATE.sub("", name))


def is_same_model(asked: str, answered: str) -> bool:
    if _SNAPSHOT_DATE.search(asked):
        return answered == asked
    return stem(answered) == stem(asked)
