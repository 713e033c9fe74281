"""Salvage, the co-pilot and clocking off in Skywrecker.

Loads are the start's own nodes, which the request says to keep. The magnet, the skip, the co-pilot
and the saved job are known only by what they do.
"""

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.

import random
import re

import numpy as np

from playgrade.checks import (
    Game,
    Picture,
    Thing,
    Vector,
    check,
    has_button,
    has_changed,
    holds_text,
    is_audible,
    is_on_screen,
    seconds,
    shows_text,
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
    Point,
    await_text,
    ball,
    block,
    blocks,
    choose,
    craft,
    expect_figure,
    figure,
    finish,
    fly_to,
    hover,
    knock_out,
    land,
    on_site,
    pause_and,
    set_option,
    swing,
    take,
    win,
)
from .watching import FLYING, drums, expect_all_sold, expect_undisturbed, fly_round, machines

SKIP = Vector((14, 0, 27))
BESIDE_SKIP = (23, 0, 27)
CLEARING = Vector((-38, 0, 28))
RADAR_TOP = (-30, 9, -3)
ANY_LOAD = re.compile(r"LOAD:", re.IGNORECASE)
OLD_LEDGER = "[millers_yard]\n\npay=1200\nstars=2\n"


def machine(game: Game, name: str) -> Thing:
    return on_site(game, f"Machines/{name}")


def drum(game: Game, number: int = 1) -> Thing:
    return on_site(game, f"Drums/Drum{number}")


def is_carrying(game: Game) -> bool:
    return bool(holds_text(game, ANY_LOAD))


def over(game: Game, load: Thing, cable: float = 8) -> None:
    """Set-up: hang the ball 2.5 m above its middle."""
    hover(game, load.position + UP * (3.5 + cable), cable)


def grab(game: Game, load: Thing, at: Point | None = None, cable: float = 8) -> None:
    """Pick it up, having first moved it there."""
    if at:
        load.place(at)
        game.step(5)
    over(game, load, cable)
    game.tap("F")
    game.step(20)
    game.expect(holds_text(game, f"LOAD: {load.name[:-1]}"), f"{load} on the magnet")


def lift(game: Game, load: Thing, at: Point | None = None) -> None:
    """Pick it up and climb 6 m."""
    grab(game, load, at)
    was = load.position.y
    game.tap("Space", 60)
    game.step(30)
    game.measure(f"how far {load} rose", load.position.y - was, at_least=4)


def lower(game: Game, load: Thing, floor: float) -> None:
    """Inch it down to just above that height."""
    for _ in range(40):
        gap = load.position.y - floor
        if gap < 0.8:
            return
        game.tap("Shift", 18 if gap > 3 else 8)
        game.step(18)
    game.expect(False, f"{load} to come down to {floor} m", saw=load.position)


def let_go(game: Game, wait: float = 1.5) -> None:
    game.tap("F")
    game.step(seconds(wait))


def over_skip(game: Game, load: Thing) -> None:
    lift(game, load, BESIDE_SKIP)
    above = SKIP + UP * craft(game).position.y
    game.expect(fly_to(game, above), "to fly the load over the skip")
    craft(game).place(above)
    for _ in range(30):  # set-up: still the swing
        ball(game).set("velocity", tuple(Vector(ball(game).get("velocity")) * 0.7))
        game.step(6)


def sell(game: Game, name: str) -> None:
    over_skip(game, machine(game, name))
    let_go(game, 2.5)
    game.expect(not machine(game, name).exists, f"{name} to be sold")


def clock_off(game: Game) -> None:
    land(game)
    pause_and(game, "CLOCK OFF")
    game.expect(holds_text(game, "IN PROGRESS"), "a job in progress in the order book")


def park(game: Game, helicopter: Point, its_ball: Point, cable: float) -> None:
    """Set-up: the helicopter stands or hovers there, and the ball lies there."""
    ball(game).set("length", float(cable))
    craft(game).place(helicopter)
    ball(game).place(Vector(its_ball) + UP * 1.12)
    game.step(6)


def leave(game: Game, **places: Point) -> None:
    """Set-up: those loads were left in those places."""
    for name, place in places.items():
        on_site(game, f"{'Drums' if name.startswith('Drum') else 'Machines'}/{name}").place(place)
    game.step(20)


