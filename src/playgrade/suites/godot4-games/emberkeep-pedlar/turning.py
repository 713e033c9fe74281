"""How to turn the hourglass and suspend the game, and to tell whether play goes on the same.

Nothing here blinds or disarms a monster, since no player could: they are only moved aside.
"""

from collections.abc import Callable
from typing import Any

from playgrade.checks import Game, Thing, Vector, holds_text, is_passable, seconds

from .playing import choose, health, part, progress, set_health, travel, wren
from .trading import begin, buy, set_gold

Facts = dict[str, Any]
Film = dict[int, Facts]  # by frame
Scene = Callable[[Game], None]

SPAN = seconds(3)
FILLED = SPAN + 20  # long enough for the glass to fill, or an echo to go
_SLACK = range(-14, 9)  # frames by which play after a turn may be out
_CHECKPOINTS = range(18, 140, 12)
_SIDINGS = {"gatehouse": (330, 76), "cistern": (100, 72)}
_BARRIERS = ("LockedDoor", "Gate")
_COUNTS = ("gold", "keys", "slain", "health", "max_health")
# How far apart, in pixels, two of a group may be and still count as in the same place.
_LEEWAY = {"projectiles": 6, "boomerang": 6, "echoes": 6, "pickups": 16, "stars": 24}


def enter(game: Game, level: str) -> None:
    """Arrive on a floor with six full hearts. The monsters of the upper two are moved aside."""
    set_health(wren(game), 12)
    travel(game, level)
    if level in _SIDINGS:
        for index, monster in enumerate(game.find_all(group="monsters")):
            monster.place(Vector(_SIDINGS[level]) + Vector((16 * index, 0)))
    game.step(10)


def outfit(game: Game, level: str, *wares: str) -> None:
    """Start a game, buy those, and go to that floor."""
    begin(game)
    set_gold(game, 150)
    buy(game, *wares)
    enter(game, level)


def is_ready(game: Game) -> bool:
    return bool(holds_text(game, "GLASS READY"))


def turn(game: Game, control: str = "U") -> None:
    game.expect(is_ready(game), "a full glass")
    game.release()
    game.tap(control, 1)
    game.step(8)


def suspend(game: Game) -> None:
    game.tap("Escape")
    choose(game, "SUSPEND")
    game.expect(holds_text(game, "NEW GAME"), "the title screen")


def take_up(game: Game) -> None:
    choose(game, "CONTINUE")
    game.expect(game.is_paused and holds_text(game, "PAUSED"), "the pause menu on continuing")


def take_a_break(game: Game, closing: bool = True) -> None:
    """Suspend, come back, and resume."""
    suspend(game)
    if closing:
        game.restart()
    take_up(game)
    game.tap("Escape")


def echoes(game: Game) -> list[Thing]:
    return [echo for echo in game.find_all(group="echoes") if echo.visible]


def slay(game: Game, *names: str) -> None:
    for name in names:
        part(game.find(name), "Health").call("damage", 99)
    game.step(6)


def is_open(game: Game, name: str) -> bool:
    place, across = game.find(name).position, Vector((0, 18))
    return bool(is_passable(game, wren(game), place + across, place - across))


def tune(game: Game) -> list[str]:
    playing = [sound for sound in game.find_all(kind="sound") if sound.get("playing")]
    files = [str(sound.get("stream:resource_path")) for sound in playing]
    return sorted({file for file in files if "/music/" in file})


def stock(game: Game) -> Facts:
    """What she has, and what is left of the floor."""
    loot = game.find_all(group="pickups")
    bar = game.find("Bar", within=game.find("BossBar"))
    return {
        **{count: progress(game, count) for count in _COUNTS},
        "Wren's health": health(wren(game)),
        "the HUD": sorted(t.text for t in game.texts() if t.text.startswith(("GOLD", "KEYS"))),
        "the monsters": {each.name: health(each) for each in game.find_all(group="monsters")},
        "the pots": sorted(pot.name for pot in game.find_all("Pot*", kind="body")),
        "the loot": sorted((each.get("item:kind"), *map(round, each.position)) for each in loot),
        "the open ways": [n for n in _BARRIERS if game.find_all(n) and is_open(game, n)],
        "the boss's bar": bar.get("value") if bar.visible else None,
        "the music": tune(game),
    }


