"""Chicane Cup, the other way round.

Places come from our own survey of the roads, so it does not matter how the game now counts them.
"""

import math
import re

import numpy as np
from numpy.typing import NDArray

from playgrade.checks import Box, Game, Picture, Vector, check, holds_text, seconds

from .circuits import ROADS, Road
from .playing import (
    RIVALS,
    await_green,
    await_results,
    car,
    career,
    enter,
    from_pause,
    practise,
    press,
    put,
    set_pace,
    skip_laps,
    steer,
    view,
    win_the_cup,
)

NEW = BAY, MESA, FROST = tuple(road.turned_round() for road in ROADS)
CANYON, ICE = MESA.length - 343, FROST.length - 466  # their middles
SLOTS = [(-8 - 5 * n, 3 if n % 2 else -3) for n in range(6)]
# These go by the old direction, in the order of the circuits.
PADS = (((140, -3), (560, 3)), ((520, 3), (635, -3)), ((290, 3), (655, -3)))
ARROWS = ((35, 235, 372), (40, 280, 405), (20, 146, 355, 566))
OLD_LAPS = (  # each rival, alone and from a flying start
    (20.6, 19.7, 21.4, 20.6, 21.4),
    (22.9, 22.9, 22.7, 24.0, 23.6),
    (23.6, 23.3, 23.8, 24.1, 24.5),
)
CALL = re.compile(r"(HAIRPIN )?(LEFT|RIGHT)|JUMP|ICE")
OLD_SAVE = career('"bay": 1, "mesa": 3', '"bay": 0.01, "mesa": 21.5')
MIDDLE = Vector((320, 180))


def yellow(picture: Picture) -> NDArray[np.bool_]:
    red, green, blue = picture.pixels.astype(int).transpose(2, 0, 1)
    return np.asarray((red > 110) & (green > 0.72 * red) & (blue < 0.42 * red))


def white(picture: Picture) -> NDArray[np.bool_]:
    return np.asarray(picture.pixels.min(axis=2) > 190)


def rightwardness(mask: NDArray[np.bool_]) -> float:
    """Towards 1 for arrowheads that point right, -1 for left, and 0 for both or neither."""
    if mask.sum() < 20:
        return 0
    down, across = np.gradient(mask.astype(float))
    below = np.sign(np.arange(len(mask)) - np.nonzero(mask)[0].mean())[:, None]
    return float(2 * (down * across * below).sum() / ((down**2 + across**2).sum() + 1e-9))


def overhead(game: Game, road: Road, metres: float, side: float, radius: float) -> Picture:
    """A square of road from above, with the new direction to the right."""
    spot = road.point(metres, side)
    left = road.point(metres, side - 1) - spot
    picture = view(game, spot + Vector((0, 5, 0)), spot, 90, up=left)
    return picture.crop(Box.around(MIDDLE, radius * 36))


def facing(game: Game, road: Road, name: str = "Player") -> float:
    metres, _ = road.locate(car(game, name).position)
    return math.cos(car(game, name).get("rotation:y") - road.heading(metres))


@check("The field lines up on the other side of the line, also after a restart")
def grid(game: Game) -> None:
    for road in NEW:
        enter(game, road)
        for _ in range(2):
            for name, slot in zip((*RIVALS, "Player"), SLOTS, strict=True):
                off = car(game, name).position.distance_to(road.point(*slot))
                game.measure(f"how far {name} is from its slot", off, at_most=1)
                game.measure(f"how well {name} faces the line", facing(game, road, name), 0.7)
            game.expect(holds_text(game, "6TH"))
            from_pause(game, "RESTART")


