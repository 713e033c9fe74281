"""The playtest notes on Nightjar.

A guard has heard something if the HUD says SUSPECTED while he is the only one with ears.
"""

import math
import re
from itertools import pairwise

from playgrade.checks import Game, Thing, Vector, check, has_changed, holds_text, seconds, spot

from .beats import crossings, walk_beats
from .crowds import NOOKS, SHARED_DELAY, Scene, narrows
from .house import boxes, clearance, throws, tiles
from .musters import converge, run_down
from .playing import (
    EAST,
    GALLERY,
    LIBRARY,
    NORTH,
    ORANGERY,
    SOUTH,
    STORE,
    WEST,
    Point,
    away,
    begin,
    call_in,
    carry_on,
    dull,
    escape,
    everyone,
    expect_words,
    fixture,
    get_caught,
    load_old_call,
    post,
    set_volume,
    staff,
    stand,
    throw,
    use,
    walk_to,
    win,
)
from .staging import clear, stage
from .sweeps import sweep_cones, sweep_noise

JOBS = (ORANGERY, LIBRARY, STORE, GALLERY)
MEN = {ORANGERY: "Cobb", LIBRARY: "Frayne", STORE: "Ives", GALLERY: "Lowe"}
AT_PANTRY_DOOR, AT_WARDROBE, BUSHES = (472, 270), (370, 68), (30, 50)
HALL_SWITCH, PANTRY_SWITCH, COBBS_POST = (270, 230), (510, 210), (570, 230)
# For each job: what is in between, from where to where, and whether sight gets past it.
SIGHT_LINES = {
    ORANGERY: [
        ("glass", (225, 110), (280, 110), True),
        ("a hedge", (45, 110), (95, 110), False),
        ("a plant", (285, 150), (335, 150), True),
        ("a table", (345, 150), (395, 150), True),
        ("water", (190, 285), (228, 330), True),
        ("a wardrobe", (345, 50), (395, 50), True),
        ("a shut door", (460, 270), (515, 270), False),
    ],
    LIBRARY: [
        (f"the bookcase at ({x}, {y})", (x, y - 25), (x, y + 25), False)
        for y in (110, 190, 270)
        for x in (290, 370)
    ]
    + [("glass", (500, 195), (500, 145), True)],
    STORE: [("a crate", (245, 230), (295, 230), False)],
}
# A job, where the alarm is raised, and posts such that the first men home bar the way of the last.
FILES = (
    (LIBRARY, (90, 210), ((210, 270), (190, 270), (170, 270))),
    (GALLERY, (70, 230), ((170, 270), (190, 270), (150, 270), (130, 270))),
    (STORE, (430, 210), ((450, 130), (430, 130), (410, 130), (410, 110))),
    (STORE, (450, 190), ((430, 130), (450, 130), (410, 130), (410, 110))),
    (STORE, (450, 190), ((410, 110), (430, 130), (410, 130), (450, 130))),
    (STORE, (410, 150), ((450, 130), (430, 130), (470, 130), (490, 130))),
)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def listener(game: Game, job: int, name: str = "") -> Thing:
    (guard,) = stage(game, job, name or MEN[job])
    dull(guard, "sight", "dark_sight", "nose")
    return guard


def expect_heard(game: Game, is_heard: bool, what: str) -> None:
    note = f"{what} to be {'heard' if is_heard else 'unheard'}"
    expect_words(game, "SUSPECTED" if is_heard else "UNSEEN", note)


def pace(game: Game, guard: Thing, place: Point, start: Point, end: Point) -> None:
    post(guard, place, NORTH)
    stand(game, start)
    walk_to(game, end)
    game.step(5)


def pelt(game: Game, guard: Thing, place: Point, start: Point, key: str) -> None:
    post(guard, place, NORTH)
    throw(game, start, key)
    game.step(45)


def is_on(game: Game, lamp: str) -> bool:
    return bool(fixture(game, f"{lamp}Lamp").get("is_on"))


