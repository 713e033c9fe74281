"""The user's own installation of the engine. Its licence lets nobody else fetch it."""

import os
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field

from playgrade.errors import InputError, MachineError
from playgrade.sandbox import mode
from playgrade.support.files import read_json

VARIABLE = "PLAYGRADE_UNREAL"
EDITOR, BUILD_SCRIPT = "Binaries/Linux/UnrealEditor", "Build/BatchFiles/Linux/Build.sh"

_VERSION_FILE = "Build/Build.version"
_OLDEST, _NEWEST = (5, 4), (5, 7)
# The second is where Epic's container image keeps it.
_USUAL_PLACES = ("~/UnrealEngine", "/home/ue4/UnrealEngine", "/opt/UnrealEngine")
_FIX = (
    f"set {VARIABLE} to the folder of Unreal Engine 5.4 to 5.7 for Linux, "
    "and run: playgrade doctor --engine unreal"
)


class _Version(BaseModel):
    major: int = Field(alias="MajorVersion")
    minor: int = Field(alias="MinorVersion")
    patch: int = Field(alias="PatchVersion")
    changelist: int = Field(0, alias="Changelist")


@dataclass(frozen=True)
class Installation:
    folder: Path  # the one named Engine
    version: str

    @property
    def is_prebuilt(self) -> bool:
        return (self.folder / "Build/InstalledBuild.txt").exists()


def find_installation() -> Installation:
    if mode.current_mode() != "bubblewrap":  # the other has no layers, devices or /proc
        raise MachineError(f"Unreal Engine runs only under bubblewrap; unset {mode.VARIABLE}")
    named = os.environ.get(VARIABLE)
    for place in [named] if named else _USUAL_PLACES:
        root = Path(os.path.expanduser(place))  # noqa: PTH111 (this one never raises)
        for folder in (root / "Engine", root):
            if os.path.isfile(folder / _VERSION_FILE):
                return _identify(folder.resolve())
    where = f"at {named}" if named else "on this machine"
    raise MachineError(f"there is no Unreal Engine {where}; {_FIX}")


def _identify(folder: Path) -> Installation:
    try:
        found = read_json(folder / _VERSION_FILE, _Version)
    except InputError as error:
        raise MachineError(f"{error}; {_FIX}") from error
    if not _OLDEST <= (found.major, found.minor) <= _NEWEST:
        raise MachineError(f"{folder} is Unreal Engine {found.major}.{found.minor}; {_FIX}")
    for program in (EDITOR, BUILD_SCRIPT):
        if not os.access(folder / program, os.X_OK):
            raise MachineError(f"{folder} has no {program} that can be run; {_FIX}")
    return Installation(folder, f"{found.major}.{found.minor}.{found.patch}-{found.changelist}")
