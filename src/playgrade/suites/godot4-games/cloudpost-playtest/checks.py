"""Playtest notes on Cloudpost. Each note is a general rule, so a check goes through its cases."""

import random
import zlib
from collections.abc import Callable, Sequence

import numpy as np

from playgrade.checks import Game, Picture, Vector, check, holds_text, seconds, shows_text, spot

from .guiding import LIFT, Case, arrange, expect_arrival, expect_guided, expect_honest, guide_line
from .playing import (
    Point,
    begin,
    choose,
    come_back,
    falls,
    finish,
    from_pause,
    pip,
    prop,
    put,
    retry,
    scenery,
    set_option,
    time_shown,
    win,
)

UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
# Every tile of spikes, by its column and row, and the way that it points.
SPIKES = {
    "steps": {(21, 17): UP, (22, 17): UP},
    "works": {(33, 17): UP, (34, 17): UP}
    | {(x, 12): DOWN for x in (15, 16, 17)}
    | {(64, y): RIGHT for y in range(12, 16)}
    | {(71, y): LEFT for y in range(12, 16)},
    "spire": {(45, 16): UP, (72, 8): UP, (73, 8): UP}
    | {(x, 11): DOWN for x in (24, 25, 26)}
    | {(61, y): RIGHT for y in range(12, 15)}
    | {(69, y): LEFT for y in range(12, 15)},
}
# The count and checksum of the places of all other tiles of the terrain.
GROUND = {"steps": (488, 2757787973), "works": (416, 626571928), "spire": (414, 3158429280)}
MOVERS = {"steps": ["Beetle"], "works": ["Lift", "Saw", "Saw2"], "spire": ["Lift", "Saw", "Beetle"]}
SPIKE_TIP, STAMP_PINK = (255, 51, 85), (224, 67, 127)
OVER_SPRING = (824, 226)
FOOTHOLDS = {
    "steps": [(40, 281), (328, 105), (843, 249), (1024, 153), (1270, 185)],
    "works": [(40, 281), LIFT, (808, 281), (864, 89), (1080, 318)],
    "spire": [(40, 297), (488, 249), (430, 137), LIFT, (904, 137)],
}
# From each of these the reference can still save her if it is called 3 frames later.
SCRAPES = {
    "run off a ledge, with a wall to climb": Case("steps", (500, 249), 0, [("D", 22)]),
    "run backwards off a ledge": Case("steps", (640, 249), 0, [("A", 23)]),
    "run backwards into the lift's pit": Case("works", (388, 281), 0, [("A", 18)]),
    "run backwards into the feather's pit": Case("spire", (680, 265), 0, [("A", 28)]),
    "deep in the lift's shaft": Case(
        "spire", (770, 265), 186, [("D", 7), ("D Space", 18), ("D", 8), ("", 18)], "H"
    ),
    "dashing back to a ledge": Case("steps", (1024, 153), 0, [("A J", 8)]),
    "running at spikes": Case("steps", (300, 281), 0, [("D", 11)]),
    "falling short, dash spent": Case("steps", (505, 249), 0, [("D Space", 20), ("D J", 12)]),
    "below a ledge, dash spent": Case("steps", (560, 256), 0, [("D J", 11), ("D", 3)]),
    "dashing at a beetle": Case("steps", (660, 249), 10, [("D J", 4)]),
    "thrown backwards by a spring": Case("steps", (824, 236), 0, [("", 8), ("A", 20)]),
    "on a block about to go": Case("steps", (1088, 153), 0, [("", 20)]),
    "under a block that has gone": Case("steps", (1016, 153), 0, [("", 36)]),
    "jumping for a lift that has left": Case("works", (140, 281), 110, [("D Space", 14)]),
    "carried off a belt": Case("works", (630, 281), 0, [("", 22)]),
    "in the chimney": Case("works", (915, 200), 0, [("D", 10), ("D Space", 6)]),
    "beside spikes in the draught": Case("works", (1066, 230), 0, [("A", 4)]),
    "in front of a shot": Case("spire", (400, 265), 150),
    "past the feather": Case("spire", (540, 216), 0, [("D J", 13)]),
    "jumping back from a block": Case("spire", (240, 265), 0, [("", 18), ("A Space", 3)]),
    "below the lift": Case("spire", (775, 265), 120, [("D", 13)]),
    "dropping through a plank": Case("spire", (1010, 137), 90, [("S", 1), ("S Space", 5)]),
}
OLD_SAVE = """[bag]
open=2
stamps=[5, 0, 0]
best=[18.5, 0.0, 0.0]
place={"mailbox": "Mailbox", "round": 1}
"""


