"""The probe sends samples by watch, with positions packed. The protocol has them by frame."""

import base64
import struct
from typing import Any

from playgrade.driver.geometry import Vector


def by_frame(columns: list[Any], frames: int) -> list[list[Any]]:
    """Raises ValueError, TypeError or KeyError if they make no sense."""
    lists = [one if isinstance(one, list) else _unpack(frames, *one["packed"]) for one in columns]
    return list(map(list, zip(*lists, strict=True)))


def _unpack(frames: int, size: int, text: str) -> list[Vector]:
    packed = base64.b64decode(text)
    if size not in (2, 3) or len(packed) not in (4 * size * frames, 8 * size * frames):
        raise ValueError("a sample is missing")
    number = "f" if len(packed) == 4 * size * frames else "d"  # as the engine was built
    return list(map(Vector, struct.iter_unpack(f"{size}{number}", packed)))
