"""Which Godot grades: PLAYGRADE_GODOT, else the last one installed, else the host's default."""

import os
from functools import lru_cache
from pathlib import Path

from playgrade.engines.godot import debian
from playgrade.engines.godot.godot import Godot, identify
from playgrade.engines.godot.installs import installs_folder, is_installed, open_installed
from playgrade.errors import InputError
from playgrade.sandbox import Root
from playgrade.support.atomic import write_whole

DEFAULT_RELEASE = "4.7.2"


def host_default() -> str:
    return debian.NAME if debian.host_is_debian() else DEFAULT_RELEASE


def current_choice() -> str:
    """An install's name, or the path of the user's own binary."""
    return os.environ.get("PLAYGRADE_GODOT") or remembered_choice() or host_default()


def portable_choice() -> dict[str, str]:
    """A binary of the user's own is for each machine to name."""
    return {} if _is_path(choice := current_choice()) else {"PLAYGRADE_GODOT": choice}


def remembered_choice() -> str | None:
    note = installs_folder() / "choice"
    return (note.read_text() or None) if note.exists() else None


def remember_choice(choice: str | None) -> None:
    write_whole(installs_folder() / "choice", choice or "")


def current_godot() -> Godot:
    return open_choice(current_choice())


def is_ready(choice: str) -> bool:
    """Whether opening it needs no download."""
    return _is_path(choice) or is_installed(choice)


def open_choice(choice: str) -> Godot:
    if _is_path(choice):
        binary = Path(choice).expanduser().resolve()
        if not binary.is_file():
            raise InputError(f"there is no Godot binary at {binary}; run: playgrade engine install")
        return _own_binary(binary, binary.stat().st_ctime_ns)
    if is_installed(choice):
        return open_installed(choice)
    if choice == debian.NAME:
        return debian.install_debian()
    from playgrade.engines.godot.official import install_official  # slow to import

    return install_official(choice)


def _is_path(choice: str) -> bool:
    return "/" in choice


@lru_cache
def _own_binary(binary: Path, _changed_at: int) -> Godot:
    return identify(binary, Root())
