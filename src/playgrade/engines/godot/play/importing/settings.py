"""Which parts of project.godot bear on an import."""

import re

_SECTION = re.compile(rb"(?m)^(?=\[\w+\]\r?$)")
_MAIN_SCENE = re.compile(rb'(?m)^run/main_scene="[\w ./:-]*"\r?\n')
_LISTS = (b"[autoload]", b"[global_group]", b"[input]", b"[layer_names]")
_OF_PLAY = (*_LISTS, b"[audio]", b"[display]", b"[physics]")

_NUMBER = r"-?\d++(?:\.\d++)?"
_SCALAR = rf'(?:"[ !#-\[\]-~]*+"|{_NUMBER}|true|false|null|Vector2\({_NUMBER}, ?{_NUMBER}\))'
_DEVICE = "Key|MouseButton|JoypadButton|JoypadMotion"
_EVENT = rf'Object\(InputEvent(?:{_DEVICE})(?:,\s*+"\w++":\s*+{_SCALAR})++\)\s*+'
_EVENTS = rf"\[\s*+(?:{_EVENT}(?:,\s*+{_EVENT})*+)?\]"
_ACTION = rf'\{{\s*+"deadzone":\s*+{_NUMBER},\s*+"events":\s*+{_EVENTS}\s*+\}}'
_WELL_FORMED = re.compile(
    rf"\[\w+\]\s*+(?:(?:[\w/]++=(?:{_SCALAR}|{_ACTION})|;.*+)(?:\s++|\Z))*+".encode()
)


def read_by_importers(settings: bytes) -> list[bytes]:
    sections = _sections(_MAIN_SCENE.sub(b"", settings))
    return [section for section in sections if not section.startswith(_OF_PLAY)]


def judged_by_editor(settings: bytes) -> list[bytes]:
    """All but the lists that it has no use for, and is sure to be able to read."""
    return [
        section
        for section in _sections(settings)
        if not (section.startswith(_LISTS) and _WELL_FORMED.fullmatch(section))
    ]


def _sections(settings: bytes) -> list[bytes]:
    return [section.strip() for section in _SECTION.split(settings)]
