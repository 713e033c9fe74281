"""The cosh, the wedge and the coat in Nightjar."""

import math
from itertools import pairwise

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

from .errands import ERRANDS, send, trail_to
from .felling import (
    AT_WARDROBE,
    BUSHES,
    CELLAR,
    DARK,
    FLOORS,
    LIT,
    MEN,
    SLEEP,
    WARNED,
    arrives,
    beside,
    creep_up,
    disguise,
    dismiss,
    expect_results,
    fell,
    give_eyes,
    is_out,
    keep_away,
    pick_up,
    rouse,
    sets_off,
    stow,
    take_coat,
    wait_for,
    wait_until,
    wakes,
    warn_house,
    wedge,
)
from .layout import expect_tidy
from .mischief import make_mischief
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
    everyone,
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
from .replays import MOMENTS, expect_same_again

PROMPT = "F: KNOCK OUT"
NEW_WARDROBES = {ORANGERY: (230, 50), LIBRARY: (30, 270), STORE: (30, 150), GALLERY: (170, 190)}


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


@check("F and pad Y knock out the nearest watchman from behind, just when the prompt says so")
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
    for words in ("F: COSH", "R: WEDGE", "C: COAT"):
        expect_words(game, words, "the pause menu's controls")
    one_at_a_time(game)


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
    game.measure("how far from where he lay he wakes", away(cobb, lies), at_most=15)
    game.until(lambda: away(cobb, DARK) < 5, seconds(18), "him to go back to his post", every=10)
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


def wakes_in_hand(game: Game) -> None:
    (cobb,) = stage(game, ORANGERY, "Cobb")
    struck = fell(game, cobb, DARK)
    game.step(seconds(10))
    game.tap("E")
    wait_until(game, struck + SLEEP - 60)
    expect_words(game, "E: DROP", "her to be holding him still")
    game.until(lambda: holds_text(game, "CAUGHT"), seconds(4), "him to catch her", every=10)


@check("With a body in her hands she can do nothing else, and he gives chase if he comes round")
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
    wakes_in_hand(game)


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
    in_the_dark(game)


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
        game.until(lambda: holds_text(game, "UNSEEN"), seconds(20), "things to settle", every=30)
        clear(game, ORANGERY, "Alder", "Birch")
    expect_results(game, 2, 2)
    stage(game, ORANGERY)
    for man, place in ((cobb, (340, 260)), (alder, (400, 305))):
        fell(game, man, place)
    keep_away(game)
    give_eyes(birch, 150)
    post(birch, (275, 280), EAST)
    game.step(10)
    give_eyes(birch, 20)
    for man in (cobb, alder):
        wakes(game, man, 12)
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


@check("A camera rings once for a body, Continue or not; the staff come, and she is not spotted")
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
    saved_find(game)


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


@check("One hunt counts once, and being seen while the bell rings for a body counts")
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
    still_dangerous(game)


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


def new_looks(game: Game) -> None:
    stage(game, ORANGERY)
    birch = staff(game, "Birch")
    post(birch, (450, 110), NORTH)
    stand(game, BUSHES)
    game.step(40)
    before = game.picture()
    warn_house(game, ORANGERY)
    post(birch, (450, 110), NORTH)
    wedge(game, "Garden")
    take_coat(game, ORANGERY)
    game.expect(shows_text(game, "DISGUISED"))
    stand(game, BUSHES)
    after = game.picture()
    for place, radius, share, what in (
        (BUSHES, 8, 0.1, "her coat"),
        ((250, 190), 12, 0.02, "the wedge"),
        ((460, 150), 4, 0.5, "lantern light on the floor"),
    ):
        game.expect(has_changed(before, after, spot(game, place, radius), share), what)
    game.expect(~has_changed(before, after, spot(game, (420, 178), 3), 0.5), "a pool of 60")


@check(
    "The new wardrobes, the coat, a wedge and lantern light can be seen, and the results fit",
    pictures=True,
)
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
    new_looks(game)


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


