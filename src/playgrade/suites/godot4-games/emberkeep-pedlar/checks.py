"""The pedlar and his boomerang in Emberkeep.

Gold is handed out as set-up; everything is bought in the shop and thrown with real input.
"""

import json
from itertools import pairwise

from playgrade.checks import (
    Game,
    Thing,
    Vector,
    check,
    holds_text,
    is_on_screen,
    seconds,
    shows_text,
    spot,
)

from .playing import (
    arrive,
    calm,
    choose,
    health,
    part,
    progress,
    push,
    rest,
    set_health,
    set_option,
    stand,
    swing,
    win,
    wren,
)
from .trading import (
    FLIGHT,
    HALL,
    PEDLARS,
    STUN,
    STURDY,
    aim,
    begin,
    buy,
    can_throw,
    catch,
    cut,
    dismiss,
    east,
    equip,
    fall,
    in_flight,
    is_stunned,
    is_trading,
    leave,
    open_shop,
    press,
    reach,
    reopen,
    rouse,
    set_gold,
    stars,
    stun,
    target,
    throw,
    try_again,
    visit,
    wake,
)

COURT = Vector((104, 336))  # open floor in the Gatehouse
CISTERN_KEY = (72, 104)
KINDS = ("Slime", "Bat", "Acolyte", "Sentinel")
HEART, GOLD = 0, 1  # kinds of item
WARDEN_DAZED = 5
SILENT, HEARD = -70, -55  # dB
PLAYTEST_SAVE = {
    "adventure.json": json.dumps(
        {
            "version": 1,
            "level": "gatehouse",
            "entrance": "Start",
            "health": 10,
            "max_health": 10,
            "keys": 1,
            "gold": 37,
            "slain": 9,
            "facts": ["gatehouse/Key"],
        }
    ),
    "kit.cfg": "[owned]\n\nboomerang=true\nwhetstone=true\n",
}


def expect_gold(game: Game, gold: int, note: str) -> None:
    game.expect(progress(game, "gold") == gold, f"{gold} gold {note}", saw=progress(game, "gold"))
    game.expect(holds_text(game, f"GOLD {gold}"), f"the HUD to show the gold {note}")


def expect_kit(game: Game, owned: bool, when: str) -> None:
    """She has both the boomerang and the whetstone, or neither. In the Gatehouse."""
    aim(game, COURT)
    game.expect(can_throw(game) == owned, f"{'a' if owned else 'no'} boomerang {when}")
    catch(game)
    expect_edge(game, 2 if owned else 1, when)


def expect_edge(game: Game, points: int, when: str) -> None:
    slime = target(game, "Slime", COURT if progress(game, "level") == "gatehouse" else HALL)
    game.measure(f"the sword's damage {when}", cut(game, slime), points, points)
    dismiss(game, slime)


def focused(game: Game) -> str:
    buttons = [text for text in game.texts() if text.button and text.button.call("has_focus")]
    game.expect(buttons, "a button of the shop to have the focus")
    return buttons[0].text.upper() if buttons else ""


def select(game: Game, word: str, up: str, down: str, accept: str) -> None:
    for control in [down] * 4 + [up] * 4:
        if word in focused(game):
            break
        game.tap(control)
    game.expect(word in focused(game), f"to get to {word} with {up} and {down}")
    game.tap(accept, 6)
    game.step(6)


def spill(game: Game, kind: int) -> list[Thing]:
    """Set-up: break this floor's pots and kill its slimes, and return that kind of loot."""
    for thing in game.find_all("Pot*", kind="body") + game.find_all("Slime*", group="monsters"):
        part(thing, "Health").call("damage", 99)
    game.step(4)
    loot = [each for each in game.find_all(group="pickups") if each.get("item:kind") == kind]
    game.expect(len(loot) >= 2, "pots and slimes to leave their usual loot", saw=len(loot))
    return loot


def expect_count(game: Game, field: str, count: int, note: str) -> None:
    game.expect(progress(game, field) == count, note, saw=progress(game, field))


def fireballs(game: Game) -> list[Thing]:
    return game.find_all(group="projectiles")


def top_speed(game: Game, monster: Thing, frames: int) -> float:
    path = game.record(frames, monster.watch())
    return float(60 * max(a.distance_to(b) for a, b in pairwise(path)))


