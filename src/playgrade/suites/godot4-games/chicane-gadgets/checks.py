"""Gadgets, rivals' tactics, rewinds and saved races in Chicane Cup.

Nothing here looks for a gadget's node. What is held is read from the HUD, and a hit is known by a
car's shell turning round. Parked rivals stand about as witnesses.
"""

import re

import numpy as np

from playgrade.checks import Box, Game, check, has_changed, holds_text, seconds

from .circuits import BAY, FROST, MESA, ROADS, Road
from .gadgets import (
    BRIDGE,
    CANYON,
    LANES,
    MIDDLE,
    ROWS,
    UNDERPASS,
    aim_at_player,
    cross,
    expect_empty,
    expect_spins,
    hud_words,
    look,
    quieten,
    spill,
    take,
    turns,
    use,
)
from .layout import expect_tidy
from .playing import (
    RACE,
    RIVALS,
    await_green,
    await_results,
    career,
    enter,
    from_pause,
    practise,
    press,
    put,
    set_option,
    skip_laps,
    view,
    win_the_cup,
)
from .rivals import RUN_UP, Trials
from .scenes import close, disturbed, pack, rewind, save, skirmish, tick, tinker


@check("Every row on every circuit gives a rocket, a shield and oil")
def rows(game: Game) -> None:
    for road, places in ROWS.items():
        practise(game, road)
        expect_empty(game, "nothing to be held at the start")
        for metres in places:
            for gadget, side in LANES.items():
                put(game, "Player", road, metres - 6, side, speed=30)
                game.step(24)
                game.expect(holds_text(game, gadget), f"a crate at {metres} m in {road.title}")
                game.tap("E")
                game.step(3)
                expect_empty(game, "a gadget to be used up")


@check("A crate is gone for four seconds, and a car that holds a gadget leaves it alone")
def crates(game: Game) -> None:
    practise(game, BAY)
    take(game, BAY, "SHIELD")
    put(game, "Player", BAY, 50, LANES["ROCKET"])
    game.step(20)
    game.expect(holds_text(game, "SHIELD"), "what is held not to be swapped")
    put(game, "Player", BAY, 30)
    game.tap("pad x")
    game.step(3)
    expect_empty(game, "the gamepad's X to use it")
    take(game, BAY, "ROCKET")
    put(game, "Player", BAY, 30)
    game.hold("E")
    game.step(5)
    put(game, "Player", BAY, 50)
    waited = game.until(lambda: holds_text(game, "SHIELD"), seconds(5), "the crate's return", 5)
    game.measure("the seconds that a crate is gone", (waited + 41) / 60, 3.6, 4.4)
    game.step(20)
    game.expect(holds_text(game, "SHIELD"), "a key still held not to use the next gadget")


@check(
    "Crates are red, blue and yellow, vanish when taken, and are not behind the title",
    pictures=True,
)
def crate_looks(game: Game) -> None:
    def tints(road: Road, metres: float, side: float) -> dict[str, int]:
        patch = view(game, road.point(metres - 4, side, 5), road.point(metres, side, 0.8), 30)
        red, green, blue = patch.crop(Box.around(MIDDLE, 130)).pixels.astype(int).T
        return {
            "ROCKET": int((red > np.maximum(green, blue) + 60).sum()),
            "SHIELD": int((blue > red + 70).sum()),
            "OIL": int((np.minimum(red, green) > blue + 70).sum()),
        }

    game.step(30)
    game.measure("the blue of a crate at the title", tints(BAY, 455, 0)["SHIELD"], at_most=500)
    for road, metres in ((MESA, 280), (FROST, 323)):
        practise(game, road)
        for gadget, side in LANES.items():
            game.measure(f"the {gadget} crate's colour", tints(road, metres, side)[gadget], 2000)
    take(game, FROST, "SHIELD")
    put(game, "Player", FROST, 280)
    game.step(40)
    game.measure("the blue left once it is taken", tints(FROST, 323, 0)["SHIELD"], at_most=500)


