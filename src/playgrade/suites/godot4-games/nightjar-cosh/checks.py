"""The cosh in Nightjar.

A man is known to be out cold by the Zzz over him, and by what he fails to do.
"""

import math

from playgrade.checks import (
    Box,
    Game,
    Thing,
    Vector,
    check,
    has_changed,
    holds_text,
    is_solid,
    seconds,
    shows_text,
    spot,
)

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
    clear,
    dull,
    escape,
    expect_words,
    fixture,
    get_caught,
    load_old_call,
    post,
    set_volume,
    staff,
    stage,
    stand,
    thief,
    throw,
    use,
    walk_to,
    win,
)

PROMPT = "F: KNOCK OUT"
SLEEP = seconds(30)
# In the Orangery: the hall's dark and lit floor, and a corner of the garden.
DARK, LIT, BUSHES = Vector((400, 180)), Vector((370, 280)), (30, 50)
BY_WARDROBE, AT_WARDROBE = (370, 105), (370, 68)
CELLAR = (50, 310)  # out of everyone's way in the Library and the Gallery
NEW_WARDROBES = {ORANGERY: (230, 50), LIBRARY: (30, 270), STORE: (30, 150), GALLERY: (170, 190)}


def is_out(game: Game, guard: Thing) -> bool:
    his = [label for label in game.texts() if label.thing.path.startswith(f"{guard.path}/")]
    return any("zzz" in label.text.lower() for label in his)


def creep_up(game: Game, guard: Thing, place: Point) -> None:
    post(guard, place, EAST)
    stand(game, Vector(place) - Vector((18, 0)))


def fell(game: Game, guard: Thing, place: Point) -> int:
    """Knock him out there, from the west. Returns the frame of the blow."""
    creep_up(game, guard, place)
    struck = game.frame
    game.tap("F")
    game.step(30)
    game.expect(is_out(game, guard), f"{guard} to be knocked out")
    return struck


def pick_up(game: Game, guard: Thing, place: Point) -> int:
    struck = fell(game, guard, place)
    expect_words(game, "E: DRAG", "an offer to drag him")
    game.tap("E")
    game.step(15)
    return struck


def stow(game: Game, guard: Thing) -> None:
    pick_up(game, guard, BY_WARDROBE)
    walk_to(game, AT_WARDROBE)
    game.step(2)
    expect_words(game, "E: STOW", "an offer to stow him")
    game.tap("E")
    game.step(30)


def wait_until(game: Game, frame: int) -> None:
    game.step(max(frame - game.frame, 0))


def wakes(game: Game, guard: Thing, within: float) -> int:
    game.until(lambda: not is_out(game, guard), seconds(within), f"{guard} to come round", 6)
    return game.frame


def expect_results(game: Game, knockouts: int, found: int, spotted: int = 0) -> None:
    escape(game)
    for words in (f"KNOCKOUTS {knockouts}", f"BODIES FOUND {found}", f"SPOTTED {spotted}"):
        expect_words(game, words, "the results")


@check("F and pad Y knock a watchman out from behind, just when the prompt says so")
def blow(game: Game) -> None:
    for gap, degrees, key, falls in (
        (26, 180, "F", True),
        (20, 105, "pad y", True),
        (20, 255, "F", True),
        (35, 180, "F", False),
        (20, 75, "F", False),
        (20, 0, "F", False),
    ):
        stage(game, ORANGERY)
        cobb, turn = staff(game, "Cobb"), math.radians(degrees)
        post(cobb, DARK, EAST)
        stand(game, DARK + Vector((math.cos(turn), math.sin(turn))) * gap)
        where = f"from {gap} away, {degrees} degrees round from his nose"
        expect_words(game, PROMPT, f"the prompt {where}", shown=falls)
        game.tap(key)
        game.step(30)
        game.expect(is_out(game, cobb) == falls, f"{'a' if falls else 'no'} knockout {where}")
        expect_words(game, PROMPT, "no prompt afterwards", shown=False)
    game.tap("Escape")
    expect_words(game, "F: COSH", "the pause menu's controls")


