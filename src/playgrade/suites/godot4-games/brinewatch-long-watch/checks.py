"""The Long Watch update to Brinewatch.

Nothing here looks for a barricade's node or a saved file. A barricade is known by its panel and by
what creeps do at it, and a continued battle is compared with a twin that was only paused. Battles
that are turned back or replayed are played by real input alone.

Shingle Cove's road runs east along y = 80, where a creep's x is its way less 16, and then south
along x = 176, where its y is its way less 112.
"""

import math
import random
import re
from collections import Counter
from itertools import combinations, pairwise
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
    shows_text,
)

from .knot import (
    CORNERS,
    CROSSROADS,
    KNOT,
    NAME,
    PASSES,
    PLAN,
    PLOTS,
    ROAD,
    SPEEDS,
    WAVES,
    fortify,
    is_over,
    ledger_to_the_end,
    lose,
    meddle,
    off_line,
    play_out,
    timetable,
)
from .layout import expect_tidy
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
    hold_coast,
    lives,
    order,
    pace,
    press,
    says,
    set_gold,
    set_option,
    spawn,
    tile,
)

GATE, GATE_WAY = tile(4, 2), 160  # a tile of Shingle Cove's road, and how far along it is
BEND, ACROSS, BELOW, FAR_PLOT = tile(4, 3), tile(6, 3), tile(4, 5), tile(6, 6)
HEALTH = re.compile(r"Health\s*(\d+)\s*/\s*100", re.IGNORECASE)
HEARD, SILENT = -48, -70
TOWERS = ("Harpoon", "Mortar", "Chiller", "Coil", "Beacon", "Bellows")
SPAN = 34  # frames on either side of a moment that is turned back to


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


def expect_at(game: Game, creep: Thing, place: Point, note: str) -> None:
    game.measure(
        f"how far {creep} is from {place}, {note}", creep.position.distance_to(place), 0, 5
    )


def expect_ways(game: Game, note: str, *pairs: tuple[Thing, float]) -> None:
    for creep, way in pairs:
        game.measure(f"the way of {creep}: {note}", creep.get("travelled"), way - 3, way + 3)


def laden_otter(game: Game, way: float) -> Thing:
    """Set-up: one that has robbed Shingle Cove's lighthouse, and walked back to there."""
    otter = spawn(game, "otter", 764)
    game.step(seconds((772 - way) / 56))
    return otter


def skip_to(game: Game, sent: int) -> None:
    """Set-up: the lull after that many waves."""
    if sent:
        battle(game, "Tide").set("sent", sent)
        battle(game, "Tide").set("lull_left", 14.0)
    game.step(2)


def expect_no_turning(game: Game, when: str) -> None:
    game.tap("R")
    if can_press(game, "Turn back"):
        press(game, "Turn back")
    game.expect(is_over(game), f"no turning back {when}")


def state(game: Game) -> list[Any]:
    """All of the battle that the start's own members show."""
    watches = [battle(game, "Ledger").watch(name) for name in ("gold", "lives", "stopped")]
    watches += [battle(game, "Tide").watch("sent"), battle(game).watch("speed")]
    groups = []
    for group, fields in (("creeps", ("road", "health")), ("towers", ("rank", "aim"))):
        fields = ("kind:id", "position", *fields)
        values = game.sample(*(t.watch(f) for t in game.find_all(group=group) for f in fields))
        groups += [values[n : n + 4] for n in range(0, len(values), 4)]
    return [game.sample(*watches), sorted(groups)]


def is_alike(ours: list[Any], theirs: list[Any]) -> bool:
    if ours[0] != theirs[0] or len(ours[1]) != len(theirs[1]):
        return False
    unmatched = list(theirs[1])
    for kind, place, *rest in ours[1]:
        same = [other for other in unmatched if other[0] == kind and other[2:] == rest]
        nearest = min(same, key=lambda other: place.distance_to(other[1]), default=None)
        if not nearest or place.distance_to(nearest[1]) > 3:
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
    for place in (BARE_GROUND, (576, 14)):
        press(game, "Barricade 40")
        game.click(place, "right")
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


