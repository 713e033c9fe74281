"""Busy stretches of racing, played once undisturbed and once with rewinds or saves.

Time is counted in ticks of the race's own clock. All that a script does falls in the first six
ticks of each beat, and it is interrupted only in the middle of one.
"""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

from playgrade.checks import Game, Vector

from .circuits import Road
from .gadgets import LANES, ROWS, hud_words
from .playing import RACE, RIVALS, await_green, car, enter, practise, press, put, set_pace

BEAT = 30
FIELD = (*RIVALS, "Player")
WHEEL = ("A", "D", "Space")
LABELS = ("Lap:text", "Place:text", "Best:text", "Banner:visible", "Call:visible")
GADGET_WORDS = re.compile(r"ROCKET|SHIELD|OIL|INCOMING", re.IGNORECASE)

Move = tuple[str, float, float, float]  # a car, metres, side and speed
Interruption = Callable[["Scene", Game], None]


@dataclass(frozen=True)
class Beat:
    visits: list[Move]  # to crates, for two ticks
    moves: list[Move]
    tapped: str
    held: tuple[str, ...] = ()


def tick(game: Game) -> int:
    return round(float(game.thing(RACE).get("clock")) * 60)


@dataclass(frozen=True)
class Scene:
    road: Road
    beats: list[Beat]
    is_parked: bool

    def begin(self, game: Game) -> None:
        (practise if self.is_parked else enter)(game, self.road)
        await_green(game)

    def hold_keys(self, game: Game, now: int) -> None:
        held = self.beats[now // BEAT].held
        game.release(*(key for key in (*WHEEL, "W", "E", "R") if key not in held))
        game.hold(*held)

    def play(self, game: Game, until: int) -> dict[int, tuple[Any, ...]]:
        """What was seen on each tick from now until then."""
        cars, hud = [car(game, name) for name in FIELD], game.thing(f"{RACE}/Hud")
        watches = [thing.watch() for thing in (*cars, game.thing(f"{RACE}/Camera"))]
        watches += [game.find("Shell", within=c).watch("global_rotation:y") for c in cars]
        for name, aspect in (label.split(":") for label in LABELS):
            watches.append(game.find(name, within=hud).watch(aspect))
        seen: dict[int, tuple[Any, ...]] = {}
        now = tick(game)
        while now < until:
            into = now % BEAT
            self._act(game, now)
            frames = min(next(stop for stop in (2, 5, BEAT) if stop > into) - into, until - now)
            seen |= enumerate(game.record(frames, *watches), now + 1)
            now += frames
            if now % BEAT == 0:
                seen[now] += (sorted(GADGET_WORDS.findall(" ".join(hud_words(game)))),)
        return seen

    def _act(self, game: Game, now: int) -> None:
        beat, into = self.beats[now // BEAT], now % BEAT
        for name, metres, side, speed in {0: beat.visits, 2: beat.moves}.get(into, []):
            put(game, name, self.road, metres, side, speed)
        if into in (0, 5):
            self.hold_keys(game, now)
        elif into == 2 and beat.tapped:
            game.hold(beat.tapped)


def skirmish(road: Road, beats: int, seed: int) -> Scene:
    """Parked cars are handed gadgets, and set down among each other's oil and rockets."""
    dice, script = Random(seed), [Beat([], [], "")]
    for n in range(beats):
        armed, *moved = dice.sample(FIELD, 3) if n % 3 else ["Player", *dice.sample(RIVALS, 2)]
        side = dice.choice([*LANES.values(), LANES["OIL"]])
        moves = [
            (name, dice.choice((-45, -20, 5, 30)) + 3 * k, dice.uniform(-2, 2), dice.choice((0, 7)))
            for k, name in enumerate((armed, *moved))
        ]
        visit = (armed, dice.choice(ROWS[road]), side, 0)
        script.append(Beat([visit], list(moves), "E" * (n % 3 == 2)))
    return Scene(road, script, is_parked=True)


def pack(road: Road, beats: int, seed: int) -> Scene:
    """The rivals race, and the player swerves, drifts and fires in the thick of them."""
    dice, script = Random(seed), [Beat([], [], "")]
    for n in range(beats):
        held = ("W", *dice.choice([(), ("A",), ("D",), ("A", "Space"), ("D", "Space")]))
        if n % 3 or n < 6:
            script.append(Beat([], [], dice.choice(["E", "E", "", "", "", "R"]), held))
            continue
        visit = ("Player", dice.choice(ROWS[road]), dice.choice([*LANES.values()]), 0)
        script.append(Beat([visit], [("Player", 13.5 * n - 25, dice.uniform(-3, 3), 26)], "", held))
    return Scene(road, script, is_parked=False)


def rewind(scene: Scene, game: Game) -> None:
    pressed = tick(game)
    scene.hold_keys(game, pressed - 180)
    game.tap("Q")
    game.measure("the seconds that Q goes back", (pressed + 2 - tick(game)) / 60, 2.85, 3.14)


def save(scene: Scene, game: Game) -> None:
    with away(scene, game):
        press(game, "SAVE AND QUIT")


def close(scene: Scene, game: Game) -> None:
    with away(scene, game):
        game.restart()


def tinker(scene: Scene, game: Game) -> None:
    with away(scene, game):
        press(game, "SAVE AND QUIT", "GARAGE", "NEXT CAR", "BACK", "SETTINGS", "GADGETS", "BACK")
        game.restart()


@contextmanager
def away(scene: Scene, game: Game) -> Iterator[None]:
    game.tap("Escape")
    left = tick(game)
    yield
    press(game, "CONTINUE")
    game.step(24)
    game.measure("the ticks that passed while it was saved", tick(game) - left, 0, 0)
    for name in RIVALS * scene.is_parked:
        set_pace(game, name, 0)
    scene.hold_keys(game, left)
    game.tap("Escape")


def expect_same(
    game: Game, seen: Mapping[int, tuple[Any, ...]], undisturbed: Mapping[int, tuple[Any, ...]]
) -> None:
    for now, row in seen.items():
        usual, when = undisturbed[now], f"at {now / 60:.2f} s, as in an undisturbed race"
        for n, name in enumerate((*FIELD, "the camera")):
            off = Vector(row[n]).distance_to(usual[n])
            if off > (0.25 if name in FIELD else 0.5):
                game.expect(False, f"{name} to be where it was {when}", saw=f"{off:.2f} m off")
        for n, name in enumerate(FIELD, 7):
            if math.cos(row[n] - usual[n]) < 0.95:
                game.expect(False, f"{name} to face as it did {when}", saw=row[n] - usual[n])
        if row[13:] != usual[13:]:
            game.expect(False, f"the HUD to show {usual[13:]} {when}", saw=row[13:])


@contextmanager
def disturbed(game: Game, scene: Scene, *stops: tuple[int, Interruption]) -> Iterator[Game]:
    """Interrupts it in each of those beats. Yields the undisturbed copy, once both have ended."""
    end = len(scene.beats) * BEAT
    scene.begin(game)
    with game.control() as twin:
        undisturbed = scene.play(twin, end)
        for beat, interrupt in stops:
            expect_same(game, scene.play(game, beat * BEAT + BEAT // 2), undisturbed)
            interrupt(scene, game)
        expect_same(game, scene.play(game, end), undisturbed)
        game.expect(not game.errors, "no script errors", saw=game.errors)
        yield twin