@check("One press fells one man, the nearest")
def one_at_a_time(game: Game) -> None:
    stage(game, ORANGERY)
    far, near = staff(game, "Alder"), staff(game, "Cobb")
    post(far, DARK - Vector((26, 0)), WEST)
    post(near, DARK + Vector((18, 0)), EAST)
    stand(game, DARK)
    game.tap("F", seconds(1.5))
    game.expect(is_out(game, near) and not is_out(game, far), "only the nearer man to fall")
    game.tap("F")
    game.step(30)
    game.expect(is_out(game, far), "a second press to fell the other, past the body")


@check("No blow lands through a door, from a wardrobe, in a menu or on a chaser")
def no_blow(game: Game) -> None:
    def expect_none(why: str) -> None:
        expect_words(game, PROMPT, f"no prompt {why}", shown=False)
        game.tap("F")
        game.step(10)
        game.expect(not is_out(game, cobb), f"no knockout {why}")

    stage(game, ORANGERY)
    cobb = staff(game, "Cobb")
    post(cobb, (506, 270), EAST)
    game.step(seconds(1))
    stand(game, (479, 270))
    expect_none("through a shut door")
    use(game, AT_WARDROBE)
    post(cobb, (388, 72), EAST)
    game.step(3)
    expect_none("from a wardrobe")
    game.tap("E")
    creep_up(game, cobb, DARK)
    expect_words(game, PROMPT, "the prompt behind him")
    for key in ("Escape", "F", "Escape"):
        game.tap(key)
    game.step(30)
    game.expect(not is_out(game, cobb), "no knockout from the pause menu")
    cobb.set("sight", 130.0)
    stand(game, LIT)
    post(cobb, LIT - Vector((90, 0)), EAST)
    game.until(lambda: holds_text(game, "HUNTED"), seconds(3), "a chase", every=3)
    thief(game).place(cobb.position - Vector((22, 0)))
    game.step(1)
    expect_none("behind a man who is chasing her")


@check("A captain or a hound shrugs off the blow and gives chase")
def helmets(game: Game) -> None:
    for job, name, place in ((LIBRARY, "Frayne", (330, 310)), (STORE, "Juno", (400, 320))):
        (guard,) = stage(game, job, name)
        creep_up(game, guard, place)
        expect_words(game, PROMPT, f"no prompt behind {name}", shown=False)
        dull(guard, "nose")
        game.tap("F")
        game.step(6)
        game.expect(holds_text(game, "HUNTED") or holds_text(game, "CAUGHT"), f"{name} to chase")
        game.expect(not is_out(game, guard), f"{name} to stay up")
        guard.set("nose", 20.0)
        game.until(lambda: holds_text(game, "CAUGHT"), seconds(4), f"{name} to catch her", 10)


@check("The thud is heard by the player, and by guards as any noise is")
def thud(game: Game) -> None:
    for job, name, place, gap, is_heard in (
        (ORANGERY, "Birch", DARK, 50, True),
        (ORANGERY, "Birch", DARK, 70, False),
        (STORE, "Juno", (410, 200), 80, True),
    ):
        (other,) = stage(game, job, name)
        dull(other, "sight", "dark_sight", "nose")
        post(other, Vector(place) + Vector((0, gap)), SOUTH)
        fell(game, staff(game, "Cobb" if job == ORANGERY else "Ives"), place)
        expect_words(game, "SUSPECTED" if is_heard else "UNSEEN", f"{name}'s hearing at {gap}")
    stage(game, ORANGERY)
    set_volume(game, "Music", 0.0)
    heard = game.sound(fell(game, staff(game, "Cobb"), DARK)).loudness
    game.measure("the thud, in dB", heard, at_least=-45)
    set_volume(game, "Effects", 0.0)
    heard = game.sound(fell(game, staff(game, "Birch"), LIT)).loudness
    game.measure("the thud with Effects off, in dB", heard, at_most=-65)


