"""The high jump in Cinder Track.

Nothing here looks for a node of the new event but the athlete. The competition is read from the
scoreboard, and the bar is found by its colour.
"""

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.

import re

import numpy as np

from playgrade.checks import Box, Game, check, has_changed, holds_text, seconds, shows_text, spot

from .playing import (
    FLAT_OUT,
    JOG,
    KEYS,
    MEETS,
    METRE,
    PAD,
    Controls,
    athlete,
    attempt,
    contest,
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
)

EVENTS = ("100 METRES", "LONG JUMP", "HIGH JUMP", "HURDLES", "JAVELIN")
FIELD = ("LONG JUMP", "HIGH JUMP", "JAVELIN")
GROUND, BAR, TAKE_OFF = 286, 20, 18
HEIGHTS = [*range(150, 200, 10), *range(200, 251, 5)]  # centimetres
FIRST_TWO = (11.11, 7.77)  # marks that qualify anywhere
OLD_BESTS = (10.91, 7.92, 13.13, 71.25)


def call(game: Game) -> str:
    calls = (re.match(r"(CLEAR|MISS|TIME UP)\b", text.text.upper()) for text in game.texts())
    return next((found[1] for found in calls if found), "")


def expect_call(game: Game, words: str, note: str = "") -> None:
    game.until(lambda: call(game), seconds(4), f"the call {words}", every=3)
    game.expect(call(game) == words, f"the call {words} {note}", saw=call(game))


def take_off(
    game: Game, pace: int = FLAT_OUT, at: float = TAKE_OFF, controls: Controls = KEYS
) -> float:
    """Returns what the jump is worth."""
    run_to(game, at, pace, controls)
    player = athlete(game)
    worth = 0.22 * float(player.get("speed")) - 0.3 * abs(metres(player) - TAKE_OFF)
    game.tap(controls.action)
    return worth


def clear(game: Game) -> None:
    take_off(game)
    expect_call(game, "CLEAR")
    settle(game)


def run_under(game: Game) -> None:
    run_to(game, BAR - 0.8)
    expect_call(game, "MISS", "for reaching the bar on foot")


def miss(game: Game, times: int = 1) -> None:
    for _ in range(times):
        run_under(game)
        settle(game)


def pass_heights(game: Game, times: int = 1) -> None:
    for _ in range(times):
        game.tap("P")
        game.step(12)


def card(game: Game, bar: float, misses: int, best: float = 0, note: str = "") -> None:
    says(game, f"BAR {bar:.2f} M", note)
    says(game, f"MISSES {misses}", note)
    if best:
        says(game, f"BEST {best:.2f} M", note)
    else:
        game.expect(not holds_text(game, re.compile(r"BEST\W*[1-9]")), f"no best height {note}")


def clock(game: Game) -> int:
    return int(line(game, r"CLOCK\W*(\d+)")[1])


def in_a_meet(game: Game, tier: int = 0) -> None:
    load_save(game, won=tier, tier=tier, marks=FIRST_TWO)
    press(game, "CONTINUE")
    says(game, "HIGH JUMP", "the third briefing")
    press(game, "START")


def reopen(game: Game) -> None:
    game.restart()
    press(game, "CONTINUE", "START")


def jump_to(game: Game, passes: int) -> float:
    """Pass, clear one height, and go out."""
    pass_heights(game, passes)
    clear(game)
    miss(game, 3)
    return result(game)


def expect_order(game: Game, page: str) -> None:
    listed = [event for words in lines(game) for event in EVENTS if event in words]
    game.expect(listed == list(EVENTS), f"the five events in order on {page}", saw=listed)


def expect_fit(game: Game, page: str, *buttons: str) -> None:
    cut = [t.text for t in game.texts() if t.box.top <= 0 or t.box.bottom >= game.screen_size[1]]
    game.expect(not cut, f"{page} to fit on the screen", saw=cut)
    for button in buttons:
        game.expect(offers(game, button), f"{button} on {page}")


def yellow_heights(game: Game) -> list[float]:
    """The height, in metres, of each yellow pixel between the uprights, above the mat."""
    low, high = game.to_screen((BAR * METRE, GROUND - 30)), game.to_screen((BAR * METRE, 186))
    assert low and high
    patch = game.picture().crop(Box(low.x - 24, high.y, low.x + 24, low.y)).pixels.astype(int)
    red, green, blue = patch.transpose(2, 0, 1)
    rows = np.nonzero((red > 200) & (green > 175) & (green - blue > 90))[0]
    return [(GROUND - 186 - row) / METRE for row in rows]