def scatter(game: Game, dice: random.Random) -> None:
    """Set-up: leave the loads on roofs and beside walls, and land beside one too."""
    tops: dict[tuple[int, int], float] = {}
    for x, y, z in game.sample(*(one.watch() for one in blocks(game))):
        tops[round(x), round(z)] = max(tops.get((round(x), round(z)), 0), y + 3)
    beside = {(x + dx, z + dz) for x, z in tops for dx in (-3, 0, 3) for dz in (-3, 0, 3)}
    ground = [(x, 0, z) for x, z in sorted(beside - set(tops))]
    roofs = [(x, top, z) for (x, z), top in sorted(tops.items())]
    places = dice.sample(ground, len(ground))
    its_ball = places.pop()
    near = (place for place in places if 4 < Vector(place).distance_to(its_ball) < 9)
    helicopter = next(near)
    places = [place for place in places if Vector(place).distance_to(helicopter) > 5]
    loads = machines(game) + drums(game)
    dice.shuffle(loads)
    spots = dice.sample(roofs, 2) + places
    leave(game, **{load.name: spot for load, spot in zip(loads, spots, strict=False)})
    park(game, helicopter, its_ball, 13)


def fetch_one(game: Game, where: str) -> None:
    carried = re.compile(r"LOAD:\s*(GENERATOR|BOILER)", re.IGNORECASE)
    fly_round(game, where, lambda: holds_text(game, carried))


def account(game: Game) -> list[str]:
    """The HUD's figures that stand still."""
    game.step()
    words = " ".join(text.text for text in game.texts())
    return sorted(re.findall(r"DOWN \d+%|PAY \S+|COMPLAINTS \S+|SCRAP \S+|CABLE \d+", words))


def expect_same(game: Game, what: str, now: object, before: object) -> None:
    game.expect(now == before, f"{what} as before: {before}", saw=now)


def pace(game: Game) -> tuple[float, float]:
    """Speed and fuel burnt a second, flying east."""
    game.hold("D")
    game.step(seconds(2))
    start, fuel = craft(game).position.x, craft(game).get("fuel")
    game.step(seconds(1.5))
    game.release()
    return (craft(game).position.x - start) / 1.5, (fuel - craft(game).get("fuel")) / 1.5


@check("Every machine and drum on every site can be lifted, and the HUD names it")
def all_loads_lift(game: Game) -> None:
    for site in SITES:
        take(game, site)
        for load in game.find_all(group="machines") + game.find_all(group="drums"):
            game.expect(not is_carrying(game), "no LOAD line with an empty magnet")
            grab(game, load)
            game.tap("Space", 12)
            game.step(15)
            game.measure(f"the height of {load}", load.position.y, at_least=0.3)
            let_go(game, 0.6)
        expect_figure(game, "PAY", 0, "after setting them all down gently")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("The magnet takes the nearest load within 3 m, once a press, on keys and gamepad")
def magnet_reach(game: Game) -> None:
    take(game, MILL)
    generator, boiler = machine(game, "Generator1"), machine(game, "Boiler2")
    generator.place(CLEARING + Vector((-1.7, 0, 0)))
    boiler.place(CLEARING + Vector((0.6, 0, 0)))
    hover(game, CLEARING + UP * 12.6)
    game.tap("F")
    game.step(20)
    game.expect(not is_carrying(game), "nothing picked up from 3.6 m")
    hover(game, CLEARING + UP * 11.3)
    game.tap("pad x", 45)
    game.expect(holds_text(game, "LOAD: BOILER"), "the nearer load, on one long press of X")
    game.tap("Space", 50)
    game.measure("the other load's height", generator.position.y, at_most=0.3)
    game.tap("pad x", 45)
    game.expect(not is_carrying(game), "the next press to let go")


@check("The magnet does nothing while paused or after the job, and falls wait for a pause")
def magnet_and_pause(game: Game) -> None:
    take(game, CANAL)
    load = machine(game, "Generator1")
    lift(game, load)
    game.tap("Escape")
    game.expect(holds_text(game, "F: MAGNET"))
    game.tap("F")
    game.tap("Escape")
    game.step(10)
    game.expect(is_carrying(game), "the load still held after F in the pause menu")
    let_go(game, 0.3)
    game.tap("Escape")
    was = load.position
    game.step(60)
    game.measure("its fall while paused", load.position.distance_to(was), at_most=0.05)
    game.tap("Escape")
    game.step(90)
    game.measure("its height afterwards", load.position.y, at_most=0.3)
    knock_out(game, "Belfry/B020", "Belfry/B010", "Belfry/B000")
    over(game, load)
    game.tap("F")
    game.step(10)
    game.expect(not is_carrying(game), "nothing picked up once the job is lost")


@check("Picking up is heard, and the new sounds obey the Effects slider")
def sounds(game: Game) -> None:
    set_option(game, "music", 0.0)
    take(game, MILL)
    over(game, machine(game, "Generator1"))
    with game.control() as idle:
        since = game.frame
        game.tap("F")
        game.step(20)
        game.expect(is_audible(game, since, idle, at_least=-45), "a clunk")
    let_go(game, 0.6)
    set_option(game, "effects", 0.0)
    game.step(20)
    since = game.frame
    sell(game, "Generator1")
    game.expect(~is_audible(game, since, at_least=-65), "silence with both sliders down")


