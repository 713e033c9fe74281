"""Godot builds in the user's cache, each in a folder with a manifest."""

import json
import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from playgrade.engines.godot.godot import Godot, identify
from playgrade.errors import MachineError
from playgrade.sandbox import Root
from playgrade.support.cache import cache_folder, install_once

_MANIFEST = "engine.json"


def installs_folder() -> Path:
    return cache_folder() / "engines" / "godot"


def installed_names() -> list[str]:
    return sorted(path.parent.name for path in installs_folder().glob(f"[!.]*/{_MANIFEST}"))


def is_installed(name: str) -> bool:
    return not name.startswith(".") and os.path.isfile(installs_folder() / name / _MANIFEST)


def install(name: str, unpack: Callable[[Path], Path]) -> Godot:
    """`unpack` fills the folder that it is given and returns the binary's path."""

    def fill(draft: Path) -> None:
        binary = unpack(draft)
        version = identify(binary, _root_of(draft)).version
        manifest = {"format": 1, "binary": str(binary.relative_to(draft)), "version": version}
        (draft / _MANIFEST).write_text(json.dumps(manifest))

    install_once(installs_folder() / name, fill)
    return open_installed(name)


def open_installed(name: str) -> Godot:
    folder = installs_folder() / name
    try:
        godot = _described(folder, (folder / _MANIFEST).read_bytes())
        godot.binary.stat()
        return godot
    except (OSError, ValueError, KeyError) as error:
        raise MachineError(
            f"the engine in {folder} is damaged; delete it, then run: playgrade engine install"
        ) from error


@lru_cache
def _described(folder: Path, manifest: bytes) -> Godot:
    fields = json.loads(manifest)
    return Godot((folder / fields["binary"]).resolve(True), _root_of(folder), fields["version"])


def _root_of(folder: Path) -> Root:
    return Root(folder / "root") if (folder / "root").is_dir() else Root()
