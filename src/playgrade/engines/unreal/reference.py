"""The engine's C++ reference: the headers that every installation carries, with their comments."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path

from playgrade.engines.unreal.install import Installation
from playgrade.engines.unreal.jobs import ENGINE
from playgrade.support.cache import cache_folder, install_once
from playgrade.support.text import suggest

_HOMES = ("Source/Runtime", "Source/Editor", "Plugins")
_DECLARATION = re.compile(
    r"^(?:class|struct|enum class|enum) (?:\w+_API )?(\w+)(?: final)?"
    r"(?:\s*:\s*(?:public )?(\w+)[^;{]{0,500})?\s*\{",
    re.MULTILINE,
)
_COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
_MOST_MATCHES = 100


def describe(installation: Installation, query: str) -> str:
    name, _, member = query.strip().removesuffix("()").replace("::", ".").partition(".")
    headers = _headers(installation)
    # Blueprints and Python leave out a type's first letter.
    known = [letter + name for letter in ("", *"AUFES") if letter + name in headers]
    if not known:
        return _search(headers, query)
    if member:
        return _member(installation, known[0], member)
    code = _COMMENT.sub("", _declaration(installation, known[0])[0])
    lines = (line.strip() for line in code.split("\n"))
    return "\n".join([f"{ENGINE}/{headers[known[0]]}", *filter(None, lines)])


def _member(installation: Installation, name: str, member: str) -> str:
    wanted = re.compile(rf"\b{re.escape(member)}\s*[(;=:,]")
    owner: str | None = name
    seen = set()
    while owner in _headers(installation) and owner not in seen:
        assert owner
        seen.add(owner)
        body, parent = _declaration(installation, owner)
        paragraphs = [part for part in body.split("\n\n") if wanted.search(_COMMENT.sub("", part))]
        if paragraphs:
            return "\n\n".join([f"{owner}:", *paragraphs])
        owner = parent
    return f"{name} has no {member}"


def _search(headers: dict[str, str], query: str) -> str:
    words = re.findall(r"[a-z0-9]+", query.lower())
    names = [name for name in headers if all(word in name.lower() for word in words)]
    more = [f"[cut: {len(names) - _MOST_MATCHES} more]"] if len(names) > _MOST_MATCHES else []
    return "\n".join(names[:_MOST_MATCHES] + more) or f"Nothing matches; {suggest(query, headers)}"


def _declaration(installation: Installation, name: str) -> tuple[str, str | None]:
    """Its text, and its parent's name."""
    text = _read(installation.folder / _headers(installation)[name])
    found = next(one for one in _DECLARATION.finditer(text) if one[1] == name)
    return text[found.start() :].partition("\n};")[0], found[2]


@cache
def _headers(installation: Installation) -> dict[str, str]:
    def index(folder: Path) -> None:
        found: dict[str, str] = {}
        for home in _HOMES:
            for path in sorted((installation.folder / home).rglob("*.h")):
                header = path.relative_to(installation.folder)
                if {"Private", "Intermediate", "ThirdParty"}.isdisjoint(header.parts):
                    for name, _ in _DECLARATION.findall(_read(path)):
                        found.setdefault(name, str(header))
        (folder / "headers.json").write_text(json.dumps(found))

    name = f"unreal-{hashlib.sha256(repr(installation).encode()).hexdigest()[:16]}"
    kept = install_once(cache_folder() / "references" / name, index)
    return dict(json.loads((kept / "headers.json").read_bytes()))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