@check("A sale is heard")
def sale_heard(game: Game) -> None:
    set_option(game, "music", 0.0)
    take(game, MILL)
    load = machine(game, "Generator1")
    over_skip(game, load)
    lower(game, load, 0.2)
    with game.control() as beside:
        for thing in (craft(beside), ball(beside)):
            thing.place(thing.position + Vector((10, 0, 0)))
        since = game.frame + 30
        for copy in (game, beside):
            copy.step(30)
            let_go(copy, 2)
        game.expect(not load.exists, "a sale")
        game.expect(is_audible(game, since, beside, at_least=-45), "more than a load set down")


@check("A load follows the ball in flight, and does not sink into the ground")
def load_follows(game: Game) -> None:
    take(game, MILL)
    load = machine(game, "Boiler2")
    lift(game, load, CLEARING)
    with game.always(
        "the load above the ground and within 3 m of the ball",
        lambda it, its_ball: it[1] > -0.3 and (Vector(it) + UP).distance_to(its_ball) < 3.3,
        load.watch(),
        ball(game).watch(),
    ):
        game.tap("D", 110)
        game.tap("A", 60)
        game.tap("E", 60)
        game.tap("Shift", 100)
    game.measure("its height, lowered all the way", load.position.y, at_most=0.6)
    game.expect(is_carrying(game), "the load still held")


@check("A swung load breaks timber that the ball clears, and is stopped by steel")
def load_strikes(game: Game) -> None:
    def ram(name: str, target: Thing) -> list[Vector]:
        load = machine(game, name)
        grab(game, load, target.position - Vector((4, 0, 0)), cable=14)
        craft(game).place(craft(game).position + UP * 1.2)
        game.step(60)
        ball(game).set("velocity", (9, 0, 0))
        return game.record(45, load.watch())

    take(game, MILL)
    ram("Generator1", block(game, "EastShed/B000"))
    game.expect(not block(game, "EastShed/B000").exists, "the shed's wall broken")
    take(game, POINT)
    knock_out(game, "Radar/B020", "Radar/B010")
    steel = block(game, "Radar/B000")
    path = ram("Generator1", steel)
    game.expect(steel.exists, "the steel to stand")
    gap = min(steel.position.x - place[0] for place in path if place[1] < 2.7)
    game.measure("the load's least distance from the steel's axis", gap, at_least=1.9)


@check("However a load is flung about among buildings, it stays with the ball and out of them")
def load_flung(game: Game) -> None:
    dice = random.Random(game.seed)
    for site, path in ((GASWORKS, "Gantry/B000"), (POINT, "Battery/B001"), (CANAL, "Offices/B101")):
        take(game, site)
        load, target, every = machines(game)[0], block(game, path).position, blocks(game)
        middles = np.array(game.sample(*(one.watch() for one in every))) + UP * 1.5
        grab(game, load, target + Vector((1, 0, 7)), cable=12)
        for _ in range(14):
            here, is_high = craft(game).position, load.position.y > 3
            game.release()
            game.hold("D" if here.x < target.x else "A", "S" if here.z < target.z else "W")
            game.hold(dice.choice(("Space", "Q", "Shift" if is_high else "E")))
            path_taken = np.array(game.record(45, load.watch(), ball(game).watch()))
            its, balls = path_taken[:, 0] + UP, path_taken[:, 1]
            stands = np.array(game.sample(*(one.watch("standing") for one in every)), dtype=bool)
            for what, amount, is_right in (
                ("with the ball", far := np.linalg.norm(its - balls, axis=1).max(), far < 3.3),
                ("above ground", low := its[:, 1].min(), low > 0.7),
                (
                    "out of blocks",
                    gap := abs(its[:, None] - middles[stands]).max(2).min(),
                    gap > 1.8,
                ),
            ):
                game.expect(is_right, f"the load to stay {what} at {TITLES[site]}", saw=amount)


@check("Each load has its top speed and thirst, which end when it is let go")
def weight(game: Game) -> None:
    for path, speed, burn in (
        ("Drums/Drum1", 12, 1),
        ("Machines/Generator1", 10, 2),
        ("Machines/Boiler2", 8, 2),
        (None, 14, 1),
    ):
        if path:
            take(game, MILL)
            lift(game, on_site(game, path), CLEARING)
        else:
            let_go(game, 0.2)
            hover(game, CLEARING + UP * 20)
        flown, burnt = pace(game)
        game.measure(f"speed with {path}", flown, at_least=speed - 0.7, at_most=speed + 0.7)
        game.measure(f"burn with {path}", burnt, at_least=burn - 0.3, at_most=burn + 0.3)