@check("Placing, blows, the fall and gusts are heard, and obey the Effects slider")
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
        order(game, tile(9, 4), "Bellows")
        game.step(90)
        dummy(game, "crab", 600)
        game.measure(f"a gust at {volume}, in dB", game.listen(30).loudness, least, most)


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
    for tower in ("Harpoon", "Mortar", "Chiller", "Coil", "Bellows", "Beacon"):
        order(game, BEND, tower)
        game.click(BARE_GROUND, "right")
        game.step(60)
        looks[tower] = game.picture()
        if tower != "Beacon":
            order(game, BEND, "Sell")
    for (one, a), (other, b) in combinations(looks.items(), 2):
        if other.startswith("Be"):
            game.expect(has_changed(a, b, Box.around(BEND, 12), 0.15), f"a {other} unlike a {one}")
    lamp = looks["Beacon"]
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
    says(game, "Stars 4 / 12")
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


@check("Otter Knot opens after Kraken Point, and has its road, skyway and plots")
def knot_field(game: Game) -> None:
    for profile, is_open in ((ALL_OPEN, False), (ALL_OPEN + "coast_3=2\n", True)):
        game.restart(saves={"profile.cfg": profile})
        game.step(20)
        press(game, "Play")
        game.expect(can_press(game, NAME) == is_open, f"the Knot to be open: {is_open}")
    says(game, "Stars 4 / 12")
    press(game, NAME)
    says(game, "Gold 320", "Wave 0 / 6", NAME)
    press(game, "Speed", "Speed")
    rows = game.record(seconds(7), spawn(game, "eel").watch(), spawn(game, "gull").watch())
    for way, seen in zip((CORNERS, ((-1, 1), CORNERS[-1])), zip(*rows, strict=True), strict=True):
        corners, trail = [tile(*cell) for cell in way], [point for point in seen if point]
        strayed = max(min(off_line(p, a, b) for a, b in pairwise(corners)) for p in trail)
        game.measure("how far a creep strays", strayed, at_most=8)
        missed = max(min(corner.distance_to(p) for p in trail) for corner in corners)
        game.measure("by how much it misses a corner", missed, at_most=12)
    says(game, "Lives 18")
    set_gold(game, 2000)
    for cell in PLOTS:
        order(game, tile(*cell), "Harpoon")
        game.expect(game.find_all(group="towers", near=(tile(*cell), 4)), f"a tower on {cell}")


@check("Otter Knot's waves bring their creeps on time")
def knot_waves(game: Game) -> None:
    for sent, wave in enumerate(WAVES):
        begin(game, KNOT)
        due = timetable(wave)
        press(game, "Speed", "Speed")
        skip_to(game, sent)
        says(game, *(f"{count} {kind}" for kind, count in Counter(k for k, _ in due).items()))
        game.tap("Space", 1)
        game.step(seconds(max(time for _, time in due) / 3) + 3)
        out = [game.sample(c.watch("kind:id"), c.watch("travelled")) for c in creeps(game)]
        kinds = sorted(kind for kind, _ in out)
        game.expect(kinds == [kind for kind, _ in due], f"all of wave {sent + 1}", saw=kinds)
        eldest = max(way / SPEEDS[kind] for kind, way in out)
        seen = sorted((kind, eldest - way / SPEEDS[kind]) for kind, way in out)
        late = max(abs(a[1] - b[1]) for a, b in zip(seen, due, strict=True))
        game.measure(f"the seconds by which wave {sent + 1} is out", late, at_most=0.15)


@check("A barricade on the crossroads holds all four arms")
def crossroads(game: Game) -> None:
    begin(game, KNOT)
    otters = [spawn(game, "otter", 1240)]
    game.step(seconds(512 / 56))
    otters.append(spawn(game, "otter", 1240))
    game.step(seconds(512 / 56))
    put(game, CROSSROADS)
    eels = [spawn(game, "eel", way - 60) for way in PASSES]
    order(game, CROSSROADS)
    game.step(80)
    for creep, side in zip(otters + eels, ((20, 0), (0, 20), (-20, 0), (0, -20)), strict=True):
        expect_at(game, creep, CROSSROADS + Vector(side), "halted at the crossroads")
    before = shown_health(game)
    game.step(120)
    game.measure("its loss in two seconds", before - shown_health(game), 35, 45)


