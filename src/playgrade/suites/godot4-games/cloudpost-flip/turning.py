"""The Hanging Gardens, and how to take the lodestone, turn Pip over and compare her moves."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from playgrade.checks import Game, Thing, Vector, holds_text, spot

from .playing import Point, begin, choose, finish, pip, put

SKETCH = """
......#####################......####...###########........#####
......#####################......####...###########........#####
......#####################.............###########........#####
......#####################........*....###########........#####
......#####################.............###########........#####
......#####################..cc..====...###########..BBBB..#####
.................vv....m.....................s...............b..
................................................................
................................................................
..................*.............................................
................................................................
................................................................
................................................................
.............................................*..................
................................................................
................................................................
................................................................
..P....L..............................M......................O..
#############....................##########..............#######
#############....................##########..............#######
#############....................##########..............#######
#############....................##########..............#######
#############....................##########..............#######
""".split()  # noqa: SIM905
START, LODESTONE = (40, 281), (120, 281)
FLOOR, CEILING = (160, 281), (160, 103)  # one above the other, in the Gardens
HANGING_MAILBOX, MAILBOX = (376, 103), (616, 281)
STAMPS = ((296, 152), (568, 56), (728, 216))
TITLES = ("CLOVER STEPS", "COPPER WORKS", "HANGING GARDENS", "SORTING HOUSE", "STARLIT SPIRE")
OLD_SAVE = """[bag]
open=3
stamps=[7, 1, 6]
best=[18.5, 27.25, 41.75]
place={"mailbox": "Mailbox2", "round": 2}
"""
EARLY_SAVE = """[bag]
open=2
stamps=[3, 0, 0]
best=[18.5, 0.0, 0.0]
place={"mailbox": "Mailbox", "round": 1}
"""
CAP, MAILBOX_BLUE = (224, 67, 79), (63, 127, 224)

# Controls to hold, and for how many frames.
Moves = Sequence[tuple[str, int]]


def gardens(game: Game) -> None:
    """Arrive as a player does, from the Copper Works."""
    begin(game, "works")
    finish(game)
    choose(game, "NEXT")
    game.expect(holds_text(game, "HANGING GARDENS"), "the new round to follow the Copper Works")


def take_lodestone(game: Game) -> None:
    put(game, Vector(LODESTONE) - (24, 0))
    game.tap("D", 20)
    game.step(8)
    game.expect(holds_text(game, "K: FLIP"), "the lodestone to be taken")


def equip(game: Game) -> Thing:
    gardens(game)
    take_lodestone(game)
    return pip(game)


def turn_over(game: Game, then: Point, frames: int = 12) -> None:
    """Flip from where she stands, and be put somewhere else."""
    game.step(3)
    game.tap("K")
    put(game, then, frames)


def visit_upside_down(game: Game, round_id: str, place: Point, frames: int = 12) -> Thing:
    begin(game, round_id)
    turn_over(game, place, frames)
    return pip(game)


def hold_only(game: Game, controls: str) -> None:
    game.release(*sorted({"A", "D", "J", "K", "R", "S", "W", "Space"} - set(controls.split())))
    game.hold(*controls.split())


def path(game: Game, moves: Moves) -> NDArray[np.float64]:
    """Where those moves take her, frame by frame, from where she was."""
    player = pip(game)
    first, places = player.position, []
    for controls, frames in moves:
        hold_only(game, controls)
        places += game.record(frames, player.watch())
    game.release()
    return np.array(places) - first


def expect_mirrored(
    game: Game, what: str, upright: NDArray[np.float64], inverted: NDArray[np.float64]
) -> None:
    gap = float(np.abs(upright - inverted * (1, -1)).max())
    game.measure(f"how far {what} strays from its mirror image", gap, at_most=6)


def expect_at(game: Game, place: Point, note: str, within: float = 2) -> None:
    here = pip(game).position
    game.expect(here.distance_to(place) <= within, f"Pip at {place}: {note}", saw=here)


def expect_rests_at(game: Game, place: Point, note: str) -> None:
    for _ in range(2):
        expect_at(game, place, note)
        game.step(20)


def compare_in_gardens(game: Game, tries: dict[str, Moves]) -> None:
    paths = {}
    for name, moves in tries.items():
        put(game, (105, FLOOR[1]), 25)
        paths[name] = path(game, moves)
    put(game, FLOOR)
    turn_over(game, CEILING)
    for name, moves in tries.items():
        put(game, (105, CEILING[1]), 25)
        expect_mirrored(game, name, paths[name], path(game, moves))


def row_of(game: Game, title: str) -> str:
    """All that is written level with that round's button."""
    texts = game.texts()
    boxes = [text.box for text in texts if title in text.text]
    game.expect(boxes, f"{title} in the list of rounds")
    level = [
        text.text for text in texts if boxes and abs(text.box.centre.y - boxes[0].centre.y) < 8
    ]
    return " ".join(level)


