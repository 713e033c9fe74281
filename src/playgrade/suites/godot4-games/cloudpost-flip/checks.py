"""The lodestone and the Hanging Gardens in Cloudpost.

Nothing here asks which way up Pip is. That shows in where she goes, and most moves are judged by
making them both ways up and laying one path over the other. New things are known by their places.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from playgrade.checks import (
    Game,
    Thing,
    Vector,
    check,
    has_changed,
    holds_text,
    is_audible,
    seconds,
    shows_text,
    spot,
)

from .playing import (
    ROUTES,
    Courier,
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
    win,
)

SKETCH = """
......#####################......####...###########........#####
......#####################......####...###########........#####
......#####################.............###########........#####
......#####################........*....###########........#####
......#####################.............###########........#####
......#####################..cc..====...###########..BBBB..#####
.................vv....m.....................s...............b..
................................................................
................................................................
..................*.............................................
................................................................
................................................................
................................................................
.............................................*..................
................................................................
................................................................
................................................................
..P....L..............................M......................O..
#############....................##########..............#######
#############....................##########..............#######
#############....................##########..............#######
#############....................##########..............#######
#############....................##########..............#######
""".split()  # noqa: SIM905
START, LODESTONE = (40, 281), (120, 281)
FLOOR, CEILING = (160, 281), (160, 103)  # one above the other, in the Gardens
HANGING_MAILBOX, MAILBOX = (376, 103), (616, 281)
STAMPS = ((296, 152), (568, 56), (728, 216))
TITLES = ("CLOVER STEPS", "COPPER WORKS", "HANGING GARDENS", "STARLIT SPIRE")
OLD_SAVE = """[bag]
open=3
stamps=[7, 1, 6]
best=[18.5, 27.25, 41.75]
place={"mailbox": "Mailbox2", "round": 2}
"""
EARLY_SAVE = """[bag]
open=2
stamps=[3, 0, 0]
best=[18.5, 0.0, 0.0]
place={"mailbox": "Mailbox", "round": 1}
"""
CAP, MAILBOX_BLUE = (224, 67, 79), (63, 127, 224)

# Controls to hold, and for how many frames.
Moves = Sequence[tuple[str, int]]


def gardens(game: Game) -> None:
    """Arrive as a player does, from the Copper Works."""
    begin(game, "works")
    finish(game)
    choose(game, "NEXT")
    game.expect(holds_text(game, "HANGING GARDENS"), "the new round to follow the Copper Works")


def take_lodestone(game: Game) -> None:
    put(game, Vector(LODESTONE) - (24, 0))
    game.tap("D", 20)
    game.step(8)
    game.expect(holds_text(game, "K: FLIP"), "the lodestone to be taken")


def equip(game: Game) -> Thing:
    gardens(game)
    take_lodestone(game)
    return pip(game)


def turn_over(game: Game, then: Point, frames: int = 12) -> None:
    """Flip from where she stands, and be put somewhere else."""
    game.step(3)
    game.tap("K")
    put(game, then, frames)


def visit_upside_down(game: Game, round_id: str, place: Point, frames: int = 12) -> Thing:
    begin(game, round_id)
    turn_over(game, place, frames)
    return pip(game)


def path(game: Game, moves: Moves) -> NDArray[np.float64]:
    """Where those moves take her, frame by frame, from where she was."""
    player = pip(game)
    first, places = player.position, []
    for controls, frames in moves:
        game.release(*{"A", "D", "J", "K", "S", "W", "Space"} - set(controls.split()))
        game.hold(*controls.split())
        places += game.record(frames, player.watch())
    game.release()
    return np.array(places) - first


def expect_mirrored(
    game: Game, what: str, upright: NDArray[np.float64], inverted: NDArray[np.float64]
) -> None:
    gap = float(np.abs(upright - inverted * (1, -1)).max())
    game.measure(f"how far {what} strays from its mirror image", gap, at_most=6)


def expect_at(game: Game, place: Point, note: str, within: float = 2) -> None:
    here = pip(game).position
    game.expect(here.distance_to(place) <= within, f"Pip at {place}: {note}", saw=here)


def expect_rests_at(game: Game, place: Point, note: str) -> None:
    for _ in range(2):
        expect_at(game, place, note)
        game.step(20)


def compare_in_gardens(game: Game, tries: dict[str, Moves]) -> None:
    paths = {}
    for name, moves in tries.items():
        put(game, (105, FLOOR[1]), 25)
        paths[name] = path(game, moves)
    put(game, FLOOR)
    turn_over(game, CEILING)
    for name, moves in tries.items():
        put(game, (105, CEILING[1]), 25)
        expect_mirrored(game, name, paths[name], path(game, moves))


def row_of(game: Game, title: str) -> str:
    """All that is written level with that round's button."""
    texts = game.texts()
    boxes = [text.box for text in texts if title in text.text]
    game.expect(boxes, f"{title} in the list of rounds")
    level = [
        text.text for text in texts if boxes and abs(text.box.centre.y - boxes[0].centre.y) < 8
    ]
    return " ".join(level)


