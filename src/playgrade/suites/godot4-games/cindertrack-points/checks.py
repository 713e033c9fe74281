"""Cinder Track as a combined event.

Points and places are worked out here from the request's tables, and compared with the screen. A
meet is brought to a chosen state by a save in the old form, which the request says must still load.
"""

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from playgrade.checks import Game, check, holds_text, seconds, shows_text

from .playing import (
    BRISK,
    FOUL_LINE,
    JOG,
    MEETS,
    METRE,
    PAD,
    attempt,
    contest,
    foul,
    launch,
    line,
    lines,
    load_save,
    metres,
    offers,
    pause,
    practise,
    press,
    race,
    result,
    run_to,
    says,
    set_option,
    settle,
    wait_for,
    wait_for_gun,
)

Marks = Sequence[float]

EVENTS = ("100 METRES", "LONG JUMP", "HURDLES", "JAVELIN")
RACES = ("100 METRES", "HURDLES")
RIVALS = {
    "OKAFOR": ((11.9, 5.6, 16.4, 44), (11.1, 6.6, 14.6, 55), (10.6, 7.4, 13.3, 64)),
    "LINDQVIST": ((13.1, 5.2, 17.8, 56.5), (12, 6.2, 15.6, 68.4), (11.2, 7.1, 14, 77.7)),
    "TANAKA": ((12.5, 6.3, 15.7, 41.2), (11.5, 7.2, 14.1, 52.3), (10.9, 8.05, 12.9, 62.6)),
}
COLOURS = {"GOLD": (242, 194, 48), "SILVER": (192, 200, 208), "BRONZE": (184, 115, 51)}
STRONG = (10.2, 8.8, 11.7)  # wins the County Games without a throw


def points(slot: int, mark: float) -> int:
    factor, margin, power = (
        (25.4347, 18 - mark, 1.81),
        (0.14354, round(mark * 100) - 220, 1.4),
        (5.74352, 28.5 - mark, 1.92),
        (10.14, mark - 7, 1.08),
    )[slot]
    return int(factor * margin**power) if mark and margin > 0 else 0


def total(marks: Marks) -> int:
    return sum(points(slot, mark) for slot, mark in enumerate(marks))


def rival_totals(tier: int, events: int = 4) -> list[int]:
    return sorted((total(marks[tier][:events]) for marks in RIVALS.values()), reverse=True)


def marks_worth(wanted: int) -> Marks:
    """Marks in the first three events that add up to exactly that."""
    hurdles = {points(2, time / 100): time / 100 for time in range(1050, 2800)}
    cards = ((10.5, jump / 100) for jump in range(990, 300, -1))
    return next((*two, hurdles[rest]) for two in cards if (rest := wanted - total(two)) in hurdles)


def to_lead(tier: int, marks: Marks) -> float:
    slot = len(marks)
    needed = rival_totals(tier, slot + 1)[0] + 1 - total(marks)
    worst_first = range(1, 20000) if slot % 2 else range(2850, 0, -1)
    return next(mark / 100 for mark in worst_first if points(slot, mark / 100) >= needed)


def words(slot: int, mark: float) -> str:
    return f"{mark:.2f} {'M' if slot % 2 else 'S'}" if mark else "NO MARK"


def expect_standings(game: Game, tier: int, marks: Marks) -> None:
    says(game, "STANDINGS")
    slot = len(marks) - 1
    cards = {name: card[tier][: slot + 1] for name, card in RIVALS.items()} | {"YOU": marks}
    totals = {name: total(card) for name, card in cards.items()}
    for name, card in cards.items():
        place = 1 + sum(other > totals[name] for other in totals.values())
        says(game, f"{place} {name} {words(slot, card[slot])} {totals[name]}")
    pattern = rf"\b[1-4]\W*({'|'.join(cards)})\b"
    order = [totals[found[1]] for row in lines(game) if (found := re.search(pattern, row))]
    game.expect(order == sorted(order, reverse=True), "the best first", saw=order)