@check("The grid's boxes have moved, and the gantry faces them", pictures=True)
def start_looks(game: Game) -> None:
    for road, old in zip(NEW, ROADS, strict=True):
        practise(game, road, parking=-100)
        put(game, "Player", road, -60)
        game.step(2)
        for metres, side in SLOTS[::5]:
            front = white(overhead(game, road, metres + 2.5, side, 1)).mean()
            game.measure("the paint before a car's nose", float(front), at_least=0.08)
            left = white(overhead(game, old, metres + 2.5, side, 1)).mean()
            game.measure("the paint left of the old grid", float(left), at_most=0.02)
        gantry = view(game, road.point(-25, 0, 3), road.point(0, 0, 6.3), 20)
        red, green, blue = gantry.crop(Box(220, 190, 420, 250)).pixels.astype(int).T
        lit = int(((green > 200) & (red < 120) & (blue < 140)).sum())
        game.measure("the pixels of green lamp seen from the grid", lit, at_least=1500)
        letters = yellow(gantry.crop(Box(0, 108, 640, 182))).sum(axis=0)
        game.measure("the pixels of the banner's words", int(letters.sum()), at_least=4000)
        # CHICANE CUP has its space right of the middle; in a mirror it would be on the left.
        game.expect(letters[405:440].sum() < letters[200:235].sum() / 2, "words that read forwards")


@check("Every arrow on a road or a boost pad points the new way", pictures=True)
def painted_arrows(game: Game) -> None:
    for road, arrows, pads in zip(NEW, ARROWS, PADS, strict=True):
        enter(game, road)
        for old in arrows:
            mask = white(overhead(game, road, -old, 0, 3.6))
            game.measure(f"the lean of an arrow in {road.title}", rightwardness(mask), 0.25)
        for old, side in pads:
            mask = overhead(game, road, -old, -side, 1.7).pixels[..., 1] > 150
            game.measure(f"the lean of a pad's arrows in {road.title}", rightwardness(mask), 0.25)


@check("Corner boards face the traffic and point into the turn", pictures=True)
def boards(game: Game) -> None:
    for road in NEW:
        enter(game, road)
        for n, corner in enumerate(road.corners):
            hand = math.copysign(1, corner.degrees)
            metres = corner.start + (corner.end - corner.start) * (n % 3 + 1) / 4
            board = road.point(metres, -hand * 12.5, 2.5)
            eye = road.point(metres - 12, -hand * 6, 2.5)
            fov = math.degrees(2 * math.atan(2.4 / eye.distance_to(board)))
            face = view(game, eye, board, fov).crop(Box.around(MIDDLE, 70))
            lean = hand * rightwardness(yellow(face))
            game.measure(f"the lean of a board at {road.title}'s turn {n + 1}", lean, at_least=0.25)


@check("Laps and places count in the new direction, and not in the old")
def laps(game: Game) -> None:
    for road, old in zip(NEW, ROADS, strict=True):
        practise(game, road)
        put(game, "Player", road, 20)
        put(game, "Vega", road, 40, 9)
        game.step(8)
        game.expect(holds_text(game, "2ND"), "the player to be behind Vega alone")
        skip_laps(game, road, 1)
        game.expect(holds_text(game, "LAP 2/3"))
        skip_laps(game, old, 2)
        game.expect(~holds_text(game, "LAP 3/3"), "laps in the old direction not to count")


@check("WRONG WAY and the rescue go by the new direction")
def wrong_way(game: Game) -> None:
    for road, old in zip(NEW, ROADS, strict=True):
        practise(game, road)
        put(game, "Player", road, 5, speed=15)
        game.step(seconds(1.2))
        game.expect(~holds_text(game, "WRONG WAY"))
        put(game, "Player", old, 5, speed=15)
        game.step(seconds(1.2))
        game.expect(holds_text(game, "WRONG WAY"))
        game.tap("R")
        game.measure("how well a rescued car faces the new way", facing(game, road), at_least=0.7)


@check("The race behind the title runs the new way")
def title(game: Game) -> None:
    game.step(seconds(3))
    for name in (*RIVALS, "Player"):
        game.measure(f"how well {name} faces the new way", facing(game, BAY, name), at_least=0.5)