@check("R and the right shoulder wedge a shut door and free it, just when the prompt says so")
def wedging(game: Game) -> None:
    def expect_none(why: str, left: int) -> None:
        expect_words(game, "R: WEDGE", f"no prompt {why}", shown=False)
        game.tap("R")
        expect_words(game, f"WEDGES {left}", f"no wedge to be used {why}")

    stage(game, LIBRARY)
    stand(game, (50, 90))
    stand(game, (220, 90))
    expect_none("out of reach", 2)
    stand(game, beside(game, "Vault"))
    expect_none("on a locked door", 2)
    use(game, beside(game, "Back"))
    expect_none("on an open door", 2)
    game.tap("E")
    game.step(20)
    for key in ("Escape", "R", "Escape"):
        game.tap(key)
    expect_words(game, "R: WEDGE", "the prompt at a shut door")
    game.tap("pad right shoulder", 30)
    game.tap("E")
    game.tap("A", 40)
    game.expect(thief(game).position.x > 195, "a wedged door to stop her")
    for words in ("WEDGES 1", "KEYS 1", "E: WEDGED"):
        expect_words(game, words, "the door to be wedged, key or no key")
    wedge(game, "Lobby")
    stand(game, beside(game, "Office"))
    expect_none("with none left", 0)
    stand(game, beside(game, "Back", -1))
    game.tap("R")
    expect_words(game, "WEDGES 1", "her to take it back from the other side")
    game.tap("E")
    walk_to(game, (220, 90))
    pick_up(game, staff(game, "Eames"), (128, 232))
    walk_to(game, (90, 228))
    expect_none("with her hands full", 1)
    game.tap("Escape")
    game.click("START OVER")
    expect_words(game, "WEDGES 2", "two wedges after Start Over")


@check("Whatever he is going to, a man goes round a wedged door if he can")
def detours(game: Game) -> None:
    for errand in ERRANDS:
        stage(game, LIBRARY)
        dunn = staff(game, "Dunn")
        waits = trail_to(game, dunn, send(game, dunn, errand), ("Back",), 28, errand)
        game.expect(waits == [None], f"the wedge to hold on his way to {errand}")


@check("Whatever he is going to, a man who is shut in kicks one door for 4 seconds")
def kicking(game: Game) -> None:
    for errand in ERRANDS:
        stage(game, LIBRARY)
        dunn = staff(game, "Dunn")
        wedge(game, "Office")
        waits = trail_to(game, dunn, send(game, dunn, errand), ("Back", "Office"), 32, errand)
        kicks = [wait for wait in waits if wait is not None]
        game.expect(len(kicks) == 1, f"one door to give on his way to {errand}", saw=waits)
        game.measure(f"the seconds at the door on his way to {errand}", kicks[0], 3.4, 5.4)
        expect_words(game, "WEDGES 0", "the wedge to be lost")


@check("A man kicks as few doors as will do, and none in vain")
def fewest_kicks(game: Game) -> None:
    stage(game, ORANGERY)
    birch = staff(game, "Birch")
    for door in ("Garden", "Pantry"):
        wedge(game, door)
    post(birch, (210, 190), EAST, (540, 270))
    trail_to(game, birch, (540, 270), ("Garden", "Pantry"), 28, "a stop beyond two doors")
    stage(game, LIBRARY)
    dunn = staff(game, "Dunn")
    for door in ("Back", "Office"):
        wedge(game, door)
    post(dunn, (130, 90), EAST)
    dunn.set("hearing", 9.0)
    throw(game, (490, 90), "D")
    shut = [fixture(game, f"{door}Door").watch("is_open") for door in ("Back", "Office")]
    with game.always(
        "no kicking for a noise in the locked vault", lambda *ajar: not any(ajar), *shut
    ):
        game.step(seconds(11))
    dull(dunn)
    stand(game, beside(game, "Office"))
    game.tap("R")
    stand(game, (50, 90))
    use(game, beside(game, "Vault"))
    game.tap("E")
    game.step(20)
    wedge(game, "Vault")
    post(dunn, (150, 90), EAST, (550, 130))
    waits = trail_to(game, dunn, (550, 130), ("Back", "Vault"), 40, "the vault")
    game.expect(waits[0] is None, "him to go round the one door that he can", saw=waits)


@check("Kicks are heard, and end when she takes the wedge out")
def kicks_heard(game: Game) -> None:
    stage(game, ORANGERY)
    set_volume(game, "Music", 0.0)
    birch = staff(game, "Birch")
    for level, least, most in ((0.8, -48, None), (0.0, None, -65)):
        set_volume(game, "Effects", level)
        wedge(game, "Garden")
        post(birch, (200, 190), EAST, (300, 190))
        arrives(game, birch, (240, 190), 4, "to go up to the door")
        game.measure(f"the kicks at {level}, in dB", game.listen(110).loudness, least, most)
        game.tap("R")
        expect_words(game, "WEDGES 2", "her to have the wedge back")
        arrives(game, birch, (280, 190), 2, "to walk straight through")
        dismiss(birch, ORANGERY)
        game.step(20)