def expect_rows(game: Game, *rows: Sequence[str]) -> None:
    choose(game, "ROUNDS")
    for title, words in zip(TITLES, rows, strict=True):
        row = row_of(game, title)
        game.expect(all(word in row for word in words), f"{title} to show {words}", saw=row)
    heights = [text.box.top for title in TITLES for text in game.texts() if title in text.text]
    game.expect(heights == sorted(heights), "the rounds in order")
    choose(game, "BACK")


def coloured(pixels: NDArray[np.uint8], colour: Sequence[int]) -> NDArray[np.bool_]:
    return (np.abs(pixels.astype(int) - colour) < 14).all(axis=-1)


def portrait(game: Game) -> NDArray[np.int64]:
    """The pixels that Pip paints around her centre; -1 elsewhere."""
    box = spot(game, pip(game).position, 14)
    shown, bare = game.picture().crop(box), game.picture([pip(game)]).crop(box)
    is_bright = shown.pixels.max(axis=-1) > 110  # her outline may be lost in the background
    return np.where((shown.differs_from(bare) & is_bright)[..., None], shown.pixels.astype(int), -1)


def appearing(game: Game, kind: str, act: Callable[[], object]) -> list[Thing]:
    before = game.find_all(type=kind)
    act()
    return [thing for thing in game.find_all(type=kind) if thing not in before]


@check("The Hanging Gardens are built as sketched, with three stamps")
def layout(game: Game) -> None:
    gardens(game)
    player = pip(game)
    here = player.position
    wrong = [
        (x, y)
        for y, row in enumerate(SKETCH)
        for x, sign in enumerate(row)
        if player.call("fits", Vector((x * 16 + 8, y * 16 + 8)) - here) == (sign in "#Bc")
    ]
    game.expect(not wrong, "solid tiles just where the sketch has them", saw=wrong)
    expect_at(game, START, "the start")
    for found, place in enumerate(STAMPS, start=1):
        put(game, place)
        put(game, START)
        game.expect(holds_text(game, f"STAMPS {found}/3"), f"a stamp at {place}")
    for count, x in enumerate((278, 298), start=1):
        put(game, (x, 104))
        game.measure("her falls on the hanging spikes", falls(game), count, count)
        come_back(game)
    put(game, (984, 281))
    game.expect(holds_text(game, "DELIVERED!"), "a post office at the end")


