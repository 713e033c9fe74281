"""The list of global classes, which the editor would write. Without it `class_name` is unusable."""

import re
from collections.abc import Mapping
from itertools import pairwise

from playgrade.engines.godot.gdscript import tokenize

CLASS_CACHE = ".godot/global_script_class_cache.cfg"

# The base is always Object. The compiler reads the real one from the script, and the engine
# would run a class listed as a resource loader at start-up, before the seal.
_ENTRY = """{{"base": &"Object", "class": &"{name}", "icon": "", "is_abstract": false,
"is_tool": false, "language": &"GDScript", "path": "res://{path}"}}"""
_PLAIN_ENTRY = re.compile(rb'\{\n(?:"\w++": (?:&?"(?:[^"\\\n]|\\.)*+"|true|false),?\n)++\}')


def without_objects(cache: bytes) -> bytes:
    """Strings and booleans only. Left by a tool script, the list could hold an object with code."""
    return b"list=[%b]\n" % b", ".join(_PLAIN_ENTRY.findall(cache))


def class_cache(project: Mapping[str, bytes]) -> bytes:
    entries = [
        _ENTRY.format(name=name, path=path)
        for path, content in project.items()
        if path.endswith(".gd") and (name := declared_class(content))
    ]
    return f"list=[{', '.join(entries)}]\n".encode()


def declared_class(script: bytes) -> str | None:
    if b"class_name" not in script:
        return None
    tokens = tokenize(script.decode("utf-8-sig", errors="replace"))
    for keyword, name in pairwise(token for token in tokens if token.kind != "space"):
        if keyword.text == "class_name" and name.kind == "name":
            return name.text
    return None