def height(monster: Thing) -> float:
    return monster.position.y - part(monster, "Sprite").position.y


def expect_harmless(game: Game, monster: Thing, when: str) -> None:
    """Stars alone do not prove a stun, so touch it."""
    stood, before = wren(game).position, health(wren(game))
    stand(game, monster.position)
    game.step(4)
    stand(game, stood)
    game.expect(health(wren(game)) == before, f"the {monster.name} to be harmless {when}")


def await_dive(game: Game, bat: Thing) -> None:
    game.until(lambda: top_speed(game, bat, 2) > 80, seconds(4), "the Bat to dive")


def await_animation(game: Game, monster: Thing, name: str) -> None:
    sprite = part(monster, "Sprite")
    game.until(lambda: sprite.get("animation") == name, seconds(6), f"{monster.name} to {name}")


@check("On every floor the pedlar is in his place, solid, and sells the same things")
def pedlars(game: Game) -> None:
    for level, place in PEDLARS.items():
        game.restart(keep_saves=False)
        begin(game)
        visit(game, level)
        found = game.find("Pedlar").position
        game.measure(f"how far he is from his place in the {level}", found.distance_to(place), 0, 4)
        stand(game, found + Vector((0, 20)))
        game.measure("how far short of him she stops", push(game, "W", 14).y - found.y, at_least=6)
        set_gold(game, 100)
        open_shop(game)
        for words in ("BOOMERANG 20", "WHETSTONE 40", "TONIC 10"):
            game.expect(holds_text(game, words), f"the usual price in the {level}")
        press(game, "BOOMERANG")
        press(game, "WHETSTONE")
        leave(game)
        expect_count(game, "gold", 40, f"the two to cost 60 in the {level}")
        visit(game, "cistern" if level == "gatehouse" else "gatehouse")
        expect_edge(game, 2, f"with a whetstone from the {level}")
        open_shop(game)
        for words in ("BOOMERANG SOLD", "WHETSTONE SOLD"):
            game.expect(holds_text(game, words), f"what was bought in the {level} to be sold out")


@check("Exact change is enough, the price is taken once, and the HUD shows it")
def buying(game: Game) -> None:
    begin(game)
    set_gold(game, 19)
    buy(game, "BOOMERANG")
    expect_count(game, "gold", 19, "no sale to someone who is short")
    game.expect(not can_throw(game), "no boomerang yet")
    set_gold(game, 20)
    open_shop(game)
    press(game, "BOOMERANG")
    expect_gold(game, 0, "after paying with exact change")
    game.expect(holds_text(game, "BOOMERANG SOLD"))
    leave(game)
    set_gold(game, 130)
    open_shop(game)
    for ware in ("BOOMERANG", "WHETSTONE", "WHETSTONE"):
        press(game, ware)
    expect_gold(game, 90, "after asking again for what she owns")


@check("The shop works with the keyboard alone and with the pad alone")
def without_a_mouse(game: Game) -> None:
    for use, *keys in (("E", "Up", "Down", "Enter"), ("pad a", "pad up", "pad down", "pad a")):
        game.restart(keep_saves=False)
        begin(game)
        set_gold(game, 100)
        for wares, left in ((("WHETSTONE", "TONIC", "BOOMERANG"), 30), (("TONIC",), 20)):
            set_health(wren(game), 3, 8)
            before = progress(game, "gold")
            open_shop(game, use)
            game.expect(progress(game, "gold") == before, "opening the shop to buy nothing")
            for word in (*wares, "LEAVE"):
                select(game, word, *keys)
            game.step(20)
            game.expect(not is_trading(game) and not game.is_paused, "LEAVE to go back to play")
            expect_count(game, "gold", left, f"purchases made with {keys[-1]}")


@check("Esc, Start and B leave the shop and do nothing else, and the fallen cannot trade")
def leaving(game: Game) -> None:
    begin(game)
    set_gold(game, 50)
    for control in ("Escape", "pad start", "pad b"):
        open_shop(game)
        game.expect(game.is_paused, "the game to wait for the shop")
        stood = wren(game).position
        game.tap(control, 6)
        game.step(25)
        game.expect(not is_trading(game), f"{control} to leave the shop")
        game.expect(not game.is_paused and not holds_text(game, "PAUSED"), "no pause menu")
        game.measure(f"how far {control} moves her", wren(game).position.distance_to(stood), 0, 3)
    game.tap("Escape")
    game.expect(holds_text(game, "PAUSED"), "Esc to pause as usual afterwards")
    game.tap("Escape")
    fall(game)
    game.step(5)
    game.tap("E")
    game.step(20)
    game.expect(not is_trading(game), "no shop for the fallen")
    try_again(game)


