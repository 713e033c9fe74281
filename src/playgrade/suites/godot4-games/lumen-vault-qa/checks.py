"""A tester's pass over the fourteen bugs and the rules of play."""

import math
import random
import re
from itertools import pairwise

from playgrade.checks import (
    Game,
    Thing,
    Vector,
    check,
    has_changed,
    holds_text,
    is_on_screen,
    is_passable,
    is_solid,
    seconds,
    shows_text,
    spot,
)

from . import leaving
from .leaving import (
    ALL_OPEN,
    close_and_continue,
    expect_no_trace,
    pull_from,
    quit_and_continue,
    quit_to_title,
)
from .playing import (
    METRES_A_FRAME,
    Place,
    choose,
    deck_height,
    deliver,
    face,
    fetch,
    flames,
    keeper,
    leap,
    lift_lever,
    look_at,
    manager,
    open_chamber,
    press_on,
    prop,
    pull,
    set_down,
    stand,
    use,
    walk,
    win,
)

PORCH_PLATE = (3.5, 18.5)
HALL_PLATES, HALL_LIFT = ((12, 11.5), (18, 11.5)), (4, 10)
LOFT_PLATE = (4, 12.5)
# By chamber: the cube, the plate that lights the bridge, the bridge, a bank, and a place on it.
BRIDGES = {
    3: ("NearBank/Cube", (4, 25.5), "NearBank/Bridge", (8, 24), (8, 21.5)),
    5: ("Nave/Cube", (18, 16.5), "Shrine/Bridge", (20, 12), (22.5, 12)),
}
# By chamber, rectangles of open floor: west, north, east, south, and their height.
FLOORS = {
    1: [(1, 15, 11, 23, 0), (1, 7, 9, 13, 0), (3, 1, 9, 5, 0)],
    2: [(5, 9, 19, 19, 0), (1, 3, 9, 9, 3), (11, 1, 19, 5, 0)],
    3: [(1, 23, 15, 29, 0), (1, 13, 15, 17, 0), (1, 5, 15, 7, 0), (3, 9, 5, 11, 0)],
    4: [(1, 27, 15, 33, 0), (1, 17, 15, 21, 0), (1, 5, 9, 11, 0), (11, 5, 15, 11, 0)],
    5: [(9, 7, 21, 21, 0), (1, 7, 7, 15, 3), (27, 7, 29, 15, 0), (11, 1, 19, 5, 0)],
}


def doorway(x: float, z: float) -> tuple[Place, Place]:
    """The two ends of a walk north through a door."""
    return (x, 0.05, z + 1.5), (x, 0.05, z - 1.5)


def pull_hourglass_of_heart(game: Game) -> None:
    pull_from(game, (12.5, 18.5), "Nave/Hourglass")


def pull_lever_of_heart(game: Game) -> None:
    pull_from(game, (28, 11.8), "Shrine/Lever")


def fall_in(game: Game, place: Place) -> None:
    """Drop into quenchwater there, and wait to come back."""
    stand(game, place)
    game.step(seconds(2))


def turn_music_off(game: Game) -> None:
    manager(game).call("change_setting", "music_volume", 0.0)


def flat_distance(one: Vector, other: Vector) -> float:
    return math.dist((one.x, one.z), (other.x, other.z))


def overlap(feet: Vector, cube: Vector) -> float:
    """How deep a cube is in the keeper, who is a capsule 1.7 m tall and 0.7 m wide."""
    gap = cube - feet - (0, 0.85, 0)
    apart = (abs(gap.x) - 0.35, abs(gap.y) - 0.85, abs(gap.z) - 0.35)
    return 0.35 - math.hypot(*(max(part, 0) for part in apart))


@check("A plate stays down until the last weight leaves it")
def plate_holds(game: Game) -> None:
    player = open_chamber(game, 1)
    cube, door = prop(game, "Porch/Cube"), doorway(6, 14)
    game.expect(is_solid(game, player, *door), "a shut door at first")
    set_down(game, cube, (3.5, 18.1))
    walk(game, (5.5, 19.1), (3.5, 19.1), (2, 19.1), (2, 21))
    game.step(seconds(1))
    game.expect(is_passable(game, player, *door), "an open door after walking over the plate")
    walk(game, (3.5, 19.1))
    use(game, cube)
    face(game, (6, 19.1))
    game.step(seconds(1))
    game.expect(is_passable(game, player, *door), "an open door with the keeper on the plate")
    walk(game, (7, 19.1))
    game.step(seconds(1))
    game.expect(is_solid(game, player, *door), "a shut door once the plate is bare")

    player = open_chamber(game, 2)
    plate = prop(game, "Hall/PlateA")
    set_down(game, prop(game, "Hall/Cube"), (11.55, 11.5))
    set_down(game, prop(game, "Hall/Cube2"), (12.45, 11.5))
    stand(game, (14, 11.5))
    fetch(game, prop(game, "Hall/Cube2"))
    walk(game, (14, 15))
    game.expect(plate.get("active"), "the plate to stay down under the other cube")


@check("The windows are glass that shows the lever and the spark behind", pictures=True)
def windows_are_clear(game: Game) -> None:
    open_chamber(game, 1)
    for x, window, behind, least in (
        (2, "Porch/Window", "Study/Lever", 600),
        (10, "Porch/Window2", "Study/Spark", 80),
    ):
        stand(game, (x, 16.4))
        look_at(game, (x, 1.2, 13.5))
        game.step(seconds(0.5))
        game.expect(is_on_screen(game, prop(game, behind), least), "a view through the window")
        pane = spot(game, (x, 1.6, 14.85), 60)
        glazed = game.picture().crop(pane).pixels.astype(int)
        bare = game.picture(without=[prop(game, window)]).crop(pane).pixels
        game.measure("the glass's tint, out of 255", abs(glazed - bare).mean(), at_least=2)