def expect_no_qualifying(game: Game) -> None:
    stale = [row for row in lines(game) if re.search(r"(?<!DIS)QUALIF|KNOCKED|TWO FALSE", row)]
    game.expect(not stale, "no word of the old rules", saw=stale)


def take_up(game: Game, marks: Marks, tier: int = 0) -> None:
    if game.frame or tier or marks:
        load_save(game, won=tier, tier=tier, marks=marks)
        press(game, "CONTINUE")
    else:  # the same, and spares a launch
        press(game, "COMPETE", MEETS[0])


def false_start(game: Game) -> None:
    wait_for(game, "SET")
    game.tap("A")
    wait_for(game, "FALSE START", 1)


def throw_away(game: Game, slot: int) -> None:
    """From the briefing to a result of no mark."""
    expect_no_qualifying(game)
    press(game, "START")
    expect_no_qualifying(game)
    if slot % 2:
        for _ in range(3):
            foul(game)
    else:
        false_start(game)
    game.until(lambda: offers(game, "NEXT"), seconds(6), "the result", every=10)
    says(game, "YOUR MARK NO MARK")
    says(game, "POINTS 0")
    expect_no_qualifying(game)


def finish_on(game: Game, wanted: int) -> None:
    """End a meet with exactly that total, on its last page."""
    marks = marks_worth(wanted)
    take_up(game, marks)
    set_option(game, "music", 0.0)
    throw_away(game, 3)
    press(game, "NEXT")
    expect_standings(game, 0, (*marks, 0))
    game.step(seconds(3))
    press(game, "NEXT")
    says(game, f"TOTAL {wanted}")


def come_back(game: Game, closing: bool) -> None:
    if closing:
        game.restart()
    else:
        pause(game, "QUIT TO TITLE")
    press(game, "CONTINUE")


def expect_result(game: Game, mark: float, note: str) -> None:
    game.until(lambda: offers(game, "NEXT"), seconds(1), f"the result page {note}", every=5)
    game.expect(result(game) == mark, f"a mark of {mark} {note}", saw=lines(game))


def judged(game: Game) -> float:
    """Wait for the first attempt to be measured."""
    best = re.compile(r"(?<!PERSONAL )BEST\W*(\d+\.\d\d) M")
    game.until(lambda: any(map(best.search, lines(game))), seconds(6), "a measured mark", every=5)
    return float(line(game, best.pattern)[1])


def flag_at(game: Game) -> float | None:
    shown = [flag for flag in game.find_all("Flag") if flag.visible]
    return metres(shown[0]) - FOUL_LINE if shown else None


def expect_flag(game: Game, mark: float) -> None:
    place = flag_at(game)
    game.measure("how far the flag is off its mark", abs((place or 0) - mark), at_most=0.06)


def medal_pixels(game: Game, medal: str) -> int:
    """How many pixels lie inside solid patches of its colour."""
    is_near = (np.abs(game.picture().pixels.astype(int) - COLOURS[medal]) <= 22).all(axis=2)
    return int(sliding_window_view(is_near, (4, 4)).all(axis=(2, 3)).sum())


@check("From the title, all three meets are won on points, and the golds are remembered")
def wins(game: Game) -> None:
    press(game, "COMPETE", MEETS[0])
    totals = []
    for tier, meet in enumerate(MEETS):
        says(game, meet)
        marks: list[float] = []
        for slot, event in enumerate(EVENTS):
            marks.append(contest(game, event))
            says(game, f"POINTS {points(slot, marks[-1])}")
            expect_no_qualifying(game)
            press(game, "NEXT")
            expect_standings(game, tier, marks)
            press(game, "NEXT")
        totals.append(total(marks))
        says(game, "GOLD MEDAL")
        says(game, f"TOTAL {totals[-1]}")
        game.expect(tier < 2 or not offers(game, "NEXT MEET"), "no meet after the World Final")
        press(game, "NEXT MEET" if tier < 2 else "TRY AGAIN")
    game.expect(not [error for error in game.errors if error.in_script], "no script error")
    game.restart()
    press(game, "RECORDS")
    for meet, points_won in zip(MEETS, totals, strict=True):
        says(game, f"{meet} GOLD {points_won}")


