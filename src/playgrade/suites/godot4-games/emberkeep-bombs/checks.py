"""Bombs in Emberkeep.

Nothing here looks for a bomb's node. The count is read from the HUD, and a blast is known by what
it does to the game's own monsters, which are stood around it as witnesses.
"""

import json
import re
from itertools import pairwise

import numpy as np

from playgrade.checks import (
    Box,
    Gait,
    Game,
    Picture,
    Thing,
    Vector,
    check,
    has_changed,
    holds_text,
    is_passable,
    is_reachable,
    is_solid,
    seconds,
    shows_text,
    spot,
)

from .playing import (
    Point,
    arrive,
    calm,
    choose,
    health,
    part,
    progress,
    push,
    rest,
    set_health,
    set_option,
    stand,
    swing,
    travel,
    walk_to,
    win,
    wren,
)

BUNDLES = {"gatehouse": (88, 104), "cistern": (152, 376), "forge": (320, 304)}
COURT = Vector((136, 352))  # open floor in the Gatehouse
ASIDE = (232, 336)  # in sight of it, and out of harm's way
AT_CRACKS, GALLERY, PASSAGE = (160, 60), (160, 136), (160, 8)
LAVA = Vector((384, 432))  # the edge of a pool in the Smithy
VAULT_CHEST = (160, -48)
FUSE = seconds(2)
BURNT_OUT = FUSE + 20
STURDY = 30  # a witness's health
ANY_COUNT = re.compile(r"(?<![\w ])BOMBS\s*\d", re.IGNORECASE)
OLD_SAVE = {
    "version": 1,
    "level": "cistern",
    "entrance": "Hearth",
    "health": 10,
    "max_health": 10,
    "keys": 1,
    "gold": 37,
    "slain": 9,
    "facts": ["gatehouse/Key", "gatehouse/LockedDoor", "cistern/Lever", "cistern/Gate"],
}


def visit(game: Game, level: str) -> None:
    travel(game, level)
    calm(game)


def begin(game: Game) -> None:
    set_option(game, "music", 0.0)
    choose(game, "NEW GAME")
    calm(game)


def cross(game: Game, place: Point) -> None:
    """Walk on to a spot from the east."""
    stand(game, Vector(place) + Vector((24, 0)))
    walk_to(game, place)
    game.step(10)


def expect_bombs(game: Game, count: int, note: str) -> None:
    game.expect(holds_text(game, f"BOMBS {count}"), note)


def arm(game: Game, *levels: str) -> None:
    """Start a game and fetch those floors' bundles, ending on the last of them."""
    begin(game)
    for taken, level in enumerate(levels, start=1):
        if progress(game, "level") != level:
            visit(game, level)
        cross(game, BUNDLES[level])
        expect_bombs(game, min(3 * taken, 8), f"the bundle in the {level} to be picked up")


def light(game: Game, place: Point, then: Point | None = None) -> int:
    """Set a bomb down there and get clear. Returns the frame of the key press."""
    stand(game, place)
    pressed = game.frame
    game.tap("K")
    if then:
        game.step(3)
        stand(game, then)
    else:
        game.step(15)  # time for any flourish before the next press
    return pressed


def bomb(game: Game, place: Point, then: Point) -> None:
    """Set one down, get clear, and wait until it has gone off."""
    wait_until(game, light(game, place, then) + BURNT_OUT)


def wait_until(game: Game, frame: int) -> None:
    game.step(max(frame - game.frame, 0))


def witness(game: Game, name: str, place: Point, rooted: bool = True) -> Thing:
    """Stand one of the floor's monsters there, with health to spare."""
    monster = game.find(name, group="monsters")
    monster.place(place)
    monster.call("set_physics_process", not rooted)
    set_health(monster, STURDY)
    return monster


def expect_loss(game: Game, monster: Thing, points: int, who: str) -> None:
    game.measure(f"the health lost by {who}", STURDY - health(monster), points, points)


def hurt_at(game: Game, frames: int, *things: Thing) -> list[list[int]]:
    """Play on, and return for each of them the frames at which it lost health."""
    watches = [part(thing, "Health").watch("current") for thing in things]
    began, first = game.frame, game.sample(*watches)
    rows = [first, *game.record(frames, *watches, things[0].watch("exists"))]
    return [
        [began + n for n, (a, b) in enumerate(pairwise(rows), start=1) if (b[i] or 0) < (a[i] or 0)]
        for i in range(len(things))
    ]


