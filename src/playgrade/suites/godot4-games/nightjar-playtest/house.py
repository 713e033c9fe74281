"""The four floor plans, and what follows from them: ways on foot, sight and sound."""

import heapq
import math
from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .playing import Point

Spot = tuple[int, int]

# Wall #, glass =, tall T, low o, wardrobe w, door d, locked door L.
_PLANS = (
    """
    ################################
    ################################
    #...........#.....w.....#..TTT.#
    #...........=..o.....o..#......#
    #..T........=...........#......#
    #..T........=...........L......#
    #..T....TTT.=...........#......#
    #..T........=..o..o..o..#......#
    #...........#...........#......#
    #...........d...........########
    #...........#...........#..w..T#
    #..T........#...........#......#
    #..T........=...........#....o.#
    #..T....TTT.=...........d......#
    #...........=...........#......#
    #.......ooo.=..o.....o..#......#
    #.......ooo.#...........#T.....#
    ################################
    """,
    """
    ################################
    ################################
    #TTT...w.#.............#o.....o#
    #........#.............#.......#
    #........d.............#.......#
    #...oo...#..TTTT.TTTT..#.......#
    #........#.............#.......#
    #........#.............#.......#
    #........#.............#==#L#==#
    #........#..TTTT.TTTT..#.......#
    ####d#####.............#.......#
    #o.......#.....................#
    #........#.....................#
    #........d..TTTT.TTTT..#.......#
    #........#.............#..o..o.#
    #........#.............#.......#
    #.......o#............w#.......#
    ################################
    """,
    """
    ################################
    ################################
    #.........T........w.....oooooo#
    #.........T....................#
    #....TT........TT..............#
    #....................TT........#
    #..............................#
    #........###########d###########
    #........#..w.........T#.....TT#
    #...TT...#.............=.......#
    #...TT...#...T...TTT...=.......#
    #........#...T.........#...o...#
    #........d...T.........#.......#
    #........#.............L.......#
    #oooo....#.......TTT...#.......#
    #oooo....#.............#.......#
    #oooo....#TT...........#.......#
    ################################
    """,
    """
    ################################
    ################################
    #......#o.w..........o#o......o#
    #.....................#........#
    #.....................=........#
    #.....................=........#
    #..o...#...##....##...=........#
    #......#...##....##...#........#
    #......#..............#........#
    #......#......oo......####L#####
    #......#..............#.w......#
    ###d####...##....##...#........#
    #......#...##....##............#
    #......d...................o...#
    #......#.......................#
    #......#..............#........#
    #....TT#o............o#........#
    ################################
    """,
)
_EARSHOT = 175
_STARTS = ((30, 330), (30, 330), (30, 50), (30, 330))


@cache
def tiles(job: int, sorts: str) -> tuple[Spot, ...]:
    """The middles of the tiles of those sorts."""
    rows = enumerate(_PLANS[job].split())
    found = ((x, y) for y, row in rows for x, sort in enumerate(row) if sort in sorts)
    return tuple((x * 20 + 10, y * 20 + 10) for x, y in found)


@cache
def walks(job: int, start: Spot) -> dict[Spot, float]:
    """How far each tile is from that one, going from tile to tile as the staff do at the start."""
    free, lengths, queue = set(tiles(job, ".d")), {}, [(0.0, start)]
    while queue:
        length, (x, y) = heapq.heappop(queue)
        if (x, y) not in lengths:
            lengths[x, y] = length
            for dx, dy in product((-20, 0, 20), repeat=2):
                if {(x + dx, y), (x, y + dy), (x + dx, y + dy)} <= free:
                    heapq.heappush(queue, (length + math.hypot(dx, dy), (x + dx, y + dy)))
    return lengths


def floor(job: int) -> list[Spot]:
    """Every tile that can be walked to without a key."""
    return sorted(walks(job, _STARTS[job]))


@cache
def boxes(job: int, sorts: str) -> NDArray[np.float64]:
    """Rows of x, y, half width and half height. Doors are shut."""

    def each() -> Iterator[tuple[int, ...]]:
        for sort in sorts:
            for x, y in tiles(job, sort):
                if sort in "dL":
                    yield (x, y, 10, 4) if (x - 20, y) in tiles(job, "#=") else (x, y, 4, 10)
                else:
                    yield (x, y, 9, 9) if sort == "w" else (x, y, 10, 10)

    return np.array(list(each()), dtype=float)


def clearance(points: ArrayLike, solids: NDArray[np.float64]) -> NDArray[np.float64]:
    x, y = np.asarray(points, dtype=np.float32).T[:, :, None]
    across, down, wide, tall = solids.astype(np.float32).T
    squares = (abs(x - across) - wide).clip(0) ** 2 + (abs(y - down) - tall).clip(0) ** 2
    return np.asarray(np.sqrt(squares.min(axis=1)))


def in_line(eye: Point, points: ArrayLike, solids: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Which of the points a straight line reaches."""
    rays = (np.asarray(points) - np.array(eye) + 1e-7)[:, None]
    near, far = ((solids[:, :2] + side * solids[:, 2:] - np.array(eye)) / rays for side in (-1, 1))
    enters = np.minimum(near, far).max(axis=2).clip(0)
    leaves = np.maximum(near, far).min(axis=2).clip(None, 1)
    return np.asarray((enters > leaves).all(axis=1))


def ways_round(job: int, source: Point, ears: list[Spot]) -> NDArray[np.float64]:
    """How far a noise must go to each of the ears, with the unlocked doors open; inf if far."""
    solids = boxes(job, "#=L")
    sides = list(product((-10.1, 10.1), repeat=2))
    corners = np.array([(x + dx, y + dy) for x, y in tiles(job, "#=") for dx, dy in sides])
    corners = corners[clearance(corners, solids) > 0.12]
    points = np.vstack([[source], corners, ears])
    lengths = np.full(len(points), np.inf)
    lengths[0], left = 0, set(range(len(corners) + 1))
    while left:
        n = min(left, key=lambda n: lengths[n])
        if lengths[n] > _EARSHOT:
            break
        left.remove(n)
        further = lengths[n] + np.linalg.norm(points - points[n], axis=1)
        is_shorter = (further < lengths) & (further < _EARSHOT)
        is_shorter[is_shorter] = in_line(points[n], points[is_shorter], solids)
        lengths[is_shorter] = further[is_shorter]
    return lengths[-len(ears) :]


@cache
def throws(job: int) -> list[tuple[Spot, str, Spot]]:
    """From where, which way and to where a pebble flies its full range."""
    solids, ground = boxes(job, "#=TdL"), floor(job)
    found = []
    for key, (dx, dy) in {"W": (0, -1), "A": (-1, 0), "S": (0, 1), "D": (1, 0)}.items():
        for x, y in ground:
            landing, beyond = (x + dx * 120, y + dy * 120), (x + dx * 129, y + dy * 129)
            if landing in ground and in_line((x, y), [beyond], solids)[0]:
                found.append(((x, y), key, landing))
    return found


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