@check("A body looks like one and has no cone, until it comes round or is stowed", pictures=True)
def looks(game: Game) -> None:
    def paints(place: Point, radius: float, share: float, is_painted: bool, note: str) -> None:
        drawn = has_changed(game.picture(), game.picture([cobb]), spot(game, place, radius), share)
        game.expect(drawn if is_painted else ~drawn, note)

    (cobb,) = stage(game, ORANGERY, "Cobb")
    ahead = DARK + Vector((36, 8))
    post(cobb, DARK, EAST)
    game.step(30)
    standing = game.picture()
    creep_up(game, cobb, DARK)
    game.expect(shows_text(game, PROMPT))
    fell(game, cobb, DARK)
    stand(game, BUSHES)
    game.step(seconds(1))
    game.expect(shows_text(game, "Zzz"))
    paints(DARK, 8, 0.2, True, "a body to be seen")
    changed = has_changed(standing, game.picture(), spot(game, DARK - Vector((5, 0)), 7), 0.2)
    game.expect(changed, "him not to look as he did standing")
    paints(ahead, 4, 0.3, False, "no cone")
    game.step(SLEEP)
    post(cobb, DARK, EAST)
    game.step(10)
    paints(ahead, 4, 0.3, True, "his cone to be back")
    stow(game, cobb)
    stand(game, BUSHES)
    paints((370, 85), 22, 0.01, False, "nothing of a stowed man on the floor")


@check("A man who is out cold sees, hears, answers and blocks nothing")
def out_cold(game: Game) -> None:
    (lowe,) = stage(game, GALLERY, "Lowe")
    post(lowe, (310, 270), EAST)
    throw(game, (230, 270), "D")
    game.until(lambda: holds_text(game, "SUSPECTED"), seconds(2), "him to hear a pebble", 2)
    stand(game, lowe.position - Vector((16, 0)))
    game.tap("F")
    game.step(30)
    expect_words(game, "UNSEEN", "the HUD to forget a man felled on his way to a noise")
    lies = lowe.position
    with game.always("he lies still", lambda at: at.distance_to(lies) < 3, lowe.watch()):
        walk_to(game, lies + Vector((40, 0)))
        game.step(seconds(2))
        expect_words(game, "UNSEEN", "her to walk over him and stand before him unnoticed")
        stand(game, (540, 130))
        game.until(lambda: holds_text(game, "HUNTED"), seconds(4), "a beam's alarm", every=10)
        stand(game, lies + Vector((5, 0)))
        game.step(seconds(3))
    game.expect(is_out(game, lowe) and not game.is_paused, "him to sleep through the alarm")


@check("He comes round after 30 seconds of play, and goes back to his beat as good as new")
def waking(game: Game) -> None:
    (cobb,) = stage(game, ORANGERY, "Cobb")
    struck = pick_up(game, cobb, DARK)
    walk_to(game, (320, 180))
    game.tap("E")
    game.step(seconds(3))
    lies = cobb.position
    for side in (15, -15):
        stand(game, lies + Vector((side, 0)))
        game.tap("F")
    stand(game, BUSHES)
    game.tap("Escape")
    game.step(seconds(5))
    game.tap("Escape")
    wait_until(game, struck + seconds(33))
    game.measure("the seconds that he sleeps", (wakes(game, cobb, 5) - struck) / 60 - 5, 29, 31.5)
    game.measure("how far from where he lay he wakes", away(cobb, lies), at_most=10)
    game.until(lambda: away(cobb, DARK) < 5, seconds(9), "him to go back to his post", every=10)
    fell(game, cobb, DARK)
    stand(game, BUSHES)
    game.step(SLEEP + 60)
    stand(game, LIT)
    post(cobb, LIT - Vector((50, 0)), EAST)
    game.until(lambda: holds_text(game, "CAUGHT"), seconds(4), "him to catch her", every=10)


@check("A body holds a door open only from the doorway")
def doors(game: Game) -> None:
    stage(game, ORANGERY)
    cobb, door = staff(game, "Cobb"), fixture(game, "PantryDoor")
    post(cobb, (440, 270), EAST, (560, 270))
    game.until(lambda: cobb.position.x > 466, seconds(5), "him to walk up to the door")
    stand(game, cobb.position - Vector((16, 0)))
    game.tap("F")
    game.step(30)
    game.expect(is_out(game, cobb), "him to be knocked out")
    stand(game, BUSHES)
    cobb.place((470, 270))
    game.step(seconds(1))
    game.expect(not door.get("is_open"), "the door to shut, with him 20 from it")
    use(game, (508, 270))
    cobb.place((484, 270))
    use(game, (511, 270))
    stand(game, BUSHES)
    game.step(seconds(1))
    game.expect(door.get("is_open"), "the door to stay open, with him in the doorway")
    cobb.place((470, 270))
    game.step(seconds(1))
    game.expect(not door.get("is_open"), "the door to shut once he is out of it")


