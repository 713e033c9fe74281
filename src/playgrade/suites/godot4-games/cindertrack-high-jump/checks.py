"""The high jump in Cinder Track.

Nothing here looks for a node of the new event but the athlete. The competition is read from the
scoreboard, and the bar is found by its colour. Events taken up again, replays and ghosts are judged
against the same game's own play of a fixed routine.
"""

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.

import re
from collections import Counter

import numpy as np

from playgrade.checks import (
    Box,
    Game,
    check,
    holds_text,
    is_on_screen,
    seconds,
    shows_text,
    spot,
)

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
from .routines import (
    ROUTINES,
    Cut,
    Look,
    Routine,
    close,
    expect_ghost,
    expect_replay,
    expect_same,
    field_routine,
    frames_to,
    ghosts,
    hold_up,
    look,
    perform,
    quit_to_title,
    quit_twice,
    scoreboard,
    steps,
)

EVENTS = ("100 METRES", "LONG JUMP", "HIGH JUMP", "HURDLES", "JAVELIN")
FIELD = ("LONG JUMP", "HIGH JUMP", "JAVELIN")
GROUND, BAR, TAKE_OFF = 286, 20, 18
HEIGHTS = [*range(150, 200, 10), *range(200, 251, 5)]  # centimetres
STANDARDS = ((14, 4.5, 1.7, 19, 40), (12.5, 6, 1.9, 16, 55), (11.5, 7, 2.1, 14.5, 64))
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
    run_to(game, BAR - 0.5, JOG)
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
    press(game, "CONTINUE", "RESUME")


def jump_to(game: Game, passes: int) -> float:
    """Pass, clear one height, and go out."""
    pass_heights(game, passes)
    clear(game)
    miss(game, 3)
    return result(game)


def rehearse(game: Game, event: str, routine: Routine | None = None) -> list[Look]:
    """Practise it, from the title to the title."""
    practise(game, event)
    film = perform(game, routine or ROUTINES[event]).film
    leave_practice(game)
    return film


def leave_practice(game: Game) -> None:
    result(game)
    press(game, "NEXT", "BACK")


def watch_ghost(game: Game, event: str, film: list[Look]) -> None:
    """From the title to the title: he ambles, and it does what he did in the film."""
    routine = ROUTINES[event]
    practise(game, event)
    first = 0 if routine.is_race else 45
    ambling = Routine(steps(45, 200, 16), first + routine.span, routine.is_race)
    expect_ghost(game, routine, film, perform(game, ambling).film, first)
    pause(game, "QUIT TO TITLE")


def expect_unbroken(game: Game, event: str, cuts: dict[int, Cut], ghost: bool = False) -> None:
    """From the title, play the meet's next event with those breaks, and compare it with a practice
    that was only paused at the same frames.
    """
    routine = ROUTINES[event]
    practise(game, event)
    paused = perform(game, routine, dict.fromkeys(cuts, hold_up))
    mark = result(game)
    press(game, "NEXT", "BACK", "CONTINUE")
    says(game, event, "the briefing")
    press(game, "START")
    broken = perform(game, routine, cuts)
    for frame, words in paused.boards.items():
        note = f"the scoreboard to say {words} at frame {frame} of the {event}"
        game.expect(broken.boards[frame] == words, note, saw=broken.boards[frame])
    for frame, still in broken.stills.items():
        note = f"on coming back to frame {frame} of the {event}"
        expect_same(game, [paused.stills[frame]], [still], note)
    expect_same(game, paused.film, broken.film, f"in the {event}, as after ordinary pauses")
    if ghost:
        expect_ghost(game, routine, paused.film, broken.film, routine.best)
    game.expect(result(game) == mark, f"the same mark, {mark}", saw=lines(game))
    game.expect(not [error for error in game.errors if error.in_script], "no script error")


def expect_wordless(game: Game, usual: Counter[str]) -> None:
    """No words are on or about the ghost but those that the screen has without one."""
    ghost = game.find(group="ghost")
    feet = game.to_screen(ghost.position)
    near = Counter(
        text.text
        for text in game.texts()
        if text.thing.path.startswith(f"{ghost.path}/")
        or (
            feet and abs(text.box.centre.x - feet.x) < 80 and -100 < text.box.centre.y - feet.y < 25
        )
    )
    game.expect(not near - usual, "no words on the ghost", saw=list(near - usual))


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


