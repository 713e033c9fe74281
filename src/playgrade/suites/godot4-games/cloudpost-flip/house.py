"""The Sorting House. Its roof mirrors its floor, so one set-up serves both ways up."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from playgrade.checks import Game, Thing, Vector

from .playing import Point, choose, from_pause, pip, put
from .turning import equip, hold_only, is_blocked, thing_at

PLAN = """
############################..........##########################################
############################..........##########################################
############################..........##########################################
############################..........###..#####################################
############################..........###..#####################################
################BBBBBBBB####..........###cc#####################################
...............#.....................................s.........b................
................................................................................
................................*........................*......................
................................................................................
................................................................................
................................................................................
..===...........................................................................
................................................................................
................................................................................
................................................................................
..........X.....................................................................
..P...X...X....#......X..M.X.....................M.X.S...F.....E....X...C....O..
################BBBBBBBB####HHH.......###cc##VVV################################
############################..........###..##...################################
############################..........###*.##...################################
############################..........#######...################################
############################..........#######...################################
""".split()  # noqa: SIM905
HOMES = ((104, 280), (168, 280), (168, 264), (360, 280), (440, 280), (824, 280), (1096, 280))
HOUSE_STAMPS = ((520, 136), (664, 328), (920, 136))
MIDDLE = 192
_STONE = np.array([[sign in "#BC" for sign in row] for row in PLAN])
_LIFTS = (440, 780)  # between these a box may be lost or smashed


def enter_house(game: Game) -> None:
    """Arrive as a player does, from the Gardens and with the lodestone."""
    equip(game)
    put(game, (984, 281))
    choose(game, "NEXT")


def both_ways(game: Game) -> Iterator["House"]:
    for down in (1, -1):
        yield House(game, down)


class House:
    """The round begun afresh, one way up. Places are given and read as if she were upright."""

    def __init__(self, game: Game, down: int = 1) -> None:
        from_pause(game, "RESTART ROUND")
        self.game, self.down, self.pip = game, down, pip(game)
        self.way = "upright" if down > 0 else "upside down"
        self._origin = thing_at(game, HOMES[0]).position - HOMES[0]
        self.boxes = [thing_at(game, self._origin + home, 8) for home in HOMES]
        self.ferry, self.hoist = thing_at(game, (472, 288)), thing_at(game, (744, 288))
        self.beetle = thing_at(game, self.at((1016, 288)), 10)
        self.blocks = [thing_at(game, self.at((x, 296)), 4) for x in (664, 680)]
        if down < 0:
            game.tap("K")
            game.step(55)

    def at(self, place: Point) -> Vector:
        return Vector((place[0], MIDDLE + (place[1] - MIDDLE) * self.down))

    def arrange(self, *places: Point) -> list[Thing]:
        """Set-up: put that many boxes, which were at rest, in those places."""
        for box, place in zip(self.boxes, places, strict=False):
            box.place(self._origin + self.at(place))
        return self.boxes[: len(places)]

    def put(self, place: Point, frames: int = 0) -> None:
        put(self.game, self.at(place), frames)

    def deck(self, lift: Thing) -> Vector:
        """The middle of the side of a lift that she would stand on."""
        return self.at(lift.position + Vector((0, 0 if self.down > 0 else 12)))

    def follow(self, things: Sequence[Thing], frames: int, keys: str = "") -> NDArray[np.float64]:
        """Their centres, by frame and thing, while those keys are held. One that is gone is NaN."""
        hold_only(self.game, keys)
        rows = self.game.record(frames, self.pip.watch(), *(thing.watch() for thing in things))
        places = np.array([[at or (np.nan, np.nan) for at in row[1:]] for row in rows], float)
        places[:, [thing in self.boxes for thing in things]] -= self._origin
        places[..., 1] = MIDDLE + (places[..., 1] - MIDDLE) * self.down
        return places

    def await_beetle(self, x: float) -> None:
        self.game.until(lambda: self.beetle.position.x > x, 200, f"the beetle to pass {x}")

    def measure(self, what: str, value: float, least: float, most: float) -> None:
        self.game.measure(f"{what}, {self.way}", float(value), least, most)

    def expect_at(self, things: Sequence[Thing], places: Sequence[Point], note: str) -> None:
        seen = self.follow(things, 1)[0]
        self.game.expect(np.abs(seen - places).max() <= 2, f"{note}, {self.way}", saw=seen.tolist())

    def expect_together(self, track: NDArray[np.float64], what: str, most: float = 3) -> None:
        self.measure(f"the slip of {what}", np.ptp(track - track[:, :1], axis=0).max(), 0, most)

    def expect_apart(self, keys: str, frames: int) -> None:
        """Play on, and see that nothing is ever sunk in a box, and no box in stone."""
        hold_only(self.game, keys)
        things = [self.pip, *self.boxes]
        watches = [thing.watch(field) for thing in things for field in ("position", "visible")]
        for row in self.game.record(frames, *watches):
            bodies = [(row[0], (5, 7))] if row[1] else []
            for at, is_shown in zip(row[2::2], row[3::2], strict=True):
                if is_shown and not _LIFTS[0] < at.x - self._origin.x < _LIFTS[1]:
                    bodies.append((at - self._origin, (8, 8)))
            sunk = [at for at, half in bodies if _is_in_stone(at, half)]
            sunk += [a[0] for a, b in combinations(bodies, 2) if _overlap(*a, *b)]
            if sunk:
                self.game.expect(False, "nothing to be inside anything solid", saw=sunk)


def _is_in_stone(at: Vector, half: Point) -> bool:
    left, top = (max(int(at[i] - half[i] + 1) // 16, 0) for i in (0, 1))
    right, bottom = (max(int(at[i] + half[i] - 2) // 16 + 1, 0) for i in (0, 1))
    return bool(_STONE[top:bottom, left:right].any())


def _overlap(a: Vector, a_half: Point, b: Vector, b_half: Point) -> bool:
    return all(abs(a[i] - b[i]) < a_half[i] + b_half[i] - 1 for i in (0, 1))


def is_column_clear(game: Game, x: float, bottom: int = 270) -> bool:
    return not any(is_blocked(game, (x, y)) for y in range(104, bottom + 1, 14))


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