def wait_for(game: Game, guard: Thing, place: Point, within: float, why: str) -> None:
    game.until(lambda: away(guard, place) < 12, seconds(within), f"{guard} {why}", every=6)


def turn_between(angle: float, other: float) -> float:
    return abs(math.degrees(math.remainder(angle - other, math.tau)))


def give_chase(game: Game, guard: Thing, place: Point, degrees: float) -> None:
    guard.set("dark_sight", 130.0)
    guard.set("sight", 130.0)
    post(guard, place, degrees)
    game.until(lambda: holds_text(game, "HUNTED"), seconds(3), "a chase", every=3)


def trip_alarm(game: Game) -> None:
    stand(game, (540, 130))
    game.until(lambda: holds_text(game, "HUNTED"), seconds(4), "the beam's alarm", every=10)
    stand(game, (50, 310))


@check("Tall things hide her from every kind of watcher; low things and glass do not")
def cover(game: Game) -> None:
    casts = {ORANGERY: ["Cobb"], LIBRARY: ["Frayne", "StacksCamera"], STORE: ["Juno"]}
    for job, names in casts.items():
        for name in names:
            (watcher,) = stage(game, job, name)
            watcher.set("dark_sight", 70.0)
            for what, start, end, is_seen in SIGHT_LINES[job]:
                stand(game, end)
                post(watcher, start, bearing(start, end))
                game.step(8)
                note = f"{name} {'to' if is_seen else 'not to'} see her past {what}"
                game.expect((watcher.get("suspicion") > 0) == is_seen, note)


def expect_light(game: Game, lamp: str, place: Point, is_lit: bool, where: str) -> None:
    stand(game, place)
    expect_words(game, "LIT" if is_lit else "IN SHADOW", f"the HUD's word {where}")
    stand(game, BUSHES)
    lit = game.picture()
    fixture(game, f"{lamp}Lamp").call("set_on", False)
    game.step(20)
    shines = has_changed(lit, game.picture(), spot(game, place, 3), at_least=0.5)
    game.expect(shines if is_lit else ~shines, f"{'' if is_lit else 'no '}lamplight {where}")
    fixture(game, f"{lamp}Lamp").call("set_on", True)
    game.step(20)


@check("Floor and HUD agree on the light at glass, doors and furniture", pictures=True)
def light(game: Game) -> None:
    stage(game, ORANGERY)
    game.step(20)
    expect_light(game, "Porch", (228, 110), True, "outside the glass")
    expect_light(game, "Pantry", (462, 270), False, "behind a shut door")
    for is_open in (True, False):
        use(game, AT_PANTRY_DOOR)
        game.step(30)
        expect_light(game, "Pantry", (462, 270), is_open, "beyond a door that she has moved")
    stage(game, LIBRARY)
    game.step(20)
    expect_light(game, "North", (370, 132), False, "behind a bookcase")
    expect_light(game, "Office", (110, 135), True, "beyond a table")
    stage(game, STORE)
    game.step(20)
    expect_light(game, "Store", (248, 230), False, "behind crates")
    stage(game, GALLERY)
    game.step(20)
    expect_light(game, "Fountain", (214, 170), True, "at the rim of the fountain's pool")


@check("The HUD says LIT to the edge of each pool as it is drawn, and no further")
def pools(game: Game) -> None:
    edges = {ORANGERY: [((370, 270), 70)], GALLERY: [((290, 170), 90), ((310, 310), 60)]}
    for job, lamps in edges.items():
        stage(game, job)
        for (x, y), radius in lamps:
            for gap, words in ((radius - 9, "LIT"), (radius + 7, "IN SHADOW")):
                stand(game, (x - gap, y))
                expect_words(game, words, f"the HUD's word {gap} west of the lamp at {x, y}")


