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
    race_to_flag,
    set_pace,
    skip_laps,
    steer,
    view,
)
from .traffic import TOUCH, Trials, apart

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


@check(
    "Every painted arrow points the new way, and the ramp is seen on the near lip", pictures=True
)
def painted_arrows(game: Game) -> None:
    for road, arrows, pads in zip(NEW, ARROWS, PADS, strict=True):
        enter(game, road)
        for old in arrows:
            mask = white(overhead(game, road, -old, 0, 3.6))
            game.measure(f"the lean of an arrow in {road.title}", rightwardness(mask), 0.25)
        for old, side in pads:
            mask = overhead(game, road, -old, -side, 1.7).pixels[..., 1] > 150
            game.measure(f"the lean of a pad's arrows in {road.title}", rightwardness(mask), 0.25)
    enter(game, MESA)
    near, far = (overhead(game, MESA, CANYON + away, 0, 3).colour.x for away in (-12, 12))
    game.measure("the red in the ramp's stripes", near, at_least=0.6)
    game.measure("the red in the tarmac opposite", far, at_most=0.5)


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


def pass_groups(trials: Trials, *marks: float, notice: float = 45, within: float = 3.5) -> None:
    """One group of stopped cars, or two, met at racing speed."""
    counts = (3,) if len(marks) == 1 else (3, 2)
    spots = [s for at, count in zip(marks, counts, strict=True) for s in trials.group(at, count)]
    start = min(spots)[0] - notice, trials.dice.uniform(-4, 4)
    trials.thread(start, 22, spots, within=within)


@check("Rivals thread through stopped cars in corners, after pads, on ice and across the line")
def stopped_cars(game: Game) -> None:
    awkward = ((-3, 85, 505), (2, 70, 190), (ICE - 6, ICE + 12, 80, 440))
    for road, marks in zip(NEW, awkward, strict=True):
        trials = Trials(game, road)
        for metres in marks:
            pass_groups(trials, metres)
        for corner in road.corners[-3:]:
            metres = trials.dice.uniform(corner.start, corner.end - 8)
            pass_groups(trials, metres, metres + 33, within=6)
        # A drawn group may leave the racing line free, so here one stands squarely in the way.
        trials.thread((-44, 0), 22, [(1, side) for side in (-4, -1, 2)], within=3.5)


@check("Rivals pass stopped cars before the canyon and where the jump lands, and still clear it")
def stopped_at_canyon(game: Game) -> None:
    trials = Trials(game, MESA)
    for away in (12, 18, 24, 32):
        pass_groups(trials, CANYON + away, notice=70, within=8)
    for away in (-28, -40):
        spots = trials.group(CANYON + away, 3)
        trials.thread((min(spots)[0] - 70, 0), 22, spots, within=8, beyond=CANYON + 7)


@check("A rival waits at a blocked road, and goes on through whichever gap opens")
def blocked_road(game: Game) -> None:
    for road, metres, gap in ((BAY, 4, 1), (MESA, CANYON + 22, 2), (FROST, ICE + 8, 3)):
        trials = Trials(game, road)
        runner, others = trials.next_runner(metres - 80)
        for n, name in enumerate(others):
            trials.put(name, (metres, 4 * n - 8))
        trials.start(runner, (metres - 80, 0), 20)
        case = f"{runner} at a blocked road in {road.title}"
        trace, *rest = trials.film(seconds(7), [runner, *others])
        trials.expect_clean(trace, rest, case)
        trials.put(others[gap], (metres - 150, 9))
        trace, *rest = trials.follow([runner, *others], [metres + 10], 8)
        trials.expect_clean(trace, rest, case)
        trials.expect_in_time(trace, metres + 10, 8, case)


@check("A rival that is stopped close behind other cars gets out and round them")
def boxed_in(game: Game) -> None:
    for road, metres in ((BAY, -2), (MESA, 440), (FROST, ICE)):
        trials = Trials(game, road)
        trials.thread((metres, 0), 0, [(metres + 3.2, 0)], within=8)
        side = trials.dice.choice((-1, 1))
        spots = [(metres + 4, side * across) for across in (6.5, 3, -0.5)]
        trials.thread((metres, side * 5), 0, spots, within=8)


@check("Rivals miss a player who comes at them the wrong way")
def head_on(game: Game) -> None:
    for road, metres in ((BAY, -55), (MESA, -70), (FROST, 320)):
        trials = Trials(game, road)
        for side in (-3, 0, 3):
            runner, _ = trials.next_runner(metres)
            side += trials.dice.uniform(-1, 1)
            trials.start(runner, (metres, side), 25)
            trials.put("Player", (metres + 70, side), 25, turned=180)
            game.hold("W")
            trace, player = trials.film(seconds(1.7), [runner, "Player"])
            game.release()
            trials.expect_clean(trace, [player], f"{runner}, met head-on in {road.title}")
            trials.expect_smooth(trace, f"{runner}, met head-on in {road.title}")