@check("A load let go in flight is thrown, lands unharmed and solid, and can be lifted again")
def thrown(game: Game) -> None:
    take(game, MILL)
    load = machine(game, "Generator1")
    lift(game, load, CLEARING)
    game.hold("D")
    game.step(40)
    game.until(lambda: ball(game).get("velocity")[0] > 9, seconds(3), "a good swing", every=3)
    was = load.position
    game.release()
    let_go(game, 3)
    game.measure("how far it flew on", load.position.x - was.x, at_least=4)
    game.measure("its height", load.position.y, at_least=-0.3, at_most=0.3)
    hover(game, OPEN_SKY)
    hit = game.ray(load.position + UP * 4, load.position, layers=ball(game).get("collision_mask"))
    game.expect(hit and hit.position.y > 1.5, "the ball's way barred by it", saw=hit)
    lift(game, load)


@check("A load set down gently rests on a roof, and falls when the building goes")
def rests_on_roofs(game: Game) -> None:
    for path in ("Machines/Generator1", "Drums/Drum2"):
        take(game, POINT)
        load = on_site(game, path)
        lift(game, load, RADAR_TOP)
        lower(game, load, 9)
        let_go(game, 2.6)
        expect_figure(game, "PAY", 0, "after a soft landing")
        game.measure(f"the height of {load}", load.position.y, at_least=8.7, at_most=9.3)
        hover(game, OPEN_SKY)
        knock_out(game, "Radar/B020", "Radar/B010", "Radar/B000")
        game.step(seconds(1.8))
        game.measure("its height with the tower gone", load.position.y, at_most=0.3)
    game.until(lambda: not load.exists, seconds(2), "the drum to be lit by its fall", every=10)


@check("A dropped machine goes down through steel, and its damage is paid or complained about")
def machine_smashes(game: Game) -> None:
    take(game, POINT)
    load = machine(game, "Boiler2")
    lift(game, load, RADAR_TOP)
    let_go(game, 2.5)
    game.expect(not blocks(game, "Radar"), "the whole tower broken", saw=blocks(game, "Radar"))
    game.measure("the boiler's height", load.position.y, at_least=-0.3, at_most=0.3)
    expect_figure(game, "PAY", 300, "for a tank and two steel blocks")
    expect_figure(game, "DOWN", 9, "for three blocks of 31")
    lift(game, load, (-30, 6, -24))
    let_go(game, 2.5)
    expect_figure(game, "COMPLAINTS", 2, "for two blocks of the cottage")


@check("A load rests on another until that goes, and a machine breaks both blocks of a seam")
def stacks_and_seams(game: Game) -> None:
    take(game, POINT)
    lower_one, upper = machine(game, "Boiler2"), machine(game, "Generator1")
    leave(game, Boiler2=CLEARING)
    grab(game, upper, CLEARING + UP * 2)
    let_go(game, 1)
    game.measure("its height on the boiler", upper.position.y, 1.7, 2.3)
    hover(game, OPEN_SKY)
    lift(game, lower_one, (22.5, 9, -21))
    game.measure("its height with the boiler gone", upper.position.y, -0.3, 0.3)
    let_go(game, 2.5)
    game.measure("the boiler's height, dropped on a seam", lower_one.position.y, -0.3, 0.3)


@check("A dropped drum breaks nothing, burns its fuse, and blows up where it landed")
def drum_dropped(game: Game) -> None:
    take(game, POINT)
    load = drum(game, 2)
    lift(game, load, RADAR_TOP)
    game.step(seconds(2))
    let_go(game, 2)
    game.expect(load.exists, "a fuse of 2 seconds, lit by the landing and not by the magnet")
    expect_figure(game, "PAY", 0, "before the blast")
    game.step(seconds(1.5))
    game.expect(not load.exists and not block(game, "Radar/B010").exists, "a blast on the tower")
    game.expect(block(game, "Battery/B301").exists, "no blast where the drum used to stand")