def expect_cone(game: Game, watcher: Thing, places: dict[tuple[int, int], bool], at: str) -> None:
    game.step(30)
    shown, bare = game.picture(), game.picture(without=[watcher])
    for place, is_seen in places.items():
        drawn = has_changed(shown, bare, spot(game, place, 3), at_least=0.5)
        note = f"{watcher}'s cone {'to' if is_seen else 'not to'} cover {place}, by {at}"
        game.expect(drawn if is_seen else ~drawn, note)


@check("Cones stop where sight does, for cameras too, and follow a door", pictures=True)
def cones(game: Game) -> None:
    camera, captain = stage(game, LIBRARY, "StacksCamera", "Frayne")
    post(camera, (370, 150), SOUTH)
    expect_cone(game, camera, {(370, 172): True, (370, 222): False}, "a bookcase")
    post(camera, (230, 170), WEST)
    expect_cone(game, camera, {(208, 170): True, (160, 170): False}, "a wall")
    post(captain, (290, 150), SOUTH)
    expect_cone(game, captain, {(290, 172): True, (290, 212): False}, "a bookcase")
    post(captain, (500, 200), NORTH)
    expect_cone(game, captain, {(500, 145): True}, "glass")
    dull(camera)
    post(captain, (250, 270), WEST)
    dull(captain, "dark_sight", "hearing")
    for is_open in (False, True, False):
        expect_cone(game, captain, {(168, 270): is_open}, "a door that she opens and shuts")
        use(game, (173, 277))
        stand(game, (50, 310))


@check("Every rug and every yard of carpet is silent")
def soft_floors(game: Game) -> None:
    walks = {
        ORANGERY: [((330, 190), (430, 230)), ((530, 110), (570, 150))],
        LIBRARY: [((230, 310), (330, 330)), ((50, 150), (150, 150)), ((490, 250), (610, 250))],
        STORE: [((510, 300), (570, 300))],
        GALLERY: [((210, 290), (300, 310)), ((30, 170), (110, 170)), ((470, 90), (590, 90))],
    }
    stage(game, ORANGERY)
    set_volume(game, "Music", 0.0)
    for job, legs in walks.items():
        guard = listener(game, job)
        game.step(20)
        for start, end in legs:
            began = game.frame
            pace(game, guard, (start[0] + 20, start[1] + 12), start, end)
            expect_heard(game, False, f"a walk from {start} in job {job + 1}")
            game.measure(f"the steps from {start}, in dB", game.sound(began).loudness, at_most=-60)


@check("Spilt gravel carries like the path, and hard floors as far as before")
def loud_floors(game: Game) -> None:
    guard = listener(game, STORE)
    pace(game, guard, (300, 230), (280, 320), (325, 320))
    expect_heard(game, True, "spilt gravel, 90 away,")
    pace(game, guard, (380, 230), (360, 320), (405, 320))
    expect_heard(game, False, "stone, 90 away,")
    pace(game, guard, (440, 290), (405, 320), (405, 260))
    expect_heard(game, True, "stone, 40 away,")
    guard = listener(game, ORANGERY)
    pace(game, guard, (210, 230), (120, 210), (120, 255))
    expect_heard(game, True, "the path, 90 away,")
    game.hold("Shift")
    pace(game, guard, (150, 230), (120, 210), (120, 255))
    expect_heard(game, False, "sneaking")


@check("Walls, glass and shut doors stop footsteps and pebbles")
def muffled(game: Game) -> None:
    guard = listener(game, ORANGERY)
    pace(game, guard, (228, 110), (270, 90), (270, 135))
    expect_heard(game, False, "a step behind glass")
    pace(game, guard, (512, 235), (470, 215), (470, 285))
    expect_heard(game, False, "a step behind a wall and a shut door")
    pelt(game, guard, (525, 270), (400, 270), "D")
    expect_heard(game, False, "a pebble against a shut door")
    hound = listener(game, STORE, "Juno")
    pelt(game, hound, (330, 175), (330, 110), "S")
    expect_heard(game, False, "a pebble behind a wall, by a hound,")