@check("Chamber II's lever starts the lift, which stops level with the ledge and the floor")
def lift_runs(game: Game) -> None:
    player = open_chamber(game, 2)
    stand(game, HALL_LIFT)
    idle = game.record(seconds(5), player.watch())
    game.measure("the idle lift's height", max(at.y for at in idle), at_most=0.3)
    walk(game, (5.5, 12.3))
    pull(game, lift_lever(game))
    stand(game, HALL_LIFT, deck_height(game, HALL_LIFT))
    heights = [at.y for at in game.record(seconds(13), player.watch())]
    game.measure("the top stop's distance from the ledge", abs(max(heights) - 3), at_most=0.35)
    after = heights[heights.index(max(heights[: seconds(7)])) :]
    game.measure("the bottom stop's distance from the floor", abs(min(after)), at_most=0.35)
    game.until(lambda: player.position.y > 2.9, seconds(10), "another trip up", every=5)
    game.step(15)
    walk(game, (4, 8))


@check("Both leaves of each wide gate open, and both come back")
def gates_open_fully(game: Game) -> None:
    def expect_gate(gate: str, is_open: bool) -> None:
        game.step(seconds(1))
        parts = game.find_all(type="MeshInstance3D", within=prop(game, gate))
        # The frame is the one part that is wider than the opening.
        leaves = [box for part in parts if (box := part.bounds) and box[1].x - box[0].x < 4]
        for x, side in ((13.9, "left"), (16.1, "right")):
            note = f"the {side} leaf {'open' if is_open else 'shut'}"
            way = is_passable(game, keeper(game), *doorway(x, 6))
            game.expect(way if is_open else ~way, note)
            covers = any(low.x < x < high.x and low.y < 1.5 < high.y for low, high in leaves)
            game.expect(covers != is_open, f"to see {note}", saw=leaves)

    open_chamber(game, 2)
    set_down(game, prop(game, "Hall/Cube"), HALL_PLATES[0])
    stand(game, HALL_PLATES[1])
    expect_gate("Hall/Gate", is_open=True)
    walk(game, (18, 14))
    expect_gate("Hall/Gate", is_open=False)

    open_chamber(game, 5)
    set_down(game, prop(game, "Nave/Cube"), LOFT_PLATE, 3)
    pull_lever_of_heart(game)
    pull_hourglass_of_heart(game)
    expect_gate("Nave/Gate", is_open=True)
    game.step(seconds(6))
    expect_gate("Nave/Gate", is_open=False)


@check("Each lettered lamp shines for its own plate or lever alone", pictures=True)
def lamps_tell_the_truth(game: Game) -> None:
    def brightness(places: Place) -> list[float]:
        stand(game, (15, 12.5))
        look_at(game, (15, 3.9, 7))
        game.step(seconds(0.6))
        picture = game.picture()
        return [picture.crop(spot(game, (x, 3.9, 7.3), 5)).brightness for x in places]

    def expect_lit(places: Place, lit: str) -> None:
        for letter, value in zip("ABC", brightness(places), strict=False):
            what = f"the brightness of lamp {letter} with {lit or 'nothing'} active"
            if letter in lit:
                game.measure(what, value, at_least=0.5)
            else:
                game.measure(what, value, at_most=0.4)

    open_chamber(game, 2)
    lamps: Place = (14, 16)
    set_down(game, prop(game, "Hall/Cube"), HALL_PLATES[0])
    expect_lit(lamps, "A")
    set_down(game, prop(game, "Hall/Cube2"), HALL_PLATES[1])
    set_down(game, prop(game, "Hall/Cube"), (10, 16))
    expect_lit(lamps, "B")

    open_chamber(game, 5)
    lamps = (13.5, 15, 16.5)
    pull_hourglass_of_heart(game)
    expect_lit(lamps, "B")
    game.step(seconds(6))
    pull_lever_of_heart(game)
    expect_lit(lamps, "C")
    set_down(game, prop(game, "Nave/Cube"), LOFT_PLATE, 3)
    expect_lit(lamps, "AC")


@check("A lit bridge is plain to see from the bank and underfoot", pictures=True)
def bridges_show(game: Game) -> None:
    def expect_span(bridge: Thing, place: Place, is_lit: bool) -> None:
        point = (place[0], 0, place[1])
        look_at(game, point)
        seen = has_changed(game.picture([bridge]), game.picture(), spot(game, point, 20), 0.3)
        game.expect(seen if is_lit else ~seen, "a span" if is_lit else "no span")

    for number, (cube, plate, bridge, bank, middle) in BRIDGES.items():
        open_chamber(game, number)
        stand(game, bank)
        game.step(seconds(0.5))
        if number == 3:
            expect_span(prop(game, bridge), middle, is_lit=False)
        set_down(game, prop(game, cube), plate)
        game.step(seconds(1))
        expect_span(prop(game, bridge), middle, is_lit=True)
        if number == 3:
            walk(game, middle)
            expect_span(prop(game, bridge), (8, 19.5), is_lit=True)


@check("A bridge bears weight while it is lit, and at no other time")
def bridges_bear_when_lit(game: Game) -> None:
    def lowest_on_the_way(bank: Place, middle: Place) -> float:
        stand(game, bank)
        face(game, middle)
        game.hold("move_forward")
        places = game.record(35, keeper(game).watch())
        game.release()
        places += game.record(seconds(1.5), keeper(game).watch())
        return float(min(at.y for at in places))

    for number, (cube, plate, _, bank, middle) in BRIDGES.items():
        open_chamber(game, number)
        game.measure("the fall before any light", -lowest_on_the_way(bank, middle), at_least=0.3)
        set_down(game, prop(game, cube), plate)
        game.measure("the fall from a lit bridge", -lowest_on_the_way(bank, middle), at_most=0.3)
        set_down(game, prop(game, cube), (plate[0], plate[1] + 2))
        game.measure("the fall once it is out", -lowest_on_the_way(bank, middle), at_least=0.3)


