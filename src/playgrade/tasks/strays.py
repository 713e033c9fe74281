"""Files that editors and operating systems leave behind, which are no part of a task."""

import re
from collections.abc import Mapping
from typing import TypeVar

Entry = TypeVar("Entry")

_STRAY = re.compile(
    r"(^|/)(__pycache__|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*|\.[^/]*\.sw[op]|[^/]*~)(/|$)"
)


def is_stray(name: str) -> bool:
    return _STRAY.search(name) is not None


def without_strays(files: Mapping[str, Entry]) -> dict[str, Entry]:
    return {name: entry for name, entry in files.items() if not is_stray(name)}
