"""How to play Skywrecker: menus, instruments, set-up, and a bot that flies the contracts."""

import re
from collections.abc import Sequence

from playgrade.checks import Game, Thing, Vector, holds_text, seconds

Point = Sequence[float]

MILL, CANAL, GASWORKS, POINT = SITES = range(4)
TITLES = ("Miller's Yard", "Canal Street", "Old Gasworks", "Gull Point")
PAD = Vector((0, 0, 24))
UP = Vector((0, 1, 0))
OPEN_SKY = (-24, 20, 28)
# What the bot goes for, in order, and the ends of its run from west to east, clear of listed stone.
RUNS = {
    MILL: (("Mill", -17, 24), ("WestShed", -38, -4), ("EastShed", 2, 36), ("Chimney", -5, 29)),
    CANAL: (("Terrace", -44, -8), ("Warehouse", -44, -8), ("Offices", 4, 38), ("Kiosk", 4, 36)),
    GASWORKS: (("Drums/Drum4", -4, -12), ("Retorts", -2, 36), ("Stack", 12, 44)),
    POINT: (
        ("Barracks", 0, 40),
        ("Drums/Drum2", -20, 4),
        ("Battery", -28, 14),
        ("Signals", 16, 44),
    ),
}


def craft(game: Game) -> Thing:
    return game.thing("/root/Job/Helicopter")


def ball(game: Game) -> Thing:
    return game.thing("/root/Job/Ball")


def on_site(game: Game, path: str) -> Thing:
    return game.thing(f"/root/Job/Site/{path}")


def block(game: Game, path: str) -> Thing:
    """Such as "Mill/B201": the third from the west, on the ground, second from the north."""
    return on_site(game, f"Buildings/{path}")


def blocks(game: Game, building: str | None = None) -> list[Thing]:
    within = block(game, building) if building else on_site(game, "Buildings")
    return [found for found in game.find_all("B???", within=within) if found.name[1:].isdigit()]


def figure(game: Game, word: str) -> int:
    """The number that follows that word on the screen, such as PAY or FUEL."""
    game.step()
    texts = [text.text for text in game.texts()]
    found = re.search(rf"\b{word} (-?)\$?(\d+)", "\n".join(texts))
    game.expect(found, f"a figure for {word}", saw=texts)
    return int(found[1] + found[2])


def expect_figure(game: Game, word: str, wanted: int, note: str) -> None:
    shown = figure(game, word)
    game.expect(shown == wanted, f"{word} {wanted} {note}", saw=shown)


def await_text(game: Game, words: str, within: float = 4) -> None:
    game.until(lambda: holds_text(game, words), seconds(within), f"the words {words}", every=10)


def set_option(game: Game, option: str, value: float | bool) -> None:
    game.thing("/root/Prefs").call("change", option, value)


def arrive(game: Game) -> None:
    """Wait out the shutter between screens."""
    doors = game.thing("/root/Doors")
    game.until(lambda: not doors.get("busy"), seconds(3), "the next screen", every=4)
    game.step(2)


def choose(game: Game, *buttons: str) -> None:
    for button in buttons:
        game.step(2)
        game.click(button)
        arrive(game)


def pause_and(game: Game, button: str) -> None:
    game.tap("Escape")
    choose(game, button)


def take(game: Game, site: int, still_air: bool = True) -> None:
    """Set-up: start that contract, open or not."""
    game.release()
    game.thing("/root/Firm").call("take", site)
    arrive(game)
    if still_air:
        on_site(game, "Wind").set("gust", (0, 0, 0))


def hover(game: Game, place: Point, cable: float = 8) -> None:
    """Set-up: hold the helicopter there, with the ball hanging still."""
    ball(game).set("length", float(cable))
    craft(game).place(place)
    ball(game).place(Vector(place) - UP * cable)
    game.step(3)


def swing(game: Game, at: Thing, speed: float, heading: Point = (0, 0, -1)) -> None:
    """Set-up: the ball meets that thing's side at that speed, and is then taken away."""
    start = at.position + UP * 1.6 - Vector(heading) * 3.2
    hover(game, start + UP * 14, 14)
    ball(game).set("velocity", tuple(Vector(heading) * speed))
    game.step(round(60 * 1.4 / speed) + 2)
    hover(game, OPEN_SKY)