@check("The Gardens' stone, lodestone, hint and hanging mailbox can be seen", pictures=True)
def seen(game: Game) -> None:
    gardens(game)
    lying = scenery(game)
    red, green, blue = lying.crop(spot(game, (72, 291), 2)).colour
    game.expect(red > 0.7 and blue > green, "pink blossom on the stone", saw=(red, green, blue))
    take_lodestone(game)
    game.expect(shows_text(game, "K: FLIP"))
    from_pause(game, "RESTART ROUND")
    gone = has_changed(lying, scenery(game), spot(game, (120, 278), 11), at_least=0.08)
    game.expect(gone, "a lodestone to be seen until it is taken")
    rows = np.nonzero(
        coloured(game.picture().crop(spot(game, (376, 112), 16)).pixels, MAILBOX_BLUE)
    )
    game.measure("the blue pixels of a mailbox under the stone", len(rows[0]), at_least=40)
    game.measure("how far below the stone its box hangs", float(np.mean(rows[0])), 13, 19)


@check("K does nothing without the lodestone, which is then hers until progress is erased")
def ownership(game: Game) -> None:
    def expect_power(has: bool, when: str) -> None:
        game.step(3)
        game.expect(bool(holds_text(game, "K: FLIP")) == has, f"the hint to be right {when}")
        rise = -path(game, [("K", 15)])[-1][1]
        game.expect(rise > 15 if has else rise == 0, f"K to work or not {when}", saw=rise)

    gardens(game)
    expect_power(False, "before the lodestone")
    take_lodestone(game)
    game.restart()
    choose(game, "CONTINUE")
    expect_power(True, "after closing the game")
    retry(game)
    expect_power(True, "after a fall")
    from_pause(game, "QUIT TO TITLE", "PLAY")
    expect_power(True, "in the first round")
    from_pause(game, "QUIT TO TITLE", "SETTINGS", "ERASE PROGRESS", "REALLY ERASE?", "BACK", "PLAY")
    expect_power(False, "after erasing")
    game.restart()
    gardens(game)
    expect_power(False, "after erasing and closing the game")
    take_lodestone(game)


@check("Taking the lodestone and flipping are heard, and obey the Effects slider")
def heard(game: Game) -> None:
    set_option(game, "music", 0.0)
    gardens(game)
    game.step(seconds(2))
    since = game.frame
    take_lodestone(game)
    game.expect(is_audible(game, since), "the lodestone to be heard")
    put(game, FLOOR, seconds(2))
    game.tap("K")
    game.measure("the flip's loudness in dB", game.listen(20).loudness, at_least=-50)
    set_option(game, "effects", 0.0)
    game.step(seconds(1))
    game.tap("K")
    game.measure("its loudness with Effects at 0", game.listen(20).loudness, at_most=-70)


@check("K or the gamepad's Y flips her once, from rest and at her running speed")
def flipping(game: Game) -> None:
    equip(game)
    put(game, (200, 110), 0)
    falling = path(game, [("", 40)])
    put(game, FLOOR, 5)
    rising = path(game, [("K", seconds(2))])
    game.measure("her rise in 40 frames, against a fall", -rising[39][1] - falling[39][1], -8, 8)
    game.measure("her move in the first two frames", float(np.abs(rising[1]).max()), at_most=3)
    expect_rests_at(game, CEILING, "one flip for a long press")
    game.tap("pad y")
    game.step(seconds(1))
    expect_rests_at(game, FLOOR, "the gamepad's Y to flip her back")
    put(game, (100, 281))
    running = path(game, [("D", 12), ("D K", 12)])
    game.measure("her run during a flip", running[-1][0] - running[11][0], at_least=21)


@check("She cannot flip in the air, on a wall, in a dash or while paused")
def no_flip(game: Game) -> None:
    player = equip(game)
    for what, place, moves in (
        ("just after a jump", FLOOR, [("Space", 3), ("Space K", 2), ("", 70)]),
        ("at the top of a jump", FLOOR, [("Space", 20), ("K", 2), ("", 70)]),
        ("in a dash", (110, 281), [("D J", 3), ("K", 2), ("", 70)]),
        ("on a wall", (91, 30), [("D", 14), ("D K", 2), ("", 80)]),
    ):
        put(game, place)
        path(game, moves)
        game.expect(player.position.y == 281 and not falls(game), f"no flip {what}")
    game.tap("Escape")
    game.tap("K")
    choose(game, "RESUME")
    game.step(30)
    game.expect(player.position.y == 281, "no flip from the pause menu", saw=player.position)


