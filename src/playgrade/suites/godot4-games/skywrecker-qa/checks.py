"""The QA report on Skywrecker: each bug, wherever it occurs, and each rule of play."""

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.

from playgrade.checks import (
    Game,
    Thing,
    Vector,
    check,
    has_changed,
    holds_text,
    is_audible,
    seconds,
    spot,
)

from .playing import (
    CANAL,
    GASWORKS,
    MILL,
    OPEN_SKY,
    PAD,
    POINT,
    SITES,
    TITLES,
    UP,
    await_text,
    ball,
    block,
    blocks,
    choose,
    craft,
    expect_figure,
    figure,
    finish,
    hover,
    knock_out,
    land,
    on_site,
    set_option,
    swing,
    take,
    win,
)

CLEARING = Vector((-38, 0, 28))
EAST = (1, 0, 0)
LISTED = {CANAL: ("Chapel", "Belfry"), GASWORKS: ("Lodge",), POINT: ("Lighthouse", "Cottage")}
WORTH = {MILL: 1240, CANAL: 1375, GASWORKS: 2830, POINT: 1640}


def drum(game: Game, number: int = 1) -> Thing:
    return on_site(game, f"Drums/Drum{number}")


def condemned(game: Game, site: int) -> list[Thing]:
    return [one for one in blocks(game) if one.parent.name not in LISTED.get(site, ())]


def expect_standing(game: Game, building: str, *names: str) -> None:
    game.step(seconds(2.5))
    left = {one.name for one in blocks(game, building)}
    game.expect(left == set(names), f"{names} left of the {building}", saw=sorted(left))


def stars(game: Game, within: str) -> int:
    return int(game.find("Stars", within=game.find(within)).get("earned"))


def shake(game: Game, frames: int) -> float:
    camera = game.find(kind="camera")
    return max(abs(offset) for offset in game.record(frames, camera.watch("h_offset")))


@check("Both rotors keep turning")
def rotors_turn(game: Game) -> None:
    take(game, MILL)
    hover(game, OPEN_SKY)
    game.step(seconds(3))
    for name in ("Rotor", "TailRotor"):
        rotor = game.find(name, within=craft(game))
        poses = game.record(20, rotor.watch("rotation"))
        turned = max(Vector(pose).distance_to(poses[0]) for pose in poses)
        game.measure(f"the radians that the {name} turned", turned, at_least=0.5)


@check("A damaged block is plainly cracked", pictures=True)
def cracks_show(game: Game) -> None:
    take(game, MILL)
    hover(game, (-8, 10, -3))
    game.step(seconds(2.5))
    whole = game.picture()
    block(game, "Mill/B201").call("strike", 5.0)
    game.step(2)
    face, cracked = spot(game, (3, 1.5, -7.5), 12), game.picture()
    game.expect(has_changed(whole, cracked, face, at_least=0.1))
    darkened = whole.crop(face).pixels.sum(axis=2) * 0.62 > cracked.crop(face).pixels.sum(axis=2)
    lightened = whole.crop(face).pixels.sum(axis=2) * 1.5 < cracked.crop(face).pixels.sum(axis=2)
    game.measure("the share that is crack", (darkened | lightened).mean(), at_least=0.03)


@check("Concrete shrugs off a slow ball, and breaks at the second hard blow")
def concrete_breaks(game: Game) -> None:
    take(game, POINT)
    wall = block(game, "Battery/B000")
    for speed in (5, 5, 5, 11):
        swing(game, wall, speed, EAST)
    game.expect(wall.exists, "the concrete to stand after one hard blow")
    swing(game, wall, 11, EAST)
    game.expect(not wall.exists, "the concrete broken by the second")