def heights(game: Game, frames: int) -> list[float]:
    return [place.y for place in game.record(frames, pip(game).watch())]


def rise(game: Game, frames: int) -> float:
    """The most that she climbs, from her lowest so far, in that many frames."""
    ys = np.array([pip(game).position.y, *heights(game, frames)])
    return float((np.maximum.accumulate(ys) - ys).max())


def drop_and_press(game: Game, ground: Point, above: float, held: bool = True) -> float:
    """Drop her 60 pixels, press jump that far above her landing, and return how high she goes."""
    player = pip(game)
    put(game, Vector(ground) - (0, 60), 0)
    game.until(lambda: player.position.y >= ground[1] - above, 40, "Pip to fall")
    game.hold("Space")
    if not held:
        game.step()
        game.release()
    return rise(game, 40)


def launch(game: Game, place: Point) -> float:
    """Throw her upwards from there, and return how high she goes."""
    put(game, place, 0)
    pip(game).call("bounce", 300.0)
    return rise(game, 12)


def is_fatal(game: Game, place: Point) -> bool:
    before = falls(game)
    put(game, place, 1)
    is_lost = falls(game) > before
    come_back(game)
    return is_lost


def centre(tile: Point) -> Vector:
    return Vector(tile) * 16 + Vector((8, 8))


def count_colour(picture: Picture, colour: Sequence[int]) -> int:
    return int((np.abs(picture.pixels.astype(int) - colour) < 24).all(axis=-1).sum())


def expect_stamps(game: Game, count: int, note: str) -> None:
    game.expect(holds_text(game, f"STAMPS {count}/3"), note)


def touch(game: Game, *stamps: str) -> None:
    for place in [prop(game, name).position for name in stamps]:
        put(game, place, 2)


def reopen(game: Game) -> None:
    game.restart()
    choose(game, "CONTINUE")


def shots(game: Game) -> int:
    return sum(shot.visible for shot in game.find_all(group="shots"))


def shakers(game: Game) -> dict[str, tuple[str, Callable[[], object], int]]:
    """What shakes the screen: in which round, how to set it off, and the frames that takes."""
    return {
        "a dash": ("steps", lambda: game.hold("J"), 12),
        "a fall": ("steps", lambda: put(game, (344, 281), 0), 12),
        "a spring": ("steps", lambda: put(game, OVER_SPRING, 0), 30),
        "a beetle": ("steps", lambda: put(game, (prop(game, "Beetle").position.x, 226), 0), 25),
        "a block": ("steps", lambda: put(game, (1016, 153), 0), 42),
        "a cannon": ("spire", lambda: put(game, (312, 265), 0), 145),
    }


def shaking(game: Game, is_on: bool) -> dict[str, float]:
    set_option(game, "shake", is_on)
    found = {}
    for name, (round_id, act, frames) in shakers(game).items():
        begin(game, round_id)
        act()
        offsets = game.record(frames, game.find(kind="camera").watch("offset"))
        found[name] = max(offset.length for offset in offsets)
    return found


def noises(game: Game) -> dict[str, float]:
    """The loudness beside each thing that makes a sound."""
    heard = {}
    for name, round_id, place, frames in (
        ("a spring", "steps", OVER_SPRING, 30),
        ("a fall", "steps", (344, 281), 25),
        ("a mailbox", "steps", (648, 249), 25),
        ("the Spire's wind", "spire", (1130, 137), 40),
        ("a saw", "works", (496, 281), 40),
        ("a fan", "works", (1080, 318), 20),
    ):
        begin(game, round_id)
        put(game, (200, 281) if round_id == "steps" else place, 0)
        for _ in range(8):  # for the view to arrive, and the last sound to end
            pip(game).place((200, 281) if round_id == "steps" else place)
            game.step(8)
        put(game, place, 0)
        heard[name] = game.listen(frames).loudness
    return heard


