"""What can be told about a Godot project from its files alone. These are hints for authors."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import get_args

from playgrade.tasks import Submission, Tree
from playgrade.tasks.settings import System
from playgrade.tasks.tree import content

_SUFFIXES: dict[System, str] = {
    "code": "gd cs godot",
    "materials": "gdshader gdshaderinc glsl material",
    "interface": "theme ttf otf woff woff2 fnt po translation",
    "assets": "png jpg jpeg webp svg bmp tga exr hdr dds ktx wav ogg mp3 ogv "
    "glb gltf obj fbx dae blend mesh anim res",
    "maps": "scn",
}
_SYSTEM_OF = {f".{suffix}": system for system, all in _SUFFIXES.items() for suffix in all.split()}
_ROOT_TYPE = re.compile(r'(?m)^\[(?:node|gd_resource)(?: name="[^"]*")? type="(\w+)"')
_INTERFACE = re.compile(
    r"Control|Container|Button|Label|Panel|CanvasLayer|Theme|StyleBox|Font|Rect$"
)
_LOOKS = re.compile(r"Material|Shader|Environment|Sky")
_ACTION = re.compile(r'(?ms)^"?([^\n="]+)"?=\{$(.*?)^\}')
_BINDING = re.compile(r'keycode":([1-9]\d*)|InputEventMouseButton.*?"button_index":(\d)')
_MOUSE = {"1": "mouse left", "2": "mouse right", "3": "mouse middle"}
_MOUSE |= {"4": "wheel up", "5": "wheel down"}
_WORDY = (".gd", ".tscn", ".tres")
_SPECIAL_KEY = 1 << 22
_KEYS = {32: "Space"} | {
    _SPECIAL_KEY + offset: name
    for offset, name in {
        **{1: "Escape", 2: "Tab", 4: "Backspace", 5: "Enter", 8: "Delete"},
        **{15: "Left", 16: "Up", 17: "Right", 18: "Down", 21: "Shift", 22: "Ctrl", 24: "Alt"},
        **{27 + number: f"F{number}" for number in range(1, 13)},
    }.items()
}


def project_name(files: Tree) -> str | None:
    found = re.search(r'(?m)^config/name="(.+)"\s*$', _text(files, "project.godot"))
    return re.sub(r"\\(.)", r"\1", found[1]) if found else None


def systems_touched(start: Tree, change: Submission) -> tuple[System, ...]:
    either = {**start, **change.files}
    touched = {_system(either, name) for name in (*change.files, *change.deleted)}
    return tuple(system for system in get_args(System) if system in touched)


def _system(files: Tree, name: str) -> System | None:
    suffix = PurePosixPath(name).suffix.lower()
    if suffix not in (".tscn", ".tres"):
        return _SYSTEM_OF.get(suffix)
    kind = found[1] if (found := _ROOT_TYPE.search(_text(files, name))) else ""
    if _INTERFACE.search(kind):
        return "interface"
    if suffix == ".tscn":
        return "maps"
    return "materials" if _LOOKS.search(kind) else "assets"


def variables_of(files: Tree, script: str) -> list[str]:
    """The member variables that a script declares."""
    text = _text(files, script.removeprefix("res://"))
    return re.findall(r"(?m)^(?:@\w+(?:\(.*\))?[ \t]+)*var[ \t]+(\w+)", text)


def likely_controls(start: Tree, change: Submission) -> list[str]:
    """What a player could press, with those nearest to the change first.

    A new action is given as its key, since another solution may name it otherwise.
    """
    solved = change.applied_to(start)
    was, now = _bindings(start), _bindings(solved)
    scripts = [name for name in change.files if name.endswith(".gd")]
    before, after = (
        {line for name in change.files if name.endswith(_WORDY) for line in _lines(files, name)}
        for files in (start, solved)
    )
    controls = [
        key for action, keys in now.items() for key in keys if key not in was.get(action, ())
    ]
    shared = [action for action in now if action in was]
    for text in ("\n".join(sorted(before ^ after)), *(_text(solved, name) for name in scripts)):
        quoted = re.findall(r"""["']([\w -]+)["']""", text)
        controls += [name for name in quoted if name in shared or name.startswith("ui_")]
        controls += [key.title() for key in re.findall(r"\bKEY_([A-Z0-9]+)\b", text)]
        controls += [f"mouse {b.lower()}" for b in re.findall(r"MOUSE_BUTTON_(LEFT|RIGHT)", text)]
        controls += [action for action in shared if action.lower() in text.lower()]  # jump_speed
    return list(dict.fromkeys([*controls, *shared]))


def actions_of(files: Tree) -> list[str]:
    """The game's own, without the engine's."""
    return list(_bindings(files))


def _bindings(files: Tree) -> dict[str, list[str]]:
    section = _text(files, "project.godot").partition("\n[input]")[2]
    actions = _ACTION.findall(re.split(r"(?m)^\[\w+\]$", section)[0])
    return {name: list(_controls(_BINDING.findall(events))) for name, events in actions}


def _controls(bindings: list[tuple[str, str]]) -> Iterable[str]:
    for key, button in bindings:
        if button in _MOUSE:
            yield _MOUSE[button]
        elif key and int(key) in _KEYS:
            yield _KEYS[int(key)]
        elif key and int(key) < 128 and chr(int(key)).isalnum():
            yield chr(int(key))


def _lines(files: Tree, name: str) -> list[str]:
    return _text(files, name).split("\n")


def _text(files: Tree, name: str) -> str:
    return content(files.get(name, b"")).decode(errors="replace").replace("\r\n", "\n")