@check("An otter robs the lighthouse once, and the gold comes back only if it is killed")
def theft(game: Game) -> None:
    for purse, left in ((100, 70), (12, 0)):
        begin(game, purse=purse)
        otter = laden_otter(game, 700)
        says(game, f"Gold {left}", "Lives 19")
        game.measure("an otter's health", otter.get("health"), 60, 60)
        otter.call("hurt", 999)
        game.step(2)
        says(game, f"Gold {purse + 10}", note="its loot and its bounty")
    begin(game, 2, purse=100)
    otter = spawn(game, "otter", 700, road=1)
    battle(game, "Tide").set("sent", 7)
    game.step(seconds((4 + 704 - 100) / 56))
    expect_at(game, otter, (84, 272), "on its way home by its own road")
    game.expect(not is_over(game), "no win while it is on the field")
    game.step(seconds(2.2))
    says(game, "The light holds", "Gold 70", "Lives 19", "Creeps stopped 0")


@check("An otter on its way home is held, chilled, aimed at and blown back as it now goes")
def homeward(game: Game) -> None:
    for way, crab_way, plot, struck in (
        (690, 620, tile(11, 4), [False, True]),
        (150, 210, BEND, [True, False]),
    ):
        begin(game)
        otter = laden_otter(game, way)
        otter.set("speed", 0.0)
        crab = dummy(game, "crab", crab_way)
        order(game, plot, "Harpoon")
        hits = [bool(each) for each in blows(game, 30, otter, crab)]
        game.expect(hits == struck, f"Aim: First to hit otter and crab: {struck}", saw=hits)
    begin(game)
    put(game, tile(11, 3))
    otter = laden_otter(game, 730)
    game.step(50)
    expect_at(game, otter, (388, 112), "halted on the lighthouse's side")
    order(game, tile(11, 4), "Bellows")
    game.measure("its x once blown back", otter.position.x, 412, 423)
    press(game, "Sell", "Chiller")
    start = otter.position.x
    game.step(30)
    game.measure("its chilled way in half a second", start - otter.position.x, 11, 17)
    begin(game)
    order(game, tile(12, 2))
    otter = laden_otter(game, 762)
    game.tap("6")
    trail = game.record(90, otter.watch())
    game.measure("how far east it is blown", max(point.x for point in trail), 458, 467)
    game.measure("where it has then got to", trail[-1].x, at_most=410)
    says(game, "Lives 19", "Gold 1880", note="no second theft")


@check("Nothing touches a buried ragworm, and it touches nothing but the lighthouse")
def buried(game: Game) -> None:
    for tower in ("Harpoon", "Mortar", "Chiller", "Coil", "Bellows"):
        begin(game)
        worm, crab = dummy(game, "ragworm", 165), dummy(game, "crab", 150)
        order(game, BEND, tower)
        if tower == "Harpoon":
            fire_cannon(game, GATE)
        game.step(60)
        seen = game.sample(*map(worm.watch, ("health", "travelled", "chill_left")))
        game.expect(seen == [STURDY, 165, 0], f"a {tower} to leave the worm alone", saw=seen)
        seen = game.sample(crab.watch("health"), crab.watch("travelled"))
        game.expect(seen not in ([STURDY, 150], [STURDY - 40, 150]), "the crab to be its target")
    begin(game)
    dummy(game, "ragworm", GATE_WAY - 10)
    put(game, GATE)
    worm = spawn(game, "ragworm", 120)
    game.measure("a ragworm's health", worm.get("health"), 40, 40)
    spawn(game, "ragworm", 760)
    game.measure("its speed under a barricade", pace(game, worm, 120), 38, 42)
    game.measure("that barricade's health", health_at(game, GATE), 100, 100)
    says(game, "Lives 18")