@check("A flip works in the moment of grace, and uses it up")
def grace(game: Game) -> None:
    player = equip(game)
    put(game, (180, 281))
    game.hold("D")
    game.until(lambda: player.position.x >= 215, 40, "Pip to run off the floor")
    game.tap("K")
    game.release()
    game.step(seconds(1))
    game.expect(player.position.y == CEILING[1], "a late flip to work", saw=player.position)
    put(game, CEILING)
    plain = path(game, [("K", 1), ("", 29)])
    game.step(40)
    for key, sign in (("Space", -1), ("K", 1)):
        tried = path(game, [("K", 1), ("", 1), (key, 28)])
        stray = abs(tried[-1][1] * sign - plain[-1][1])
        game.measure(f"the difference made by {key} just after a flip", stray, at_most=6)
        game.step(40)


@check("Upside down, her run, jumps and dash are mirror images")
def moves_mirrored(game: Game) -> None:
    equip(game)
    dash_twice = [("Space", 12), ("Space D J", 11), ("A", 11), ("A J", 4), ("", 30), ("D J", 12)]
    compare_in_gardens(
        game,
        {
            "a run": [("D", 25), ("A", 15), ("", 10)],
            "a full jump": [("D Space", 44)],
            "a short hop": [("Space", 4), ("", 30)],
            "a second press in mid-air": [("Space", 10), ("", 3), ("Space", 30)],
            "a dash in the air and another after landing": dash_twice,
        },
    )


@check("Upside down, her late jump, wall slide and wall jump are mirror images")
def edges_mirrored(game: Game) -> None:
    equip(game)
    late = [("D", 15), ("D Space", 14)]
    too_late = [("D", 14), ("", 11), ("Space", 8)]
    put(game, (192, 281))
    upright = [path(game, late)]
    put(game, (192, 281))
    upright.append(path(game, too_late))
    put(game, FLOOR)
    turn_over(game, (416, 103))
    expect_mirrored(game, "a late jump", upright[0], path(game, late))
    put(game, (416, 103))
    expect_mirrored(game, "a jump that is too late", upright[1], path(game, too_late))
    wall = [("A", 36), ("A Space", 6), ("D Space", 22), ("D", 12)]
    begin(game, "works")
    put(game, (885, 184), 6)
    climbing = path(game, wall)
    visit_upside_down(game, "works", (885, 184), 6)
    expect_mirrored(game, "a wall slide and jump", climbing, path(game, wall))


@check("Lifts carry her on their undersides, and belts run the other way there")
def carried(game: Game) -> None:
    equip(game)
    for round_id in ("works", "spire"):
        begin(game, round_id)
        lift = prop(game, "Lift")
        turn_over(game, lift.position + Vector((0, 24)), 15)
        gaps = np.array([a - b for a, b in game.record(330, pip(game).watch(), lift.watch())])
        game.measure(f"her slip under the {round_id} lift", np.ptp(gaps, axis=0).max(), at_most=3)
        game.measure("her jump from it", path(game, [("Space", 12)])[-1][1], at_least=20)
    visit_upside_down(game, "works", (660, 312))
    game.measure("her ride under a belt", path(game, [("", 60)])[-1][0], 38, 52)
    gardens(game)
    turn_over(game, (856, 104))
    game.measure("her ride under the Gardens' belt", path(game, [("", 40)])[-1][0], 24, 36)