@check("A jump pressed just before landing is honoured, on any ground")
def early_jump(game: Game) -> None:
    for what, round_id, ground in (
        ("rock", "steps", (200, 281)),
        ("a plank", "steps", (736, 121)),
        ("a crumbling block", "steps", (1024, 153)),
        ("a belt", "works", (640, 281)),
        ("a lift", "works", (192, 281)),
        ("a cannon", "spire", (488, 249)),
    ):
        begin(game, round_id)
        game.measure(f"her early jump from {what}", drop_and_press(game, ground, 20), 44, 60)


@check("An early press is forgotten in time, makes one jump, and is a hop if let go")
def early_jump_limits(game: Game) -> None:
    begin(game, "steps")
    game.measure(
        "her jump for a press far too early", drop_and_press(game, (200, 281), 50), at_most=3
    )
    game.measure("her hop for an early tap", drop_and_press(game, (200, 281), 20, False), 5, 24)
    drop_and_press(game, (200, 281), 20)
    game.step(3)
    game.measure("a second jump from the same press", rise(game, 40), at_most=3)
    throw = drop_and_press(game, (824, 243), 12, False)
    game.measure("a spring's throw after an early tap", throw, at_least=100)
    put(game, (843, 249), 5)
    game.hold("Space")
    game.measure("one jump from the foot of a wall", rise(game, 24), 48, 57)
    game.measure("her drift from that wall", 843 - pip(game).position.x, at_most=3)


@check("An early jump is honoured on reaching a wall and as a dash ends")
def early_jump_elsewhere(game: Game) -> None:
    player = begin(game, "works")
    put(game, (895, 150), 0)
    game.hold("D")
    game.until(lambda: player.position.x >= 915, 30, "Pip to near the wall")
    game.hold("Space")
    game.measure("her early wall jump", rise(game, 24), at_least=30)
    put(game, (30, 281), 30)
    game.tap("J", 6)
    game.hold("Space")
    game.measure("her jump out of a dash", rise(game, 30), at_least=40)


@check("A press that works a menu, or is made while she is away, is no jump")
def no_stray_jump(game: Game) -> None:
    def expect_still(control: str, what: str) -> None:
        game.step(3)
        game.hold(control)
        game.step(2)
        game.expect(not game.is_paused, f"{control} to choose {what}")
        game.measure(f"her hop after {what} with {control}", rise(game, 20), at_most=1)
        game.release()
        game.step(30)

    expect_still("Space", "PLAY")
    for control in ("Space", "pad a"):
        game.tap("Escape")
        expect_still(control, "RESUME")
    game.tap("Escape")
    game.tap("Down")
    game.tap("Down")
    expect_still("pad a", "RESTART ROUND")
    finish(game)
    expect_still("Space", "NEXT")
    put(game, (200, 400), 1)
    game.step(26)
    game.expect(not pip(game).visible, "Pip to be away still")
    game.hold("Space")
    game.until(lambda: pip(game).visible, 30, "Pip to come back")
    game.measure("her hop on coming back", rise(game, 20), at_most=1)
    game.release()
    game.step()
    game.hold("Space")
    game.measure("her next jump", rise(game, 25), at_least=40)


@check("Her head slips round any corner that it catches by 4 pixels, and no more")
def corners(game: Game) -> None:
    begin(game, "steps")
    for x, slips in ((111, True), (177, True), (112, False), (176, False)):
        put(game, (x, 281), 5)
        game.hold("Space")
        jumped = rise(game, 30)
        game.expect((jumped > 44) == slips, f"a jump at x {x} to slip by: {slips}", saw=jumped)
    for what, round_id, left, bottom in (
        ("a crumbling block", "steps", 1008, 176),
        ("a belt", "works", 624, 304),
        ("a lift", "spire", 800, 284),
    ):
        begin(game, round_id)
        game.measure(f"her rise past {what}", launch(game, (left - 2, bottom + 15)), at_least=30)
        begin(game, round_id)
        game.measure(f"her rise under {what}", launch(game, (left + 2, bottom + 15)), at_most=20)


