"""How to play Nightjar: menus, walking, posting the staff, and a way through each job."""

import json
from collections.abc import Sequence

from playgrade.checks import Game, Thing, Vector, holds_text, seconds

Point = Sequence[float]

ORANGERY, LIBRARY, STORE, GALLERY = range(4)
EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270
SENSES = ("sight", "dark_sight", "hearing", "nose")
_HEIST = "/root/Main/Heist"
_LOCKED_ROOMS = ((610, 50), (510, 130), (590, 210), (610, 90))
_PIXELS_A_FRAME = 76 / 60
# Tiles to walk to, by column and row. "E" opens the door that she has come to.
_WAYS = (
    "2,9 11.2,9 E 13,9 23.2,13 E 26,13 29,15 26,13 23,13 23.2,5 E 29,5 23,5 23,9 2,9 2,15 1,16",
    "4,10.8 E 4,7 2,7 2,4 2,3 8.2,4 E 11,4 11,11 24,11 27,8.8 E 27,3 27,11 11,11 11,13 9.8,13 E"
    " 2,13 2,15 1,16",
    "2,6 29,6 29,5 29,6 20,6.2 E 20,13 22.2,13 E 25,13 29,14 25,13 20,13 20,6 2,6 1,2",
    "3,11.8 E 3,8 1,8 1,3 1,4 9,4 9,13 26,13 26,9.8 E 26,4 27,3 26,4 26,13 7.8,13 E 2,13 1,16",
)


def thief(game: Game) -> Thing:
    return game.thing(f"{_HEIST}/Thief")


def staff(game: Game, name: str) -> Thing:
    return game.thing(f"{_HEIST}/Staff/{name}")


def fixture(game: Game, name: str) -> Thing:
    return game.thing(f"{_HEIST}/Fixtures/{name}")


def everyone(game: Game) -> list[Thing]:
    room = game.thing(f"{_HEIST}/Staff")
    found = [thing for thing in game.find_all(type="Node2D", within=room) if thing.parent == room]
    return [thing for thing in found if thing.get("sight") is not None]


def dull(watcher: Thing, *senses: str) -> None:
    """Set-up: take away those senses or, given none, all."""
    for sense in senses or (SENSES[:2] if watcher.name.endswith("Camera") else SENSES):
        watcher.set(sense, 0.0)


def begin(game: Game, job: int) -> None:
    """Set-up: go straight to a job."""
    game.step(2)
    game.thing("/root/Main").call("begin", job)
    game.step(2)


def clear(game: Game, job: int, *cast: str) -> list[Thing]:
    """Set-up: put all the guards behind the locked door. Only the cast keep their senses."""
    for watcher in everyone(game):
        if watcher.name not in cast:
            dull(watcher)
        if not watcher.name.endswith("Camera"):
            post(watcher, _LOCKED_ROOMS[job], NORTH)
    game.step(2)
    return [staff(game, name) for name in cast]


def stage(game: Game, job: int, *cast: str) -> list[Thing]:
    begin(game, job)
    return clear(game, job, *cast)


def post(watcher: Thing, place: Point, degrees: float, *stops: Point) -> None:
    """Set-up: stand a guard there, with any further stops, or hold a camera still there."""
    if watcher.name.endswith("Camera"):
        watcher.place(place)
        for name, value in (("post_degrees", degrees), ("sweep_degrees", 0), ("suspicion", 0)):
            watcher.set(name, float(value))
    else:
        watcher.call("assign", tuple(place), degrees)
        for stop in stops:
            watcher.call("add_stop", tuple(stop))


def stand(game: Game, place: Point) -> None:
    """Set-up: put Odile there."""
    thief(game).place(place)
    game.step(3)


def use(game: Game, place: Point) -> None:
    stand(game, place)
    game.tap("E")
    game.step(3)


def throw(game: Game, place: Point, key: str) -> None:
    """Turn that way, and throw a pebble from there."""
    stand(game, place)
    game.hold("Shift")
    game.tap(key, 1)
    game.release()
    stand(game, place)
    game.tap("Q")


def walk_to(game: Game, place: Point) -> None:
    player, deadline = thief(game), game.frame + seconds(15)
    while not game.is_paused:
        gap = Vector(place) - player.position
        legs = [abs(leg) for leg in gap if abs(leg) > 2]
        if not legs:
            break
        game.expect(game.frame < deadline, f"Odile to get to {place}", saw=player.position)
        for key, wanted in (("D", gap.x), ("A", -gap.x), ("S", gap.y), ("W", -gap.y)):
            (game.hold if wanted > 2 else game.release)(key)
        game.step(max(int(min(legs) / _PIXELS_A_FRAME), 1))
    game.release()
    game.step(1)