@check("From the title, all three meets are won, each at its own standards, and it is remembered")
def wins(game: Game) -> None:
    says(game, "FIVE EVENTS")
    press(game, "COMPETE", MEETS[0])
    marks: dict[str, list[float]] = {event: [] for event in EVENTS}
    for tier, (opening, passes) in enumerate(((1.5, 2), (1.7, 2), (1.9, 3))):
        press(game, "QUIT TO TITLE")
        practise(game, "HIGH JUMP")
        card(game, opening, 0, note="practice")
        pause(game, "QUIT TO TITLE", "CONTINUE")
        for number, (event, standard) in enumerate(zip(EVENTS, STANDARDS[tier], strict=True), 1):
            says(game, f"EVENT {number} OF 5")
            says(game, f"QUALIFY {standard:.2f}", f"{event} at the {MEETS[tier]}")
            if event == "HIGH JUMP":
                says(game, event)
                press(game, "START")
                card(game, opening, 0)
                marks[event].append(jump_to(game, passes))
                says(game, f"YOUR MARK {standard:.2f} M")
            else:
                marks[event].append(contest(game, event))
            says(game, "QUALIFIED")
            press(game, "NEXT")
        says(game, "MEET WON" if tier < 2 else "WORLD CHAMPION")
        expect_order(game, "the last page")
        expect_fit(game, "the last page", "QUIT TO TITLE")
        if tier < 2:
            press(game, "NEXT MEET")
    game.restart()
    press(game, "RECORDS")
    says(game, "MEETS WON 3 OF 3")
    for event, made in marks.items():
        says(game, f"{event} {max(made) if event in FIELD else min(made):.2f}")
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
    press(game, "SETTINGS")
    expect_fit(game, "Settings", "GHOST", "BACK")


@check("A height short of the standard knocks him out, though he passed higher ones")
def knocked_out(game: Game) -> None:
    load_save(game, tier=0, marks=(*FIRST_TWO, 14.44))  # as in an old save, the hurdles are done
    press(game, "CONTINUE", "START")
    clear(game)
    pass_heights(game, 3)
    miss(game, 3)
    game.expect(result(game) == 1.5, "a mark of 1.50 m", saw=lines(game))
    press(game, "NEXT")
    says(game, "KNOCKED OUT")
    says(game, "HIGH JUMP 1.50 M")
    press(game, "QUIT TO TITLE")
    game.expect(not offers(game, "CONTINUE"), "no meet to continue")


@check(
    "The mark, the mat and the bar are seen, the bar at its true height until it falls",
    pictures=True,
)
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

    pause(game, "RESTART")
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


@check(
    "An event taken up and a replay look as they did, and a ghost is see-through",
    pictures=True,
)
def seen_again(game: Game) -> None:
    def expect_night() -> None:
        sky = game.picture().crop(Box(0, 32, 640, 76))
        game.measure("the brightness of the World Final's sky", sky.brightness, at_most=0.5)

    in_a_meet(game, 2)
    take_off(game)
    expect_call(game, "CLEAR")
    settle(game)
    pass_heights(game, 6)
    run_under(game)
    game.step(5)
    quit_to_title(game)
    press(game, "RESUME")
    game.step(seconds(1))
    game.measure("the yellow pixels left aloft", len(yellow_heights(game)), at_most=4)
    settle(game)
    run_to(game, 13)
    quit_to_title(game)
    press(game, "RESUME")
    game.step(20)
    expect_bar_at(game, 2.3)
    expect_night()
    miss(game, 2)
    press(game, "REPLAY")
    game.until(lambda: metres(athlete(game)) > 13, seconds(5), "the run-up", every=5)
    expect_bar_at(game, 1.9)
    game.expect(shows_text(game, "REPLAY"))
    expect_night()
    game.tap("Escape")
    press(game, "NEXT", "QUIT TO TITLE")

    practise(game, "JAVELIN")
    attempt(game)
    foul(game)
    foul(game)
    press(game, "NEXT", "JAVELIN", "START")
    game.step(30)
    game.tap("A")
    game.step(seconds(1.4))
    scenery = [thing for name in ("Ground", "Apron") for thing in game.find_all(name)]
    whole, bare = game.picture().pixels, game.picture(without=scenery).pixels
    for group in ("ghost", "ghost_spear"):
        ghost = game.find(group=group)
        game.expect(is_on_screen(game, ghost))
        painted = (game.picture(without=[ghost]).pixels != whole).any(axis=2)
        through = float((bare != whole).any(axis=2)[painted].mean())
        game.measure(
            f"the share of the {group} that the field shows through", through, at_least=0.75
        )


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