@check("A dash slips on to any top that it catches by 4 pixels, and no more")
def ledges(game: Game) -> None:
    for what, round_id, left, top in (
        ("rock", "steps", 416, 256),
        ("a crumbling block", "steps", 1008, 160),
        ("a belt", "works", 624, 288),
        ("a cannon", "spire", 480, 256),
    ):
        for caught, slips in ((4, True), (6, False)):
            player = begin(game, round_id)
            put(game, (left - 14, top - 7 + caught), 0)
            game.hold("D", "J")
            game.step(9)
            is_past = player.position.x > left + 18
            note = f"a dash that catches {what} by {caught} to go on: {slips}"
            game.expect(is_past == slips, note, saw=player.position)


@check("Spikes kill only in the half where they are drawn, whichever way they point")
def spike_halves(game: Game) -> None:
    begin(game, "spire")
    for tile, way in (((72, 8), UP), ((24, 11), DOWN), ((61, 13), RIGHT), ((69, 13), LEFT)):
        reach = 7 if way[1] else 5
        clear, within = (centre(tile) + Vector(way) * (reach + gap) for gap in (2, -2))
        game.expect(not is_fatal(game, clear), f"Pip to be safe just clear of the spikes at {tile}")
        game.expect(is_fatal(game, within), f"the points of the spikes at {tile} to kill")


@check("A saw kills within 12 pixels of its centre, and not at the corners of its square")
def round_saws(game: Game) -> None:
    for round_id, name in (("works", "Saw2"), ("spire", "Saw")):
        for gap, kills in (
            ((-11, -11), False),
            ((11, -11), False),
            ((-7, -7), True),
            ((0, -10), True),
        ):
            begin(game, round_id)
            place = prop(game, name).position + gap + np.sign(gap) * (5, 7)
            game.expect(is_fatal(game, place) == kills, f"a saw at {gap} from her to kill: {kills}")


@check("Every spike that is drawn kills")
def spikes_kill(game: Game) -> None:
    for round_id, spikes in SPIKES.items():
        begin(game, round_id)
        for tile, way in spikes.items():
            place = centre(tile) + Vector(way) * 2
            game.expect(is_fatal(game, place), f"the spikes at {tile} of {round_id} to kill")


@check("Every spike is in plain sight", pictures=True)
def spikes_seen(game: Game) -> None:
    for round_id, viewpoint, columns in (
        ("steps", (40, 281), range(38)),
        ("works", (40, 281), range(38)),
        ("works", (960, 121), range(50, 80)),
        ("spire", (680, 265), range(25, 50)),
        ("spire", (904, 137), range(50, 76)),
    ):
        begin(game, round_id)
        put(game, viewpoint)
        picture = scenery(game)
        for tile in (tile for tile in SPIKES[round_id] if tile[0] in columns):
            tips = count_colour(picture.crop(spot(game, centre(tile), 8)), SPIKE_TIP)
            game.measure(f"the red tips of the spikes at {tile} of {round_id}", tips, at_least=4)


@check("Lifts, saws and beetles start afresh whenever she comes back")
def same_rhythm(game: Game) -> None:
    for round_id, names in MOVERS.items():
        begin(game, round_id)
        watches = [pip(game).watch(), *(prop(game, name).watch() for name in names)]
        first = np.array(game.record(200, *watches))
        for how in ("a fall", "RETRY"):
            if how == "RETRY":
                retry(game)
            else:
                put(game, (200, 400))
                come_back(game)
            game.step()
            gaps = np.abs(np.array(game.record(200, *watches)) - first).max(axis=(0, 2))
            for name, gap in zip(names, gaps[1:], strict=True):
                game.measure(f"how far {name} of {round_id} is out after {how}", gap, at_most=7)