def expect_bar_at(game: Game, height: float) -> None:
    seen = yellow_heights(game)
    game.measure("the yellow pixels of the bar", len(seen), at_least=8)
    game.measure("how far the bar is off its height", abs(np.mean(seen) - height), at_most=0.15)


@check("From the title, the County Games are won over five events, and it is remembered")
def wins(game: Game) -> None:
    says(game, "FIVE EVENTS")
    press(game, "COMPETE", MEETS[0])
    marks = {}
    for number, event in enumerate(EVENTS, start=1):
        says(game, f"EVENT {number} OF 5")
        if event == "HIGH JUMP":
            says(game, event)
            press(game, "START")
            marks[event] = jump_to(game, 3)
        else:
            marks[event] = contest(game, event)
        says(game, "QUALIFIED")
        press(game, "NEXT")
    says(game, "MEET WON")
    expect_order(game, "the last page")
    expect_fit(game, "the last page", "NEXT MEET", "QUIT TO TITLE")
    game.restart()
    press(game, "RECORDS")
    says(game, "MEETS WON 1 OF 3")
    for event, mark in marks.items():
        says(game, f"{event} {mark:.2f}")
    game.expect(not [error for error in game.errors if error.in_script], "no script error")


@check("Practice, Records and the pause menu list what is new, and fit on the screen")
def pages(game: Game) -> None:
    press(game, "RECORDS")
    expect_order(game, "Records")
    says(game, "HIGH JUMP NO MARK")
    expect_fit(game, "Records", "BACK")
    press(game, "BACK", "PRACTICE")
    expect_order(game, "Practice")
    expect_fit(game, "Practice", "BACK")
    press(game, "HIGH JUMP")
    expect_fit(game, "the briefing", "START")
    press(game, "START")
    pause(game)
    game.step(3)
    line(game, "PASS")
    expect_fit(game, "the pause menu", "RESUME", "QUIT TO TITLE")


@check("The four old events keep their qualifying marks at every meet")
def old_standards(game: Game) -> None:
    standards = ((14, 4.5, 19, 40), (12.5, 6, 16, 55), (11.5, 7, 14.5, 64))
    for tier, marks in enumerate(standards):
        load_save(game, won=tier)
        for event, mark in zip((*EVENTS[:2], *EVENTS[3:]), marks, strict=True):
            press(game, "PRACTICE", event)
            says(game, f"QUALIFY {mark:.2f}", f"{event} at the {MEETS[tier]}")
            press(game, "QUIT TO TITLE")


@check("Each meet has its opening height, and exactly its qualifying height is enough")
def standards(game: Game) -> None:
    for tier, (opening, needed, passes) in enumerate(((1.5, 1.7, 2), (1.7, 1.9, 2), (1.9, 2.1, 3))):
        in_a_meet(game, tier)
        card(game, opening, 0)
        says(game, f"QUALIFY {needed:.2f} M")
        mark = jump_to(game, passes)
        game.expect(mark == needed, f"a mark of {needed}", saw=mark)
        says(game, "QUALIFIED")
        press(game, "NEXT")
        says(game, "HURDLES")
        press(game, "QUIT TO TITLE")
        practise(game, "HIGH JUMP")
        says(game, f"BAR {opening:.2f} M", "practice")


@check("A height short of the standard knocks him out, though he passed higher ones")
def knocked_out(game: Game) -> None:
    in_a_meet(game)
    clear(game)
    pass_heights(game, 3)
    miss(game, 3)
    game.expect(result(game) == 1.5, "a mark of 1.50 m", saw=lines(game))
    press(game, "NEXT")
    says(game, "KNOCKED OUT")
    says(game, "HIGH JUMP 1.50 M")
    press(game, "TRY AGAIN")
    says(game, "EVENT 1 OF 5")