@check("He takes off only from 16 m, is seen to go over the bar, and comes down on the mat")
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
    pause(game, "RESTART")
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


@check("The bar climbs by 10 cm and then by 5, to 2.50 m, and clearing that ends it")
def ladder(game: Game) -> None:
    practise(game, "HIGH JUMP")
    for height in (*HEIGHTS[1:], 250, 250):
        pass_heights(game)
        card(game, height / 100, 0)
    take_off(game, 1)
    expect_call(game, "CLEAR")
    game.until(lambda: offers(game, "NEXT"), seconds(3), "the event to end at 2.50 m", every=10)
    game.expect(result(game) == 2.5, "a mark of 2.50 m", saw=lines(game))
    press(game, "NEXT", "HIGH JUMP", "START")
    pass_heights(game, 4)
    for height in (2.0, 2.05, 2.1):
        clear(game)
        says(game, f"BAR {height:.2f} M")
    miss(game, 3)
    game.expect(result(game) == 2.05, "a mark of 2.05 m", saw=lines(game))


@check("A pass is one press before the first step; a gamepad does all, and Resume is no jump")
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
    pause(game, "RESTART")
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


@check("A sprint and a long jump that are left again and again go on as after a pause")
def taken_up_first(game: Game) -> None:
    press(game, "COMPETE", MEETS[0], "QUIT TO TITLE")
    home = ROUTINES["100 METRES"].action
    cuts = {22: quit_twice, 203: quit_to_title, home + 12: close, home + 72: quit_to_title}
    expect_unbroken(game, "100 METRES", cuts)
    press(game, "NEXT", "QUIT TO TITLE")
    board = ROUTINES["LONG JUMP"].action
    cuts = {102: quit_to_title, board + 20: close, board + 60: quit_to_title, board + 140: close}
    expect_unbroken(game, "LONG JUMP", cuts | {board + 300: quit_to_title})


@check("A high jump and a hurdles race that are left again and again go on as after a pause")
def taken_up_second(game: Game) -> None:
    load_save(game, tier=0, marks=FIRST_TWO)
    mark = ROUTINES["HIGH JUMP"].action
    cuts = dict.fromkeys((30, mark - 40, mark + 35, 1700), quit_to_title)
    expect_unbroken(
        game, "HIGH JUMP", cuts | {mark + 8: close, mark + 100: quit_twice, 2020: quit_to_title}
    )
    press(game, "NEXT", "QUIT TO TITLE")
    hop = ROUTINES["HURDLES"].action
    tenth_falls = 803
    cuts = {hop + 12: close, hop + 82: quit_to_title, tenth_falls: quit_to_title}
    expect_unbroken(game, "HURDLES", cuts)


@check("A javelin that is left again and again goes on as after a pause, ghost and all")
def taken_up_last(game: Game) -> None:
    load_save(game, tier=0, marks=(*FIRST_TWO, 14.44))
    press(game, "CONTINUE", "START")
    jump_to(game, 2)
    press(game, "NEXT", "QUIT TO TITLE")
    foul_line = ROUTINES["JAVELIN"].action
    cuts = dict.fromkeys((foul_line - 62, foul_line + 20, foul_line + 230), quit_to_title)
    expect_unbroken(game, "JAVELIN", cuts | {foul_line + 90: close}, ghost=True)