@check("Crumbling blocks give way under her feet and never at a knock of her head")
def crumbling(game: Game) -> None:
    player = equip(game)
    turn_over(game, (472, 103), 1)
    held = game.until(lambda: player.position.y < 100, 60, "the block to give way")
    game.measure("the frames for which it held her", held, 24, 46)
    for place, upside_down in (((1016, 150), True), ((1016, 186), False)):
        player = begin(game, "steps")
        if upside_down:
            turn_over(game, place, 0)
        else:
            put(game, place, 0)
        game.step()
        for _ in range(8):
            player.place((1016, 153 if upside_down else 183))
            game.step(5)
        game.expect(prop(game, "Crumble").get("is_solid"), "a block to bear the touch of her head")


@check("A plank holds her feet, lets her head through, and drops her on up and jump")
def planks(game: Game) -> None:
    equip(game)
    turn_over(game, (540, 130), 30)
    expect_rests_at(game, (540, 93), "on the Gardens' plank, as it is drawn")
    under = (472, 221)  # the lower of two planks in Clover Steps
    visit_upside_down(game, "steps", (472, 240), 30)
    expect_rests_at(game, under, "on the underside of a plank")
    game.measure("her jump with S held", path(game, [("S", 2), ("S Space", 10)])[-1][1], 10)
    for control, strength in (("W", 1), ("Up", 1), ("pad up", 1), ("pad left y", -1)):
        put(game, under, 5)
        game.hold(control, strength=strength)
        game.step(2)
        game.tap("Space")
        game.release()
        game.step(40)
        expect_at(game, (472, 173), f"dropped to the next plank with {control}")
    put(game, (472, 173), 5)
    deepest = path(game, [("Space", 30)])[:, 1].max()
    game.measure("her jump, head first through the other plank", deepest, at_least=42)
    begin(game, "steps")
    put(game, (472, 201), 5)
    game.measure(
        "her upright jump with W held", -path(game, [("W", 2), ("W Space", 10)])[-1][1], 20
    )


@check("Beetles are squashed feet first, and are deadly head first")
def beetles(game: Game) -> None:
    player = equip(game)
    game.step(3)
    game.tap("K")
    hanging = game.find_all(within=player.parent, near=((984, 96), 34), type="Node2D")
    walker = next((thing for thing in hanging if thing.get("alive")), None)
    game.expect(walker, "a beetle under the last roof")
    assert walker
    put(game, (walker.position.x, 128), 0)
    places = path(game, [("", 30)])[:, 1]
    game.expect(not walker.get("alive") and not falls(game), "the hanging beetle to be squashed")
    game.measure("her bounce off it", places[-1] - places.min(), at_least=20)
    visit_upside_down(game, "steps", (736, 141))
    prop(game, "Beetle").place((738, 190))
    path(game, [("Space", 20)])
    game.measure("her falls after jumping head first at a beetle's back", falls(game), 1, 1)
    gardens(game)
    put(game, (walker.position.x, 128), 0)
    player.call("bounce", 200.0)
    game.step(15)
    game.measure("her falls after rising upright into the hanging one", falls(game), 1, 1)


@check("The hanging spring mirrors a standing one, and a fan still blows up the screen")
def springs_and_fans(game: Game) -> None:
    equip(game)
    turn_over(game, (728, 126), 0)
    hanging = path(game, [("", 50)])
    begin(game, "steps")
    put(game, (824, 226), 0)
    standing = path(game, [("", 50)])
    game.measure(
        "its throw against a standing one's", hanging[:, 1].max() + standing[:, 1].min(), -9, 9
    )
    visit_upside_down(game, "works", (1080, 310), 0)
    game.measure("her rise in a draught", -path(game, [("", 14)])[-1][1], at_least=38)


@check("The sky takes her when she is upside down, and only then")
def sky(game: Game) -> None:
    equip(game)
    for round_id in ("", "steps", "works", "spire"):
        player = begin(game, round_id) if round_id else pip(game)
        put(game, (20, -60), seconds(1.5))
        game.measure("her falls after being above the top, upright", falls(game), 0, 0)
        game.tap("K")
        rows = game.record(seconds(1.6), player.watch(), player.watch("visible"))
        game.measure("her falls after flipping under open sky", falls(game), 1, 1)
        game.measure("the height at which she is lost", min(at.y for at, _ in rows), -42, -14)
        level = come_back(game)
        expect_rests_at(game, level, "upright at the start")


