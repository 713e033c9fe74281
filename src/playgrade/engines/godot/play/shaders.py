"""Compiled shaders, which are most of a first picture's time.

They are code, so they come only from a launch of the trusted project that nobody else steers, and
each game gets a copy of its own.
"""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from playgrade import sandbox
from playgrade.engines.godot.play.connection import DRIVER_CACHE
from playgrade.support.cache import disk_bytes
from playgrade.support.scratch import remove_tree
from playgrade.support.shelf import SHADERS

_MOST_BYTES = 32 << 20  # the copy counts towards a game's limit on saved data


class ShaderCache:
    def __init__(self, name: str, draw: Callable[[Path, Path], None], held: ExitStack) -> None:
        self._name, self._draw, self._held = name, draw, held
        self._folder: Path | None = None
        self._lock = threading.Lock()

    @property
    def folder(self) -> Path:
        """To be copied over a sandbox's /tmp. It is made when first wanted."""
        with self._lock:
            if self._folder is None:
                self._folder = self._held.enter_context(SHADERS.use(self._name, self._fill)) / "tmp"
            return self._folder

    def _fill(self, entry: Path) -> None:
        saves, drivers = entry / "tmp/saves", entry / "tmp" / Path(DRIVER_CACHE).name
        saves.parent.mkdir(mode=0o700)
        saves.mkdir()
        drivers.mkdir()
        sandbox.lend(saves.parent)
        self._draw(saves, drivers)
        for saved in list(saves.iterdir()):
            if saved.name != "shader_cache":
                remove_tree(saved)
        if disk_bytes(entry) > _MOST_BYTES:
            remove_tree(saves)
            remove_tree(drivers)
