"""How to play Brinewatch: menus, building, set-up, and a plan that holds each coast."""

import re
from collections.abc import Sequence

from playgrade.checks import Game, Thing, Vector, holds_text, seconds

Point = Sequence[float]

COASTS = ("Shingle Cove", "Twin Creeks", "Kraken Point")
STURDY = 500  # a dummy's health
BARE_GROUND = (496, 304)  # on every coast
ALL_OPEN = "[stars]\ncoast_1=1\ncoast_2=1\n"

# What to buy, in order, as gold allows: a tile, and the button to press there.
PLANS = (
    "6,6 Harpoon; 6,3 Harpoon; 9,4 Harpoon; 6,6 Upgrade; 9,6 Coil; 6,3 Upgrade; 9,4 Upgrade;"
    "6,6 Upgrade; 9,6 Upgrade",
    "8,4 Harpoon; 8,6 Harpoon; 10,6 Coil; 8,6 Upgrade; 8,4 Upgrade; 10,6 Upgrade; 8,6 Upgrade;"
    "5,6 Mortar; 8,4 Upgrade; 10,6 Upgrade; 12,6 Coil; 5,6 Upgrade",
    "6,5 Harpoon; 8,5 Coil; 10,6 Harpoon; 6,5 Upgrade; 8,5 Upgrade; 6,5 Upgrade; 10,6 Upgrade;"
    "8,5 Upgrade; 10,6 Upgrade; 6,7 Coil; 6,7 Upgrade; 6,7 Upgrade; 8,8 Harpoon; 8,8 Upgrade;"
    "8,8 Upgrade; 12,6 Harpoon; 12,6 Upgrade; 12,6 Upgrade",
)


def tile(column: int, row: int) -> Vector:
    """Its middle, in the field and on the screen."""
    return Vector((32 * column + 16, 32 * row + 16))


def battle(game: Game, part: str = "") -> Thing:
    return game.thing(f"/root/Shell/Battle/{part}".rstrip("/"))


def gold(game: Game) -> int:
    return int(battle(game, "Ledger").get("gold"))


def lives(game: Game) -> int:
    return int(battle(game, "Ledger").get("lives"))


def creeps(game: Game) -> list[Thing]:
    return game.find_all(group="creeps")


def press(game: Game, *buttons: str) -> None:
    for button in buttons:
        game.click(button)
        game.step(2)


def can_press(game: Game, words: str) -> bool:
    pattern = re.compile(words, re.IGNORECASE)
    return any(t.button and t.is_enabled and pattern.match(t.text) for t in game.texts())


def says(game: Game, *phrases: str, note: str = "") -> None:
    for phrase in phrases:
        game.expect(holds_text(game, phrase), note)


def set_gold(game: Game, amount: int) -> None:
    battle(game, "Ledger").set("gold", amount)
    game.step(2)


def set_option(game: Game, option: str, value: float | bool) -> None:
    game.thing("/root/Options").call("choose", option, value)


def begin(game: Game, coast: int = 0, purse: int | None = 2000) -> None:
    """Set-up: go straight to a coast, with that much gold."""
    game.step(2)
    game.thing("/root/Shell").call("show_battle", coast)
    game.step(20)
    if purse is not None:
        set_gold(game, purse)


def order(game: Game, plot: Point, *buttons: str) -> None:
    """Select a plot, and press those buttons."""
    game.click(plot)
    game.step()
    press(game, *buttons)


def spawn(game: Game, kind: str, travelled: float = 0, road: int = 0) -> Thing:
    """Set-up: a creep, that far along its way."""
    before = set(creeps(game))
    battle(game).call("spawn", kind, road, float(travelled))
    [creep] = set(creeps(game)) - before
    return creep


def dummy(game: Game, kind: str, travelled: float, road: int = 0, health: int = STURDY) -> Thing:
    """Set-up: a creep that stands still."""
    creep = spawn(game, kind, travelled, road)
    creep.set("speed", 0.0)
    creep.set("health", health)
    return creep


def blows(game: Game, frames: int, *targets: Thing) -> list[list[tuple[int, int]]]:
    """Play on, and return for each target the frame and size of each loss of health."""
    watches = [target.watch("health") for target in targets]
    rows = [game.sample(*watches), *game.record(frames, *watches, targets[0].watch("exists"))]
    return [
        [
            (n, rows[n - 1][i] - rows[n][i])
            for n in range(1, len(rows))
            if rows[n][i] is not None and rows[n][i] < rows[n - 1][i]
        ]
        for i in range(len(targets))
    ]


def pace(game: Game, creep: Thing, frames: int = 30) -> float:
    """Play on, and return its pixels a second."""
    start = creep.get("travelled")
    game.step(frames)
    return float((creep.get("travelled") - start) * 60 / frames)


def fire_cannon(game: Game, place: Point) -> None:
    press(game, "Cannon")
    game.click(place)


def hold_coast(game: Game, coast: int, purchases: str = "") -> None:
    """Play the battle that is on the screen to its end, by the mouse alone."""
    plan = [step.split() for step in (purchases or PLANS[coast]).split(";")]
    press(game, "Speed", "Speed")
    deadline, is_sent = game.frame + seconds(150), False
    while not battle(game).get("is_over"):
        game.expect(game.frame < deadline, f"the battle for coast {coast + 1} to end")
        if plan:
            place, button = plan[0]
            order(game, tile(*map(int, place.split(","))))
            if can_press(game, button):
                game.click(button)
                del plan[0]
                continue
        if not is_sent:
            press(game, "Send wave")
            is_sent = True
        game.step(60)
    game.step(5)


def win(game: Game) -> None:
    """Play from the title to the end of the last coast."""
    game.step(2)
    press(game, "Play", COASTS[0])
    for coast in range(2):
        hold_coast(game, coast)
        says(game, "The light holds")
        press(game, "Next coast")
    hold_coast(game, 2)
    says(game, "The sea is still")
