"""Fixed routines of presses for each event, and films of all that moves while they are played."""

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.

import re
from collections.abc import Callable, Mapping
from itertools import count, cycle, pairwise
from typing import Any, NamedTuple

from playgrade.checks import Game, Thing, seconds

from .playing import FOUL_LINE, METRE, athlete, lines, offers, pause, press, result, says, wait_for

Look = dict[str, tuple[Any, ...]]  # one frame of a film: how each thing that shows is placed
Cut = Callable[[Game], None]  # breaks off play, and ends on the pause menu

TURN = 600  # frames from one attempt's first step to the next one's
SLIP = 2  # frames by which a thing may be early or late
PIXELS, RADIANS = 3, 0.1
CALLS = r"^(?:GO!|READY|FINISH|FOUL|CLEAR|MISS|TIME UP|\d+\.\d\d M)$"
FIGURES = (
    r"(?:CLOCK|ATTEMPT|ANGLE|MISSES|HURDLES DOWN|FALSE STARTS)\W*\d+"
    r"|(?:BAR|BEST)\W*\d+\.\d\d|\d+\.\d\d S\b|\w+ ACROSS THE LINE"
)


class Routine(NamedTuple):
    """Frames count from the gun, or from the start of the event."""

    presses: dict[int, str]  # each key is held until the next entry
    length: int
    is_race: bool = False
    best: int = 0  # when the race or the best attempt begins
    action: int = 0  # its take-off, first hop or, in the sprint, finish
    goal: float = 999  # metres by which it has not yet been called

    @property
    def span(self) -> int:
        return TURN - 20 if self.best else self.length


class Performance(NamedTuple):
    film: list[Look]
    stills: dict[int, Look]  # under the pause menu
    boards: dict[int, list[str]]  # then, and just after


def steps(first: int, last: int, pace: int) -> dict[int, str]:
    return dict(zip(range(first, last, pace), cycle("AD")))


def frames_to(place: float, pace: int) -> int:
    """How long the game's stride takes to get there from the first step."""
    speed = along = 0.0
    for frame in count():
        speed += (1 - speed / 13) * (frame % pace == 0)
        speed *= 1 - 0.25 / 60
        along += speed / 60
        if along >= place:
            break
    return frame


def field_routine(*paces: int, place: float = FOUL_LINE - 0.5) -> Routine:
    """Three attempts, of which the second is to be the best."""
    presses: dict[int, str] = {}
    for first, pace in zip(count(40, TURN), paces):
        action = first + frames_to(place, pace)
        presses |= steps(first, action, pace) | {action: "Space", action + 23: ""}
    best = 40 + TURN
    return Routine(presses, 3 * TURN, best=best, action=best + frames_to(place, paces[1]))


def high_jump() -> Routine:
    """Two passes, 1.70 and 1.80 m cleared, a poor jump, a run under the bar, and then no more."""
    jumps = field_routine(4, 5, 14, place=18)
    more = {2: "P", 6: "", 18: "P", 22: ""} | steps(3 * TURN, 3 * TURN + 200, 5)
    return jumps._replace(presses=jumps.presses | more, length=3 * TURN + 260, goal=20)


def sprint() -> Routine:
    home = 15 + frames_to(100, 5)
    return Routine(steps(15, home, 5), home + 130, True, action=home, goal=100)


def hurdles() -> Routine:
    """He hops the first, runs through the rest, and is home in about 900 frames."""
    hop = 15 + frames_to(11.7, 5)
    return Routine(steps(15, 930, 5) | {hop: "Space"}, 1030, True, action=hop, goal=110)


ROUTINES = {
    "100 METRES": sprint(),
    "LONG JUMP": field_routine(8, 5, 10),
    "HIGH JUMP": high_jump(),
    "HURDLES": hurdles(),
    "JAVELIN": field_routine(8, 5, 10),
}


def hold_up(game: Game) -> None:
    game.tap("Escape")
    game.step(30)


def quit_to_title(game: Game) -> None:
    pause(game, "QUIT TO TITLE", "CONTINUE")


def quit_twice(game: Game) -> None:
    quit_to_title(game)
    press(game, "SETTINGS", "BACK", "QUIT TO TITLE", "CONTINUE")


def close(game: Game) -> None:
    game.tap("Escape")
    game.restart()
    press(game, "CONTINUE")


