"""The list of global classes, byte for byte as the editor writes it.

Only headings of the usual forms are read. The editor is left to judge any other.
"""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass

from playgrade.engines.godot.class_cache import declared_class
from playgrade.engines.godot.play.importing.doubt import NeedsEditor

_LONGEST_CHAIN = 100
_GAP = r"(?:[ \t]*+(?:\#[^\n]*+)?\r?\n)*+"  # blank lines and comments
_END = rf"(?:[ \t]*+(?:\#[^\n]*+)?(?:\r?\n|\Z){_GAP}|[ ]++(?=@|class_name|extends))"
_PATH = r"""(?:"[\w ./:-]++"|'[\w ./:-]++')"""
_CLAUSE = re.compile(
    rf"""(?:(?P<flag>@tool|@abstract|@static_unload)
    |@warning_ignore_start\([\w", ]++\)
    |@icon\((?P<icon>{_PATH})\)
    |class_name[ ]++(?P<class_name>[A-Z]\w*+)
    |extends[ ]++(?P<extends>[A-Z][\w.]*+|{_PATH})){_END}""",
    re.VERBOSE | re.ASCII,
)
_LATE_CLAUSE = re.compile(r"(?m)^(?:extends|[ \t]*(?:class_name|@tool|@icon))\b")
_BODY = re.compile(r"\Z|\#|@\w|(?:var|const|func|signal|enum|static|class)\b")
_ENTRY = """{{
"base": &"{base}",
"class": &"{name}",
"icon": "{icon}",
"is_abstract": {is_abstract},
"is_tool": {is_tool},
"language": &"GDScript",
"path": "res://{path}"
}}"""


@dataclass(frozen=True)
class Heading:
    name: str
    extends: str  # a class, or a path in quotes
    icon: str
    is_abstract: bool
    is_tool: bool


def read_heading(script: bytes) -> Heading:
    try:
        source = script.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise NeedsEditor from None
    said: dict[str, str] = {}
    source, at = re.sub(rf"\A{_GAP}", "", source, count=1), 0
    while clause := _CLAUSE.match(source, at):
        what = clause["flag"] or clause.lastgroup or "@warning_ignore_start"
        is_annotation = clause[0].startswith("@")
        if is_annotation and said.keys() & {"class_name", "extends"}:
            break  # it belongs to the first member
        if what in said or (what == "class_name" and "extends" in said and source[at - 1] == " "):
            raise NeedsEditor
        said[what], at = clause[clause.lastgroup or 0], clause.end()
    if "\0" in source or not _BODY.match(source, at) or _LATE_CLAUSE.search(source, at):
        raise NeedsEditor
    return Heading(
        said.get("class_name", ""),
        said.get("extends", "RefCounted"),
        said.get("icon", "").strip("\"'"),
        "@abstract" in said,
        "@tool" in said,
    )


def class_list(scripts: Mapping[str, bytes]) -> bytes:
    entries, bases = {}, {}
    for path, script in scripts.items():
        if b"class_name" not in script:
            continue
        heading = read_heading(script)
        if not heading.name and not declared_class(script):
            continue
        if not heading.name or heading.name in entries or re.search(r'["\\\0-\x1f]', path):
            raise NeedsEditor
        bases[heading.name] = _base(heading, scripts)
        entries[heading.name] = _ENTRY.format(
            base=bases[heading.name],
            name=heading.name,
            icon=_icon(heading, path),
            is_abstract=str(heading.is_abstract).lower(),
            is_tool=str(heading.is_tool).lower(),
            path=path,
        )
    for name in bases:
        _require_no_cycle(name, bases)
    return f"list=[{', '.join(entries[name] for name in sorted(entries))}]\n".encode()


def _base(heading: Heading, scripts: Mapping[str, bytes]) -> str:
    """The editor follows a path from the project's root, whichever script names it."""
    for _ in range(_LONGEST_CHAIN):
        if heading.extends[0] not in "\"'":
            return "" if "." in heading.extends else heading.extends
        path = heading.extends[1:-1].removeprefix("res://")
        if path in scripts:
            heading = read_heading(scripts[path])
        elif re.fullmatch(r"\w+\.gd", heading.extends[1:-1]):
            return ""
        else:
            break
    raise NeedsEditor


def _icon(heading: Heading, path: str) -> str:
    if not heading.icon:
        return ""
    is_rooted = heading.icon.startswith("res://")
    folder = "" if is_rooted else posixpath.dirname(path)
    name = posixpath.normpath(posixpath.join(folder, heading.icon.removeprefix("res://")))
    if name.startswith((".", "/")) or ":" in name:
        raise NeedsEditor
    return f"res://{name}"


def _require_no_cycle(name: str, bases: Mapping[str, str]) -> None:
    for _ in range(_LONGEST_CHAIN):
        if name not in bases:
            return
        name = bases[name]
    raise NeedsEditor