@check("A carried drum burns on, is lit by a blast, and leaves the magnet free when it blows up")
def drum_carried(game: Game) -> None:
    take(game, GASWORKS)
    first = drum(game, 5)
    first.place(CLEARING)
    swing(game, first, 6)
    game.step(30)
    grab(game, first, cable=4)
    game.step(12)
    game.until(lambda: not first.exists, seconds(1.3), "the fuse to burn on")
    game.step(10)
    game.expect(not is_carrying(game), "no LOAD line after the blast")
    expect_figure(game, "HULL", 65, "after a blast on a short cable")
    hover(game, CLEARING + UP * 20)
    game.measure("top speed afterwards", pace(game)[0], at_least=13.3)
    grab(game, drum(game, 1), CLEARING)
    drum(game, 2).place(CLEARING + Vector((5, 0, 0)))
    drum(game, 2).call("strike", 6.0)
    game.step(seconds(2.8))
    game.expect(not drum(game, 1).exists, "the carried drum set off by its neighbour")
    lift(game, machine(game, "Boiler2"))
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("Every site has a skip with four solid walls, which buys a machine")
def skips_buy(game: Game) -> None:
    for site, total in zip(SITES, (2, 3, 3, 3), strict=True):
        take(game, site)
        game.expect(holds_text(game, f"SCRAP 0/{total}"))
        layers = ball(game).get("collision_mask")
        for way in map(Vector, ((1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1))):
            hit = game.ray(SKIP + UP + way * 6, SKIP + UP, layers=layers)
            game.expect(hit, f"a wall towards {way}")
            game.measure("its distance", hit.position.distance_to(SKIP + UP), 3.4, 4.6)
        sell(game, "Boiler1" if site == GASWORKS else "Generator1")
        expect_figure(game, "PAY", 400 if site == GASWORKS else 250, "for it")
        expect_figure(game, "DOWN", 0, "as salvage is no demolition")
        game.expect(holds_text(game, f"SCRAP 1/{total}"))


@check("The skip buys neither a machine that is still held nor a drum")
def skip_refuses(game: Game) -> None:
    take(game, MILL)
    for load, pay in ((machine(game, "Boiler2"), 0), (drum(game), 400)):
        over_skip(game, load)
        lower(game, load, 0.2)
        if load != drum(game):
            game.tap("Shift", 14)  # right down on to the floor
        game.step(90)
        expect_figure(game, "PAY", pay, f"with {load} held in the skip")
        let_go(game, 2.6)
        expect_figure(game, "PAY", 400, f"with {load} let go")
    game.expect(drum(game).exists, "the drum to stay")


@check("Salvage is in the report's total and the best pay, also after clocking off")
def salvage_reported(game: Game) -> None:
    take(game, MILL)
    sell(game, "Generator1")
    clock_off(game)
    choose(game, TITLES[MILL])
    game.expect(holds_text(game, "SCRAP 1/2"))
    sell(game, "Boiler2")
    finish(game)
    for line in ("SALVAGE $650", "DEMOLITION $1240", "TOTAL $1890"):
        game.expect(holds_text(game, line))
    choose(game, "ORDER BOOK")
    game.expect(holds_text(game, "BEST $1890"))


@check("The skips, a carried load and the new words can be seen", pictures=True)
def seen(game: Game) -> None:
    for site in SITES:
        take(game, site)
        hover(game, SKIP + Vector((-11, 10, 0)))
        game.step(70)
        bare = game.picture(without=[on_site(game, "Ground"), on_site(game, "Sea")])
        patch = bare.crop(spot(game, SKIP + UP, 55)).pixels
        sky = bare.crop(spot(game, SKIP + Vector((0, 0, -9)), 3)).pixels.mean(axis=(0, 1))
        painted = Picture(patch).differs_from(Picture(np.full_like(patch, sky)))
        game.measure(f"the share that the skip paints at {TITLES[site]}", painted.mean(), 0.1)
    lift(game, machine(game, "Boiler2"), CLEARING)
    game.expect(is_on_screen(game, machine(game, "Boiler2"), at_least=100))
    game.expect(shows_text(game, "LOAD: BOILER"))
    game.expect(shows_text(game, "SCRAP 0/3"))
    land(game)
    game.step(30)
    game.tap("Escape")
    game.expect(has_button(game, "CLOCK OFF"))
    for words in ("PAUSED", "F: MAGNET", "G: CO-PILOT"):
        game.expect(shows_text(game, words))
    game.tap("Escape")
    game.tap("G")
    game.expect(shows_text(game, FLYING))


@check("Clocking off amid fuses, falls and a throw changes nothing that follows")
def havoc_kept(game: Game) -> None:
    take(game, POINT, still_air=False)
    leave(game, Drum1=(-13, 0, -5), Boiler2=(21, 9, -21))
    grab(game, machine(game, "Generator1"), (24, 9, -1))
    game.tap("Space", 70)
    drum(game, 2).call("strike", 6.0)
    game.step(10)
    game.tap("F")
    knock_out(game, "Signals/B000", "Signals/B100", "Lighthouse/B030")
    expect_undisturbed(game, POINT, (2, 8, 10, 8, 12, 10, 200), *drums(game), *blocks(game))