def blast_frame(game: Game, monster: Thing) -> int:
    [frames] = hurt_at(game, seconds(3), monster)
    game.expect(len(frames) == 1, "one blast to hurt the monster beside the bomb", saw=frames)
    return frames[0] if frames else game.frame


def scenery(game: Game) -> Picture:
    """The screen without its words, so that a passing notice does not count."""
    return game.picture([text.thing for text in game.texts()], words_only=True)


def area(game: Game, left: float, top: float, right: float, bottom: float) -> Box:
    """Where a rectangle of the level is on the screen."""
    corner, opposite = game.to_screen((left, top)), game.to_screen((right, bottom))
    assert corner is not None and opposite is not None
    return Box(*corner, *opposite)


def greys(picture: Picture, box: Box) -> np.ndarray:
    return picture.crop(box).pixels.mean(axis=2)


def expect_wall(game: Game, stands: bool, note: str) -> None:
    reader = is_solid if stands else is_passable
    game.expect(reader(game, wren(game), AT_CRACKS, PASSAGE), note)


def open_chest(game: Game) -> None:
    stand(game, Vector(VAULT_CHEST) + Vector((0, 26)))
    push(game, "W", 14)
    game.tap("E")
    game.step(seconds(1.5))


def expect_hearts(game: Game, hearts: int, note: str) -> None:
    game.measure(note, part(wren(game), "Health").get("maximum") / 2, hearts, hearts)


def try_again(game: Game) -> None:
    game.until(lambda: holds_text(game, "YOU HAVE FALLEN"), seconds(3), "defeat", every=10)
    choose(game, "TRY AGAIN")
    calm(game)


@check("Each floor has one bundle of three, and the bag holds eight")
def supply(game: Game) -> None:
    arm(game, "gatehouse", "cistern", "forge")
    for _ in range(2):
        bomb(game, (100, 500), (400, 500))
    for level, place in BUNDLES.items():
        visit(game, level)
        cross(game, place)
        expect_bombs(game, 6, f"the bundle in the {level} to stay taken")


@check("A Sentinel leaves one bomb, which waits on the floor while the bag is full")
def sentinels_leave_bombs(game: Game) -> None:
    arm(game, "gatehouse", "cistern", "forge")
    first, second, clear = (400, 496), (480, 528), (320, 496)
    sentinel = witness(game, "Sentinel", first)
    set_health(sentinel, 1)
    stand(game, (400, 476))
    swing(game, "S")
    game.expect(not sentinel.exists or health(sentinel) == 0, "a cut from behind to kill it")
    game.step(seconds(1))
    cross(game, first)
    expect_bombs(game, 8, "a full bag to take no more")
    set_health(witness(game, "Sentinel2", second), 1)
    bomb(game, (480, 548), clear)
    bomb(game, (100, 500), clear)
    bomb(game, (100, 500), clear)
    cross(game, first)
    expect_bombs(game, 6, "the bomb that was left for later to be there still")
    cross(game, second)
    expect_bombs(game, 7, "a Sentinel killed by a blast to leave one too")
    game.expect(holds_text(game, "GOLD 0"), "no other loot from them")


@check("Bundles, the HUD's icon and count, and the new control can be seen", pictures=True)
def interface(game: Game) -> None:
    begin(game)
    stand(game, COURT)
    bare = scenery(game)
    for level, place in BUNDLES.items():
        if level != "gatehouse":
            visit(game, level)
        viewpoint = Vector(place) + Vector((36, 0))
        stand(game, viewpoint)
        lying = scenery(game)
        cross(game, place)
        stand(game, viewpoint)
        game.step(seconds(2))
        gone = has_changed(lying, scenery(game), spot(game, place, 14), at_least=0.12)
        game.expect(gone, f"a bundle to be seen in the {level} until it is taken")
    visit(game, "gatehouse")
    stand(game, COURT)
    game.expect(shows_text(game, "BOMBS 8"))
    gold, count = (
        next(text.box for text in game.texts() if word in text.text.upper())
        for word in ("GOLD", "BOMBS")
    )
    game.expect(count.bottom > gold.top + 20, "the count to be under the gold", saw=count)
    row = Box(0, count.top - 4, 240, count.bottom + 4)
    icon = int(bare.crop(row).differs_from(scenery(game).crop(row)).sum())
    game.measure("the pixels of an icon beside the count", icon, at_least=40)
    game.tap("Escape")
    game.step(10)
    for line in ("K: BOMB", "J: SWORD", "E: USE"):
        game.expect(shows_text(game, line), "the pause menu to list the controls")