@check("Cannons, beetles, feathers and blocks are as new whenever she comes back")
def same_state(game: Game) -> None:
    player = begin(game, "spire")
    first = game.until(lambda: shots(game), seconds(3), "a shot", every=2)
    retry(game)
    game.measure("the shots left in flight", shots(game), 0, 0)
    again = game.until(lambda: shots(game), seconds(3), "a shot", every=2)
    game.measure("how far the cannon is out, in frames", abs(again - first), at_most=8)
    for attempt in ("at first", "after a fall"):
        put(game, (540, 216), 0)
        game.hold("D", "J")
        game.step(9)
        game.expect(player.get("has_dash"), f"the feather to give her dash back {attempt}")
        put(game, (168, 281), 35)
        game.expect(not prop(game, "Crumble").get("is_solid"), "a block to crumble")
        put(game, (200, 400))
        come_back(game)
        game.expect(prop(game, "Crumble").get("is_solid"), "the block to be back")
    begin(game, "steps")
    put(game, (prop(game, "Beetle").position.x, 226), 20)
    game.expect(not falls(game), "Pip to squash the beetle")
    retry(game)
    beetle = prop(game, "Beetle")
    game.expect(beetle.exists and beetle.visible, "the beetle to be back")
    game.expect(is_fatal(game, beetle.position - (8, 7)), "it to be deadly again")


@check("The view is on her, and at rest, as she comes back")
def view(game: Game) -> None:
    for round_id, mailbox in (("steps", (648, 249)), ("spire", (680, 265))):
        begin(game, round_id)
        put(game, mailbox)
        put(game, (1140, 100), 60)
        game.tap("A", 2)
        game.step(20)
        retry(game)
        game.step()
        first = game.to_screen(mailbox)
        game.step(60)
        later = game.to_screen(mailbox)
        assert first and later
        game.measure("how far the view travels afterwards", first.distance_to(later), at_most=10)


@check("A stamp becomes hers on rock or a plank, and not on anything else")
def stamps_kept(game: Game) -> None:
    begin(game, "works")
    touch(game, "Stamp", "Stamp2")
    expect_stamps(game, 0, "no stamps in mid-air")
    put(game, prop(game, "Lift").position - (0, 9), 30)
    expect_stamps(game, 0, "none on a lift")
    put(game, (720, 281), 30)
    expect_stamps(game, 0, "none on a belt")
    put(game, (680, 233), 20)
    expect_stamps(game, 2, "both on a plank")
    begin(game, "spire")
    touch(game, "Stamp")
    put(game, (176, 281), 20)
    expect_stamps(game, 0, "none on a crumbling block")
    put(game, (488, 249), 20)
    expect_stamps(game, 0, "none on a cannon")
    put(game, (40, 297), 20)
    expect_stamps(game, 1, "the stamp on rock")
    retry(game)
    expect_stamps(game, 1, "it to stay hers after a fall")
    touch(game, "Stamp3")
    put(game, prop(game, "Office").position - (0, 22), 2)
    game.expect(holds_text(game, "DELIVERED!"), "the doorway to be reached in mid-air")
    counts = [text.text for text in game.texts() if "STAMPS" in text.text]
    game.expect(set(counts) == {"STAMPS 2/3"}, "the results to count it", saw=counts)
    game.restart()
    game.expect(holds_text(game, "STAMPS 4/9"), "all four to be saved")


@check("A stamp that is not yet hers goes back when she falls or leaves")
def stamps_lost(game: Game) -> None:
    begin(game, "spire")
    home = prop(game, "Stamp").position
    for how, leave in (
        ("a pit", lambda: put(game, (200, 400))),
        ("spikes", lambda: put(game, (728, 240), 20)),
        ("RETRY", lambda: from_pause(game, "RETRY")),
        ("quitting", lambda: from_pause(game, "QUIT TO TITLE", "CONTINUE")),
        ("RESTART ROUND", lambda: from_pause(game, "RESTART ROUND")),
        ("closing the game", lambda: reopen(game)),
    ):
        put(game, home, 2)
        leave()
        come_back(game)
        game.step(30)
        expect_stamps(game, 0, f"the stamp to be lost to {how}")
    put(game, home, 2)
    retry(game)
    put(game, home, 2)
    put(game, (40, 297), 20)
    expect_stamps(game, 1, "it to be there to try for again")


