"""Set-ups with the cosh, the wedges and the coat.

A man is known to be out cold by the Zzz over him, and by what he fails to do.
"""

from playgrade.checks import Game, Thing, Vector, holds_text, seconds

from .playing import (
    EAST,
    NORTH,
    Point,
    away,
    dull,
    escape,
    expect_words,
    fixture,
    post,
    staff,
    stage,
    stand,
    walk_to,
)

WARNED = "THE HOUSE IS WARNED"
SLEEP = seconds(30)
# In the Orangery: the hall's dark and lit floor, and a corner of the garden.
DARK, LIT, BUSHES = Vector((400, 180)), Vector((370, 280)), (30, 50)
BY_WARDROBE, AT_WARDROBE = (370, 105), (370, 68)
CELLAR = (50, 310)  # out of everyone's way in the Library and the Gallery
# For each job: some open, noisy floor; a dark corner of the locked room; and two watchmen.
FLOORS = tuple(map(Vector, ((300, 260), (250, 230), (360, 315), (290, 265))))
LOCKED_IN = ((610, 70), (610, 90), (610, 210), (610, 70))
MEN = (("Cobb", "Birch"), ("Eames", "Dunn"), ("Ives", "Hale"), ("Lowe", "Marsh"))
_EAST_TO_WEST_DOORS = ((90, 210), (550, 170), (410, 150), (70, 230))


def is_out(game: Game, guard: Thing) -> bool:
    his = [label for label in game.texts() if label.thing.path.startswith(f"{guard.path}/")]
    return any("zzz" in label.text.lower() for label in his)


def creep_up(game: Game, guard: Thing, place: Point) -> None:
    post(guard, place, EAST)
    stand(game, Vector(place) - Vector((18, 0)))


def fell(game: Game, guard: Thing, place: Point) -> int:
    """Knock him out there, from the west. Returns the frame of the blow."""
    creep_up(game, guard, place)
    struck = game.frame
    game.tap("F")
    game.step(30)
    game.expect(is_out(game, guard), f"{guard} to be knocked out")
    return struck


def pick_up(game: Game, guard: Thing, place: Point) -> int:
    struck = fell(game, guard, place)
    expect_words(game, "E: DRAG", "an offer to drag him")
    game.tap("E")
    game.step(15)
    return struck


def stow(game: Game, guard: Thing) -> None:
    pick_up(game, guard, BY_WARDROBE)
    walk_to(game, AT_WARDROBE)
    game.step(2)
    expect_words(game, "E: STOW", "an offer to stow him")
    game.tap("E")
    game.step(30)


def wait_until(game: Game, frame: int) -> None:
    game.step(max(frame - game.frame, 0))


def wakes(game: Game, guard: Thing, within: float) -> int:
    game.until(lambda: not is_out(game, guard), seconds(within), f"{guard} to come round", 6)
    return game.frame


def expect_results(game: Game, knockouts: int, found: int, spotted: int = 0) -> None:
    escape(game)
    for words in (f"KNOCKOUTS {knockouts}", f"BODIES FOUND {found}", f"SPOTTED {spotted}"):
        expect_words(game, words, "the results")


def wait_for(game: Game, words: str, within: float, note: str) -> None:
    game.until(lambda: holds_text(game, words), seconds(within), note, every=6)


def arrives(game: Game, guard: Thing, place: Point, within: float, why: str) -> None:
    game.until(lambda: away(guard, place) < 20, seconds(within), f"{guard} {why}", every=10)


def sets_off(game: Game, guard: Thing) -> None:
    start = guard.position
    game.until(lambda: away(guard, start) > 4, seconds(3), f"{guard} to set off", every=2)


def give_eyes(watcher: Thing, reach: float) -> None:
    watcher.set("sight", float(reach))
    watcher.set("dark_sight", float(reach))


def dismiss(guard: Thing, job: int) -> None:
    dull(guard)
    post(guard, LOCKED_IN[job], NORTH)


def keep_away(game: Game) -> None:
    stand(game, fixture(game, "WayOut").position)


def rouse(game: Game, job: int, man: Thing, finder: Thing) -> None:
    """Have him brought round, which is quicker than waiting."""
    keep_away(game)
    give_eyes(finder, 30)
    post(finder, man.position - Vector((11, 0)), EAST)
    wakes(game, man, 4)
    dismiss(finder, job)


def warn_house(game: Game, job: int) -> None:
    man, finder = (staff(game, name) for name in MEN[job])
    fell(game, man, FLOORS[job])
    rouse(game, job, man, finder)
    wait_for(game, WARNED, 12, "the house to be warned")
    dismiss(man, job)


def take_coat(game: Game, job: int) -> Thing:
    """She is left on the open floor, and the coat's owner asleep in the locked room."""
    man = staff(game, MEN[job][0])
    fell(game, man, FLOORS[job])
    game.tap("C")
    man.place(LOCKED_IN[job])
    game.step(seconds(3))
    expect_words(game, "DISGUISED", "her to be in the coat")
    return man


def disguise(game: Game, job: int) -> Thing:
    stage(game, job)
    return take_coat(game, job)


def beside(game: Game, door: str, side: int = 1) -> Vector:
    """Within reach of it but out of the doorway, to the east or south unless `side` is -1."""
    place = fixture(game, f"{door}Door").position
    return place + Vector((0, 17) if tuple(place) in _EAST_TO_WEST_DOORS else (17, 0)) * side


def wedge(game: Game, door: str) -> None:
    stand(game, beside(game, door))
    game.tap("R")
    game.step(2)
    expect_words(game, "R: UNWEDGE", f"the {door} door to be wedged")


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