@check("A Beacon brings a ragworm up, until a second after its light is gone")
def surfacing(game: Game) -> None:
    begin(game)
    put(game, tile(5, 3))
    inside = dummy(game, "ragworm", 214)
    order(game, ACROSS, "Beacon")
    inside.set("speed", 40.0)
    worm = spawn(game, "ragworm", 150)
    order(game, tile(5, 3))
    game.step(160)
    expect_halted(game, worm, 224)
    game.measure("the way of one that came up nearer", inside.get("travelled"), 212, 216)
    expect_health(game, 70, "after their three blows")
    order(game, ACROSS, "Sell")
    game.step(45)
    expect_halted(game, worm, 224)
    game.step(60)
    game.measure("its way once it has gone under", worm.get("travelled"), 228, 242)
    for wait, loss in ((10, 8), (46, 0)):
        begin(game)
        worm = dummy(game, "ragworm", 290)
        order(game, BELOW, "Beacon")
        game.click("Sell")
        order(game, BEND)
        game.step(wait)
        game.tap("1")
        game.expect(game.find_all("Shaft"), "a bolt at a worm that is still up")
        game.step(60 - wait + 20)
        game.measure("what that bolt does", STURDY - worm.get("health"), loss, loss)
    order(game, BELOW, "Beacon")
    purse = gold(game)
    worm.call("hurt", 999)
    game.measure("a ragworm's bounty", gold(game) - purse, 12, 12)


@check("The Bellows has its costs, reach, push and reload, and blows one creep unhurt")
def bellows(game: Game) -> None:
    for rank, (spent, reach, push) in enumerate(((90, 64, 32), (150, 72, 48), (240, 80, 64))):
        begin(game)
        order(game, BEND, "Bellows 90", *["Upgrade"] * rank)
        says(game, f"Gold {2000 - spent}", f"Reach {reach}", f"Push {push}", "Reload 3.0")
        says(game, "Aim: First", f"Sell {spent * 7 // 10}")
        game.expect(~holds_text(game, re.compile(r"^\s*Damage")), "no Damage in its panel")
        far = dummy(game, "crab", way_at(reach + 4))
        game.step(10)
        first, second = dummy(game, "turtle", 230), dummy(game, "crab", 150)
        game.step(10)
        expect_ways(game, "one gust", (far, way_at(reach + 4)), (first, 230 - push), (second, 150))
        game.measure("the turtle's health", first.get("health"), STURDY, STURDY)
        game.step(160)
        expect_ways(game, "while it reloads", (first, 230 - push))
        game.step(20)
        expect_ways(game, "a second gust", (first, 230 - 2 * push))
    order(game, BELOW, "Beacon")
    expect_reach(game, BEND, 100, "a Bellows beside a Beacon")


@check("A gust stops short of a barricade or the sea, restarts a blow, and spares the Kraken")
def gusts(game: Game) -> None:
    for coast, barred, plot, kind, way, after in (
        (0, tile(3, 2), BEND, "crab", 160, 148),
        (0, tile(3, 2), BEND, "crab", 140, 140),
        (0, tile(5, 5), BELOW, "gull", 192, 160),
        (KNOT, CROSSROADS, tile(5, 6), "crab", 702, 692),
        (KNOT, CROSSROADS, tile(5, 6), "crab", 190, 180),
    ):
        begin(game, coast)
        put(game, barred)
        creep = dummy(game, kind, way)
        order(game, plot, "Bellows")
        game.step(5)
        expect_ways(game, f"a {kind} blown from {way}", (creep, after))
    begin(game)
    order(game, tile(3, 1), "Bellows", "Upgrade", "Upgrade")
    kraken, crab = dummy(game, "kraken", 128), dummy(game, "crab", 58)
    game.step(10)
    expect_ways(game, "a Kraken, and a crab by the sea", (kraken, 128), (crab, 0))
    begin(game)
    put(game, GATE)
    order(game, BEND)
    besiege(game, "turtle")
    game.step(42)
    game.tap("6")
    order(game, GATE)
    game.step(115)
    expect_health(game, 100, "under a second after a turtle that was blown off is back")
    game.step(35)
    expect_health(game, 90, "over a second after it")


