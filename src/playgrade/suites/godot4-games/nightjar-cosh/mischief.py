"""A seeded spell of blows, drags, wedges and noises among staff who are on their own beats."""

import random

from playgrade.checks import Game, Thing, Vector, holds_text, seconds

from .felling import LOCKED_IN, MEN, beside, is_out
from .playing import begin, dull, everyone, fixture, staff, stand
from .replays import behind

_DOORS = (("Garden", "Pantry"), ("Office", "Lobby", "Back"), ("Yard", "Quay"), ("Cellar", "Stair"))
_EYES = ("sight", "dark_sight", "nose")


def _wander(game: Game, dice: random.Random) -> None:
    for _ in range(3):
        game.hold(*dice.choice(("W", "A", "S", "D", "WA", "WD", "SA", "SD")))
        game.step(25)
        game.release()


def _waylay(game: Game, dice: random.Random, man: Thing) -> bool:
    """Fell him and drag him about, if he can be. True if he ends in a wardrobe."""
    stand(game, behind(man, 6))
    game.tap("F")
    game.step(15)
    if not is_out(game, man) or not holds_text(game, "E: DRAG"):
        return False
    game.tap("E")
    _wander(game, dice)
    game.step(2)
    is_stowed = bool(holds_text(game, "E: STOW"))
    if is_stowed or holds_text(game, "E: DROP"):
        game.tap("E")
    return is_stowed


def make_mischief(game: Game, job: int) -> None:
    """Nobody sees her at it, and in between she waits in the locked room."""
    dice = random.Random(f"{game.seed} {job}")
    begin(game, job)
    guards = [one for one in everyone(game) if not one.name.endswith("Camera")]
    for camera in set(everyone(game)) - set(guards):
        dull(camera)
    for guard in guards:
        guard.set("hearing", 5.0)  # so that her steps draw them through the doors
    eyes = [(guard, sense, guard.get(sense)) for guard in guards for sense in _EYES]
    homes = {guard: guard.position for guard in guards}
    walls = {tuple(cell) for cell in game.find("Walls").call("get_used_cells")}
    doors = [fixture(game, f"{name}Door") for name in _DOORS[job]]
    doorways = [door.position for door in doors]

    def is_orderly(*seen: Vector) -> bool:
        shut = [at for at, is_open in zip(doorways, seen, strict=False) if not is_open]
        for x, y in filter(None, seen[len(doors) :]):
            if (x // 20, y // 20) in walls and max(abs(x % 20 - 10), abs(y % 20 - 10)) < 7:
                return False
            if any(abs(x - at.x) < 4 and abs(y - at.y) < 4 for at in shut):
                return False
        return True

    def retire() -> None:
        stand(game, LOCKED_IN[job])
        for guard, sense, value in eyes:
            guard.set(sense, value)

    watches = [door.watch("is_open") for door in doors] + [guard.watch() for guard in guards]
    with game.always("nobody is in a wall or a shut door", is_orderly, *watches):
        for turn in range(9):
            for guard in guards:
                dull(guard, *_EYES)
            man = staff(game, dice.choice(MEN[job]))
            if turn % 3 == 1 and man in homes and _waylay(game, dice, man):
                del homes[man]
            stand(game, beside(game, dice.choice(_DOORS[job]), dice.choice((1, -1))))
            game.tap("R")
            game.tap("Q" if turn % 3 == 2 else "Shift")
            _wander(game, dice)
            retire()
            game.step(dice.randrange(30, 150))
            if game.is_paused:  # a man who is brought round in her hands may catch her
                return
        for guard in guards:
            dull(guard, *_EYES)
        for name in _DOORS[job]:
            stand(game, beside(game, name))
            if holds_text(game, "R: UNWEDGE"):
                game.tap("R")
        retire()
        _expect_order(game, homes)


def _expect_order(game: Game, homes: dict[Thing, Vector]) -> None:
    def is_calm() -> bool:
        return bool(holds_text(game, "UNSEEN")) and not any(is_out(game, one) for one in homes)

    game.until(is_calm, seconds(75), "all to be up, and the HUD to be calm", every=60)
    deadline = game.frame + seconds(70)
    while homes:
        game.expect(game.frame < deadline, "all to be back on their beats", saw=list(homes))
        game.step(40)
        homes = {one: at for one, at in homes.items() if one.position.distance_to(at) > 15}


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
