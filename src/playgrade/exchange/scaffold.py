"""The first text of a new task's request and checks."""

import re

from playgrade.grading.games.first_check import SETTLE, Found
from playgrade.support.files import read_text
from playgrade.tasks import Task

_DRAFT_MARK = "<!-- DRAFT"
_NOTE = f"""\
{_DRAFT_MARK}. The agent is shown all that is above this note. Rewrite it as you would brief a
colleague: list each milestone as a player would notice it, with every name, key and number that
a check relies on. Say nothing of how you solved it, or how it is measured. Then delete this note.
-->
"""
_READERS = ("Box", "holds_text", "is_audible", "seconds")
_UNWRITTEN = Found(
    "The first milestone is met",
    [SETTLE, 'game.expect(False, "a check of your own here", saw="this placeholder")'],
)


def request_text(summary: str) -> str:
    return f"{summary}\n\n{_NOTE}"


def is_draft(task: Task) -> bool:
    return _DRAFT_MARK in read_text(task.folder / "request.md")


def checks_text(found: Found | None) -> str:
    source = (found or _UNWRITTEN).source
    names = sorted(["Game", "check", *(n for n in _READERS if re.search(rf"\b{n}\(", source))])
    return f"from playgrade.checks import {', '.join(names)}\n\n\n{source}"