@check("Noise goes round by an open door, if the way is short enough")
def round_the_corner(game: Game) -> None:
    guard = listener(game, ORANGERY)
    use(game, AT_PANTRY_DOOR)
    pelt(game, guard, (512, 212), (400, 190), "D")
    expect_heard(game, False, "a pebble 40 away, and 140 by the open door,")
    pelt(game, guard, (520, 248), (400, 250), "D")
    expect_heard(game, True, "a pebble 55 away by the open door")
    post(guard, COBBS_POST, NORTH)
    use(game, AT_PANTRY_DOOR)
    game.step(30)
    pelt(game, guard, (520, 248), (400, 250), "D")
    expect_heard(game, False, "the same pebble, with the door shut again,")
    hound = listener(game, STORE, "Juno")
    use(game, (410, 132))
    pelt(game, hound, (430, 225), (385, 90), "S")
    expect_heard(game, True, "a pebble 105 away by an open door, by a hound,")


@check("Furniture and hedges muffle nothing, and noise carries as far aslant")
def unmuffled(game: Game) -> None:
    guard = listener(game, LIBRARY)
    pace(game, guard, (280, 92), (262, 128), (300, 128))
    expect_heard(game, True, "a step behind a bookcase")
    guard = listener(game, ORANGERY)
    pace(game, guard, (45, 120), (110, 100), (110, 140))
    expect_heard(game, True, "a step behind a hedge")
    pelt(game, guard, (455, 245), (280, 190), "D")
    expect_heard(game, True, "a pebble 78 away, aslant,")
    pelt(game, guard, (400, 296), (280, 190), "D")
    expect_heard(game, False, "a pebble 106 away")
    guard = listener(game, STORE)
    pace(game, guard, (370, 182), (350, 232), (390, 232))
    expect_heard(game, True, "a step behind crates")


@check("Pebbles stop at glass and tall things, and fly over low ones")
def pebbles(game: Game) -> None:
    throws = (
        (ORANGERY, "glass", (190, 90), "D", (200, 50), (236, 90)),
        (ORANGERY, "a table and a plant", (335, 150), "D", (455, 200), (455, 150)),
        (ORANGERY, "a hedge", (150, 130), "A", (110, 90), (84, 130)),
        (GALLERY, "water", (240, 190), "D", (390, 170), (360, 190)),
        (LIBRARY, "a bookcase", (290, 135), "S", (330, 150), (290, 176)),
        (LIBRARY, "glass", (500, 240), "W", (550, 210), (500, 184)),
        (STORE, "crates", (215, 230), "D", (230, 190), (256, 230)),
    )
    for job, what, start, key, place, landing in throws:
        guard = listener(game, job)
        pelt(game, guard, place, start, key)
        trail = game.record(150, guard.watch())
        nearest = min(at.distance_to(landing) for at in trail)
        game.measure(f"how near he comes to a pebble thrown at {what}", nearest, at_most=16)
        room = float(clearance(trail, boxes(job, "#=Tow")).min())
        game.measure(f"how near he comes to {what}, or anything solid", room, at_least=5.4)


@check("After a search a sentry faces as he did, and a beat goes on where it left off")
def back_to_work(game: Game) -> None:
    for job, name, place, start in (
        (ORANGERY, "Cobb", (400, 240), (280, 190)),
        (STORE, "Juno", (400, 320), (240, 290)),
    ):
        guard = listener(game, job, name)
        post(guard, place, WEST)
        throw(game, start, "D")
        game.step(seconds(2))
        expect_heard(game, True, "a pebble")
        wait_for(game, guard, place, 10, "to go back to his post")
        game.step(seconds(2))
        game.measure(
            "the degrees that he is off", turn_between(guard.get("facing"), math.pi), 0, 12
        )
    guard = listener(game, ORANGERY)
    first, second, third = (290, 190), (350, 190), (350, 310)
    post(guard, first, EAST, second, third)
    wait_for(game, guard, (350, 220), 8, "to walk his beat")
    throw(game, (280, 230), "D")
    trail = game.record(seconds(10), guard.watch())
    reached = [stop for at in trail for stop in (first, third) if at.distance_to(stop) < 10]
    game.expect(reached[:1] == [third], "him to go on to his third stop", saw=reached[:1])