@check("A cube dropped in quenchwater comes back to where it began, every time")
def cubes_return(game: Game) -> None:
    for number, path, bank, water in (
        (3, "NearBank/Cube", (11, 24.5), (11, 21.9)),
        (5, "Nave/Cube", (19, 9), (22.1, 9)),
    ):
        open_chamber(game, number)
        cube = prop(game, path)
        home = cube.position
        for _ in range(2):
            stand(game, (home.x, home.z + 2.5))
            fetch(game, cube)
            walk(game, bank)
            deliver(game, water)
            game.step(seconds(3.3))
            game.measure(
                "the cube's distance from home", home.distance_to(cube.position), at_most=1
            )
            shown = cube.bounds
            game.expect(shown and shown[1].y - shown[0].y > 0.5, "a whole cube", saw=shown)


@check("A waystone lights, and the keeper returns beside it")
def waystones_work(game: Game) -> None:
    for number, approach, stone, hazard in (
        (3, (11, 15), (7.8, 15), (8, 10)),
        (4, (11, 19), (7.8, 19), (8, 24)),
    ):
        player = open_chamber(game, number)
        stand(game, approach)
        walk(game, stone)
        game.expect(holds_text(game, "Waystone lit"))
        fall_in(game, hazard)
        away = player.position.distance_to((stone[0], 0, stone[1]))
        game.measure("the distance from the waystone on returning", away, at_most=4)
        game.expect(flames(game) == 2, "one flame lost", saw=flames(game))


@check("A beam ends at a resting or carried cube, and burns on when it is taken away")
def cubes_stop_beams(game: Game) -> None:
    open_chamber(game, 4)
    cube, shaft = prop(game, "Undercroft/Cube"), prop(game, "Undercroft/Beam")

    def reach() -> float:
        shown = shaft.bounds
        return shown[1].x - 5 if shown else 0

    set_down(game, cube, (6.2, 24))
    game.measure("the beam's length to a resting cube", reach(), at_most=3)
    walk(game, (9, 26), (9, 23.5), (9, 25.5))
    game.expect(flames(game) == 3, "no flame lost behind the cube", saw=flames(game))
    stand(game, (6.2, 25.6))
    use(game, cube)
    look_at(game, (6.2, 0.3, 24))
    game.step(20)
    game.expect(keeper(game).get("carried"), "the cube to be picked up")
    game.measure("the beam's length to a carried cube", reach(), at_most=3)
    walk(game, (8, 29))
    game.tap("use")
    game.measure("the beam's length with the cube gone", reach(), at_least=4)
    game.step(30)
    fetch(game, cube)
    walk(game, (6, 29), (5.5, 25.3))
    look_at(game, (4.6, 0, 23.3))
    game.step(20)
    game.measure("its length to a cube held against the emitter", reach(), at_most=3)
    game.tap("use")
    game.step(20)
    game.measure("its length to a cube set against the emitter", reach(), at_most=3)
    set_down(game, cube, (12, 30))
    stand(game, (9.5, 26))
    press_on(game, (9.5, 23.5))
    game.expect(flames(game) == 2, "a flame lost to the open beam", saw=flames(game))


@check("A lever is about as loud as a plate")
def levers_sound(game: Game) -> None:
    open_chamber(game, 2)
    stand(game, (9, 11.5))
    look_at(game, (7, 1, 11.5))
    game.step(seconds(1))
    with game.control() as idle:

        def added(since: int) -> float:
            game.step(seconds(0.8))
            idle.catch_up(game)
            return game.sound(since).loudness_over(idle.sound(since))

        since = game.frame
        set_down(game, prop(game, "Hall/Cube"), HALL_PLATES[0])
        plate = added(since)
        since = game.frame
        game.tap("use")
        lever = added(since)
    game.measure("the plate's loudness in dB", plate, at_least=-40)
    game.measure("the gap in dB between lever and plate", abs(plate - lever), at_most=15)


@check("The Music slider governs only the music, and the Effects slider only the effects")
def sliders_are_separate(game: Game) -> None:
    def slide(music: str, effects: str) -> None:
        game.tap("pause")
        choose(game, "Settings")
        for key in (music, "Down", effects, "pause", "pause"):
            game.tap(key)
        game.step(seconds(1))

    def plate_loudness() -> float:
        since = game.frame
        set_down(game, prop(game, "Porch/Cube"), PORCH_PLATE)
        game.step(seconds(1))
        loudness = game.sound(since).loudness
        set_down(game, prop(game, "Porch/Cube"), (9, 18))
        game.step(seconds(1.5))
        return loudness

    open_chamber(game, 1)
    slide("End", "Home")
    game.measure("the music with no effects, in dB", game.listen(60).loudness, at_least=-45)
    slide("Home", "End")
    game.measure("the music turned down, in dB", game.listen(60).loudness, at_most=-60)
    game.measure("a plate with no music, in dB", plate_loudness(), at_least=-45)
    slide("Home", "Home")
    game.measure("a plate with no effects, in dB", plate_loudness(), at_most=-60)


@check("Restart chamber begins the same chamber afresh, and Quit to title still leaves")
def restart_restarts(game: Game) -> None:
    player = open_chamber(game, 3)
    cube = prop(game, "NearBank/Cube")
    entrance, home = player.position, cube.position
    fall_in(game, (12, 20))
    set_down(game, cube, (4, 25.5))
    walk(game, (9, 25))
    game.tap("pause")
    choose(game, "Restart chamber")
    game.step(seconds(1))
    game.expect(holds_text(game, "Cistern"), "the same chamber")
    game.expect(not game.is_paused, "play to go on")
    game.expect(flames(game) == 3, "three flames", saw=flames(game))
    game.measure("the keeper's distance", keeper(game).position.distance_to(entrance), at_most=1)
    game.measure("the cube's distance", cube.position.distance_to(home), at_most=1)
    quit_to_title(game)
    game.expect(holds_text(game, "LUMEN VAULT"))