@check("The count appears with the first bomb and stays at zero; an empty bag sets nothing down")
def count_on_hud(game: Game) -> None:
    begin(game)
    slime = witness(game, "Slime", COURT + Vector((20, 0)))
    bomb(game, COURT, ASIDE)
    game.expect(~holds_text(game, ANY_COUNT), "no count before the first bomb")
    cross(game, BUNDLES["gatehouse"])
    for left in (2, 1, 0):
        light(game, (136, 160), ASIDE)
        expect_bombs(game, left, "the count to drop as a bomb is set down")
    game.step(BURNT_OUT)
    bomb(game, COURT, ASIDE)
    expect_loss(game, slime, 0, "a monster beside bombs that Wren did not have")
    visit(game, "cistern")
    expect_bombs(game, 0, "the count to stay")


@check("One press of K or the gamepad's Y is one bomb, and only three burn at once")
def setting_down(game: Game) -> None:
    arm(game, "cistern", "gatehouse")
    slime = witness(game, "Slime", COURT + Vector((20, 0)))
    stand(game, (56, 160))
    game.tap("K", seconds(0.7))
    expect_bombs(game, 5, "a held key to spend one bomb")
    stand(game, (136, 160))
    game.tap("pad y")
    game.step(15)
    expect_bombs(game, 4, "the gamepad's Y to spend one")
    light(game, (64, 300))
    bomb(game, COURT, ASIDE)
    expect_bombs(game, 3, "a fourth not to be spent while three burn")
    expect_loss(game, slime, 0, "a monster beside where the fourth would be")
    bomb(game, COURT, ASIDE)
    expect_loss(game, slime, 3, "that monster, once the three have gone off")


@check("A lit bomb is in nobody's way, stays put, and goes off after two seconds")
def fuse(game: Game) -> None:
    arm(game, "gatehouse")
    slime = witness(game, "Slime", COURT + Vector((0, -30)))
    pressed = light(game, COURT)
    push(game, "A", 16)
    game.measure("how far past the bomb Wren walks", push(game, "D", 62).x - COURT.x, at_least=35)
    stand(game, ASIDE)
    expect_bombs(game, 2, "a lit bomb not to be picked up")
    game.measure("the fuse in seconds", (blast_frame(game, slime) - pressed) / 60, 1.85, 2.15)


@check("The bomb blinks or sparks, and its blast is big, bright and soon gone", pictures=True)
def sights(game: Game) -> None:
    arm(game, "gatehouse")
    set_option(game, "shake", False)
    stand(game, ASIDE)
    game.step(seconds(2))
    before, close, wide = scenery(game), spot(game, COURT, 24), spot(game, COURT, 64)
    pressed = light(game, COURT, ASIDE)
    burning = []
    for frame in (20, 27, 45, 58, 74, 91, 100, 108):
        wait_until(game, pressed + frame)
        burning.append(scenery(game).crop(close))
    shown = [int(look.differs_from(before.crop(close)).sum()) for look in burning]
    game.measure("the bomb's pixels early in the fuse", max(shown[:4]), at_least=50)
    game.measure("the bomb's pixels late in the fuse", max(shown[4:]), at_least=50)
    blinks = max(int(a.differs_from(b).sum()) for a, b in pairwise(burning))
    game.measure("the pixels that blink or spark", blinks, at_least=4)
    covered, brightened = [], []
    for frame in range(FUSE - 8, FUSE + 36, 4):
        wait_until(game, pressed + frame)
        now = scenery(game)
        covered.append(float(now.crop(wide).differs_from(before.crop(wide)).mean()))
        brightened.append(float((greys(now, wide) > greys(before, wide) + 40).mean()))
    game.measure("the share of the ground that the blast covers", max(covered), at_least=0.45)
    game.measure("the share that it makes much brighter", max(brightened), at_least=0.12)
    game.measure("the frames it is seen for", 4 * sum(c > 0.08 for c in covered), at_least=10)
    wait_until(game, pressed + FUSE + seconds(2.2))
    left = float((greys(scenery(game), wide) > greys(before, wide) + 40).mean())
    game.measure("the share still bright two seconds on", left, at_most=0.03)