@check("Loot, a worm's last second above ground and a gust's reload all outlast a save")
def new_state(game: Game) -> None:
    begin(game, purse=17)
    laden_otter(game, 750)
    set_gold(game, 500)
    put(game, GATE)
    order(game, BEND, "Beacon")
    besiege(game, "ragworm")
    order(game, FAR_PLOT, "Bellows")
    spawn(game, "turtle", 400)
    order(game, tile(9, 4), "Harpoon", "Upgrade", "Upgrade")
    order(game, BEND, "Sell")
    game.step(20)
    with game.control() as twin:
        take_break(game, twin, closes=True)
        for frames, note in ((15, "an otter and a worm"), (50, "the worm"), (200, "the rest")):
            expect_in_step(game, twin, frames, note)


@check("Each turn back brings back the battle of ten seconds before, also after a save")
def turning_back(game: Game) -> None:
    def window() -> list[Any]:
        states = []
        for _ in range(2 * SPAN):
            states.append(state(game))
            game.step()
        return states

    def expect_past(mark: int, offset: int, slack: int, note: str) -> None:
        now, then = state(game), marks[mark][SPAN + offset - slack : SPAN + offset + slack + 1]
        is_same = any(is_alike(now, past) for past in then)
        game.expect(is_same, f"{note} to be {then[slack]}"[:400], saw=now)

    begin(game, KNOT, purse=None)
    fortify(game)
    game.tap("Space")
    game.step(seconds(8))
    game.tap("Space")
    game.step(seconds(4.4))
    marks, start = [], game.frame
    for mark in range(3):
        marks.append(window())
        if mark == 1:
            order(game, tile(5, 6), "Sell")
            order(game, tile(3, 4), "Aim", "Upgrade")
            game.tap("Space")
        if mark == 2:
            order(game, tile(3, 6), "Sell", "Harpoon")
        game.step(start + 600 * (mark + 1) - game.frame)
    game.step(SPAN)
    game.tap("R")
    expect_past(2, 2, 9, "the battle after one turn")
    game.restart()
    game.step(20)
    press(game, "Continue")
    game.step(20)
    game.click("Resume")
    game.tap("R")
    expect_past(1, 5, 17, "the battle after closing the game, and a second turn")
    game.tap("R")
    expect_past(0, 7, 25, "the battle after a third")
    game.step(600)
    expect_past(1, 7, 25, "the battle, ten seconds on from there,")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("Turning back counts the battle's own time, three times a battle, and undoes a defeat")
def turns(game: Game) -> None:
    begin(game, purse=None)
    order(game, BEND, "Harpoon")
    put(game, GATE)
    press(game, "Turn back 3")
    says(game, "Gold 160", "Turn back 2", note="a young battle to go back to its beginning")
    game.expect(not game.find_all(group="towers") and not health_at(game, GATE), "an empty field")
    put(game, GATE)
    fire_cannon(game, GATE)
    press(game, "Speed", "Speed")
    game.step(seconds(5))
    order(game, GATE, "Repair")
    game.tap("Escape")
    game.tap("R")
    game.step(seconds(4))
    press(game, "Resume")
    says(game, "Turn back 2", note="no turning back in a pause")
    before = battle(game, "Cannon").get("reload_left")
    game.tap("R")
    gained = battle(game, "Cannon").get("reload_left") - before
    game.measure("the seconds by which the cannon's reload goes back", gained, 9.65, 10.2)
    says(game, "Speed x3", "Gold 120")
    game.measure("the barricade's health before its repair", health_at(game, GATE), 60, 60)
    save_and_quit(game)
    carry_on(game)
    press(game, "Turn back 1", "Speed")
    order(game, BEND, "Harpoon")
    game.tap("R")
    game.expect(not can_press(game, "Turn back") and game.find_all(group="towers"), "no fourth")
    press(game, "Menu", "Restart")
    lose(game)
    press(game, "Turn back 3")
    game.expect(lives(game) > 0 and ~holds_text(game, "The light is out"), "a second chance")
    game.restart()
    carry_on(game)
    says(game, "Turn back 2")
    play_out(game, "the same defeat")
    says(game, "The light is out")