@check("A hound goes round, never kicks, and goes back to his beat when he can")
def hounds_shut_out(game: Game) -> None:
    stage(game, STORE)
    juno, home = staff(game, "Juno"), (240, 250)
    post(juno, home, WEST)
    wedge(game, "Quay")
    juno.set("hearing", 1.5)
    throw(game, (150, 130), "S")
    game.until(lambda: away(juno, (150, 250)) < 8, seconds(5), "him to go out to a pebble", 6)
    wedge(game, "Yard")
    throw(game, (230, 310), "W")
    shut = [fixture(game, f"{door}Door").watch("is_open") for door in ("Yard", "Quay")]
    with game.always("both wedges hold", lambda *ajar: not any(ajar), *shut):
        game.step(seconds(1))
        wait_for(game, "UNSEEN", 20, "him to give up a noise that he cannot get to")
        game.step(seconds(7))
    game.expect(away(juno, home) > 45, "him to be shut out still")
    stand(game, beside(game, "Quay"))
    game.tap("R")
    waits = trail_to(game, juno, home, ("Yard",), 30, "his post, by the other door")
    game.expect(waits == [None], "the other wedge to hold")


@check("C and pad B take a coat, just when the prompt says so")
def taking_coats(game: Game) -> None:
    def expect_none(why: str) -> None:
        expect_words(game, "C: TAKE COAT", f"no prompt {why}", shown=False)
        game.tap("C")

    stage(game, ORANGERY)
    alder, birch, cobb = (staff(game, name) for name in ("Alder", "Birch", "Cobb"))
    creep_up(game, cobb, DARK)
    expect_none("behind a man on his feet")
    pick_up(game, cobb, DARK)
    expect_none("with her hands full")
    game.tap("E")
    stand(game, DARK + Vector((32, 0)))
    expect_none("out of reach")
    cobb.place((70, 74))
    stand(game, (54, 90))
    expect_none("through a hedge")
    expect_words(game, "E: DRAG", "no dragging through a hedge", shown=False)
    use(game, AT_WARDROBE)
    cobb.place((385, 72))
    game.step(3)
    expect_none("from a wardrobe")
    game.tap("E")
    for key in ("Escape", "C", "Escape"):
        game.tap(key)
    game.step(seconds(3))
    expect_words(game, "DISGUISED", "none of those presses to take it", shown=False)
    expect_words(game, "C: TAKE COAT", "the prompt beside a body")
    game.tap("pad b")
    wait_for(game, "DISGUISED", 1, "her to have the coat")
    fell(game, alder, DARK)
    expect_none("while she wears one")
    game.tap("Q")
    give_eyes(birch, 200)
    post(birch, (265, 180), EAST)
    wait_for(game, "HUNTED", 2.5, "a chase")
    expect_none("while she is chased")
    dismiss(birch, ORANGERY)
    game.step(seconds(3))
    expect_words(game, "DISGUISED", "the chase to have cost her the coat", shown=False)
    stand(game, (403, 72))
    expect_none("beside a man who has lost his")
    stand(game, DARK + Vector((18, 0)))
    game.tap("C")
    wait_for(game, "DISGUISED", 1, "her to take a second man's coat")


@check("The coat fools the eyes, noses and ears of watchmen and cameras, and no others")
def fooled(game: Game) -> None:
    for job, name, is_fooled in (
        (ORANGERY, "Birch", True),
        (LIBRARY, "StacksCamera", True),
        (LIBRARY, "Frayne", False),
        (STORE, "Juno", False),
        (GALLERY, "Lowe", False),
    ):
        owner, watcher, floor = disguise(game, job), staff(game, name), FLOORS[job]
        if watcher == owner:
            owner.place(floor)
            rouse(game, job, owner, staff(game, MEN[job][1]))
        if not name.endswith("Camera"):
            post(watcher, floor + Vector((25, 15)), SOUTH)
            watcher.set("hearing", 1.0)
            stand(game, floor)
            walk_to(game, floor + Vector((50, 0)))
            expect_words(game, "UNSEEN" if is_fooled else "SUSPECTED", f"her steps near {name}")
            post(watcher, floor + Vector((20, 0)), EAST)
            watcher.set("nose", 36.0)
        stand(game, floor + Vector((40, 0)))
        post(watcher, floor + Vector((10, 0)), EAST)
        give_eyes(watcher, 45)
        game.step(seconds(1.5))
        expect_words(game, "UNSEEN" if is_fooled else "HUNTED", f"her standing before {name}")
    disguise(game, ORANGERY)
    birch = staff(game, "Birch")
    birch.set("hearing", 1.0)
    post(birch, (420, 230), EAST)
    throw(game, FLOORS[ORANGERY], "D")
    wait_for(game, "SUSPECTED", 1.5, "a fooled man to hear a pebble")