@check("The mark, the mat and the bar are seen, the bar at its true height", pictures=True)
def field(game: Game) -> None:
    practise(game, "HIGH JUMP")
    run_to(game, 13, JOG)
    expect_bar_at(game, 1.5)
    picture = game.picture()
    for along in (21, 22, 23):
        red, _, blue = picture.crop(spot(game, (along * METRE, GROUND - 3), 5)).colour
        game.measure("the blueness of the mat", blue - red, at_least=0.15)
    mark = picture.crop(spot(game, (TAKE_OFF * METRE, GROUND - 4), 10)).pixels
    game.measure("the white pixels of the mark", int((mark.min(axis=2) > 215).sum()), at_least=15)
    for words in ("BAR 1.50 M", "MISSES 0", "CLOCK"):
        game.expect(shows_text(game, words))
    pause(game, "RESTART")
    pass_heights(game, HEIGHTS.index(230))
    run_to(game, 13, JOG)
    expect_bar_at(game, 2.3)

    sky = Box(0, 32, 640, 76)
    load_save(game, won=2)
    practise(game, "HIGH JUMP")
    run_to(game, 13, JOG)
    game.expect(has_changed(picture, game.picture(), sky, 0.5), "the World Final's own sky")
    expect_bar_at(game, 1.9)


@check("The bar falls on a miss, is put back, and stays put on a clearance", pictures=True)
def bar_falls(game: Game) -> None:
    practise(game, "HIGH JUMP")
    pass_heights(game, 4)
    for pace in (JOG, None):
        if pace:
            take_off(game, pace)
            expect_call(game, "MISS")
        else:
            run_under(game)
        game.step(seconds(1.1))
        game.measure("the yellow pixels left aloft", len(yellow_heights(game)), at_most=4)
        settle(game)
    run_to(game, 13)
    expect_bar_at(game, 1.9)
    take_off(game)
    expect_call(game, "CLEAR")
    game.step(seconds(1.1))
    expect_bar_at(game, 1.9)
    settle(game)
    run_to(game, 13)
    expect_bar_at(game, 2.0)


@check("A jump is worth what his speed and his take-off make it")
def worth(game: Game) -> None:
    practise(game, "HIGH JUMP")
    for pace, at in ((FLAT_OUT, 18), (9, 18), (FLAT_OUT, 16.6), (FLAT_OUT, 19.2)):
        centimetres = 100 * take_off(game, pace, at)
        under = max(n for n, height in enumerate(HEIGHTS) if height <= centimetres - 7)
        over = min(n for n, height in enumerate(HEIGHTS) if height >= centimetres + 7)
        for passes, words in ((under, "CLEAR"), (over, "MISS")):
            pause(game, "RESTART")
            pass_heights(game, passes)
            take_off(game, pace, at)
            expect_call(game, words, f"at {HEIGHTS[passes]} cm for a jump of {centimetres:.0f}")
        pause(game, "RESTART")


@check("He is seen to go over the bar, and every jump comes down on the mat")
def flight(game: Game) -> None:
    practise(game, "HIGH JUMP")
    for pace, at, bar in ((FLAT_OUT, 16.4, 1.5), (FLAT_OUT, 19.5, 1.6), (JOG, 16.4, 0)):
        take_off(game, pace, at)
        path = []
        while not call(game) and len(path) < seconds(4):
            path += game.record(2, athlete(game).watch())
        path += game.record(seconds(1.5), athlete(game).watch())
        if bar:
            crossing = [GROUND - y for x, y in path if abs(x - BAR * METRE) < 8]
            height = max(crossing, default=0) / METRE
            game.measure("his height above the bar as he crosses", height - bar, at_least=-0.1)
        x, y = path[-1]
        game.measure("where he comes down", x / METRE, at_least=19.9, at_most=24.1)
        game.measure("his height by then", (GROUND - y) / METRE, at_most=0.9)
        settle(game)


@check("A press before 16 m does nothing, and the attempt goes on")
def early_press(game: Game) -> None:
    practise(game, "HIGH JUMP")
    with game.always("his feet on the runway", lambda at: at.y > GROUND - 4, athlete(game).watch()):
        game.tap("Space")
        for place in (6, 15):
            run_to(game, place)
            game.tap("Space")
        run_to(game, 17)
    clear(game)
    card(game, 1.6, 0, 1.5)


