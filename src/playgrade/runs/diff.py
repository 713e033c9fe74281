"""A submission as a unified diff, for people to read. The submission itself is kept whole."""

import difflib
import io
from collections.abc import Iterator
from pathlib import Path

from playgrade.support.text import printable
from playgrade.tasks import Submission, Tree, tree

_MOST_FILE_BYTES = 256 << 10  # comparing takes time that grows faster than the file
_MOST_CHARACTERS = 4 << 20


def unified_diff(start: Tree, submission: Submission) -> str:
    parts, room = [], _MOST_CHARACTERS
    for name in sorted({*submission.files, *submission.deleted}):
        before, after = start.get(name), submission.files.get(name)
        old = "/dev/null" if before is None else f"a/{printable(name)}"
        new = "/dev/null" if after is None else f"b/{printable(name)}"
        old_lines, new_lines = (
            _lines(entry or b"") if room > 0 else None for entry in (before, after)
        )
        if old_lines is None or new_lines is None:
            parts.append(f"Binary files {old} and {new} differ\n")
        else:
            parts.append("".join(_ended(difflib.unified_diff(old_lines, new_lines, old, new))))
        room -= len(parts[-1])
    return "".join(parts)


def _lines(entry: Path | bytes) -> list[str] | None:
    if tree.size(entry) > _MOST_FILE_BYTES or b"\0" in (content := tree.content(entry)):
        return None
    return io.StringIO(content.decode(errors="replace")).readlines()


def _ended(lines: Iterator[str]) -> Iterator[str]:
    for line in lines:
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