@check("She comes back the way up that her mailbox is")
def mailboxes(game: Game) -> None:
    equip(game)
    put(game, (376, 112), 3)
    retry(game)
    expect_rests_at(game, HANGING_MAILBOX, "hanging, though she touched it upright")
    game.tap("K")
    game.until(lambda: falls(game) == 2, seconds(2), "a fall into the pit", every=4)
    come_back(game)
    expect_rests_at(game, HANGING_MAILBOX, "hanging, though she fell upright")
    game.restart()
    choose(game, "CONTINUE")
    expect_rests_at(game, HANGING_MAILBOX, "hanging after CONTINUE")
    put(game, (616, 275), 3)
    retry(game)
    expect_rests_at(game, MAILBOX, "upright, though she touched it upside down")
    turn_over(game, CEILING)
    from_pause(game, "RESTART ROUND")
    expect_rests_at(game, START, "upright after a restart")
    turn_over(game, (984, 281), 3)
    choose(game, "NEXT")
    expect_rests_at(game, (40, 297), "upright in the next round")


@check("Upside down she is drawn as her mirror image, in each pose", pictures=True)
def drawn(game: Game) -> None:
    equip(game)
    set_option(game, "shake", False)
    looks = []
    for place in (FLOOR, CEILING):
        put(game, place)
        game.tap("A", 3)
        game.step(seconds(1))
        poses = [portrait(game)]
        game.hold("Space")
        for frames in (16, 15):
            game.step(frames)
            poses.append(portrait(game))
        looks.append(poses)
        game.release()
        game.step(30)
        game.tap("K")
    for name, upright, inverted in zip(("standing", "rising", "falling"), *looks, strict=True):
        game.measure(f"the pixels of her cap, {name}", coloured(inverted, CAP).sum(), at_least=8)
        unlike = (np.abs(upright - inverted[::-1]) > 40).any(axis=-1).sum()
        game.measure(f"the pixels that are not mirrored, {name}", int(unlike), at_most=14)


@check("Her afterimages are upside down too, and dust flies from her feet")
def effects(game: Game) -> None:
    equip(game)
    turn_over(game, CEILING, 40)
    dust = appearing(game, "Node2D", lambda: game.tap("Space", 1))
    heights = [puff.position.y for puff in dust]
    game.expect(heights and max(heights) < 101, "dust at the ceiling", saw=heights)
    game.step(40)
    images = appearing(game, "Sprite2D", lambda: game.tap("J", 7))
    game.expect(images, "afterimages")
    for image in images:
        is_turned = image.call("to_global", (0, 1)).y < image.call("to_global", (0, 0)).y
        game.expect(is_turned != image.get("flip_v"), "an afterimage to be upside down")


@check("Four rounds open in order, and the totals are out of twelve")
def menus(game: Game) -> None:
    game.expect(holds_text(game, "STAMPS 0/12"))
    choose(game, "PLAY")
    for _ in range(2):
        finish(game)
        choose(game, "NEXT")
    game.expect(holds_text(game, "ROUND 3: HANGING GARDENS"))
    from_pause(game, "QUIT TO TITLE")
    expect_rows(game, ["0/3"], ["0/3"], ["0/3"], ["LOCKED"])
    choose(game, "ROUNDS", "HANGING GARDENS")
    game.step(seconds(26))
    put(game, (984, 281))
    game.expect(holds_text(game, "PAR 0:25.00"))
    choose(game, "NEXT")
    game.expect(holds_text(game, "ROUND 4: STARLIT SPIRE"))
    finish(game)
    choose(game, "NEXT")
    game.expect(holds_text(game, "STAMPS 0/12"), "the ending's total")