@check("A rocket spins the nearest car ahead, once round, after flying there at 60 m/s")
def rocket(game: Game) -> None:
    practise(game, BAY)
    for name, metres, side in (("Vega", 160, 5), ("Okoro", 166, 0), ("Lindt", 66, 0)):
        put(game, name, BAY, metres, side)
    use(game, BAY, "ROCKET", 70)
    game.expect(~holds_text(game, "INCOMING"), "no warning of the player's own rocket")
    vega, *others = turns(game, seconds(3.2), "Vega", "Okoro", "Lindt", "Player")
    game.measure("the circles that the target turns", float(vega[-1]), 0.93, 1.07)
    game.measure("the seconds until it starts", float((vega > 0.03).argmax()) / 60, 1.2, 1.8)
    game.measure("the circles that others turn", max(float(t.max()) for t in others), at_most=0.1)


@check("A rocket crosses the start line and the canyon, and picks cars on any lap, within 100 m")
def rocket_range(game: Game) -> None:
    practise(game, MESA, parking=200)
    skip_laps(game, MESA, 1)
    put(game, "Vega", MESA, 15)
    use(game, MESA, "ROCKET", -20)
    expect_spins(game, "a lap down and across the line", 2, Vega=True)
    put(game, "Okoro", MESA, CANYON + 25)
    use(game, MESA, "ROCKET", CANYON - 25, row=1)
    expect_spins(game, "across the canyon", 2.2, Okoro=True)
    put(game, "Lindt", MESA, 515)
    use(game, MESA, "ROCKET", 400)
    expect_spins(game, "115 m ahead", 3.2, Lindt=False)


@check("Crates, oil and rockets keep to their own level of the bridge")
def bridge(game: Game) -> None:
    practise(game, FROST)
    put(game, "Player", FROST, UNDERPASS)
    game.step(10)
    expect_empty(game, "no crate to be taken from under the bridge")
    spill(game, FROST, BRIDGE + 5)
    put(game, "Vega", FROST, UNDERPASS - 4, 5, speed=10)
    expect_spins(game, "under oil on the bridge", Vega=False)
    cross(game, FROST, "Okoro", BRIDGE + 7, True, "on oil on the bridge")
    put(game, "Okoro", FROST, 200)
    put(game, "Lindt", FROST, BRIDGE + 50)
    use(game, FROST, "ROCKET", BRIDGE - 15)
    expect_spins(game, "for a rocket on the bridge", 2.4, Vega=False, Lindt=True)


@check("A hit takes speed and boost away, and no control works until it is over")
def being_hit(game: Game) -> None:
    practise(game, BAY)
    spill(game, BAY, 561, 3)  # on a boost pad
    take(game, BAY, "SHIELD")
    game.step(seconds(1.2))
    player = put(game, "Player", BAY, 552, 3, speed=25)
    game.hold("W")
    game.step(25)
    game.hold("A")
    game.tap("E")
    game.tap("R")
    game.step(33)
    game.release()
    before = player.position
    game.step(6)
    game.measure("the speed at the end", player.position.distance_to(before) * 10, at_most=12)
    game.measure("the side of the road", BAY.locate(player.position)[1], 2, 4)
    game.expect(holds_text(game, "SHIELD"), "the gadget to be kept")
    game.step(15)
    game.measure("how well it faces as it did", player.get("basis:z:x"), at_most=-0.95)
    game.tap("W", seconds(1))
    game.measure("the speed a second later", player.get("speed"), at_least=9)


@check("A hit loses a drift's charge, and can be rewound in mid-spin")
def drift(game: Game) -> None:
    practise(game, BAY)
    spill(game, BAY, 20)
    game.step(seconds(1.2))
    player = put(game, "Player", BAY, 5, speed=25)
    game.hold("Space", "D")
    game.step(5)
    game.release("D")
    player.set("drift_time", 2.0)
    player.set("rotation:y", BAY.heading(5))
    game.step(40)
    game.release()
    speeds = game.record(seconds(1.5), player.watch("speed"))
    game.measure("the speed after the spin, with no throttle", max(speeds[-40:]), at_most=11)
    spill(game, BAY, 190, row=1)
    game.step(seconds(1.5))
    put(game, "Player", BAY, 186, speed=12)
    expect_spins(game, "on more oil", 0.9, Player=True)
    rewinding = tick(game)
    game.tap("Q")
    game.expect(tick(game) < rewinding, "a rewind in a spin")


