"""Finding each point's label the nearest free place."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

Box = tuple[float, float, float, float]  # left, top, right, bottom
Spot = tuple[float, float]

_HEIGHT, _DOT, _NEAREST, _STEP = 16, 7, 9, 12
_DIRECTIONS = (0, 180, 270, 90, 315, 45, 225, 135, 338, 22, 202, 158, 292, 68, 248, 112)


class Label(NamedTuple):
    text: str
    x: float
    y: float
    anchor: str
    leader: tuple[float, float, float, float] | None  # a line from a point that is not adjacent


def place_labels(
    texts: Sequence[str], spots: Sequence[Spot], lines: Sequence[Box], room: Box, reach: int
) -> list[Label]:
    """Each text is of the spot at its index. One with no free place within reach is left out."""
    taken = [*lines, *{(x - _DOT, y - _DOT, x + _DOT, y + _DOT) for x, y in spots}]
    labels = []
    for text, spot in zip(texts, spots, strict=False):
        for label, box in _places(text, spot, reach):
            if _within(box, room) and not any(_overlap(box, other) for other in taken):
                labels.append(label)
                taken.append(box)
                break
    return labels


def _places(text: str, spot: Spot, reach: int) -> Iterator[tuple[Label, Box]]:
    width = sum(map(_width, text)) + 3
    for distance in range(_NEAREST, reach + 1, _STEP):
        for degrees in _DIRECTIONS:
            across, down = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            x, y = round(spot[0] + distance * across, 1), round(spot[1] + distance * down, 1)
            side = 0 if degrees in (90, 270) else 1 if across > 0 else -1
            left, middle = x + (side - 1) * width / 2, round(y + down * _HEIGHT / 2, 1)
            leader = (*spot, x, y) if distance > _NEAREST else None
            label = Label(text, x, middle, ("middle", "start", "end")[side], leader)
            yield label, (left, middle - _HEIGHT / 2, left + width, middle + _HEIGHT / 2)


def _width(character: str) -> float:
    """In pixels, of 12-pixel type in the widest of the usual fonts."""
    if character in " .,:;'()-fijlrt":
        return 4.9
    if character in "mwMW@%" or not character.isascii():
        return 12.5
    return 7.7 if character.islower() or character.isdigit() else 9.6


def _within(box: Box, room: Box) -> bool:
    return room[0] <= box[0] and room[1] <= box[1] and box[2] <= room[2] and box[3] <= room[3]


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