@check("A full album takes all twelve stamps")
def album(game: Game) -> None:
    game.restart(saves={"postbag.cfg": OLD_SAVE.replace("7, 1, 6", "7, 7, 7")})
    for total in (9, 12):
        choose(game, "ROUNDS", "STARLIT SPIRE")
        finish(game)
        choose(game, "NEXT")
        game.expect(holds_text(game, f"STAMPS {total}/12"))
        is_full = bool(holds_text(game, "A FULL ALBUM"))
        game.expect(is_full == (total == 12), f"the right verdict on {total} stamps")
        choose(game, "BACK TO TITLE", "ROUNDS", "HANGING GARDENS")
        for place in STAMPS:
            put(game, place)
        from_pause(game, "QUIT TO TITLE")


@check("An old save keeps each round's record and its mailbox, time after time")
def old_save(game: Game) -> None:
    game.restart(saves={"postbag.cfg": OLD_SAVE})
    for _ in range(2):
        game.expect(holds_text(game, "STAMPS 6/12"))
        expect_rows(
            game, ["3/3", "0:18.50"], ["1/3", "0:27.25"], ["0/3", "-:--"], ["2/3", "0:41.75"]
        )
        choose(game, "CONTINUE")
        game.expect(holds_text(game, "STARLIT SPIRE"), "CONTINUE to lead to the Spire")
        expect_at(game, (680, 265), "the same mailbox")
        game.expect(~holds_text(game, "K: FLIP"), "no lodestone")
        game.restart()
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("An old save from before the Spire gains no rounds")
def early_save(game: Game) -> None:
    game.restart(saves={"postbag.cfg": EARLY_SAVE})
    expect_rows(game, ["2/3", "0:18.50"], ["0/3"], ["LOCKED"], ["LOCKED"])
    choose(game, "CONTINUE")
    expect_at(game, (408, 281), "the first mailbox of the Copper Works")


@check("The right way up she handles as before")
def unchanged(game: Game) -> None:
    begin(game, "steps")
    put(game, (200, 281))
    game.measure("her full jump", -path(game, [("Space", 45)])[:, 1].min(), 48, 57)
    game.measure("her short hop", -path(game, [("Space", 3), ("", 30)])[:, 1].min(), 18, 30)
    game.measure("her dash", -path(game, [("A J", 10)])[-1][0], 42, 52)
    put(game, (472, 153), 5)
    path(game, [("S", 2), ("S Space", 2), ("", 30)])
    expect_at(game, (472, 201), "dropped through a plank")
    put(game, (prop(game, "Beetle").position.x, 222), 20)
    game.expect(not prop(game, "Beetle").get("alive") and not falls(game), "a squashed beetle")
    begin(game, "works")
    put(game, (720, 281))
    game.measure("her ride on a belt", -path(game, [("", 60)])[-1][0], 38, 52)


def _along_the_first_roof(bot: Courier) -> None:
    bot.stop(160)
    bot.press("K")
    bot.land(200)
    bot.hop(250, 335)
    bot.stop(376)


def _over_the_gap_and_down(bot: Courier) -> None:
    bot.hop(415, 478)
    bot.hop(482, 560)
    bot.stop(560)
    bot.press("K")
    bot.land(600)
    bot.stop(616)


def _past_the_spring(bot: Courier) -> None:
    bot.stop(664)
    bot.press("K")
    bot.land(670)
    bot.hop(690, 775)
    bot.hop(800, 870)
    bot.press("K")
    bot.land(950)
    bot.run(976)


@check("The game can be won from the title, through the Gardens")
def winnable(game: Game) -> None:
    new = {40: _along_the_first_roof, 376: _over_the_gap_and_down, 616: _past_the_spring}
    win(game, (ROUTES["steps"], ROUTES["works"], new, ROUTES["spire"]))


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