@check("A replay of a battle with orders of every sort, turns and saves ends exactly as it did")
def replay(game: Game) -> None:
    chance = random.Random(game.seed)
    begin(game, KNOT, purse=None)
    fortify(game)
    game.tap("Space")
    for interruption in ("", "turn", "close", "turn", "save", ""):
        if is_over(game):
            break
        if interruption == "turn":
            game.tap("R")
        elif interruption:
            game.restart() if interruption == "close" else save_and_quit(game)
            carry_on(game)
        meddle(game, chance, 12)
    ledgers = []
    for watching in (False, True):
        while not is_over(game) and battle(game).get("speed") != 3:
            game.tap("F")
        ledgers.append(ledger_to_the_end(game))
        if not watching:
            ending = state(game)
            press(game, "Watch again")
            game.expect(lives(game) == 20 and not is_over(game), "the replay to begin")
    # The ending alone could be copied from the battle, so the way to it is compared too.
    played, watched = ledgers
    for back in range(4, min(len(played), len(watched)) - 3):
        # A frame at Speed x3 is three steps, so the replay's may fall between the battle's.
        near = played[back - 3 : back + 4]
        is_same = all(
            min(seen) <= value <= max(seen)
            for value, *seen in zip(watched[back], *near, strict=True)
        )
        note = f"lives and tally of {played[back]}, {back} frames before the replay's end"
        game.expect(is_same, note, saw=watched[back])
    again = state(game)
    again[0][-1] = ending[0][-1]  # the speed
    game.expect(is_alike(again, ending), f"it to end as {ending}"[:400], saw=again)
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("A replay keeps the battle's time, takes no orders, and is never saved")
def watching(game: Game) -> None:
    def tower_times() -> list[int]:
        rows = game.record(seconds(5), battle(game, "Ledger").watch("gold"))
        return [n for n in range(1, len(rows)) if rows[n] != rows[n - 1]]

    begin(game, purse=None)
    game.step(100)
    order(game, BEND, "Harpoon", "Menu")
    game.step(200)
    press(game, "Resume")
    game.step(100)
    press(game, "Sell")
    lose(game)
    ending = state(game)
    game.click("Watch again")
    times = tower_times()
    game.expect(len(times) == 2, "a tower to be built and sold", saw=times)
    game.measure("the frame of its building", times[0], 112, 142)
    game.measure("the frames until it is sold", times[1] - times[0], 105, 125)
    says(game, "Replay")
    press(game, "Menu", "Resume")
    for words in ("Barricade", "Cannon", "Send wave", "Turn back"):
        game.expect(not can_press(game, words), f"no {words} in a replay")
    for key, place in (("B", GATE), ("C", (20, 80)), ("R", BEND), ("1", BEND), ("Space", BEND)):
        game.tap(key)
        order(game, place)
    press(game, "Speed", "Speed")
    play_out(game, "the replay's end")
    game.expect(is_alike(state(game), ending), f"it to end as {ending}"[:400], saw=state(game))
    says(game, "The light is out")
    expect_no_turning(game, "at the end of a replay")
    press(game, "Watch again", "Menu")
    game.expect(not can_press(game, "Save and quit"), "no saving of a replay")
    with game.control() as twin:
        twin.restart()
        twin.step(20)
        game.expect(not can_press(twin, "Continue"), "nothing to continue after closing a replay")
    press(game, "Restart")
    game.step(seconds(3))
    order(game, ACROSS, "Mortar")
    says(game, "Gold 80", "Turn back 3", note="Restart to begin a real battle")


