"""Barricades, Beacons and saved battles in Brinewatch.

Nothing here looks for a barricade's node or a saved file. A barricade is known by its panel and by
what creeps do at it, and a continued battle is compared with a twin that was only paused.

Shingle Cove's road runs east along y = 80, where a creep's x is its way less 16, and then south
along x = 176, where its y is its way less 112.
"""

import math
import re
from typing import Any

import numpy as np

from playgrade.checks import (
    Box,
    Game,
    Thing,
    Vector,
    check,
    has_button,
    has_changed,
    holds_text,
    seconds,
)

from .playing import (
    ALL_OPEN,
    BARE_GROUND,
    COASTS,
    STURDY,
    Point,
    battle,
    begin,
    blows,
    can_press,
    creeps,
    dummy,
    fire_cannon,
    gold,
    order,
    pace,
    press,
    says,
    set_gold,
    set_option,
    spawn,
    tile,
    win,
)

GATE, GATE_WAY = tile(4, 2), 160  # a tile of Shingle Cove's road, and how far along it is
BEND, ACROSS, BELOW, FAR_PLOT = tile(4, 3), tile(6, 3), tile(4, 5), tile(6, 6)
HEALTH = re.compile(r"Health\s*(\d+)\s*/\s*100", re.IGNORECASE)
HEARD, SILENT = -48, -70


def put(game: Game, *places: Point) -> None:
    for place in places:
        purse = gold(game)
        press(game, "Barricade 40")
        order(game, place)
        game.expect(gold(game) == purse - 40, f"a barricade at {place}", saw=gold(game) - purse)


def shown_health(game: Game) -> int:
    """What the sidebar says, or 0."""
    found = HEALTH.search(" ".join(text.text for text in game.texts()))
    return int(found[1]) if found else 0


def health_at(game: Game, place: Point) -> int:
    game.click(BARE_GROUND, "right")
    order(game, place)
    return shown_health(game)


def expect_health(game: Game, wanted: int, note: str) -> None:
    game.measure(f"the barricade's health {note}", shown_health(game), wanted, wanted)


def expect_halted(game: Game, creep: Thing, way: float) -> None:
    """That creep stands short of the barricade that is so far along its road."""
    game.measure(f"how far short {creep} halts", way - creep.get("travelled"), 16, 24)


def besiege(game: Game, kind: str) -> Thing:
    """Set-up: a creep that is just about to halt at the gate."""
    return spawn(game, kind, GATE_WAY - 20.5)


def way_at(distance: float) -> float:
    """How far along the road a creep is when it has come that near the plot at the bend."""
    return 160 - math.sqrt(distance**2 - 32**2)


def expect_reach(game: Game, plot: Point, reach: int, note: str) -> None:
    order(game, plot)
    says(game, f"Reach {reach}", note=note)


def state(game: Game) -> list[Any]:
    """All of the battle that the start's own members show."""
    ledger = [battle(game, "Ledger").watch(name) for name in ("gold", "lives", "stopped")]
    counts = game.sample(*ledger, battle(game, "Tide").watch("sent"), battle(game).watch("speed"))
    fields = ("kind:id", "road", "travelled", "health")
    return [counts, sorted(game.sample(*map(creep.watch, fields)) for creep in creeps(game))]


def is_alike(ours: list[Any], theirs: list[Any]) -> bool:
    if ours[0] != theirs[0] or len(ours[1]) != len(theirs[1]):
        return False
    unmatched = list(theirs[1])
    for kind, road, way, health in ours[1]:
        same = [c for c in unmatched if c[:2] + c[3:] == [kind, road, health]]
        nearest = min(same, key=lambda c: abs(c[2] - way), default=None)
        if not nearest or abs(nearest[2] - way) > 3:
            return False
        unmatched.remove(nearest)
    return True


def take_break(game: Game, twin: Game, closes: bool = False) -> None:
    """One saves and continues, while its twin only pauses."""
    for each in (game, twin):
        each.tap("Escape")
    press(game, "Save and quit")
    if closes:
        game.restart()
    game.step(20)
    press(game, "Continue")
    game.step(30)
    for each in (game, twin):
        each.click("Resume")


