"""How to play Emberkeep: menus, walking, set-up, and a bot that wins with the sword."""

from collections.abc import Sequence

from playgrade.checks import Gait, Game, Thing, Vector, holds_text, route, seconds

Point = Sequence[float]

WALLS = 1  # the physics layer
_SWORD_REACH = 23
_WARDEN_BRACING, _WARDEN_CHARGING, _WARDEN_DAZED = 3, 4, 5


def wren(game: Game) -> Thing:
    return game.find(group="player")


def part(thing: Thing, name: str) -> Thing:
    """One of its component nodes."""
    return Thing(thing.game, f"{thing.path}/{name}")


def health(thing: Thing) -> int:
    return int(part(thing, "Health").get("current")) if thing.exists else 0


def set_health(thing: Thing, points: int, maximum: int | None = None) -> None:
    part(thing, "Health").call("reset", points, maximum or points)


def progress(game: Game, field: str) -> object:
    return game.thing("/root/Progress").get(f"state:{field}")


def set_option(game: Game, option: str, value: float | bool) -> None:
    game.thing("/root/Settings").call("write", option, value)


def arrive(game: Game) -> None:
    """Wait out the fade between scenes."""
    stage = game.thing("/root/Stage")
    game.until(lambda: stage.get("busy"), seconds(1), "a change of scene")
    game.release()
    game.until(lambda: not stage.get("busy"), seconds(3), "the fade to end", every=5)


def choose(game: Game, button: str) -> None:
    """Click a button that changes the scene."""
    game.step(2)
    game.click(button)
    arrive(game)


def travel(game: Game, level: str, entrance: str = "Start") -> None:
    """Set-up: go to a floor as the stairs would, which saves the game."""
    game.thing("/root/Stage").call("travel", level, entrance)
    arrive(game)


def calm(game: Game) -> None:
    """Set-up: this floor's monsters see nothing, and are harmless to touch."""
    for monster in game.find_all(group="monsters"):
        part(monster, "Sight").set("reach", 0)
        part(monster, "Hitbox").set("active", False)


def stand(game: Game, place: Point) -> None:
    """Set-up: put Wren there."""
    wren(game).place(place)
    game.step(3)


def push(game: Game, key: str, frames: int) -> Vector:
    """Hold a direction, come to rest, and return where Wren is."""
    game.tap(key, frames)
    game.step(7)
    return wren(game).position


def walk_to(game: Game, place: Point) -> None:
    """Walk straight there, and stop."""
    player = wren(game)
    game.until(lambda: _steer(game, player.position, place), seconds(5), f"to reach {place}", 2)
    game.release()
    game.step(7)


def swing(game: Game, key: str) -> None:
    """Turn that way and swing the sword."""
    game.release()
    game.tap(key, 1)
    game.tap("J", 1)
    game.step(17)


def rest(game: Game) -> None:
    """Rest at this floor's hearth, which saves the game."""
    stand(game, game.find("Hearth", kind="body").position + Vector((0, 18)))
    game.tap("E")
    game.step(5)


def win(game: Game) -> None:
    """Play from the title to the end, with the sword alone.

    The bot is a careless fencer, so it is healed when near death. All else is real input.
    """
    choose(game, "NEW GAME")
    _march(game, (144, 336), (144, 184), (216, 184), (216, 104), (216, 184), (144, 184))
    _march(game, (144, 336), (416, 336), (416, 264), (416, 150), (488, 150), (488, 116))
    _descend(game)
    _march(game, (300, 336), (350, 368), (440, 368), (502, 392))
    swing(game, "D")
    _march(game, (480, 340), (480, 150), (430, 132), (352, 132), (340, 112), (72, 104))
    _march(game, (340, 112), (352, 132), (430, 132), (480, 150), (480, 336), (672, 336))
    _march(game, (672, 150), (712, 116))
    _descend(game)
    _march(game, (180, 512), (330, 512))
    for monster in game.find_all(group="monsters", within=game.find("Smithy")):
        _hunt(game, monster)
    _go_round(game, (496, 440))
    _march(game, (496, 320), (512, 288), (496, 320), (496, 472), (336, 472), (336, 320))
    _march(game, (320, 280), (320, 160))
    _beat_warden(game)


def _steer(game: Game, here: Vector, place: Point) -> bool:
    """Hold the keys that lead there. True once there."""
    gap = Vector(place) - here
    for key, wanted in (("D", gap.x), ("A", -gap.x), ("S", gap.y), ("W", -gap.y)):
        (game.hold if wanted > 3 else game.release)(key)
    return max(abs(gap.x), abs(gap.y)) <= 3


def _towards(gap: Vector) -> str:
    if abs(gap.x) > abs(gap.y):
        return "D" if gap.x > 0 else "A"
    return "S" if gap.y > 0 else "W"


def _keep_alive(player: Thing) -> None:
    if health(player) <= 3:
        part(player, "Health").call("heal", 8)


def _fend_off(game: Game, player: Thing) -> bool:
    _keep_alive(player)
    here = player.position
    for monster in game.find_all(group="monsters", near=(here, _SWORD_REACH)):
        if monster.name != "Warden":
            swing(game, _towards(monster.position - here))
            return True
    return False


def _march(game: Game, *places: Point) -> None:
    player = wren(game)
    for place in places:
        deadline = game.frame + seconds(30)
        while not _steer(game, here := player.position, place):
            game.expect(game.frame < deadline, f"Wren to get to {place}", saw=here)
            if not _fend_off(game, player):
                game.step(6 if here.distance_to(place) > 14 else 2)


def _go_round(game: Game, place: Point) -> None:
    way = route(game, wren(game), place, Gait(12))
    game.expect(way, f"a way to {place}")
    _march(game, *way[1:])


def _descend(game: Game) -> None:
    _march(game, game.find("StairsDown").position + Vector((0, 20)))
    game.hold("W")
    arrive(game)


def _hunt(game: Game, monster: Thing) -> None:
    player, deadline = wren(game), game.frame + seconds(60)
    while monster.exists:
        game.expect(game.frame < deadline, f"{monster} to fall to the sword")
        if not _fend_off(game, player):
            _steer(game, player.position, monster.position)
            game.step(5)


def _beat_warden(game: Game) -> None:
    player, warden, deadline = wren(game), game.find("Warden"), game.frame + seconds(180)
    there = warden.position
    while warden.exists:
        game.expect(game.frame < deadline, "the Warden to fall to the sword")
        _keep_alive(player)
        here, there, state = player.position, warden.position, warden.get("state")
        if state == _WARDEN_DAZED and here.distance_to(there) < _SWORD_REACH + 6:
            swing(game, _towards(there - here))
            continue
        if state == _WARDEN_DAZED:
            _steer(game, here, there)
        elif state in (_WARDEN_BRACING, _WARDEN_CHARGING):
            heading = warden.get("heading")
            asides = [here + Vector((heading.y, -heading.x)) * side for side in (20, -20)]
            is_in_line = abs((here - there).dot((heading.y, -heading.x))) < 22
            safer = max(asides, key=lambda p: abs((p - there).dot((heading.y, -heading.x))))
            _steer(game, here, safer if is_in_line else here)
        else:
            _steer(game, here, (280 if there.x > 320 else 360, 120))
        game.step(6)
    game.until(
        lambda: holds_text(game, "THE EMBER IS HOME") or _search(game, player, there),
        seconds(10),
        "the Ember to end the game",
        every=2,
    )


def _search(game: Game, player: Thing, place: Point) -> None:
    _steer(game, player.position, place)
