"""Gadgets in Chicane Cup.

Nothing here looks for a gadget's node. What is held is read from the HUD, and a hit is known by a
car's shell turning round. Parked rivals stand about as witnesses.
"""

import math
import re

import numpy as np

from playgrade.checks import Box, Game, Picture, Vector, check, has_changed, holds_text, seconds

from .circuits import BAY, FROST, MESA, Road
from .playing import (
    RIVALS,
    await_green,
    await_results,
    car,
    from_pause,
    practise,
    press,
    put,
    race_to_flag,
    set_option,
    set_pace,
    skip_laps,
    view,
)

ROWS = {BAY: (50, 455), MESA: (55, 280), FROST: (323, 495)}
LANES = {"ROCKET": -4, "SHIELD": 0, "OIL": 4}
ANY_GADGET = re.compile(r"\b(ROCKET|SHIELD|OIL)\b", re.IGNORECASE)
BRIDGE, UNDERPASS, CANYON = 323, 45, 343
MIDDLE = Vector((320, 180))


def take(game: Game, road: Road, gadget: str, name: str = "Player", row: int = 0) -> None:
    put(game, name, road, ROWS[road][row], LANES[gadget])
    game.step(5)
    if name == "Player":
        game.expect(holds_text(game, gadget), f"the {gadget} crate to be taken")


def use(game: Game, road: Road, gadget: str, metres: float, side: float = 0, row: int = 0) -> None:
    take(game, road, gadget, row=row)
    put(game, "Player", road, metres, side)
    game.step(3)
    game.tap("E")


def spill(game: Game, road: Road, metres: float, side: float = 0, row: int = 0) -> None:
    """Leave a slick just there, and get well clear."""
    use(game, road, "OIL", metres + 4, side, row)
    game.step(5)
    put(game, "Player", road, metres + 25, -8)


def turns(game: Game, frames: int, *names: str) -> list[np.ndarray]:
    """Play on, and return how many circles each car's shell has turned by each frame."""
    shells = [game.find("Shell", within=car(game, name)) for name in names]
    watches = [shell.watch("global_rotation:y") for shell in shells]
    rows = game.record(frames, *watches, shells[0].watch("exists"))
    angles = np.unwrap(np.array(rows, dtype=float)[:, :-1], axis=0)
    return list(np.abs(angles - angles[0]).T / math.tau)


def expect_spins(game: Game, note: str, wait: float = 1.3, **spins: bool) -> None:
    for name, turned in zip(spins, turns(game, seconds(wait), *spins), strict=True):
        least, most = (0.5, 1.4) if spins[name] else (None, 0.2)
        game.measure(f"the circles that {name} turns {note}", float(turned.max()), least, most)


def cross(game: Game, road: Road, name: str, metres: float, spins: bool, note: str) -> None:
    put(game, name, road, metres - 4, speed=12)
    expect_spins(game, note, **{name: spins})
    put(game, name, road, metres + 30 + 4 * (*RIVALS, "Player").index(name), 9)


def aim_at_player(game: Game, road: Road, metres: float, lead: float) -> None:
    """Vega takes a rocket, and waits that far behind. She fires 1.4 seconds from now."""
    put(game, "Player", road, metres)
    take(game, road, "ROCKET", "Vega")
    put(game, "Vega", road, metres - lead)


def expect_empty(game: Game, note: str) -> None:
    on_crates = game.find_all(type="Label3D")
    words = [text.text for text in game.texts() if text.thing not in on_crates]
    game.expect(not any(map(ANY_GADGET.search, words)), note, saw=words)


def look(game: Game, road: Road, metres: float, side: float = 0, radius: float = 3) -> Picture:
    """A square of road from above."""
    spot = road.point(metres, side)
    picture = view(game, spot + Vector((0, 10, 0)), spot, 90, up=(0, 0, -1))
    return picture.crop(Box.around(MIDDLE, radius * 18))


def quieten(game: Game) -> None:
    set_option(game, "Music", 0.0)
    set_option(game, "Engines", 0.0)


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


@check("A hit loses a drift's charge")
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


@check("A car flies over oil")
def over_oil(game: Game) -> None:
    practise(game, MESA)
    spill(game, MESA, CANYON + 10)
    put(game, "Vega", MESA, CANYON - 20, speed=42)
    expect_spins(game, "above oil", 1.8, Vega=False)
    cross(game, MESA, "Okoro", CANYON + 12, True, "on that oil")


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


@check("Palm Bay can still be won from the title")
def winnable(game: Game) -> None:
    press(game, "RACE", "PALM BAY")
    for name in RIVALS:
        set_pace(game, name, 0.65)  # the bot neither dodges nor shoots back
    race_to_flag(game, BAY)
    game.expect(holds_text(game, "YOU WIN"))
    game.expect(not game.errors, "no script errors", saw=game.errors)
    game.restart()
    press(game, "RACE")
    game.expect(holds_text(game, "GOLD"))


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
