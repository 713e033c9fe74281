"""Moments in the thick of play, each named by its docstring.

Each has one monster, so that a frame's difference cannot grow into another outcome, and ends long
enough after the last input or set-up that a turn which is a tenth of a second out comes after it.
"""

from itertools import pairwise

from playgrade.checks import Game, Thing, seconds

from .playing import Point, health, part, set_health, stand, wren
from .trading import HALL, aim, east, fireballs, stun, throw
from .turning import FILLED, slay, turn

PORCH = (152, 350)  # in the Cistern, out of every monster's sight
WARDEN_CASTING, WARDEN_BRACING, WARDEN_DAZED = 2, 3, 5
SETTLED = 9  # frames


def top_speed(game: Game, monster: Thing, frames: int) -> float:
    path = game.record(frames, monster.watch())
    return float(60 * max(a.distance_to(b) for a, b in pairwise(path)))


def await_dive(game: Game, bat: Thing) -> None:
    game.until(lambda: top_speed(game, bat, 2) > 80, seconds(4), "the Bat to dive")


def await_animation(game: Game, monster: Thing, name: str) -> None:
    sprite = part(monster, "Sprite")
    game.until(lambda: sprite.get("animation") == name, seconds(6), f"{monster.name} to {name}")


def await_warden(game: Game, state: int) -> Thing:
    warden = game.find("Warden")
    game.until(lambda: warden.get("state") == state, seconds(10), f"the Warden's state {state}", 3)
    return warden


def summon(game: Game, name: str, place: Point) -> Thing:
    monster = game.find(name, group="monsters")
    monster.place(place)
    return monster


def face(game: Game, name: str, distance: float) -> Thing:
    aim(game, HALL)
    return summon(game, name, east(distance))


def hop(game: Game) -> None:
    """a slime's hop"""
    await_animation(game, face(game, "Slime", 76), "hop")
    game.step(4)


def dive(game: Game) -> None:
    """a bat's dive"""
    await_dive(game, face(game, "Bat", 60))


def spell(game: Game) -> None:
    """an acolyte's spell"""
    await_animation(game, face(game, "Acolyte", 90), "cast")
    game.step(20)


def fireball(game: Game) -> None:
    """a fireball's flight"""
    face(game, "Acolyte", 90)
    game.until(lambda: fireballs(game), seconds(4), "a fireball", every=4)
    game.step(10)


def lunge(game: Game) -> None:
    """a sentinel's bracing"""
    await_animation(game, face(game, "Sentinel", 50), "brace")
    game.step(18)


def search(game: Game) -> None:
    """a sentinel's hunt for a Wren whom he has lost"""
    face(game, "Sentinel", 86)
    game.step(45)
    stand(game, PORCH)
    game.step(25)


def grace(game: Game) -> None:
    """Wren's grace after a blow"""
    face(game, "Slime", 0)
    game.until(lambda: health(wren(game)) < 12, 20, "the Slime to hurt her")
    game.step(30)


def cut_and_dash(game: Game) -> None:
    """a dash from a stunned and wounded slime"""
    stun(game, face(game, "Slime", 24))
    game.tap("J", 1)
    game.step(30)
    aim(game, east(20), "S")
    game.tap("L", 1)
    game.step(SETTLED - 2)


def outward(game: Game) -> None:
    """the boomerang's flight at a winded sentinel"""
    aim(game, east(30))
    sentinel = summon(game, "Sentinel", east(-15))
    await_animation(game, sentinel, "winded")
    game.step(10)
    aim(game, east(64, sentinel.position), "A")
    throw(game)
    game.step(SETTLED)


def homeward(game: Game) -> None:
    """the boomerang's way home with loot"""
    lying = {each.path for each in game.find_all(group="pickups")}
    slay(game, *(pot.name for pot in game.find_all("Pot*", kind="body")))
    loot = [each for each in game.find_all(group="pickups") if each.path not in lying]
    for each, distance in zip(loot, (30, 50, 70), strict=False):
        each.place(east(distance))
    set_health(wren(game), 5, 12)
    aim(game, HALL)
    throw(game)
    game.step(32)
    stand(game, (340, 376))
    game.step(SETTLED)


def echo(game: Game) -> None:
    """an echo's walk to a slime"""
    stand(game, PORCH)
    summon(game, "Slime", east(80))
    game.step(FILLED)
    aim(game, HALL)
    game.tap("D", 42)
    game.tap("J", 1)
    game.step(30)
    turn(game)
    game.step(70)


def charge(game: Game) -> None:
    """the Warden's bracing"""
    stand(game, (280, 140))
    await_warden(game, WARDEN_BRACING)
    stand(game, (390, 150))
    game.step(20)


def daze(game: Game) -> None:
    """the Warden's daze"""
    charge(game)
    await_warden(game, WARDEN_DAZED)
    set_health(wren(game), 12)
    game.step(70)


def volley(game: Game) -> None:
    """the enraged Warden's second volley"""
    daze(game)
    part(game.find("Warden"), "Health").call("damage", 10)
    await_warden(game, WARDEN_CASTING)
    stand(game, (100, 500))
    game.step(20)


MONSTERS = (hop, dive, spell, fireball, lunge, search)
WREN = (grace, cut_and_dash, outward, homeward)
WARDEN = (charge, daze, volley)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