def ghosts(game: Game) -> list[Thing]:
    found = (*game.find_all(group="ghost"), *game.find_all(group="ghost_spear"))
    return [thing for thing in found if thing.visible]


def scoreboard(game: Game, pattern: str = FIGURES) -> list[str]:
    return sorted(found for row in lines(game) for found in re.findall(pattern, row))


def moving_parts(game: Game) -> dict[str, tuple[Thing, tuple[str, ...]]]:
    """Each part's node, and what to read of it. If it may be hidden, that is read last."""
    placed, shown, posed = ("position",), ("position", "visible"), ("animation", "frame")
    turned = ("position", "global_rotation", "visible")
    parts: dict[str, tuple[Thing, tuple[str, ...]]] = {}
    people = [("athlete", athlete(game)), *(("ghost", one) for one in game.find_all(group="ghost"))]
    people += [(f"rival {n}", rival) for n, rival in enumerate(game.find_all(group="rivals"), 1)]
    for name, person in people:
        parts[name] = person, shown
        parts[f"{name}'s pose"] = game.find("Figure", within=person), posed
    spears = game.find_all(group="ghost_spear")
    for spear in spears:
        parts["ghost's spear"] = spear, turned
    parts["shadow"] = game.find("Shadow", within=people[0][1]), placed
    props = {
        "Camera": placed,
        "Hoardings": placed,
        "Dent": shown,
        "Pointer": turned,
        "Spear": turned,
    }
    for name, fields in props.items():
        for prop in game.find_all(name):
            if not any(f"{prop.path}/".startswith(f"{spear.path}/") for spear in spears):
                parts[name] = prop, fields
    for frame in game.find_all("Frame"):
        if re.fullmatch(r"Flight\d+", frame.parent.name):
            parts[frame.parent.name] = frame, ("global_rotation",)
    return parts


def shoot(game: Game) -> Callable[[int], list[Look]]:
    """Returns a way to film the arena that is now on the stage for so many frames."""
    parts = moving_parts(game)
    watches = [thing.watch(field) for thing, fields in parts.values() for field in fields]

    def as_look(row: tuple[Any, ...]) -> Look:
        seen, at = {}, 0
        for name, (_, fields) in parts.items():
            values = row[at : at + len(fields)]
            if values[-1] is not None and values[-1] is not False:
                seen[name] = values
            at += len(fields)
        return seen

    return lambda frames: [as_look(row) for row in game.record(frames, *watches)]


def look(game: Game) -> Look:
    return shoot(game)(1)[0]


def perform(game: Game, routine: Routine, cuts: Mapping[int, Cut] | None = None) -> Performance:
    """Play it from just after Start. A cut takes none of its frames.

    Only the best attempt and what follows each cut are filmed; the other frames are left blank.
    """
    cuts = cuts or {}
    presses = dict(routine.presses)
    for frame in cuts:  # the foot that he last used does nothing, unless that has been forgotten
        if frame - min((f for f in presses if frame - 5 < f <= frame), default=-9) < 5:
            last = presses[max(f for f in presses if f <= frame)]
            presses.setdefault(frame + 1, last if last in ("A", "D") else "")
    if routine.is_race:
        wait_for(game, "SET", every=10)
        game.step(48)
        wait_for(game, "GO!", every=1)
    done, film = Performance([], {}, {}), shoot(game)
    glances = {frame + 4 for frame in cuts}
    reels = [range(routine.best - 10, routine.best + routine.span)]
    reels += [range(frame, frame + 300) for frame in cuts]
    edges = {0, *presses, *cuts, *glances, routine.length, max(reels[0].start, 0)}
    for frame, following in pairwise(sorted(edges)):
        if frame in cuts or frame in presses:
            game.release()
        if frame in cuts:
            cuts[frame](game)
            game.until(lambda: offers(game, "RESUME"), seconds(1), "the pause menu", every=5)
            film = shoot(game)
            done.stills[frame], done.boards[frame] = film(1)[0], scoreboard(game)
            for gauge in game.find_all("Gauge"):
                done.stills[frame]["the speed gauge"] = (gauge.get("value") / 5,)
            game.hold("Escape")
        elif presses.get(frame):
            game.hold(presses[frame])
        if frame in glances:
            done.boards[frame] = scoreboard(game, f"{FIGURES}|{CALLS}")
        if any(frame in reel for reel in reels):
            done.film.extend(film(following - frame))
        else:
            game.step(following - frame)
            done.film.extend({} for _ in range(frame, following))
    game.release()
    return done


