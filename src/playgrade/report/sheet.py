"""A table of results as a spreadsheet or a person saves it: its header, its rows, its numbers."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path

from playgrade.errors import InputError
from playgrade.support.files import MAX_TEXT_BYTES, read_text
from playgrade.support.text import count, shorten

FORMULA_STARTS = ("=", "+", "-", "@")
_LINES_ABOVE_HEADER = 50
_YES = ("true", "1", "1.0", "1,0", "yes", "y", "t", "pass", "passed", "wahr", "vrai", "verdadero")
_NO = ("false", "0", "0.0", "0,0", "no", "n", "f", "fail", "failed", "falsch", "faux", "falso")
_FLAGS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
_UNKNOWN = frozenset(("", "-", "na", "n/a", "#n/a", "nan", "null", "none"))
_PADDING = re.compile(r"[\s$%'\u2019]")
_EITHER_MARK = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")  # 1,234 may be a thousand, or about one
_NUMBER = {
    point: re.compile(rf"\+?(\d*|[1-9]\d{{0,2}}([{group}]\d{{3}})+)([{point}]\d*)?([eE][-+]?\d+)?")
    for point, group in (".,", ",.")
}


class Sheet:
    """Its cell readers raise ValueError, for the caller to add the line."""

    def __init__(self, path: Path, required: Collection[str], numeric: Collection[str]) -> None:
        csv.field_size_limit(MAX_TEXT_BYTES)
        self._path, self._numeric = path, numeric
        self._text = unicodedata.normalize("NFC", read_text(path))
        if "\0" in self._text:
            raise InputError(f"{path} is not UTF-8 text; save it as CSV in UTF-8")
        self._delimiter, self._header_line, self._header = self._find_header(required)
        self.columns = [_column_name(cell) for cell in self._header]
        self._least = max(map(self.columns.index, required)) + 1
        for name in {*required, *numeric}:
            if self.columns.count(name) > 1:
                raise InputError(f"{path} has two columns named {name}")

    def _find_header(self, required: Collection[str]) -> tuple[str, int, list[str]]:
        lacking = list(required)
        for number, line in enumerate(islice(io.StringIO(self._text), _LINES_ABOVE_HEADER), 1):
            for delimiter in ",;\t|":
                row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
                names = set(map(_column_name, row))
                lacking = min(lacking, [name for name in required if name not in names], key=len)
                if not lacking:
                    return delimiter, number, [cell.strip() for cell in row]
        raise InputError(
            f"{self._path} has no column named {' or '.join(lacking)}; "
            f"a CSV of results needs a header with {', '.join(required)}"
        )

    def rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        """Each with its line, less blank rows and repeats of the header."""
        lines = islice(io.StringIO(self._text), self._header_line, None)
        reader = csv.reader(lines, delimiter=self._delimiter, skipinitialspace=True)
        width, line = len(self.columns), self._header_line + 1
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells) and cells != self._header:
                if len(cells) < self._least or any(cells[width:]):
                    raise InputError(
                        f"{self._path}, line {line}: {count(len(cells), 'cell')} under a header of "
                        f"{width}; check its quotes and separators, or remove it if it is no result"
                    )
                if "\n" in cells[-1] and self._delimiter in cells[-1].partition("\n")[2]:
                    self._require_closed_quote(line, self._header_line + reader.line_num)
                yield line, dict(zip(self.columns, cells, strict=False))
            line = self._header_line + reader.line_num + 1

    def _require_closed_quote(self, first: int, last: int) -> None:
        """One that is left open swallows the rows below it."""
        if "".join(self._lines[first - 1 : last]).count('"') % 2:
            raise InputError(f"{self._path}, line {first}: a quote is never closed")

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")

    def number(self, row: dict[str, str], column: str, most: float = 1e18) -> float | None:
        cell = row.get(column)
        if not cell or cell.lower() in _UNKNOWN:
            return None
        digits = cell if cell.isdecimal() else self._plain_digits(column, cell)
        try:
            value = float(digits) / (100 if cell.endswith("%") else 1)
        except ValueError:
            raise ValueError(f"{_quote(column, cell)}, not a number of 0 or more") from None
        if value > most:
            raise ValueError(f"{_quote(column, cell)}, over {most:g}" + ", or 100%" * (most == 1))
        return value

    def whole(self, row: dict[str, str], column: str) -> int | None:
        if (value := self.number(row, column)) is not None and value % 1:
            raise ValueError(f"{_quote(column, row[column])}, not a whole number")
        return None if value is None else int(value)

    def _plain_digits(self, column: str, cell: str) -> str:
        digits = _PADDING.sub("", cell)
        point = self._decimal_mark if _EITHER_MARK.fullmatch(digits) else _decimal_mark_of(digits)
        if not point:
            fix = "save the file with no thousands separators, or with more decimals"
            raise ValueError(f"{_quote(column, cell)}, which can be read in two ways; {fix}")
        if not _NUMBER[point].fullmatch(digits):
            return ""
        return digits.replace("," if point == "." else ".", "").replace(",", ".")

    @cached_property
    def _decimal_mark(self) -> str:
        """As the file's other numbers show it; empty if they do not."""
        cells = {row.get(name, "") for _, row in self.rows() for name in self._numeric}
        marked = (_PADDING.sub("", cell) for cell in cells if "." in cell or "," in cell)
        marks = {_decimal_mark_of(cell) for cell in marked if not _EITHER_MARK.fullmatch(cell)}
        if not marks and self._delimiter == "," and not any("," in cell for cell in cells):
            return "."
        return marks.pop() if len(marks) == 1 else ""


def flag(row: dict[str, str], column: str) -> bool | None:
    cell = row.get(column, "").lower()
    if cell not in _FLAGS and cell not in _UNKNOWN:
        raise ValueError(f"{_quote(column, row[column])}, not true or false")
    return _FLAGS.get(cell)


def words(row: dict[str, str], column: str) -> str:
    """Less the apostrophe that keeps a spreadsheet from running it."""
    cell = row.get(column, "")
    return cell[1:] if cell[:1] == "'" and cell[1:].lstrip().startswith(FORMULA_STARTS) else cell


def _decimal_mark_of(digits: str) -> str:
    last = "," if digits.rfind(",") > digits.rfind(".") else "."
    return last if digits.count(last) < 2 else ".,".replace(last, "")


def _column_name(cell: str) -> str:
    """`Cost ($)` is cost, and `First try` is first_try."""
    return "_".join(re.findall(r"[^\W_]+", cell[:100].lower().partition("(")[0]))


def _quote(column: str, cell: str) -> str:
    return f"{column} is {shorten(cell, 40)!r}"