@check("A tonic really fills every heart, and is not sold at full health")
def tonic(game: Game) -> None:
    begin(game)
    set_gold(game, 50)
    buy(game, "TONIC")
    expect_count(game, "gold", 50, "no sale at full health")
    for low, full, left in ((1, 8, 40), (9, 12, 30)):
        set_health(wren(game), low, full)
        buy(game, "TONIC", "TONIC")
        game.measure("her health after a tonic", health(wren(game)), full, full)
        expect_gold(game, left, "after one tonic that she needed and one that she did not")


@check("The whetstone makes the sword do 2, at once and on every floor, but not through a shield")
def whetstone(game: Game) -> None:
    begin(game)
    expect_edge(game, 1, "at first")
    set_gold(game, 50)
    buy(game, "WHETSTONE")
    expect_edge(game, 2, "straight after buying")
    for level in ("cistern", "gatehouse", "cistern"):
        visit(game, level)
        expect_edge(game, 2, f"on arriving in the {level}")
    sentinel = target(game, "Sentinel", HALL)
    game.measure("the damage through a shield", cut(game, sentinel, (0, 18), "W"), 0, 0)
    game.measure("the damage from behind", cut(game, sentinel, (0, -20), "S"), 2, 2)


@check("Purchases are saved and lost with the gold, and a new game has none")
def saving(game: Game) -> None:
    begin(game)
    set_gold(game, 70)
    rest(game)
    buy(game, "BOOMERANG", "WHETSTONE")
    expect_kit(game, True, "once bought")
    fall(game)
    try_again(game)
    expect_gold(game, 70, "after Try Again")
    expect_kit(game, False, "after dying unsaved")
    buy(game, "BOOMERANG", "WHETSTONE")
    reopen(game, "CONTINUE")
    expect_gold(game, 70, "after closing the game unsaved")
    expect_kit(game, False, "after closing the game unsaved")
    buy(game, "BOOMERANG", "WHETSTONE")
    rest(game)
    reopen(game, "CONTINUE")
    expect_gold(game, 10, "after saving")
    expect_kit(game, True, "after saving")
    game.tap("Escape")
    choose(game, "QUIT TO TITLE")
    begin(game)
    expect_kit(game, False, "in a new game")


@check("A tester's save carries on with what was bought, and none of it reaches a new game")
def testers_saves(game: Game) -> None:
    game.restart(saves=PLAYTEST_SAVE)
    choose(game, "CONTINUE")
    calm(game)
    expect_gold(game, 37, "from the old save")
    expect_kit(game, True, "from the old save")
    reopen(game, "CONTINUE")
    expect_kit(game, True, "on continuing again without having saved")
    rest(game)
    fall(game)
    try_again(game)
    expect_kit(game, True, "after saving and dying")
    game.restart(saves=PLAYTEST_SAVE)
    begin(game)
    expect_kit(game, False, "in a tester's new game")
    reopen(game, "CONTINUE")
    expect_kit(game, False, "on continuing that new game")
    game.restart(saves={"adventure.json": PLAYTEST_SAVE["adventure.json"]})
    choose(game, "CONTINUE")
    calm(game)
    expect_gold(game, 37, "for a tester who bought nothing")
    expect_kit(game, False, "for a tester who bought nothing")


@check("She throws by key or pad, one at a time, and only when she could swing")
def throwing(game: Game) -> None:
    equip(game)
    for key, way in (("D", (1, 0)), ("W", (0, -1)), ("A", (-1, 0)), ("S", (0, 1))):
        aim(game, HALL, key)
        boomerang = throw(game, "pad right shoulder" if key in "WS" else "I")
        game.step(10)
        game.measure("its way ahead of her", (boomerang.position - HALL).dot(way), at_least=20)
        game.tap("I")
        game.expect(len(in_flight(game)) == 1, "one boomerang at a time")
        catch(game)
    for key, doing in (("J", "swinging"), ("L", "dashing")):
        aim(game, HALL)
        game.tap(key, 1)
        game.expect(not can_throw(game), f"no throw while {doing}")
        game.step(FLIGHT + 20)
    fall(game)
    game.step(3)
    game.expect(not can_throw(game), "no throw once she has fallen")