@check("A rival that is spun anywhere drives back into the race")
def spins(game: Game) -> None:
    for road, marks in ((BAY, (0, 190, 410)), (MESA, (440, 570, 90)), (FROST, (ICE, 450, 660))):
        trials = Trials(game, road)
        dice = trials.dice
        for side, turned in ((9, 90), (-9, 180), (dice.uniform(-8, 8), dice.uniform(100, 260))):
            speeds = (0, 0, 0) if abs(side) == 9 else (15, 8, 15)
            cases = zip(marks, (1, -1, 1), speeds, strict=True)
            trials.recover([(at, side * hand, v, turned * hand) for at, hand, v in cases], 6)


@check("A rival that is spun beside the canyon gets away without falling in")
def spins_at_canyon(game: Game) -> None:
    trials = Trials(game, MESA)
    for away, side, turned in (
        (-18, 0, 0),
        (-18, 8, 70),
        (-19, -7, 180),
        (-24, -8.5, 100),
        (-32, 2, -140),
        (12, 0, 180),
        (12, -8, 160),
    ):
        trials.recover([(CANYON + away, side, 0, turned)], 10 if away < 0 else 6)


@check("Three rivals abreast all get through one gap")
def bottleneck(game: Game) -> None:
    for road, marks in ((BAY, (2, 200)), (MESA, (CANYON + 20, 450)), (FROST, (ICE + 5, 510))):
        trials = Trials(game, road)
        for metres in marks:
            runner, others = trials.next_runner(metres - 70)
            parked, pack = others[:3], [runner, *others[3:]]
            for name, spot in zip(parked, trials.wall(metres), strict=True):
                trials.put(name, spot)
            for name, side in zip(pack, (-4, 0, 4), strict=True):
                trials.start(name, (metres - 70, side), 20)
            traces = trials.follow([*pack, *parked], [metres + 10] * 3, 9)
            case = f"the pack at {metres:.0f} m in {road.title}"
            trials.expect_gentle(traces[:3], case)
            for trace in traces[:3]:
                trials.expect_clean(trace, traces[3:], case)
                trials.expect_in_time(trace, metres + 10, 9, case)


@check("Five rivals spun in a heap all get away")
def heap(game: Game) -> None:
    for road, marks in ((BAY, (-3, 190)), (MESA, (440, 570)), (FROST, (ICE, 290))):
        trials = Trials(game, road)
        for metres in marks:
            trials.next_runner(metres)
            spots = trials.scatter(metres, 5)
            goal = max(spots)[0] + 40
            for name, spot in zip(RIVALS, spots, strict=True):
                trials.start(name, spot, turned=trials.dice.uniform(0, 360))
            traces = trials.follow(RIVALS, [goal] * 5, 10)
            case = f"the heap at {metres:.0f} m in {road.title}"
            for trace in traces:
                trials.expect_driven(trace, case)
                trials.expect_in_time(trace, goal, 10, case)


@check("A field that starts slowest first sorts itself out, with no hard knocks")
def overtaking(game: Game) -> None:
    for road in NEW:
        trials = Trials(game, road)
        order = trials.dice.sample(RIVALS, len(RIVALS))
        trials.put("Player", (-60, 9))
        for name, slot, pace in zip(order, SLOTS, (0.5, 0.6, 0.7, 0.9, 0.9), strict=False):
            trials.put(name, slot)
            set_pace(game, name, pace)
        traces = dict(zip(order, trials.film(seconds(15), order), strict=True))
        covered = {}
        for name, trace in traces.items():
            trials.expect_driven(trace, f"{name} in {road.title}'s traffic")
            marks = [road.locate(tuple(row[:3]))[0] for row in trace[59::60]]
            covered[name] = road.gap(0, marks[0]) + sum(map(road.gap, marks, marks[1:]))
        trials.expect_gentle(list(traces.values()), f"{road.title}'s traffic")
        lead = min(covered[n] for n in order[3:]) - max(covered[n] for n in order[:3])
        game.measure(f"the lead of the quick over the slow in {road.title}", lead, at_least=0)


@check("Cars are as solid as they were")
def solid(game: Game) -> None:
    trials = Trials(game, BAY)
    for name in RIVALS:
        trials.next_runner(0)
        trials.put(name, (20, 0))
        trials.put("Player", (10, 0), 20)
        player, rival = trials.film(40, ["Player", name])
        game.measure(f"how near to {name} a car gets", min(apart(player, rival)), 2.2, TOUCH)
        game.measure(f"how far {name} is shoved", math.dist(rival[0, :3], rival[-1, :3]), 1)


@check("The cup can be won from the title, the new way round")
def winnable(game: Game) -> None:
    press(game, "RACE")
    for road in NEW:
        press(game, "NEXT RACE" if road.index else road.title)
        for name in RIVALS:
            set_pace(game, name, 0.6)
        if road is BAY:
            race_to_flag(game, road)
        else:  # the co-driver's checks drive round these
            await_green(game)
            skip_laps(game, road, 3)
            await_results(game)
        game.expect(holds_text(game, "CUP CHAMPION" if road is FROST else "YOU WIN"))
    game.expect(not game.errors, "no script errors", saw=game.errors)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