@check("With no mark at all he still does four events, and nothing speaks of qualifying")
def nobody_goes_out(game: Game) -> None:
    game.step(2)
    expect_no_qualifying(game)
    press(game, "COMPETE")
    expect_no_qualifying(game)
    press(game, MEETS[0])
    for slot in range(4):
        throw_away(game, slot)
        press(game, "NEXT")
        expect_standings(game, 0, [0] * (slot + 1))
        press(game, "NEXT")
    says(game, "NO MEDAL")
    expect_no_qualifying(game)
    press(game, "TRY AGAIN")
    says(game, "EVENT 1 OF 4")


@check("Practice gives points by the table, none for a poor mark, and no standings")
def practice_points(game: Game) -> None:
    press(game, "PRACTICE")
    for slot, pace in ((0, BRISK), (0, 26), (1, BRISK), (1, 40), (2, BRISK), (3, JOG)):
        press(game, EVENTS[slot])
        mark = contest(game, EVENTS[slot], pace)
        game.expect(mark, "a mark")
        says(game, f"POINTS {points(slot, mark)}")
        press(game, "NEXT")
        game.expect(~holds_text(game, "STANDINGS"))


@check("In both races at every stadium, rivals cross the line at their times")
def rivals_run(game: Game) -> None:
    for tier in range(3):
        if tier:
            load_save(game, won=tier)
        for slot, length in ((0, 100), (2, 110)):
            practise(game, EVENTS[slot])
            rivals = sorted(game.find_all(group="rivals"), key=lambda rival: rival.position.y)
            wait_for(game, "GO!", every=1)
            frames = game.record(seconds(18.5), *(rival.watch() for rival in rivals))
            for name, path in zip(RIVALS, zip(*frames, strict=True), strict=True):
                home = next((n for n, at in enumerate(path, 1) if at.x >= length * METRE), 0)
                error = abs(home / 60 - RIVALS[name][tier][slot])
                game.measure(f"how far {name} is off his time", error, at_most=0.14)
                fastest = max(b.x - a.x for a, b in pairwise(path)) * 60 / METRE
                game.measure("his top speed", fastest, at_most=20)
                if slot:
                    hop = path[0].y - min(at.y for at in path)
                    game.measure("his hop, in pixels", hop, at_least=8)
            pause(game, "QUIT TO TITLE")


@check("The result waits for the last rival, who loses no time in a pause")
def waits_for_rivals(game: Game) -> None:
    take_up(game, STRONG[:2])
    press(game, "START")
    last = sorted(game.find_all(group="rivals"), key=lambda rival: rival.position.y)[1]
    race(game, hurdles=True)
    game.tap("Escape")
    before = metres(last)
    game.step(seconds(8))
    press(game, "RESUME")
    game.measure("the metres that he gains in a pause", metres(last) - before, at_most=2)
    furthest = max(at.x for at in game.record(seconds(9), last.watch()) if at) / METRE
    game.measure("how far Lindqvist gets", furthest, at_least=109.8)
    game.measure("the player's own time", result(game), at_least=11, at_most=12.4)


@check("The mark to lead is exact, in the briefing and on the scoreboard, and the flag is at it")
def marks_to_lead(game: Game) -> None:
    cases = ((0, ()), (0, (12.31,)), (1, (10.87, 6.02)), (2, (10.8, 7.5, 13.4)))
    for tier, marks in cases:
        take_up(game, marks, tier)
        mark = to_lead(tier, marks)
        says(game, f"TO LEAD {words(len(marks), mark)}", "the briefing")
        press(game, "START")
        says(game, f"TO LEAD {words(len(marks), mark)}", "the scoreboard")
        if len(marks) % 2:
            expect_flag(game, mark)


@check("The lead is safe only if no mark would leave him alone in front")
def safe_lead(game: Game) -> None:
    level = marks_worth(rival_totals(0)[0])
    take_up(game, level)
    says(game, f"TO LEAD {to_lead(0, level):.2f} M", "when no mark would only tie")
    take_up(game, marks_worth(rival_totals(0)[0] + 1))
    says(game, "LEAD IS SAFE", "the briefing")
    press(game, "START")
    says(game, "LEAD IS SAFE", "the scoreboard")
    game.expect(flag_at(game) is None, "no flag", saw=flag_at(game))


