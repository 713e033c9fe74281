"""How to take and use gadgets, and to see what they did."""

import math
import re

import numpy as np

from playgrade.checks import Box, Game, Picture, Vector, holds_text, seconds

from .circuits import BAY, FROST, MESA, Road
from .playing import RIVALS, car, put, set_option, view

ROWS = {BAY: (50, 455), MESA: (55, 280), FROST: (323, 495)}
LANES = {"ROCKET": -4, "SHIELD": 0, "OIL": 4}
ANY_GADGET = re.compile(r"\b(ROCKET|SHIELD|OIL)\b", re.IGNORECASE)
BRIDGE, UNDERPASS, CANYON = 323, 45, 343
MIDDLE = Vector((320, 180))


def take(game: Game, road: Road, gadget: str, name: str = "Player", row: int = 0) -> None:
    put(game, name, road, ROWS[road][row], LANES[gadget])
    game.step(5)
    if name == "Player":
        game.expect(holds_text(game, gadget), f"the {gadget} crate to be taken")


def use(game: Game, road: Road, gadget: str, metres: float, side: float = 0, row: int = 0) -> None:
    take(game, road, gadget, row=row)
    put(game, "Player", road, metres, side)
    game.step(3)
    game.tap("E")


def spill(game: Game, road: Road, metres: float, side: float = 0, row: int = 0) -> None:
    """Leave a slick just there, and get well clear."""
    use(game, road, "OIL", metres + 4, side, row)
    game.step(5)
    put(game, "Player", road, metres + 25, -8)


def turns(game: Game, frames: int, *names: str) -> list[np.ndarray]:
    """Play on, and return how many circles each car's shell has turned by each frame."""
    shells = [game.find("Shell", within=car(game, name)) for name in names]
    watches = [shell.watch("global_rotation:y") for shell in shells]
    rows = game.record(frames, *watches, shells[0].watch("exists"))
    angles = np.unwrap(np.array(rows, dtype=float)[:, :-1], axis=0)
    return list(np.abs(angles - angles[0]).T / math.tau)


def expect_spins(game: Game, note: str, wait: float = 1.3, **spins: bool) -> None:
    for name, turned in zip(spins, turns(game, seconds(wait), *spins), strict=True):
        least, most = (0.5, 1.4) if spins[name] else (None, 0.2)
        game.measure(f"the circles that {name} turns {note}", float(turned.max()), least, most)


def cross(game: Game, road: Road, name: str, metres: float, spins: bool, note: str) -> None:
    put(game, name, road, metres - 4, speed=12)
    expect_spins(game, note, **{name: spins})
    put(game, name, road, metres + 30 + 4 * (*RIVALS, "Player").index(name), 9)


def aim_at_player(game: Game, road: Road, metres: float, lead: float) -> None:
    """Vega takes a rocket, and waits that far behind. She fires 1.4 seconds from now."""
    put(game, "Player", road, metres)
    take(game, road, "ROCKET", "Vega")
    put(game, "Vega", road, metres - lead)


def hud_words(game: Game) -> list[str]:
    on_crates = game.find_all(type="Label3D")
    return [text.text for text in game.texts() if text.thing not in on_crates]


def expect_empty(game: Game, note: str) -> None:
    words = hud_words(game)
    game.expect(not any(map(ANY_GADGET.search, words)), note, saw=words)


def look(game: Game, road: Road, metres: float, side: float = 0, radius: float = 3) -> Picture:
    """A square of road from above."""
    spot = road.point(metres, side)
    picture = view(game, spot + Vector((0, 10, 0)), spot, 90, up=(0, 0, -1))
    return picture.crop(Box.around(MIDDLE, radius * 18))


def quieten(game: Game) -> None:
    set_option(game, "Music", 0.0)
    set_option(game, "Engines", 0.0)