@check("A car cannot be hit for two seconds after a spin, nor while it blinks")
def safety(game: Game) -> None:
    practise(game, BAY)
    spill(game, BAY, 10)
    spill(game, BAY, 190, row=1)
    cross(game, BAY, "Vega", 10, True, "on the first slick")
    cross(game, BAY, "Vega", 190, False, "just after a spin")
    put(game, "Player", BAY, 186)
    game.tap("R")
    cross(game, BAY, "Player", 190, False, "just after a rescue")
    cross(game, BAY, "Vega", 190, True, "on the slick that both left, later")


@check("A car that a rocket hits in the air still clears the canyon")
def in_the_air(game: Game) -> None:
    practise(game, MESA)
    aim_at_player(game, MESA, CANYON - 20, 5)
    game.until(lambda: holds_text(game, "INCOMING"), seconds(2), "a rocket", every=2)
    player = put(game, "Player", MESA, CANYON - 12, speed=27)
    game.hold("W")
    expect_spins(game, "over the canyon", 2.2, Player=True)
    game.measure("how far past it is", MESA.locate(player.position)[0] - CANYON, at_least=7)


@check("Oil spins one car, its owner included, and lasts fifteen seconds")
def oil(game: Game) -> None:
    practise(game, BAY)
    spill(game, BAY, 10)
    put(game, "Player", BAY, 10)
    expect_spins(game, "on its own fresh oil", 0.6, Player=False)
    put(game, "Player", BAY, 30)
    put(game, "Vega", BAY, 6, 4.6, speed=10)
    expect_spins(game, "4.6 m to one side", Vega=False)
    cross(game, BAY, "Player", 10, True, "on its own oil, later")
    cross(game, BAY, "Okoro", 10, False, "on used oil")
    spill(game, BAY, 10, row=1)
    spill(game, BAY, 190)
    game.step(seconds(13.2))
    cross(game, BAY, "Lindt", 10, True, "on oil 14 seconds old")
    game.step(seconds(1.2))
    cross(game, BAY, "Mako", 190, False, "on oil 16 seconds old")


@check("A car flies over oil, and meets it on the ramp and across the line")
def over_oil(game: Game) -> None:
    practise(game, MESA)
    spill(game, MESA, CANYON + 10)
    put(game, "Vega", MESA, CANYON - 20, speed=42)
    expect_spins(game, "above oil", 1.8, Vega=False)
    cross(game, MESA, "Okoro", CANYON + 12, True, "on that oil")
    for row, (name, metres) in enumerate((("Lindt", -1), ("Mako", CANYON - 14))):
        spill(game, MESA, metres, row=1 - row)
        put(game, "Player", MESA, 200)
        put(game, name, MESA, metres + 2, speed=3)
        expect_spins(game, f"on oil at {metres} m", **{name: True})


@check("Oil on a slope, a rocket and a shield can all be seen", pictures=True)
def gadget_looks(game: Game) -> None:
    practise(game, FROST)
    bare = look(game, FROST, 410, radius=1.6)
    spill(game, FROST, 410)
    game.step(30)
    game.expect(has_changed(bare, look(game, FROST, 410, radius=1.6), at_least=0.75), "a slick")
    put(game, "Vega", FROST, 10)
    take(game, FROST, "SHIELD")
    put(game, "Player", FROST, -5)
    game.step(40)
    plain, rival = look(game, FROST, -5), look(game, FROST, 10)
    game.tap("E")
    game.step(30)
    game.expect(has_changed(plain, look(game, FROST, -5), at_least=0.04), "a shield")
    game.expect(~has_changed(rival, look(game, FROST, 10), at_least=0.02), "none on a rival")
    game.step(seconds(6.2))
    game.expect(~has_changed(plain, look(game, FROST, -5), at_least=0.02), "it to wear off")
    put(game, "Vega", FROST, 40)
    put(game, "Player", FROST, -35)
    game.step(30)
    empty = look(game, FROST, -15, radius=9)
    use(game, FROST, "ROCKET", -35)
    game.step(16)
    flying = int(empty.differs_from(look(game, FROST, -15, radius=9)).sum())
    game.measure("the pixels of a rocket", flying, at_least=60)
    practise(game, MESA)
    bare = look(game, MESA, CANYON - 14, radius=1.6)
    spill(game, MESA, CANYON - 14)
    game.step(30)
    oiled = look(game, MESA, CANYON - 14, radius=1.6)
    game.expect(has_changed(bare, oiled, at_least=0.75), "a slick on the ramp")