@check("In practice the target and the flag are his personal best")
def practice_target(game: Game) -> None:
    load_save(game, bests=(10.91, 0, 0, 61.25), tier=0, marks=(12,))
    for slot, best in ((0, 10.91), (1, 0), (3, 61.25)):
        press(game, "PRACTICE", EVENTS[slot])
        game.expect(~holds_text(game, "LEAD"))
        expect_no_qualifying(game)
        press(game, "START")
        game.expect(~holds_text(game, "LEAD"))
        says(game, f"PERSONAL BEST {words(slot, best)}")
        if slot == 3:
            expect_flag(game, best)
        else:
            game.expect(flag_at(game) is None, "no flag", saw=flag_at(game))
        pause(game, "QUIT TO TITLE")


@check("In feet, targets and standings change, and points do not")
def feet(game: Game) -> None:
    def in_feet(mark: float) -> str:
        return "{} FT {} IN".format(*divmod(round(mark * 39.3701), 12))

    take_up(game, (12.31,))
    press(game, "START")
    launch(game, BRISK)
    mark = judged(game)
    settle(game)
    pause(game, "SETTINGS", "UNITS", "BACK", "RESUME")
    says(game, f"TO LEAD {in_feet(to_lead(0, (12.31,)))}")
    foul(game)
    foul(game)
    wait_for(game, "YOUR MARK")
    says(game, f"POINTS {points(1, mark)}")
    press(game, "NEXT")
    says(game, f"YOU {in_feet(mark)} {total((12.31, mark))}")
    says(game, f"TANAKA {in_feet(6.3)} {total((12.5, 6.3))}")


@check("One false start disqualifies, and so does a step just after the gun")
def false_starts(game: Game) -> None:
    press(game, "PRACTICE")
    for event in RACES:
        for after_gun in (None, 0, 3):
            press(game, event)
            expect_no_qualifying(game)
            press(game, "START")
            if after_gun is None:
                false_start(game)
            else:
                wait_for(game, "GO!", every=1)
                game.step(after_gun)
                game.tap(PAD.right if after_gun else "A")
                wait_for(game, "FALSE START", 1)
            wait_for(game, "DISQUALIFIED", every=10)
            game.expect(result(game) == 0, "no mark")
            press(game, "NEXT")


@check("Steps on the marks, in a pause, or after a fair reaction are no false start")
def fair_starts(game: Game) -> None:
    for event in RACES:
        practise(game, event)
        game.tap("A")
        game.tap("D")
        wait_for(game, "SET")
        game.tap("Escape")
        game.tap("A")
        game.step(seconds(3))
        game.tap("Escape")
        wait_for(game, "GO!", every=1)
        game.step(8)
        run_to(game, 10)
        game.expect(~holds_text(game, "FALSE START"))
        pause(game, "QUIT TO TITLE")


@check("A pause does not use up the tenth of a second after the gun")
def paused_reaction(game: Game) -> None:
    practise(game, "100 METRES")
    wait_for(game, "GO!", every=1)
    game.tap("Escape", 1)
    game.step(seconds(1))
    game.tap("Escape", 1)
    game.tap("A", 1)
    wait_for(game, "FALSE START", 1)


@check("Restart Event is offered in practice, and never in a meet")
def restarting(game: Game) -> None:
    press(game, "COMPETE", MEETS[0])
    for slot in range(2):
        if slot:
            press(game, "RESUME")
            false_start(game)
            result(game)
            press(game, "NEXT", "NEXT")
        press(game, "START")
        game.tap("Escape")
        for _ in range(2):
            game.step(3)
            game.expect(offers(game, "RESUME") and not offers(game, "RESTART"), saw=lines(game))
            press(game, "SETTINGS", "BACK")
    press(game, "QUIT TO TITLE")
    practise(game, "JAVELIN")
    foul(game)
    pause(game, "SETTINGS", "BACK", "RESTART")
    says(game, "ATTEMPT 1 OF 3")


