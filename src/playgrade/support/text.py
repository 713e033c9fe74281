"""Wording helpers, and taming of text that a user or a model wrote."""

import difflib
from collections.abc import Iterable


def printable(text: str) -> str:
    """One line in which nothing can steer a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 6] + " [cut]"


def last_line(output: str) -> str:
    return shorten(output.strip().rpartition("\n")[2], 300)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name."""
    names = list(known)
    nearest = difflib.get_close_matches(name.lower(), names, n=1, cutoff=0.5)
    nearest = nearest or [candidate for candidate in names if name.lower() in candidate]
    if nearest:
        return f"did you mean {nearest[0]}?"
    return shorten(f"choose from {', '.join(names)}", 400)