@check("A shield takes one hit, and lasts six seconds")
def shield(game: Game) -> None:
    practise(game, BAY)
    spill(game, BAY, 10)
    spill(game, BAY, 190, row=1)
    game.step(seconds(1))
    use(game, BAY, "SHIELD", -20)
    game.step(seconds(4.8))
    player = put(game, "Player", BAY, 6, speed=20)
    expect_spins(game, "with a shield", 0.8, Player=False)
    game.measure("the speed kept", player.get("speed"), at_least=14)
    use(game, BAY, "SHIELD", -20, row=1)
    game.step(seconds(6.3))
    cross(game, BAY, "Player", 190, True, "once the shield has run out")
    game.step(seconds(2.2))
    spill(game, BAY, 10)
    use(game, BAY, "SHIELD", -20)
    aim_at_player(game, BAY, -20, 15)
    expect_spins(game, "for a rocket, with a shield", 2.6, Player=False)
    cross(game, BAY, "Player", 10, True, "once the shield is spent")


@check("Rivals use oil and shields after a moment, and hold a rocket for a target")
def rivals(game: Game) -> None:
    practise(game, BAY)
    for name, gadget, metres in (
        ("Vega", "OIL", 14),
        ("Okoro", "SHIELD", 30),
        ("Pip", "ROCKET", 190),
    ):
        take(game, BAY, gadget, name)
        put(game, name, BAY, metres)
    game.step(seconds(2))
    put(game, "Vega", BAY, -25, 9)
    use(game, BAY, "ROCKET", 20, row=1)
    expect_spins(game, "behind a shield", Okoro=False)
    cross(game, BAY, "Mako", 10, True, "on a rival's oil")
    put(game, "Player", BAY, 250)
    game.until(lambda: holds_text(game, "INCOMING"), 40, "a warning", every=4)
    expect_spins(game, "for a rival's rocket", 2.3, Player=True)
    game.expect(~holds_text(game, "INCOMING"), "the warning to end")
    aim_at_player(game, BAY, 250, 40)
    waited = game.until(lambda: holds_text(game, "INCOMING"), seconds(2), "a rocket", every=3)
    game.measure("the seconds for which a rival waits", (waited + 5) / 60, 1.3, 1.75)


@check("Each gadget is heard, through the Effects slider, and no hit shakes a steady camera")
def sounds(game: Game) -> None:
    quieten(game)
    set_option(game, "Shake", False)
    for least, most in ((-55, None), (None, -75)):
        practise(game, BAY)
        put(game, "Player", BAY, 45)
        game.step(seconds(1.2))
        for gadget in ("ROCKET", "OIL", "SHIELD"):
            take(game, BAY, gadget)
            game.measure("a crate, in dB", game.listen(25).loudness, least, most)
            put(game, "Player", BAY, 40)
            game.step(seconds(1.5))
            game.tap("E")
            game.measure(f"the {gadget}, in dB", game.listen(30).loudness, least, most)
            game.step(seconds(2))
        game.step(seconds(4.5))
        put(game, "Player", BAY, 36)
        began, camera = game.frame, game.find("Camera")
        shaken = game.record(40, camera.watch("h_offset"))
        game.measure("a hit, in dB", game.sound(began).loudness, least, most)
        game.measure("the camera's shake", max(map(abs, shaken)), at_most=0.01)
        from_pause(game, "RETIRE")
        set_option(game, "Effects", 0.0)


@check("Pausing stops rockets, oil, shields, crates and their sounds, and E")
def pausing(game: Game) -> None:
    quieten(game)
    practise(game, BAY)
    put(game, "Vega", BAY, 160)
    spill(game, BAY, 10)
    use(game, BAY, "SHIELD", 30)
    use(game, BAY, "ROCKET", 70)
    take(game, BAY, "OIL", row=1)
    game.tap("Escape")
    game.step(10)
    game.measure("the sound while paused, in dB", game.listen(40).loudness, at_most=-70)
    press(game, "SETTINGS")
    game.tap("E")
    expect_spins(game, "while paused", 16, Vega=False)
    press(game, "BACK", "RESUME")
    game.expect(holds_text(game, "OIL"), "E to have done nothing")
    put(game, "Player", BAY, 204)
    game.step(2)
    game.tap("E")
    put(game, "Player", BAY, 50)
    expect_spins(game, "after the pause", 2.3, Vega=True)
    expect_empty(game, "a crate not to have come back during the pause")
    cross(game, BAY, "Player", 200, False, "with the shield from before the pause")
    cross(game, BAY, "Okoro", 10, True, "on the oil from before the pause")