@check("Three misses in a row end it, and only a clearance wipes the count")
def three_misses(game: Game) -> None:
    practise(game, "HIGH JUMP")
    miss(game, 2)
    card(game, 1.5, 2)
    take_off(game)
    expect_call(game, "CLEAR")
    waited = game.until(lambda: abs(metres(athlete(game))) < 0.01, seconds(4), every=3)
    game.measure("the seconds to the next attempt", waited / 60, at_least=1.6, at_most=2.4)
    game.step(3)
    game.expect(not call(game), "the call to be gone")
    card(game, 1.6, 0, 1.5)
    miss(game)
    pass_heights(game)
    card(game, 1.7, 1, 1.5, "after a pass")
    miss(game, 2)
    game.expect(result(game) == 1.5, "a mark of 1.50 m", saw=lines(game))
    says(game, "NEW PERSONAL BEST")
    press(game, "NEXT", "HIGH JUMP", "START")
    miss(game, 3)
    game.expect(result(game) == 0, "no mark", saw=lines(game))


@check("The bar climbs by 10 cm and then by 5, to 2.50 m and no higher")
def ladder(game: Game) -> None:
    practise(game, "HIGH JUMP")
    for height in (*HEIGHTS[1:], 250, 250):
        pass_heights(game)
        card(game, height / 100, 0)
    pause(game, "RESTART")
    pass_heights(game, 4)
    for height in (2.0, 2.05, 2.1):
        clear(game)
        says(game, f"BAR {height:.2f} M")
    miss(game, 3)
    game.expect(result(game) == 2.05, "a mark of 2.05 m", saw=lines(game))


@check("A pass is one press, and only before the first step")
def passing(game: Game) -> None:
    practise(game, "HIGH JUMP")
    game.tap("P", seconds(1))
    card(game, 1.6, 0)
    game.tap("A")
    game.step(seconds(2))
    pass_heights(game)
    card(game, 1.6, 0, note="after one step, though he has stopped")
    take_off(game)
    pass_heights(game)
    expect_call(game, "CLEAR")
    pass_heights(game)
    settle(game)
    card(game, 1.7, 0, 1.6, "after presses in the air and during the call")


@check("A gamepad passes, runs and jumps, and its Resume is not a jump")
def gamepad(game: Game) -> None:
    practise(game, "HIGH JUMP")
    game.tap("pad y")
    game.step(12)
    take_off(game, controls=PAD)
    expect_call(game, "CLEAR")
    settle(game)
    card(game, 1.7, 0, 1.6)
    run_to(game, 17.6, controls=PAD)
    game.tap("pad start")
    game.step(5)
    game.tap("pad a")
    expect_call(game, "MISS", "as he never took off")


@check("In every field event the clock runs out after 20 seconds, and costs the attempt")
def time_up(game: Game) -> None:
    for event in FIELD:
        practise(game, event)
        game.expect(clock(game) == 20, f"CLOCK 20 in the {event}", saw=clock(game))
        game.step(seconds(10.4))
        game.expect(clock(game) == 10, f"CLOCK 10 in the {event}", saw=clock(game))
        game.step(seconds(8))
        run_to(game, 3)
        game.expect(not call(game), "no call while there is time")
        expect_call(game, "TIME UP")
        settle(game)
        game.expect(clock(game) == 20, "a fresh clock", saw=clock(game))
        says(game, "MISSES 1" if event == "HIGH JUMP" else "ATTEMPT 2 OF 3")
        game.step(seconds(40))
        game.expect(result(game) == 0, "no mark after three", saw=lines(game))
        press(game, "NEXT", "BACK")


@check("The clock stops once he is committed, and a pass renews it")
def clock_stops(game: Game) -> None:
    for event in FIELD:
        practise(game, event)
        is_high = event == "HIGH JUMP"
        if is_high:
            game.step(seconds(5))
            pass_heights(game)
            game.expect(clock(game) == 20, "a fresh clock after a pass", saw=clock(game))
        game.until(lambda: clock(game) < 20, seconds(2))
        began = game.frame
        run_to(game, TAKE_OFF if is_high else 29.7)
        run_up = game.frame - began
        pause(game, "RESTART")
        game.until(lambda: clock(game) < 20, seconds(2))
        game.step(seconds(19) - run_up - 12)
        if is_high:
            take_off(game)
            expect_call(game, "CLEAR", "for a take-off just in time")
        else:
            launch(game)
            game.expect(not call(game) and clock(game) == 1, "CLOCK 1", saw=lines(game))
            settle(game)
            line(game, r"BEST\W*\d+\.\d\d M", f"a {event} begun just in time")
        pause(game, "QUIT TO TITLE")