@check("Every rival laps cleanly, on the inside of the corners and as fast as before")
def rivals(game: Game) -> None:
    for road, old_laps in zip(NEW, OLD_LAPS, strict=True):
        usual = practise(game, road)
        put(game, "Player", road, -60, 9)
        watches, inside = [], []
        for n, name in enumerate(RIVALS):  # too far apart to meet
            set_pace(game, name, usual[name])
            watches.append(put(game, name, road, 30 - 60 * n, speed=20).watch())
        game.step(seconds(3))
        paths = zip(*game.record(seconds(max(old_laps)), *watches), strict=True)
        for name, old_lap, path in zip(RIVALS, old_laps, paths, strict=True):
            places = [road.locate(point) for point in path[: seconds(old_lap) : 4]]
            marks = [metres for metres, _ in places]
            strides = list(map(road.gap, marks, marks[1:]))
            share, who = sum(strides) / road.length, f"{name} in {road.title}"
            game.measure(f"the laps in the old time of {who}", share, 0.93, 1.07)
            game.measure(f"the shortest stride in four frames of {who}", min(strides), 0.4)
            game.measure(f"the widest line of {who}", max(abs(s) for _, s in places), at_most=9.2)
            inside += [
                side * math.copysign(1, corner.degrees)
                for corner in road.corners
                for metres, side in places
                if corner.start < metres < corner.end
            ]
        game.measure("how far inside they take corners", float(np.mean(inside)), at_least=0.8)


@check("The ramp carries a car over the canyon, and the far side is flat")
def jump(game: Game) -> None:
    practise(game, MESA)
    for side in (-5, 5):
        player = put(game, "Player", MESA, CANYON - 30, side, speed=28)
        game.hold("W")
        flight = game.record(seconds(2), player.watch())
        game.measure("the top of the jump", max(p.y for p in flight) - 5, 1.5, 3.5)
        game.measure("how far past it lands", MESA.locate(flight[-1])[0] - CANYON, at_least=15)
    put(game, "Player", MESA, CANYON + 8, speed=10)
    heights = [p.y - 5 for p in game.record(seconds(1), player.watch())]
    game.measure("the height of the road where the ramp was", max(heights), at_most=0.3)


@check("The ramp is seen on the near lip, and not on the far one", pictures=True)
def ramp_looks(game: Game) -> None:
    enter(game, MESA)
    near, far = (overhead(game, MESA, CANYON + away, 0, 3).colour.x for away in (-12, 12))
    game.measure("the red in the ramp's stripes", near, at_least=0.6)
    game.measure("the red in the tarmac opposite", far, at_most=0.5)


@check("After a fall or a rescue at the canyon, full throttle clears it")
def run_up(game: Game) -> None:
    practise(game, MESA)
    player = put(game, "Player", MESA, CANYON - 12, speed=9)
    for cause in ("a fall", "a rescue"):
        game.step(seconds(2.5))
        if cause == "a rescue":
            put(game, "Player", MESA, CANYON - 30)
            game.tap("R")
        game.measure(f"the run-up after {cause}", CANYON - MESA.locate(player.position)[0], 64, 80)
        game.tap("W", seconds(4.6))
        game.measure("how far past it gets", MESA.locate(player.position)[0] - CANYON, at_least=12)
    put(game, "Player", MESA, CANYON + 30)
    game.tap("R")
    game.measure("a rescue beyond it", MESA.locate(player.position)[0] - CANYON, 25, 35)


@check("Boost pads lie where they did, and work in the new direction only")
def pads(game: Game) -> None:
    for road, old, places in zip(NEW, ROADS, PADS, strict=True):
        practise(game, road, parking=-100)
        for metres, side in places:
            for way, sign, least, most in ((road, -1, 25, 60), (old, 1, 0, 18)):
                player = put(game, "Player", way, sign * metres - 6, sign * side, speed=15)
                game.step(40)
                game.measure(
                    f"the speed off a pad in {road.title}", player.get("speed"), least, most
                )