@check("The boomerang is back in her hand after stairs, death and the title")
def back_in_hand(game: Game) -> None:
    equip(game)
    aim(game, (88, 322), "D")
    throw(game)
    game.hold("W")
    arrive(game)
    calm(game)
    game.expect(not in_flight(game), "no boomerang in the air upstairs")
    aim(game, COURT)
    game.expect(can_throw(game), "a throw after taking the stairs in mid-flight")
    game.tap("Escape")
    choose(game, "QUIT TO TITLE")
    choose(game, "CONTINUE")
    calm(game)
    aim(game, COURT)
    game.expect(can_throw(game), "a throw after quitting in mid-flight")
    fall(game)
    try_again(game)
    aim(game, COURT)
    game.expect(can_throw(game), "a throw after dying in mid-flight")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("The pause menu lists the boomerang only while she owns it", pictures=True)
def controls(game: Game) -> None:
    def expect_listed(is_listed: bool, when: str) -> None:
        game.tap("Escape")
        game.step(10)
        line = shows_text(game, "I: BOOMERANG") if is_listed else ~holds_text(game, "I: BOOMERANG")
        game.expect(line, when)
        game.expect(holds_text(game, "J: SWORD"))
        game.tap("Escape")

    begin(game)
    expect_listed(False, "no such control before she has one")
    set_gold(game, 21)
    buy(game, "BOOMERANG")
    expect_listed(True, "the control as soon as she has one")
    fall(game)
    try_again(game)
    expect_listed(False, "no such control once it is lost")


@check("Walls, shut doors and shut gates turn it back; water, lava and furniture do not")
def obstacles(game: Game) -> None:
    def expect_clear(place: tuple[int, int], key: str, what: str) -> None:
        game.measure(f"its range over {what}", reach(game, place, key), 70, 94)

    equip(game)
    expect_clear((360, 312), "D", "water")
    expect_clear((112, 312), "D", "the hearth")
    game.measure("its range at a shut gate", reach(game, (480, 272), "W"), at_most=44)
    game.measure("its range at a locked door", reach(game, (672, 272), "W"), at_most=44)
    game.measure("its range from against the gate", reach(game, (480, 246), "W"), at_most=20)
    reach(game, (470, 392), "D")
    game.step(30)
    expect_clear((480, 272), "W", "the gate that its lever has opened")
    visit(game, "forge")
    expect_clear((368, 432), "D", "lava")
    expect_clear((88, 464), "D", "the pedlar and a sign")
    visit(game, "gatehouse")
    game.find("Key").place((200, 104))
    game.measure("its range from against a wall", reach(game, (170, 104), "D"), at_most=20)
    expect_count(game, "keys", 0, "nothing to be fetched through a wall")


@check("It turns at the first thing that it strikes, and comes home to Wren touching nothing")
def coming_home(game: Game) -> None:
    equip(game)
    pot = game.find("Pot", kind="body")
    pot.place(east(30))
    slime = target(game, "Slime", east(66))
    game.measure("its range at a pot", reach(game, HALL, "D"), at_most=40)
    game.expect(not pot.exists and not is_stunned(game, slime), "only the pot to be struck")
    dismiss(game, slime)
    row = HALL + Vector((0, -32))
    aim(game, row)
    throw(game)
    game.step(33)
    slime.place(east(36, row))
    game.find("Pot2", kind="body").place(east(20, row))
    game.find("Key").place(east(46, row))
    catch(game)
    game.expect(not is_stunned(game, slime) and health(slime) == STURDY, "no hit on the way home")
    game.expect(game.find_all("Pot2", kind="body"), "no pot broken on the way home")
    expect_count(game, "keys", 0, "nothing gathered on the way home")
    aim(game, (480, 344))
    boomerang = throw(game)
    game.step(20)
    beyond_the_wall = (630, 288)
    stand(game, beyond_the_wall)
    last = [at for at in game.record(seconds(2.5), boomerang.watch()) if at is not None][-1]
    game.measure("how far from her its flight ends", last.distance_to(beyond_the_wall), at_most=20)
    game.expect(can_throw(game), "it to be in her hand again")


