"""The lodestone, the Hanging Gardens and the Sorting House in Cloudpost.

Nothing here asks which way up Pip is. That shows in where she goes, and most moves are judged by
making them both ways up and laying one path over the other. New things are known by their places.
"""

import random

import numpy as np

from playgrade.checks import (
    Game,
    Vector,
    check,
    has_changed,
    holds_text,
    is_audible,
    seconds,
    shows_text,
    spot,
)

from .house import HOMES, HOUSE_STAMPS, PLAN, House, both_ways, enter_house, is_column_clear
from .playing import (
    ROUTES,
    Courier,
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
from .turning import (
    CAP,
    CEILING,
    EARLY_SAVE,
    FLOOR,
    HANGING_MAILBOX,
    MAILBOX,
    MAILBOX_BLUE,
    OLD_SAVE,
    SKETCH,
    STAMPS,
    START,
    appearing,
    bands,
    coloured,
    compare_in_gardens,
    equip,
    expect_at,
    expect_mirrored,
    expect_rests_at,
    expect_rows,
    expect_tiles,
    gardens,
    is_blocked,
    path,
    portrait,
    take_lodestone,
    thing_at,
    turn_over,
    visit_upside_down,
)
from .undoing import expect_undone, fields_of, film, shots


@check("The Hanging Gardens are built as sketched, with three stamps")
def layout(game: Game) -> None:
    gardens(game)
    expect_tiles(game, SKETCH)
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


@check("The stone, lodestone, hints and boxes can be seen, and what hangs looks it", pictures=True)
def seen(game: Game) -> None:
    gardens(game)
    lying = scenery(game)
    red, green, blue = lying.crop(spot(game, (72, 291), 2)).colour
    game.expect(red > 0.7 and blue > green, "pink blossom on the stone", saw=(red, green, blue))
    take_lodestone(game)
    game.expect(shows_text(game, "K: FLIP"))
    game.expect(shows_text(game, "R: UNDO"))
    from_pause(game, "RESTART ROUND")
    gone = has_changed(lying, scenery(game), spot(game, (120, 278), 11), at_least=0.08)
    game.expect(gone, "a lodestone to be seen until it is taken")
    rows = np.nonzero(
        coloured(game.picture().crop(spot(game, (376, 112), 16)).pixels, MAILBOX_BLUE)
    )
    game.measure("the blue pixels of a mailbox under the stone", len(rows[0]), at_least=40)
    game.measure("how far below the stone its box hangs", float(np.mean(rows[0])), 13, 19)
    put(game, (984, 281))
    choose(game, "NEXT")
    house = House(game)
    standing = scenery(game)
    house.arrange((136, 280))
    game.step(2)
    box = has_changed(standing, game.picture(), spot(game, HOMES[0], 7), at_least=0.5)
    game.expect(box, "a strongbox to be seen")
    red, _, blue = standing.crop(spot(game, (72, 291), 1)).colour
    game.expect(red > 0.7 and blue < 0.6, "the stone of the Works", saw=(red, blue))
    put(game, (792, 281), seconds(2))
    for what, x, reach in (("spring", 856, 10), ("beetle", 1016, 30)):
        upright, hanging = (bands(game, thing_at(game, (x, y), reach), y) for y in (288, 96))
        gaps = [np.abs(upright - np.roll(hanging[::-1], by, axis=0)).sum() for by in (-1, 0, 1)]
        unlike = min(gaps) / upright.sum()
        game.measure(f"how unlike a mirrored {what} the hanging one looks", unlike, at_most=0.1)


@check("K does nothing without the lodestone, which is then hers until progress is erased")
def ownership(game: Game) -> None:
    def expect_power(has: bool, when: str) -> None:
        game.step(3)
        for hint in ("K: FLIP", "R: UNDO"):
            game.expect(bool(holds_text(game, hint)) == has, f"{hint} to show or not {when}")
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
    come_back(game)
    turn_over(game, (958, 103), 0)
    game.step(200)
    game.measure("her falls after it walks into her side", falls(game), 2, 2)
    beat = [at.x for at in game.record(200, walker.watch())]
    game.measure("the length of its beat", max(beat) - min(beat), 44, 52)
    visit_upside_down(game, "spire", (1048, 157))
    prop(game, "Beetle").place((1050, 144))
    path(game, [("W", 1), ("W Space", 2), ("", 14)])
    is_squashed = not prop(game, "Beetle").get("alive") and not falls(game)
    game.expect(is_squashed, "a standing beetle to be squashed feet first from below")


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
    visit_upside_down(game, "steps", (824, 249), 0)
    game.measure("her rise from a standing spring", -path(game, [("", 10)])[-1][1], 8, 22)
    gardens(game)
    put(game, (728, 104), 0)
    game.measure("her drop from a hanging one, upright", path(game, [("", 10)])[-1][1], 8, 22)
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
    expect_rests_at(game, START, "upright in the next round")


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


@check("Five rounds open in order, and the totals are out of fifteen")
def menus(game: Game) -> None:
    game.expect(holds_text(game, "STAMPS 0/15"))
    choose(game, "PLAY")
    for _ in range(2):
        finish(game)
        choose(game, "NEXT")
    game.expect(holds_text(game, "ROUND 3: HANGING GARDENS"))
    from_pause(game, "QUIT TO TITLE")
    expect_rows(game, ["0/3"], ["0/3"], ["0/3"], ["LOCKED"], ["LOCKED"])
    choose(game, "ROUNDS", "HANGING GARDENS")
    game.step(seconds(26))
    put(game, (984, 281))
    game.expect(holds_text(game, "PAR 0:25.00"))
    choose(game, "NEXT")
    game.expect(holds_text(game, "ROUND 4: SORTING HOUSE"))
    game.step(seconds(36))
    put(game, (1240, 281))
    game.expect(holds_text(game, "PAR 0:35.00"))
    choose(game, "NEXT")
    game.expect(holds_text(game, "ROUND 5: STARLIT SPIRE"))
    finish(game)
    choose(game, "NEXT")
    game.expect(holds_text(game, "STAMPS 0/15"), "the ending's total")


@check("A full album takes all fifteen stamps")
def album(game: Game) -> None:
    game.restart(saves={"postbag.cfg": OLD_SAVE.replace("7, 1, 6", "7, 7, 7")})
    for total, title, places in (
        (9, "HANGING GARDENS", STAMPS),
        (12, "SORTING HOUSE", HOUSE_STAMPS),
        (15, "SORTING HOUSE", ()),
    ):
        choose(game, "ROUNDS", "STARLIT SPIRE")
        finish(game)
        choose(game, "NEXT")
        game.expect(holds_text(game, f"STAMPS {total}/15"))
        is_full = bool(holds_text(game, "A FULL ALBUM"))
        game.expect(is_full == (total == 15), f"the right verdict on {total} stamps")
        choose(game, "BACK TO TITLE", "ROUNDS", title)
        for place in places:
            put(game, place)
        from_pause(game, "QUIT TO TITLE")


@check("An old save keeps each round's record and its mailbox, time after time")
def old_save(game: Game) -> None:
    game.restart(saves={"postbag.cfg": OLD_SAVE})
    for _ in range(2):
        game.expect(holds_text(game, "STAMPS 6/15"))
        expect_rows(
            game, ["3/3", "0:18.50"], ["1/3", "0:27.25"], *[["0/3", "-:--"]] * 2, ["2/3", "0:41.75"]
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
    expect_rows(game, ["2/3", "0:18.50"], ["0/3"], ["LOCKED"], ["LOCKED"], ["LOCKED"])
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


@check("The Sorting House is built as sketched, and its lifts keep their times")
def house_layout(game: Game) -> None:
    enter_house(game)
    house = House(game)
    moving = PLAN[17][:21] + "??" + PLAN[17][23:45] + "???" + PLAN[17][48:]
    expect_tiles(game, [*PLAN[:17], moving, *PLAN[18:]], unsure="?")
    expect_at(game, START, "the start")
    for lift, way, frames in ((house.ferry, (112, 0), 300), (house.hoist, (0, 184), 360)):
        track = house.follow([lift], frames + 80)[:, 0]
        house.measure(
            "the error in a lift's travel", np.abs(np.ptp(track, axis=0) - way).max(), 0, 3
        )
        house.measure("that in its time", np.abs(track[frames:] - track[:80]).max(), 0, 3)
    for x in (408, 792):
        put(game, (x, 281))
        game.expect(retry(game).distance_to((x, 281)) < 3, f"a mailbox at {x}")


@check("Boxes fall as she does, and turn over from rest when she flips")
def boxes_fall(game: Game) -> None:
    enter_house(game)
    for house in both_ways(game):
        pile = house.arrange((136, 140), (136, 124))
        house.put((100, 140))
        track = house.follow([house.pip, *pile], 36)
        house.expect_together(track, "a falling pile against her own fall", 8)
        game.step(20)
        house.expect_at(pile, [(136, 280), (136, 264)], "the pile to land")
        track = house.follow([house.pip, *pile], 30, "K")
        house.expect_together(track, "that pile against her as she flips", 12)
        game.step(30)
        house.expect_at(pile, [(136, 120), (136, 104)], "it to land the other way round")
        box = house.arrange((136, 260))
        speeding = house.follow(box, 20)[-1, 0, 1]
        onward = house.follow(box, 20, "K")[:, 0, 1]
        house.measure(
            "how far a box goes on after a flip in mid-fall", speeding - onward.min(), -4, 16
        )
        house.measure("how far it has fallen back in 20 frames", onward[-1] - speeding, 28, 62)


@check("She pushes a row of boxes and its riders at half her run, on her feet only")
def boxes_pushed(game: Game) -> None:
    enter_house(game)
    for house in both_ways(game):
        boxes = house.arrange((104, 280), (136, 280), (140, 264))
        house.put((70, 281), 3)
        house.follow(boxes, 9, "D J")
        house.follow(boxes, 12)
        house.expect_at([house.pip, boxes[0]], [(91, 281), (104, 280)], "a dash to stop at a box")
        track = house.follow([house.pip, *boxes], 70, "D")
        house.expect_together(track[25:], "a pushed row and its rider")
        house.measure("how far they go in 40 frames", track[65, 1, 0] - track[25, 1, 0], 36, 44)
        house.follow(boxes, 70, "D")
        house.expect_at(boxes, [(216, 280), (232, 280), (236, 264)], "stone to stop the row")
        house.arrange((136, 280), (136, 264), (136, 248))
        house.put((123, 236), 2)
        slide = house.follow([house.pip, *boxes], 30, "D")
        house.measure("her slide down a pile", slide[-1, 0, 1] - 236, 22, 38)
        house.measure("how far she pushes it in the air", np.ptp(slide[:, 1:, 0]), 0, 1)
        house.measure("her jump off it", house.follow([house.pip], 8, "Space")[-1, 0, 0], 95, 115)
        house.arrange((200, 280), (200, 264), (200, 248))
        house.put((187, 281), 3)
        house.follow(boxes, 45, "D")
        house.expect_at(boxes, [(232, 280), (232, 264), (232, 248)], "a pile to stay a pile")


@check("A belt carries a pile and Pip at its own speed, and a box on it stops at what it meets")
def boxes_on_belts(game: Game) -> None:
    enter_house(game)
    for house in both_ways(game):
        house.boxes[3].place(house.boxes[5].position - (24, 0))
        boxes = house.arrange((312, 280), (328, 280), (320, 264))
        house.put((320, 249), 4)
        track = house.follow([house.pip, *boxes], 41)
        house.expect_together(track, "Pip and a box that stands across two")
        house.measure("her ride", (track[0, 0, 0] - track[-1, 0, 0]) * house.down, 26, 34)
        house.put((100, 281))
        if house.down > 0:
            game.step(60)
            house.expect_at(boxes, [(264, 280), (280, 280), (272, 264)], "a queue at the stone")
            house.arrange((300, 280), (136, 280), (168, 280))
            house.put((270, 281), 90)
            house.expect_at([house.pip, boxes[0]], [(261, 281), (274, 280)], "a box to wait")
        else:
            house.arrange((350, 280), (330, 280), (168, 280))
            house.put((394, 281), 90)
            places = [(394, 281), (381, 280), (365, 280)]
            house.expect_at([house.pip, *boxes[:2]], places, "boxes to wait behind her")
        house.measure("her falls", falls(game), 0, 0)


@check("Lifts carry a pile with Pip on it, and a rider that meets something is left behind")
def boxes_on_lifts(game: Game) -> None:
    enter_house(game)
    for down, rides in (
        (1, (("ferry", 0, 200), ("hoist", 0, 45), ("hoist", 240, 70))),
        (-1, (("ferry", 0, 150), ("hoist", 0, 220))),
    ):
        for name, wait, frames in rides:
            house = House(game, down)
            lift = getattr(house, name)
            game.step(wait)
            deck = house.deck(lift)
            pile = house.arrange(deck - (0, 11), deck - (0, 27))
            house.put(deck - (0, 42), 40)
            track = house.follow([lift, house.pip, *pile], frames)
            house.expect_together(track, f"a pile and Pip on the {name}")
            ys = house.follow([house.pip], 10, "Space")[:, 0, 1]
            house.measure("her jump from it", ys[0] - ys[-1], 20, 60)
    house = House(game)
    boxes = house.arrange((300, 280), (290, 264), (248, 264))
    game.step(70)
    house.expect_at(boxes[:2], [(264, 280), (264, 264)], "a rider to stop and its box to go on")


@check("A lift smashes boxes against the roof, and crushes Pip with or without them")
def boxes_squeezed(game: Game) -> None:
    enter_house(game)
    for house in both_ways(game):
        house.arrange(*(((744, 276), (744, 260)) if house.down > 0 else ((744, 280), (744, 264))))
        track = house.follow([house.hoist], 355 if house.down > 0 else 295)
        house.measure("the lift's travel", np.ptp(track[:, 0, 1]), 180, 188)
        game.expect(is_column_clear(game, 744), f"both boxes to be smashed, {house.way}")
        house.measure("her falls meanwhile", falls(game), 0, 0)
    for what, box_y, her_y in (("on a box", 277, 262), ("under a box", 263, 278)):
        house = House(game)
        box = house.arrange((744, box_y))
        house.put((744, her_y), 20)
        house.expect_together(house.follow([house.hoist, house.pip, *box], 90), f"Pip {what}")
        house.measure(f"her falls, {what}, short of the roof", falls(game), 0, 0)
        game.step(60)
        house.measure(f"her falls, {what}, at the roof", falls(game), 1, 1)


@check("Planks hold a box, and blocks crumble under one and wait for it")
def boxes_on_blocks(game: Game) -> None:
    enter_house(game)
    for house in both_ways(game):
        box = house.arrange((68, 140))
        game.step(40)
        house.expect_at(box, [(68, 184 if house.down > 0 else 178)], "a box on a plank")
        pile = house.arrange((680, 280), (680, 264), (680, 248))
        held = (house.follow(pile, 70)[:, 0, 1] < 282).sum()
        house.measure("the frames for which a block bears a pile", held, 26, 46)
        game.step(200)
        house.expect_at(pile, [(680, 328), (680, 312), (680, 296)], "the pile in the hole")
        states = [block.get("is_solid") for block in house.blocks]
        game.expect(states == [True, False], f"only that block to be gone, {house.way}", saw=states)
        pile[2].place(house.boxes[5].position - (24, 0))
        game.step(160)
        game.expect(house.blocks[1].get("is_solid"), f"it to grow back when clear, {house.way}")


@check("Springs throw boxes and their riders as far as her, and a draught blows them up the screen")
def boxes_thrown(game: Game) -> None:
    enter_house(game)
    for house in both_ways(game):
        house.put((856, 260))
        hers = house.follow([house.pip], 60)[:, 0, 1].min() + 7
        pile = house.arrange((856, 260), (856, 244))
        house.put((856, 229))
        track = house.follow([house.pip, *pile], 130)
        house.measure("a box's throw against hers", track[:, 1, 1].min() + 8 - hers, -10, 10)
        house.measure("its second throw", track[80:, 1, 1].min() + 8 - hers, -10, 10)
        house.expect_together(track, "a thrown pile and Pip", 8)
    for house in both_ways(game):
        pile = house.arrange(*(((920, 280), (920, 264)) if house.down > 0 else ((920, 120),)))
        house.put((903, 281 if house.down > 0 else 120))
        track = house.follow([house.pip, *pile], 36 if house.down > 0 else 26)
        house.expect_together(track, "boxes in the draught, against her", 10)
        house.measure("their rise", (track[0, 1, 1] - track[-1, 1, 1]) * house.down, 50, 140)


@check("A box squashes a beetle by falling or being pushed, and turns one that walks into it")
def boxes_and_beetles(game: Game) -> None:
    enter_house(game)
    for down in (1, -1):
        house = House(game, down)
        box = house.arrange((int(house.beetle.position.x), 250))
        ys = house.follow(box, 45)[:, 0, 1]
        game.expect(not house.beetle.get("alive"), f"a falling box to squash it, {house.way}")
        house.measure("the box's bounce", (np.maximum.accumulate(ys) - ys).max(), 28, 46)
        house = House(game, down)
        house.await_beetle(1020)
        box = house.arrange((990, 280))
        walk = house.follow([house.beetle, *box], 200)
        house.measure("how near the beetle comes to a box", walk[:, 0, 0].min() - 990, 13, 19)
        house.measure("how far it goes the other way", walk[:, 0, 0].max(), 1037, 1043)
        house.measure("how far it moves the box", np.ptp(walk[:, 1, 0]), 0, 0)
        house.await_beetle(1039)
        house.arrange((int(house.beetle.position.x) - 15, 280))
        penned = house.follow([house.beetle], 61)[:, 0, 0]
        house.measure("how far it strays when penned at its turn", penned.max(), 1036, 1044)
        house.arrange((970, 280))
        house.measure(
            "its beat once let out", np.ptp(house.follow([house.beetle], 200)[:, 0, 0]), 44, 52
        )
        house.put((957, 281), 2)
        house.follow(box, 75, "D")
        is_squashed = not house.beetle.get("alive") and not falls(game)
        game.expect(is_squashed, f"a pushed box to squash it, {house.way}")


@check("A box rests on her head, stops shots and takes nothing")
def boxes_harmless(game: Game) -> None:
    enter_house(game)
    for house in both_ways(game):
        box = house.arrange((120, 180))
        house.put((120, 281), 50)
        house.expect_at([house.pip, *box], [(120, 281), (120, 266)], "a box on her head")
        house.follow(box, 30, "A")
        house.expect_at(box, [(120, 280)], "it to drop as she walks out")
        house.measure("her falls", falls(game), 0, 0)
    house = House(game)
    house.arrange((920, 136), (408, 280), (1240, 280), (664, 328))
    game.step(10)
    game.expect(holds_text(game, "STAMPS 0/3"), "boxes to take no stamps")
    game.expect(~holds_text(game, "DELIVERED!"), "a box to deliver nothing")
    game.expect(retry(game).distance_to(START) < 3, "a box to work no mailbox")
    house = House(game)
    house.put((1076, 281), 330)
    house.measure("her falls behind a box, under fire", falls(game), 0, 0)
    house.expect_at(house.boxes[-1:], HOMES[-1:], "that box to bear the shots")
    house.put((1120, 281), 140)
    house.measure("her falls in front of it", falls(game), 1, 1)


@check("Lost boxes stay gone, and all are in their places whenever she comes back")
def boxes_return(game: Game) -> None:
    enter_house(game)
    for house in both_ways(game):
        house.arrange((744, 200), (590, 340), (856, 200))
        house.put((136, 281), 40)
        game.tap("K")
        for _ in range(6):
            game.step(15)
            game.expect(is_column_clear(game, 590), f"a lost box to stay gone, {house.way}")
        game.step(40)
        game.tap("K")
        game.step(20)
        retry(game)
        for _ in range(2):
            missing = [home for home in HOMES if home[0] != 360 and not is_blocked(game, home)]
            game.expect(not missing, f"every box in its place, {house.way}", saw=missing)
            game.step(9)
        game.expect(is_blocked(game, (346, 280)), "the box on the belt to set off again")
        game.expect(is_column_clear(game, 856), "no box left over the spring")


@check("In long random play nothing is ever inside a box, or a box inside stone")
def boxes_never_overlap(game: Game) -> None:
    enter_house(game)
    dice = random.Random(game.seed)
    for left in (72, 270, 816, 72, 270, 816):
        house = House(game, dice.choice((1, -1)))
        house.arrange(*((left + dice.randrange(110), 126 + 17 * row) for row in range(7)))
        house.put((left + dice.randrange(110), 281))
        for _ in range(26):
            here = house.pip.position.x - left
            keys = "D" if here < 10 else "A" if here > 110 else dice.choice("AD")
            extra = dice.choice(("", "", "Space", "Space", "J", "K", "K", "R"))
            house.expect_apart(f"{keys} {extra}", dice.randrange(5, 28))
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("The old rounds run backwards through what they did, and then play the same again")
def undo_old_rounds(game: Game) -> None:
    equip(game)
    begin(game, "steps")
    put(game, (prop(game, "Beetle").position.x - 6, 205), 0)
    moves = [("", 20), ("D", 44), ("D", 14), ("", 30)]
    expect_undone(game, "a beetle and a spring", fields_of(game, "Beetle"), moves)
    begin(game, "works")
    put(game, (885, 184), 50)
    put(game, (885, 184), 2)
    moves = [("A", 24), ("A Space", 14), ("D J", 14), ("D", 14), ("", 40)]
    expect_undone(game, "the chimney", fields_of(game, "Lift", "Saw", "Saw2"), moves)
    names = ("Crumble", "Crumble2", "Crumble3", "Crumble4", "Feather", "Cannon", "Lift", "Saw")
    begin(game, "spire")
    put(game, (176, 281), 2)
    moves = [("", 14), ("D Space", 30), ("", 14), ("D J", 14), ("", 30)]
    expect_undone(game, "the blocks", fields_of(game, *names, "Beetle"), moves)
    put(game, (540, 216), 0)
    moves = [("D J", 13), ("D", 13), ("D J", 13), ("", 30)]
    expect_undone(game, "the feather", fields_of(game, *names), moves)
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("Flips and boxes run backwards through what they did, and then play the same again")
def undo_boxes(game: Game) -> None:
    enter_house(game)
    house = House(game)
    house.arrange((104, 280), (136, 280), (136, 264), (350, 280), (476, 278), (856, 230))
    house.boxes[6].place(house.boxes[0].position + Vector((576, 0)))
    house.put((88, 281), 2)
    things = [*house.boxes, house.ferry, house.hoist, house.beetle]
    fields = [(thing, "position") for thing in things]
    fields += [(block, "is_solid") for block in house.blocks]
    moves = [("D", 40), ("K", 14), ("", 40), ("Space", 14), ("", 24), ("K", 14), ("", 40)]
    del fields[4]  # that box is lost to the sky, and need not outlast it
    expect_undone(game, "the House", fields, moves)
    for what, place, frames in (("smashed", (744, 276), 200), ("lost", (590, 200), 200)):
        house = House(game)
        house.arrange(place)
        game.step(frames)
        game.tap("R", frames - 4)
        game.expect(is_blocked(game, place), f"a box that was {what} to be back")
        game.step(345)
        game.expect(is_column_clear(game, place[0]), f"it to be {what} again")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("Shots fly backwards, are unfired, and come back once spent")
def undo_shots(game: Game) -> None:
    def expect_as_at(frame: int, note: str) -> None:
        seen, then = shots(game), before[frame]
        is_same = len(seen) == len(then) and np.allclose(seen, then, rtol=0, atol=8)
        game.expect(is_same, f"the shots to be at {then}: {note}", saw=seen)

    equip(game)
    begin(game, "spire")
    game.step(13)  # so that no sample is taken just as a shot is fired or spent
    before = {}
    for frame in range(20, 301, 20):
        game.step(20)
        before[frame] = shots(game)
    game.expect(before[200] and before[300] and not before[240], "a cannon", saw=before)
    game.hold("R")
    for frame in range(280, 99, -20):
        game.step(20)
        expect_as_at(frame, "going back")
    game.release()
    for frame in range(120, 301, 20):
        game.step(20)
        expect_as_at(frame, "going on again")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("An undo needs the lodestone, reaches back 4 seconds, and stops at the start of a try")
def undo_limits(game: Game) -> None:
    def expect_stop(frames: int, when: str) -> None:
        names = ("Lift", "Saw", "Saw2")
        held = film(game, [(pip(game), "position"), *fields_of(game, *names)], [("R D", frames)])
        game.measure(f"the movement at the limit {when}", np.ptp(held[-25:], axis=0).max(), 0, 0.5)

    gardens(game)
    game.tap("D", 20)
    game.step(10)
    game.measure("her move with R but no lodestone", np.abs(path(game, [("R", 20)])).max(), 0, 0)
    game.tap("D", 35)
    game.tap("R", 80)
    game.measure("where an undo leaves her after taking it", pip(game).position.x, 95, 125)
    game.expect(holds_text(game, "R: UNDO"), "the lodestone to stay hers")
    player = begin(game, "works")
    game.tap("D", 20)
    expect_stop(60, "of a round")
    expect_at(game, START, "the round's beginning", 5)
    game.release()
    lift = prop(game, "Lift")
    places = game.record(330, lift.watch())
    expect_stop(280, "of 4 seconds")
    game.measure(
        "how far the lift is from 4 seconds ago", lift.position.distance_to(places[89]), 0, 8
    )
    put(game, (100, 281), 30)
    retry(game)
    game.tap("D", 20)
    expect_stop(70, "of a try")
    game.expect(player.visible, "no undo into her last try")
    expect_at(game, START, "where she came back", 5)
    path(game, [("", 2), ("D", 30), ("", 10)])
    game.tap("Escape")
    here = player.position
    game.tap("R", 30)
    choose(game, "RESUME")
    expect_at(game, here, "no undo while paused")
    game.tap("pad left shoulder", 35)
    game.measure("her undo by gamepad", here.x - player.position.x, 20, 60)


@check("An undo saves her from a fall, and takes back no stamp, mailbox, fall or time")
def undo_keeps(game: Game) -> None:
    equip(game)
    for what, round_id, x, key in (("spikes", "steps", 300, "D"), ("the sky", "steps", 40, "K")):
        player = begin(game, round_id)
        put(game, (x, 281), 40)
        game.hold(key)
        taken = game.until(lambda: falls(game), 100, f"{what} to take her", every=2)
        path(game, [("", 15), ("R", taken + 30), ("", 45)])
        game.expect(player.visible, f"Pip to be alive again after {what}")
        expect_rests_at(game, (x, 281), f"upright, where she was before {what}")
        game.expect(holds_text(game, "FALLS 1"), "the fall to count")
    begin(game, "steps")
    put(game, (136, 184), 0)
    game.step(20)
    put(game, (690, 249), 20)
    path(game, [("A", 24)])
    clock = time_shown(game)
    path(game, [("R", 90), ("", 1)])
    game.measure("the clock's run in an undo of 1.5 s", time_shown(game) - clock, 1.3, 1.8)
    game.expect(holds_text(game, "STAMPS 1/3"), "the stamp to stay hers")
    game.expect(retry(game).x == 648, "the mailbox to stay hers")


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


def _over_the_boxes(bot: Courier) -> None:
    bot.hop(62, 112)
    bot.hop(125, 200)
    bot.hop(205, 248)
    bot.hop(250, 325)
    bot.hop(335, 408)
    bot.stop(408)


def _by_ferry_and_hoist(bot: Courier) -> None:
    ferry, hoist = (
        min(
            bot.game.find_all(within=bot.pip.parent, near=(place, 100), type="Node2D"),
            key=lambda thing: not thing.get("travel"),
        )
        for place in ((528, 288), (744, 196))
    )
    bot.keep(lambda: ferry.position.x > 475)
    bot.hop(410, 475)
    bot.keep(lambda: ferry.position.x < 580)
    bot.hop(0, 630)
    bot.hop(640, 704)
    bot.stop(704)
    bot.keep(lambda: hoist.position.y > 150)
    bot.hop(712, 792)
    bot.stop(792)


def _through_the_draught(bot: Courier) -> None:
    bot.hop(794, 872)
    bot.keep(lambda: bot.at.x < 950, 1070)
    bot.hop(0, 1070, dashes=[960])
    bot.hop(0, 1096)
    bot.hop(1098, 1175)
    bot.run(1232)


@check("The game can be won from the title, through both new rounds")
def winnable(game: Game) -> None:
    roofs = {40: _along_the_first_roof, 376: _over_the_gap_and_down, 616: _past_the_spring}
    house = {40: _over_the_boxes, 408: _by_ferry_and_hoist, 792: _through_the_draught}
    win(game, (ROUTES["steps"], ROUTES["works"], roofs, house, ROUTES["spire"]))


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