@check("Dragging is slow and noisy, and the body follows round corners")
def dragging(game: Game) -> None:
    (birch,) = stage(game, ORANGERY, "Birch")
    dull(birch, "sight", "dark_sight", "nose")
    cobb, player = staff(game, "Cobb"), thief(game)
    use(game, (472, 270))
    pick_up(game, cobb, (466, 235))
    expect_words(game, "E: DROP", "an offer to drop him")

    def follows(hers: Vector, his: Vector) -> bool:
        is_in_wall = 481 < his.x < 499 and not 259 < his.y < 281
        return hers.distance_to(his) < 33 and not is_in_wall

    with game.always("he follows, clear of the wall", follows, player.watch(), cobb.watch()):
        for place in ((473, 240), (473, 267), (507, 267), (507, 225), (507, 273), (473, 273)):
            walk_to(game, place)
        walk_to(game, (473, 320))
        walk_to(game, (460, 290))
        for keys in (("A",), ("Shift", "A")):
            start = player.position
            post(birch, start + Vector((-20, -45)), NORTH)
            game.hold(*keys)
            game.step(seconds(1))
            game.release()
            game.measure(f"her speed holding {keys}", away(player, start), 36, 48)
            expect_words(game, "SUSPECTED", f"her steps to be heard holding {keys}")
    dull(birch)
    game.tap("E")
    game.step(15)
    lies, start = cobb.position, player.position
    game.tap("A", 30)
    game.measure("her speed after dropping him", away(player, start) * 2, 66, 86)
    game.measure("how far he moves once dropped", away(cobb, lies), at_most=3)


@check("With a body in her hands she can do nothing else")
def hands_full(game: Game) -> None:
    stage(game, ORANGERY)
    cobb, birch = staff(game, "Cobb"), staff(game, "Birch")
    pick_up(game, cobb, (320, 230))
    walk_to(game, (272, 230))
    post(birch, (272, 208), NORTH)
    game.step(3)
    expect_words(game, PROMPT, "no prompt", shown=False)
    for key in ("Q", "F", "E"):
        game.tap(key)
        game.step(20)
    expect_words(game, "PEBBLES 3", "no pebble to be thrown")
    game.expect(not is_out(game, birch), "no blow")
    game.expect(fixture(game, "HallLamp").get("is_on"), "E to leave the switch alone")
    expect_words(game, "E: DROP", "E to have dropped him", shown=False)
    game.tap("Q")
    expect_words(game, "PEBBLES 2", "her hands to be free again")


@check("A man who comes round in her hands gives chase")
def wakes_in_hand(game: Game) -> None:
    (cobb,) = stage(game, ORANGERY, "Cobb")
    struck = fell(game, cobb, DARK)
    game.step(seconds(10))
    game.tap("E")
    wait_until(game, struck + SLEEP - 60)
    expect_words(game, "E: DROP", "her to be holding him still")
    game.until(lambda: holds_text(game, "CAUGHT"), seconds(4), "him to catch her", every=10)


@check("Guards find a body by the rules of range, light, cover and smell")
def finding(game: Game) -> None:
    for job, name, body, place, degrees, is_found, how in (
        (ORANGERY, "Birch", LIT, (270, 280), EAST, True, "lit, 100 ahead"),
        (ORANGERY, "Birch", LIT, (330, 280), WEST, False, "lit, behind him"),
        (ORANGERY, "Birch", DARK, (330, 180), EAST, False, "in shadow, 70 ahead"),
        (ORANGERY, "Birch", DARK, (365, 180), EAST, True, "in shadow, 35 ahead"),
        (ORANGERY, "Birch", (300, 110), (220, 110), EAST, True, "lit, behind glass"),
        (ORANGERY, "Birch", (540, 270), (450, 270), EAST, False, "lit, behind a shut door"),
        (LIBRARY, "Frayne", (290, 230), (435, 230), WEST, True, "lit, 145 ahead"),
        (STORE, "Juno", (390, 320), (418, 320), EAST, True, "28 behind a hound"),
        (STORE, "Juno", (370, 320), (418, 320), EAST, False, "48 behind a hound"),
    ):
        (finder,) = stage(game, job, name)
        dull(finder, "hearing")
        fell(game, staff(game, ("Cobb", "Eames", "Ives")[job]), body)
        stand(game, fixture(game, "WayOut").position)
        post(finder, place, degrees)
        game.step(15)
        expect_words(game, "SUSPECTED" if is_found else "UNSEEN", f"the HUD for a body {how}")