def is_near(one: Any, other: Any) -> bool:
    if isinstance(one, tuple) and isinstance(other, tuple):
        return all(abs(a - b) <= PIXELS for a, b in zip(one, other, strict=True))
    if isinstance(one, float) and isinstance(other, float):
        return abs(one - other) <= RADIANS
    return bool(one == other)


def is_alike(one: tuple[Any, ...] | None, other: tuple[Any, ...] | None) -> bool:
    return one == other or bool(one and other and all(map(is_near, one, other)))


def expect_same(game: Game, wanted: list[Look], seen: list[Look], note: str) -> None:
    """Every part but the ghost is, on every frame, as wanted then or very nearly then."""
    game.expect(len(seen) >= len(wanted), f"{len(wanted)} frames {note}", saw=len(seen))
    for frame, (due, found) in enumerate(zip(wanted, seen, strict=False)):
        if due == found or (len(wanted) > 1 and frame >= len(wanted) - SLIP):
            continue
        around = wanted[max(frame - SLIP, 0) : frame + SLIP + 1]
        for name in sorted({*due, *found}):
            if name.startswith("ghost") or any(
                is_alike(a.get(name), found.get(name)) for a in around
            ):
                continue
            words = f"{name} to be {due.get(name, 'unseen')} at frame {frame} {note}"
            game.expect(False, words, saw=found.get(name, "unseen"))


def best_take(routine: Routine, film: list[Look], more: int = 0) -> list[Look]:
    """The race, or the best attempt from its first step, as far as its finish or its landing."""
    take = [frame for frame in film[routine.best :][: routine.span] if "athlete" in frame]
    reach = [frame.get("Spear", frame["athlete"])[0].x for frame in take]
    furthest = min(max(reach), routine.goal * METRE)
    return take[: next(n for n, x in enumerate(reach) if x >= furthest) + 1 + more]


def expect_ghost(
    game: Game,
    routine: Routine,
    film: list[Look],
    seen: list[Look],
    first: int,
    after: int = SLIP,
    frames: int | None = None,
) -> None:
    """In `seen`, the ghost waits until frame `first`, and then does the film's best take."""
    names = {"athlete": "ghost", "athlete's pose": "ghost's pose", "Spear": "ghost's spear"}
    for frame in seen[max(first - 10, 0) : first] if after == SLIP else ():
        is_waiting = "ghost" in frame and abs(frame["ghost"][0].x) <= PIXELS
        game.expect(
            is_waiting, "the ghost to wait at the start", saw=frame.get("ghost", "no ghost")
        )
    take = best_take(routine, film)[after:frames]
    wanted = [{f"the {new}": f[old] for old, new in names.items() if old in f} for f in take]
    found = [{f"the {new}": f[new] for new in names.values() if new in f} for f in seen]
    expect_same(game, wanted[SLIP:], found[first + after + SLIP :], "of the personal best")


def expect_replay(game: Game, routine: Routine, film: list[Look]) -> None:
    """From the end of the routine to the result page after its replay."""

    def sets_off(frames: list[Look]) -> int:
        moved = (n for n, f in enumerate(frames) if "athlete" in f and f["athlete"][0].x > METRE)
        return next(moved, 0)

    take = best_take(routine, film, more=45)
    result(game)
    page = lines(game)
    press(game, "REPLAY")
    game.until(lambda: game.find_all(group="player"), seconds(1), "the replay", every=2)
    says(game, "REPLAY")
    meddling = {40: "A", 44: "D", 48: "Space", 52: "P", 56: ""}
    seen = perform(game, Routine(meddling, len(take) + seconds(1))).film
    game.expect(sets_off(seen), "the replay to begin at the start", saw=seen[0].get("athlete"))
    expect_same(game, take[sets_off(take) :], seen[sets_off(seen) :], "of the replay")
    game.until(lambda: offers(game, "NEXT"), seconds(3), "the replay to end", every=15)
    game.expect(lines(game) == page, f"the page as it was, {page}", saw=lines(game))