def knock_out(game: Game, *paths: str) -> None:
    """Set-up: break those blocks, as a blast would."""
    for path in paths:
        block(game, path).call("wear", 100.0)
    game.step(2)


def land(game: Game, place: Point = PAD) -> None:
    """Come down there from just above it."""
    craft(game).place(Vector(place) + UP * 0.6)
    ball(game).place(Vector(place) + Vector((-3.5, 3.4, 0)))
    game.step(2)
    game.hold("Shift")
    game.until(lambda: craft(game).get("landed"), seconds(2), "a landing", every=2)
    game.release()


def finish(game: Game) -> None:
    """Set-up: flatten every condemned building; then land and wait for the report."""
    hover(game, OPEN_SKY)
    for found in blocks(game):
        if not found.parent.get("listed"):
            found.call("wear", 100.0)
    game.step(5)
    land(game)
    await_text(game, "JOB DONE")


def fly_to(game: Game, place: Point, within: float = 8) -> bool:
    """Fly there with the keys. False if the time ran out, as it does when the ball snags."""
    helicopter = craft(game)
    for _ in range(seconds(within) // 5):
        here, velocity = game.sample(helicopter.watch(), helicopter.watch("velocity"))
        gap = Vector(place) - here
        if gap.length < 1.2 and Vector(velocity).length < 4:
            game.release()
            return True
        for axis, more, less in ((0, "D", "A"), (1, "Space", "Shift"), (2, "S", "W")):
            ahead = gap[axis] - velocity[axis] * (0.1 + abs(velocity[axis]) / 28)
            (game.hold if ahead > 0.4 else game.release)(more)
            (game.hold if ahead < -0.4 else game.release)(less)
        game.step(5)
    game.release()
    return False


def win(game: Game, sites: Sequence[int] = (MILL,)) -> None:
    """Play from the title to the end of those contracts, with nothing but the controls."""
    for site in sites:
        choose(game, *(("CONTRACTS", TITLES[MILL]) if site == MILL else ("NEXT CONTRACT",)))
        game.hold("E")
        game.tap("Space", seconds(2.4))
        game.release()
        lane = None
        for turn in range(80):
            if holds_text(game, "RETURN TO THE PAD"):
                break
            if figure(game, "FUEL") < 40:
                _fly_home(game)
                game.step(seconds(5))
                if holds_text(game, "JOB DONE"):
                    break
                game.tap("Space", seconds(2.4))
                lane = None
            lane = _charge(game, site, turn, lane)
        if not holds_text(game, "JOB DONE"):
            _fly_home(game)
        await_text(game, "JOB DONE")


def _charge(game: Game, site: int, turn: int, lane: Point | None) -> Point | None:
    """Drag the ball through the next thing to be hit. Returns the lane in which it ends."""
    name, west, east = next(run for run in RUNS[site] if _footings(game, run[0]))
    footings = _footings(game, name)
    z = footings[turn % len(footings)].position.z
    ends = sorted((west, east), key=lambda x: abs(x - craft(game).position.x))
    if lane != (west, east):
        _unsnag(game)
        fly_to(game, (ends[0], 31, z), 12)
        game.step(seconds(3))
    for x in ends:
        if not fly_to(game, (x, 15, z), 6):
            _unsnag(game)
    if name.startswith("Drums"):
        game.step(seconds(3))
    return west, east


def _footings(game: Game, name: str) -> list[Thing]:
    if name.startswith("Drums"):
        return [drum for drum in (on_site(game, name),) if drum.exists]
    return [one for one in blocks(game, name) if one.name[2] == "0"]


def _unsnag(game: Game) -> None:
    fly_to(game, ball(game).position + UP * 14, 3)
    game.tap("Space", seconds(2.8))


def _fly_home(game: Game) -> None:
    _unsnag(game)
    game.expect(fly_to(game, PAD + UP * 31, 14), "to get back over the pad")
    game.expect(fly_to(game, PAD + UP, 10), "to come down to the pad")
    game.tap("Shift", 30)