@check("The fuse hisses and the blast booms, as the settings allow")
def sounds(game: Game) -> None:
    arm(game, "gatehouse")
    near = COURT + Vector((64, 0))
    game.step(seconds(2))
    wait_until(game, light(game, COURT, near) + 30)
    hiss = [game.listen(26).loudness for _ in range(3)]
    game.measure("the hiss at its quietest, in dB", min(hiss), at_least=-60)
    game.measure("the boom over the hiss, in dB", game.listen(50).loudness - max(hiss), at_least=3)
    game.step(seconds(1.7))
    game.measure("the sound two seconds on, in dB", game.listen(20).loudness, at_most=-65)
    set_option(game, "effects", 0.0)
    set_option(game, "shake", False)
    game.step(10)
    pressed = light(game, COURT, near)
    wait_until(game, pressed + FUSE - 10)
    views = []
    for _ in range(15):
        views.append(spot(game, COURT).centre)
        game.step(2)
    game.measure("the sound with Effects at zero, in dB", game.sound(pressed).loudness, at_most=-75)
    shaken = max(view.distance_to(views[0]) for view in views)
    game.measure("how far the view shakes with Screen Shake off", shaken, at_most=1)


@check("A blast takes 3 from each monster within reach, once, and throws it back")
def reach(game: Game) -> None:
    arm(game, "gatehouse")
    offsets = {"Slime": (34, 0), "Slime2": (-24, -24), "Bat": (0, 34)}
    within = [witness(game, name, COURT + Vector(at)) for name, at in offsets.items()]
    beyond = witness(game, "Slime3", COURT + Vector((-56, 0)))
    corner = witness(game, "Slime4", COURT + Vector((39, -39)))
    late = witness(game, "Bat2", (64, 160))
    loose = witness(game, "Acolyte", COURT + Vector((0, -20)), rooted=False)
    light(game, COURT, ASIDE)
    game.until(lambda: health(within[0]) < STURDY, seconds(3), "a blast", every=2)
    game.step(10)
    late.place(COURT)
    game.step(seconds(1))
    for monster in [*within, loose]:
        expect_loss(game, monster, 3, f"{monster}, within reach")
    expect_loss(game, beyond, 0, "a monster 56 pixels away")
    expect_loss(game, corner, 0, "a monster 55 pixels away on the diagonal")
    expect_loss(game, late, 0, "a monster that came just after the blast")
    game.measure("how far one is thrown", COURT.y - 20 - loose.position.y, at_least=4)


@check("Shields and the Warden's armour are no help, and a blast dazes him")
def shields_and_armour(game: Game) -> None:
    arm(game, "forge")
    sentinel = witness(game, "Sentinel", (400, 480))
    bomb(game, (400, 504), (320, 504))
    expect_loss(game, sentinel, 3, "a Sentinel that faces the bomb")
    warden = game.find("Warden")
    part(wren(game), "Hurtbox").set("collision_layer", 0)  # his fire is not what is being tried
    pressed = light(game, (320, 104), (320, 170))
    wait_until(game, pressed + FUSE - 30)
    part(warden, "Sight").set("reach", 200)
    wait_until(game, pressed + FUSE - 10)
    game.expect(holds_text(game, "THE CINDER WARDEN"), "the Warden to wake")
    wait_until(game, pressed + FUSE + 35)
    game.measure("the health that the Warden loses", 18 - health(warden), 3, 3)
    dazed_at = warden.position
    game.step(40)
    game.measure("how far he walks while dazed", warden.position.distance_to(dazed_at), at_most=3)
    stand(game, warden.position + Vector((0, 26)))
    swing(game, "W")
    game.measure("his loss after a cut while dazed", 18 - health(warden), 4, 4)
    game.step(seconds(1.2))
    stand(game, warden.position + Vector((0, 28)))
    swing(game, "W")
    game.measure("his loss after a cut once he has recovered", 18 - health(warden), 4, 4)