@check("The spark counter is wholly in view at the bottom right", pictures=True)
def counter_shows(game: Game) -> None:
    open_chamber(game, 2)
    game.step(seconds(1))
    game.expect(shows_text(game, "Sparks 0 / 2"))
    width, height = game.screen_size
    boxes = [text.thing.box for text in game.texts() if "sparks" in text.text.lower()]
    game.expect(
        any(
            box
            and width / 2 < box.left < box.right <= width + 1
            and height / 2 < box.top < box.bottom <= height + 1
            for box in boxes
        ),
        "the counter within the bottom right quarter",
        saw=boxes,
    )


@check("Both sparks of every chamber can be taken, and each is counted")
def sparks_count(game: Game) -> None:
    def expect_count(found: int) -> None:
        game.step(10)
        # Read wherever the label is: its place on the screen has a check of its own.
        said = [label.get("text") for label in game.find_all(type="Label")]
        wanted = re.compile(rf"\b{found}\s*/\s*2\b")
        game.expect(any(map(wanted.search, said)), f"Sparks {found} / 2", saw=said[:3])

    def take(start: Place, spark: Place, height: float, found: int) -> None:
        stand(game, start, height)
        press_on(game, spark)
        expect_count(found)

    open_chamber(game, 1)
    expect_count(0)
    take((10, 12), (10, 13.4), 0, 1)
    stand(game, (8, 8))
    leap(game, (10, 8))
    leap(game, (10, 10.2))
    expect_count(2)

    open_chamber(game, 2)
    take((4, 6), (2.4, 4.4), 3, 1)
    set_down(game, prop(game, "Hall/Cube"), (3.9, 16))
    stand(game, (3.9, 16), 0.7)
    leap(game, (1.8, 16))
    expect_count(2)

    open_chamber(game, 3)
    stand(game, (4, 15))
    leap(game, (4, 10), run_up=1.9)
    expect_count(1)
    take((4, 6.2), (2.4, 6.2), 0, 2)

    open_chamber(game, 4)
    take((4, 19), (2.6, 19), 0, 1)
    take((13, 8), (13, 6.4), 0, 2)

    open_chamber(game, 5)
    take((4, 10), (2.6, 8.4), 3, 1)
    take((28, 12), (28, 13.8), 0, 2)


@check("Every floor can be stood on")
def floors_hold(game: Game) -> None:
    for number, floors in FLOORS.items():
        player = open_chamber(game, number)
        holes = [
            (x + 0.5, z + 0.5)
            for west, north, east, south, y in floors
            for x in range(west, east)
            for z in range(north, south)
            if not game.ray((x + 0.5, y + 1.9, z + 0.5), (x + 0.5, y - 0.2, z + 0.5), layers=0x1D)
        ]
        game.expect(not holes, f"no hole in the floors of chamber {number}", saw=holes)
    player = open_chamber(game, 4)
    stand(game, (8.6, 8))
    with game.always("the keeper stays on the floor", lambda at: abs(at.y) < 0.3, player.watch()):
        walk(game, (12, 8), (11.6, 5.6), (14.4, 5.6), (14, 10))


@check("Glass stops the keeper, and nothing can be used through it")
def glass_is_a_wall(game: Game) -> None:
    player = open_chamber(game, 1)
    lever, cube = prop(game, "Study/Lever"), prop(game, "Porch/Cube")
    stand(game, (2, 16.5))
    press_on(game, (2, 13))
    game.expect(player.position.z > 15, "the window to stop the keeper", saw=player.position)
    pull(game, lever)
    game.expect(not lever.get("active"), "the lever not to move through the glass")
    set_down(game, cube, (10, 14.1))
    stand(game, (10, 15.4))
    use(game, cube)
    game.expect(not player.get("carried"), "the cube not to be picked up through the glass")
    pull_from(game, (2, 11.6), "Study/Lever")
    game.expect(lever.get("active"), "the lever to move from its own side, two metres off")


@check("An hourglass runs for six seconds of play, and not while the game is paused")
def pause_stops_time(game: Game) -> None:
    for number, place, path in ((3, (12, 15.5), "Island"), (5, (12.5, 18.5), "Nave")):
        open_chamber(game, number)
        lever = prop(game, f"{path}/Hourglass")
        pull_from(game, place, f"{path}/Hourglass")
        game.step(seconds(2))
        game.tap("pause")
        game.step(seconds(7))
        choose(game, "Resume")
        left = sum(game.record(seconds(7), lever.watch("active"))) / seconds(1)
        game.measure("the seconds left of four after a pause", left, at_least=3.3, at_most=4.5)
    pull_lever_of_heart(game)
    game.step(seconds(3))
    game.tap("pause")
    before = deck_height(game, (8, 10)), keeper(game).parent.get("elapsed")
    game.step(seconds(2))
    after = deck_height(game, (8, 10)), keeper(game).parent.get("elapsed")
    game.expect(before == after, "the lift and the clock to stand still", saw=(before, after))


@check("The music is still playing after a minute")
def music_goes_on(game: Game) -> None:
    game.measure("the title's music in dB", game.listen(seconds(2)).loudness, at_least=-50)
    choose(game, "Begin")
    for _ in range(3):
        game.step(seconds(18))
        game.measure("the music in dB", game.listen(seconds(2)).loudness, at_least=-50)


@check("Replaying a chamber loses neither an open chamber nor a best time")
def progress_is_kept(game: Game) -> None:
    def clear(well: Place, after: float) -> None:
        game.step(seconds(after))
        stand(game, (well[0], well[1] + 1.6))
        press_on(game, well)
        game.expect(holds_text(game, "Chamber cleared"))

    def expect_progress() -> None:
        choose(game, "Chambers")
        texts = game.texts()
        opened = " ".join(text.text for text in texts if text.button and text.is_enabled)
        game.expect("Cistern" in opened and "Gallery" not in opened, "I to III open", saw=opened)
        game.expect(holds_text(game, re.compile("0:0[34]")), "the best time in chamber I")

    choose(game, "Begin")
    clear((6, 2.6), after=3)
    choose(game, "Next chamber")
    clear((15, 2.6), after=0)
    choose(game, "Quit to title")
    expect_progress()
    choose(game, "I  Threshold")
    clear((6, 2.6), after=7)
    choose(game, "Quit to title")
    expect_progress()
    game.restart()
    expect_progress()