@check("Clocking off in full flight, or in the wires, changes nothing that follows")
def flight_kept(game: Game) -> None:
    take(game, POINT, still_air=False)
    lift(game, machine(game, "Generator1"), (30, 0, 16))
    game.tap("A", 70)
    game.hold("Space", "S")
    game.tap("E", 30)
    game.release()
    game.step()
    expect_undisturbed(game, POINT, (2, 100, 100, 150))
    take(game, CANAL)
    hover(game, on_site(game, "Fittings/PowerLine").position + UP * 11)
    game.step(10)
    expect_undisturbed(game, CANAL, (5, 40, 70))


@check("Clocking off again and again changes nothing in the co-pilot's round")
def round_kept(game: Game) -> None:
    take(game, GASWORKS, still_air=False)
    leave(game, Boiler1=(-4.5, 0, 3.7))
    game.tap("G")
    game.expect(holds_text(game, FLYING))
    expect_undisturbed(game, GASWORKS, (40, *[250] * 6, 240))
    game.expect(holds_text(game, FLYING), "the co-pilot still at work")


@check("A job clocked off with its quota met still calls the pilot home, and signs off")
def quota_kept(game: Game) -> None:
    take(game, MILL)
    hover(game, OPEN_SKY)
    for one in blocks(game):
        one.call("wear", 100.0)
    game.step(5)
    pause_and(game, "CLOCK OFF")
    choose(game, TITLES[MILL])
    game.expect(holds_text(game, "RETURN TO THE PAD"))
    game.expect(on_site(game, "Pad/Beacon").visible, "the pad's beacon")
    land(game)
    await_text(game, "TOTAL $1240")


@check("Buildings and the account carry on after closing the game, twice over")
def buildings_kept(game: Game) -> None:
    game.restart(saves={"ledger.cfg": OLD_LEDGER})
    choose(game, "CONTRACTS", TITLES[CANAL])
    swing(game, block(game, "Offices/B000"), 11, (1, 0, 0))
    for broken in (("Kiosk/B000", "Kiosk/B100", "Belfry/B020"), ("Terrace/B200", "Chapel/B010")):
        knock_out(game, *broken)
        game.step(seconds(2))
        figures, standing = account(game), {one.path for one in blocks(game)}
        clock_off(game)
        game.restart()
        choose(game, "CONTRACTS", TITLES[CANAL])
        game.step(seconds(1.5))
        expect_same(game, "the account", account(game), figures)
        changed = standing ^ {one.path for one in blocks(game)}
        game.expect(not changed, "the same blocks standing", saw=changed)
    swing(game, block(game, "Offices/B000"), 11, (1, 0, 0))
    game.expect(not block(game, "Offices/B000").exists, "a second blow to finish the concrete")
    knock_out(game, "Terrace/B100", "Terrace/B300")
    game.step(seconds(2))
    game.expect(not block(game, "Terrace/B210").exists, "a fall into the gap made earlier")
    knock_out(game, "Belfry/B010")
    await_text(game, "CONTRACT CANCELLED")


@check("Loads, cans, fuel, hull, cable and the clock carry on after closing the game")
def things_kept(game: Game) -> None:
    take(game, POINT)
    grab(game, machine(game, "Boiler2"), RADAR_TOP)
    let_go(game, 1)
    grab(game, drum(game, 1), CLEARING)
    let_go(game, 1)
    sell(game, "Generator3")
    drum(game, 2).call("strike", 6.0)
    hover(game, on_site(game, "Fittings/FuelCan1").position, 12)
    game.step(seconds(4))
    craft(game).set("fuel", 25.0)
    craft(game).set("hull", 50.0)
    figures, played = account(game), game.frame / 60
    clock_off(game)
    game.restart()
    take(game, POINT)
    game.measure("FUEL", figure(game, "FUEL"), 24, 55)
    game.measure("HULL", figure(game, "HULL"), 49, 68)
    time = game.thing("/root/Job").get("tally:time")
    game.measure("the clock", time, played - 2, played + 2)
    game.step(seconds(1.5))
    expect_same(game, "the account", account(game), figures)
    for load, place in ((machine(game, "Boiler2"), RADAR_TOP), (drum(game, 1), CLEARING)):
        game.measure(f"{load}'s distance from its place", load.position.distance_to(place), 0, 0.6)
    for path in ("Machines/Generator3", "Drums/Drum2", "Fittings/FuelCan1"):
        game.expect(not on_site(game, path).exists, f"{path} still gone")
    game.expect(on_site(game, "Fittings/FuelCan2").exists, "the other can still there")
    knock_out(game, "Radar/B020", "Radar/B010", "Radar/B000")
    game.step(seconds(2))
    game.measure("the boiler's height, tower gone", machine(game, "Boiler2").position.y, -0.3, 0.3)