@check("A wait for the gun and a false start are both remembered")
def taken_up_on_the_blocks(game: Game) -> None:
    press(game, "COMPETE", MEETS[0], "START")
    wait_for(game, "SET")
    pause(game, "RESTART")  # so that the wait is not the first that a new launch would draw
    wait_for(game, "SET")
    game.step(40)
    hold_up(game)
    with game.control() as twin:
        twin.tap("Escape", 1)
        due = wait_for(twin, "GO!", every=1)
    game.restart()
    press(game, "CONTINUE")
    game.tap("Escape", 1)
    game.measure(
        "the frames that the gun is out by", abs(wait_for(game, "GO!", every=1) - due), at_most=1
    )
    pause(game, "RESTART")
    for _ in range(2):
        wait_for(game, "SET")
        game.tap("A")
        quit_to_title(game)
        press(game, "RESUME")
        says(game, "FALSE START")
    wait_for(game, "DISQUALIFIED", 3)
    game.expect(not offers(game, "REPLAY"), "no replay without a mark")


@check("Closing the game without pausing loses nothing, and earns no fourth jump")
def closed_in_play(game: Game) -> None:
    in_a_meet(game)
    pass_heights(game, 3)
    game.step(seconds(3.3))
    take_off(game)
    game.step(4)
    place, words = athlete(game).position, scoreboard(game)
    game.restart()
    press(game, "CONTINUE")
    game.until(lambda: offers(game, "RESUME"), seconds(1), "the pause menu", every=5)
    game.measure(
        "the pixels that he has moved", athlete(game).position.distance_to(place), at_most=20
    )
    game.expect(scoreboard(game) == words, f"the scoreboard to say {words}", saw=scoreboard(game))
    press(game, "RESUME")
    expect_call(game, "CLEAR")
    settle(game)
    miss(game, 2)
    run_under(game)
    reopen(game)
    game.until(lambda: offers(game, "NEXT"), seconds(3), "the result, with no jump", every=10)
    game.expect(result(game) == 1.8, "a mark of 1.80 m", saw=lines(game))


@check("Practice leaves the meet's event alone; a restart or a new meet wipes it")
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
    press(game, "NEXT", "HIGH JUMP", "START")
    pass_heights(game, 2)
    reopen(game)
    card(game, 1.6, 1, 1.5, "after practice")
    game.expect(not ghosts(game), "no ghost, as there was none when the event began")
    pause(game, "RESTART")
    card(game, 1.5, 0, note="after Restart Event")
    quit_to_title(game)
    card(game, 1.5, 0, note="left after Restart Event")
    press(game, "RESUME")
    pass_heights(game, 2)
    miss(game)
    pause(game, "QUIT TO TITLE", "COMPETE", MEETS[0], "QUIT TO TITLE", "CONTINUE")
    for event in EVENTS[:2]:
        contest(game, event)
        press(game, "NEXT")
    press(game, "START")
    card(game, 1.5, 0, note="in a new meet")


@check("An event that is taken up follows the units, and has its clock's beeps and no music")
def taken_up_in_feet(game: Game) -> None:
    def in_feet(mark: float) -> str:
        return "{} FT {} IN".format(*divmod(round(mark * 39.3701), 12))

    def swap_units() -> None:
        pause(game, "QUIT TO TITLE", "SETTINGS", "UNITS", "BACK", "CONTINUE", "RESUME")

    press(game, "COMPETE", MEETS[0])
    contest(game, "100 METRES")
    press(game, "NEXT", "START")
    launch(game)
    wait_for(game, "BEST")
    mark = float(line(game, r"BEST\W*(\d+\.\d\d) M")[1])
    swap_units()
    says(game, f"BEST {in_feet(mark)}")
    line(game, f"^{in_feet(mark)}$", "the call")
    settle(game)
    game.step(seconds(20.2))
    swap_units()
    game.expect(call(game) == "TIME UP", "the call TIME UP", saw=lines(game))
    settle(game)
    game.step(seconds(2))
    attempt(game)
    press(game, "NEXT", "START")
    clear(game)
    swap_units()
    says(game, "BAR 5 FT 3 IN")
    says(game, "BEST 4 FT 11 IN")
    game.step(30)
    game.measure("the loudness of music in the event", game.listen(60).loudness, at_most=-55)
    game.step(seconds(13))
    game.measure("the loudness of the clock", game.listen(seconds(3)).loudness, at_least=-50)


