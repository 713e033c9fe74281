"""Calls the guide, and judges it by where Pip goes and by the keys that it says it holds."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from playgrade.checks import Game, Thing, Vector, holds_text, seconds

from .playing import MAIN, Point, begin, falls, pip, prop, put

MAILBOXES = {
    "steps": ((648, 249), (904, 153)),
    "works": ((408, 281), (808, 281)),
    "spire": ((312, 265), (680, 265), (904, 137)),
}
KEYS = {"A": "A", "D": "D", "S": "S", "SPACE": "Space", "J": "J"}
LIMITS = {"G": seconds(10), "H": seconds(20)}
STAMPS = {"steps": (136, 328, 1064), "works": (264, 696, 856), "spire": (216, 776, 1048)}
LIFT = (0, -7)  # as a place: wherever the lift then is


class Case(NamedTuple):
    """She is put in a place once the round has run a while. The player then makes some moves."""

    round_id: str
    place: Point
    wait: int = 0
    moves: Sequence[tuple[str, int]] = ()
    key: str = "G"


def arrange(game: Game, case: Case) -> Thing:
    if case.key == "H":
        game.thing(f"{MAIN}/Postbag").call("erase")
    player = begin(game, case.round_id)
    game.step(case.wait)
    if case.place == LIFT:
        put(game, prop(game, "Lift").position + Vector(LIFT) - (0, 3), 10)
    else:
        put(game, case.place)
    for keys, frames in case.moves:
        hold_only(game, keys.split())
        game.step(frames)
    game.release()
    return player


def hold_only(game: Game, keys: Sequence[str]) -> None:
    game.release(*(key for key in KEYS.values() if key not in keys))
    if keys:
        game.hold(*keys)


def guide_line(game: Game) -> Thing | None:
    return next((text.thing for text in game.texts() if text.text.startswith("GUIDE:")), None)


def expect_arrival(game: Game, round_id: str, start: Point, note: str, key: str = "G") -> None:
    """Play on until the guide lets go, which must be in time and at the right place."""
    player, end = pip(game), game.frame + LIMITS[key]
    while guide_line(game) and game.frame < end and not holds_text(game, "DELIVERED!"):
        game.step(30)
    game.expect(not falls(game), f"no fall {note}")
    goal = next((box for box in MAILBOXES[round_id] if box[0] > start[0] + 16), None)
    if goal is None:
        game.expect(holds_text(game, "DELIVERED!"), f"the post office {note}", saw=player.position)
    else:
        places = [player.position, *game.record(8, player.watch())]
        is_there = all(abs(at.x - goal[0]) <= 16 and at.y == goal[1] for at in places)
        is_done = is_there and places[0] == places[-1] and not guide_line(game)
        game.expect(is_done, f"Pip to be left at rest at {goal} {note}", saw=places[-1])


def expect_guided(game: Game, case: Case) -> None:
    start = arrange(game, case).position
    game.tap(case.key)
    note = f"after {case.key} at {tuple(start)} in {case.round_id}, {case.wait} frames in"
    expect_arrival(game, case.round_id, start, note, case.key)
    if case.key == "H":
        posts = [x for x, _ in MAILBOXES[case.round_id]]
        left = max((x for x in posts if x <= start.x + 16), default=0)
        right = min((x for x in posts if x > left), default=1280)
        due = sum(left < x < right for x in STAMPS[case.round_id])
        counts = [holds_text(game, f"STAMPS {count}/3") for count in range(due, 4)]
        game.expect(any(counts), f"{due} stamps to be hers {note}")


def expect_honest(game: Game, case: Case) -> None:
    """Read the guide's keys frame by frame, and then play them by hand from the same moment."""
    player = arrange(game, case)
    game.hold(case.key)
    rows, line = [], None
    while not line:
        game.expect(len(rows) < 5, "the HUD to say GUIDE:")
        game.step()
        line = guide_line(game)
        rows.append((player.position, line.get("text") if line else ""))
    game.release()
    while guide_line(game) and len(rows) < LIMITS[case.key] and not holds_text(game, "DELIVERED!"):
        rows += game.record(10, player.watch(), line.watch("text"))
    # The last few frames may be after it has let go.
    rows = rows[:-10]
    game.measure("how far she is guided", rows[-1][0].distance_to(case.place), at_least=100)
    script = [[KEYS[word] for word in text.split() if word in KEYS] for _, text in rows]
    strays = []
    for shifted in (script, script[1:], [[], *script]):  # the HUD may be a frame out
        arrange(game, case)
        places = []
        for keys, frames in groupby(shifted):
            hold_only(game, keys)
            places += game.record(len(list(frames)), player.watch())
        strays.append(max(a.distance_to(row[0]) for a, row in zip(places, rows, strict=False)))
        if strays[-1] <= 3:
            break
    what = f"how far the same keys by hand stray, from {case.place} in {case.round_id}"
    game.measure(what, min(strays), at_most=3)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
