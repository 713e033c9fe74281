"""Something in the game: in Godot, a node; in Unreal, an actor, a component or a widget."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from playgrade.driver.geometry import Box, Point, Vector, decode, encode
from playgrade.driver.protocol import Message
from playgrade.driver.session import ProbeRefusal
from playgrade.errors import InputError

if TYPE_CHECKING:
    from playgrade.driver.world import World


class NotFound(InputError):
    """There is no such thing in the game."""


class Watch(NamedTuple):
    """A value to sample on every frame."""

    path: str
    field: str


@dataclass(frozen=True)
class Thing:
    """Known by its path, so after a level is reloaded it means whatever is there now."""

    game: "World" = field(repr=False, compare=False)
    path: str
    type: str = field(default="", compare=False)  # the engine's class, if `find` found it

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def parent(self) -> "Thing":
        return Thing(self.game, self.path.rpartition("/")[0])

    @property
    def exists(self) -> bool:
        return bool(self.game.sample(Watch(self.path, "exists"))[0])

    @property
    def position(self) -> Vector:
        position = self._field("position")
        if position is None:
            raise InputError(f"{self.path} has no position")
        return Vector(position)

    @property
    def visible(self) -> bool:
        """By its own and its parents' settings. `is_on_screen` looks at the pixels."""
        return bool(self._field("visible"))

    @property
    def bounds(self) -> tuple[Vector, Vector] | None:
        """The lowest and highest corner, in the world, of what it and its children show."""
        corners = self._field("bounds")
        return (corners[0], corners[1]) if corners else None

    @property
    def box(self) -> Box | None:
        """Where on the screen's plane it and its children are."""
        edges = self.ask({"op": "locate"})["box"]
        return Box(*edges) if edges else None

    def get(self, name: str) -> Any:
        """One of the game's own properties, such as "health" or "modulate:a"; None if absent."""
        return self._field(f".{name}")

    def watch(self, name: str = "position") -> Watch:
        """For `record` and `always`: position, visible, bounds, exists, or any property."""
        is_neutral = name in ("position", "visible", "bounds", "exists")
        return Watch(self.path, name if is_neutral else f".{name}")

    def place(self, position: Point) -> None:
        """Set-up: put it there, at rest."""
        self._do({"op": "place", "to": list(position)})

    def set(self, name: str, value: object) -> None:
        """Set-up: change a property. A tuple is a vector or a colour."""
        self._do({"op": "write", "property": name, "value": encode(value)})

    def call(self, method: str, *arguments: object) -> Any:
        """Set-up: call one of the game's own methods."""
        request = {"op": "call", "method": method, "arguments": [encode(a) for a in arguments]}
        return decode(self._do(request)["value"])

    def ask(self, request: Message) -> Message:
        try:
            return self.game.session.ask(request | {"path": self.path})
        except ProbeRefusal as refusal:
            if str(refusal) == "gone":
                raise self._gone() from None
            raise ProbeRefusal(f"{self.path}: {refusal}") from None

    def _do(self, request: Message) -> Message:
        reply = self.ask(request)
        self.game.session.journal.append(request | {"path": self.path})
        return reply

    def _field(self, name: str) -> Any:
        exists, value = self.game.sample(Watch(self.path, "exists"), Watch(self.path, name))
        if not exists:
            raise self._gone()
        return value

    def _gone(self) -> NotFound:
        return NotFound(f"{self.path} is not in the game")