def expect_in_step(game: Game, twin: Game, frames: int, note: str) -> None:
    """Play both on. They must then agree, give or take two frames."""
    game.step(frames)
    ours = state(game)
    game.step(2)
    twin.step(frames - 3)
    window = []
    for _ in range(5):
        twin.step()
        window.append(state(twin))
    is_same = any(is_alike(ours, theirs) for theirs in window)
    game.expect(is_same, f"{note} to be as after a pause: {window[2]}"[:400], saw=ours)


def save_and_quit(game: Game) -> None:
    press(game, "Menu", "Save and quit")
    game.step(20)


def carry_on(game: Game) -> None:
    game.step(20)
    press(game, "Continue")
    game.step(20)
    press(game, "Resume")


@check("A barricade costs 40, by button or key, and at most three stand")
def placing(game: Game) -> None:
    begin(game, purse=39)
    game.expect(not can_press(game, "Barricade 40"), "a disabled button at 39 gold")
    game.tap("B")
    order(game, BEND)
    says(game, "Harpoon 50", note="B to do nothing, so that a click selects a plot")
    set_gold(game, 40)
    put(game, GATE + Vector((13, -13)))
    game.measure("a new barricade's health", health_at(game, GATE), 100, 100)
    set_gold(game, 500)
    game.tap("B")
    order(game, tile(5, 5))
    order(game, tile(5, 6))
    says(game, "Gold 460", note="one barricade for one press of B")
    put(game, tile(8, 7))
    game.expect(not can_press(game, "Barricade 40"), "a disabled button with three standing")
    game.tap("B")
    order(game, tile(10, 5))
    says(game, "Gold 420", note="no fourth barricade")
    press(game, "Menu", "Restart")
    game.measure("its health after Restart", health_at(game, GATE), 0, 0)
    put(game, GATE, tile(5, 5), tile(8, 7))


@check("A click on the wrong tile is refused, and the placing goes on")
def refusals(game: Game) -> None:
    for coast, wrong, right in (
        (0, ((0, 2), (1, 2), (14, 3), (4, 3), (7, 5), (15, 3), (3, 3)), (13, 3)),
        (1, ((1, 8), (14, 7), (8, 2), (7, 2), (10, 1), (6, 6)), (2, 8)),
        (2, ((1, 4), (14, 7), (4, 4), (6, 5), (6, 8)), (7, 4)),
    ):
        begin(game, coast)
        press(game, "Barricade 40")
        for cell in wrong:
            order(game, tile(*cell))
            is_refused = gold(game) == 2000 and not can_press(game, "Harpoon")
            game.expect(is_refused, f"{cell} of {COASTS[coast]} to be refused")
        order(game, tile(*right))
        says(game, "Gold 1960", note=f"{right} of {COASTS[coast]} to be taken")
    begin(game)
    put(game, GATE)
    dummy(game, "crab", 256 + 18)
    dummy(game, "crab", 448 - 30)
    dummy(game, "gull", 352)
    press(game, "Barricade 40")
    for place in (GATE, tile(5, 4)):
        order(game, place)
        says(game, "Gold 1960", note="a tile with a barricade, or a crab, to be refused")
    order(game, tile(8, 7))
    says(game, "Gold 1920", note="a crab 30 away to be no bar")
    put(game, tile(10, 5))


@check("Placing, aiming and selecting are done one thing at a time")
def modes(game: Game) -> None:
    begin(game)
    press(game, "Barricade 40")
    game.click(BARE_GROUND, "right")
    order(game, GATE)
    says(game, "Gold 2000", note="a right click to cancel")
    order(game, BEND)
    press(game, "Barricade 40")
    game.expect(not can_press(game, "Harpoon"), "the plot to be deselected")
    game.tap("Escape")
    order(game, GATE)
    game.tap("Escape")
    says(game, "Gold 2000", note="no placing in a pause")
    game.tap("C")
    game.tap("B")
    order(game, GATE)
    order(game, BARE_GROUND)
    game.expect(gold(game) == 1960 and can_press(game, "Cannon$"), "a barricade, and no shot")
    game.tap("B")
    game.tap("C")
    order(game, tile(8, 7))
    order(game, tile(10, 5))
    game.expect(gold(game) == 1960 and not can_press(game, "Cannon"), "a shot, and no barricade")
    order(game, BEND, "Harpoon")
    order(game, GATE)
    game.expect(shown_health(game) and not can_press(game, "Sell"), "the barricade's panel alone")
    order(game, BEND)
    game.expect(can_press(game, "Sell") and not shown_health(game), "the tower's panel alone")
    for place, button in ((BARE_GROUND, "left"), (GATE, "right")):
        order(game, GATE)
        game.click(place, button)
        game.step(2)
        expect_health(game, 0, f"in the sidebar after a {button} click that deselects")