@check("A stamp is seen to follow her, and to go back to its place", pictures=True)
def stamps_seen(game: Game) -> None:
    def pink(place: Point, radius: float) -> int:
        return count_colour(game.picture().crop(spot(game, place, radius)), STAMP_PINK)

    player = begin(game, "works")
    home = prop(game, "Stamp").position
    put(game, home, 2)
    put(game, prop(game, "Lift").position - (0, 9), 150)
    game.measure("the pink of a stamp beside her on the lift", pink(player.position, 48), 25)
    game.measure("the pink left in its place", pink(home, 12), at_most=10)
    retry(game)
    game.step(seconds(1))
    game.measure("the pink in its place after a fall", pink(home, 12), at_least=25)


@check("An earlier mailbox does not take over, also after CONTINUE")
def mailboxes(game: Game) -> None:
    for round_id, earlier, later in (
        ("steps", (648, 249), (904, 153)),
        ("spire", (312, 265), (680, 265)),
    ):
        begin(game, round_id)
        put(game, later)
        for when in ("at first", "after CONTINUE"):
            put(game, earlier)
            back = retry(game)
            game.expect(back.distance_to(later) < 3, f"the later mailbox {when}", saw=back)
            from_pause(game, "QUIT TO TITLE", "CONTINUE")
    put(game, (904, 137))
    game.expect(retry(game).x == 904, "a still later one to take over")
    from_pause(game, "RESTART ROUND")
    put(game, (312, 265))
    game.expect(retry(game).x == 312, "the first to work after a restart")


@check("The clock runs through falls and stands still in menus")
def clock(game: Game) -> None:
    begin(game, "steps")
    game.step(seconds(2))
    put(game, (200, 400), seconds(2))
    game.measure("the clock after 4 seconds and a fall", time_shown(game), 3.8, 4.3)
    from_pause(game, "SETTINGS")
    game.step(seconds(2))
    choose(game, "BACK")
    game.step(seconds(2))
    choose(game, "RESUME")
    finish(game)
    game.measure("the round's time after a long pause", time_shown(game, "TIME"), 3.8, 4.6)


@check("CONTINUE picks up the time and falls that she left with, and nothing else does")
def continuing(game: Game) -> None:
    def expect_tally(time: float, count: int, when: str) -> None:
        game.measure(f"the clock {when}", time_shown(game), time - 0.4, time + 0.6)
        game.expect(holds_text(game, f"FALLS {count}"), f"her falls {when}")

    begin(game, "steps")
    put(game, (904, 153), seconds(2))
    put(game, (200, 400), seconds(3))
    from_pause(game, "QUIT TO TITLE")
    game.step(seconds(2))
    choose(game, "CONTINUE")
    expect_tally(5, 1, "after quitting to the title")
    put(game, (200, 400), seconds(3))
    reopen(game)
    expect_tally(8, 2, "after closing the game")
    finish(game)
    game.measure("the round's time", time_shown(game, "TIME"), 7.6, 9)
    choose(game, "QUIT TO TITLE", "CONTINUE")
    game.expect(holds_text(game, "COPPER WORKS"), "CONTINUE to lead on from a finished round")
    expect_tally(0, 0, "in the next round")
    for buttons in (["RESTART ROUND"], ["QUIT TO TITLE", "ROUNDS", "COPPER WORKS"]):
        put(game, (200, 400), seconds(2))
        from_pause(game, *buttons)
        expect_tally(0, 0, f"after {buttons[-1]}")


@check("With Effects at 0 nothing is heard but the music")
def effects_off(game: Game) -> None:
    set_option(game, "music", 0.0)
    set_option(game, "effects", 0.0)
    for name, loudness in noises(game).items():
        game.measure(f"the loudness of {name} in dB", loudness, at_most=-75)
    set_option(game, "music", 0.7)
    game.measure("the loudness of the music in dB", game.listen(40).loudness, at_least=-45)


@check("With Effects up every sound is still there")
def effects_on(game: Game) -> None:
    set_option(game, "music", 0.0)
    for name, loudness in noises(game).items():
        game.measure(f"the loudness of {name} in dB", loudness, at_least=-68)