def expect_stock(game: Game, wanted: Facts, when: str) -> None:
    for what, value in stock(game).items():
        game.expect(value == wanted[what], f"{what} to be {wanted[what]} {when}", saw=value)


def expect_turn_repeats(game: Game, level: str, scene: Scene) -> None:
    """Let a scene play on by itself for three seconds, turn the glass, and see it play again."""
    enter(game, level)
    scene(game)
    began, groups = game.frame, [group for group in _LEEWAY if group != "echoes"]
    control = _film(game, began, range(0, 150, 3), groups)
    game.step(began + SPAN - game.frame)
    turn(game)
    again = _film(game, began + SPAN, _CHECKPOINTS, groups)
    _expect_alike(game, control, again, _SLACK, f"a turn to {scene.__doc__}")


def expect_break_unfelt(game: Game, level: str, scene: Scene, closing: bool = False) -> None:
    """Play a scene twice, once straight through and once with a suspension in it."""
    films = []
    for frames in (range(9, 148, 3), _CHECKPOINTS):
        for count in ("gold", "slain"):
            game.thing("/root/Progress").call("set_indexed", f"state:{count}", 0)
        enter(game, level)
        scene(game)
        began = game.frame
        if films:
            take_a_break(game, closing)
            began = game.frame - 3
        films.append(_film(game, began, frames, list(_LEEWAY)))
    _expect_alike(game, films[0], films[1], range(-4, 5), f"suspending at {scene.__doc__}")


def _film(game: Game, began: int, frames: range, groups: list[str]) -> Film:
    actors = [wren(game), *game.find_all(group="monsters")]
    watches = {count: game.thing("/root/Progress").watch(f"state:{count}") for count in _COUNTS}
    for actor in actors:
        watches[f"the {actor.name}'s place"] = actor.watch()
        watches[f"the {actor.name}'s health"] = part(actor, "Health").watch("current")
    for monster in actors[1:]:
        watches[f"the {monster.name}'s animation"] = part(monster, "Sprite").watch("animation")
    for spikes in game.find_all("Spikes*"):
        watches[f"the {spikes.name}"] = part(spikes, "Hitbox").watch("active")
    film = {}
    for frame in frames:
        game.step(began + frame - game.frame)
        facts = dict(zip(watches, game.sample(*watches.values()), strict=True))
        for group in groups:
            facts[group] = [each.position for each in game.find_all(group=group) if each.visible]
        film[frame] = facts
    return film


def _agree(what: str, one: Any, other: Any) -> bool:
    if what in _LEEWAY:
        gaps = [min((a.distance_to(b) for b in other), default=0) for a in one]
        return len(one) == len(other) and max(gaps, default=0) <= _LEEWAY[what]
    if isinstance(one, Vector) and isinstance(other, Vector):
        return one.distance_to(other) <= 6
    return bool(one == other)


def _differences(control: Film, again: Film, shift: int) -> list[str]:
    """Each fact may be three frames out, beyond the shift that they all share."""
    found = []
    for frame, facts in again.items():
        near = [then for at, then in control.items() if abs(at - frame - shift) <= 3]
        for what, value in facts.items():
            if not any(_agree(what, value, then.get(what)) for then in near):
                found.append(f"{what} at frame {frame}: {value}, not {near[0].get(what)}")
    return found


def _expect_alike(game: Game, control: Film, again: Film, shifts: range, what: str) -> None:
    fewest = min((_differences(control, again, shift) for shift in shifts), key=len)
    game.expect(not fewest, f"play to go on as it would have after {what}", saw=fewest[:3])


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