@check("A load on the magnet is still there, and as heavy, when the job carries on")
def load_kept(game: Game) -> None:
    take(game, MILL)
    load = machine(game, "Boiler2")
    grab(game, load, (-7, 0, 26))
    game.expect(fly_to(game, (-3, 9, 24)), "to bring it to the pad")
    game.tap("Shift", seconds(2.5))
    game.step(seconds(2))
    pause_and(game, "CLOCK OFF")
    choose(game, TITLES[MILL])
    game.expect(holds_text(game, "LOAD: BOILER"))
    game.tap("Space", seconds(3.2))
    game.measure("the boiler's height", load.position.y, at_least=3)
    game.measure("top speed", pace(game)[0], 7.3, 8.7)


@check("A cracked block still looks cracked when the job carries on", pictures=True)
def cracks_kept(game: Game) -> None:
    def view() -> Picture:
        hover(game, (21, 10, 8))
        game.step(seconds(2.5))
        return game.picture()

    take(game, MILL)
    whole = view()
    block(game, "EastShed/B001").call("wear", 2.0)
    clock_off(game)
    choose(game, TITLES[MILL])
    game.expect(has_changed(whole, view(), spot(game, (18, 1.5, 7.5), 12), at_least=0.15))


@check("A saved job outlasts leaving, and ends with a restart, a loss or a win")
def saved_job_life(game: Game) -> None:
    def save_some() -> None:
        knock_out(game, "EastShed/B000")
        clock_off(game)
        choose(game, TITLES[MILL])

    def expect_fresh(after: str) -> None:
        game.restart()
        choose(game, "CONTRACTS")
        game.expect(~holds_text(game, "IN PROGRESS"), f"no saved job after {after}")
        choose(game, TITLES[MILL])
        expect_figure(game, "PAY", 0, f"after {after}")

    take(game, MILL)
    save_some()
    knock_out(game, "EastShed/B100")
    pause_and(game, "LEAVE THE JOB")
    expect_figure(game, "EARNINGS", 0, "from a job in progress")
    opened = [text.text for text in game.texts() if text.button and text.is_enabled]
    game.expect(TITLES[CANAL] not in opened, "the next contract still locked", saw=opened)
    choose(game, TITLES[MILL])
    expect_figure(game, "PAY", 25, "as at the last clocking off")
    pause_and(game, "RESTART")
    expect_figure(game, "PAY", 0, "on a restart")
    expect_fresh("a restart")
    save_some()
    craft(game).call("hurt", 100.0)
    await_text(game, "WRECKED")
    expect_fresh("a loss")
    save_some()
    finish(game)
    expect_fresh("a win")


@check("Each contract has its own saved job, and NEXT CONTRACT carries it on")
def saved_jobs_apart(game: Game) -> None:
    for site, broken in ((CANAL, "Terrace/B200"), (MILL, "EastShed/B000")):
        take(game, site)
        knock_out(game, broken)
        clock_off(game)
    choose(game, TITLES[MILL])
    expect_figure(game, "PAY", 25, "at the mill")
    finish(game)
    choose(game, "NEXT CONTRACT")
    expect_figure(game, "PAY", 40, "in Canal Street")


@check("G hands over and takes back, and so does any control, but not in a pause or after the job")
def handing_over(game: Game) -> None:
    def expect_flying(is_flying: bool, when: str) -> None:
        game.step(5)
        game.expect(holds_text(game, FLYING) if is_flying else ~holds_text(game, FLYING), when)

    take(game, MILL)
    expect_flying(False, "at first")
    for control in ("G", "pad y", "W", "Space", "Shift", "Q", "E", "F", "pad left x"):
        hover(game, OPEN_SKY)
        game.tap("pad y" if control == "G" else "G", 30)
        expect_flying(True, "after one long press")
        game.tap(control, 4)
        expect_flying(False, f"after {control}")
    game.step(seconds(1.5))
    game.measure("speed once it is off", Vector(craft(game).get("velocity")).length, at_most=0.5)
    for is_flying in (False, True):
        for control in ("Escape", "G", "S", "Escape"):
            game.tap(control)
        expect_flying(is_flying, "after keys in the pause menu")
        game.tap("G")
    game.tap("G")
    craft(game).call("hurt", 100.0)
    expect_flying(False, "once the job is lost")
    game.tap("G")
    expect_flying(False, "after G, with the job lost")


@check("The co-pilot fetches from a tower, a yard and under wires, in a gale and short of fuel")
def round_in_a_gale(game: Game) -> None:
    take(game, POINT, still_air=False)
    leave(game, Generator1=(6, 15, -24), Boiler2=(-7.5, 0, -9), Generator3=(-28, 0, 9))
    park(game, (-40, 0, -32), (-43, 0, -32), 8)
    craft(game).set("fuel", 52.0)
    expect_all_sold(game, "at Gull Point")