@check("A restart clears everything that is held, flying, lying, worn or spinning")
def restart(game: Game) -> None:
    practise(game, BAY)
    spill(game, BAY, 10)
    spill(game, BAY, 190, row=1)
    put(game, "Okoro", BAY, 190)
    put(game, "Vega", BAY, 160)
    use(game, BAY, "SHIELD", 30)
    use(game, BAY, "ROCKET", 70)
    take(game, BAY, "ROCKET", "Pip", row=1)
    take(game, BAY, "SHIELD", row=1)
    from_pause(game, "RESTART")
    expect_empty(game, "nothing to be held")
    expect_spins(game, "after a restart", 5.5, Player=False, **dict.fromkeys(RIVALS, False))
    cross(game, BAY, "Lindt", 10, False, "where oil lay")
    from_pause(game, "RESTART")
    await_green(game)
    use(game, BAY, "SHIELD", 30)
    from_pause(game, "RESTART")
    await_green(game)
    take(game, BAY, "SHIELD")
    aim_at_player(game, BAY, 30, 15)
    expect_spins(game, "with no shield left over", 3, Player=True)


@check("A car that has finished takes no more part")
def finished(game: Game) -> None:
    practise(game, BAY)
    spill(game, BAY, 190)
    skip_laps(game, BAY, 3, "Vega")
    cross(game, BAY, "Vega", 190, False, "on oil after finishing")
    put(game, "Vega", BAY, 50)
    game.step(10)
    put(game, "Vega", BAY, 20)
    put(game, "Okoro", BAY, 35)
    use(game, BAY, "SHIELD", 0)
    use(game, BAY, "ROCKET", 0)
    expect_spins(game, "for a rocket", 2, Vega=False, Okoro=True)
    take(game, BAY, "OIL", row=1)
    skip_laps(game, BAY, 3)
    game.step(5)
    expect_empty(game, "the player's gadget to be lost at the flag")


@check("The results count the other cars that the player spun in this race")
def hits(game: Game) -> None:
    practise(game, BAY)
    take(game, BAY, "SHIELD", "Pip")
    put(game, "Pip", BAY, 380)
    spill(game, BAY, 10)
    cross(game, BAY, "Vega", 10, True, "on oil")
    put(game, "Okoro", BAY, 190)
    use(game, BAY, "ROCKET", 170)
    expect_spins(game, "for a rocket", 1.6, Okoro=True)
    use(game, BAY, "ROCKET", 360, row=1)
    spill(game, BAY, 10, row=1)
    game.step(seconds(1.2))
    cross(game, BAY, "Player", 10, True, "on its own oil")
    for count in (2, 0):
        skip_laps(game, BAY, 4)
        await_results(game)
        game.expect(holds_text(game, f"HITS {count}"))
        press(game, "RACE AGAIN")
        await_green(game)


@check("The switch is saved, and takes effect at the next start")
def switch(game: Game) -> None:
    practise(game, BAY)
    game.tap("Escape")
    game.step(2)
    game.expect(holds_text(game, "E: GADGET"))
    press(game, "SETTINGS", "GADGETS", "BACK", "RESUME")
    take(game, BAY, "SHIELD")
    from_pause(game, "RESTART")
    await_green(game)
    for occasion in ("a restart", "the game is opened again"):
        put(game, "Player", BAY, 50)
        game.step(10)
        expect_empty(game, f"no crates after {occasion}")
        skip_laps(game, BAY, 3)
        await_results(game)
        game.expect(~holds_text(game, "HITS"))
        game.restart()
        practise(game, BAY)
    from_pause(game, "SETTINGS")
    press(game, "GADGETS", "BACK", "RESTART")
    await_green(game)
    take(game, BAY, "OIL")


