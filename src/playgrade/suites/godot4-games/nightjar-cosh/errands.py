"""Every reason that a guard has to go somewhere, each sending Dunn through the Library's back door.

Each returns where he is going, as soon as he has set off.
"""

from playgrade.checks import Game, Thing, Vector, seconds

from .felling import beside, fell, give_eyes, keep_away, rouse, sets_off, wait_for, wedge
from .playing import EAST, LIBRARY, WEST, Point, away, dull, fixture, post, staff, stand, throw, use

START, GOAL = Vector((70, 90)), Vector((235, 90))


def _beat(game: Game, man: Thing) -> Vector:
    post(man, START, EAST, GOAL)
    return GOAL


def _noise(game: Game, man: Thing) -> Vector:
    man.set("hearing", 3.0)
    post(man, START, EAST)
    throw(game, GOAL + Vector((0, 120)), "W")
    return GOAL


def _bell(game: Game, man: Thing) -> Vector:
    fell(game, staff(game, "Eames"), GOAL)
    keep_away(game)
    post(man, START, EAST)
    eye = staff(game, "StacksCamera")
    post(eye, GOAL + Vector((50, 0)), WEST)
    give_eyes(eye, 60)
    wait_for(game, "HUNTED", 1, "the alarm")
    dull(eye)
    return GOAL


def _body(game: Game, man: Thing) -> Vector:
    fell(game, staff(game, "Eames"), GOAL)
    use(game, beside(game, "Back"))
    keep_away(game)
    give_eyes(man, 200)
    post(man, START, EAST)
    return GOAL


def _telephone(game: Game, man: Thing) -> Vector:
    fell(game, man, START)
    rouse(game, LIBRARY, man, staff(game, "Eames"))
    return fixture(game, "Telephone").position


def _chase(game: Game, man: Thing) -> Vector:
    use(game, beside(game, "Back"))
    give_eyes(man, 200)
    post(man, START, EAST)
    wait_for(game, "HUNTED", 3, "a chase")
    return beside(game, "Back") + Vector((8, 0))


ERRANDS = {
    "his beat": _beat,
    "a noise": _noise,
    "the bell": _bell,
    "a body": _body,
    "the telephone": _telephone,
    "Odile": _chase,
}


def send(game: Game, man: Thing, errand: str) -> Vector:
    """Wedge the back door once he is on his way to it. Odile stays on its far side."""
    goal = ERRANDS[errand](game, man)
    sets_off(game, man)
    dull(man)
    if fixture(game, "BackDoor").get("is_open"):
        stand(game, beside(game, "Back"))
        game.tap("E")
        game.step(12)
    wedge(game, "Back")
    return goal


def trail_to(
    game: Game, guard: Thing, goal: Point, doors: tuple[str, ...], within: float, why: str
) -> list[float | None]:
    """See him there. For each door, the seconds that he spent at it shut; None if it stayed so."""
    things = [fixture(game, f"{name}Door") for name in doors]
    watches = [guard.watch(), *(door.watch("is_open") for door in things)]
    deadline = game.frame + seconds(within)
    rows: list[tuple[Vector, ...]] = []
    while away(guard, goal) > 26:
        game.expect(game.frame < deadline, f"{guard} to get to {why}", saw=guard.position)
        rows += game.record(15, *watches)
    waits: list[float | None] = []
    for n, door in enumerate(things, start=1):
        place = door.position
        opened = next((frame for frame, row in enumerate(rows) if row[n]), None)
        gaps = [row[0].distance_to(place) for row in rows[:opened]]
        game.expect(min(gaps, default=99) > 7, f"nobody to pass {door}, shut, to {why}")
        waits.append(None if opened is None else sum(gap < 30 for gap in gaps) / 60)
    return waits


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