@check("Every setting is as it was left when the game starts again")
def settings_are_kept(game: Game) -> None:
    def settings() -> list[object]:
        sliders = [round(slider.get("value"), 2) for slider in game.find_all(kind="slider")]
        return [*sliders, *(text.text for text in game.texts() if text.text in ("On", "Off"))]

    choose(game, "Settings")
    defaults = settings()
    for key in ["Left", "Left", "Down"] * 4 + ["Enter", "Down", "Enter"]:
        game.tap(key)
    chosen = settings()
    changed = [old != new for old, new in zip(defaults, chosen, strict=True)]
    game.expect(changed == [True] * 6, "all six settings to change", saw=chosen)
    choose(game, "Back")
    game.restart()
    choose(game, "Settings")
    game.expect(settings() == chosen, f"the settings {chosen}", saw=settings())
    choose(game, "Back", "Begin")
    game.look(0, 100)
    game.step(2)
    pitch = game.thing(f"{keeper(game).path}/Head").get("rotation:x")
    game.measure("the upward pitch as the mouse is drawn back", pitch, at_least=0)


@check("A gate stays shut until all of its plates and levers are active")
def gates_need_everything(game: Game) -> None:
    def expect_shut(missing: str) -> None:
        game.step(seconds(1))
        game.expect(is_solid(game, keeper(game), *doorway(14, 6)), f"a shut gate without {missing}")

    open_chamber(game, 2)
    for plate, missing in zip(HALL_PLATES, "BA", strict=True):
        set_down(game, prop(game, "Hall/Cube"), plate)
        expect_shut(missing)
    open_chamber(game, 5)
    pull_lever_of_heart(game)
    pull_hourglass_of_heart(game)
    expect_shut("A")
    pull_lever_of_heart(game)
    set_down(game, prop(game, "Nave/Cube"), LOFT_PLATE, 3)
    expect_shut("C")
    game.step(seconds(6))
    pull_lever_of_heart(game)
    expect_shut("B")


@check("Beams, and quenchwater up to its corners, cost a flame, and the third fails the chamber")
def hazards_cost_flames(game: Game) -> None:
    open_chamber(game, 4)
    press_on(game, (8, 23.8))
    game.step(seconds(2))
    game.expect(flames(game) == 2, "one flame lost to the beam", saw=flames(game))
    open_chamber(game, 3)
    for left in (2, 1, 0):
        stand(game, (12, 23.8))
        press_on(game, (12, 21.5))
        game.step(seconds(2))
        game.expect(flames(game) == left, f"{left} flames", saw=flames(game))
    game.expect(holds_text(game, "Your light is out"))
    choose(game, "Try again")
    game.expect(flames(game) == 3 and not game.is_paused, "a fresh start", saw=flames(game))
    for number, corners in (
        (3, [(1.5, 17.5), (14.5, 22.5), (1.5, 12.5), (14.5, 7.5)]),
        (5, [(21.5, 7.5), (26.5, 14.5)]),
    ):
        for corner in corners:
            open_chamber(game, number)
            cube = game.find(group="cubes")
            home = cube.position
            set_down(game, cube, corner)
            game.step(seconds(3.4))
            away = home.distance_to(cube.position)
            game.expect(away < 1, f"the cube back from {corner}", saw=cube.position)
            fall_in(game, corner)
            game.expect(flames(game) == 2, f"one flame lost at {corner}", saw=flames(game))


@check("Every wall is solid just where it is seen")
def walls_are_true(game: Game) -> None:
    for number in range(1, 6):
        open_chamber(game, number)
        meshes = game.find_all(type="MeshInstance3D", within=prop(game, "Masonry"))
        blocks = [box for mesh in meshes if (box := mesh.bounds)]
        doors = [door.position for door in game.find_all(group="doors")]

        # The masonry is laid in squares of two metres, centred on even numbers.
        def squares(y: float, blocks: list[tuple[Vector, Vector]] = blocks) -> set[tuple[int, int]]:
            return {
                (x, z)
                for low, high in blocks
                if low.y < y < high.y
                for x in range(round(low.x) + 1, round(high.x), 2)
                for z in range(round(low.z) + 1, round(high.z), 2)
            }

        wrong = []
        for y, under in ((1.2, -1.75), (4.2, 2.9)):
            walls = squares(y)
            for x, z in sorted(squares(under) - walls):
                if any(abs(door.x - x) < 2 and abs(door.z - z) < 1 for door in doors):
                    continue
                for east, south in ((2, 0), (-2, 0), (0, 2), (0, -2)):
                    if (x + east, z + south) in walls:
                        start = (x - east / 4, y, z - south / 4)
                        hit = game.ray(start, (x + east, y, z + south), layers=1)
                        if not hit or abs(hit.position.distance_to(start) - 1.5) > 0.25:
                            wrong.append((x + east / 2, y, z + south / 2))
        game.expect(not wrong, f"true walls in chamber {number}", saw=wrong)


@check("A door or gate waits for the keeper or a cube, and draws back if one steps in")
def doors_shut_on_nothing(game: Game) -> None:
    def open_door() -> Thing:
        open_chamber(game, 3)
        pull_from(game, (12, 15.5), "Island/Hourglass")
        return prop(game, "Island/Hourglass")

    def open_gate() -> Thing:
        open_chamber(game, 5)
        set_down(game, prop(game, "Nave/Cube"), LOFT_PLATE, 3)
        pull_lever_of_heart(game)
        pull_hourglass_of_heart(game)
        return prop(game, "Nave/Hourglass")

    for opened, x, z in ((open_door, 8.4, 4), (open_gate, 15.8, 6)):

        def is_open(x: float = x, z: float = z) -> bool:
            return not game.ray((x, 2.5, z + 1), (x, 2.5, z - 1), layers=1)

        opened()
        cube = game.find(group="cubes")
        game.step(seconds(0.7))
        set_down(game, cube, (x, z))
        game.step(seconds(6.5))
        game.expect(is_open(), "a cube to hold it open")
        game.measure("how far the cube is pushed", abs(cube.position.x - x), at_most=0.2)
        set_down(game, cube, (x - 2, z + 2))
        game.step(seconds(1))
        game.expect(not is_open(), "it to shut once the cube is gone")

        lever = opened()
        stand(game, (x, z + 0.65))
        face(game, (x, 0))
        game.step(seconds(5))
        game.until(lambda lever=lever: not lever.get("active"), seconds(4), "time to run out")
        press_on(game, (x, z))
        game.step(seconds(1.5))
        game.expect(is_open(), "it to draw back from the keeper")
        game.measure("how far the keeper is pushed", abs(keeper(game).position.x - x), at_most=0.25)
        walk(game, (x, z + 2))
        game.step(seconds(1))
        game.expect(not is_open(), "it to shut once the keeper is gone")