@check("Rivals steer round oil in Palm Bay's corners, after its pads and at the line")
def bay_oil(game: Game) -> None:
    trials = Trials(game, BAY)
    for slicks in (
        ((95, 0), (95, 4.5)),
        ((172, -2), (172, 2.5)),
        ((2, 2), (16, -2)),
        ((262, 3.6), (262, -3.6)),
        ((432, -1), (432, 3.5)),
        ((325, 1), (350, -3.5)),
        ((184, 3.6), (192, -3.6)),
        ((520, 2.5),),
    ):
        trials.dodge(slicks)


@check("Rivals steer round oil in Red Mesa's hairpins and at the canyon, and still clear it")
def mesa_oil(game: Game) -> None:
    # Past the crates, with a slick on each side of the jump, in which no car can change its mind.
    for name, place, pair in (
        ("Lindt", 4, ((300, 2), (359, -3.1))),
        ("Lindt", 2, ((302.1, 1.6), (357.6, -3.1))),
        ("Pip", 1, ((318, -2), (362, 1))),
    ):
        Trials(game, MESA).dodge_empty_handed(name, place, pair)
    trials = Trials(game, MESA)
    for slicks in (
        ((328, -2), (328, 2.5)),
        ((356, -1.5), (362, 2.5)),
        ((560, -2), (574, 2)),
        ((112, -3.6), (126, 3.6)),
    ):
        trials.dodge(slicks)
    trials.dodge(((322, -2), (322, 2)), start=271, speed=0)


@check("Rivals steer round oil on Frost Eight's ice and bridge, and not for the other level's")
def frost_oil(game: Game) -> None:
    trials = Trials(game, FROST)
    for slicks in (
        ((470, -2), (470, 2.5)),
        ((480, 3.6), (480, -3.6)),
        ((458, 2), (482, -2)),
        ((332, -1), (332, 3.5)),
        ((120, -3.6), (128, 3.6)),
        ((535, 3.5), (535, -1)),
    ):
        trials.dodge(slicks)
    trials.arm()
    lines = []
    for slicks in ((), ((UNDERPASS - 4, -2), (UNDERPASS + 4, 2))):
        trials.gather(BRIDGE + 200)
        trials.lay(slicks)
        trials.gather(BRIDGE - RUN_UP)
        trace = trials.run(BRIDGE - RUN_UP, BRIDGE + 10)
        lines.append(np.interp(range(RUN_UP - 20, RUN_UP + 10), trace[:, 0], trace[:, 1]))
    swerve = float(abs(lines[0] - lines[1]).max())
    game.measure("the swerve for oil under the bridge", swerve, at_most=0.75)


@check("An empty-handed rival fetches the crate that suits its place, unless oil is in the way")
def fetching(game: Game) -> None:
    for road in ROADS:
        trials = Trials(game, road)
        taken = trials.fetch(ROWS[road][1], 5, gone="ROCKET")
        game.expect(taken, f"another crate to be taken in {road.title} when the rocket is gone")
        for gadget, places in (("ROCKET", (4, 6)), ("SHIELD", (3, 2)), ("OIL", (1, 1))):
            for row, place in zip(ROWS[road], places, strict=True):
                jumps = road is MESA and row == 280 and gadget == "OIL"
                taken = trials.fetch(row, place, run_on=75 if jumps else 3)
                note = f"a rival in place {place} to take the {gadget} at {row} m in {road.title}"
                game.expect(gadget in taken, note, saw=taken)
    trials = Trials(game, BAY)
    trials.lay([(44, 4)])
    trials.gather(170)
    game.step(seconds(4.3))
    trials.expect_past([(44, 4)], 44 - RUN_UP)


def expect_same_hits(game: Game, twin: Game) -> None:
    counts = []
    for copy in (game, twin):
        skip_laps(copy, BAY, 5)
        await_results(copy)
        counts.append(re.findall(r"HITS\s*(\d+)", " ".join(hud_words(copy))))
    game.expect(counts[0] == counts[1], f"HITS {counts[1]}, as in an undisturbed race", counts[0])


@check("After a rewind, a close race over the canyon plays out as it did")
def rewound_race(game: Game) -> None:
    with disturbed(game, pack(MESA, 52, 1), (16, rewind), (33, rewind), (52, rewind)):
        game.expect(holds_text(game, "REWINDS 0"))


