"""How to play Skywrecker: menus, instruments, set-up, and a bot that flies the first contract."""

import re
from collections.abc import Sequence

from playgrade.checks import Game, Thing, Vector, holds_text, seconds

Point = Sequence[float]

MILL, CANAL, GASWORKS, POINT = SITES = range(4)
TITLES = ("Miller's Yard", "Canal Street", "Old Gasworks", "Gull Point")
PAD = Vector((0, 0, 24))
UP = Vector((0, 1, 0))
OPEN_SKY = (-24, 20, 28)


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


def win(game: Game) -> None:
    """Play from the title to the end of the first contract, with nothing but the controls."""
    choose(game, "CONTRACTS", TITLES[MILL])
    game.hold("E")
    game.tap("Space", seconds(2.4))
    game.release()
    for turn in range(40):
        if holds_text(game, "RETURN TO THE PAD"):
            break
        if figure(game, "FUEL") < 35:
            _fly_home(game)
            game.step(seconds(4))
            game.tap("Space", seconds(2.4))
        _charge(game, turn)
    _fly_home(game)
    await_text(game, "JOB DONE")


def _charge(game: Game, turn: int) -> None:
    """Drag the ball through a ground floor of the largest building left."""
    left = blocks(game)
    largest = max(left, key=lambda one: sum(other.parent == one.parent for other in left)).parent
    footings = [one for one in left if one.parent == largest and one.name[2] == "0"]
    game.expect(footings, f"{largest} to fall once its ground floor is gone")
    target = footings[turn % len(footings)].position
    side = 1 if craft(game).position.x > target.x else -1
    run = [Vector((max(-44, min(44, target.x + way * 17)), 15, target.z)) for way in (side, -side)]
    for place in run:
        if not fly_to(game, place, 5):
            _unsnag(game)


def _unsnag(game: Game) -> None:
    fly_to(game, ball(game).position + UP * 14, 3)
    game.tap("Space", seconds(2))


def _fly_home(game: Game) -> None:
    _unsnag(game)
    game.expect(fly_to(game, PAD + UP * 24, 12), "to get back over the pad")
    game.expect(fly_to(game, PAD + UP), "to come down to the pad")
    game.tap("Shift", 30)
