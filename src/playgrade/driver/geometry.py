"""Points in the world or on the screen, and boxes on the screen."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

Point = Sequence[float]


class Vector(tuple[float, ...]):
    """A tuple of coordinates that does arithmetic."""

    __slots__ = ()

    def __new__(cls, coordinates: Iterable[float]) -> Self:
        return super().__new__(cls, map(float, coordinates))

    def __repr__(self) -> str:
        return f"({', '.join(f'{coordinate:.5g}' for coordinate in self)})"

    def __add__(self, other: Point) -> "Vector":  # type: ignore[override]
        return Vector(a + b for a, b in zip(self, other, strict=True))

    def __sub__(self, other: Point) -> "Vector":
        return Vector(a - b for a, b in zip(self, other, strict=True))

    def __radd__(self, other: Point) -> "Vector":
        return self + other

    def __rsub__(self, other: Point) -> "Vector":
        return Vector(other) - self

    def __mul__(self, factor: float) -> "Vector":  # type: ignore[override]
        return Vector(a * factor for a in self)

    __rmul__ = __mul__  # type: ignore[assignment]

    def __truediv__(self, divisor: float) -> "Vector":
        return self * (1 / divisor)

    def __neg__(self) -> "Vector":
        return self * -1

    @property
    def x(self) -> float:
        return self[0]

    @property
    def y(self) -> float:
        return self[1]

    @property
    def z(self) -> float:
        return self[2]

    @property
    def length(self) -> float:
        return math.hypot(*self)

    def distance_to(self, other: Point) -> float:
        return math.dist(self, other)

    def dot(self, other: Point) -> float:
        return sum(a * b for a, b in zip(self, other, strict=True))


class Box(NamedTuple):
    """A part of the screen, in pixels from its top left."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, radius: float) -> "Box":
        return cls(centre[0] - radius, centre[1] - radius, centre[0] + radius, centre[1] + radius)

    @property
    def centre(self) -> Vector:
        return Vector(((self.left + self.right) / 2, (self.top + self.bottom) / 2))

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def within(self, size: Point) -> "Box | None":
        """The part that is on a screen of that size."""
        cut = Box(
            max(self.left, 0), max(self.top, 0), min(self.right, size[0]), min(self.bottom, size[1])
        )
        return cut if cut.left < cut.right and cut.top < cut.bottom else None


def decode(value: Any) -> Any:
    """A value from the probe, with its vectors made Vectors."""
    if isinstance(value, list):
        return [decode(item) for item in value]
    if not isinstance(value, dict):
        return value
    if len(value) == 1 and isinstance(value.get("vector"), list):
        return Vector(value["vector"])
    return {key: decode(item) for key, item in value.items()}


def encode(value: Any) -> Any:
    """A tuple goes to the probe as a vector, and a list as a list."""
    if isinstance(value, list):
        return [encode(item) for item in value]
    if isinstance(value, dict):
        return {key: encode(item) for key, item in value.items()}
    return {"vector": list(value)} if isinstance(value, tuple) else value
