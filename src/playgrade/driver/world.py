"""The part of `Game` that finds and reads things."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from playgrade.driver.geometry import Box, Point, Vector, decode
from playgrade.driver.protocol import LoggedError
from playgrade.driver.session import Session
from playgrade.driver.thing import NotFound, Thing, Watch
from playgrade.errors import InputError
from playgrade.support.text import suggest

Kind = Literal["area", "body", "button", "camera", "character", "light", "slider", "sound", "world"]
_ALL_LAYERS = 0xFFFFFFFF


@dataclass(frozen=True)
class Hit:
    thing: Thing
    position: Vector
    normal: Vector


@dataclass(frozen=True)
class Text:
    text: str
    box: Box
    thing: Thing
    button: Thing | None  # the button that it labels
    is_enabled: bool


class World:
    session: Session

    @property
    def frame(self) -> int:
        return self.session.frame

    @property
    def seed(self) -> int:
        return self.session.seed

    @property
    def errors(self) -> list[LoggedError]:
        """The errors that the game's scripts have raised or caused so far."""
        return [error for error in self.session.errors if error.place]

    @property
    def level(self) -> str | None:
        """The file of the level that is playing."""
        level: str | None = self._status("level")
        return level

    @property
    def is_paused(self) -> bool:
        return bool(self._status("paused"))

    @property
    def screen_size(self) -> Vector:
        return Vector(self._status("screen"))

    @property
    def actions(self) -> list[str]:
        return list(self._status("actions"))

    def digest(self) -> str:
        """A hash of every thing's place, look and variables, for comparing two plays."""
        return str(self.session.ask({"op": "digest"})["digest"])

    def thing(self, path: str) -> Thing:
        return Thing(self, path)

    def find_all(
        self,
        name: str = "*",
        *,
        kind: Kind | None = None,
        group: str | None = None,
        type: str | None = None,
        within: Thing | None = None,
        near: tuple[Point, float] | None = None,
    ) -> list[Thing]:
        """`name` may hold * and ?. `near` is a point and a radius, and puts the nearest first."""
        return self._find(name, None, kind=kind, group=group, type=type, within=within, near=near)

    def find(self, name: str = "*", **filters: Any) -> Thing:
        """The first thing that `find_all` finds."""
        for thing in self._find(name, 1, **filters):
            return thing
        wanted = [f"name={name}", *(f"{key}={value}" for key, value in filters.items())]
        hint = "" if filters else "; " + suggest(name, {t.name: 0 for t in self.find_all()})
        raise NotFound(f"nothing in the game matches {', '.join(wanted)}{hint}")

    def _find(
        self,
        name: str,
        enough: int | None,
        *,
        kind: Kind | None = None,
        group: str | None = None,
        type: str | None = None,
        within: Thing | None = None,
        near: tuple[Point, float] | None = None,
    ) -> list[Thing]:
        if kind not in (None, *get_args(Kind)):
            raise InputError(f"there is no kind {kind}; {suggest(str(kind), get_args(Kind))}")
        filters = {"name": name, "kind": kind, "group": group, "type": type}
        request = {"op": "find"} | {key: value for key, value in filters.items() if value}
        hint = {"enough": enough} if enough and not near else {}
        found = (within or self.session).ask(request | hint)["things"]
        if near:
            centre, radius = near
            placed = [entry for entry in decode(found) if entry[2] and len(entry[2]) == len(centre)]
            found = [entry for entry in placed if entry[2].distance_to(centre) <= radius]
            found.sort(key=lambda entry: entry[2].distance_to(centre))
        return [Thing(self, path, type_name) for path, type_name, _ in found]

    def sample(self, *watches: Watch) -> list[Any]:
        """Several values at once. Each is None if its thing is gone."""
        values: list[Any] = decode(self.session.ask({"op": "sample", "watch": watches})["values"])
        return values

    def texts(self) -> list[Text]:
        """The words that are set to show within the screen. `shows_text` looks at the pixels."""
        size = self.screen_size
        return [
            Text(
                entry["text"],
                box,
                self.thing(entry["path"]),
                self.thing(entry["button"]) if "button" in entry else None,
                entry.get("enabled", False),
            )
            for entry in self.session.ask({"op": "texts"})["texts"]
            if (box := Box(*entry["box"]).within(size))
        ]

    def to_screen(self, point: Point) -> Vector | None:
        """Where a point of the world appears; None if it is behind the camera."""
        spot: Vector | None = decode(
            self.session.ask({"op": "project", "point": list(point)})["point"]
        )
        return spot

    def ray(
        self, start: Point, end: Point, *ignore: Thing, layers: int = _ALL_LAYERS
    ) -> Hit | None:
        """The first solid thing on the line from start to end."""
        paths = [thing.path for thing in ignore]
        request = {"op": "ray", "from": list(start), "to": list(end), "ignore": paths}
        return self.hit_from(self.session.ask(request | {"layers": layers})["hit"])

    def hit_from(self, reported: Any) -> Hit | None:
        if reported is None:
            return None
        path, position, normal = decode(reported)
        return Hit(self.thing(path), position, normal)

    def _status(self, name: str) -> Any:
        return decode(self.session.ask({"op": "status"})[name])