@check("A race left before the gun is run afresh; after it, or a false start, it is no mark")
def leaving_a_race(game: Game) -> None:
    for closing in (True, False):
        press(game, "COMPETE", MEETS[0])
        for slot in (0, 2):
            press(game, "START")
            wait_for(game, "SET")
            come_back(game, closing and not slot)
            says(game, f"EVENT {slot + 1} OF 4")
            press(game, "START")
            (false_start if bool(slot) == closing else wait_for_gun)(game)
            come_back(game, closing)
            expect_result(game, 0, "for a race that he left")
            press(game, "NEXT")
            expect_standings(game, 0, [0] * (slot + 1))
            press(game, "NEXT")
            if not slot:
                throw_away(game, 1)
                press(game, "NEXT", "NEXT")
        press(game, "QUIT TO TITLE")


@check("A time stands if he leaves once over the line, and is a personal best")
def leaving_after_the_line(game: Game) -> None:
    for closing in (True, False):
        take_up(game, ())
        press(game, "START")
        race(game)
        game.step(5)
        come_back(game, closing)
        game.until(lambda: offers(game, "NEXT"), seconds(1), "the result page", every=5)
        mark = result(game)
        game.measure("his time", mark, at_least=9.8, at_most=10.6)
        says(game, "NEW PERSONAL BEST")
        press(game, "NEXT")
        expect_standings(game, 0, (mark,))


@check("In the field, judged attempts stand, and leaving between them costs nothing")
def leaving_between_attempts(game: Game) -> None:
    for marks, closing in (((12,), True), ((12, 6, 16), False)):
        take_up(game, marks)
        press(game, "START")
        launch(game)
        best = judged(game)
        for closes in (closing, False):
            come_back(game, closes)
            press(game, "START")
            says(game, "ATTEMPT 2 OF 3")
            says(game, f"BEST {best:.2f} M")
            game.tap("Space")
        attempt(game, JOG)
        foul(game)
        expect_result(game, best, "from before he left")


@check("In the field, an attempt left after a step or in the air is a foul")
def leaving_an_attempt(game: Game) -> None:
    for marks, closing in (((12,), False), ((12, 6, 16), True)):
        take_up(game, marks)
        press(game, "START")
        game.tap("D")
        come_back(game, closing)
        press(game, "START")
        says(game, "ATTEMPT 2 OF 3")
        launch(game, JOG)
        best = judged(game)
        settle(game)
        launch(game)
        game.step(15)
        come_back(game, closing)
        expect_result(game, best, "as the last attempt never landed")
        says(game, "NEW PERSONAL BEST")
        press(game, "NEXT")
        expect_standings(game, 0, (*marks, best))
        press(game, "NEXT")
    says(game, f"TOTAL {total((*marks, best))}")


@check("Practice leaves a half-done event as it was, and a new meet starts clean")
def practice_between(game: Game) -> None:
    take_up(game, (12,))
    press(game, "START")
    launch(game, JOG)
    best = judged(game)
    pause(game, "QUIT TO TITLE")
    practise(game, "LONG JUMP")
    says(game, "ATTEMPT 1 OF 3")
    for _ in range(3):
        attempt(game)
    press(game, "NEXT", "100 METRES", "START")
    wait_for_gun(game)
    come_back(game, closing=True)
    press(game, "START")
    says(game, "ATTEMPT 2 OF 3")
    says(game, f"BEST {best:.2f} M")
    pause(game, "QUIT TO TITLE", "COMPETE", MEETS[0])
    come_back(game, closing=True)
    throw_away(game, 0)
    press(game, "NEXT", "NEXT", "START")
    says(game, "ATTEMPT 1 OF 3")