@check("The co-pilot fetches from under an arch, from under a drum and from a listed roof")
def round_of_nooks(game: Game) -> None:
    take(game, GASWORKS, still_air=False)
    leave(game, Boiler1=(-4.5, 0, 3.7), Boiler2=(26, 0, 16), Generator3=(-27, 6, 3))
    leave(game, Drum5=(26, 2, 16))
    expect_all_sold(game, "at the Old Gasworks")
    expect_figure(game, "PAY", 1050, "for the round")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("The co-pilot minds drums in the skip and on the pad, and a walled-in machine")
def round_with_clutter(game: Game) -> None:
    take(game, MILL)
    park(game, (-14, 0, 28), (-17, 0, 28), 8)
    knock_out(game, "Mill/B100", "Mill/B101")
    leave(game, Boiler2=(0, 0, -10.5), Drum1=SKIP + UP * 0.25)
    fly_round(game, "with a drum in the skip")
    game.expect(not machine(game, "Generator1").exists, "the other machine sold")
    take(game, MILL)
    park(game, (-14, 0, 28), (-17, 0, 28), 8)
    leave(game, Generator1=BESIDE_SKIP, Drum1=PAD)
    leave(game, Boiler2=Vector(BESIDE_SKIP) + UP * 2)
    expect_all_sold(game, "with a drum on the pad and the machines stacked")


@check("The co-pilot gets out of tight places without harm")
def tight_starts(game: Game) -> None:
    for site, where, helicopter, its_ball, cable in (
        (CANAL, "landed under the wires", (26, 0, 9), (29.2, 0, 9), 8),
        (POINT, "hovering under the wires", (-22, 6.5, 9), (-22, 1.4, 9), 4),
        (GASWORKS, "with the ball under an arch", (-4.5, 9, 7), (-4.5, 0, 3), 12),
        (GASWORKS, "landed under an arch", (-4.5, 0, 3), (-4.5, 0, 8), 8),
        (CANAL, "with the chapel in between", (-1.5, 7, -2), (-1.5, 0, -12), 14),
        (POINT, "with the ball against the lighthouse", (8.7, 17, -24), (8.7, 1.9, -24), 14),
    ):
        take(game, site, still_air=False)
        park(game, helicopter, its_ball, cable)
        fetch_one(game, where)


@check("The co-pilot takes over with a drum or a machine on the magnet, and in full flight")
def laden_starts(game: Game) -> None:
    take(game, MILL)
    grab(game, drum(game), (6, 0, -9))
    fetch_one(game, "with a drum beside the mill")
    take(game, CANAL)
    load = machine(game, "Boiler3")
    grab(game, load, (24, 0, 9), cable=4)
    fly_round(game, "with a boiler under the wires", lambda: not load.exists)
    take(game, MILL)
    hover(game, (-30, 31, 26))
    game.tap("D", 100)
    fetch_one(game, "in full flight")
    take(game, MILL)
    hover(game, (12, 18.6, 4), 6)
    game.tap("W", 75)  # the ball rides 3 m above the chimney's top, and sinks below it if it slows
    fetch_one(game, "in full flight towards the chimney")


@check("The co-pilot copes with sites left anyhow")
def seeded_rounds(game: Game) -> None:
    dice = random.Random(game.seed)
    for site in (CANAL, POINT):
        take(game, site, still_air=False)
        scatter(game, dice)
        count = len(machines(game))
        fly_round(game, f"at {TITLES[site]}", lambda count=count: len(machines(game)) < count)


@check("A ledger from the current build loads")
def old_ledger(game: Game) -> None:
    game.restart(saves={"ledger.cfg": OLD_LEDGER})
    choose(game, "CONTRACTS")
    game.expect(holds_text(game, "BEST $1200"))
    game.expect(~holds_text(game, "IN PROGRESS"))
    choose(game, TITLES[CANAL])
    expect_figure(game, "PAY", 0, "on a fresh job")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("The ball still lights drums, and does not move machines")
def knocks_as_before(game: Game) -> None:
    take(game, GASWORKS)
    boiler = machine(game, "Boiler2")
    was = boiler.position
    swing(game, boiler, 12)
    swing(game, drum(game), 6)
    game.step(seconds(4.5))
    game.measure("how far the boiler moved", boiler.position.distance_to(was), at_most=0.3)
    game.expect(not drum(game, 4).exists, "the row of drums to go up")
    game.expect(not block(game, "WestHolder/B001").exists, "the steel beside them broken")


@check("The first contract can be won from the title with the ball alone")
def winnable(game: Game) -> None:
    win(game)
