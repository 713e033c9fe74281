"""Printing data on standard output. Whatever a user or model wrote stays plain text."""

import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.atomic import write_whole
from playgrade.support.progress import say
from playgrade.support.text import printable


def print_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def print_line(text: str = "") -> None:
    print(printable(text), flush=True)


def print_marked(good: bool, mark: str, text: str) -> None:
    """A line that starts with a word such as PASS, in green or red on a terminal."""
    if not sys.stdout.isatty():
        print_line(f"{mark}  {text}")
        return
    from rich.console import Console
    from rich.text import Text

    line = Text.assemble((mark, "bold green" if good else "bold red"), "  ", printable(text))
    Console().print(line, soft_wrap=True)


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A header that starts with > is of a column aligned to the right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for header in headers:
        table.add_column(
            Text(printable(header.removeprefix(">"))),
            justify="right" if header.startswith(">") else "left",
            overflow="fold",
        )
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 10_000).print(table)


def write_output(destination: str, text: str) -> None:
    """To the file that the user named, or to standard output for -."""
    path = Path(destination)
    try:
        if destination == "-":
            sys.stdout.write(text)
        elif path.exists() and not path.is_file():  # a pipe or device must not be replaced
            path.write_text(text, encoding="utf-8", newline="")
        else:
            write_whole(path.resolve(), text)
            say(f"Wrote {destination}")
    except (PermissionError, IsADirectoryError, NotADirectoryError, FileExistsError) as error:
        raise InputError(f"cannot write {destination}: {error.strerror}") from error
