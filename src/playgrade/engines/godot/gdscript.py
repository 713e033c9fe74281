"""Splitting GDScript into tokens and top-level statements, losing nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal, cast

Kind = Literal["space", "string", "name", "newline", "symbol"]

# A string that is never closed runs to the end, so that no text is scanned twice.
_TOKEN = re.compile(
    r"""(?P<space>\#[^\n]*|[ \t\r]+|\\\r?\n)
    |(?P<string>(?P<quote>\"\"\"|'''|"|')(?:\\.?|(?!(?P=quote))[^\\])*+(?:(?P=quote))?)
    |(?P<name>\w+)
    |(?P<newline>\n)
    |(?P<symbol>.)""",
    re.VERBOSE | re.DOTALL,
)


@dataclass
class Token:
    kind: Kind
    text: str
    depth: int  # brackets open around it; a bracket has the depth of what is outside it


def tokenize(source: str) -> list[Token]:
    return list(_tokens(source))


def _tokens(source: str) -> Iterator[Token]:
    depth = 0
    for found in _TOKEN.finditer(source):
        text = found[0]
        depth -= text in (")", "]", "}")
        yield Token(cast(Kind, found.lastgroup), text, depth)
        depth += text in ("(", "[", "{")


def statements(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each statement that starts in the first column, with its block, less spaces and comments."""
    statement: list[Token] = []
    starts_line = False
    for token in tokens:
        if token.kind not in ("space", "newline"):
            if starts_line and statement:
                yield statement
                statement = []
            statement.append(token)
        starts_line = token.kind == "newline" and token.depth == 0
    if statement:
        yield statement


def indent_like(source: str, addition: str) -> str:
    """Godot refuses a script that mixes tabs and spaces, so what is appended to one must match."""
    return addition.replace("\t", _indentation(source))


@lru_cache(maxsize=256)
def _indentation(source: str) -> str:
    for (newline, space), (_, code) in pairwise(pairwise(_tokens(source))):
        is_indent = newline.kind == "newline" and newline.depth == 0 and space.kind == "space"
        if is_indent and code.kind not in ("space", "newline"):
            return "    " if space.text[0] == " " else "\t"
    return "\t"