@check("In every event the replay shows what happened in the race or the best attempt")
def replays(game: Game) -> None:
    for event in EVENTS:
        practise(game, event)
        expect_replay(game, ROUTINES[event], perform(game, ROUTINES[event]).film)
        press(game, "NEXT", "BACK")
    game.expect(not [error for error in game.errors if error.in_script], "no script error")


@check("A replay can be cut short, watched again or closed, and counts for nothing")
def replay_counts_for_nothing(game: Game) -> None:
    press(game, "COMPETE", MEETS[0])
    for number, event in enumerate(EVENTS[:2], start=2):
        contest(game, event)
        page = lines(game)
        for key in ("Escape", "pad start"):
            press(game, "REPLAY")
            game.step(seconds(2))
            game.expect(not offers(game, "NEXT") and not ghosts(game), "a replay, with no ghost")
            game.tap(key)
            game.until(lambda: offers(game, "NEXT"), seconds(0.6), "the result page", every=6)
            game.expect(lines(game) == page, f"the page as it was, {page}", saw=lines(game))
        if event == "LONG JUMP":
            press(game, "REPLAY")
            game.step(seconds(1))
            game.restart()
        press(game, "CONTINUE" if event == "LONG JUMP" else "NEXT")
        says(game, f"EVENT {number} OF 5")
        game.expect(not offers(game, "RESUME"), "a briefing", saw=lines(game))


@check("Time away leaves no trace in the replay or the ghost of a race or an attempt")
def no_trace(game: Game) -> None:
    press(game, "COMPETE", MEETS[0])
    board = ROUTINES["LONG JUMP"].action
    breaks: dict[str, dict[int, Cut]] = {
        "100 METRES": {103: hold_up, 303: quit_to_title},
        "LONG JUMP": {board - 52: close, board + 50: hold_up, board + 400: quit_to_title},
    }
    films = {}
    for event, cuts in breaks.items():
        press(game, "START")
        films[event] = perform(game, ROUTINES[event], cuts).film
        expect_replay(game, ROUTINES[event], films[event])
        press(game, "NEXT")
    press(game, "QUIT TO TITLE")
    for event, film in films.items():
        watch_ghost(game, event, film)


@check("In every event the ghost does the personal best again, after the game has been closed")
def ghost_repeats(game: Game) -> None:
    films = {event: rehearse(game, event) for event in EVENTS}
    game.restart()
    for event, film in films.items():
        watch_ghost(game, event, film)
    game.expect(not [error for error in game.errors if error.in_script], "no script error")


@check("The ghost waits for the gun, has no sound or words, fells nothing and takes no place")
def only_a_picture(game: Game) -> None:
    set_option(game, "music", 0.0)
    practise(game, "HURDLES")
    usual = Counter(text.text for text in game.texts())
    perform(game, ROUTINES["HURDLES"])
    leave_practice(game)
    practise(game, "HURDLES")
    expect_wordless(game, usual)
    wait_for(game, "SET")
    game.tap("A")
    game.step(seconds(2.5))
    game.expect(abs(metres(ghosts(game)[0])) < 0.1, "the ghost to wait through a false start")
    wait_for_gun(game)
    game.step(seconds(1.5))
    expect_wordless(game, usual)
    game.measure("the loudness of the ghost", game.listen(seconds(9)).loudness, at_most=-60)
    game.measure("how far the ghost has run", metres(ghosts(game)[0]), at_least=40)
    down = [name for name, pose in look(game).items() if "Flight" in name and abs(pose[0]) > 0.1]
    game.expect(not down, "every hurdle to stand", saw=down)
    pause(game, "QUIT TO TITLE")
    practise(game, "100 METRES")
    race(game, 6)
    leave_practice(game)
    practise(game, "100 METRES")
    race(game, 5)
    game.step(seconds(1.3))
    game.measure("how far a beaten ghost gets", metres(ghosts(game)[0]), at_least=99)
    leave_practice(game)
    practise(game, "100 METRES")
    race(game, 6)
    says(game, "FIRST ACROSS THE LINE")
    result(game)
    press(game, "REPLAY")
    game.step(seconds(1))
    game.expect(not ghosts(game), "no ghost in a replay")