@check("Closing the game on a result or the standings scores the event once, medal and all")
def scored_once(game: Game) -> None:
    take_up(game, STRONG[:2])
    time = contest(game, "HURDLES")
    press(game, "NEXT")
    says(game, "STANDINGS")
    come_back(game, closing=True)
    says(game, "EVENT 4 OF 4")
    throw_away(game, 3)
    game.restart()
    press(game, "RECORDS")
    says(game, f"{MEETS[0]} GOLD {total((*STRONG[:2], time))}")


@check("Each medal is seen in its colour, and the pages can be read", pictures=True)
def medals_seen(game: Game) -> None:
    first, second, _ = rival_totals(0)
    for wanted, medal in ((first, "GOLD"), (second + 1, "SILVER"), (second - 1, "BRONZE")):
        finish_on(game, wanted)
        game.step(seconds(2))
        game.expect(shows_text(game, f"{medal} MEDAL"))
        game.measure(f"the pixels of {medal}", medal_pixels(game, medal), at_least=150)


@check("Equal totals share a medal, any medal has its fanfare, and silver opens the next meet")
def opening(game: Game) -> None:
    _, second, third = rival_totals(0)
    for wanted, medal in ((third, "BRONZE"), (second, "SILVER"), (third - 1, "NO")):
        finish_on(game, wanted)
        says(game, f"{medal} MEDAL")
        if medal != "NO":
            game.step(20)
            heard = game.listen(seconds(2)).loudness
            game.measure("the loudness of the fanfare", heard, at_least=-35)
        opens = medal == "SILVER"
        game.expect(offers(game, "NEXT MEET" if opens else "TRY AGAIN"), saw=lines(game))
        game.expect(opens or not offers(game, "NEXT MEET"), "no way on", saw=lines(game))
        press(game, "QUIT TO TITLE", "COMPETE")
        game.expect(offers(game, MEETS[1]) == opens, f"what {medal} medal opens", saw=lines(game))
        game.expect(not offers(game, MEETS[2]), "the World Final to stay shut")
        if medal != "NO":
            says(game, f"{MEETS[0]} {medal}")
        press(game, "BACK", "RECORDS")
        says(game, f"{MEETS[0]} {'' if medal == 'NO' else medal} {wanted}")


@check("A worse day takes away no medal and no total, and closes no meet")
def worse_day(game: Game) -> None:
    best = rival_totals(0)[1] + 1
    finish_on(game, best)
    press(game, "QUIT TO TITLE", "COMPETE", MEETS[0])
    for slot in range(4):
        throw_away(game, slot)
        press(game, "NEXT", "NEXT")
    says(game, "NO MEDAL")
    game.restart()
    press(game, "COMPETE")
    game.expect(offers(game, MEETS[1]), "the National Trials to stay open")
    press(game, "BACK", "RECORDS")
    says(game, f"{MEETS[0]} SILVER {best}")


@check("An old save's wins are golds with no total, and its bests are kept")
def old_save(game: Game) -> None:
    bests = (10.91, 7.92, 13.13, 71.25)
    load_save(game, won=2, bests=bests)
    for _ in range(2):
        press(game, "RECORDS")
        for slot, event in enumerate(EVENTS):
            says(game, f"{event} {words(slot, bests[slot])}")
        for meet in MEETS[:2]:
            line(game, rf"{meet}\W*GOLD\W*$")
        line(game, rf"{MEETS[2]}(?!.*(GOLD|SILVER|BRONZE|\d))")
        game.expect(~holds_text(game, "MEETS WON"))
        press(game, "BACK", "COMPETE", MEETS[2])
        game.restart()


@check("Running, jumping and throwing are as they were, and bests are saved")
def feel(game: Game) -> None:
    press(game, "PRACTICE")
    marks = {}
    for event, usual in zip(EVENTS, (10.16, 8.85, 11.64, 82.0), strict=True):
        press(game, event)
        marks[event] = contest(game, event)
        game.measure(event, marks[event], at_least=usual * 0.93, at_most=usual * 1.07)
        press(game, "NEXT")
    press(game, "LONG JUMP", "START")
    run_to(game, 28, controls=PAD)
    pause(game, "QUIT TO TITLE", "RECORDS")
    for event, mark in marks.items():
        says(game, f"{event} {mark:.2f}")
