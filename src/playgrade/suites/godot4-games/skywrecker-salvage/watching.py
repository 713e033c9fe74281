"""Long watches: on the co-pilot's round, and on a job clocked off beside one that is not."""

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.

import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from playgrade.checks import Game, Thing, Vector, holds_text, seconds

from .playing import PAD, UP, ball, blocks, craft, on_site, pause_and, take

FLYING = "CO-PILOT FLYING"
TOP_SPEEDS = {None: 14, "DRUM": 12, "GENERATOR": 10, "BOILER": 8}
A_ROUND, A_MACHINE = 30, 60  # seconds
LEEWAY = 12  # frames
GRAVITY, DRAG = 18, 0.3  # the ball's, as at the start
OPEN_AIR = 19.5  # above this height the ball touches nothing


def machines(game: Game) -> list[Thing]:
    return game.find_all(group="machines")


def drums(game: Game) -> list[Thing]:
    return game.find_all(group="drums")


def _read_hud(game: Game) -> tuple[bool, str | None]:
    words = " ".join(" ".join(text.text for text in game.texts()).upper().split())
    load = re.search(r"LOAD: ?(DRUM|GENERATOR|BOILER)", words)
    return FLYING in words, load and load[1]


def _expect_piloting(game: Game, rows: list[Any], top_speed: float, where: str) -> None:
    """A second of flight that the pilot's controls could have made."""
    places = np.array([row[0] for row in rows])
    cable, fuel = (np.array([row[column] for row in rows]) for column in (1, 2))
    velocity = np.diff(places[::10], axis=0) * 6
    speed = np.hypot(velocity[:, 0], velocity[:, 2])
    for what, amount, most in (
        ("speed", speed.max(), top_speed + 1),
        ("acceleration", np.diff(speed).max() * 6, 20),
        ("rate of climb", abs(velocity[:, 1]).max(), 7),
        ("winch speed", abs(np.diff(cable[::10])).max() * 6, 4.7),
    ):
        game.expect(amount <= most, f"no more than the pilot's {what}, {where}", saw=amount)
    if places[:, 1].min() > 18:
        game.expect(abs(fuel[0] - fuel[-1]) > 0.7, f"fuel to be burnt, {where}", saw=fuel[-1])


def _expect_free_swing(game: Game, rows: list[Any], where: str) -> None:
    """Across its cable, an empty ball in the open air feels only its weight and drag."""
    hooks, balls = (np.array([row[column] for row in rows]) for column in (0, 4))
    is_aloft = balls[1:-1, 1] > OPEN_AIR
    if is_aloft.sum() < 10:
        return
    velocity = np.diff(balls, axis=0) * 60
    pull = np.diff(velocity, axis=0) * 60 + velocity[:-1] * DRAG + UP * GRAVITY
    across = [
        np.linalg.norm(np.cross(pull, cable), axis=1) / np.linalg.norm(cable, axis=1)
        for cable in (hooks[2:] - balls[1:-1], hooks[1:-1] - balls[1:-1])  # either may move first
    ]
    push = np.median(np.minimum(*across)[is_aloft])
    game.expect(push < 1.5, f"the ball to swing as it does for the pilot, {where}", saw=push)


def _expect_reach(game: Game, rows: list[Any], bases: list[Any], where: str) -> None:
    """In the second in which it took a machine, the ball came within reach of where one lay."""
    balls = np.array([row[4] for row in rows])
    gap = min(np.linalg.norm(balls - UP - base, axis=1).min() for base in bases if base)
    game.expect(gap < 3.3, f"no more than the magnet's reach, {where}", saw=gap)


def fly_round(game: Game, where: str, enough: Callable[[], object] | None = None) -> None:
    """Hand over, and see that no harm is done until the round ends or enough has been seen."""
    harms = [(one, "damage") for one in blocks(game)] + [(one, "lit") for one in drums(game)]
    harm = [one.watch(member) for one, member in harms]
    before, hull = game.sample(*harm), craft(game).get("hull")
    gust = Vector(on_site(game, "Wind").get("gust")).length
    gauges = craft(game).watch(), ball(game).watch("length")
    gauges += craft(game).watch("fuel"), craft(game).watch("hull"), ball(game).watch()
    places = [one.watch() for one in machines(game)]
    allowed, loads = A_ROUND + A_MACHINE * len(places), [None, _read_hud(game)[1]]
    game.tap("G")
    game.expect(holds_text(game, FLYING), where)
    for _ in range(allowed):
        bases = game.sample(*places)
        rows = game.record(seconds(1), *gauges)
        for _, _, fuel, now, _ in rows:
            if now < hull or fuel <= 0:
                game.expect(False, f"no hull lost and fuel to spare, {where}", saw=(now, fuel))
            hull = now
        after = zip(harms, before, game.sample(*harm), strict=True)
        harmed = [one.path for (one, _), was, now in after if was != now]
        game.expect(not harmed, f"no block marked and no drum lit, {where}", saw=harmed)
        is_flying, load = _read_hud(game)
        loads.append(load)
        _expect_piloting(game, rows, max(TOP_SPEEDS[one] for one in loads[-3:]) + gust, where)
        if loads[-2:] == [None, None]:
            _expect_free_swing(game, rows, where)
        elif loads[-2] is None and load != "DRUM":
            _expect_reach(game, rows, bases, where)
        if enough and enough():
            return
        if not is_flying:
            break
    game.expect(not is_flying, f"the round to be over within {allowed} s, {where}")
    game.expect(not enough, f"a machine to be fetched, {where}")
    is_home = craft(game).get("landed") and craft(game).position.distance_to(PAD) <= 5
    game.expect(is_home, f"the round to end on the pad, {where}", saw=craft(game).position)


def expect_all_sold(game: Game, where: str) -> None:
    total = len(machines(game))
    fly_round(game, where)
    game.expect(holds_text(game, f"SCRAP {total}/{total}"), where)


def _is_near(one: Any, other: Any) -> bool:
    if one is None or other is None:
        return one is other
    return bool(np.linalg.norm(np.subtract(one, other, dtype=float)) <= 0.6)


def expect_undisturbed(game: Game, site: int, spells: Sequence[int], *more: Thing) -> None:
    """Clock off between spells of that many frames; all must go as in a copy that plays on."""
    job, helicopter = game.thing("/root/Job"), craft(game)
    things = [helicopter, ball(game), *machines(game), *more]
    wanted = [(job, f"tally:{name}") for name in ("time", "down", "earned", "complaints")]
    wanted += [(helicopter, "fuel"), (helicopter, "hull"), (ball(game), "length")]
    wanted += [(one, "global_position") for one in things]

    def watches(copy: Game) -> list[Any]:
        return [copy.thing(one.path).watch(member) for one, member in wanted]

    with game.control() as twin:
        straight = twin.record(sum(spells) + 45 * len(spells), *watches(twin))
    for turn, spell in enumerate(spells):
        if turn:
            pause_and(game, "CLOCK OFF")
            if turn == 2:
                game.restart()
            take(game, site, still_air=False)
        for row in game.record(spell, *watches(game))[::-5]:
            frame = round((row[0] - straight[0][0]) * 60)
            game.expect(0 <= frame < len(straight), "the clock to carry on", saw=row[0])
            window = straight[max(frame - LEEWAY, 0) : frame + LEEWAY + 1]
            for column, (one, member) in enumerate(wanted):
                then = straight[frame][column]
                if row[column] != then and not any(
                    _is_near(row[column], r[column]) for r in window
                ):
                    note = f"{member} of {one.path} at {then}, after clocking off {turn} times"
                    game.expect(False, note, saw=row[column])