@check("Only a new personal best changes the ghost, and an old save's best has none")
def whose_ghost(game: Game) -> None:
    load_save(game, bests=(0, 6.9, 0, 0))
    rehearse(game, "LONG JUMP", field_routine(13, 12, 14))
    practise(game, "LONG JUMP")
    game.expect(not ghosts(game), "no ghost while the old best stands")
    film = perform(game, ROUTINES["LONG JUMP"]).film
    leave_practice(game)
    practise(game, "LONG JUMP")
    attempt(game)
    pause(game, "RESTART")
    attempt(game)
    second = perform(game, Routine(steps(20, 200, 9), 420)).film
    expect_ghost(game, ROUTINES["LONG JUMP"], film, second, 20, frames=180)
    pause(game, "RESTART")
    perform(game, field_routine(8, 9, 7))
    leave_practice(game)
    watch_ghost(game, "LONG JUMP", film)


@check("An event that was left keeps its own ghost, until it is restarted")
def ghost_of_a_meet(game: Game) -> None:
    load_save(game, tier=0, marks=FIRST_TWO[:1])
    slow, quick = field_routine(9, 8, 10), ROUTINES["LONG JUMP"]
    before = rehearse(game, "LONG JUMP", slow)
    press(game, "CONTINUE", "START")
    pause(game, "QUIT TO TITLE")
    after = rehearse(game, "LONG JUMP", quick)
    press(game, "CONTINUE", "RESUME")
    leap = 20 + frames_to(29.5, 6)
    overtaking = Routine(steps(20, leap, 6) | {leap: "Space", leap + 23: ""}, 480)
    expect_ghost(game, slow, before, perform(game, overtaking, {152: quit_to_title}).film, 20)
    pause(game, "RESTART")
    expect_ghost(game, quick, after, perform(game, Routine({20: "A"}, 480)).film, 20)


@check("The ghost's setting only hides it, at once, and is kept")
def ghost_setting(game: Game) -> None:
    def swap(game: Game) -> None:
        pause(game, "SETTINGS", "GHOST", "BACK")

    press(game, "SETTINGS")
    says(game, "GHOST ON")
    press(game, "GHOST", "BACK")
    film = rehearse(game, "JAVELIN")
    game.restart()
    press(game, "SETTINGS")
    says(game, "GHOST OFF")
    press(game, "BACK")
    practise(game, "JAVELIN")
    seen = perform(game, Routine({20: "A"}, 500), {120: swap}).film
    shown = [name for frame in seen[:120] for name in {"ghost", "ghost's spear"} & set(frame)]
    game.expect(not shown, "no ghost while it is off", saw=shown[:3])
    expect_ghost(game, ROUTINES["JAVELIN"], film, seen, 20, after=105)
    swap(game)
    game.expect(not ghosts(game), "the ghost and its spear to go at once")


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


@check("An old save keeps its bests and marks, and does the high jump and then the javelin")
def old_bests(game: Game) -> None:
    def expect_records(high: str) -> None:
        press(game, "RECORDS")
        marks = ("10.91 S", "7.92 M", high, "13.13 S", "71.25 M")
        for event, mark in zip(EVENTS, marks, strict=True):
            says(game, f"{event} {mark}")
        says(game, "MEETS WON 1 OF 3")
        press(game, "BACK", "CONTINUE")

    load_save(game, won=1, bests=OLD_BESTS, tier=0, marks=(*FIRST_TWO, 14.44))
    expect_records("NO MARK")
    says(game, "EVENT 3 OF 5")
    press(game, "START")
    pass_heights(game, 2)
    reopen(game)
    jump_to(game, 0)
    game.restart()
    expect_records("1.70 M")
    says(game, "EVENT 5 OF 5")
    thrown = contest(game, "JAVELIN")
    press(game, "NEXT")
    says(game, "MEET WON")
    for event, mark in zip(EVENTS, (*FIRST_TWO, 1.7, 14.44, thrown), strict=True):
        says(game, f"{event} {mark:.2f}")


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