@check("Doors and beams treat her as staff while the coat counts")
def house_fooled(game: Game) -> None:
    def expect_stopped(door: str) -> None:
        stand(game, beside(game, door) + Vector((15, 0)))
        game.tap("A", 50)
        is_outside = thief(game).position.x > fixture(game, f"{door}Door").position.x
        game.expect(is_outside, f"the {door} door to stay shut")

    stage(game, ORANGERY)
    wedge(game, "Pantry")
    take_coat(game, ORANGERY)
    stand(game, (290, 190))
    game.tap("A", 75)
    game.expect(thief(game).position.x < 230, "a shut door to let her through")
    stand(game, BUSHES)
    game.step(30)
    game.expect(not fixture(game, "GardenDoor").get("is_open"), "it to shut behind her")
    for door in ("Pantry", "Study"):
        expect_stopped(door)
    stand(game, fixture(game, "Prize").position)
    expect_stopped("Garden")
    disguise(game, GALLERY)
    stand(game, (450, 270))
    game.step(seconds(4))
    expect_words(game, "UNSEEN", "a beam to let her stand in it")
    game.tap("Q")
    wait_for(game, "HUNTED", 2.5, "the beam to ring for her after a throw")
    keep_away(game)
    game.step(seconds(4))
    expect_words(game, "DISGUISED", "the alarm to have cost her the coat", shown=False)


@check("The coat counts for nothing with a body or the prize, or just after a blow or a throw")
def lapses(game: Game) -> None:
    alder, birch, floor = staff(game, "Alder"), staff(game, "Birch"), FLOORS[ORANGERY]

    def give_herself_away(deed: str) -> None:
        cobb = disguise(game, ORANGERY)
        if deed == "a throw":
            game.tap("Q")
        elif deed == "a blow":
            creep_up(game, alder, floor)
            game.tap("F")
        elif deed == "dragging":
            cobb.place(floor)
            use(game, floor - Vector((15, 0)))
        else:
            stand(game, fixture(game, "Prize").position)
            stand(game, floor)

    for deed in ("a throw", "a blow", "dragging", "the prize"):
        give_herself_away(deed)
        game.step(seconds(2.5))
        expect_words(game, "DISGUISED", f"no disguise 2.5 seconds after {deed}", shown=False)
        game.step(seconds(1))
        expect_words(game, "DISGUISED", f"the HUD 3.5 seconds after {deed}", deed.startswith("a "))
        if deed == "dragging":
            game.tap("E")
            wait_for(game, "DISGUISED", 1, "the coat to count once she drops him")
        give_herself_away(deed)
        give_eyes(birch, 130)
        post(birch, floor - Vector((18, 70)), SOUTH)
        wait_for(game, "HUNTED", 2, f"a watchman to know her by {deed}")


@check("Those whom she fools still find a body at her feet, and she keeps the coat")
def fooled_finders(game: Game) -> None:
    for name, alert in (("Dunn", "SUSPECTED"), ("StacksCamera", "HUNTED")):
        eames, finder = disguise(game, LIBRARY), staff(game, name)
        eames.place(FLOORS[LIBRARY])
        post(finder, FLOORS[LIBRARY] + Vector((80, 0)), WEST)
        give_eyes(finder, 130)
        game.step(15)
        expect_words(game, alert, f"{name} to find the body")
        game.step(seconds(2))
        expect_words(game, "DISGUISED", "her coat to count still")
        expect_results(game, 1, 1)