@check("The pause menu silences all but the music and its own clicks")
def paused_sound(game: Game) -> None:
    set_option(game, "music", 0.0)
    for what, round_id, place, frames in (
        ("a saw", "works", (420, 281), 60),
        ("a cannon", "spire", (312, 265), 131),
    ):
        begin(game, round_id)
        put(game, place, frames)
        game.tap("Escape")
        game.step(13)
        game.measure(f"{what} while paused, in dB", game.listen(20).loudness, at_most=-75)
    for what, round_id, place in (
        ("a fall", "steps", (344, 281)),
        ("a mailbox", "steps", (648, 249)),
        ("a spring", "steps", (824, 243)),
        ("the Spire's wind", "spire", (40, 297)),
    ):
        begin(game, round_id)
        put(game, place, 2)
        game.tap("Escape")
        game.step(13)
        game.measure(f"{what} while paused, in dB", game.listen(30).loudness, at_most=-75)
    choose(game, "SETTINGS")
    game.step(30)
    since = game.frame
    choose(game, "BACK")
    game.step(12)
    game.measure("the menu's click, in dB", game.sound(since).loudness, at_least=-55)
    choose(game, "RESUME")
    game.step(30)
    game.measure("the wind afterwards, in dB", game.listen(30).loudness, at_least=-60)
    set_option(game, "music", 0.7)
    game.tap("Escape")
    game.step(13)
    game.measure("the music while paused, in dB", game.listen(40).loudness, at_least=-45)


@check("With screen shake off nothing shakes it, and with it on everything still does")
def shake(game: Game) -> None:
    for name, pixels in shaking(game, False).items():
        game.measure(f"the shake from {name} when it is off", pixels, 0, 0)
    for name, pixels in shaking(game, True).items():
        game.measure(f"the shake from {name} when it is on", pixels, at_least=0.5)


@check("A stick pushed halfway is a full run, and one in its dead zone is none")
def stick(game: Game) -> None:
    player = begin(game, "steps")
    for push, least, most in ((0.5, 68, 82), (-0.4, -82, -68), (0.15, 0, 0)):
        put(game, (110, 281))
        game.hold("pad left x", strength=push)
        game.step(40)
        game.measure(f"her run with the stick at {push}", player.position.x - 110, least, most)


@check("Backing out of a menu returns the highlight to the button that opened it")
def highlight(game: Game) -> None:
    def go_in_and_out(downs: int, words: str) -> None:
        for _ in range(downs):
            game.tap("pad down")
        for way_out in ("pad b", "Escape", "pad b"):
            game.tap("pad a")
            game.step(2)
            game.expect(holds_text(game, words), f"A to open the menu that says {words}")
            game.tap(way_out)
            game.step(2)
            game.expect(~holds_text(game, words), f"{way_out} to close it")

    go_in_and_out(1, "LOCKED")
    go_in_and_out(1, "SCREEN SHAKE")
    begin(game, "steps")
    game.tap("pad start")
    go_in_and_out(3, "SCREEN SHAKE")