@check("The nearest man who stood in the light turns it back on, and goes back to work")
def lights_out(game: Game) -> None:
    stage(game, ORANGERY)
    posts = {"Alder": (270, 200), "Birch": (400, 290), "Cobb": (345, 270)}
    for name, place in posts.items():
        post(staff(game, name), place, EAST)
    cobb = staff(game, "Cobb")
    use(game, HALL_SWITCH)
    stand(game, BUSHES)
    game.expect(not is_on(game, "Hall"), "the lights to go off")
    with game.always(
        "Alder, who was in the dark, and Birch, who was further, stay put",
        lambda a, b: a.distance_to(posts["Alder"]) + b.distance_to(posts["Birch"]) < 6,
        staff(game, "Alder").watch(),
        staff(game, "Birch").watch(),
    ):
        game.until(lambda: is_on(game, "Hall"), seconds(8), "the lights to come on", every=4)
        game.measure("Cobb's distance from the switch", away(cobb, HALL_SWITCH), at_most=32)
        game.expect(is_on(game, "Porch"), "the whole circuit to come on")
        wait_for(game, cobb, posts["Cobb"], 10, "to go back to his post")
    stand(game, HALL_SWITCH)
    expect_words(game, "LIGHTS OFF", "the switch to be on again")


@check("A captain sees to the lights; a hound does not, nor a man who was in shadow")
def who_minds(game: Game) -> None:
    stage(game, STORE)
    post(staff(game, "Juno"), (310, 200), EAST)
    post(staff(game, "Ives"), (248, 230), EAST)  # within the lamp's reach, but behind crates
    use(game, (210, 170))
    game.step(seconds(9))
    game.expect(not is_on(game, "Store"), "the lights to stay off")
    game.measure("how far the hound has gone", away(staff(game, "Juno"), (310, 200)), at_most=5)
    stage(game, GALLERY)
    post(staff(game, "Keel"), (290, 120), EAST)
    post(staff(game, "Nipper"), (300, 100), EAST)
    use(game, (290, 50))
    stand(game, (50, 310))
    game.expect(not is_on(game, "Fountain"), "the lights to go off")
    game.until(lambda: is_on(game, "Fountain"), seconds(8), "the captain to relight", every=10)


@check("A noise or a chase only delays the errand, and relighting the lamps calls it off")
def errand(game: Game) -> None:
    guard = listener(game, ORANGERY)
    post(guard, (400, 270), EAST)
    use(game, HALL_SWITCH)
    throw(game, (280, 210), "D")
    wait_for(game, guard, (400, 210), 4, "to go to the pebble first")
    game.expect(not is_on(game, "Hall"), "the lights to be off still")
    game.until(lambda: is_on(game, "Hall"), seconds(14), "the lights to come on", every=10)
    post(guard, (420, 270), EAST)
    use(game, HALL_SWITCH)
    game.until(lambda: away(guard, (420, 270)) > 15, seconds(4), "him to set off", every=4)
    game.tap("E")
    trail = game.record(seconds(7), guard.watch())
    nearest = min(at.distance_to(HALL_SWITCH) for at in trail)
    game.measure("how near he comes to the switch", nearest, at_least=70)
    game.expect(is_on(game, "Hall"), "the lights to stay on")
    game.measure("his distance from his post", away(guard, (420, 270)), at_most=12)
    post(guard, (420, 270), WEST)
    use(game, HALL_SWITCH)
    stand(game, (310, 250))
    for sense in ("sight", "dark_sight"):
        guard.set(sense, 130.0)
    game.until(lambda: holds_text(game, "HUNTED"), seconds(3), "a chase", every=3)
    dull(guard)
    use(game, AT_WARDROBE)
    game.until(lambda: is_on(game, "Hall"), seconds(22), "the lights after a chase", every=20)


