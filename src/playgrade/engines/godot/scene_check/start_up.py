"""What the engine reads from a project as it starts, and so must be the same in all its copies."""

import os
import re
from collections.abc import Mapping

from playgrade.engines.godot.class_cache import CLASS_CACHE, class_cache, declared_class

_SETTINGS = ("project.godot", "override.cfg")
_FOUND_BY_NAME = ("project.binary", "default_bus_layout.tres")
_NEVER_LOADED = re.compile(rb"^(run/main_scene|config/icon)=.*", re.MULTILINE)
# Ways to reach a class without spelling out its name: the list itself, or a script made on the fly.
_MAY_FIND_CLASSES = re.compile(rb"global_class|global_name|source_code")
# What our own scripts extend. Listed, an answer of such a name would become their base.
_OUR_BASES = ("SceneTree", "ResourceFormatLoader")


def may_run_code_early(project: Mapping[str, bytes]) -> bool:
    """Whether the engine loads more than settings before the check: an autoload or a theme, say."""
    settings = _NEVER_LOADED.sub(b"", project["project.godot"])
    return any(
        name in _FOUND_BY_NAME or (name not in _SETTINGS and os.fsencode(name) in settings)
        for name in project
    )


def settings_of(project: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name: project[name] for name in _SETTINGS}


def all_classes(project: Mapping[str, bytes]) -> bytes:
    """The engine's list of global classes."""
    return class_cache({path: project[path] for path in _class_names(project)})


def classes_in_use(project: Mapping[str, bytes], check: str) -> bytes:
    """That list, less any class that nothing names, which is the usual kind.

    Each list needs a warm engine of its own.
    """
    texts = (text for path, text in project.items() if path != CLASS_CACHE)
    everything = b"\n".join([check.encode(), *texts])

    def is_used(name: str) -> bool:
        mentions = re.findall(rb"%b\b" % name.encode(), everything)
        return len(mentions) != 1 or bool(_MAY_FIND_CLASSES.search(everything))

    names = _class_names(project)
    return class_cache({path: project[path] for path, name in names.items() if is_used(name)})


def _class_names(project: Mapping[str, bytes]) -> dict[str, str]:
    names = {path: declared_class(text) for path, text in project.items() if path.endswith(".gd")}
    return {path: name for path, name in names.items() if name and name not in _OUR_BASES}