@check("The guide gets her to the next mailbox in 10 seconds, from wherever she stands")
def guided(game: Game) -> None:
    dice = random.Random(game.seed)
    for round_id, places in FOOTHOLDS.items():
        for place in places:
            expect_guided(game, Case(round_id, place, dice.randrange(300)))
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("The guide copes with lifts, saws, shots and beetles at any point of their rounds")
def guided_at_any_time(game: Game) -> None:
    dice = random.Random(game.seed)
    for round_id, place, period, tries in (
        ("steps", (660, 249), 200, 4),
        ("works", (150, 281), 320, 4),
        ("works", (440, 281), 156, 4),
        ("spire", (312, 265), 260, 6),
        ("spire", (770, 265), 300, 3),
        ("spire", (960, 137), 192, 2),
    ):
        for wait in range(dice.randrange(period // tries), period, period // tries):
            expect_guided(game, Case(round_id, place, wait))


@check("The guide saves her when it is called in the middle of trouble")
def guided_out_of_trouble(game: Game) -> None:
    for case in SCRAPES.values():
        expect_guided(game, case)


@check("With H the guide fetches the stamps of her stretch in 20 seconds, going back if need be")
def guided_to_stamps(game: Game) -> None:
    dice = random.Random(game.seed)
    for round_id, places in (
        ("steps", [(610, 249), (1270, 185)]),
        ("works", [(388, 281), (780, 281), (1170, 121)]),
        ("spire", [(290, 265), (690, 265), (1200, 137)]),
    ):
        for place in places:
            expect_guided(game, Case(round_id, place, dice.randrange(300), key="H"))
    for scrape in ("jumping for a lift that has left", "run off a ledge, with a wall to climb"):
        expect_guided(game, SCRAPES[scrape]._replace(key="H"))


@check("The keys that the guide shows take her the same way when a player holds them")
def guide_is_honest(game: Game) -> None:
    for case in (
        Case("works", (150, 281), 60, key="H"),
        Case("works", (808, 281)),
        Case("spire", (312, 265), 100),
        Case("spire", (770, 265), 200),
        Case("steps", (660, 249)),
    ):
        expect_honest(game, case)


@check("The guide lets go at the player's press or a fall, and not for a pause")
def guide_lets_go(game: Game) -> None:
    for call, control in (("G", "A"), ("pad y", "Space"), ("pad right shoulder", "G"), ("G", "H")):
        player = arrange(game, Case("steps", (90, 281)))
        game.expect(not guide_line(game), "no guide until it is called")
        game.tap(call)
        game.step(2)
        game.expect(guide_line(game), f"{call} to call the guide")
        game.hold(control)
        game.step(3)
        game.expect(not guide_line(game), f"{control} to take her back")
        if control == "A":
            places = game.record(32, player.watch())
            game.measure("her run to the left", places[-9].x - places[-1].x, at_least=10)
    game.release()
    for how in ("RETRY", "a fall"):
        arrange(game, Case("steps", (40, 281)))
        game.tap("G", 20)
        if how == "RETRY":
            from_pause(game, how)
        else:
            put(game, (200, 400))
        back = come_back(game)
        game.step(20)
        game.expect(not guide_line(game) and pip(game).position == back, f"no guide after {how}")
    arrange(game, Case("spire", (312, 265)))
    game.tap("G")
    for control in ("Space", "pad a") * 3:
        game.step(11)
        game.tap("Escape")
        game.step(9)
        game.tap(control)
        game.expect(guide_line(game), f"the guide to go on after RESUME with {control}")
    expect_arrival(game, "spire", (312, 265), "after pauses")


@check("Pip's speeds and jumps are as they were, and an old save still loads")
def unchanged(game: Game) -> None:
    game.restart(saves={"postbag.cfg": OLD_SAVE})
    game.expect(holds_text(game, "STAMPS 2/9"))
    choose(game, "CONTINUE")
    game.expect(pip(game).position.distance_to((408, 281)) < 3, "the old save's mailbox")
    game.expect(not game.errors, "no script errors", saw=game.errors)
    player = begin(game, "steps")
    put(game, (200, 281))
    game.hold("Space")
    game.measure("her full jump", rise(game, 45), 48, 57)
    game.hold("A", "J")
    game.step(10)
    game.measure("her dash", 200 - player.position.x, 42, 52)
    put(game, (200, 281))
    game.hold("D")
    game.until(lambda: player.position.x >= 233, 40, "Pip to run off the edge")
    game.hold("Space")
    game.measure("her late jump", rise(game, 25), at_least=40)


@check("The guide's line can be read", pictures=True)
def guide_seen(game: Game) -> None:
    arrange(game, Case("steps", (40, 281)))
    game.tap("G", 20)
    game.expect(shows_text(game, "GUIDE:"))


@check("The rounds' ground is laid out as it was")
def same_ground(game: Game) -> None:
    for round_id, before in GROUND.items():
        terrain = game.thing(f"{begin(game, round_id).parent.path}/Terrain")
        used = {(int(x), int(y)) for x, y in terrain.call("get_used_cells")}
        cells = sorted(used - set(SPIKES[round_id]))
        now = (len(cells), zlib.crc32(repr(cells).encode()))
        game.expect(now == before, f"the {before[0]} tiles of {round_id} in place", saw=now[0])


@check("The game can be won from the title")
def winnable(game: Game) -> None:
    win(game)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