@check("Kills by a blast leave loot, add to the tally and open the Smithy's gate")
def kills(game: Game) -> None:
    arm(game, "forge")
    centre = Vector((400, 496))
    offsets = {"Sentinel": (24, 0), "Sentinel2": (-24, 0), "Acolyte": (0, 24), "Bat": (0, -24)}
    for name, offset in offsets.items():
        set_health(witness(game, name, centre + Vector(offset)), 3)
    bomb(game, centre, (320, 496))
    game.step(seconds(1))
    game.expect(progress(game, "slain") == 4, "four slain", saw=progress(game, "slain"))
    game.expect(is_passable(game, wren(game), (496, 432), (496, 380)), "the gate to rise")
    warden = witness(game, "Warden", (320, 96))
    set_health(warden, 3, 18)
    bomb(game, (320, 120), (400, 140))
    game.step(seconds(1))
    stand(game, (320, 124))
    game.hold("W")
    game.until(lambda: holds_text(game, "THE EMBER IS HOME"), seconds(3), "the Ember", every=5)


@check("Wren loses one heart to a blast, unless she is dashing or was just hurt")
def own_blast(game: Game) -> None:
    arm(game, "cistern", "gatehouse")
    player = wren(game)
    pressed = light(game, COURT, COURT + Vector((28, 0)))
    fuse_frames = blast_frame(game, player) - pressed
    game.measure("the health that she loses", 8 - health(player), 2, 2)
    game.step(seconds(1))
    set_health(player, 8)
    pressed = light(game, COURT, COURT + Vector((-16, 0)))
    wait_until(game, pressed + fuse_frames - 5)
    game.hold("D")
    game.tap("L")
    game.release()
    game.step(seconds(1))
    game.measure("the health that she loses dashing through it", 8 - health(player), 0, 0)
    pressed = light(game, COURT)
    wait_until(game, pressed + fuse_frames - 35)
    slime = witness(game, "Slime", COURT + Vector((2, 0)))
    part(slime, "Hitbox").set("active", True)
    game.step(6)
    slime.place((64, 160))
    game.step(20)
    stand(game, COURT)
    game.step(seconds(1))
    game.measure("the health that she loses to a slime and then a blast", 8 - health(player), 1, 1)


@check("A blast breaks pots and throws levers, but spares doors, gates and things on the floor")
def props(game: Game) -> None:
    arm(game, "gatehouse", "cistern")
    player, clear = wren(game), (120, 340)
    pots = game.find_all("Pot*", kind="body", near=((290, 403), 20))
    light(game, (292, 380))
    light(game, (480, 250))
    bomb(game, (672, 256), clear)
    game.expect(len(pots) == 2 and not any(pot.exists for pot in pots), "both pots to break")
    game.expect(is_solid(game, player, (480, 256), (480, 200)), "the gate to stand")
    game.expect(is_solid(game, player, (672, 256), (672, 200)), "the locked door to stand")
    light(game, (96, 104))
    bomb(game, (496, 392), clear)
    game.step(30)
    game.expect(is_passable(game, player, (480, 256), (480, 200)), "the lever to raise the gate")
    cross(game, (72, 104))
    game.expect(holds_text(game, "KEYS 1"), "the key to have survived a blast")