@check("It puts out a fireball on the way out, and flies on")
def fire(game: Game) -> None:
    equip(game)
    place = east(-24)
    aim(game, place)
    acolyte = target(game, "Acolyte", east(110, place))
    rouse(acolyte)
    game.until(lambda: fireballs(game), seconds(4), "a fireball", every=2)
    dismiss(game, acolyte)
    game.step(16)
    game.measure("its range through a fireball", reach(game, place, "D"), at_least=70)
    game.step(30)
    game.measure("her health", health(wren(game)), 8, 8)


@check("What it fetches is hers on arrival, just as if she had walked over it")
def fetching(game: Game) -> None:
    equip(game)
    for coin, distance in zip(spill(game, GOLD), (30, 36), strict=False):
        coin.place(east(distance))
    game.find("Key").place(east(60))
    aim(game, HALL)
    throw(game)
    game.step(36)
    expect_count(game, "keys", 0, "no key before it is back")
    expect_count(game, "gold", 1, "no gold before it is back")
    catch(game)
    game.expect(holds_text(game, "KEYS 1"), "one key")
    game.expect(holds_text(game, "FOUND A KEY"), "the usual notice")
    expect_gold(game, 3, "with both coins")
    visit(game, "cistern")
    stand(game, CISTERN_KEY)
    game.step(5)
    expect_count(game, "keys", 1, "a fetched key to stay taken")


@check("A fetched heart that she does not need is left at her feet")
def hearts(game: Game) -> None:
    equip(game)
    for heart, distance in zip(spill(game, HEART), (40, 60), strict=False):
        heart.place(east(distance))
    set_health(wren(game), 7, 8)
    aim(game, HALL)
    throw(game)
    game.step(15)
    moved_to = HALL + Vector((0, -40))
    stand(game, moved_to)
    catch(game)
    game.measure("her health with one of the two hearts", health(wren(game)), 8, 8)
    stand(game, east(60))
    set_health(wren(game), 2, 8)
    game.step(seconds(1))
    game.measure("her health away from the other", health(wren(game)), 2, 2)
    stand(game, moved_to)
    game.step(5)
    game.measure("her health back where she caught it", health(wren(game)), 4, 4)


@check("A key in mid-air is not lost on the stairs, and the Ember wins only for the living")
def interrupted_fetch(game: Game) -> None:
    equip(game)
    aim(game, east(60, CISTERN_KEY), "A")
    throw(game)
    game.step(34)
    visit(game, "gatehouse")
    expect_count(game, "keys", 0, "no key from a flight cut short")
    visit(game, "cistern")
    stand(game, CISTERN_KEY)
    game.step(5)
    expect_count(game, "keys", 1, "the key to be where it always was")
    visit(game, "forge")
    for is_alive in (False, True):
        part(target(game, "Warden", (340, 120)), "Health").call("damage", 99)
        aim(game, (280, 120))
        throw(game)
        game.step(34)
        if not is_alive:
            fall(game)
        game.step(seconds(1))
        has_won = bool(holds_text(game, "THE EMBER IS HOME"))
        game.expect(has_won == is_alive, "the fetched Ember to win the game, unless she has fallen")
        if not is_alive:
            try_again(game)


@check("Every kind of monster is stunned for two seconds: unhurt, still and harmless")
def stunning(game: Game) -> None:
    equip(game)
    player = wren(game)
    for name in KINDS:
        set_health(player, STURDY)
        aim(game, HALL)
        monster = target(game, name, east(40))
        part(monster, "Hitbox").set("active", True)
        hit = stun(game, monster)
        rouse(monster)
        game.step(20)
        stand(game, east(37))
        game.step(20)
        stand(game, HALL)
        game.step(hit + STUN - 15 - game.frame)
        game.measure(f"how far the {name} moves", monster.position.distance_to(east(40)), 0, 5)
        game.expect(health(monster) == STURDY, f"the {name} to be unhurt")
        game.expect(health(player) == STURDY and not fireballs(game), f"a harmless {name}")
        game.measure(f"the frames of the {name}'s stun", wake(game, monster) - hit, 108, 132)
        stand(game, monster.position)
        game.until(lambda: health(player) < STURDY, 20, f"the woken {name} to hurt at a touch")
        stand(game, HALL)
        if name == "Acolyte":
            game.until(lambda: fireballs(game), seconds(4), "the Acolyte to cast again", every=2)
        else:
            game.measure(f"the woken {name}'s speed", top_speed(game, monster, seconds(3)), 20)
        dismiss(game, monster)
        stand(game, (152, 350))
        game.step(seconds(3))