@check("Each kind of block has its least speed, strength and pay")
def block_table(game: Game) -> None:
    for site, path, least, strength, pay in (
        (CANAL, "Offices/B020", 2, 2, 20),
        (CANAL, "Kiosk/B010", 3, 4, 25),
        (CANAL, "Terrace/B020", 3, 4, 25),
        (CANAL, "Terrace/B010", 4, 7, 40),
        (CANAL, "Belfry/B020", 4, 7, None),
        (GASWORKS, "Stack/B030", 4, 7, 40),
        (GASWORKS, "WestHolder/B020", 4, 7, 60),
        (GASWORKS, "Retorts/B000", 6, 18, 70),
        (GASWORKS, "Retorts/B100", 6, 18, 70),
    ):
        take(game, site)  # afresh, or two losses loosen a third, which may be paid at any moment
        one, before = block(game, path), figure(game, "PAY")
        for _ in range(5):
            one.call("strike", least - 0.3)
        for _ in range(-(-strength // least)):
            game.step()
            game.expect(one.exists, f"{path} to stand until its damage is {strength}")
            one.call("strike", least + 0.1)
        game.step(2)
        game.expect(not one.exists, f"{path} broken")
        if pay:
            expect_figure(game, "PAY", before + pay, f"after {path}")
    swing(game, block(game, "WestHolder/B000"), 35, EAST)
    game.expect(block(game, "WestHolder/B000").exists, "steel to stand up to the ball")


@check("Every block on every site is solid to the ball")
def blocks_are_solid(game: Game) -> None:
    for site in SITES:
        take(game, site)
        layers, every = ball(game).get("collision_mask"), blocks(game)
        for one in every:
            middle = one.position + UP * 1.5
            above = [other for other in every if other.parent == one.parent and other != one]
            hit = game.ray(middle + UP * 2, middle, *above, layers=layers)
            game.expect(hit, f"{one.path} to be solid")


@check("A building falls, storey after storey, when its ground floor goes")
def collapse(game: Game) -> None:
    take(game, MILL)
    knock_out(game, "Chimney/B000")
    expect_standing(game, "Chimney")
    knock_out(game, *(f"Mill/B{x}0{z}" for x in range(3) for z in range(2)))
    expect_standing(game, "Mill")


@check("A block hangs from a borne neighbour on any side, and from no other")
def overhangs(game: Game) -> None:
    for kept in ("00", "11"):
        take(game, GASWORKS)
        feet = [foot for foot in ("00", "01", "10", "11") if foot != kept]
        knock_out(game, *(f"WestHolder/B{x}0{z}" for x, z in feet))
        first = [f"B{x}1{z}" for x, z in (kept, "01", "10")]
        expect_standing(
            game, "WestHolder", f"B{kept[0]}0{kept[1]}", *first, "B020", "B021", "B120", "B121"
        )


@check("Levelling each site, by breaking and by falling, reads 100% and pays for every block")
def all_counted(game: Game) -> None:
    for site in SITES:
        take(game, site)
        hover(game, OPEN_SKY)
        for one in condemned(game, site):
            if one.name[2] == "0":
                one.call("wear", 100.0)
        game.step(seconds(3))
        expect_figure(game, "DOWN", 100, f"at {TITLES[site]}")
        expect_figure(game, "PAY", WORTH[site], f"at {TITLES[site]}")


@check("Every building of pale stone draws a complaint and a fine")
def stone_is_listed(game: Game) -> None:
    for site, buildings in LISTED.items():
        take(game, site)
        for count, building in enumerate(buildings, start=1):
            max(blocks(game, building), key=lambda one: one.name[2]).call("wear", 100.0)
            game.step(2)
            expect_figure(game, "COMPLAINTS", count, f"after the {building}")
            expect_figure(game, "PAY", -300 * count, f"after the {building}")
        expect_figure(game, "DOWN", 0, "for listed blocks")


@check("Listed blocks that fall are complaints too, and the third cancels the contract")
def third_complaint(game: Game) -> None:
    take(game, POINT)
    knock_out(game, "Lighthouse/B020")
    await_text(game, "CONTRACT CANCELLED")


@check("Every pad refuels, repairs and signs off, out to its ring")
def pads_serve(game: Game) -> None:
    for site in SITES:
        take(game, site)
        land(game, PAD + Vector((4, 0, 0)))
        craft(game).set("fuel", 30.0)
        craft(game).set("hull", 30.0)
        game.step(seconds(2))
        game.measure(f"FUEL at {TITLES[site]}", figure(game, "FUEL"), 64, 77)
        game.measure(f"HULL at {TITLES[site]}", figure(game, "HULL"), 46, 55)
        for one in condemned(game, site):
            one.call("wear", 100.0)
        await_text(game, "JOB DONE")


@check("A knock sets off a whole row of drums, one after another")
def drums_chain(game: Game) -> None:
    take(game, GASWORKS)
    swing(game, drum(game), 6)
    alive = game.record(seconds(3.5), *(drum(game, n).watch("exists") for n in (1, 2, 3, 4)))
    lives = [sum(map(bool, column)) / 60 for column in zip(*alive, strict=True)]
    game.measure("the first fuse", lives[0], 1.6, 2.2)
    game.measure("the wait for the fourth drum", lives[3] - lives[0], 0.7, 1.2)
    game.expect(drum(game, 5).exists, "the distant drum to stay")


@check("A second knock does not lengthen a fuse")
def fuse_never_grows(game: Game) -> None:
    take(game, MILL)
    swing(game, drum(game), 6)
    game.step(50)
    swing(game, drum(game), 6)
    game.until(lambda: not drum(game).exists, seconds(1.35), "a blast 2 s after the first knock")


@check("A blast breaks every kind of block in reach, and hurts the helicopter")
def blast_breaks(game: Game) -> None:
    for site, path, place in (
        (MILL, "Chimney/B000", (9, 0, -11)),
        (CANAL, "Offices/B101", (18, 0, -10)),
        (GASWORKS, "WestHolder/B001", (-27, 0, -8)),
    ):
        take(game, site)
        drum(game).place(place)
        hover(game, drum(game).position + Vector((0, 5, 3)), 4)
        ball(game).place(craft(game).position + Vector((0, -3, 2)))
        drum(game).call("strike", 6.0)
        game.step(seconds(2.3))
        game.expect(not block(game, path).exists, f"{path} broken by the blast")
        expect_figure(game, "HULL", 65, "after it")


@check("A blast reaches 7 m and no further")
def blast_reach(game: Game) -> None:
    take(game, GASWORKS)
    drum(game, 5).place((5.7, 0, -6))
    drum(game, 4).place((5.7, 0, 1.8))
    hover(game, (5.7, 9, -6), 4)
    drum(game, 5).call("strike", 6.0)
    game.step(seconds(2.8))
    game.expect(not block(game, "Retorts/B000").exists, "the block at 6.3 m broken")
    game.expect(block(game, "Retorts/B100").exists, "the block at 9.3 m standing")
    game.expect(drum(game, 4).exists, "the drum at 7.8 m left alone")
    expect_figure(game, "HULL", 100, "at 8 m")


@check("The sock points downwind, and the wind moves only a flying helicopter")
def wind(game: Game) -> None:
    for site in (GASWORKS, POINT):
        take(game, site, still_air=False)
        game.step(seconds(2))
        game.measure("drift on the pad", craft(game).position.distance_to(PAD), at_most=0.3)
        hover(game, OPEN_SKY)
        game.step(seconds(2))
        drift = craft(game).position - OPEN_SKY
        game.measure("drift in the air", drift.length, at_least=1)
        low, high = on_site(game, "Wind/Sock").bounds
        sock = (low + high) / 2 - on_site(game, "Wind").position
        game.measure("the sock's reach downwind", sock.dot(drift) / drift.length, at_least=0.2)


@check("Each slider governs its own sounds")
def sliders(game: Game) -> None:
    def racket() -> int:
        take(game, MILL)
        since = game.frame
        hover(game, OPEN_SKY)
        craft(game).set("fuel", 15.0)
        drum(game).call("strike", 6.0)
        game.tap("E", seconds(2.5))
        return since

    set_option(game, "music", 0.0)
    set_option(game, "effects", 0.0)
    game.expect(~is_audible(game, racket(), at_least=-65), "silence with both sliders down")
    set_option(game, "effects", 0.8)
    for key, fuel, what in (("E", 90.0, "the winch"), (None, 15.0, "the fuel alarm")):
        take(game, MILL)
        hover(game, OPEN_SKY)
        with game.control() as quiet:
            since = game.frame
            craft(game).set("fuel", fuel)
            if key:
                game.hold(key)
            game.step(45)
            game.expect(is_audible(game, since, quiet), f"{what} with Music at nothing")


@check("Every gamepad control works")
def gamepad(game: Game) -> None:
    take(game, MILL)
    for control, axis, sign in (
        ("pad right trigger", 1, 1),
        ("pad left trigger", 1, -1),
        ("pad left x", 0, 1),
        ("pad left y", 2, 1),
    ):
        hover(game, OPEN_SKY)
        game.tap(control, 40)
        game.measure(f"flight on {control}", (craft(game).position - OPEN_SKY)[axis] * sign, 1)
    hover(game, OPEN_SKY)
    game.tap("pad left shoulder", 30)
    expect_figure(game, "CABLE", 6, "after reeling in")
    game.tap("pad right shoulder", 60)
    expect_figure(game, "CABLE", 10, "after paying out")
    game.tap("pad start")
    game.expect(holds_text(game, "PAUSED"))


@check("NEXT CONTRACT leads through the order book to its end")
def next_contract(game: Game) -> None:
    choose(game, "CONTRACTS", TITLES[MILL])
    for building in ("Terrace", "Retorts", "Battery"):
        finish(game)
        choose(game, "NEXT CONTRACT")
        game.expect(block(game, building).exists, f"the site with the {building}")
    finish(game)
    game.expect(holds_text(game, "THE ORDER BOOK IS CLEAR"))


@check("Every power line shocks, and goes on shocking")
def power_lines(game: Game) -> None:
    for site in (CANAL, GASWORKS, POINT):
        take(game, site)
        hover(game, on_site(game, "Fittings/PowerLine").position + UP * 11)
        game.step(20)
        expect_figure(game, "HULL", 75, f"on touching the wires at {TITLES[site]}")
        game.step(70)
        expect_figure(game, "HULL", 50, "a second later")


@check("A fuel can gives 30 fuel, once")
def cans(game: Game) -> None:
    for site in SITES:
        take(game, site)
        for can in [one.position for one in game.find_all("FuelCan?")]:
            craft(game).set("fuel", 30.0)
            for _ in range(2):
                hover(game, can)
                game.step(10)
                hover(game, OPEN_SKY)
                game.step(10)
                game.measure(f"FUEL at {TITLES[site]}", figure(game, "FUEL"), 55, 64)


@check("Running dry or being wrecked loses the job")
def losing(game: Game) -> None:
    take(game, MILL)
    hover(game, CLEARING + UP * 10)
    craft(game).set("fuel", 1.0)
    await_text(game, "LOW FUEL")
    await_text(game, "OUT OF FUEL", 6)
    choose(game, "FLY IT AGAIN")
    hover(game, (0, 4, 8), 4)
    craft(game).set("hull", 10.0)
    game.hold("W")
    await_text(game, "WRECKED", 6)


@check("Running dry over the pad does not lose the job")
def dry_on_the_pad(game: Game) -> None:
    take(game, MILL)
    hover(game, PAD + UP * 10)
    craft(game).set("fuel", 0.5)
    game.step(seconds(4))
    game.expect(~holds_text(game, "OUT OF FUEL"))
    game.measure("FUEL", figure(game, "FUEL"), at_least=15)


@check("A pause stops fuses, falls and the clock")
def pausing(game: Game) -> None:
    take(game, MILL)
    swing(game, drum(game), 6)
    knock_out(game, "Chimney/B020")
    game.step(15)
    game.tap("Escape")
    game.step(seconds(3))
    game.expect(drum(game).exists, "the fuse to wait")
    game.expect(block(game, "Chimney/B030").exists, "the falling block to wait")
    game.expect(holds_text(game, "TIME 0:01") or holds_text(game, "TIME 0:00"), "the clock to wait")
    game.tap("Escape")
    game.until(lambda: not drum(game).exists, seconds(2), "the fuse to burn on", every=5)


@check("A complaint costs a star")
def complaint_star(game: Game) -> None:
    take(game, GASWORKS)
    knock_out(game, "Lodge/B010")
    finish(game)
    game.expect(stars(game, "Report") == 2, "two stars", saw=stars(game, "Report"))


@check("The order book keeps the most stars and the best pay, each on its own merits")
def ledger(game: Game) -> None:
    for pay, had, is_slow, best in ((9000, 1, False, 9000), (100, 3, True, WORTH[MILL])):
        game.restart(saves={"ledger.cfg": f"[millers_yard]\n\npay={pay}\nstars={had}\n"})
        take(game, MILL)
        if is_slow:
            game.step(seconds(76))
        finish(game)
        game.expect(stars(game, "Report") == 3 - is_slow, "a star for par only within it")
        game.restart()
        choose(game, "CONTRACTS")
        expect_figure(game, "BEST", best, "in the order book")
        game.expect(stars(game, "MillersYard") == 3, "three stars in the order book")
    choose(game, TITLES[CANAL])


@check("All the settings are kept")
def settings_kept(game: Game) -> None:
    def settings() -> list[object]:
        sliders = [slider.get("value") for slider in game.find_all(kind="slider")]
        return sliders + [game.find(name).get("button_pressed") for name in ("Shake", "Marker")]

    choose(game, "SETTINGS")
    for target in ("SCREEN SHAKE", *game.find_all(kind="slider"), "BALL MARKER"):
        game.click(target)
    chosen = settings()
    game.restart()
    choose(game, "SETTINGS")
    game.expect(settings() == chosen, f"the settings {chosen}", saw=settings())


@check("Blasts and blows shake the screen only with Screen Shake on")
def shaking(game: Game) -> None:
    for is_on in (True, False):
        set_option(game, "shake", is_on)
        take(game, MILL)
        swing(game, drum(game), 14)
        for what, amount in (("a blow", shake(game, 60)), ("a blast", shake(game, 80))):
            game.expect((amount > 0.02) == is_on, f"shake {is_on} from {what}", saw=amount)


@check("The music keeps playing")
def music_loops(game: Game) -> None:
    set_option(game, "effects", 0.0)
    game.step(seconds(17))
    game.measure("the music's loudness", game.listen(seconds(2)).loudness, at_least=-50)


@check("Every contract can be won, from the title to the end of the order book")
def winnable(game: Game) -> None:
    win(game, SITES)
    game.expect(holds_text(game, "THE ORDER BOOK IS CLEAR"))