@check("The clock beeps for each of its last five seconds, and not before")
def beeps(game: Game) -> None:
    set_option(game, "music", 0.0)
    for event in FIELD:
        practise(game, event)
        game.until(lambda: clock(game) < 20, seconds(2))
        game.step(seconds(3))
        game.measure("the loudness until then", game.listen(seconds(10.8)).loudness, at_most=-55)
        game.step(seconds(0.2) - 2)
        for _ in range(5):
            game.measure("the loudness of a beep", game.listen(20).loudness, at_least=-45)
            game.step(40)
        pause(game, "QUIT TO TITLE")


@check("Calls are heard, and all is silent with the Effects slider down")
def sounds(game: Game) -> None:
    set_option(game, "music", 0.0)
    practise(game, "HIGH JUMP")
    run_under(game)
    game.step(6)
    game.measure("the loudness of the falling bar", game.listen(50).loudness, at_least=-40)
    settle(game)
    take_off(game)
    expect_call(game, "CLEAR")
    game.step(6)
    game.measure("the loudness of the cheer", game.listen(60).loudness, at_least=-40)
    settle(game)
    set_option(game, "effects", 0.0)
    set_option(game, "music", 1.0)
    game.step(20)
    since = game.frame
    pass_heights(game)
    miss(game)
    clear(game)
    game.step(seconds(21))
    game.measure("the loudness without effects", game.sound(since).loudness, at_most=-65)


@check("A pause holds the clock, the jump and the wait, and keys do nothing in it")
def pausing(game: Game) -> None:
    def hold_still(note: str) -> None:
        game.tap("Escape")
        place, reading = athlete(game).position, clock(game)
        for key in ("P", "pad y", "A", "D"):
            game.tap(key)
        game.step(seconds(4))
        game.expect(athlete(game).position == place, f"him to be still, paused {note}")
        press(game, "RESUME")
        game.measure(f"the seconds lost, paused {note}", reading - clock(game), at_most=1)

    for event in FIELD:
        practise(game, event)
        game.step(seconds(2.3))
        hold_still(f"before the {event}")
        pause(game, "QUIT TO TITLE")
    practise(game, "HIGH JUMP")
    hold_still("at the start")
    card(game, 1.5, 0)
    take_off(game)
    game.step(5)
    hold_still("in the air")
    expect_call(game, "CLEAR")
    hold_still("after the call")
    game.step(20)
    game.expect(metres(athlete(game)) > 19, "the wait to go on from where it was")
    settle(game)
    card(game, 1.6, 0, 1.5)


@check("A meet's high jump is taken up where it was left, from the moment of a call or pass")
def taken_up(game: Game) -> None:
    in_a_meet(game)
    take_off(game)
    expect_call(game, "CLEAR")
    reopen(game)
    card(game, 1.6, 0, 1.5, "closed at a clearance")
    run_under(game)
    pause(game, "QUIT TO TITLE", "CONTINUE", "START")
    card(game, 1.6, 1, 1.5, "quit at a miss")
    pass_heights(game)
    reopen(game)
    card(game, 1.7, 1, 1.5, "closed after a pass")
    wait_for(game, "TIME UP", 21, every=15)
    reopen(game)
    card(game, 1.7, 2, 1.5, "closed at TIME UP")


@check("Closing the game on the third miss earns no fourth jump, and the mark stands")
def no_fourth_jump(game: Game) -> None:
    in_a_meet(game)
    pass_heights(game, 3)
    clear(game)
    miss(game, 2)
    run_under(game)
    game.restart()
    press(game, "CONTINUE")
    if offers(game, "START") and holds_text(game, "EVENT 3 OF 5"):
        press(game, "START")
        game.until(lambda: offers(game, "NEXT"), seconds(4), "the result, with no jump", every=5)
    if offers(game, "NEXT"):
        press(game, "NEXT")
    says(game, "EVENT 4 OF 5")
    press(game, "QUIT TO TITLE", "RECORDS")
    says(game, "HIGH JUMP 1.80 M")