@check("A second hit starts the two seconds again; the sword bites and throws without ending them")
def stun_and_sword(game: Game) -> None:
    equip(game)
    aim(game, HALL)
    slime = target(game, "Slime", east(40))
    part(slime, "Hitbox").set("active", True)
    first = stun(game, slime)
    game.step(60)
    again = game.frame
    throw(game)
    game.step(first + STUN + 20 - game.frame)
    expect_harmless(game, slime, "once the first stun would have ended")
    game.measure("the frames from the second throw", wake(game, slime) - again, 115, 150)
    slime.place(east(24))
    game.step(3)
    hit = stun(game, slime)
    game.tap("J", 1)
    game.step(25)
    game.measure("the damage of a cut straight after the hit", STURDY - health(slime), 1, 1)
    thrown_to = slime.position
    game.measure("how far the cut throws it", thrown_to.x - east(24).x, at_least=10)
    game.measure("the frames of a stun with a cut in it", wake(game, slime) - hit, 108, 132)
    game.step(20)
    game.measure("how far it slides on waking", slime.position.distance_to(thrown_to), at_most=4)


@check("A stun breaks off a hop, a dive, a spell and a lunge")
def broken_attacks(game: Game) -> None:
    equip(game)
    set_health(wren(game), STURDY)
    for name, animation, wait, fastest in (
        ("Slime", "hop", 3, 20),
        ("Bat", None, 0, 75),
        ("Acolyte", "cast", 14, 60),
        ("Sentinel", "brace", 12, 70),
    ):
        aim(game, east(60))
        monster = target(game, name, east(24))
        resting = height(monster)
        rouse(monster)
        if animation:
            await_animation(game, monster, animation)
        else:
            await_dive(game, monster)
        game.step(wait)
        wren(game).place(east(-14 if name == "Bat" else -20, monster.position))
        stun(game, monster)
        game.step(20)
        game.measure(f"how far the {name} hangs in the air", height(monster) - resting, at_most=2)
        stand(game, east(-60 if monster.position.x > 470 else 60, monster.position))
        wake(game, monster)
        game.measure(f"the {name}'s speed on waking", top_speed(game, monster, 24), 0, fastest)
        game.expect(not fireballs(game), "no fireball from a broken spell")
        dismiss(game, monster)


@check("A Sentinel's shield turns it from the front, and is down for just as long as he is stunned")
def shields(game: Game) -> None:
    equip(game)
    post = east(30)
    sentinel = target(game, "Sentinel", post)  # he faces south
    front, back = post + Vector((0, 60)), post + Vector((0, -60))
    for start, key, run_to, stuns in ((front, "W", back, False), (back, "S", front, True)):
        aim(game, start, key)
        throw(game)
        stand(game, run_to)
        game.step(25)
        game.expect(is_stunned(game, sentinel) == stuns, "only a throw at his back to stun him")
        catch(game)
    game.measure("the damage to his front while stunned", cut(game, sentinel, (0, 18), "W"), 1, 1)
    wake(game, sentinel)
    game.measure("the damage to his front as he wakes", cut(game, sentinel, (0, 18), "W"), 0, 0)


@check("The boomerang does nothing to the Warden, dazed or not")
def the_warden(game: Game) -> None:
    equip(game, "forge")
    set_health(wren(game), STURDY)
    warden = target(game, "Warden", (340, 120))
    game.measure("its range at the Warden", reach(game, (290, 120), "D"), 20, 55)
    game.expect(not is_stunned(game, warden), "no stars over him")
    rouse(warden)
    game.until(lambda: warden.get("state") == WARDEN_DAZED, seconds(10), "him to hit a wall")
    dazed = game.frame
    game.step(30)
    aim(game, east(40, warden.position), "A")
    throw(game)
    game.step(20)
    game.expect(not is_stunned(game, warden), "no stars over the dazed Warden")
    game.until(lambda: warden.get("state") != WARDEN_DAZED, seconds(5), "him to recover")
    game.measure("the frames of his daze", game.frame - dazed, 120, 145)
    game.measure("his health", health(warden), STURDY, STURDY)


