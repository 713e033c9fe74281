"""How to play Chicane Cup: menus, set-up, and a bot that drives with the gamepad."""

import math
from collections.abc import Callable, Sequence

from playgrade.checks import Game, Picture, Thing, holds_text, seconds

from .circuits import Road

Point = Sequence[float]

RIVALS = ("Vega", "Okoro", "Lindt", "Mako", "Pip")
RACE = "/root/App/Race"


def career(places: str, laps: str = "") -> dict[str, str]:
    """A save, as the game writes it today."""
    return {"career.cfg": f"[career]\n\nmodel=0\nplaces={{{places}}}\nlaps={{{laps}}}\n"}


def car(game: Game, name: str = "Player") -> Thing:
    return game.thing(f"{RACE}/Cars/{name}")


def set_option(game: Game, option: str, value: float | bool) -> None:
    """Set-up: move a slider or a switch on the settings screen, from the title."""
    press(game, "SETTINGS")
    screens = game.thing("/root/App/Screens")
    control = game.find(option, within=screens)
    control.set("button_pressed" if isinstance(value, bool) else "value", value)
    press(game, "BACK")


def press(game: Game, *buttons: str) -> None:
    for button in buttons:
        game.step(2)
        game.click(button)
    game.step(2)


def from_pause(game: Game, button: str) -> None:
    game.release()
    game.tap("Escape")
    press(game, button)


def enter(game: Game, road: Road) -> None:
    """Set-up: go to that circuit's grid, whether or not it is open."""
    game.release()
    game.thing("/root/App").call("start_race", road.index)
    game.step(24)  # the fade


def await_green(game: Game) -> None:
    race = game.thing(RACE)
    game.until(lambda: race.get("clock") > 0, seconds(4), "the green light", every=10)


def put(
    game: Game, name: str, road: Road, metres: float, side: float = 0, speed: float = 0
) -> Thing:
    """Set-up: put a car on the road, facing along it."""
    thing = car(game, name)
    thing.call("place", tuple(road.point(metres, side)), road.heading(metres), float(speed))
    return thing


def set_pace(game: Game, name: str, pace: float) -> None:
    game.thing(f"{car(game, name).path}/Driver").set("pace", float(pace))


def practise(game: Game, road: Road, parking: float = -70) -> dict[str, float]:
    """Set-up: a race under way, with the rivals parked on the verge. Returns their usual paces."""
    enter(game, road)
    paces = {name: game.thing(f"{car(game, name).path}/Driver").get("pace") for name in RIVALS}
    for n, name in enumerate(RIVALS):
        set_pace(game, name, 0)
        put(game, name, road, parking - 4 * n, 9)
    await_green(game)
    return paces


def skip_laps(game: Game, road: Road, laps: int, name: str = "Player") -> None:
    """Set-up: carry a car round to 20 m past the line, that many times."""
    for _ in range(laps):
        for metres in (20, road.length / 3 + 10, road.length * 2 / 3, -20, 20):
            put(game, name, road, metres)
            game.step(2)


def await_results(game: Game) -> None:
    game.release()
    game.until(lambda: holds_text(game, "RACE AGAIN"), seconds(4), "the results", every=15)


def view(game: Game, eye: Point, target: Point, fov: float, up: Point = (0, 1, 0)) -> Picture:
    """The world from there, with no HUD."""
    camera, hud = game.thing(f"{RACE}/Camera"), game.thing(f"{RACE}/Hud")
    camera.call("look_at_from_position", tuple(eye), tuple(target), tuple(up))
    camera.set("fov", float(fov))
    camera.call("force_update_transform")
    was_shown = hud.get("visible")
    hud.set("visible", False)
    picture = game.picture()
    hud.set("visible", was_shown)
    return picture


def steer(game: Game, road: Road) -> float:
    """Work the stick and the pedals for the next few frames. Returns how far round the car is."""
    player = car(game)
    watches = map(player.watch, ("position", "rotation:y", "speed"))
    here, heading, speed, *others = game.sample(*watches, *(car(game, n).watch() for n in RIVALS))
    metres, _ = road.locate(here)
    limit, side = 99.0, 0.0
    for corner in road.corners:
        if road.gap(metres, corner.end) > 0 and (to_go := road.gap(metres, corner.start)) < 60:
            radius = (corner.end - corner.start) / math.radians(abs(corner.degrees))
            limit = min(limit, math.sqrt(34 * radius + 44 * max(to_go, 0)))
            side = side or (math.copysign(2.5, corner.degrees) if to_go < 12 else 0)
    near = sorted((other for other in others if here.distance_to(other) < 20), key=here.distance_to)
    for on, across in map(road.locate, near):
        if road.gap(metres, on) > -2 and abs(across - side) < 4:
            side = across - math.copysign(4, across)  # pass it, rather than push it along
            break
    aim = road.point(metres + 8 + speed * 0.3, side) - here
    error = (heading - math.atan2(-aim.x, -aim.z) + math.pi) % math.tau - math.pi
    game.hold("pad left x", strength=math.copysign(min(0.15 + abs(error) * 3, 1), error))
    (game.hold if speed < limit else game.release)("W")
    (game.hold if speed > limit + 2 else game.release)("S")
    return metres


def drive(game: Game, road: Road, until: Callable[[], object], within: float, note: str) -> None:
    deadline = game.frame + seconds(within)
    while not until() and game.frame < deadline:
        steer(game, road)
        game.step(6)
    game.expect(until(), note)
    game.release()


def race_to_flag(game: Game, road: Road) -> None:
    player = car(game)
    drive(game, road, lambda: player.get("timing:has_finished"), 110, f"to finish {road.title}")
    await_results(game)


def win_the_cup(game: Game, roads: Sequence[Road], pace: float) -> None:
    """From the title. The bot is no match for the rivals, so they are held to that pace."""
    press(game, "RACE")
    for road in roads:
        press(game, "NEXT RACE" if road.index else road.title)
        for name in RIVALS:
            set_pace(game, name, pace)
        race_to_flag(game, road)
        game.expect(holds_text(game, "CUP CHAMPION" if road is roads[-1] else "YOU WIN"))
    game.expect(not game.errors, "no script errors", saw=game.errors)
    game.restart()
    game.step(2)
    game.expect(holds_text(game, "CHAMPION"), "the cup to be kept")