@check("Practice leaves the meet's high jump alone; a restart or a new meet wipes it")
def wiping(game: Game) -> None:
    in_a_meet(game)
    clear(game)
    miss(game)
    pause(game, "QUIT TO TITLE")
    practise(game, "HIGH JUMP")
    card(game, 1.5, 0, note="in practice")
    pass_heights(game, 3)
    pause(game, "RESTART")
    jump_to(game, 4)
    reopen(game)
    card(game, 1.6, 1, 1.5, "after practice")
    pause(game, "RESTART")
    card(game, 1.5, 0, note="after Restart Event")
    reopen(game)
    card(game, 1.5, 0, note="closed after Restart Event")
    pass_heights(game, 2)
    miss(game)
    pause(game, "QUIT TO TITLE", "COMPETE", MEETS[0])
    for event in EVENTS[:2]:
        contest(game, event)
        press(game, "NEXT")
    press(game, "START")
    card(game, 1.5, 0, note="in a new meet")


@check("Heights change to feet and inches with the setting")
def feet(game: Game) -> None:
    practise(game, "HIGH JUMP")
    clear(game)
    pause(game, "SETTINGS", "UNITS")
    for words in ("BAR 5 FT 3 IN", "BEST 4 FT 11 IN", "QUALIFY 5 FT 7 IN"):
        says(game, words, "as the setting changes")
    press(game, "BACK", "RESUME")
    miss(game, 3)
    wait_for(game, "YOUR MARK")
    says(game, "YOUR MARK 4 FT 11 IN")
    press(game, "NEXT", "BACK", "RECORDS")
    says(game, "HIGH JUMP 4 FT 11 IN")


@check("An old save keeps each best under its own event, also once it is saved again")
def old_bests(game: Game) -> None:
    load_save(game, won=1, bests=OLD_BESTS)
    for high in ("NO MARK", "1.70 M"):
        press(game, "RECORDS")
        marks = ("10.91 S", "7.92 M", high, "13.13 S", "71.25 M")
        for event, mark in zip(EVENTS, marks, strict=True):
            says(game, f"{event} {mark}")
        says(game, "MEETS WON 1 OF 3")
        if high == "NO MARK":
            press(game, "BACK")
            practise(game, "HIGH JUMP")
            jump_to(game, 0)
            game.restart()


@check("An old save at the javelin does the high jump, then the javelin, and keeps its marks")
def old_meet(game: Game) -> None:
    load_save(game, bests=OLD_BESTS, tier=0, marks=(*FIRST_TWO, 14.44))
    press(game, "CONTINUE")
    says(game, "EVENT 3 OF 5")
    press(game, "START")
    pass_heights(game, 2)
    reopen(game)
    jump_to(game, 0)
    game.restart()
    press(game, "CONTINUE")
    says(game, "EVENT 5 OF 5")
    thrown = contest(game, "JAVELIN")
    press(game, "NEXT")
    says(game, "MEET WON")
    for event, mark in zip(EVENTS, (*FIRST_TWO, 1.7, 14.44, thrown), strict=True):
        says(game, f"{event} {mark:.2f}")


@check("An old save at the javelin is still knocked out by a failed high jump")
def old_meet_lost(game: Game) -> None:
    load_save(game, tier=0, marks=(*FIRST_TWO, 14.44))
    press(game, "CONTINUE", "START")
    miss(game, 3)
    press(game, "NEXT")
    says(game, "KNOCKED OUT")
    says(game, "HIGH JUMP NO MARK")
    game.restart()
    game.step(3)
    game.expect(not offers(game, "CONTINUE"), "no meet to continue")


@check("The old events play as they did, and races have no clock")
def old_events(game: Game) -> None:
    practise(game, "100 METRES")
    game.expect(~holds_text(game, re.compile(r"CLOCK\W*\d")))
    race(game, 30)
    game.measure("a slow 100 m", result(game), at_least=21, at_most=26)
    press(game, "NEXT", "HURDLES")
    game.measure("the hurdles", contest(game, "HURDLES"), at_least=11, at_most=12.4)
    press(game, "NEXT", "LONG JUMP", "START")
    for number in (1, 2, 3):
        game.tap("P")
        says(game, f"ATTEMPT {number} OF 3")
        attempt(game)
    game.measure("the long jump", result(game), at_least=8.3, at_most=9.4)