def expect_rows(game: Game, *rows: Sequence[str]) -> None:
    choose(game, "ROUNDS")
    for title, words in zip(TITLES, rows, strict=True):
        row = row_of(game, title)
        game.expect(all(word in row for word in words), f"{title} to show {words}", saw=row)
    heights = [text.box.top for title in TITLES for text in game.texts() if title in text.text]
    game.expect(heights == sorted(heights), "the rounds in order")
    choose(game, "BACK")


def coloured(pixels: NDArray[np.uint8], colour: Sequence[int]) -> NDArray[np.bool_]:
    return (np.abs(pixels.astype(int) - colour) < 14).all(axis=-1)


def portrait(game: Game) -> NDArray[np.int64]:
    """The pixels that Pip paints around her centre; -1 elsewhere."""
    box = spot(game, pip(game).position, 14)
    shown, bare = game.picture().crop(box), game.picture([pip(game)]).crop(box)
    is_bright = shown.pixels.max(axis=-1) > 110  # her outline may be lost in the background
    return np.where((shown.differs_from(bare) & is_bright)[..., None], shown.pixels.astype(int), -1)


def appearing(game: Game, kind: str, act: Callable[[], object]) -> list[Thing]:
    before = game.find_all(type=kind)
    act()
    return [thing for thing in game.find_all(type=kind) if thing not in before]


def is_blocked(game: Game, place: Point) -> bool:
    player = pip(game)
    return not player.call("fits", Vector(place) - player.position)


def expect_tiles(game: Game, sketch: Sequence[str], unsure: str = "") -> None:
    player = pip(game)
    here = player.position
    wrong = [
        (x, y)
        for y, row in enumerate(sketch)
        for x, sign in enumerate(row)
        if sign not in unsure
        and player.call("fits", Vector((x * 16 + 8, y * 16 + 8)) - here) == (sign in "#BcCHVX")
    ]
    game.expect(not wrong, "solid tiles just where the sketch has them", saw=wrong)


def thing_at(game: Game, place: Point, radius: float = 12) -> Thing:
    """The nearest thing in the round that is not a part of another there."""
    near = game.find_all(within=pip(game).parent, near=(place, radius), type="Node2D")
    game.expect(near, f"something at {place}")
    return min(near, key=lambda thing: thing.path.count("/"))


def bands(game: Game, thing: Thing, surface: float) -> NDArray[np.float64]:
    """How much of each colour a thing paints in each row, from 16 above a surface to 16 below."""
    box = spot(game, (round(thing.position.x), surface), 16)
    shown, bare = game.picture().crop(box), game.picture([thing]).crop(box)
    is_bright = shown.pixels.max(axis=-1) > 110
    painted = shown.pixels * (shown.differs_from(bare) & is_bright)[..., None]
    return np.asarray(painted.sum(axis=1) / 255)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
