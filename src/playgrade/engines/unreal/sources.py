"""What can be told about an Unreal project from its files alone. These are hints for authors.

Assets are binary, so they are told apart by the prefixes that Epic's style guide gives them.
"""

import re
from pathlib import PurePosixPath
from typing import get_args

from playgrade.engines.unreal.project import project_file
from playgrade.tasks import Submission, Tree
from playgrade.tasks.settings import System
from playgrade.tasks.tree import content

_CODE = (".cpp", ".h", ".inl", ".cs", ".ini", ".uproject", ".uplugin")
_PATTERN_OF: dict[System, str] = {
    "code": r"/(BP|BPI|BT|IA|IMC)_[^/]*\.uasset$",
    "maps": r"\.umap$|/__External(Actors|Objects)__/",
    "materials": r"/(M|MI|MF|MPC)_[^/]*\.uasset$|\.us[fh]$",
    "interface": r"/(WBP|W|UI)_[^/]*\.uasset$",
    "assets": r"\.uasset$",
}
_KEY = re.compile(r"(?:\bEKeys::|\bKey=)(\w+)")
_ACTION = re.compile(r'(?m)^\+(?:Action|Axis)Mappings=\(\w+Name="([^"]+)"')
_USUAL_KEYS = ("W", "A", "S", "D", "Space", "E", "mouse left")


def project_name(files: Tree) -> str | None:
    return PurePosixPath(project_file(files)).stem


def systems_touched(start: Tree, change: Submission) -> tuple[System, ...]:
    touched = {_system(name) for name in (*change.files, *change.deleted)}
    return tuple(system for system in get_args(System) if system in touched)


def _system(name: str) -> System | None:
    if name.endswith(_CODE):
        return "code"
    return next((one for one, pattern in _PATTERN_OF.items() if re.search(pattern, name)), None)


def variables_of(files: Tree, script: str) -> list[str]:
    """The probe lists them itself, as in BP_Door_C(IsOpen,Speed)."""
    return re.findall(r"[^,]+", script.partition("(")[2].removesuffix(")"))


def likely_controls(start: Tree, change: Submission) -> list[str]:
    """What a player could press, with the keys that the change brings in first."""
    changed = [name for name in change.files if name.endswith(_CODE)]
    before, after = (
        [key for name in changed for key in _KEY.findall(_text(files, name))]
        for files in (start, change.files)
    )
    new = [key for key in after if key not in before]
    return list(dict.fromkeys([*new, *actions_of(start), *after, *_USUAL_KEYS]))


def actions_of(files: Tree) -> list[str]:
    assets = (PurePosixPath(name).stem for name in sorted(files) if name.endswith(".uasset"))
    legacy = _ACTION.findall(_text(files, "Config/DefaultInput.ini"))
    return list(dict.fromkeys([*(name for name in assets if name.startswith("IA_")), *legacy]))


def _text(files: Tree, name: str) -> str:
    return content(files.get(name, b"")).decode(errors="replace")