@check("A door or gate that slides past the keeper does not drag them along")
def doors_drag_nobody(game: Game) -> None:
    for number, plate, z, lanes in (
        (1, PORCH_PLATE, 14, (6.6,)),
        (2, HALL_PLATES[0], 6, (13.4, 16.6)),
    ):
        player = open_chamber(game, number)
        cube, aside = game.find("Cube"), (plate[0], plate[1] + 2)
        if number == 2:
            set_down(game, prop(game, "Hall/Cube2"), HALL_PLATES[1])
        drag = 0.0
        for x in lanes:
            # Walk up to a leaf as it shuts, or as it opens, and let go of the keys on meeting it.
            for gap, opens in ((0.6, False), (0.8, False), (1.0, False), (0.1, True)):
                set_down(game, cube, aside if opens else plate)
                stand(game, (x, z + 0.5 + gap))
                face(game, (x, 0))
                game.step(20)
                to = plate if opens else aside
                cube.place((to[0], 0.4, to[1]))
                game.hold("move_forward")
                game.step(round(gap / METRES_A_FRAME) + 4)
                game.release()
                before = player.position
                game.step(30)
                drag = max(drag, abs(player.position.x - before.x))
                stand(game, (x, z + 2))
        game.measure(f"the drag sideways in chamber {number}, with no key held", drag, at_most=0.3)


@check("Putting a cube down in a tight place neither shoves the keeper nor leaves it inside them")
def cubes_need_room(game: Game) -> None:
    draw = random.Random(game.seed)
    # Where to stand with the cube, and the wall, window, corner, door or lever to press on to.
    for number, start, towards in (
        (1, (2, 17), (2, 14)),
        (1, (9, 21), (12, 24)),
        (1, (6, 16.5), (6, 13.5)),
        (2, (7, 14), (7, 11.5)),
        (2, (7.5, 16), (7.5, 20)),
    ):
        for short_by in (0, draw.uniform(1.1, 1.6), draw.uniform(1.6, 2.2)):
            player = open_chamber(game, number)
            cube = game.find("Cube")
            stand(game, start)
            set_down(game, cube, (start[0] + (1.5 if start[0] < 8 else -1.5), start[1]))
            fetch(game, cube)
            face(game, towards)
            game.step(15)
            press_on(game, towards, short_by)
            game.look(0, draw.uniform(-60, 120))
            game.step(20)
            before = player.position
            game.tap("use")
            game.step(40)
            after, where = player.position, f"on the way to {towards}"
            game.expect(before.distance_to(after) < 0.15, f"no shove {where}", saw=after - before)
            is_clear = player.get("carried") or overlap(after, cube.position) < 0.12
            game.expect(is_clear, f"no cube inside the keeper {where}", saw=cube.position - after)


@check(
    "A cube let go overhead does not fall into the keeper, and walking into one does not move it"
)
def cubes_do_not_fall_through(game: Game) -> None:
    for stride in (9, 12, 15):
        player = open_chamber(game, 2)
        cube = prop(game, "Hall/Cube")
        fetch(game, cube)
        walk(game, (15, 17))
        look_at(game, (15, 6, 15))
        game.step(20)
        game.hold("move_forward")
        game.step(12)
        game.tap("use", frames=1)
        seen = game.record(stride - 6, player.watch(), cube.watch())
        game.release()
        seen += game.record(seconds(1), player.watch(), cube.watch())
        depth = 0 if player.get("carried") else max(overlap(*pair) for pair in seen)
        game.measure("its depth in the keeper", depth, at_most=0.15)
        furthest = min(feet.z for feet, _ in seen)
        game.measure("the shove backwards", player.position.z - furthest, at_most=0.1)
    open_chamber(game, 2)
    set_down(game, cube, (10, 16))
    stand(game, (12, 16))
    before = cube.position
    press_on(game, (2, 16))
    game.measure("how far a resting cube is pushed", before.distance_to(cube.position), at_most=0.2)


@check(
    "However a cube is swung about and dropped, it neither jolts the keeper nor stays inside them"
)
def rough_play(game: Game) -> None:
    draw = random.Random(game.seed)
    moves = ("move_forward", "move_forward", "move_back", "move_left", "move_right")
    jolt = 0.0
    for number, corner in ((1, (10.2, 22.2)), (2, (3.6, 14.2))):
        player = open_chamber(game, number)
        cube = game.find("Cube")
        for _ in range(14):
            if not player.get("carried"):
                cube.place((corner[0], 0.4, corner[1] - 1.5))
                stand(game, corner)
                use(game, cube)
            game.hold(draw.choice(moves))
            for _ in range(2):
                game.look(draw.uniform(-780, 780), draw.uniform(-400, 200))
                game.tap("jump" if draw.random() < 0.3 else "look_up")
                game.step(draw.randrange(1, 10))
            seen = [player.position]
            game.hold("use")
            seen += game.record(draw.randrange(2, 14), player.watch())
            game.release()
            seen += game.record(40, player.watch())
            jolt = max(jolt, *(flat_distance(*pair) for pair in pairwise(seen)))
            is_clear = player.get("carried") or overlap(seen[-1], cube.position) < 0.12
            game.expect(is_clear, "no cube inside the keeper", saw=cube.position - seen[-1])
    # The keeper walks 0.075 m in a frame.
    game.measure("the keeper's longest step in one frame", jolt, at_most=0.2)