def expect_words(game: Game, words: str, note: str, shown: bool = True) -> None:
    reading = holds_text(game, words)
    game.expect(reading if shown else ~reading, note)


def set_volume(game: Game, slider: str, level: float) -> None:
    """From play, by way of the pause menu."""
    game.tap("Escape")
    game.click("OPTIONS")
    game.find(slider, kind="slider").set("value", level)
    game.tap("Escape")
    game.tap("Escape")
    game.step(30)


def call_in(game: Game) -> None:
    use(game, fixture(game, "Telephone").position)


def carry_on(game: Game, restart: bool = False) -> None:
    """Leave for the title, or close the game, and choose Continue."""
    if restart:
        game.restart()
    else:
        game.tap("Escape")
        game.click("QUIT TO TITLE")
    game.step(2)
    game.click("CONTINUE")


def get_caught(game: Game, name: str) -> None:
    guard = staff(game, name)
    guard.set("dark_sight", 45.0)
    guard.set("sight", 130.0)
    post(guard, thief(game).position - Vector((16, 0)), EAST)
    game.until(lambda: holds_text(game, "CAUGHT"), seconds(3), "her to be caught", every=10)


def escape(game: Game) -> None:
    """Set-up: fetch the prize, and leave."""
    stand(game, fixture(game, "Prize").position)
    stand(game, fixture(game, "WayOut").position)
    expect_words(game, "START OVER", "the results")


def load_old_call(game: Game) -> None:
    """Continue from a dossier as the first build wrote it, and see that nothing is lost."""
    plain = ["WayOut", "Telephone", "Wardrobe1", "Wardrobe2", "StacksCamera"]
    plain += [f"{name}Lamp" for name in ("Office", "Lobby", "North", "South", "Reading", "Vault")]
    plain += [f"{name}Switch" for name in ("Stacks", "Office", "Reading")]
    board: dict[str, object] = {name: {} for name in plain}
    for name in ("Office", "Lobby", "Back", "Vault"):
        board[f"{name}Door"] = {"is_locked": name == "Vault"}
    for name in ("Prize", "Key", "Pebbles", "Purse1", "Purse2", "Purse3"):
        board[name] = {"is_taken": name in ("Key", "Purse1")}
    for name, place in (("Dunn", "150, 130"), ("Eames", "330, 230"), ("Frayne", "550, 230")):
        board[name] = {"position": f"<Vector2({place})>", "facing": 0.0, "stop": 1}
    odile = {"position": "<Vector2(210, 50)>", "keys": 1, "has_prize": False}
    call = json.dumps({"job": LIBRARY, "tally": {"takings": 50}, "thief": odile, "board": board})
    call = call.replace('"<', "").replace('>"', "")
    record = json.dumps({"seconds": 83.0, "takings": 600, "ghost": True})
    game.restart(saves={"dossier.cfg": f"[jobs]\norangery={record}\n[telephone]\ncall={call}\n"})
    game.step(2)
    game.click("JOBS")
    expect_words(game, "1:23 £600 GHOST", "the old record")
    game.click("BACK")
    game.click("CONTINUE")
    game.step(5)
    for words in ("STAR ATLAS", "KEYS 1", "£50", "PEBBLES 3", "UNSEEN"):
        expect_words(game, words, "the job as it was saved")
    game.measure("her distance from the telephone", away(thief(game), (210, 50)), at_most=5)
    game.measure(
        "Eames's distance from his place", away(staff(game, "Eames"), (330, 230)), None, 15
    )
    game.step(seconds(1))
    game.expect(not game.errors, "no script errors", saw=game.errors)


def away(thing: Thing, place: Point) -> float:
    return thing.position.distance_to(place)


def win(game: Game) -> None:
    """Play from the title through all four jobs.

    The bot is no sneak, so the staff walk their beats with dulled senses. All else is real input.
    """
    game.step(2)
    game.click("JOBS")
    game.click("THE ORANGERY")
    for job, way in enumerate(_WAYS):
        for watcher in everyone(game):
            dull(watcher)
        for move in way.split():
            if move == "E":
                game.tap("E")
            else:
                walk_to(game, [float(tiles) * 20 + 10 for tiles in move.split(",")])
        expect_words(game, "THE NIGHTJAR HAS FLOWN" if job == GALLERY else "CLEAN AWAY", "a win")
        if job != GALLERY:
            game.click("NEXT JOB")
    game.expect(not game.errors, "no script errors", saw=game.errors)