@check("A man who comes round runs to the telephone past noise and bell, and warns the house once")
def warning(game: Game) -> None:
    stage(game, LIBRARY)
    eames, dunn, eye = (staff(game, name) for name in ("Eames", "Dunn", "StacksCamera"))
    home, place = (430, 310), fixture(game, "Telephone").position
    fell(game, eames, home)
    rouse(game, LIBRARY, eames, dunn)
    sets_off(game, eames)
    expect_words(game, "SUSPECTED", "the HUD while he runs")
    began, trail = game.frame, game.record(31, eames.watch())
    game.measure("his speed", sum(a.distance_to(b) for a, b in pairwise(trail)) * 2, at_least=60)
    eames.set("hearing", 9.0)
    throw(game, (610, 330), "A")
    game.step(35)
    post(eye, (570, 330), EAST)
    give_eyes(eye, 60)
    wait_for(game, "HUNTED", 2, "the alarm")
    dull(eye)
    game.until(lambda: away(eames, place) < 26, began + seconds(7.5) - game.frame, "no detour", 3)
    arrived = game.frame
    wait_for(game, WARNED, 5, "the house to be warned")
    game.measure("his seconds at the telephone", (game.frame - arrived) / 60, 2.5, 4)
    dull(eames)
    arrives(game, eames, home, 22, "to go back to his post")
    fell(game, eames, home)
    eames.place((350, 310))
    rouse(game, LIBRARY, eames, dunn)
    with game.always("he keeps from the telephone", lambda at: at.y > 280, eames.watch()):
        arrives(game, eames, home, 9, "to go straight back to his post")


@check("A blow, a chase or a body only puts the warning off")
def warning_put_off(game: Game) -> None:
    alder, birch, cobb = (staff(game, name) for name in ("Alder", "Birch", "Cobb"))
    home = (50, 190)
    for delay in ("a blow", "a chase", "a body"):
        stage(game, ORANGERY)
        if delay == "a body":
            fell(game, alder, (350, 190))
        fell(game, cobb, home)
        rouse(game, ORANGERY, cobb, birch)
        game.until(lambda: cobb.position.x > 110, seconds(4), "him to set off", every=3)
        if delay == "a blow":
            stand(game, cobb.position - Vector((15, 0)))
            game.tap("F")
            game.step(seconds(9))
            expect_words(game, "UNSEEN", "him to lie quiet")
            rouse(game, ORANGERY, cobb, birch)
        elif delay == "a chase":
            stand(game, (225, 190))
            give_eyes(cobb, 130)
            wait_for(game, "HUNTED", 2, "him to give chase")
            dull(cobb)
            use(game, AT_WARDROBE)
        else:
            give_eyes(cobb, 45)
            wakes(game, alder, 8)
        wait_for(game, WARNED, 22, f"the house to be warned after {delay}")
    game.step(seconds(1))
    place = fixture(game, "Telephone").position
    for man in (cobb, alder):
        game.until(lambda man=man: away(man, place) > 60, seconds(7), "both to leave", every=20)


@check("Once the house is warned, each man's lantern is a lamp like any other")
def lanterns(game: Game) -> None:
    def expect_light(guard: Thing, place: Point, offset: Point, is_lit: bool, why: str) -> None:
        post(guard, place, NORTH)
        stand(game, Vector(place) + Vector(offset))
        expect_words(game, "LIT" if is_lit else "IN SHADOW", f"the HUD {why}")

    stage(game, GALLERY)
    keel, nipper, marsh, lowe = (staff(game, n) for n in ("Keel", "Nipper", "Marsh", "Lowe"))
    expect_light(keel, (410, 130), (0, 50), False, "by a man before the warning")
    dismiss(keel, GALLERY)
    warn_house(game, GALLERY)
    use(game, (290, 50))
    for guard, place, offset, is_lit, why in (
        (keel, (410, 130), (0, 52), True, "52 from a captain"),
        (keel, (410, 130), (0, 68), False, "68 from a captain"),
        (nipper, (410, 130), (0, 30), False, "by a hound"),
        (marsh, (170, 310), (-40, 0), False, "behind a wall from a watchman"),
        (lowe, (190, 290), (0, -52), True, "52 from the man who warned the house"),
    ):
        expect_light(guard, place, offset, is_lit, why)
        dismiss(guard, GALLERY)
    fell(game, lowe, (310, 270))
    expect_words(game, "IN SHADOW", "a body's lantern to be dark")
    keep_away(game)
    keel.set("sight", 160.0)
    post(keel, (200, 270), EAST)
    game.step(15)
    expect_words(game, "UNSEEN", "a body in the dark to be missed")
    post(marsh, (350, 270), EAST)
    wait_for(game, "SUSPECTED", 0.5, "a body in another man's light to be found")
    dismiss(keel, GALLERY)
    rouse(game, GALLERY, lowe, marsh)
    game.step(seconds(2))
    stand(game, lowe.position + Vector((20, 0)))
    expect_words(game, "LIT", "his lantern to be alight again")
    stage(game, GALLERY)
    expect_light(keel, (410, 130), (0, 50), False, "by a man in a fresh job")