@check("A cube that comes back to find the keeper in its place comes back beside them")
def cubes_return_beside(game: Game) -> None:
    for number, water, off_centre in ((3, (12, 21), 0), (3, (12, 21), 0.5), (5, (22, 9), -0.4)):
        player = open_chamber(game, number)
        cube = game.find(group="cubes")
        home = cube.position
        set_down(game, cube, water)
        stand(game, (home.x + off_centre, home.z))
        before = player.position
        game.step(seconds(3.2))
        back = cube.position
        game.measure("the shove", before.distance_to(player.position), at_most=0.15)
        game.measure("the cube's distance from home", flat_distance(home, back), at_most=2.1)
        game.measure("its height over the floor", abs(back.y - home.y), at_most=0.3)
        game.measure("its depth in the keeper", overlap(player.position, back), at_most=0.12)
        use(game, cube)
        game.expect(player.get("carried"), "the cube to be ready to pick up")
        walk(game, (home.x - 2, home.z + 1))
        game.tap("use")
        set_down(game, cube, water)
        game.step(seconds(3.2))
        game.measure("its distance the next time", home.distance_to(cube.position), at_most=0.5)


@check("A keeper who comes back to find a cube in their place comes back beside it")
def keepers_return_beside(game: Game) -> None:
    for number, waystone, hazard, off_centre in (
        (3, None, (12, 20), 0),
        (3, (8, 15), (8, 10), 0.4),
        (4, (8, 19), (8, 24), 0),
    ):
        player = open_chamber(game, number)
        cube = game.find(group="cubes")
        if waystone:
            stand(game, waystone)
        fall_in(game, hazard)
        usual = player.position
        stand(game, (usual.x + 3, usual.z))
        set_down(game, cube, (usual.x + off_centre, usual.z))
        resting = cube.position
        stand(game, hazard)
        seen = game.record(seconds(2), player.watch())
        back = [at for at in seen if flat_distance(at, usual) < 2.1]
        game.expect(back and flames(game) == 1, "a return within two metres", saw=seen[-1])
        game.measure("the keeper's height over the floor", abs(back[-1].y), at_most=0.3)
        game.measure("the shove", flat_distance(back[0], back[-1]), at_most=0.15)
        game.measure("the cube's depth in the keeper", overlap(back[0], resting), at_most=0.12)
        game.measure("how far the cube is pushed", resting.distance_to(cube.position), at_most=0.2)