@check("After rewinds, all that was held, flying, lying, worn, spinning or counted is as it was")
def rewound_gadgets(game: Game) -> None:
    with disturbed(game, skirmish(BAY, 44, 1), (20, rewind), (15, rewind), (36, rewind)) as twin:
        expect_same_hits(game, twin)


@check("A saved race plays on as it would have, whatever is done in the garage and the settings")
def saved_race(game: Game) -> None:
    stops = ((7, save), (13, save), (19, tinker), (26, save), (27, save), (28, save), (40, save))
    with disturbed(game, pack(MESA, 52, 2), *stops):
        from_pause(game, "RETIRE")
        press(game, "GARAGE")
        game.expect(holds_text(game, "DART"), "the garage to keep its own choice")


@check("A saved race keeps its gadgets, its rewinds and the past that they go back to")
def saved_gadgets(game: Game) -> None:
    stops = ((8, save), (13, save), (18, close), (19, rewind), (14, rewind), (22, save), (31, save))
    with disturbed(game, skirmish(BAY, 50, 2), *stops, (38, save)) as twin:
        game.expect(holds_text(game, "REWINDS 1"))
        expect_same_hits(game, twin)


@check("There are three rewinds a race, heard, and none too soon, in the pause or after the flag")
def rewind_rules(game: Game) -> None:
    def expect_none(occasion: str, left: int) -> None:
        before = tick(game)
        game.tap("Q")
        game.expect(tick(game) >= before, f"no rewind {occasion}")
        game.expect(holds_text(game, f"REWINDS {left}"))

    quieten(game)
    press(game, "SETTINGS", "GADGETS", "BACK")
    practise(game, BAY)
    game.step(seconds(2))
    expect_none("in the first three seconds", 3)
    game.step(seconds(11))
    game.tap("Escape")
    game.expect(holds_text(game, "Q: REWIND"))
    expect_none("while paused", 3)
    press(game, "RESUME")
    game.hold("Q")
    game.measure("a rewind, in dB", game.listen(30).loudness, at_least=-55)
    game.release()
    game.step(2)
    game.expect(holds_text(game, "REWINDS 2"), "one press to be one rewind")
    game.tap("pad left shoulder")
    game.tap("Q")
    game.measure("the clock after three rewinds, from 13.9", tick(game) / 60, 4.2, 5.6)
    expect_none("for a fourth press", 0)
    from_pause(game, "RESTART")
    game.step(seconds(4))
    expect_none("into the race before a restart", 3)
    game.step(seconds(3))
    skip_laps(game, BAY, 3)
    before = tick(game)
    game.tap("Q")
    game.expect(tick(game) > before, "no rewind after the flag")


@check("A lap that a rewind went back into sets no record, even after a save")
def rewound_record(game: Game) -> None:
    def finish_lap(at: float) -> None:
        game.step(seconds(at) - tick(game) - 8)
        skip_laps(game, BAY, 1)

    practise(game, BAY)
    finish_lap(4)
    game.step(seconds(1))
    game.expect(holds_text(game, "LAP 2/3"))
    game.tap("Q")
    game.step(4)
    game.expect(holds_text(game, "LAP 1/3"))
    game.expect(holds_text(game, "BEST -:--.--"))
    from_pause(game, "SAVE AND QUIT")
    press(game, "CONTINUE", "RESUME")
    for at in (3.4, 8.9, 15.4):
        finish_lap(at)
    await_results(game)
    game.expect(holds_text(game, "BEST LAP 0:03."))
    press(game, "MAIN MENU", "RACE")
    game.expect(holds_text(game, "RECORD 0:05."), "the record to be the second lap's")


