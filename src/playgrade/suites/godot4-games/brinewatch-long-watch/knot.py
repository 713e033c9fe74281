"""Otter Knot's figures, and ways to play a battle by real input alone."""

import random
from itertools import pairwise

from playgrade.checks import Game, Vector, seconds

from .playing import battle, can_press, lives, order, press, tile

KNOT, NAME = 3, "Otter Knot"
CORNERS = ((-1, 5), (8, 5), (8, 1), (4, 1), (4, 8), (11, 8), (11, 3), (14, 3))
CROSSROADS, PASSES = tile(4, 5), (160, 672)
PLOTS = [
    tuple(map(int, cell.split(",")))
    for cell in "6,2 9,2 12,2 3,4 5,4 7,4 10,4 12,4 3,6 5,6 7,7 10,7".split()  # noqa: SIM905
]
ROAD = [
    (column, row)
    for a, b in pairwise(CORNERS)
    for column in range(min(a[0], b[0]), max(a[0], b[0]) + 1)
    for row in range(min(a[1], b[1]), max(a[1], b[1]) + 1)
    if 2 <= column < 14
]
SPEEDS = {
    "crab": 36,
    "eel": 64,
    "turtle": 24,
    "gull": 48,
    "jelly": 30,
    "kraken": 16,
    "otter": 56,
    "ragworm": 40,
}
# Each squad's count, kind, delay and gap.
WAVES = (
    "6 crab 0 1; 2 otter 3 2",
    "3 ragworm 0 2; 6 eel 2 .6",
    "4 jelly 0 1.4; 4 otter 1 1.2; 4 gull 3 1",
    "5 ragworm 0 1.2; 4 turtle 1 1.6",
    "6 otter 0 .8; 8 gull 1 .7; 10 crab 2 .5",
    "1 kraken 0 1; 10 crab 1 .6; 3 turtle 2 1.5; 6 gull 3 1; 10 eel 4 .5; 6 ragworm 5 1;"
    "4 otter 6 1; 3 jelly 7 1",
)
PLAN = (
    "5,4 Harpoon; 7,4 Beacon; 6,2 Coil; 5,4 Upgrade; 5,6 Harpoon; 5,4 Upgrade; 7,4 Upgrade;"
    "6,2 Upgrade; 5,6 Upgrade; 5,6 Upgrade; 6,2 Upgrade; 9,2 Harpoon; 9,2 Upgrade; 9,2 Upgrade;"
    "7,7 Harpoon; 7,7 Upgrade; 7,7 Upgrade"
)
_WISHES = ("Harpoon", "Mortar", "Chiller", "Coil", "Beacon", "Bellows", "Upgrade", "Aim", "Sell")


def timetable(wave: str) -> list[tuple[str, float]]:
    squads = [squad.split() for squad in wave.split(";")]
    return sorted(
        (kind, float(delay) + n * float(gap))
        for count, kind, delay, gap in squads
        for n in range(int(count))
    )


def off_line(point: Vector, a: Vector, b: Vector) -> float:
    along, to = b - a, point - a
    share = (along.x * to.x + along.y * to.y) / along.length**2
    return point.distance_to(a + along * min(max(share, 0), 1))


def is_over(game: Game) -> bool:
    return bool(battle(game).get("is_over"))


def play_out(game: Game, note: str) -> None:
    game.until(lambda: is_over(game), seconds(120), note, every=60)
    game.step(5)


def ledger_to_the_end(game: Game) -> list[tuple[int, ...]]:
    """Play on, and return the lives and the tally in each frame of the battle, last first."""
    watches = [battle(game, "Ledger").watch(name) for name in ("lives", "stopped")]
    rows, deadline = [], game.frame + seconds(120)
    while not is_over(game):
        game.expect(game.frame < deadline, "the end")
        rows += game.record(60, battle(game).watch("is_over"), *watches)
    game.step(5)
    return [tuple(row) for has_ended, *row in reversed(rows) if not has_ended]


def lose(game: Game) -> None:
    """Call the first three waves of Shingle Cove onto an empty field, at Speed x3."""
    press(game, "Speed", "Speed")
    for _ in range(3):
        game.tap("Space")
        game.step(seconds(3))
    play_out(game, "a defeat")


def fortify(game: Game) -> None:
    """Spend the Knot's purse on a bit of everything around the crossroads."""
    for cell, tower in (((5, 4), "Beacon"), ((3, 4), "Harpoon"), ((3, 6), "Bellows")):
        order(game, tile(*cell), tower)
    order(game, tile(5, 6), "Chiller")
    game.tap("B")
    order(game, CROSSROADS)


def meddle(game: Game, chance: random.Random, turns: int) -> None:
    """Give orders of every sort on the Knot, but none when the battle might be about to end."""
    for _ in range(turns):
        if lives(game) < 8 or battle(game, "Tide").get("sent") == len(WAVES):
            return
        key = chance.choice(("", "", "", "B", "C", "Space", "F"))
        if key:
            game.tap(key)
        else:
            order(game, tile(*chance.choice(PLOTS[3:6] + PLOTS[8:10])))
            offered = [t.text for t in game.texts() if t.button and t.is_enabled]
            if wishes := [wish for wish in _WISHES if any(t.startswith(wish) for t in offered)]:
                press(game, chance.choice(wishes))
        if key in ("B", "C"):
            spot = tile(chance.randint(2, 5), 5) + Vector((chance.randint(-9, 9), 7))
            order(game, spot)
            game.click(spot, "right")
        order(game, tile(chance.randint(2, 5), 5))
        if can_press(game, "Repair"):
            game.click(next(t.box.centre for t in game.texts() if t.text.startswith("Repair")))
        game.step(chance.randint(1, 50))


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