@check(
    "Stars are seen over a stunned monster, and a fetched key is seen riding back", pictures=True
)
def looks(game: Game) -> None:
    equip(game)
    aim(game, HALL)
    slime = target(game, "Slime", east(40))
    stun(game, slime)
    game.step(5)
    game.expect(is_on_screen(game, stars(game, slime.position)[0]), "stars")
    cut(game, slime)
    cut(game, slime)
    game.expect(is_stunned(game, slime), "the stars to go where it is thrown")
    set_health(slime, 1)
    stand(game, east(-18, slime.position))
    swing(game, "D")
    game.expect(not slime.exists, "the slime to die")
    game.expect(not any(each.visible for each in game.find_all(group="stars")), "no stars left")
    row = HALL + Vector((0, -32))
    aim(game, row)
    views = []
    for is_laden in (False, True):
        if is_laden:
            game.find("Key").place(east(70, row))
        boomerang = throw(game)
        game.step(42)
        views.append(game.picture().crop(spot(game, boomerang.position, 28)))
        game.expect(is_on_screen(game, boomerang), "the boomerang to be seen")
        catch(game)
    added = int(views[0].differs_from(views[1]).sum())
    game.measure("the pixels that a key adds to the boomerang", added, at_least=25)


@check("The boomerang and a stun wait for the pause menu, a sign and the shop")
def waiting(game: Game) -> None:
    equip(game, "gatehouse")
    sign, pedlar = (game.find(name).position for name in ("Signpost", "Pedlar"))
    for place, control in ((COURT, "Escape"), (sign, "E"), (pedlar, "E")):
        aim(game, COURT)
        slime = target(game, "Slime", east(24, COURT))
        part(slime, "Hitbox").set("active", True)
        hit = stun(game, slime)
        catch(game)
        slime.place(east(120, COURT))
        aim(game, place + Vector((0, 15)), "S")
        boomerang = throw(game)
        game.step(8)
        game.tap(control)
        game.expect(game.is_paused, "the game to wait")
        stopped, hung = game.frame, boomerang.position
        game.step(seconds(3))
        game.expect(boomerang.exists and boomerang.position == hung, "the boomerang to wait")
        if is_trading(game):
            press(game, "LEAVE")
        else:
            game.tap("Escape")
        game.until(lambda: not game.is_paused, seconds(1), "play to go on")
        waited = game.frame - stopped
        expect_harmless(game, slime, "after the wait")
        catch(game)
        game.measure("the frames of play in the stun", wake(game, slime) - hit - waited, 100, 140)


@check("The whirr is heard only while the boomerang moves, and obeys the Effects slider")
def whirr(game: Game) -> None:
    def expect_whirr(is_heard: bool, when: str) -> None:
        loudness = game.listen(14).loudness
        bounds = (HEARD, None) if is_heard else (None, SILENT)
        game.measure(f"the sound {when}, in dB", loudness, *bounds)

    equip(game)
    aim(game, HALL)
    game.step(seconds(1))
    throw(game)
    game.step(8)
    expect_whirr(True, "on the way out")
    game.tap("Escape")
    game.step(30)
    expect_whirr(False, "in the pause menu")
    game.tap("Escape")
    game.step(18)
    expect_whirr(True, "on the way home")
    catch(game)
    game.step(30)
    expect_whirr(False, "once it is caught")
    throw(game)
    game.tap("Escape")
    choose(game, "QUIT TO TITLE")
    game.step(30)
    expect_whirr(False, "on the title screen")
    choose(game, "CONTINUE")
    calm(game)
    set_option(game, "effects", 0.0)
    aim(game, (100, 350))
    throw(game)
    game.step(10)
    expect_whirr(False, "with Effects at nothing")


@check("The game can still be won from the title without buying anything")
def winnable(game: Game) -> None:
    win(game)
    game.expect(not game.errors, "no script errors", saw=game.errors)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