@check("A guard who sees or smells her climb into a wardrobe catches her there")
def seen_hiding(game: Game) -> None:
    for job, name, place, start, degrees in (
        (ORANGERY, "Cobb", AT_WARDROBE, (370, 130), NORTH),
        (STORE, "Juno", (268, 170), (390, 170), WEST),
    ):
        (guard,) = stage(game, job, name)
        stand(game, place)
        give_chase(game, guard, start, degrees)
        if name == "Juno":
            dull(guard, "sight", "dark_sight")
            guard.set("nose", 130.0)
        game.tap("E")
        expect_words(game, "COME OUT", "her to be in the wardrobe")
        game.until(lambda: holds_text(game, "CAUGHT"), seconds(6), f"{name} to catch her", 10)


@check("A wardrobe is safe if no chaser sees her climb in")
def unseen_hiding(game: Game) -> None:
    (guard,) = stage(game, ORANGERY, "Cobb")
    stand(game, (388, 55))
    give_chase(game, guard, (470, 90), 200)
    game.tap("E")
    game.tap("E")
    dull(guard, "sight", "dark_sight", "nose")
    use(game, AT_WARDROBE)
    guard.set("dark_sight", 45.0)
    guard.set("sight", 130.0)
    game.step(seconds(7))
    expect_words(game, "COME OUT", "her to be safe, having hidden again unseen")
    (hound,) = stage(game, STORE, "Juno")
    stand(game, (268, 170))
    hound.set("dark_sight", 70.0)
    post(hound, (325, 170), WEST)
    game.step(20)
    game.tap("E")
    game.step(seconds(6))
    expect_words(game, "COME OUT", "her to be safe from a hound that was only curious")


def clock(game: Game) -> int:
    times = [re.fullmatch(r"(\d+):(\d\d)", label.text) for label in game.texts()]
    return next(int(time[1]) * 60 + int(time[2]) for time in times if time)


@check("Try Again and Continue bring back the HUD, the count, the lamps and the doors")
def telephone(game: Game) -> None:
    stage(game, GALLERY)
    trip_alarm(game)
    game.until(lambda: holds_text(game, "UNSEEN"), seconds(30), "the hunt to end", every=60)
    clear(game, GALLERY)
    throw(game, (50, 310), "D")
    use(game, (290, 50))
    use(game, (132, 270))
    stand(game, (30, 70))
    game.step(seconds(1))
    call_in(game)
    called = clock(game)
    throw(game, (410, 330), "A")
    get_caught(game, "Keel")
    game.click("TRY AGAIN")
    for occasion in ("Try Again", "Continue"):
        game.step(3)
        for words in ("PEBBLES 2", "KEYS 1", "UNSEEN"):
            expect_words(game, words, f"the HUD after {occasion}")
        game.measure(f"the clock's error after {occasion}", abs(clock(game) - called), at_most=1.5)
        game.expect(not is_on(game, "Fountain") and is_on(game, "East"), "the same lamps off")
        clear(game, GALLERY)
        game.step(seconds(1))
        doors = [fixture(game, f"{name}Door").get("is_open") for name in ("Cellar", "Stair")]
        game.expect(doors == [True, False], f"the same doors open after {occasion}", saw=doors)
        stand(game, (290, 50))
        expect_words(game, "LIGHTS ON", "the switch to be off")
        if occasion == "Try Again":
            carry_on(game, restart=True)
    escape(game)
    expect_words(game, "SPOTTED 1", "the sighting before the call to count")
    expect_words(game, "GHOST", "no seal", shown=False)


