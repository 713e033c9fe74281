"""Putting off what the engine would load from a project before the seal. See start_up.gd."""

import re

STAND_IN_THEME = {"/playgrade/theme.tres": b'[gd_resource type="Theme" format=3]\n[resource]\n'}

_PUT_OFF = {
    "internationalization/locale/translations": "PackedStringArray()",
    "gui/theme/custom_font": '""',
    "audio/buses/default_bus_layout": '""',
    "rendering/environment/defaults/default_environment": '""',
    "display/mouse_cursor/custom_image": '""',  # never loaded, as no picture shows it
}
_NAMES_A_THEME = re.compile(rb'(?m)^\s*(gui/)?theme/custom(\.\w+)*\s*=\s*"[^"]')


def overrides(settings: bytes) -> dict[str, str]:
    """These hold in play but not in the editor, and leave the project's own values to be read.

    They only spare an honest project some errors. Any other is stopped by preload/early_files.c.
    """
    put_off = dict(_PUT_OFF)
    if _NAMES_A_THEME.search(settings):
        put_off["gui/theme/custom"] = f'"{min(STAND_IN_THEME)}"'
    return {f"{name}.editor_runtime": value for name, value in put_off.items()}
