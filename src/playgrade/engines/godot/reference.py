"""The class reference that is compiled into the engine."""

import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from playgrade import sandbox
from playgrade.errors import MachineError
from playgrade.sandbox import Job, Limits
from playgrade.support.cache import cache_folder, install_once
from playgrade.support.text import last_line, suggest

_DUMP = '"$@" --headless --dump-extension-api-with-docs >&2 && cat extension_api.json'
_LIMITS = Limits(cpu_seconds=120, reserve_bytes=None, processes=256, output_bytes=64 << 20)
_GLOBAL = "@GlobalScope"
_MOST_MATCHES = 100

_Json = dict[str, Any]


def describe(engine: Job, version: str, query: str) -> str:
    folder = cache_folder() / "references" / re.sub(r"[^\w.+-]", "_", version)
    classes = _load(install_once(folder, lambda draft: _dump(engine, draft)))
    name, _, member = query.strip().removesuffix("()").partition(".")
    if name not in classes:
        if name in classes[_GLOBAL]["members"]:
            return _member(classes, _GLOBAL, name)
        return _search(classes, query)
    if member:
        return _member(classes, name, member)
    found = classes[name]
    lines = [" < ".join(_lineage(classes, name)), found["about"], ""]
    return "\n".join([*lines, *(entry[0] for entry in found["members"].values())])


def _member(classes: _Json, name: str, member: str) -> str:
    lineage = _lineage(classes, name)
    for owner in lineage:
        if entry := classes[owner]["members"].get(member):
            return f"{owner}: {entry[0]}\n{entry[1]}"
    known = (known for owner in lineage for known in classes[owner]["members"])
    return f"{name} has no {member}; {suggest(member, known)}"


def _search(classes: _Json, query: str) -> str:
    words = re.findall(r"[a-z0-9]+", query.lower())
    entries = [(name, name) for name in classes]
    for name, found in classes.items():
        entries += [(f"{name}.{m}", f"{name}: {e[0]}") for m, e in found["members"].items()]
    lines = [line for key, line in entries if all(word in key.lower() for word in words)]
    more = [f"[cut: {len(lines) - _MOST_MATCHES} more]"] if len(lines) > _MOST_MATCHES else []
    return "\n".join(lines[:_MOST_MATCHES] + more) or f"Nothing matches; {suggest(query, classes)}"


def _lineage(classes: _Json, name: str) -> list[str]:
    parent = classes[name]["inherits"]
    return [name, *(_lineage(classes, parent) if parent else ())]


@cache
def _load(folder: Path) -> _Json:
    return dict(json.loads((folder / "classes.json").read_bytes()))


def _dump(engine: Job, folder: Path) -> None:
    job = replace(engine, command=["sh", "-c", _DUMP, "sh", *engine.command], limits=_LIMITS)
    finished = sandbox.run(job)
    if finished.status != 0:
        raise MachineError(f"the engine did not give its reference: {last_line(finished.stderr)}")
    api = json.loads(finished.stdout)
    scope = {"name": _GLOBAL, "methods": api["utility_functions"], "enums": api["global_enums"]}
    classes = {
        one["name"]: {
            "inherits": one.get("inherits"),
            "about": one.get("description") or one.get("brief_description", ""),
            "members": _members(one),
        }
        for one in (scope, *api["builtin_classes"], *api["classes"])
    }
    (folder / "classes.json").write_text(json.dumps(classes))


def _members(one: _Json) -> dict[str, tuple[str, str]]:
    """Each one's declaration and description."""
    lines = [(p, f"var {p['name']}: {_type(p['type'])}") for p in one.get("properties", ())]
    lines += [(p, f"var {p['name']}: {_type(p['type'])}") for p in one.get("members", ())]
    for method in one.get("methods", ()):
        returned = method.get("return_type") or method.get("return_value", {}).get("type", "void")
        keyword = "static func" if method.get("is_static") else "func"
        lines.append((method, f"{keyword} {_signature(method)} -> {_type(returned)}"))
    lines += [(signal, f"signal {_signature(signal)}") for signal in one.get("signals", ())]
    lines += [(c, f"const {c['name']} = {c['value']}") for c in one.get("constants", ())]
    for enum in one.get("enums", ()):
        lines += [(v, f"{enum['name']}.{v['name']} = {v['value']}") for v in enum["values"]]
    return {entry["name"]: (line, entry.get("description", "")) for entry, line in lines}


def _signature(callable_: _Json) -> str:
    arguments = [
        f"{one['name']}: {_type(one['type'])}"
        + (f" = {one['default_value']}" if "default_value" in one else "")
        for one in callable_.get("arguments", ())
    ]
    return f"{callable_['name']}({', '.join(arguments + ['...'] * callable_.get('is_vararg', 0))})"


def _type(name: str) -> str:
    kind, _, inner = name.rpartition("::")
    return f"Array[{inner}]" if kind == "typedarray" else inner