@check("Switching the lamps off hides a body, and switching them on shows it")
def in_the_dark(game: Game) -> None:
    (birch,) = stage(game, ORANGERY, "Birch")
    fell(game, staff(game, "Cobb"), LIT)
    use(game, (270, 230))
    post(birch, (460, 280), WEST)
    game.step(seconds(1))
    expect_words(game, "UNSEEN", "the body to be missed in the dark")
    game.tap("E")
    game.step(15)
    expect_words(game, "SUSPECTED", "the body to be found in the light")


@check("Finders run to the body and bring him round, and it counts once")
def rousing(game: Game) -> None:
    alder, birch = stage(game, ORANGERY, "Alder", "Birch")
    cobb = staff(game, "Cobb")
    for finders in ([birch], [birch, alder]):
        fell(game, cobb, LIT)
        stand(game, BUSHES)
        for finder, place in zip(finders, ((270, 280), (275, 300)), strict=False):
            post(finder, place, EAST)
        game.until(lambda: away(birch, LIT) < 24, seconds(1.7), "Birch to run to him", every=3)
        arrived = game.frame
        game.measure("the seconds to rouse him", (wakes(game, cobb, 4) - arrived) / 60, 1.6, 3)
        game.until(lambda: holds_text(game, "UNSEEN"), seconds(12), "things to settle", every=30)
        clear(game, ORANGERY, "Alder", "Birch")
    expect_results(game, 2, 2)


@check("A body sleeps on if its finder is felled, or if it is stowed before he gets there")
def foiled(game: Game) -> None:
    (birch,) = stage(game, ORANGERY, "Birch")
    cobb = staff(game, "Cobb")
    fell(game, cobb, LIT)
    stand(game, BUSHES)
    post(birch, (270, 280), EAST)
    game.step(seconds(1.4))
    stand(game, birch.position - Vector((20, 0)))
    game.tap("F")
    game.step(seconds(5))
    for man in (cobb, birch):
        game.expect(is_out(game, man), f"{man} to be out cold")
    expect_words(game, "UNSEEN", "the HUD to be calm")
    (birch,) = stage(game, ORANGERY, "Birch")
    dull(birch, "hearing")
    fell(game, cobb, (345, 75))
    stand(game, BUSHES)
    post(birch, (270, 170), -52)
    game.step(6)
    expect_words(game, "SUSPECTED", "Birch to find him")
    dull(birch)
    use(game, (346, 66))
    walk_to(game, (354, 60))
    game.tap("E")
    game.step(seconds(8))
    expect_words(game, "E: FULL", "him to stay in the wardrobe")
    expect_words(game, "UNSEEN", "Birch to give up")
    expect_results(game, 1, 1)


@check("A camera rings once for a body, the staff come, and she is not spotted")
def camera(game: Game) -> None:
    (eye,) = stage(game, LIBRARY, "StacksCamera")
    post(eye, (210, 330), SOUTH)
    eames, dunn = staff(game, "Eames"), staff(game, "Dunn")
    fell(game, eames, (290, 230))
    stand(game, CELLAR)
    post(dunn, (430, 310), EAST)
    post(eye, (400, 230), WEST)
    game.step(15)
    expect_words(game, "HUNTED", "the alarm")
    game.until(lambda: away(dunn, (290, 230)) < 30, seconds(4), "Dunn to run to the body", 6)
    post(dunn, (510, 130), NORTH)
    game.step(seconds(5))
    for _ in range(8):
        game.step(30)
        expect_words(game, "HUNTED", "the bell to have stopped for good", shown=False)
    expect_results(game, 1, 1)