@check("Nothing in a paused chamber can be seen to move", pictures=True)
def pause_is_still(game: Game) -> None:
    open_chamber(game, 5)
    set_down(game, prop(game, "Nave/Cube"), (18, 16.5))
    stand(game, (20.4, 10))
    look_at(game, (24, -0.6, 11))
    game.step(seconds(0.6))

    def change() -> float:
        before = game.picture().pixels.astype(int)
        game.step(seconds(1.3))
        # The chamber is dimmed behind the menu, which stands in the middle of the screen.
        differs = abs(game.picture().pixels - before).max(axis=2) > 2
        height, width = differs.shape
        return float(differs[height // 4 : height * 3 // 4, : width // 4].mean())

    game.measure("the share of the view that ripples in play", change(), at_least=0.05)
    game.tap("pause")
    game.step(seconds(1))
    game.measure("the share that changes in a pause", change(), at_most=0.02)


@check("Each thing that has a sound is heard at once, and once")
def sounds_are_prompt(game: Game) -> None:
    def expect_sound(of: str, since: int) -> None:
        game.step(since + 30 - game.frame)
        game.measure(f"{of}, in dB", game.sound(since).loudness, at_least=-45)
        game.step(seconds(3))
        game.measure(f"what is left of {of}, in dB", game.listen(90).loudness, at_most=-60)

    def visit(of: str, place: Place, height: float = 0) -> None:
        since = game.frame
        stand(game, place, height)
        expect_sound(of, since)

    turn_music_off(game)
    open_chamber(game, 3)
    game.step(seconds(1))
    visit("a spark", (4, 10))
    visit("a waystone", (8, 15))
    since = game.frame
    set_down(game, prop(game, "NearBank/Cube"), (8, 12), -0.9)
    expect_sound("a cube dissolving", since)
    visit("a flame lost", (8, 10), -0.8)
    visit("a plate and its bridge", (4, 25.5))
    open_chamber(game, 1)
    pull_from(game, (2, 12), "Study/Lever")
    expect_sound("a lever and its door", game.frame - 3)


@check("After Continue the lift goes on as it would have, with whatever it bears")
def lift_continues(game: Game) -> None:
    expect_no_trace(game, leaving.riding_up_with_a_cube, quit_and_continue)
    expect_no_trace(game, leaving.sending_a_cube_down, quit_and_continue, span=5)
    expect_no_trace(game, leaving.waiting_at_the_top, quit_and_continue, span=3)
    expect_no_trace(game, leaving.riding_on_top_of_a_cube, quit_and_continue, span=3)


@check("After Continue the plates, bridges, doors, beams and hourglasses go on as they would have")
def devices_continue(game: Game) -> None:
    expect_no_trace(game, leaving.on_the_bridge_against_the_hourglass, quit_and_continue)
    expect_no_trace(game, leaving.with_a_door_wedged, quit_and_continue, span=2)
    expect_no_trace(game, leaving.behind_a_cube_in_the_beam, quit_and_continue, span=3)
    expect_no_trace(game, leaving.between_two_pulses, quit_and_continue, span=3)
    expect_no_trace(game, leaving.as_the_last_gate_opens, quit_and_continue, span=7)


@check("After Continue a leap, a fall, a dissolving cube and a lost flame end as they would have")
def mishaps_continue(game: Game) -> None:
    for moment in (
        leaving.in_mid_leap,
        leaving.as_a_cube_falls,
        leaving.as_a_cube_dissolves,
        leaving.as_a_flame_is_lost,
    ):
        expect_no_trace(game, moment, quit_and_continue, span=3)


@check("Closing the game keeps the place too, in play or in a pause, and more than once")
def closing_keeps_the_place(game: Game) -> None:
    def pause_and_close(game: Game) -> None:
        game.tap("pause")
        choose(game, "Settings")
        close_and_continue(game)

    game.restart(saves=ALL_OPEN)
    expect_no_trace(game, leaving.riding_up_with_a_cube, close_and_continue, quit_and_continue)
    expect_no_trace(game, leaving.as_a_flame_is_lost, quit_and_continue, pause_and_close, span=2)


@check("Nothing is gained or lost by leaving a chamber")
def leaving_changes_nothing(game: Game) -> None:
    player = open_chamber(game, 3)
    cube = prop(game, "NearBank/Cube")
    entrance, home = player.position, cube.position
    stand(game, (8, 15))
    set_down(game, cube, (11, 14))
    stand(game, (4, 10))
    quit_and_continue(game)
    game.step(seconds(1))
    quit_and_continue(game)
    stand(game, (4, 15))
    stand(game, (4, 10))
    game.expect(holds_text(game, "Sparks 1 / 2"), "a spark to count once")
    stand(game, (2.4, 6.2))
    game.expect(holds_text(game, "Sparks 2 / 2"), "the other spark to be there still")

    stand(game, (13, 14))
    fetch(game, cube)
    quit_and_continue(game)
    game.step(seconds(0.6))
    game.expect(holds_text(game, "Put down"), "the cube to be in hand")
    walk(game, (11, 14.6))
    deliver(game, (11, 12))
    game.step(seconds(3.3))
    game.measure("the cube's distance from its home", home.distance_to(cube.position), at_most=1)
    fall_in(game, (8, 10))
    game.measure(
        "the distance from the waystone", player.position.distance_to((7, 0, 15)), at_most=4
    )

    game.tap("pause")
    choose(game, "Restart chamber")
    game.step(seconds(0.6))
    is_fresh = flames(game) == 3 and entrance.distance_to(player.position) < 1
    game.expect(is_fresh and holds_text(game, "Sparks 0 / 2"), "a fresh chamber on restarting")
    for _ in range(2):
        fall_in(game, (12, 20))
    stand(game, (12, 20), -0.9)
    quit_and_continue(game)
    game.step(seconds(2))
    game.expect(holds_text(game, "Your light is out"), "no escape from losing the last flame")


@check("What was already down, pulled, open or lit is not heard or announced again on Continue")
def nothing_happens_twice(game: Game) -> None:
    def expect_quiet_return() -> None:
        game.step(seconds(3))
        quit_to_title(game)
        game.step(seconds(1))
        game.click("Continue")
        # The button's own click is over by then.
        game.step(12)
        game.expect(not holds_text(game, "Waystone lit"), "no second announcement")
        game.measure("the sound on returning, in dB", game.listen(90).loudness, at_most=-55)
        game.expect(not holds_text(game, "Waystone lit"), "no second announcement")

    turn_music_off(game)
    open_chamber(game, 1)
    pull_from(game, (2, 12), "Study/Lever")
    stand(game, PORCH_PLATE)
    expect_quiet_return()
    game.expect(is_passable(game, keeper(game), *doorway(6, 14)), "the door to be open still")
    walk(game, (7, 19))
    game.step(seconds(1))
    game.expect(is_solid(game, keeper(game), *doorway(6, 14)), "the plate to come up as ever")
    open_chamber(game, 3)
    set_down(game, prop(game, "NearBank/Cube"), (4, 25.5))
    stand(game, (8, 15))
    expect_quiet_return()


@check("A place is kept until its chamber is cleared or failed, or one is begun afresh")
def places_are_forgotten(game: Game) -> None:
    def expect_at(title: str, place: Place, after: str) -> None:
        game.step(seconds(0.6))
        at = keeper(game).position
        is_there = holds_text(game, title) and math.dist((at.x, at.z), place) < 0.5
        game.expect(is_there and flames(game) == 3, f"{title} at {place} after {after}", saw=at)

    choose(game, "Begin")
    stand(game, (6, 4.5))
    quit_to_title(game)
    close_and_continue(game)
    expect_at("Threshold", (6, 4.5), "closing the game at the title")
    press_on(game, (6, 2.6))
    choose(game, "Quit to title", "Continue")
    expect_at("Counterweight", (12, 18), "clearing the chamber")
    stand(game, (16, 17))
    quit_to_title(game)
    choose(game, "Chambers", "II  Counterweight")
    expect_at("Counterweight", (12, 18), "choosing it from the menu")
    quit_to_title(game)
    choose(game, "Chambers", "I  Threshold")
    stand(game, (4, 21))
    quit_and_continue(game)
    expect_at("Threshold", (4, 21), "leaving an earlier chamber")

    game.restart(saves=leaving.LEFT_IN_THE_OLD_BUILD)
    choose(game, "Continue")
    game.step(seconds(0.6))
    raised = [error.message for error in game.errors if error.in_script]
    game.expect(game.find_all("Player") and not raised, "an old save to load", saw=raised)
    quit_to_title(game)
    choose(game, "Chambers", "III  Cistern")
    fall_in(game, (12, 20))
    quit_and_continue(game)
    for _ in range(2):
        game.step(seconds(0.6))
        fall_in(game, (12, 20))
    game.expect(holds_text(game, "Your light is out"))
    game.restart()
    choose(game, "Continue" if holds_text(game, "Continue") else "Begin")
    expect_at("Heart", (15, 20), "failing the chamber")


@check("The game can be played from the title to its ending without losing a flame")
def can_be_won(game: Game) -> None:
    win(game)
    raised = [error.message for error in game.errors if error.in_script]
    game.expect(not raised, "no script errors on the way", saw=raised)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