@check("Every walker halts at a barricade, at any speed, while gulls and those past it go on")
def blocking(game: Game) -> None:
    for presses in (0, 2):
        begin(game)
        press(game, *["Speed"] * presses)
        put(game, GATE, tile(10, 5))
        kinds = ("crab", "eel", "turtle", "jelly", "polyp", "kraken")
        walkers = [spawn(game, kind, 124) for kind in kinds]
        past, gull = spawn(game, "crab", 186), spawn(game, "gull", 300)
        game.step(75 // (presses + 1))
        for walker in walkers:
            expect_halted(game, walker, GATE_WAY)
        game.measure("the way of a crab that was past", past.get("travelled"), at_least=225)
        game.measure("the way of a gull", gull.get("travelled"), at_least=355)


@check("A barricade holds both roads where they are one, and only its own where they are not")
def roads(game: Game) -> None:
    for coast, cell, ways in (
        (1, (7, 5), (512, 352)),
        (1, (11, 7), (704, 544)),
        (2, (7, 4), (768, 384)),
        (2, (9, 7), (928, 544)),
    ):
        begin(game, coast)
        put(game, tile(*cell))
        eels = [spawn(game, "eel", way - 60, road) for road, way in enumerate(ways)]
        game.step(80)
        for eel, way in zip(eels, ways, strict=True):
            expect_halted(game, eel, way)
    for coast, cell, road, way in ((1, (7, 4), 1, 300), (2, (6, 4), 0, 720)):
        begin(game, coast)
        put(game, tile(*cell))
        eel = spawn(game, "eel", way, road)
        game.measure("the speed of an eel on the other road", pace(game, eel, 90), at_least=60)


@check("Polyps do not get past the barricade at which their jelly bursts")
def polyps(game: Game) -> None:
    begin(game)
    put(game, GATE)
    jelly = besiege(game, "jelly")
    game.step(20)
    jelly.call("hurt", 999)
    order(game, GATE)
    game.step(90)
    ways = [creep.get("travelled") for creep in creeps(game)]
    game.expect(len(ways) == 3 and max(ways) < GATE_WAY, "three polyps short of it", saw=ways)
    expect_health(game, 85, "after a blow from each")


@check("Each kind strikes once a second, for five times its toll, in the game's own time")
def wear(game: Game) -> None:
    for kind, blow, speed in (
        ("crab", 5, 1),
        ("eel", 5, 3),
        ("turtle", 10, 2),
        ("jelly", 10, 1),
        ("kraken", 50, 1),
    ):
        begin(game)
        put(game, GATE)
        order(game, GATE, *["Speed"] * (speed - 1))
        besiege(game, kind)
        game.step(42 // speed)
        expect_health(game, 100, f"before a {kind}'s first blow")
        game.step(48 // speed)
        expect_health(game, 100 - blow, f"after a {kind}'s first blow at x{speed}")
        if kind != "kraken":
            game.tap("Escape")
            game.step(120)
            game.tap("Escape")
            game.step(114 // speed)
            expect_health(game, 100 - 3 * blow, f"two seconds and a pause later, at x{speed}")


@check("A chilled creep strikes half as often, but the Kraken is never chilled")
def cold(game: Game) -> None:
    for kind, frames, left in (("turtle", seconds(7), 70), ("kraken", seconds(1.5), 50)):
        begin(game)
        put(game, GATE)
        order(game, BEND, "Chiller")
        order(game, GATE)
        besiege(game, kind)
        game.step(frames)
        expect_health(game, left, f"under a {kind}'s blows, beside a Chiller")


@check("A barricade that falls frees its creeps, its tile and its place among the three")
def falling(game: Game) -> None:
    begin(game)
    put(game, tile(5, 2), GATE, tile(8, 7))
    order(game, GATE)
    krakens = [besiege(game, "kraken") for _ in range(3)]
    game.step(80)
    game.expect(~holds_text(game, re.compile(r"Repair\s*\d|/\s*100")), "its panel to go")
    game.step(seconds(2))
    for kraken in krakens:
        expect_halted(game, kraken, GATE_WAY + 32)
    game.step(seconds(3))
    put(game, GATE, tile(10, 5))
    game.expect(not can_press(game, "Barricade 40"), "three to be standing again")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("The cannon harms barricades in its splash, and towers do not")
def friendly_fire(game: Game) -> None:
    begin(game)
    put(game, tile(3, 2), GATE, tile(5, 2))
    for plot, tower in ((BEND, "Mortar"), (ACROSS, "Coil"), (tile(3, 1), "Chiller")):
        order(game, plot, tower)
    dummy(game, "crab", 216)
    game.step(60)
    fire_cannon(game, (128, 80))
    game.step(50)
    left = [health_at(game, tile(column, 2)) for column in (3, 4, 5)]
    game.expect(left == [60, 60, 100], "healths of 60, 60 and 100", saw=left)


@check("Repair costs a gold for every four missing, rounded up")
def repair(game: Game) -> None:
    begin(game)
    put(game, GATE)
    order(game, GATE)
    game.expect(not can_press(game, "Repair"), "nothing to repair")
    crab = besiege(game, "crab")
    game.step(seconds(5.5))
    crab.call("hurt", 999)
    set_gold(game, 6)
    says(game, "Health 75 / 100", "Repair 7")
    game.expect(not can_press(game, "Repair"), "6 gold not to be enough")
    set_gold(game, 7)
    press(game, "Repair")
    says(game, "Health 100 / 100", "Gold 0")


@check("The tint, the barricade and its health bar can be seen", pictures=True)
def sights(game: Game) -> None:
    begin(game)
    road, sand, middle = Box.around(GATE, 13), Box.around(tile(7, 5), 13), Box.around(GATE, 12)
    bare = game.picture()
    press(game, "Barricade 40")
    for box, sign, tint in ((road, 1, "green"), (sand, -1, "red")):
        game.point_at(box.centre)
        game.step(5)
        shift = game.picture().crop(box).colour - bare.crop(box).colour
        game.measure(f"the shift towards {tint}", sign * (shift.y - shift.x), at_least=0.04)
    game.click(GATE + Vector((12, 12)))
    game.click(BARE_GROUND, "right")
    game.step(60)
    game.expect(has_changed(bare, game.picture(), middle, at_least=0.2), "a barricade")
    fire_cannon(game, GATE)
    game.step(120)
    with_bar = game.picture()
    press(game, "Menu", "Options", "Health bars", "Done", "Resume")
    above = Box(GATE.x - 20, GATE.y - 32, GATE.x + 20, GATE.y)
    bar = game.picture().crop(above).differs_from(with_bar.crop(above)).sum()
    game.measure("the pixels that the Health bars switch hides", int(bar), at_least=25)


@check("Placing, blows and the fall are heard, and obey the Effects slider")
def sounds(game: Game) -> None:
    set_option(game, "music", 0.0)
    for volume, least, most in ((0.8, HEARD, None), (0.0, None, SILENT)):
        set_option(game, "effects", volume)
        begin(game)
        press(game, "Barricade 40")
        game.step(40)
        since = game.frame
        game.click(GATE)
        game.step(30)
        game.measure(f"placing at {volume}, in dB", game.sound(since).loudness, least, most)
        game.step(30)
        besiege(game, "kraken")
        game.step(52)
        for what in ("a blow", "the fall"):
            game.measure(f"{what} at {volume}, in dB", game.listen(40).loudness, least, most)
            game.step(20)


@check("A Beacon has two ranks, sells as others do, and never attacks")
def beacon(game: Game) -> None:
    begin(game)
    order(game, BEND, "Beacon 70")
    says(game, "Gold 1930", "Beacon I", "Reach 72", "Sell 49")
    for words in ("Damage", "Reload", "Aim"):
        game.expect(~holds_text(game, re.compile(rf"^\s*{words}")), f"no {words} in its panel")
    game.expect(blows(game, 120, dummy(game, "crab", 160)) == [[]], "no attack")
    press(game, "Upgrade 90")
    says(game, "Beacon II", "Reach 104")
    game.expect(not can_press(game, "Upgrade"), "no third rank")
    press(game, "Sell 112", "Harpoon")
    says(game, "Gold 1902", "Damage 8", "Reload 0.7", "Aim: First")
    order(game, ACROSS)
    game.tap("5")
    says(game, "Gold 1832", "Beacon I")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("Each kind of tower hits a quarter farther beside a Beacon, but splash and leap stay")
def longer_reach(game: Game) -> None:
    for tower, reach in (("Harpoon", 100), ("Mortar", 120), ("Chiller", 80), ("Coil", 90)):
        begin(game)
        order(game, BELOW, "Beacon")
        order(game, BEND, tower)
        says(game, f"Reach {reach}")
        target = dummy(game, "crab", way_at(reach + 4))
        game.expect(blows(game, 50, target) == [[]], f"a {tower} to reach only {reach}")
        target.set("travelled", way_at(reach - 4))
        behind = dummy(game, "crab", way_at(reach - 4) - (36 if tower == "Mortar" else 54))
        struck = [bool(hits) for hits in blows(game, 50, target, behind)]
        game.expect(struck == [True, False], f"a {tower} to hit the first crab alone", saw=struck)


@check("The extra reach comes and goes with the Beacons, and never adds up")
def cover(game: Game) -> None:
    begin(game)
    order(game, BEND, "Harpoon")
    order(game, FAR_PLOT, "Harpoon")
    order(game, ACROSS, "Beacon")
    expect_reach(game, BEND, 100, "a tower built before its Beacon")
    expect_reach(game, FAR_PLOT, 80, "a tower out of the Beacon's reach")
    order(game, ACROSS, "Upgrade")
    expect_reach(game, FAR_PLOT, 100, "that tower, once the Beacon is upgraded")
    order(game, BELOW, "Beacon")
    expect_reach(game, BELOW, 72, "a Beacon beside a Beacon")
    order(game, BEND, "Upgrade")
    expect_reach(game, BEND, 110, "an upgraded tower beside two Beacons")
    order(game, ACROSS, "Sell")
    expect_reach(game, BEND, 110, "with one of them sold")
    order(game, BELOW, "Sell")
    expect_reach(game, BEND, 88, "with both sold")
    order(game, BELOW, "Beacon", "Menu", "Restart")
    order(game, BEND, "Harpoon")
    says(game, "Reach 80", note="after Restart")


@check("A creep in a Beacon's reach has no armour against any blow")
def stripped(game: Game) -> None:
    for source, lit, unlit in (("Harpoon", 8, 4), ("Mortar", 16, 12), ("Chiller", 2, 1)):
        for way, loss in ((250, lit), (130, unlit)):
            begin(game)
            order(game, BELOW, "Beacon")
            order(game, BEND, source)
            [hits] = blows(game, 45, dummy(game, "turtle", way))
            game.expect([size for _, size in hits] == [loss], f"a {source} to do {loss}", saw=hits)
    press(game, "Sell")
    kraken = dummy(game, "kraken", 288)
    fire_cannon(game, kraken.position)
    game.step(50)
    game.measure("the cannon's blow at a Kraken", STURDY - kraken.get("health"), 40, 40)


@check("The Beacon is seen in the Almanac, the shop and the field, and in rings", pictures=True)
def beacon_sights(game: Game) -> None:
    game.step(20)
    press(game, "Almanac")
    says(game, "Beacon, 70 gold")
    begin(game)
    looks = {}
    order(game, FAR_PLOT)
    for words in ("Beacon 70", "Barricade 40", "Cannon"):
        game.expect(has_button(game, words))
    for tower in ("Harpoon", "Mortar", "Chiller", "Coil", "Beacon"):
        order(game, BEND, tower)
        game.click(BARE_GROUND, "right")
        game.step(60)
        looks[tower] = game.picture()
        if tower != "Beacon":
            order(game, BEND, "Sell")
    lamp = looks.pop("Beacon")
    for tower, look in looks.items():
        game.expect(has_changed(look, lamp, Box.around(BEND, 12), 0.15), f"not to be a {tower}")
    order(game, ACROSS, "Harpoon")
    ring = np.flatnonzero(game.picture().differs_from(lamp)[112, :330])
    game.measure("the radius of a helped Harpoon's ring", ring.max() - ACROSS.x, 95, 105)


@check("Continue brings back the coast, the purse, the towers and the barricades, paused")
def continuing(game: Game) -> None:
    game.restart(saves={"profile.cfg": ALL_OPEN})
    game.step(20)
    game.expect(not can_press(game, "Continue"), "nothing to continue at first")
    begin(game, 2)
    order(game, tile(8, 5), "Harpoon", "Upgrade", "Upgrade", "Aim", "Aim")
    order(game, tile(6, 5), "Beacon", "Upgrade")
    put(game, tile(3, 1), tile(9, 7), tile(12, 7))
    fire_cannon(game, tile(3, 1))
    spawn(game, "jelly", 1085)
    game.step(60)
    press(game, "Speed")
    save_and_quit(game)
    game.restart()
    game.step(20)
    press(game, "Continue")
    game.step(seconds(5))
    says(game, "Paused", "Gold 1560", "Lives 18", "Wave 0 / 7", "Speed x2", COASTS[2])
    press(game, "Resume")
    game.measure("the cannon's wait", battle(game, "Cannon").get("reload_left"), 28, 29.9)
    order(game, tile(8, 5))
    says(game, "Harpoon III", "Aim: Nearest", "Reach 120", "Sell 112")
    order(game, tile(6, 5))
    says(game, "Beacon II", "Sell 112")
    game.measure("the hurt barricade's health", health_at(game, tile(3, 1)), 60, 60)
    game.expect(not can_press(game, "Barricade 40"), "three barricades to count as three")
    eel = spawn(game, "eel", 180)
    game.step(40)
    expect_halted(game, eel, 224)
    press(game, "Menu", "Restart")
    says(game, "Gold 260", "Lives 20", "Speed x1", COASTS[2], note="Restart to begin afresh")
    game.expect(not game.find_all(group="towers") and not game.is_paused, "a fresh field")


@check("Under the pause menu, a continued battle looks as it did", pictures=True)
def first_sight(game: Game) -> None:
    begin(game)
    order(game, BEND, "Chiller", "Upgrade", "Upgrade")
    turtle = spawn(game, "turtle", 130)
    turtle.set("health", 40)
    game.click(BARE_GROUND, "right")
    game.step(60)
    game.tap("Escape")
    game.step(20)
    before, place = game.picture(), turtle.position
    press(game, "Save and quit")
    game.step(20)
    press(game, "Continue")
    game.step(50)
    after = game.picture()
    for what, box in (
        ("the chilled turtle", Box.around(place, 9)),
        ("its health bar", Box(place.x - 9, place.y - 18, place.x + 9, place.y - 14)),
        ("the tower", Box.around(BEND, 14)),
    ):
        game.expect(~has_changed(before, after, box, at_least=0.25), f"{what} to look as it did")


@check("A battle saved in the thick of a wave plays out as if it had only been paused")
def thick_of_it(game: Game) -> None:
    begin(game, 1)
    order(game, tile(3, 7), "Chiller")
    order(game, tile(5, 6), "Mortar")
    order(game, tile(5, 4), "Beacon")
    order(game, tile(6, 2), "Harpoon", "Upgrade", "Aim")
    order(game, tile(8, 6), "Coil")
    put(game, tile(4, 5))
    battle(game, "Tide").set("sent", 3)
    game.tap("Space")
    game.step(seconds(4.3))
    with game.control() as twin:
        for frames, closes in ((100, True), (130, False), (200, False), (900, False)):
            take_break(game, twin, closes)
            expect_in_step(game, twin, frames, "the battle")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("Bolts and bombs that are in flight at a save land as they would have")
def in_flight(game: Game) -> None:
    begin(game)
    put(game, tile(8, 7))
    order(game, BEND, "Harpoon", "Upgrade", "Upgrade")
    order(game, tile(6, 6), "Mortar", "Upgrade")
    put(game, tile(5, 5))
    fire_cannon(game, tile(8, 7))
    spawn(game, "kraken", 40)
    spawn(game, "kraken", 75)
    spawn(game, "kraken", 314)
    game.step(3)
    order(game, tile(6, 6))
    game.click("Sell")
    game.until(lambda: game.find_all("Shaft"), 40, "a bolt in flight")
    with game.control() as twin:
        take_break(game, twin)
        expect_in_step(game, twin, 45, "what the shots did")
    left = [health_at(game, tile(8, 7)), health_at(game, tile(5, 5))]
    game.expect(left == [60, 100], "the cannon's bomb to harm one, the Mortar's none", saw=left)


@check("A blow, a chill, a reload and a lull that are part-way at a save go on from there")
def timers(game: Game) -> None:
    begin(game)
    put(game, GATE)
    besiege(game, "kraken")
    game.step(42)
    save_and_quit(game)
    carry_on(game)
    order(game, GATE)
    game.step(25)
    expect_health(game, 50, "a little over a second after the Kraken halted")
    begin(game)
    order(game, tile(9, 4), "Mortar")
    game.tap("Space")
    game.step(seconds(9))
    spawn(game, "kraken", 560)
    order(game, FAR_PLOT, "Chiller")
    game.step(20)
    press(game, "Sell")
    game.step(30)
    with game.control() as twin:
        take_break(game, twin)
        for frames, note in ((50, "a reload"), (60, "a chill"), (seconds(11), "the next wave")):
            expect_in_step(game, twin, frames, note)


@check("Closing the game saves a battle, paused or not, unless it is over")
def closing(game: Game) -> None:
    begin(game, 1)
    for purse, buttons in ((111, ()), (222, ("Menu",)), (333, ("Menu", "Options"))):
        set_gold(game, purse)
        press(game, *buttons)
        game.restart()
        carry_on(game)
        says(game, f"Gold {purse}", COASTS[1])
    for _ in range(2):
        spawn(game, "kraken", 798)
    game.step(30)
    says(game, "The light is out")
    game.restart()
    game.step(20)
    game.expect(not can_press(game, "Continue"), "no lost battle to continue")


@check("The saved battle is dropped when it ends or another begins, and not before")
def lifetime(game: Game) -> None:
    def expect_none(after: str) -> None:
        press(game, "Back")
        game.step(5)
        game.expect(not can_press(game, "Continue"), f"nothing to continue after {after}")

    game.restart(saves={"profile.cfg": ALL_OPEN})
    begin(game)
    spawn(game, "crab").call("hurt", 999)
    save_and_quit(game)
    press(game, "Almanac", "Back", "Play", "Back")
    game.restart()
    carry_on(game)
    battle(game, "Tide").set("sent", 5)
    game.step(10)
    says(game, "The light holds", "Creeps stopped 1")
    press(game, "Back to the chart")
    says(game, "Stars 4 / 9")
    expect_none("a win")
    press(game, "Play", COASTS[0])
    save_and_quit(game)
    carry_on(game)
    press(game, "Menu", "Give up")
    expect_none("giving up")
    press(game, "Play", COASTS[0])
    order(game, BEND, "Harpoon")
    save_and_quit(game)
    press(game, "Play", COASTS[1])
    says(game, "Gold 220", COASTS[1])
    game.expect(not game.find_all(group="towers"), "a fresh field")
    press(game, "Menu", "Give up")
    expect_none("another battle")


@check("The game can still be won from the title with the old towers alone")
def winnable(game: Game) -> None:
    win(game)
    game.expect(not game.errors, "no script errors", saw=game.errors)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