def hear_calls(game: Game, road: Road) -> None:
    due = [
        (c.start, "HAIRPIN " * (abs(c.degrees) > 120) + ("RIGHT" if c.degrees > 0 else "LEFT"))
        for c in road.corners
    ]
    due += {MESA: [(CANYON - 17, "JUMP")], FROST: [(ICE - 12, "ICE")]}.get(road, [])
    practise(game, road)
    put(game, "Player", road, 0, speed=25)
    label, heard, metres, furthest = game.find("Call"), [], 0.0, 0.0
    deadline = game.frame + seconds(35)
    while furthest < road.length - 20 and game.frame < deadline:
        metres = steer(game, road)
        furthest = max(furthest, metres if metres < furthest + 50 else 0)
        if label.visible and CALL.fullmatch(words := label.get("text")):
            heard.append((metres, words))
        game.step(6)
    game.expect(furthest >= road.length - 20, "a lap in 35 seconds", saw=metres)
    for start, words in due:
        early = [start - at for at, said in heard if said == words and 19 < start - at < 36]
        game.expect(early, f"{words} 30 m before {start:.0f} m", saw=heard)
    for at, said in heard:
        is_due = any(said == words and -15 < start - at < 36 for start, words in due)
        game.expect(is_due, f"no call of {said} at {at:.0f} m")


@check("The co-driver calls Palm Bay's corners")
def bay_calls(game: Game) -> None:
    hear_calls(game, BAY)


@check("The co-driver calls Red Mesa's corners, hairpins and jump")
def mesa_calls(game: Game) -> None:
    hear_calls(game, MESA)


@check("The co-driver calls Frost Eight's corners and ice")
def frost_calls(game: Game) -> None:
    hear_calls(game, FROST)


@check("The ice is where it was, and the countdown is still heard")
def unchanged(game: Game) -> None:
    enter(game, FROST)
    await_green(game)
    game.measure("the start, in dB", game.sound(since=game.frame - 60).loudness, at_least=-40)
    for away, least, most in ((0, 0, 0.5), (30, 0.9, 1.1)):
        player = put(game, "Player", FROST, ICE + away)
        game.step(3)
        game.measure(f"the grip {away} m from the ice", player.get("ground:grip"), least, most)


@check("The cards' words and arrows go the new way, on maps that are not mirrored", pictures=True)
def cards(game: Game) -> None:
    game.restart(saves=OLD_SAVE)
    press(game, "RACE")
    game.step(20)
    for words in (
        "Anticlockwise by the sea. Wide and forgiving.",
        "Clockwise. The canyon jump, then two hairpins.",
        "Across the ice, then over the bridge.",
    ):
        game.expect(holds_text(game, words))
    screen = game.picture()
    for road, art in zip(NEW, game.find_all("Picture"), strict=True):
        card = screen.crop(art.box)
        game.measure(f"the lean of {road.title}'s arrow", -rightwardness(yellow(card)), 0.2)
        plan = np.array([road.point(m) for m in range(0, int(road.length), 5)])[:, ::2]
        size = np.array(card.pixels.shape[1::-1])
        dots = ((plan - (plan.min(0) + plan.max(0)) / 2) * 0.525 + size / 2).astype(int)
        drawn = white(card)[dots[:, 1], dots[:, 0]].mean()
        game.measure("the share of the road that the map follows", float(drawn), at_least=0.75)


@check("An old career keeps its car and medals, and loses its lap records")
def old_career(game: Game) -> None:
    game.restart(saves={name: s.replace("model=0", "model=2") for name, s in OLD_SAVE.items()})
    for _ in range(2):
        press(game, "GARAGE")
        game.expect(holds_text(game, "TERRIER"))
        press(game, "BACK", "RACE")
        game.expect(holds_text(game, "GOLD"))
        game.expect(holds_text(game, "BRONZE"))
        game.expect(~holds_text(game, "LOCKED"))
        game.expect(~holds_text(game, re.compile(r"\d:\d\d\.\d\d")), "no records")
        game.restart()


@check("A slower lap sets a new record, which is kept, and brings no old one back")
def new_record(game: Game) -> None:
    game.restart(saves=OLD_SAVE)
    practise(game, BAY)
    skip_laps(game, BAY, 3)
    await_results(game)
    game.expect(holds_text(game, "NEW RECORD"))
    record = re.compile(r"RECORD \d:\d\d\.\d\d")
    for _ in range(2):
        game.restart()
        press(game, "RACE")
        shown = [text.text for text in game.texts() if record.search(text.text)]
        game.expect(len(shown) == 1 and "0:00.01" not in shown[0], "the new record alone", shown)


@check("The cup can be won from the title, the new way round")
def winnable(game: Game) -> None:
    win_the_cup(game, NEW, pace=0.6)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