@check("Walls and shut doors and gates give cover; water, braziers and monsters give none")
def cover(game: Game) -> None:
    arm(game, "forge", "cistern", "gatehouse")
    walled = witness(game, "Slime", (200, 104))
    barred = witness(game, "Slime2", (416, 232))
    light(game, (416, 268))
    bomb(game, (168, 120), (200, 124))
    expect_loss(game, walled, 0, "a monster behind a wall")
    expect_loss(game, barred, 0, "a monster behind a locked door")
    game.measure("the health that Wren loses behind a wall", 8 - health(wren(game)), 0, 0)
    cross(game, (216, 104))
    stand(game, (416, 280))
    push(game, "W", 30)
    game.step(30)
    behind_brazier = witness(game, "Slime3", (120, 90))
    witness(game, "Slime4", (120, 138))
    behind_monster = witness(game, "Acolyte", (120, 154))
    light(game, (416, 268))
    bomb(game, (120, 120), ASIDE)
    expect_loss(game, barred, 3, "a monster beyond that door once it is open")
    expect_loss(game, behind_brazier, 3, "a monster behind a brazier")
    expect_loss(game, behind_monster, 3, "a monster behind another")
    visit(game, "cistern")
    across = witness(game, "Slime", (408, 320))
    gated = witness(game, "Slime2", (480, 216))
    light(game, (480, 248))
    bomb(game, (376, 320), (120, 340))
    expect_loss(game, across, 3, "a monster across the water")
    expect_loss(game, gated, 0, "a monster behind a shut gate")


@check("Bombs set each other off 0.2 seconds apart, within reach and cover, and each blast counts")
def chain(game: Game) -> None:
    arm(game, "forge", "cistern", "gatehouse")
    first = witness(game, "Slime", (72, 352))
    shared = witness(game, "Slime2", (113, 328))
    last = witness(game, "Slime3", (190, 352))
    for x in (96, 130, 164):
        game.step(30)
        light(game, (x, 352), (232, 300))
    early, both, late = hurt_at(game, seconds(2.5), first, shared, last)
    game.expect(early and late, "blasts at both ends of a row of three", saw=(early, late))
    game.expect(len(both) == 2, "a monster between two to be hurt by each", saw=both)
    if early and late and len(both) == 2:
        game.measure("the frames from the first blast to the second", both[1] - both[0], 8, 17)
        game.measure("the frames from the first blast to the third", late[0] - early[0], 18, 32)
    walled = witness(game, "Slime", (224, 136))
    light(game, (168, 128))
    game.step(seconds(1))
    pressed = light(game, (200, 128), ASIDE)
    game.measure("a fuse behind a wall, in frames", blast_frame(game, walled) - pressed, 105, 135)
    far = witness(game, "Slime2", (180, 352))
    light(game, (96, 352))
    game.step(seconds(1))
    pressed = light(game, (154, 352), (232, 300))
    game.measure("a fuse 58 pixels off, in frames", blast_frame(game, far) - pressed, 105, 135)


@check("A blast crosses lava, and never makes a fuse longer")
def lava_and_short_fuses(game: Game) -> None:
    arm(game, "forge", "gatehouse")
    first, last = witness(game, "Slime", (72, 352)), witness(game, "Slime2", (190, 352))
    for x in (96, 164, 130):  # the middle one's blast reaches the second just before it burns out
        light(game, (x, 352), (232, 300))
        game.step(2)
    early, late = hurt_at(game, seconds(2.5), first, last)
    game.expect(early and late, "blasts at both ends of a row of three", saw=(early, late))
    game.measure("the frames between bombs lit 14 frames apart", late[0] - early[0], 9, 19)
    visit(game, "forge")
    across = witness(game, "Bat", LAVA + Vector((16, 0)))
    bomb(game, LAVA + Vector((-16, 0)), (100, 500))
    expect_loss(game, across, 3, "a monster over the lava")


@check("Only a blast that reaches the cracked wall brings it down, and no other wall breaks")
def cracked_wall(game: Game) -> None:
    arm(game, "gatehouse", "cistern")
    stand(game, AT_CRACKS)
    for _ in range(4):
        swing(game, "W")
    game.measure("how far north Wren gets after the sword", push(game, "W", 30).y, at_least=48)
    light(game, (160, 112))
    bomb(game, (400, 60), (480, 140))
    expect_wall(game, True, "the wall to stand after a blast out of reach")
    game.expect(is_solid(game, wren(game), (400, 60), (400, 24)), "a sound wall to stand")
    bomb(game, (184, 66), GALLERY)
    game.step(30)
    for x in (152, 168):
        stand(game, (x, 60))
        game.measure("how far north she gets after a blast", push(game, "W", 45).y, at_most=24)
    game.expect(is_solid(game, wren(game), (200, 60), (200, 24)), "the wall beside it to stand")