@check("A live beam rings for a body, once")
def beam(game: Game) -> None:
    stage(game, GALLERY)
    lowe, ray = staff(game, "Lowe"), fixture(game, "EastBeam")
    fell(game, lowe, (410, 270))
    stand(game, CELLAR)
    game.until(lambda: ray.get("is_live"), seconds(4), "the beam to light", every=4)
    game.until(lambda: not ray.get("is_live"), seconds(4), "the beam to go out", every=4)
    lowe.place((450, 270))
    game.step(seconds(1))
    expect_words(game, "UNSEEN", "a dark beam to find nothing")
    game.until(lambda: holds_text(game, "HUNTED"), seconds(1.5), "the alarm", every=6)
    game.step(seconds(7))
    for _ in range(8):
        game.step(30)
        expect_words(game, "HUNTED", "the bell to have stopped for good", shown=False)
    expect_results(game, 1, 1)


@check("Being seen while the bell rings for a body counts as being spotted")
def seen_in_the_din(game: Game) -> None:
    for name in ("StacksCamera", "Frayne"):
        eye, captain = stage(game, LIBRARY, "StacksCamera", "Frayne")
        post(eye, (210, 330), SOUTH)
        fell(game, staff(game, "Eames"), (290, 230))
        stand(game, CELLAR)
        post(eye, (400, 230), WEST)
        game.step(seconds(1.5))
        expect_words(game, "HUNTED", "the alarm")
        if name == "Frayne":
            post(captain, (610, 230), WEST)
        stand(game, (490, 230) if name == "Frayne" else (345, 230))
        game.step(seconds(1.6))
        dull(captain)
        expect_results(game, 1, 1, spotted=1)


@check("A stowed man is never found and never wakes, and fills the wardrobe")
def stowing(game: Game) -> None:
    (birch,) = stage(game, ORANGERY, "Birch")
    cobb, alder = staff(game, "Cobb"), staff(game, "Alder")
    stow(game, cobb)
    expect_words(game, "E: FULL", "the wardrobe to be full")
    game.tap("E")
    expect_words(game, "COME OUT", "no room for her", shown=False)
    stand(game, BUSHES)
    birch.set("nose", 36.0)
    post(birch, (370, 75), NORTH)
    for _ in range(18):
        game.step(seconds(2))
        expect_words(game, "UNSEEN", "him to stay unfound and asleep")
    # Birch alone: to give the stowed man a post might rightly wake him.
    dull(birch)
    post(birch, alder.position, NORTH)
    game.step(2)
    pick_up(game, alder, (400, 110))
    walk_to(game, AT_WARDROBE)
    game.step(2)
    expect_words(game, "E: STOW", "no room for a second man", shown=False)
    game.tap("E")
    stand(game, BUSHES)
    game.step(10)
    game.expect(is_out(game, alder), "the second man to lie on the floor")
    game.measure("his distance from the wardrobe", away(alder, (370, 50)), 12, 55)
    expect_results(game, 2, 0)


@check("Each job has its new wardrobe, which is solid, hides her and takes a body")
def new_wardrobes(game: Game) -> None:
    for job, place in NEW_WARDROBES.items():
        stage(game, job)
        side = Vector((-1 if job == ORANGERY else 1, 0))
        beside, off = (Vector(place) + side * gap for gap in (18, 50))
        game.expect(is_solid(game, thief(game), off, place), f"a solid wardrobe at {place}")
        use(game, beside)
        expect_words(game, "COME OUT", f"her to hide at {place}")
        game.tap("E")
        man = staff(game, ("Cobb", "Eames", "Ives", "Lowe")[job])
        pick_up(game, man, off + Vector((10, 0)))
        walk_to(game, beside)
        game.tap("E")
        game.step(30)
        call_in(game)
        carry_on(game)
        stand(game, beside)
        expect_words(game, "E: FULL", f"the wardrobe at {place} to be full, also after Continue")


@check("The new wardrobes can be seen, and the results card fits", pictures=True)
def on_screen(game: Game) -> None:
    for job, (x, y) in NEW_WARDROBES.items():
        stage(game, job)
        game.step(30)
        picture, old = game.picture(), fixture(game, "Wardrobe1").position
        new, known = (picture.crop(Box.around(at, 6)).colour for at in ((x, y), old))
        game.measure(f"how unlike a wardrobe {x, y} looks", new.distance_to(known), at_most=0.1)
    stage(game, ORANGERY)
    expect_results(game, 0, 0)
    for words in ("CLEAN AWAY", "KNOCKOUTS 0", "BODIES FOUND 0", "GHOST", "QUIT TO TITLE"):
        game.expect(shows_text(game, words))


