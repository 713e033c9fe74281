"""How to play Cinder Track: pages, saved games, reading the screen, and a bot for each event."""

import json
import re
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from playgrade.checks import Game, Thing, holds_text, seconds

METRE = 32  # pixels
FOUL_LINE = 30
HURDLES = [13.72 + 9.14 * flight for flight in range(10)]
MEETS = ("COUNTY GAMES", "NATIONAL TRIALS", "WORLD FINAL")
FLAT_OUT, BRISK, JOG = 4, 7, 15  # frames from one step to the next


class Controls(NamedTuple):
    left: str
    right: str
    action: str


KEYS = Controls("A", "D", "Space")
PAD = Controls("pad left shoulder", "pad right shoulder", "pad a")


def athlete(game: Game) -> Thing:
    return game.find(group="player")


def metres(thing: Thing) -> float:
    return thing.position.x / METRE


def lines(game: Game) -> list[str]:
    """The screen's words from top to bottom, with those that are level joined into one line."""
    rows: list[list[tuple[float, str]]] = []
    level = -99.0
    for text in sorted(game.texts(), key=lambda text: text.box.centre.y):
        parts = text.text.upper().splitlines() or [""]
        if text.box.centre.y - level > 5 or len(parts) > 1:
            rows.append([])
            level = text.box.centre.y
        rows[-1].append((text.box.left, parts[0]))
        rows += [[(text.box.left, part)] for part in parts[1:]]
    return [" ".join(" ".join(words for _, words in sorted(row)).split()) for row in rows]


def line(game: Game, pattern: str, note: str = "") -> re.Match[str]:
    """Expect a line of the screen to hold this."""
    seen = lines(game)
    found = next(filter(None, (re.search(pattern, words) for words in seen)), None)
    game.expect(found, f"{note or 'the screen'}: a line like {pattern}", saw=seen)
    assert found
    return found


def says(game: Game, words: str, note: str = "") -> None:
    """Expect these words on one line, whatever the spaces or dashes between them."""
    line(game, r"(?<![\w.])" + r"[\s:.-]*".join(map(re.escape, words.split())) + r"(?!\w)", note)


def offers(game: Game, words: str) -> bool:
    return any(t.button and t.is_enabled and words in t.text.upper() for t in game.texts())


def wait_for(game: Game, words: str, within: float = 6, every: int = 3) -> int:
    return game.until(lambda: holds_text(game, words), seconds(within), every=every)


def press(game: Game, *buttons: str) -> None:
    for button in buttons:
        game.step(2)
        game.until(lambda b=button: offers(game, b), seconds(3), f"a {button} button", every=5)
        game.click(button)
        game.step(2)


def set_option(game: Game, option: str, value: float | bool) -> None:
    game.thing("/root/Prefs").call("choose", option, value)


def load_save(
    game: Game,
    won: int = 0,
    bests: Sequence[float] = (0, 0, 0, 0),
    tier: int | None = None,
    marks: Sequence[float] = (),
) -> None:
    """Start again with a club file as the game first wrote them."""
    club: dict[str, object] = {"meets_won": won, "bests": list(bests)}
    if tier is not None:
        club["campaign"] = {"tier": tier, "marks": list(marks)}
    game.restart(saves={"club.json": json.dumps(club)})


def practise(game: Game, event: str) -> None:
    press(game, "PRACTICE", event, "START")


def pause(game: Game, *buttons: str) -> None:
    game.tap("Escape")
    press(game, *buttons)


def run_to(game: Game, place: float, pace: int = FLAT_OUT, controls: Controls = KEYS) -> None:
    """Run until within one frame of that place, in metres."""
    player, deadline = athlete(game), game.frame + seconds(30)
    watches = player.watch(), player.watch("speed")
    frames_to_go = 0
    for foot in cycle(controls[:2]):
        game.hold(foot)
        frames = pace if frames_to_go > 3 * pace else 1  # far off, a whole step is one request
        left = pace - frames + 1
        here, speed = game.record(frames, *watches)[-1]
        game.release(foot)
        while True:
            game.expect(here and game.frame < deadline, f"the athlete to run to {place:.1f} m")
            frames_to_go = int((place - here[0] / METRE) * 60 / max(speed, 1))
            if frames_to_go < 1:
                return
            if left == 1:
                break
            frames = min(left - 1, frames_to_go)
            here, speed = game.record(frames, *watches)[-1]
            left -= frames


def wait_for_gun(game: Game) -> None:
    """Returns about a fifth of a second after it, as a person would."""
    wait_for(game, "GO!", every=6)
    game.step(10)


def race(game: Game, pace: int = FLAT_OUT, hurdles: bool = False) -> None:
    wait_for_gun(game)
    for hurdle in HURDLES if hurdles else ():
        run_to(game, hurdle - 2.1, pace)
        game.tap("Space")
        game.step(27)
    run_to(game, 110.3 if hurdles else 100.3, pace)


def launch(game: Game, pace: int = FLAT_OUT, controls: Controls = KEYS) -> None:
    """Run up, and jump or throw at 45 degrees."""
    run_to(game, FOUL_LINE - 0.3, pace, controls)
    game.tap(controls.action, 23)


def settle(game: Game) -> None:
    """Wait for the next attempt, or for the result."""

    def is_ready() -> bool:
        players = game.find_all(group="player")
        return offers(game, "NEXT") or bool(players and abs(metres(players[0])) < 0.01)

    game.until(is_ready, seconds(10), "the next attempt or the result", every=20)
    game.step(2)


def attempt(game: Game, pace: int = FLAT_OUT) -> None:
    launch(game, pace)
    settle(game)


def foul(game: Game) -> None:
    run_to(game, FOUL_LINE - 0.3, JOG)
    settle(game)


def result(game: Game) -> float:
    """Wait for the result page, and return its mark in seconds or metres: 0 for none."""
    game.until(lambda: offers(game, "NEXT"), seconds(35), "the result", every=30)
    return float(line(game, r"YOUR MARK\W*(?:(\d+\.\d\d) [SM]|NO MARK)")[1] or 0)


def contest(game: Game, event: str, pace: int = FLAT_OUT) -> float:
    """Play one of the four first events, from its briefing to its result."""
    says(game, event, "the briefing")
    press(game, "START")
    if event in ("100 METRES", "HURDLES"):
        race(game, pace, hurdles=event == "HURDLES")
    else:
        for _ in range(3):
            attempt(game, pace)
    return result(game)