@check("The cracks can be seen, and the vault only once they have given way", pictures=True)
def vault_looks(game: Game) -> None:
    arm(game, "cistern")
    stand(game, (160, 56))
    game.step(20)
    beyond = greys(scenery(game), area(game, 96, -80, 224, 12))
    game.measure("the share lit beyond the wall", float((beyond > 42).mean()), at_most=0.03)
    stand(game, (160, 100))
    game.step(20)
    whole = scenery(game)
    sound = greys(whole, area(game, 208, 32, 224, 48))
    tiles = [greys(whole, area(game, x, 32, x + 16, 48)) for x in (144, 160)]
    marks = np.mean([abs(tile - sound - np.median(tile - sound)) > 20 for tile in tiles])
    game.measure("the share of the two tiles unlike sound wall", float(marks), at_least=0.03)
    bomb(game, AT_CRACKS, GALLERY)
    stand(game, (160, 100))
    game.step(seconds(2))
    opening = has_changed(whole, scenery(game), area(game, 146, 18, 174, 46), at_least=0.25)
    game.expect(opening, "an opening where the wall was")
    for occasion in ("at once", "on a later visit"):
        stand(game, (160, 56))
        walk_to(game, (160, -28))
        game.step(30)
        room, picture = area(game, 96, -84, 224, 0), scenery(game)
        game.expect(
            room.within(game.screen_size) == room, f"all the vault in view {occasion}", room
        )
        parts = {
            "floor's west half": (98, -78, 144, -2),
            "floor's east half": (176, -78, 222, -2),
            "passage": (146, 2, 174, 30),
            "north wall": (96, -88, 224, -81),
            "west wall": (91, -78, 96, -2),
            "east wall": (224, -78, 229, -2),
        }
        for name, edges in parts.items():
            drawn = float((greys(picture, area(game, *edges)) > 36).mean())
            game.measure(f"the share of the {name} that is drawn {occasion}", drawn, at_least=0.4)
        visit(game, "cistern")


@check("The vault is walled all round, and its chest gives one heart vessel")
def vault(game: Game) -> None:
    arm(game, "cistern")
    bomb(game, AT_CRACKS, GALLERY)
    game.step(30)
    stand(game, AT_CRACKS)
    walk_to(game, (160, -24))
    game.expect(~is_reachable(game, wren(game), (160, -140), Gait(10)), "no other way out")
    for start, key, end in (
        ((130, -40), "A", (101, -40)),
        ((190, -40), "D", (219, -40)),
        ((160, -66), "W", (160, -75)),
    ):
        stand(game, start)
        stopped = push(game, key, 40)
        game.measure(f"how far from {end} a wall stops her", stopped.distance_to(end), at_most=7)
    open_chest(game)
    expect_hearts(game, 5, "her hearts after opening the chest")
    open_chest(game)
    visit(game, "gatehouse")
    visit(game, "cistern")
    expect_wall(game, False, "the wall to stay down")
    open_chest(game)
    expect_hearts(game, 5, "her hearts after coming back to it")


@check("The pause menu and signs stop a fuse and its hiss, which then carry on")
def pausing(game: Game) -> None:
    arm(game, "gatehouse")
    for left, key, what in ((2, "Escape", "the pause menu"), (1, "E", "a sign")):
        slime = witness(game, "Slime", COURT + Vector((24, 0)))
        pressed = light(game, COURT, (88, 296))
        game.step(35)
        stopped = game.frame
        game.tap(key)
        game.expect(game.is_paused, f"{what} to stop the game")
        game.tap("K")
        game.step(30)
        game.measure(f"the sound during {what}, in dB", game.listen(150).loudness, at_most=-65)
        expect_loss(game, slime, 0, f"a monster during {what}")
        waited = game.frame - stopped
        game.tap(key)
        game.step(20)
        game.measure(f"the hiss after {what}, in dB", game.listen(25).loudness, at_least=-60)
        burnt = blast_frame(game, slime) - pressed - waited
        game.measure(f"the frames of fuse around {what}", burnt, 108, 132)
        expect_bombs(game, left, f"K to do nothing during {what}")