@check("A knockout forfeits GHOST, but not a seal already earned")
def ghost(game: Game) -> None:
    for knockouts, has_seal in ((1, False), (0, True), (1, True)):
        stage(game, ORANGERY)
        if knockouts:
            fell(game, staff(game, "Cobb"), DARK)
        expect_results(game, knockouts, 0)
        expect_words(game, "GHOST", "the seal on the results", shown=not knockouts)
        game.click("QUIT TO TITLE")
        game.click("JOBS")
        expect_words(game, "GHOST", "the seal on the job board", shown=has_seal)


@check("A call remembers bodies, their time, wardrobes and counts; Start Over does not")
def telephone(game: Game) -> None:
    stage(game, ORANGERY)
    alder, birch, cobb = (staff(game, name) for name in ("Alder", "Birch", "Cobb"))
    stow(game, alder)
    struck = fell(game, cobb, (50, 70))
    wait_until(game, struck + seconds(20))
    call_in(game)
    game.step(seconds(3))
    get_caught(game, "Birch")
    game.click("TRY AGAIN")
    for occasion in ("Try Again", "Continue"):
        resumed = game.frame
        dull(birch)
        dull(cobb)
        stand(game, AT_WARDROBE)
        expect_words(game, "E: FULL", f"a full wardrobe after {occasion}")
        game.expect(is_out(game, cobb) and away(cobb, (50, 70)) < 5, "Cobb to lie where he did")
        hidden = alder.position if alder.exists else None
        game.step(seconds(8))
        left = (wakes(game, cobb, 4) - resumed) / 60
        game.measure(f"the seconds that he sleeps after {occasion}", left, 8.8, 11.5)
        game.expect(hidden is None or away(alder, hidden) < 3, "Alder to stay in the wardrobe")
        if occasion == "Try Again":
            fell(game, birch, DARK)
            carry_on(game, restart=True)
            game.step(1)
            game.expect(not is_out(game, birch), "a knockout after the call to be forgotten")
    expect_results(game, 2, 0)
    game.click("START OVER")
    clear(game, ORANGERY)
    stand(game, AT_WARDROBE)
    expect_words(game, "E: HIDE", "an empty wardrobe after Start Over")
    expect_words(game, "Zzz", "no body after Start Over", shown=False)
    expect_results(game, 0, 0)


@check("A body that was found before a call is not counted or rung for again after it")
def saved_find(game: Game) -> None:
    (eye,) = stage(game, LIBRARY, "StacksCamera")
    post(eye, (210, 330), SOUTH)
    eames = staff(game, "Eames")
    fell(game, eames, (290, 230))
    stand(game, CELLAR)
    post(eye, (400, 230), WEST)
    game.step(15)
    expect_words(game, "HUNTED", "the alarm")
    game.step(seconds(8))
    call_in(game)
    carry_on(game)
    post(eye, (400, 230), WEST)
    for name in ("Dunn", "Frayne"):
        dull(staff(game, name))
    stand(game, CELLAR)
    game.step(30)
    game.expect(is_out(game, eames), "him to be lying there still")
    expect_words(game, "HUNTED", "no second alarm", shown=False)
    expect_results(game, 1, 1)


@check("A dossier from the current build still loads")
def old_dossier(game: Game) -> None:
    load_old_call(game)
    expect_words(game, "Zzz", "nobody out cold", shown=False)


@check("Guards still spot and catch her, and one hunt counts once")
def still_dangerous(game: Game) -> None:
    alder, birch = stage(game, ORANGERY, "Alder", "Birch")
    stand(game, LIT)
    post(alder, (270, 280), EAST)
    post(birch, (470, 280), WEST)
    game.step(seconds(1.3))
    expect_words(game, "HUNTED", "a chase")
    escape(game)
    expect_words(game, "SPOTTED 1", "one sighting")
    begin(game, ORANGERY)
    get_caught(game, "Cobb")


@check("All four jobs can still be won from the title without a blow")
def winnable(game: Game) -> None:
    win(game)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
