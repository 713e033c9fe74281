"""How to shop and throw in Emberkeep, and set-up for doing so."""

from playgrade.checks import Game, Thing, Vector, holds_text, seconds

from .playing import Point, calm, choose, health, part, set_health, set_option, stand, travel, wren

PEDLARS = {"gatehouse": (192, 288), "cistern": (200, 304), "forge": (112, 464)}
HALL = Vector((440, 320))  # open floor in the Cistern, with room to the east
STURDY = 30  # health to spare
FLIGHT = seconds(1.3)  # out and back, for a Wren who stands still
STUN = seconds(2)


def east(distance: float, of: Point = HALL) -> Vector:
    return Vector(of) + Vector((distance, 0))


def begin(game: Game) -> None:
    set_option(game, "music", 0.0)
    choose(game, "NEW GAME")
    calm(game)


def visit(game: Game, level: str) -> None:
    """Go to a floor, which saves. The Cistern's monsters are put out of the way."""
    travel(game, level)
    calm(game)
    if level == "cistern":
        for index, monster in enumerate(game.find_all(group="monsters")):
            monster.place((100 + 16 * index, 72))


def set_gold(game: Game, gold: int) -> None:
    game.thing("/root/Progress").call("set_indexed", "state:gold", gold)


def is_trading(game: Game) -> bool:
    return bool(holds_text(game, "LEAVE"))


def open_shop(game: Game, control: str = "E") -> None:
    stand(game, game.find("Pedlar").position + Vector((0, 15)))
    game.step(2)
    game.tap(control, 6)
    game.until(lambda: is_trading(game), seconds(1), "the shop to open", every=3)
    game.step(15)


def press(game: Game, word: str) -> None:
    """Click where that button is, whether or not it is enabled."""
    buttons = [text for text in game.texts() if text.button and word in text.text.upper()]
    game.expect(buttons, f"a button that says {word}")
    game.click(buttons[0].box.centre)
    game.step(4)


def leave(game: Game) -> None:
    press(game, "LEAVE")
    game.until(lambda: not game.is_paused, seconds(1), "the shop to close")
    game.step(3)


def buy(game: Game, *wares: str) -> None:
    open_shop(game)
    for ware in wares:
        press(game, ware)
    leave(game)


def equip(game: Game, level: str = "cistern") -> None:
    """Start a game, buy the boomerang, and go to that floor."""
    begin(game)
    set_gold(game, 21)
    buy(game, "BOOMERANG")
    if level != "gatehouse":
        visit(game, level)


def aim(game: Game, place: Point, key: str = "D") -> None:
    """Stand there, facing that way."""
    stand(game, place)
    game.tap(key, 1)
    game.step(3)
    stand(game, place)


def in_flight(game: Game) -> list[Thing]:
    return [thing for thing in game.find_all(group="boomerang") if thing.visible]


def throw(game: Game, control: str = "I") -> Thing:
    game.tap(control, 1)
    game.until(lambda: in_flight(game), 4, "the boomerang to be thrown")
    return in_flight(game)[0]


def catch(game: Game) -> None:
    game.until(lambda: not in_flight(game), seconds(4), "the boomerang to come back", every=2)
    game.step(5)


def reach(game: Game, place: Point, key: str) -> float:
    """Throw from there, and return how far it gets."""
    aim(game, place, key)
    game.tap("I", 1)
    farthest = 0.0
    for boomerang in in_flight(game):
        path = game.record(FLIGHT, boomerang.watch())
        farthest = max((at.distance_to(place) for at in path if at is not None), default=0)
    catch(game)
    return farthest


def can_throw(game: Game) -> bool:
    game.tap("I", 1)
    game.step(2)
    return bool(in_flight(game))


def target(game: Game, name: str, place: Point) -> Thing:
    """Stand one of the floor's monsters there, with health to spare."""
    monster = game.find(name, group="monsters")
    monster.place(place)
    set_health(monster, STURDY)
    game.step(2)
    return monster


def rouse(monster: Thing, sight: float = 130) -> None:
    part(monster, "Sight").set("reach", sight)


def dismiss(game: Game, monster: Thing) -> None:
    rouse(monster, 0)
    monster.place((160, 120))
    game.step(2)


def fireballs(game: Game) -> list[Thing]:
    return game.find_all(group="projectiles")


def stars(game: Game, place: Point) -> list[Thing]:
    return [each for each in game.find_all(group="stars", near=(place, 26)) if each.visible]


def is_stunned(game: Game, monster: Thing) -> bool:
    return bool(stars(game, monster.position))


def stun(game: Game, monster: Thing) -> int:
    """Throw at it from where she stands. Returns the frame of the hit."""
    game.tap("I", 1)
    game.until(lambda: is_stunned(game, monster), 40, f"stars over the {monster.name}")
    return game.frame


def wake(game: Game, monster: Thing) -> int:
    game.until(lambda: not is_stunned(game, monster), seconds(4), "the stun to end", every=2)
    return game.frame


def cut(game: Game, monster: Thing, side: Point = (-18, 0), key: str = "D") -> int:
    """Swing at it from that side, and return what it loses."""
    before = health(monster)
    aim(game, monster.position + Vector(side), key)
    game.tap("J", 1)
    game.step(22)
    return before - health(monster)


def fall(game: Game) -> None:
    part(wren(game), "Health").call("damage", 99)


def try_again(game: Game) -> None:
    game.until(lambda: holds_text(game, "YOU HAVE FALLEN"), seconds(3), "defeat", every=10)
    choose(game, "TRY AGAIN")
    calm(game)


def reopen(game: Game, button: str) -> None:
    game.restart()
    choose(game, button)
    calm(game)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