@check("The bag goes up and down stairs, and lit bombs do not")
def stairs(game: Game) -> None:
    arm(game, "cistern", "gatehouse")
    game.step(seconds(1))
    light(game, (488, 112))
    game.hold("W")
    arrive(game)
    game.expect(progress(game, "level") == "cistern", "the stairs to lead down")
    expect_bombs(game, 5, "her bombs to come down with her")
    stand(game, (88, 320))
    game.hold("W")
    arrive(game)
    calm(game)
    game.step(20)
    game.measure("the sound on coming back up, in dB", game.listen(150).loudness, at_most=-65)
    game.measure("the health that she loses there", 8 - health(wren(game)), 0, 0)
    expect_bombs(game, 5, "her bombs to come back up with her")
    for place in ((460, 160), (400, 160), (340, 160)):
        light(game, place)
    expect_bombs(game, 2, "the bomb left behind not to count as burning")


@check("Her own bomb can kill Wren, and Try Again goes back to the last save")
def death(game: Game) -> None:
    arm(game, "gatehouse")
    visit(game, "cistern")
    cross(game, BUNDLES["cistern"])
    bomb(game, AT_CRACKS, GALLERY)
    open_chest(game)
    expect_hearts(game, 5, "her hearts after the vault")
    player = wren(game)
    set_health(player, 1, 10)
    pressed = light(game, GALLERY)
    game.step(seconds(1.1))
    light(game, (88, 336), GALLERY)  # still burning at the defeat, just where she will wake
    wait_until(game, pressed + FUSE + 12)
    game.expect(health(player) == 0, "her own bomb to kill her", saw=health(player))
    game.tap("K")
    game.step(5)
    expect_bombs(game, 3, "K to do nothing once she has fallen")
    try_again(game)
    game.step(20)
    game.measure("the sound after Try Again, in dB", game.listen(130).loudness, at_most=-65)
    game.measure("her health", health(wren(game)), 8, 8)
    expect_bombs(game, 3, "the bombs that she had at the save")
    expect_wall(game, True, "the wall to be whole again")
    cross(game, BUNDLES["cistern"])
    expect_bombs(game, 6, "the bundle to be back")
    bomb(game, AT_CRACKS, GALLERY)
    open_chest(game)
    expect_hearts(game, 5, "her hearts after opening the chest anew")


@check("Continue brings back the bombs, the wall and the chest, and New Game does not")
def saving(game: Game) -> None:
    arm(game, "cistern")
    bomb(game, AT_CRACKS, GALLERY)
    open_chest(game)
    rest(game)
    bomb(game, GALLERY, (120, 340))
    game.restart()
    choose(game, "CONTINUE")
    calm(game)
    cross(game, BUNDLES["cistern"])
    expect_bombs(game, 2, "the bombs that she had at the hearth, and no bundle")
    expect_wall(game, False, "the wall to be down")
    open_chest(game)
    expect_hearts(game, 5, "her hearts, with the chest already empty")
    for _ in range(2):
        bomb(game, GALLERY, (120, 340))
    rest(game)
    game.restart()
    choose(game, "CONTINUE")
    expect_bombs(game, 0, "an empty bag to be shown still")
    game.tap("Escape")
    choose(game, "QUIT TO TITLE")
    begin(game)
    visit(game, "cistern")
    game.expect(~holds_text(game, ANY_COUNT), "no count in a new game")
    expect_wall(game, True, "a whole wall in a new game")
    cross(game, BUNDLES["cistern"])
    expect_bombs(game, 3, "a fresh bundle in a new game")


@check("A save from before there were bombs still loads")
def old_save(game: Game) -> None:
    game.restart(saves={"adventure.json": json.dumps(OLD_SAVE)})
    choose(game, "CONTINUE")
    game.expect(progress(game, "level") == "cistern", "to wake in the Cistern")
    for words in ("KEYS 1", "GOLD 37"):
        game.expect(holds_text(game, words))
    expect_hearts(game, 5, "her hearts")
    game.expect(is_passable(game, wren(game), (480, 256), (480, 200)), "the gate to be open still")
    game.expect(~holds_text(game, ANY_COUNT), "no bombs")
    game.expect(not game.errors, "no script errors", saw=game.errors)


@check("The game can still be won from the title with the sword alone")
def winnable(game: Game) -> None:
    win(game)
    game.expect(not game.errors, "no script errors", saw=game.errors)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