@check("After Continue the guards, cameras and beams play out as they did after the call")
def replay(game: Game) -> None:
    begin(game, GALLERY)
    guards = [staff(game, name) for name in ("Keel", "Lowe", "Marsh", "Nipper")]
    watches = [guard.watch() for guard in guards]
    watches += [staff(game, "CourtCamera").watch("facing")]
    watches += [fixture(game, "EastBeam").watch("is_live")]
    for watcher in everyone(game):
        dull(watcher)
    staff(game, "Lowe").set("hearing", 1.0)
    game.step(40)
    throw(game, (30, 110), "D")
    game.step(seconds(1.5))
    expect_heard(game, True, "a pebble")
    call_in(game)
    first = game.record(seconds(6), *watches)
    game.step(70)
    carry_on(game)
    for watcher in everyone(game):
        dull(watcher)
    pairs = list(zip(first, game.record(seconds(6), *watches), strict=True))
    for n, guard in enumerate(guards):
        gap = max(a[n].distance_to(b[n]) for a, b in pairs)
        game.measure(f"how far {guard} strays from what he did", gap, at_most=14)
    turn = max(turn_between(a[4], b[4]) for a, b in pairs)
    game.measure("the degrees that the camera strays", turn, at_most=10)
    agreed = sum(a[5] == b[5] for a, b in pairs) / len(pairs)
    game.measure("the share of the time that the beam does the same", agreed, at_least=0.8)


@check("A man on his way to a switch still gets there after Try Again")
def saved_errand(game: Game) -> None:
    stage(game, ORANGERY)
    post(staff(game, "Cobb"), COBBS_POST, WEST)
    use(game, PANTRY_SWITCH)
    call_in(game)
    get_caught(game, "Birch")
    game.click("TRY AGAIN")
    game.expect(not is_on(game, "Pantry"), "the pantry to be dark")
    stand(game, BUSHES)
    game.until(lambda: is_on(game, "Pantry"), seconds(8), "Cobb to turn the light on", every=10)


@check("A telephone saves nothing during a hunt")
def no_time(game: Game) -> None:
    stage(game, GALLERY)
    call_in(game)
    expect_words(game, "PROGRESS SAVED", "a quiet call to save")
    stand(game, (30, 70))
    trip_alarm(game)
    call_in(game)
    expect_words(game, "NO TIME TO TALK", "a refusal")
    carry_on(game)
    expect_words(game, "KEYS 0", "the earlier call to stand")


@check("A dossier from the current build still loads")
def old_dossier(game: Game) -> None:
    load_old_call(game)
    game.expect(is_on(game, "North"), "the lamps to be on")


@check("A beam keeps its place in its rhythm through a pause")
def paused_beams(game: Game) -> None:
    stage(game, GALLERY)
    beam = fixture(game, "EastBeam")
    for wait in (70, 130):
        game.until(lambda: beam.get("is_live"), seconds(4), "the beam to light", every=4)
        game.until(lambda: not beam.get("is_live"), seconds(4), "the beam to go out", every=2)
        game.tap("Escape")
        game.step(wait)
        game.tap("Escape")
        dark = game.until(lambda: beam.get("is_live"), seconds(4), "the beam to light", every=2)
        game.measure("the frames of darkness left after a pause", dark, 78, 106)


@check("The bell stops for a pause, rings on afterwards, and obeys the Effects slider")
def bell(game: Game) -> None:
    stage(game, GALLERY)
    set_volume(game, "Music", 0.0)
    trip_alarm(game)
    game.measure("the bell, in dB", game.listen(30).loudness, at_least=-45)
    game.tap("Escape")
    game.step(30)
    game.measure("the sound in a pause, in dB", game.listen(seconds(7)).loudness, at_most=-65)
    game.tap("Escape")
    game.step(30)
    game.measure("the bell afterwards, in dB", game.listen(30).loudness, at_least=-45)
    set_volume(game, "Effects", 0.0)
    expect_words(game, "HUNTED", "the alarm to be on still")
    game.measure("the bell with Effects off, in dB", game.listen(30).loudness, at_most=-65)


