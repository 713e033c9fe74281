"""Calls made in the middle of things, and whether the same follows after Continue.

Nobody is posted here, and all have their own senses from the call on, as a call need keep neither.
"""

import math
from collections.abc import Callable
from typing import Any

from playgrade.checks import Game, Thing, Vector, seconds

from .felling import beside, give_eyes, is_out, keep_away, wait_for, wakes, wedge
from .playing import (
    GALLERY,
    LIBRARY,
    ORANGERY,
    SENSES,
    away,
    begin,
    dull,
    everyone,
    expect_words,
    fixture,
    staff,
    stand,
    thief,
    throw,
)

_ALERTS = ("UNSEEN", "SUSPECTED", "HUNTED")
# The frames by which a load may take longer, or less long, than a call.
_SLACK = 5


def behind(guard: Thing, gap: float) -> Vector:
    facing = guard.get("facing")
    return guard.position - Vector((math.cos(facing), math.sin(facing))) * gap


def _pebble(game: Game) -> None:
    throw(game, (530, 330), "W")


def _kicking(game: Game) -> None:
    cobb, place = staff(game, "Cobb"), beside(game, "Pantry")
    wedge(game, "Pantry")
    cobb.set("hearing", 3.0)
    throw(game, (450, 330), "W")
    game.until(lambda: away(cobb, place) < 14, seconds(5), "Cobb to go to the door", every=6)
    game.step(seconds(2))


def _chase(game: Game) -> None:
    birch = staff(game, "Birch")
    stand(game, (470, 90))
    give_eyes(birch, 250)
    wait_for(game, "HUNTED", 3, "a chase")
    dull(birch)
    game.step(seconds(1))


def _kneeling(game: Game) -> None:
    dunn, eames = staff(game, "Dunn"), staff(game, "Eames")
    stand(game, behind(eames, 15))
    game.tap("F")
    game.step(30)
    game.expect(is_out(game, eames), "Eames to be knocked out")
    keep_away(game)
    eames.place((150, 150))
    give_eyes(dunn, 80)
    game.until(lambda: away(dunn, (150, 150)) < 26, seconds(3), "Dunn to go to him", every=3)
    game.step(seconds(1.2))


def _telling(game: Game) -> None:
    eames, place = staff(game, "Eames"), fixture(game, "Telephone").position
    _kneeling(game)
    wakes(game, eames, 3)
    game.until(lambda: away(eames, place) < 26, seconds(6), "Eames to get to the telephone", 3)
    game.step(seconds(1.5))


def _alarm(game: Game) -> None:
    stand(game, (450, 270))
    wait_for(game, "HUNTED", 4, "a beam's alarm")
    keep_away(game)
    game.step(seconds(2.5))


MOMENTS: dict[str, tuple[int, Callable[[Game], None]]] = {
    "with a pebble in the air": (ORANGERY, _pebble),
    "while a door is being kicked": (ORANGERY, _kicking),
    "during a chase": (ORANGERY, _chase),
    "while a man is being brought round": (LIBRARY, _kneeling),
    "while a man is warning the house": (LIBRARY, _telling),
    "while the bell rings": (GALLERY, _alarm),
}


def _watch(game: Game, watchers: list[Thing]) -> tuple[list[Any], list[str]]:
    """Seven seconds of everyone's place and facing and of the beams, and the alert now and then."""
    thief(game).place(fixture(game, "WayOut").position)
    watches = [watch for one in watchers for watch in (one.watch(), one.watch("facing"))]
    watches += [beam.watch("is_live") for beam in game.find_all("*Beam")]
    rows, alerts = [], []
    for _ in range(21):
        rows += game.record(20, *watches)
        alerts += [text.text for text in game.texts() if text.text in _ALERTS][:1]
    return rows, alerts


def expect_same_again(game: Game, moment: str, restart: bool) -> None:
    job, lead_up = MOMENTS[moment]
    begin(game, job)
    watchers = everyone(game)
    senses = [(one, sense, one.get(sense)) for one in watchers for sense in SENSES]
    for one in watchers:
        dull(one)
    lead_up(game)
    stand(game, fixture(game, "Telephone").position + Vector((0, 10)))
    for one, sense, value in senses:
        if value is not None:
            one.set(sense, value)
    game.tap("E")
    expect_words(game, "PROGRESS SAVED", f"a call {moment}")
    first, alerts = _watch(game, watchers)
    game.step(50)
    if restart:
        game.restart()
    else:
        if not game.is_paused:
            game.tap("Escape")
        game.click("QUIT TO TITLE")
    game.step(2)
    game.click("CONTINUE")
    second, alerts_again = _watch(game, watchers)

    def gap(pairs: list[Any], n: int) -> float:
        return float(max(math.dist(a[2 * n], b[2 * n]) for a, b in pairs))

    shifts = [list(zip(first[_SLACK:], second[n:], strict=False)) for n in range(2 * _SLACK + 1)]
    pairs = min(shifts, key=lambda pairs: sum(gap(pairs, n) for n in range(len(watchers))))
    for n, one in enumerate(watchers):
        game.measure(f"how far {one} strays after a call {moment}", gap(pairs, n), at_most=14)
        turns = [abs(math.remainder(a[2 * n + 1] - b[2 * n + 1], math.tau)) for a, b in pairs]
        off = sum(turn > 0.25 for turn in turns) / len(turns)
        game.measure(f"the share of the time that {one} looks elsewhere", off, at_most=0.2)
    beams = slice(2 * len(watchers), None)
    off = sum(a[beams] != b[beams] for a, b in pairs) / len(pairs)
    game.measure("the share of the time that the beams differ", off, at_most=0.2)
    wrong = sum(a != b for a, b in zip(alerts, alerts_again, strict=True))
    game.measure(f"the times that the alert differs after a call {moment}", wrong, at_most=2)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