@check("The HUD's words and the prompts never overlap or leave the screen")
def tidy(game: Game) -> None:
    stage(game, STORE)
    ives, hale = staff(game, "Ives"), staff(game, "Hale")
    fell(game, ives, FLOORS[STORE])
    for place in ((207, 250), (410, 133), (300, 47), (27, 110), (613, 130), (330, 333)):
        inward = -1 if place[0] > 400 else 1
        ives.place(Vector(place) + Vector((12 * inward, 0)))
        post(hale, Vector(place) + Vector((22 * inward, 0)), EAST if inward > 0 else WEST)
        stand(game, place)
        game.step(15)
        prompts = ["E: DRAG", PROMPT, "C: TAKE COAT"] + ["R: WEDGE"] * (place[1] in (250, 133))
        for words in prompts:
            expect_words(game, words, f"every prompt at {place}")
        expect_tidy(game, f"at {place}")
    game.tap("C")
    hale.set("hearing", 3.0)
    throw(game, (400, 320), "A")
    game.step(seconds(3.3))
    for words in ("AMBER CLOCK", "IN SHADOW", "SUSPECTED", "DISGUISED"):
        expect_words(game, words, "the HUD's longest words")
    expect_tidy(game, "with the longest words")


@check("After Continue, whatever was going on at the call plays out as it did")
def replays(game: Game) -> None:
    for moment in MOMENTS:
        expect_same_again(game, moment, restart="brought round" in moment)


@check("A call remembers the HUD, lamps, doors, wedges, coats, lanterns and the bell")
def everything_saved(game: Game) -> None:
    def ring_for_her() -> None:
        stand(game, (350, 150))
        post(eye, (400, 150), WEST)
        give_eyes(eye, 60)
        wait_for(game, "HUNTED", 2, "the alarm")
        dull(eye)

    stage(game, LIBRARY)
    eye, frayne = staff(game, "StacksCamera"), staff(game, "Frayne")
    set_volume(game, "Music", 0.0)
    ring_for_her()
    game.step(seconds(2))
    call_in(game)
    carry_on(game)
    clear(game, LIBRARY)
    game.step(seconds(1))
    game.measure("the bell after Continue, in dB", game.listen(30).loudness, at_least=-45)
    wait_for(game, "UNSEEN", 5, "the bell to stop when it would have")
    warn_house(game, LIBRARY)
    wedge(game, "Lobby")
    use(game, beside(game, "Office"))
    use(game, (210, 170))
    eames = take_coat(game, LIBRARY)
    eames.place((330, 310))
    throw(game, (230, 170), "S")
    call_in(game)
    clocks = [label.text for label in game.texts() if label.text.startswith("0:")]
    carry_on(game, restart=True)
    for watcher in everyone(game):
        dull(watcher)
    game.step(2)
    times = [int(t[2:]) for t in clocks + [x.text for x in game.texts() if x.text.startswith("0:")]]
    game.expect(len(times) == 2 and abs(times[0] - times[1]) < 2, "the same time", saw=times)
    expect_words(game, "DISGUISED", "the throw to tell against her still", shown=False)
    game.step(seconds(3))
    for words in ("DISGUISED", "PEBBLES 2", "WEDGES 1"):
        expect_words(game, words, "the HUD after Continue")
    game.expect(fixture(game, "OfficeDoor").get("is_open"), "the same door to be open")
    game.expect(not fixture(game, "SouthLamp").get("is_on"), "the same lamps to be off")
    stand(game, beside(game, "Lobby"))
    expect_words(game, "R: UNWEDGE", "the same door to be wedged")
    post(frayne, (230, 170), EAST)
    stand(game, (210, 170))
    for words in ("LIT", "LIGHTS ON"):
        expect_words(game, words, "his lantern, and the switch off")
    rouse(game, LIBRARY, eames, frayne)
    stand(game, (400, 310))
    post(eames, (330, 310), EAST)
    give_eyes(eames, 130)
    wait_for(game, "HUNTED", 2, "the man who lost his coat not to be fooled")
    expect_results(game, 2, 2, spotted=2)


@check("Through seeded mischief nobody passes through anything, and all go back to work")
def mischief(game: Game) -> None:
    for job in (LIBRARY, GALLERY):
        make_mischief(game, job)


@check("A dossier from the current build still loads")
def old_dossier(game: Game) -> None:
    load_old_call(game)
    expect_words(game, "Zzz", "nobody out cold", shown=False)
    expect_words(game, "WEDGES 2", "two wedges")


@check("All four jobs can still be won from the title without a blow")
def winnable(game: Game) -> None:
    win(game)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