@check("Cones are true at every corner and gap", pictures=True)
def true_cones(game: Game) -> None:
    for job in JOBS:
        sweep_cones(game, job, turns=2)


@check("Noise takes the shortest way round every corner")
def true_noise(game: Game) -> None:
    for job in JOBS:
        for turn in range(2):
            sweep_noise(game, job, turn)


@check("A guard who has the floor to himself strolls, rests and searches as he did")
def undisturbed(game: Game) -> None:
    def still(trail: list[Vector], place: Point) -> float:
        pairs = pairwise(at for at in trail if at.distance_to(place) < 8)
        return sum(a.distance_to(b) < 0.01 for a, b in pairs) / 60

    guard = listener(game, ORANGERY)
    post(guard, (290, 190), EAST, (370, 190))
    trail = game.record(seconds(6), guard.watch())
    game.measure("his seconds of rest", still(trail, (370, 190)), 0.9, 1.6)
    walking = sum(295 < at.x < 365 for at in trail[: seconds(4.2)]) / 60
    game.measure("his speed", 70 / max(walking, 0.1), 30, 38)
    pelt(game, guard, (400, 260), (280, 190), "D")
    game.measure(
        "his seconds of search", still(game.record(360, guard.watch()), (400, 190)), 2.5, 3.6
    )


@check("Guards whose beats cross in a doorway or an aisle keep apart, and keep good time")
def head_on(game: Game) -> None:
    for job in JOBS:
        scene = Scene.set_up(game, job, "crossings")
        for place in narrows(job):
            walk_beats(scene, crossings(scene, place, []), 20)


@check("A sentry in a doorway lets the others by, and goes back to his post")
def sentry_in_the_way(game: Game) -> None:
    for job in JOBS:
        scene = Scene.set_up(game, job, "sentries")
        for door in tiles(job, "d"):
            beats = [[door], *crossings(scene, door, [door])]
            scene.dice.shuffle(beats)
            walk_beats(scene, beats, 20)


@check("Guards who share a stop in a dead end take turns at it")
def shared_stops(game: Game) -> None:
    for job in JOBS:
        scene = Scene.set_up(game, job, "dead ends")
        for nook in NOOKS[job][:2]:
            starts = scene.around(nook, 40, 100)[: len(scene.crew)]
            walk_beats(scene, [[start, nook] for start in starts], 26, SHARED_DELAY)


@check("A crowd gets to a pebble or the alarm in good time, and home again")
def converging(game: Game) -> None:
    for job in JOBS:
        scene = Scene.set_up(game, job, "pebbles", is_open=True)
        landings = sorted({landing for _, _, landing in throws(job)})
        for place in scene.dice.sample([*narrows(job), *NOOKS[job]], 2 if job == ORANGERY else 1):
            converge(scene, min(landings, key=lambda at: math.dist(at, place)), is_bell=False)
    for job in (LIBRARY, STORE, GALLERY):
        place = NOOKS[job][0]
        converge(Scene.set_up(game, job, f"bell {place}", is_open=True), place, is_bell=True)


@check("Sentries posted in file in an aisle or a doorway all get home after an alarm")
def in_file(game: Game) -> None:
    for job, place, posts in FILES:
        converge(Scene.set_up(game, job, "files", is_open=True), place, is_bell=True, posts=posts)


@check("Chasers keep apart, and catch her in any corner nearly as soon as one alone")
def pack(game: Game) -> None:
    for job in JOBS:
        for place in NOOKS[job]:
            run_down(Scene.set_up(game, job, f"chase {place}"), place)


@check("All four jobs can still be won from the title")
def winnable(game: Game) -> None:
    win(game)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