@check("Every page and panel holds all its words, clear of each other", pictures=True)
def layout(game: Game) -> None:
    game.restart(saves={"profile.cfg": ALL_OPEN + "coast_3=2\n"})
    game.step(20)
    press(game, "Almanac")
    game.step(20)
    says(game, *(f"{kind}," for kind in (*SPEEDS, "polyp", *TOWERS)))
    for words in ("Bellows, 90 gold", "Otter, 60 health", "Ragworm, 40 health"):
        game.expect(shows_text(game, words))
    expect_tidy(game, "the Almanac")
    press(game, "Back", "Play")
    game.step(20)
    says(game, *COASTS, NAME)
    expect_tidy(game, "the chart")
    press(game, NAME)
    set_gold(game, 2000)
    skip_to(game, 5)
    expect_tidy(game, "the panels before the last wave", panels_only=True)
    order(game, tile(5, 4))
    says(game, *TOWERS, "Barricade 40", "Cannon", "Turn back 3")
    expect_tidy(game, "the shop", panels_only=True)
    press(game, "Bellows", "Upgrade", "Upgrade", "Aim")
    put(game, CROSSROADS)
    fire_cannon(game, CROSSROADS)
    for place in (tile(5, 4), CROSSROADS):
        order(game, place)
        expect_tidy(game, f"the panel for {place}", panels_only=True)
    save_and_quit(game)
    expect_tidy(game, "the title")


@check("The Knot's road is painted, and otters and ragworms show how they are", pictures=True)
def new_sights(game: Game) -> None:
    begin(game, KNOT)
    view = game.picture()
    joins = [(tile(*a) + tile(*b)) * 0.5 for a, b in pairwise(ROAD) if math.dist(a, b) == 1]
    others = [(x, y) for x in range(2, 13) for y in range(10) if (x, y) not in ROAD + PLOTS]
    paved = np.array([view.crop(Box.around(point, 4)).colour for point in joins])
    bare = np.array([view.crop(Box.around(tile(*cell), 4)).colour for cell in others])
    road, ground = np.median(paved, axis=0), np.median(bare, axis=0)
    game.measure("the road's contrast", math.dist(road, ground), at_least=0.06)
    gaps = sum(math.dist(colour, road) > math.dist(colour, ground) for colour in paved)
    game.measure("the gaps in the painted road", gaps, at_most=0)
    begin(game)
    box, above = Box.around(tile(11, 3), 14), Box(356, 90, 380, 99)
    looks = {"the bare road": game.picture()}
    for kind in ("crab", "eel", "otter", "ragworm"):
        creep = dummy(game, kind, 672)
        game.step(5)
        looks[kind] = game.picture()
        if kind != "ragworm":
            creep.set("travelled", 100.0)
    order(game, tile(9, 4), "Beacon", "Upgrade")
    game.click(BARE_GROUND, "right")
    game.step(40)
    looks["a ragworm that is up"] = game.picture()
    creep.set("health", 20)
    order(game, tile(9, 4), "Sell")
    game.click(BARE_GROUND, "right")
    game.step(120)
    game.expect(~has_changed(looks["ragworm"], game.picture(), above, 0.2), "no bar on a mound")
    creep.set("travelled", 100.0)
    laden_otter(game, 672).set("speed", 0.0)
    game.step(60)
    looks["a laden otter"] = game.picture()
    for (one, a), (other, b) in combinations(looks.items(), 2):
        game.expect(has_changed(a, b, box, at_least=0.06), f"{one} and {other} to look different")


@check("The game can be won from the title, the first three coasts with the old towers alone")
def winnable(game: Game) -> None:
    game.step(2)
    press(game, "Play", COASTS[0])
    for coast in range(3):
        hold_coast(game, coast)
        says(game, "The light holds")
        press(game, "Next coast")
    hold_coast(game, KNOT, PLAN)
    says(game, "The sea is still")
    game.expect(not can_press(game, "Next coast"), "no way on from the last coast")
    expect_no_turning(game, "from a win")
    ending = state(game)
    press(game, "Watch again", "Speed", "Speed")
    play_out(game, "the replay's end")
    game.expect(is_alike(state(game), ending), f"it to end as {ending}"[:400], saw=state(game))
    says(game, "The sea is still")
    game.expect(not game.errors, "no script errors", saw=game.errors)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