@check("CONTINUE is offered for a race that was saved or closed, and only until it is used up")
def continuing(game: Game) -> None:
    def is_offered(words: str) -> bool:
        return any(words in text.text.upper() and text.is_enabled for text in game.texts())

    def expect_offer(is_due: bool, occasion: str) -> None:
        game.step(3)
        note = f"{'' if is_due else 'no '}CONTINUE {occasion}"
        game.expect(is_offered("CONTINUE") == is_due, note)

    expect_offer(False, "at first")
    enter(game, FROST)
    game.step(seconds(1))
    left = tick(game)
    game.restart()
    expect_offer(True, "after the game was closed in a countdown")
    press(game, "CONTINUE")
    game.step(30)
    game.measure("the ticks that the countdown has moved", tick(game) - left, 0, 3)
    press(game, "RESUME")
    game.until(lambda: holds_text(game, "GO!"), seconds(2), "the start", every=10)
    from_pause(game, "RETIRE")
    expect_offer(False, "once it has been used")
    press(game, "RACE", "PALM BAY")
    from_pause(game, "SAVE AND QUIT")
    expect_offer(True, "after a save")
    press(game, "RACE", "PALM BAY")
    from_pause(game, "RETIRE")
    expect_offer(False, "once another race has begun")
    practise(game, BAY)
    skip_laps(game, BAY, 3)
    game.tap("Escape")
    game.expect(not is_offered("SAVE AND QUIT"), "no saving after the flag")
    game.restart()
    expect_offer(False, "after a finished race")


@check("Skid marks, oil and the lamps look as they did, after a rewind or a save", pictures=True)
def restored_looks(game: Game) -> None:
    def paint() -> list[int]:
        game.picture()  # the renderer learns where new skid marks lie only by drawing once
        pairs = zip(patches, bare, strict=True)
        return [int(was.differs_from(look(game, BAY, *at)).sum()) for at, was in pairs]

    patches = ((-52, -3, 3), (330, -3, 1.6), (22, -3, 3), (190, 0, 1.6))
    practise(game, BAY, parking=-100)
    bare = [look(game, BAY, *patch) for patch in patches]
    for row, wait in enumerate((2, 1.5)):
        marks, slick = patches[2 * row : 2 * row + 2]
        spill(game, BAY, slick[0], slick[1], row)
        put(game, "Player", BAY, marks[0] - 7, marks[1] - 1, speed=25)
        game.hold("Space", "D")
        game.step(28)
        game.release()
        put(game, "Player", BAY, 380)
        game.step(seconds(wait))
    before = paint()
    game.measure("the pixels of the least of the marks and slicks", min(before), at_least=100)
    game.step(10)
    game.tap("Q")
    names = ("older skid marks", "older oil", "undone skid marks", "undone oil")
    for occasion in ("a rewind", "a save"):
        if occasion == "a save":
            from_pause(game, "SAVE AND QUIT")
            press(game, "CONTINUE", "RESUME")
        game.step(24)
        for name, now, was in zip(names, paint(), before, strict=True):
            least, most = (0.6, None) if "older" in name else (None, 0.3)
            game.measure(f"the share of the {name} after {occasion}", now / was, least, most)
    gantry = view(game, BAY.point(-25, 0, 3), BAY.point(0, 0, 6.3), 20)
    red, green, blue = gantry.crop(Box(220, 190, 420, 250)).pixels.astype(int).T
    lit = int(((green > 200) & (red < 120) & (blue < 140)).sum())
    game.measure("the pixels of green lamp", lit, at_least=1500)


@check("The fullest HUD and menus fit the screen, with no words on top of others")
def layouts(game: Game) -> None:
    menus = "/root/App/Screens"
    game.restart(saves=career('"bay": 1, "mesa": 1, "frost": 1'))
    practise(game, BAY)
    take(game, BAY, "SHIELD")
    aim_at_player(game, BAY, 30, 90)
    game.step(seconds(0.7))
    put(game, "Player", BAY.turned_round(), -35, speed=14)
    game.step(seconds(1))
    expect_tidy(game, f"{RACE}/", "SHIELD", "INCOMING", "WRONG WAY", "REWINDS")
    game.tap("Escape")
    game.step(24)
    expect_tidy(game, menus, "SAVE AND QUIT", "RETIRE", "R: RESCUE", "E: GADGET", "Q: REWIND")
    press(game, "SETTINGS")
    expect_tidy(game, menus, "GADGETS", "BACK")
    press(game, "BACK", "SAVE AND QUIT")
    game.step(24)
    expect_tidy(game, menus, "CHAMPION", "CONTINUE", "QUIT")
    practise(game, BAY)
    skip_laps(game, BAY, 3)
    await_results(game)
    game.step(24)
    expect_tidy(game, menus, "NEW RECORD", "HITS", "NEXT RACE")


@check("The cup can still be won from the title")
def winnable(game: Game) -> None:
    win_the_cup(game, ROADS, pace=0.6)  # the bot neither dodges nor shoots back


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
