"""Brinewatch against its design.

Most checks stand dummies on Shingle Cove's road. It runs east along y = 80, where a creep's x is
its way less 16, and then south along x = 176, where its y is its way less 112.
"""

import math
from collections import Counter
from itertools import pairwise

import numpy as np

from playgrade.checks import (
    Box,
    Game,
    Picture,
    Thing,
    Vector,
    check,
    has_changed,
    look_of,
    seconds,
)

from .design import CREEPS, PLOTS, PURSES, ROADS, TOWERS, WAVES
from .playing import (
    BARE_GROUND,
    COASTS,
    STURDY,
    battle,
    begin,
    blows,
    can_press,
    creeps,
    dummy,
    fire_cannon,
    gold,
    lives,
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

BEND, ACROSS, BELOW = tile(4, 3), tile(6, 3), tile(4, 5)  # plots at Shingle Cove's first bend
FAR = 700  # along the road, out of their reach
HEARD, SILENT = -42, -70


def way_at(distance: float) -> float:
    """How far along the road a creep is when it has come that near the plot at the bend."""
    return 160 - math.sqrt(distance**2 - 32**2)


def expect_losses(game: Game, note: str, *pairs: tuple[Thing, int]) -> None:
    seen = [STURDY - creep.get("health") for creep, _ in pairs]
    wanted = [loss for _, loss in pairs]
    game.expect(seen == wanted, f"{note}: losses of {wanted}", saw=seen)


def clear(game: Game) -> None:
    """Set-up: kill every creep."""
    while left := creeps(game):
        for creep in left:
            creep.call("hurt", 9999)
        game.step(2)


def skip_waves(game: Game, coast: int) -> None:
    """Set-up: every wave has been sent."""
    battle(game, "Tide").set("sent", len(WAVES[coast]))


def win_with(game: Game, coast: int, left: int) -> None:
    begin(game, coast)
    battle(game, "Ledger").set("lives", left)
    skip_waves(game, coast)
    game.step(10)
    press(game, "Back to the chart")


def off_road(point: Vector, corners: list[Vector]) -> float:
    return min(
        point.distance_to(np.clip(point, np.minimum(a, b), np.maximum(a, b)).tolist())
        for a, b in pairwise(corners)
    )


def slide_to_nothing(game: Game, name: str) -> None:
    box = game.find(name, kind="slider").box
    assert box
    game.click((box.left + 1, box.centre.y))


@check("Every plot on every coast is selected by a click, and takes a tower")
def plots(game: Game) -> None:
    for coast, cells in enumerate(PLOTS):
        begin(game, coast)
        for cell in cells:
            for corner in ((-11, -11), (11, 11)):
                game.click(BARE_GROUND, "right")
                order(game, tile(*cell) + corner)
                game.expect(can_press(game, "Harpoon"), f"a click on {cell} of {COASTS[coast]}")
            press(game, "Harpoon")
            built = game.find_all(group="towers", near=(tile(*cell), 4))
            game.expect(len(built) == 1, f"a tower on {cell} of {COASTS[coast]}", saw=built)


@check("Walkers keep to the painted road, and every way ends at the lighthouse")
def ways(game: Game) -> None:
    for coast, roads in enumerate(ROADS):
        begin(game, coast)
        press(game, "Speed", "Speed")
        runners = [spawn(game, "eel", road=n) for n in range(len(roads))] + [spawn(game, "gull")]
        rows = game.record(seconds(6), *(runner.watch() for runner in runners))
        trails = [[point for point in trail if point] for trail in zip(*rows, strict=True)]
        for runner, trail in zip(runners, trails, strict=True):
            gap = trail[-1].distance_to(tile(*roads[0][-1]))
            game.measure(f"how far from the light {runner} ends, {COASTS[coast]}", gap, at_most=24)
        for road, trail in zip(roads, trails, strict=False):
            corners = [tile(*cell) for cell in road]
            strayed = max(off_road(point, corners) for point in trail if point.x > 0)
            game.measure(f"how far an eel strays on {COASTS[coast]}", strayed, at_most=10)
        says(game, f"Lives {20 - len(runners)}")


@check("Every creep has its health, speed, bounty and toll")
def creep_table(game: Game) -> None:
    begin(game)
    for kind, (health, speed, _, bounty, toll) in CREEPS.items():
        creep, purse, before = spawn(game, kind), gold(game), lives(game)
        game.measure(f"a {kind}'s health", creep.get("health"), health, health)
        game.measure(f"a {kind}'s speed", pace(game, creep), speed * 0.9, speed * 1.1)
        creep.call("hurt", 9999)
        spawn(game, kind, 765 if kind != "gull" else 400)
        game.step(15 if kind != "gull" else seconds(3))
        game.measure(f"a {kind}'s bounty", gold(game) - purse, bounty, bounty)
        game.measure(f"a {kind}'s toll", before - lives(game), toll, toll)


@check("Armour blunts each blow, but never to nothing")
def armour(game: Game) -> None:
    for tower, kind, loss in (
        ("Harpoon", "turtle", 4),
        ("Harpoon", "kraken", 6),
        ("Mortar", "turtle", 12),
        ("Chiller", "turtle", 1),
        ("Chiller", "kraken", 1),
        ("Coil", "turtle", 10),
    ):
        begin(game)
        order(game, BEND, tower)
        target = dummy(game, kind, 160)
        game.step(42)
        expect_losses(game, f"one shot of a {tower} at a {kind}", (target, loss))


@check("A creep that two bolts reach together pays once, at any speed")
def one_bounty(game: Game) -> None:
    begin(game)
    order(game, BEND, "Harpoon")
    order(game, ACROSS, "Harpoon")
    for speed, way in ((1, 224), (2, 224), (3, 220)):
        purse = gold(game)
        dummy(game, "crab", way, health=5)
        game.step(60)
        game.measure(f"the gold for one crab at x{speed}", gold(game) - purse, 6, 6)
        press(game, "Speed")
    skip_waves(game, 0)
    game.step(10)
    says(game, "Creeps stopped 3")


@check("A jelly bursts into three polyps where it was, on either road")
def brood(game: Game) -> None:
    for coast, road in ((0, 0), (1, 0), (1, 1), (2, 1)):
        begin(game, coast)
        place = dummy(game, "jelly", 130, road, health=5).position
        fire_cannon(game, place)
        game.step(42)
        gaps = [creep.position.distance_to(place) for creep in creeps(game)]
        game.expect(len(gaps) == 3, "three polyps", saw=len(gaps))
        game.measure(f"how far off they land on {COASTS[coast]}", max(gaps), at_most=30)


@check("Every tower has its cost, damage, reach and reload at each rank")
def tower_table(game: Game) -> None:
    for tower, ranks in TOWERS.items():
        begin(game)
        target = dummy(game, "crab", FAR)
        for rank, (cost, damage, reach, reload) in enumerate(ranks, start=1):
            what, purse = f"a rank {rank} {tower}", gold(game)
            order(game, BEND, tower if rank == 1 else "Upgrade")
            game.measure(f"the cost of {what}", purse - gold(game), cost, cost)
            target.set("travelled", way_at(reach + 3))
            game.expect(blows(game, 50, target) == [[]], f"{what} to reach only {reach}")
            target.set("travelled", way_at(reach - 3))
            [hits] = blows(game, seconds(reload) + 50, target)
            game.expect(len(hits) > 1, f"{what} to reach {reach}, and fire again", saw=hits)
            game.measure(f"the damage of {what}", hits[0][1], damage, damage)
            gap = hits[1][0] - hits[0][0]
            game.measure(f"the reload of {what}", gap, seconds(reload) - 3, seconds(reload) + 3)
            target.set("travelled", float(FAR))
            game.step(seconds(max(reload, 1.2)))  # until it is loaded, and its bolts have landed
        game.expect(not can_press(game, "Upgrade"), "no fourth rank")


@check("A bomb hurts the walkers around it, and nothing that flies")
def bombs(game: Game) -> None:
    begin(game)
    order(game, BELOW, "Mortar")
    gull = dummy(game, "gull", 192)
    game.step(60)
    game.expect(not game.find_all("Ball"), "no bomb for a gull")
    aimed_at, near, clear_of_it = (dummy(game, "crab", way) for way in (288, 262, 250))
    game.step(50)
    expect_losses(game, "a Mortar", (aimed_at, 16), (near, 16), (clear_of_it, 0), (gull, 0))
    press(game, "Sell")
    fire_cannon(game, gull.position)
    game.step(50)
    expect_losses(game, "the cannon as well", (aimed_at, 56), (gull, 0))
    for tower in ("Harpoon", "Chiller", "Coil"):
        begin(game)
        order(game, BELOW, tower)
        game.expect(blows(game, 30, dummy(game, "gull", 192)) != [[]], f"a {tower} to hit a gull")


@check("A Chiller halves speed for two seconds, however many strike, but not the Kraken's")
def chill(game: Game) -> None:
    begin(game)
    order(game, BEND, "Chiller")
    order(game, ACROSS, "Chiller")
    turtle, kraken = spawn(game, "turtle", 200), spawn(game, "kraken", 200)
    game.step(5)
    game.measure("a chilled turtle's speed", pace(game, turtle), 10, 14)
    game.measure("the Kraken's speed", pace(game, kraken, 20), 14, 18)
    game.step(45)  # ten frames past the second strike
    turtle.set("travelled", 400.0)
    game.step(70)
    game.measure("its speed just under two seconds on", pace(game, turtle), 10, 14)
    game.step(25)
    game.measure("its speed just over two seconds on", pace(game, turtle), 21, 27)


@check("A Coil strikes up to three different creeps, each within 48 of the last")
def coil(game: Game) -> None:
    for places, losses in (
        ((150, 130, 90, 50), (10, 10, 10, 0)),
        ((150, 120), (10, 10)),
        ((150, 96), (10, 0)),
        ((200, 155, 160, 170), (10, 0, 10, 10)),
    ):
        begin(game)
        order(game, BEND, "Coil")
        targets = [dummy(game, "crab", way) for way in places]
        game.step(30)
        expect_losses(game, f"one shot at crabs at {places}", *zip(targets, losses, strict=True))


@check("Each aim picks its creep, also where two roads have met")
def aims(game: Game) -> None:
    for presses, aim in enumerate(("First", "Strongest", "Nearest")):
        begin(game, 1)
        order(game, tile(10, 6), "Harpoon", *["Aim"] * presses)
        says(game, f"Aim: {aim}")
        targets = [
            dummy(game, "turtle", 540, road=1, health=40),  # by the short road, and ahead
            dummy(game, "crab", 560, road=0, health=70),
            dummy(game, "eel", 608, road=0, health=50),
        ]
        struck = [bool(hits) for hits in blows(game, 35, *targets)]
        game.expect(struck == [n == presses for n in range(3)], f"{aim} to be picked", saw=struck)


@check("Selling returns 70% of all that was spent, and frees the plot")
def selling(game: Game) -> None:
    begin(game, purse=9000)
    for tower, ranks in TOWERS.items():
        for rank in range(3):
            order(game, BEND, tower, *["Upgrade"] * rank)
            due, purse = sum(cost for cost, *_ in ranks[: rank + 1]) * 7 // 10, gold(game)
            says(game, f"Sell {due}")
            press(game, "Sell")
            game.measure(f"the refund for a rank {rank + 1} {tower}", gold(game) - purse, due, due)
    game.expect(not game.find_all(group="towers"), "no tower left")


@check("Exactly enough gold buys, and a key does only what its button could")
def keys(game: Game) -> None:
    begin(game, purse=49)
    order(game, BEND)
    game.tap("1")
    game.expect(not can_press(game, "Harpoon") and gold(game) == 49, "49 to buy no Harpoon")
    set_gold(game, 50)
    press(game, "Harpoon")
    says(game, "Gold 0", "Harpoon I")
    set_gold(game, 500)
    game.tap("2")
    says(game, "Gold 500", "Harpoon I", note="2 to do nothing on a plot that is taken")
    order(game, ACROSS)
    game.tap("4")
    says(game, "Gold 400", "Coil I")
    target = dummy(game, "crab", 560)
    for _ in range(2):
        game.tap("C")
        game.click(target.position)
        game.step(50)
        expect_losses(game, "C to fire the cannon only when it is loaded", (target, 40))


@check("The cannon fires only on the field, and takes 30 seconds to reload")
def cannon(game: Game) -> None:
    begin(game)
    for place in ((350, 328), (60, 330), (576, 240)):
        fire_cannon(game, place)
        game.click(BARE_GROUND, "right")
        game.click(BARE_GROUND)
        game.step(2)
        game.expect(can_press(game, "Cannon$"), f"no shot from a click on the panel at {place}")
    fire_cannon(game, BARE_GROUND)
    waited = game.until(lambda: can_press(game, "Cannon$"), seconds(35), "a reload", every=30)
    game.measure("the frames of reloading", waited, seconds(29), seconds(31))


@check("Every wave brings its creeps, on their roads and on time")
def timetable(game: Game) -> None:
    for coast, waves in enumerate(WAVES):
        begin(game, coast, purse=None)
        says(game, f"Gold {PURSES[coast]}", f"Wave 0 / {len(waves)}")
        press(game, "Speed", "Speed")
        for number, squads in enumerate(waves, start=1):
            due = sorted(
                (kind, road, delay + n * gap)
                for kind, count, road, delay, gap in squads
                for n in range(count)
            )
            game.tap("Space", 1)
            game.step(seconds(max(time for *_, time in due) / 3) + 3)
            out = [
                game.sample(*map(creep.watch, ("kind:id", "road", "travelled")))
                for creep in creeps(game)
            ]
            ages = [(kind, road, way / CREEPS[kind][1]) for kind, road, way in out]
            eldest = max(age for *_, age in ages)
            seen = sorted((kind, road, eldest - age) for kind, road, age in ages)
            what = f"wave {number} of {COASTS[coast]}"
            roll = Counter(entry[:2] for entry in seen)
            game.expect(roll == Counter(entry[:2] for entry in due), f"all of {what}", saw=roll)
            late = max(abs(a[2] - b[2]) for a, b in zip(seen, due, strict=True))
            game.measure(f"the seconds by which {what} is out", late, at_most=0.15)
            clear(game)


@check("The Next line counts all of the coming wave")
def preview(game: Game) -> None:
    for coast, waves in enumerate(WAVES):
        begin(game, coast)
        for sent, squads in enumerate(waves):
            if sent:
                battle(game, "Tide").set("sent", sent)
                battle(game, "Tide").set("lull_left", 10.0)
                game.step(2)
            roll = Counter(kind for kind, count, *_ in squads for _ in range(count))
            says(game, *(f"{count} {kind}" for kind, count in roll.items()))


@check("A wave follows 15 seconds after the last, or sooner for a bonus that is paid once")
def lull(game: Game) -> None:
    begin(game)
    game.step(seconds(16))
    says(game, "Wave 0 / 5")
    game.tap("Space")
    game.step(seconds(6.5 + 4.5))
    says(game, "Send wave +10", "Gold 2000")
    for _ in range(3):
        game.tap("Space")
        says(game, "Gold 2010", "Wave 2 / 5")
    battle(game, "Ledger").set("lives", 99)
    game.step(seconds(7.8 + 14.3))
    says(game, "Wave 2 / 5")
    game.step(seconds(1.2))
    says(game, "Wave 3 / 5", "Gold 2010")


@check("At a higher speed, creeps, towers, the lull and the cannon all keep step")
def speeds(game: Game) -> None:
    for speed in (2, 3):
        begin(game)
        order(game, tile(9, 4), "Harpoon")
        press(game, *["Speed"] * (speed - 1))
        says(game, f"Speed x{speed}")
        target = dummy(game, "crab", 600)
        game.measure("a crab's speed", pace(game, spawn(game, "crab")) / speed, 33, 39)
        game.measure("the bolts in 7 seconds", len(blows(game, 420 // speed, target)[0]), 9, 11)
        clear(game)
        fire_cannon(game, BARE_GROUND)
        game.tap("Space")
        game.step(seconds(23 / speed))
        says(game, "Wave 2 / 5")
        game.step(seconds(5.5 / speed))
        game.expect(not can_press(game, "Cannon"), f"the cannon to be reloading at x{speed}")
        game.step(seconds(2.5 / speed))
        game.expect(can_press(game, "Cannon"), f"the cannon to be loaded again at x{speed}")


@check("A pause stops everything, and Restart begins afresh")
def pausing(game: Game) -> None:
    begin(game)
    fire_cannon(game, BARE_GROUND)
    order(game, BEND, "Harpoon", "Upgrade", "Speed")
    order(game, ACROSS)
    crab = spawn(game, "crab")
    game.tap("Escape")
    place = crab.position
    for key in ("1", "Space", "F"):
        game.tap(key)
    game.step(seconds(5))
    game.measure("how far a crab moves", crab.position.distance_to(place), at_most=0.5)
    press(game, "Resume")
    says(game, "Gold 1910", "Wave 0 / 5", "Speed x2")
    game.measure("the cannon's wait", battle(game, "Cannon").get("reload_left"), at_least=27)
    press(game, "Menu", "Restart")
    says(game, "Gold 160", "Lives 20", "Speed x1")
    game.expect(not creeps(game) and not game.find_all(group="towers"), "an empty field")


@check("A battle is not won while the last jelly's polyps live")
def last_jelly(game: Game) -> None:
    begin(game)
    jelly = dummy(game, "jelly", 130, health=5)
    skip_waves(game, 0)
    fire_cannon(game, jelly.position)
    game.step(60)
    game.expect(not battle(game).get("is_over"), "the battle to go on")
    clear(game)
    game.step(5)
    says(game, "The light holds", "Creeps stopped 4")


@check("A battle that is lost leads nowhere")
def losing(game: Game) -> None:
    begin(game)
    for _ in range(3):
        spawn(game, "kraken", 765)
    game.step(40)
    says(game, "The light is out", "Lives 0")
    game.expect(not can_press(game, "Next coast"), "no way on to the next coast")
    press(game, "Back to the chart")
    says(game, "Stars 0 / 9")
    game.expect(not can_press(game, COASTS[1]), "Twin Creeks to stay shut")


@check("Stars follow the lives left, the best is kept, and coasts open one by one")
def stars(game: Game) -> None:
    for left, total in ((9, 1), (10, 2), (19, 2), (20, 3), (3, 3)):
        win_with(game, 0, left)
        says(game, f"Stars {total} / 9", note=f"the best so far after a win with {left} lives")
    game.restart()
    game.step(2)
    press(game, "Play")
    says(game, "Stars 3 / 9")
    opened = [can_press(game, coast) for coast in COASTS]
    game.expect(opened == [True, True, False], "just two coasts to be open", saw=opened)
    win_with(game, 1, 1)
    game.expect(can_press(game, COASTS[2]), "Kraken Point to open")


@check("Every creep is seen at every step, and a tower's ranks look different", pictures=True)
def looks(game: Game) -> None:
    begin(game)
    ranks, bases = [], []
    for button in ("Chiller", "Upgrade", "Upgrade"):
        order(game, tile(12, 2), button)
        game.click(BARE_GROUND, "right")
        game.step(40)
        ranks.append(game.picture())
        bases.append(look_of(game, game.find("Base")).colour)
    wood, stone, gilt = bases
    game.measure("how much warmer wood is than stone", wood.x - wood.z - stone.x + stone.z, 0.08)
    game.measure("how much warmer gold is than stone", gilt.x - gilt.z - stone.x + stone.z, 0.08)
    game.measure("how much yellower gold is than wood", gilt.y - gilt.z - wood.y + wood.z, 0.03)
    for a, b in ((0, 1), (1, 2), (0, 2)):
        changed = has_changed(ranks[a], ranks[b], Box.around(tile(12, 2), 14), at_least=0.1)
        game.expect(changed, f"ranks {a + 1} and {b + 1} to differ")
    parade = [dummy(game, kind, 70 + 60 * n) for n, kind in enumerate(CREEPS)]
    bodies = [game.find("Body", within=creep) for creep in parade]
    for _ in range(3):
        game.step(2)
        painted = game.picture().differs_from(game.picture(bodies))
        for creep in parade:
            x, y = map(round, creep.position)
            count = int(painted[y - 9 : y + 9, x - 9 : x + 9].sum())
            game.measure(f"the pixels of {creep}", count, at_least=30)
            creep.set("travelled", creep.get("travelled") + 5)


@check("Only a slowed creep looks frosted, and only a struck one flashes", pictures=True)
def skins(game: Game) -> None:
    begin(game)
    set_option(game, "health_bars", False)
    order(game, BEND, "Chiller")
    crabs = [dummy(game, "crab", way) for way in (420, 470, 600)]
    game.step(20)

    def tints() -> list[Vector]:
        return [look_of(game, game.find("Body", within=crab)).colour for crab in crabs]

    plain = tints()
    crabs[2].call("hurt", 1)
    game.step(1)
    shifts = [a.distance_to(b) for a, b in zip(plain, tints(), strict=True)]
    game.measure("the flash of the crab that is struck", shifts[2], at_least=0.15)
    game.measure("the flash of the others", max(shifts[:2]), at_most=0.1)
    crabs[0].set("travelled", 160.0)
    game.step(40)
    shifts = [a.distance_to(b) for a, b in zip(plain, tints(), strict=True)]
    game.measure("the frost on the crab that is chilled", shifts[0], at_least=0.15)
    game.measure("the frost on the others", max(shifts[1:]), at_most=0.1)


@check("The ring follows an upgrade, and health bars follow their switch", pictures=True)
def overlays(game: Game) -> None:
    def ring(bare: Picture) -> int:
        return int(np.flatnonzero(game.picture().differs_from(bare)[112, :330]).max() - ACROSS.x)

    begin(game)
    bare = game.picture()
    game.click(ACROSS)
    for button, reach in (("Harpoon", 80), ("Upgrade", 88), ("Upgrade", 96)):
        press(game, button)
        game.measure("the ring's radius", ring(bare), reach - 4, reach + 3)
    press(game, "Sell")
    crab = dummy(game, "crab", 100, health=30)
    game.step(60)
    above, unhurt = Box(70, 56, 98, 68), game.picture()
    crab.call("hurt", 10)
    game.step(30)
    game.expect(has_changed(unhurt, game.picture(), above, at_least=0.08), "a health bar")
    for is_on in (False, True):
        press(game, "Menu", "Options", "Health bars", "Done", "Resume")
        bar = has_changed(unhurt, game.picture(), above, at_least=0.08)
        game.expect(bar if is_on else ~bar, f"the bar to be {'back' if is_on else 'hidden'}")


@check("Each tower, order and event can be heard")
def sounds(game: Game) -> None:
    def hear(what: str, since: int) -> None:
        game.step(25)
        game.measure(f"{what}, in dB", game.sound(since).loudness, at_least=HEARD)
        game.step(60)

    begin(game)
    set_option(game, "music", 0.0)
    for tower in TOWERS:
        order(game, BEND)
        game.step(60)
        press(game, tower)
        hear("building", game.frame - 6)
        target = dummy(game, "crab", 160)
        hear(f"a {tower}'s shot", game.frame)
        target.set("travelled", float(FAR))
        game.step(60)
        press(game, "Sell")
        hear("selling", game.frame - 6)
    clear(game)
    hear("a kill", game.frame - 2)
    spawn(game, "eel", 765)
    hear("a creep at the lighthouse", game.frame)
    game.tap("Space")
    hear("a wave", game.frame - 3)


@check("The music goes on, and each slider governs only its own")
def sliders(game: Game) -> None:
    game.step(seconds(31))
    game.measure("the music after half a minute, in dB", game.listen(90).loudness, at_least=HEARD)
    for slider, other in (("Music", "effects"), ("Effects", "music")):
        set_option(game, other, 0.8)
        begin(game)
        press(game, "Menu", "Options")
        slide_to_nothing(game, slider)
        press(game, "Done", "Resume")
        game.step(60)
        if slider == "Music":
            game.measure("the sound with no music", game.listen(60).loudness, at_most=SILENT)
            game.tap("Space")
            game.measure("the horn with no music", game.listen(40).loudness, at_least=HEARD)
        else:
            game.measure("the music with no effects", game.listen(60).loudness, at_least=HEARD)
            set_option(game, "music", 0.0)
            game.step(20)
            game.tap("Space")
            game.measure("the horn with neither", game.listen(40).loudness, at_most=SILENT)


@check("Options are remembered, and in force from the start")
def options(game: Game) -> None:
    game.step(2)
    press(game, "Options", "Screen shake", "Health bars")
    slide_to_nothing(game, "Music")
    press(game, "Done")
    game.restart()
    game.step(20)
    game.measure("the music after starting again, in dB", game.listen(90).loudness, at_most=SILENT)
    begin(game)
    spawn(game, "eel", 765)
    offsets = game.record(30, battle(game, "Camera").watch("offset"))
    game.measure("the shake", max(offset.length for offset in offsets), at_most=0.1)
    crab = spawn(game, "crab", 100)
    crab.call("hurt", 10)
    game.step(5)
    game.expect(not game.find("HealthBar", within=crab).visible, "health bars to stay off")


@check("The game can be won from the title")
def winnable(game: Game) -> None:
    win(game)
    game.expect(not game.errors, "no script errors", saw=game.errors)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
