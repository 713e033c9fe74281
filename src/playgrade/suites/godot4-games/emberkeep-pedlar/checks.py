"""The pedlar, his boomerang and hourglass, and suspending, in Emberkeep.

Gold is handed out as set-up; everything is bought in the shop and thrown with real input.
"""

import json

from playgrade.checks import (
    Box,
    Game,
    Thing,
    Vector,
    check,
    has_changed,
    holds_text,
    is_on_screen,
    seconds,
    shows_text,
    spot,
)

from . import scenes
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
from .scenes import (
    PORCH,
    WARDEN_BRACING,
    WARDEN_CASTING,
    WARDEN_DAZED,
    await_animation,
    await_dive,
    await_warden,
    summon,
    top_speed,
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
    fireballs,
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
from .turning import (
    FILLED,
    SPAN,
    Facts,
    echoes,
    enter,
    expect_break_unfelt,
    expect_stock,
    expect_turn_repeats,
    is_open,
    is_ready,
    outfit,
    slay,
    stock,
    suspend,
    take_a_break,
    take_up,
    turn,
)

COURT = Vector((104, 336))  # open floor in the Gatehouse
CISTERN_KEY = (72, 104)
KINDS = ("Slime", "Bat", "Acolyte", "Sentinel")
HEART, GOLD, EMBER = 0, 1, 4  # kinds of item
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
    for control in [down] * 5 + [up] * 5:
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


def height(monster: Thing) -> float:
    return monster.position.y - part(monster, "Sprite").position.y


def expect_harmless(game: Game, monster: Thing, when: str) -> None:
    """Stars alone do not prove a stun, so touch it."""
    stood, before = wren(game).position, health(wren(game))
    stand(game, monster.position)
    game.step(4)
    stand(game, stood)
    game.expect(health(wren(game)) == before, f"the {monster.name} to be harmless {when}")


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
        for words in ("BOOMERANG 20", "WHETSTONE 40", "HOURGLASS 30", "TONIC 10"):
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
    aim(game, HALL)
    game.measure("its speed", top_speed(game, throw(game), 8), 140, 180)
    game.measure("how far she walks while it flies", push(game, "S", 14).y - HALL.y, at_least=12)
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


def expect_filling(game: Game, when: str, frames: int = SPAN) -> None:
    game.expect(not is_ready(game), f"an empty glass {when}")
    taken = game.until(lambda: is_ready(game), seconds(5), f"the glass to fill {when}", every=4)
    game.measure(f"the frames that it takes to fill {when}", taken, frames - 40, frames + 20)


def expect_no_turn(game: Game, when: str) -> None:
    stand(game, east(20, wren(game).position))
    stood = wren(game).position
    game.tap("U")
    game.step(8)
    game.expect(wren(game).position.distance_to(stood) < 3 and not echoes(game), f"no turn {when}")


def expect_fits(game: Game, *lines: str) -> None:
    for words in lines:
        game.expect(shows_text(game, words))
        for box in (text.box for text in game.texts() if words in text.text.upper()):
            is_whole = box.top > 0 and box.bottom < game.screen_size[1]
            game.expect(is_whole, f"{words} to be clear of the screen's edges", saw=box)


def ransack(game: Game) -> None:
    """In under two seconds of play: a key, a door, a chest, pots, kills, loot and a purchase."""
    for place in ((216, 104), (416, 262), (504, 281)):
        stand(game, place)
        game.step(4)
    game.tap("E")
    slay(game, "Pot", "Pot2", "Pot5", "Pot6", "Slime2", "Slime3", "Slime4", "Bat")
    for place in ((42, 392), (58, 405)):
        stand(game, place)
    buy(game, "WHETSTONE")
    stand(game, COURT)


def stroll(game: Game) -> list[Vector]:
    """Walk a crooked way east from the Gatehouse's porch, with a dash. Her place on each frame."""
    path = []
    for keys, frames in (("D", 70), ("W", 14), ("D", 20), ("S", 14), ("DL", 50), ("", 20)):
        game.hold(*keys)
        path += game.record(frames, wren(game).watch())
        game.release()
    return path


def expect_retraces(game: Game, echo: Thing, path: list[Vector], frame: int, who: str) -> None:
    """For the next 40 frames, it follows the path from about that frame on."""
    seen = game.record(40, echo.watch())
    game.expect(None not in seen, f"{who} to last")
    strays = [
        max(a.distance_to(b) for a, b in zip(seen, path[max(frame + shift, 0) :], strict=False))
        for shift in range(-24, 25)  # each turn may be a little out
    ]
    game.measure(f"how far {who} strays from her steps", min(strays), at_most=6)


def expect_gate_counts(game: Game, when: str) -> None:
    slay(game, "Acolyte")
    game.step(10)
    game.expect(not is_open(game, "Gate"), f"the Smithy's gate to wait for the last kill {when}")
    slay(game, "Bat")
    game.step(10)
    game.expect(is_open(game, "Gate"), f"the last kill to raise the Smithy's gate {when}")


def expect_warden_hunts(game: Game, when: str) -> None:
    """Once awake he sees across his whole hall."""
    warden = await_warden(game, WARDEN_CASTING)
    x, y = warden.position
    stand(game, (400 if x < 320 else 240, 64 if y > 110 else 160))
    await_warden(game, WARDEN_BRACING)
    gap = wren(game).position - warden.position
    game.measure(f"his aim at her {when}", gap.dot(warden.get("heading")) / gap.length, 0.9)


def expect_ember_wins(game: Game) -> None:
    embers = [each for each in game.find_all(group="pickups") if each.get("item:kind") == EMBER]
    game.expect(len(embers) == 1, "one Ember", saw=len(embers))
    stand(game, embers[0].position)
    game.until(lambda: holds_text(game, "THE EMBER IS HOME"), seconds(2), "victory", every=5)


@check("The hourglass is bought like the rest, and turns only when three seconds have filled it")
def filling(game: Game) -> None:
    begin(game)
    set_gold(game, 30)
    enter(game, "gatehouse")
    game.step(FILLED)
    expect_no_turn(game, "before she owns it")
    open_shop(game)
    press(game, "HOURGLASS 30")
    expect_gold(game, 0, "after buying it")
    game.expect(holds_text(game, "HOURGLASS SOLD"))
    game.step(FILLED)
    leave(game)
    expect_filling(game, "once bought")
    game.tap("Escape")
    game.expect(holds_text(game, "U: HOURGLASS"))
    game.tap("U")
    game.tap("Escape")
    game.step(10)
    game.expect(is_ready(game) and not echoes(game), "no turn from the pause menu")
    fall(game)
    try_again(game)
    game.step(FILLED)
    game.expect(not is_ready(game), "an unsaved hourglass to be lost")
    game.tap("Escape")
    game.expect(~holds_text(game, "U: HOURGLASS"))
    game.tap("Escape")
    buy(game, "HOURGLASS")
    game.step(FILLED)
    enter(game, "cistern")
    expect_no_turn(game, "just after the stairs")
    expect_filling(game, "after the stairs", SPAN - 24)
    rest(game)
    expect_filling(game, "after resting")
    turn(game, "pad left shoulder")
    game.tap("Escape")
    game.step(FILLED)
    game.tap("Escape")
    expect_filling(game, "after a turn and a pause")
    reopen(game, "CONTINUE")
    expect_filling(game, "on continuing from a save")


@check("After a turn, monsters and fireballs carry on just as they did the first time")
def turned_monsters(game: Game) -> None:
    outfit(game, "gatehouse", "HOURGLASS")
    for scene in scenes.MONSTERS:
        expect_turn_repeats(game, "cistern", scene)


@check("After a turn, Wren, her boomerang and its stuns carry on just as they did the first time")
def turned_wren(game: Game) -> None:
    outfit(game, "gatehouse", "HOURGLASS", "BOOMERANG")
    for scene in scenes.WREN:
        expect_turn_repeats(game, "cistern", scene)
    aim(game, HALL)
    game.step(FILLED)
    throw(game)
    game.step(10)
    turn(game)
    game.expect(not in_flight(game), "a throw to be undone")
    throw(game)
    game.step(SPAN + 10)
    turn(game)
    game.tap("I", 1)
    game.expect(len(in_flight(game)) == 1, "no second boomerang while the first is back in flight")
    catch(game)
    game.expect(can_throw(game), "a throw once it is caught")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("After a turn, the Warden and the spikes carry on just as they did the first time")
def turned_forge(game: Game) -> None:
    outfit(game, "gatehouse", "HOURGLASS")
    for scene in scenes.WARDEN:
        expect_turn_repeats(game, "forge", scene)


@check("A turn undoes all that was taken, opened, slain or bought in three seconds, and no more")
def undoing(game: Game) -> None:
    outfit(game, "gatehouse", "HOURGLASS")
    slime = summon(game, "Slime", (64, 140))
    stand(game, (192, 303))
    game.step(FILLED)
    before = stock(game)
    ransack(game)
    after = stock(game)
    stand(game, slime.position)
    game.step(4)
    turn(game)
    game.step(10)
    game.expect(holds_text(game, "E: TRADE"), "the prompt of where she is back")
    expect_stock(game, before, "after the turn")
    game.step(FILLED)
    expect_stock(game, before, "once the echo has walked over it all")
    ransack(game)
    expect_stock(game, after, "on doing it all again")
    game.step(FILLED)
    turn(game)
    game.expect(~holds_text(game, "E: TRADE"), "no prompt in the open")
    stand(game, (504, 281))
    game.tap("E")
    expect_stock(game, after, "after a turn that does not reach so far")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("What a turn undid stays undone in the next save, and a turn does not save")
def undone_for_good(game: Game) -> None:
    outfit(game, "gatehouse", "HOURGLASS")
    before = stock(game)
    game.step(FILLED)
    ransack(game)
    turn(game)
    expect_edge(game, 1, "once the whetstone is unbought")
    enter(game, "gatehouse")
    expect_stock(game, before, "on coming back")
    ransack(game)
    game.step(FILLED)
    turn(game)
    fall(game)
    try_again(game)
    expect_stock(game, before, "after Try Again")


@check("A turn undoes the Smithy's gate, a heart vessel, and the Warden's waking and death")
def undoing_the_forge(game: Game) -> None:
    outfit(game, "forge", "HOURGLASS")
    slay(game, "Sentinel", "Sentinel2")
    game.step(FILLED)
    before = stock(game)
    slay(game, "Acolyte", "Bat")
    stand(game, (464, 281))
    game.tap("E")
    stand(game, (320, 160))
    game.step(40)
    turn(game)
    game.step(FILLED)
    expect_stock(game, before, "after the turn")
    expect_gate_counts(game, "after a turn")
    stand(game, (320, 160))
    part(game.find("Warden"), "Health").call("damage", 5)
    stand(game, (100, 500))
    game.step(FILLED)
    before = stock(game)
    slay(game, "Warden")
    game.step(40)
    turn(game)
    game.step(30)
    expect_stock(game, before, "once his death is undone")
    expect_warden_hunts(game, "after a turn")
    stand(game, (100, 500))
    slay(game, "Warden")
    expect_ember_wins(game)
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("A turn saves her as she falls, but not from the defeat screen")
def cheating_death(game: Game) -> None:
    outfit(game, "gatehouse", "HOURGLASS", "BOOMERANG")
    stand(game, (192, 303))
    game.step(FILLED)
    before = stock(game)
    fall(game)
    game.step(12)
    turn(game)
    game.step(seconds(1.5))
    game.expect(not game.is_paused and not holds_text(game, "YOU HAVE FALLEN"), "no defeat")
    expect_stock(game, before, "once her fall is undone")
    sprite = part(wren(game), "Sprite")
    game.measure("how far she leans", abs(sprite.get("rotation")), at_most=0.1)
    game.measure("her colour", min(sprite.get("modulate")), at_least=0.9)
    buy(game, "WHETSTONE")
    game.measure("how far she walks", push(game, "S", 20).y - 303, at_least=15)
    game.expect(can_throw(game), "a throw")
    game.step(FILLED)
    fall(game)
    game.until(lambda: holds_text(game, "YOU HAVE FALLEN"), seconds(3), "defeat", every=10)
    game.tap("U")
    game.step(20)
    game.expect(holds_text(game, "YOU HAVE FALLEN"), "no turn from the defeat screen")


@check("The echo retraces her three seconds, waits with the game, and returns with a later turn")
def retracing(game: Game) -> None:
    outfit(game, "gatehouse", "HOURGLASS")
    game.step(FILLED)
    path = stroll(game)[-SPAN:]
    game.tap("Escape")
    game.step(seconds(2))
    game.tap("Escape", 1)
    turn(game)
    turned = game.frame - 10
    game.measure(
        "how far she is from where she was", wren(game).position.distance_to(path[0]), 0, 20
    )
    game.expect(len(echoes(game)) == 1, "one echo", saw=len(echoes(game)))
    expect_retraces(game, echoes(game)[0], path, 12, "the echo")
    game.tap("Escape")
    game.step(97)
    game.tap("Escape")
    turned += 100
    for _ in range(2):
        expect_retraces(game, echoes(game)[0], path, game.frame - turned + 2, "the paused echo")
    game.until(lambda: not echoes(game), seconds(2), "the echo to go", every=3)
    game.measure("the frames that it lasts", game.frame - turned, 160, 210)
    game.step(turned + SPAN + 60 - game.frame)
    turn(game)
    game.expect(len(echoes(game)) == 2, "the old echo and a new one", saw=len(echoes(game)))
    old = max(echoes(game), key=lambda echo: echo.position.x)
    expect_retraces(game, old, path, 68, "the old echo")
    enter(game, "gatehouse")
    game.expect(not echoes(game), "no echo after the stairs")


@check("The echo's sword strikes as hers would; monsters ignore it, and it throws nothing")
def echoed_blows(game: Game) -> None:
    outfit(game, "cistern", "HOURGLASS", "BOOMERANG", "WHETSTONE")
    post = east(30)
    summon(game, "Sentinel", post)  # he faces south
    stand(game, PORCH)
    game.step(FILLED)
    began = game.frame
    game.step(16)
    for place, key in (
        (post + Vector((0, 18)), "W"),
        (post + Vector((0, -20)), "S"),
        ((502, 392), "D"),
    ):
        aim(game, place, key)
        game.tap("J", 1)
        game.step(30)
    throw(game)
    game.step(began + SPAN - game.frame)
    turn(game)
    sentinel = game.find("Sentinel")
    game.expect(not is_open(game, "Gate"), "the gate to be shut again")
    game.step(40)
    game.measure("his health after the echo's cut at his shield", health(sentinel), 5, 5)
    game.measure("how far he stirs for an echo", sentinel.position.distance_to(post), at_most=2)
    game.step(48)
    game.measure("his health after its cut at his back", health(sentinel), 3, 3)
    game.measure("how far that throws him south", sentinel.position.y - post.y, at_least=3)
    game.expect(not is_open(game, "Gate"), "the gate to wait for the echo")
    game.step(56)
    game.expect(is_open(game, "Gate"), "the echo to throw the lever")
    game.expect(not in_flight(game), "the echo to throw nothing")


@check("After a suspension, monsters, fireballs and spikes carry on as if she had only paused")
def suspended_monsters(game: Game) -> None:
    begin(game)
    for scene in scenes.MONSTERS:
        expect_break_unfelt(game, "cistern", scene, closing=scene in (scenes.dive, scenes.search))
    for scene in scenes.WARDEN:
        expect_break_unfelt(game, "forge", scene, closing=scene is scenes.charge)


@check("After a suspension, Wren, her boomerang and its stuns carry on as if she had only paused")
def suspended_wren(game: Game) -> None:
    outfit(game, "cistern", "BOOMERANG")
    for scene in scenes.WREN:
        expect_break_unfelt(game, "cistern", scene, closing=scene is scenes.homeward)
    aim(game, east(60, CISTERN_KEY), "A")
    slay(game, *(each.name for each in game.find_all(group="monsters")))
    throw(game)
    game.step(26)
    suspend(game)
    game.restart()
    take_up(game)
    game.step(30)
    game.measure("the sound before she resumes, in dB", game.listen(14).loudness, at_most=SILENT)
    game.tap("Escape")
    game.measure("the whirr once she does, in dB", game.listen(12).loudness, at_least=HEARD)
    catch(game)
    enter(game, "cistern")
    stand(game, CISTERN_KEY)
    game.step(5)
    expect_count(game, "keys", 1, "a key that was in mid-air to be hers, once")


@check("A suspension keeps the glass's sand, what it can undo, and an echo in mid-stride")
def suspended_glass(game: Game) -> None:
    outfit(game, "gatehouse", "HOURGLASS")
    game.step(FILLED)
    before = stock(game)
    ransack(game)
    take_a_break(game)
    game.step(2)
    turn(game)
    expect_stock(game, before, "after a turn back past the suspension")
    game.step(80)
    take_a_break(game, closing=False)
    expect_filling(game, "from half full", SPAN // 2)
    expect_break_unfelt(game, "cistern", scenes.echo, closing=True)
    game.expect(health(game.find("Slime")) == 1, "the echo's cut to land")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("A suspension keeps the slain, loot, the Smithy's count, the Warden's fight and the Ember")
def suspended_floor(game: Game) -> None:
    begin(game)
    enter(game, "forge")
    slay(game, "Sentinel", "Sentinel2", "Pot", "Pot2", "Pot3")
    stand(game, (320, 160))
    part(game.find("Warden"), "Health").call("damage", 5)
    stand(game, (112, 479))
    before = stock(game)
    suspend(game)
    take_up(game)
    choose(game, "SUSPEND")
    game.restart()
    take_up(game)
    game.tap("Escape")
    game.step(30)
    expect_stock(game, before, "after suspending twice over")
    game.expect(holds_text(game, "E: TRADE"), "the pedlar's prompt")
    expect_gate_counts(game, "after a suspension")
    expect_warden_hunts(game, "after a suspension")
    stand(game, (100, 500))
    slay(game, "Warden")
    game.step(30)
    before = stock(game)
    take_a_break(game)
    game.step(30)
    expect_stock(game, before, "with the Warden dead")
    expect_ember_wins(game)
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("Suspending is not saving: it is continued once, and New Game discards it")
def suspending(game: Game) -> None:
    def play_and_suspend() -> Facts:
        enter(game, "gatehouse")
        ransack(game)
        set_health(wren(game), 3, 12)
        played = stock(game)
        suspend(game)
        return played

    def expect_plain_continue(wanted: Facts, when: str) -> None:
        game.restart()
        choose(game, "CONTINUE")
        game.expect(not game.is_paused, f"play to start at once {when}")
        expect_stock(game, wanted, when)

    begin(game)
    fresh = stock(game)
    set_gold(game, 50)
    enter(game, "gatehouse")
    saved, played = stock(game), play_and_suspend()
    game.restart()
    take_up(game)
    game.tap("Escape")
    expect_stock(game, played, "on continuing")
    expect_edge(game, 2, "with the unsaved whetstone")
    fall(game)
    try_again(game)
    expect_stock(game, saved, "after Try Again")
    play_and_suspend()
    take_up(game)
    expect_plain_continue(saved, "on continuing a second time")
    play_and_suspend()
    begin(game)
    expect_stock(game, fresh, "in a new game")
    expect_plain_continue(fresh, "on continuing that new game")


@check("The menus, the glass and the echo can be seen, and undone things look it", pictures=True)
def hourglass_looks(game: Game) -> None:
    outfit(game, "gatehouse", "HOURGLASS", "BOOMERANG")
    set_option(game, "shake", False)
    game.step(FILLED)
    open_shop(game)
    expect_fits(game, "BOOMERANG SOLD", "HOURGLASS SOLD", "LEAVE")
    leave(game)
    game.tap("Escape")
    game.step(10)
    expect_fits(game, "PAUSED", "SUSPEND", "E: USE", "I: BOOMERANG", "U: HOURGLASS")
    game.tap("Escape")
    stand(game, (456, 310))
    game.step(FILLED)
    game.expect(shows_text(game, "GLASS READY"))
    before = game.picture()
    game.step(20)
    game.tap("A", 30)
    ransack(game)
    set_health(wren(game), 2, 12)
    game.step(10)
    turn(game)
    game.step(20)
    game.expect(echoes(game) and is_on_screen(game, echoes(game)[0], at_least=100), "an echo")
    game.step(FILLED)
    after = game.picture()
    boxes = {name: spot(game, game.find(name).position, 16) for name in ("LockedDoor", "Chest")}
    for name, box in {**boxes, "hearts": Box(32, 10, 142, 30)}.items():
        game.expect(~has_changed(before, after, box, at_least=0.1), f"the {name} to look as before")


@check("The game can still be won from the title without buying anything")
def winnable(game: Game) -> None:
    win(game)
    game.expect(not game.errors, "no script errors", saw=game.errors)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
