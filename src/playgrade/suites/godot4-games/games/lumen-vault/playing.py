"""How to play Lumen Vault. Places on a floor are (x, z), in metres; north is -z."""

import math
from collections.abc import Callable, Sequence

from playgrade.checks import Game, Thing, Vector, holds_text, seconds

Place = Sequence[float]

EYE_HEIGHT = 1.55
HOLD_DISTANCE = 1.6
RADIANS_A_PIXEL = 0.004
METRES_A_FRAME = 4.5 / 60


def manager(game: Game) -> Thing:
    return game.thing("/root/GameManager")


def keeper(game: Game) -> Thing:
    return game.find("Player")


def prop(game: Game, path: str) -> Thing:
    """Something in the chamber that is open, such as "Porch/Plate"."""
    return game.thing(f"{keeper(game).parent.path}/{path}")


def lift_lever(game: Game) -> Thing:
    """The lever of chamber II, whatever it is called."""
    return game.find(group="usable", near=((7, 0, 11.5), 0.5))


def flames(game: Game) -> int:
    return int(keeper(game).parent.get("flames"))


def open_chamber(game: Game, number: int) -> Thing:
    """Set-up: go straight to a chamber, from 1 to 5. Returns the keeper."""
    game.release()
    manager(game).set("unlocked", 5)
    manager(game).call("start_chamber", number - 1)
    game.step(10)
    return keeper(game)


def stand(game: Game, place: Place, height: float = 0) -> None:
    """Set-up: put the keeper there."""
    keeper(game).place((place[0], height + 0.03, place[1]))
    game.step(6)


def set_down(game: Game, cube: Thing, place: Place, height: float = 0) -> None:
    """Set-up: put a cube there."""
    cube.place((place[0], height + 0.4, place[1]))
    game.step(12)


def look_at(game: Game, point: Place) -> None:
    """Turn to a point (x, y, z) with the mouse."""
    player = keeper(game)
    head = game.thing(f"{player.path}/Head")
    for _ in range(4):
        gap = Vector(point) - player.position - (0, EYE_HEIGHT, 0)
        left = math.remainder(math.atan2(-gap.x, -gap.z) - player.get("rotation:y"), math.tau)
        up = math.atan2(gap.y, math.hypot(gap.x, gap.z)) - head.get("rotation:x")
        if max(abs(left), abs(up)) < 0.01:
            return
        game.look(-left / RADIANS_A_PIXEL, -up / RADIANS_A_PIXEL)
        game.step()


def face(game: Game, place: Place) -> float:
    """Look level towards a place, and return how far off it is."""
    at = keeper(game).position
    look_at(game, (place[0], at.y + EYE_HEIGHT, place[1]))
    return math.dist((at.x, at.z), place)


def press_on(game: Game, place: Place, short_by: float = 0) -> None:
    """Walk towards a place for as long as it should take, whatever comes of it."""
    distance = face(game, place) - short_by
    game.hold("move_forward")
    game.step(max(round(distance / METRES_A_FRAME), 0))
    game.release("move_forward")
    game.step(7)


def walk(game: Game, *places: Place) -> None:
    """Walk to each place in turn, and fail if one is not reached."""
    player = keeper(game)
    for place in places:
        for _ in range(3):
            press_on(game, place)
            at = player.position
            if math.dist((at.x, at.z), place) < 0.3:
                break
        else:
            game.expect(False, f"the keeper to walk to {tuple(place)}", saw=at)


def leap(game: Game, place: Place, run_up: float = 0) -> None:
    """Run that far towards a place, jump, and stop over it."""
    frames = round(face(game, place) / METRES_A_FRAME)
    before = round(run_up / METRES_A_FRAME)
    game.hold("move_forward")
    game.step(before)
    game.tap("jump")
    game.step(max(frames - before - 3, 0))
    game.release("move_forward")
    game.step(24)


def use(game: Game, thing: Thing, above: float = 0) -> None:
    look_at(game, thing.position + Vector((0, above, 0)))
    game.step(2)
    game.tap("use")


def pull(game: Game, lever: Thing) -> None:
    use(game, lever, above=1)


def fetch(game: Game, cube: Thing) -> None:
    """Walk straight up to a cube and pick it up."""
    at = cube.position
    press_on(game, (at.x, at.z), short_by=HOLD_DISTANCE)
    use(game, cube)
    face(game, (at.x, at.z))
    game.step(10)
    game.expect(cube.position.y > at.y + 0.3, "the cube to be picked up", saw=cube.position)


def deliver(game: Game, place: Place) -> None:
    """Walk straight towards a place and put the carried cube down on it."""
    press_on(game, place, short_by=HOLD_DISTANCE)
    game.step(10)
    game.tap("use")
    game.step(25)


def deck_height(game: Game, place: Place) -> float:
    """The top of the lift at that place."""
    hit = game.ray((place[0], 4, place[1]), (place[0], -3, place[1]), keeper(game), layers=1)
    return hit.position.y if hit else -3


def ride_up(game: Game, lift: Place) -> None:
    """From beside a running lift, wait for it to come down, step on, and ride to the top."""
    player = keeper(game)
    game.until(lambda: deck_height(game, lift) > 1, seconds(12), "the lift to rise", every=10)
    game.until(lambda: deck_height(game, lift) < 0.03, seconds(12), "the lift to return", every=5)
    walk(game, lift)
    game.until(lambda: player.position.y > 2.9, seconds(12), "a ride to the ledge", every=5)
    game.step(15)


def wait_for_gap(game: Game, beam: Thing) -> None:
    """Wait until a pulsing beam has just gone out."""
    game.until(lambda: beam.get("burning"), seconds(4), "the beam to burn", every=4)
    game.until(lambda: not beam.get("burning"), seconds(4), "the beam to rest", every=4)


def leave(game: Game, well: Place, words: str = "Chamber cleared") -> None:
    game.expect(flames(game) == 3, "no flame lost", saw=flames(game))
    press_on(game, well)
    game.until(lambda: holds_text(game, words), seconds(2), every=10)


def solve_threshold(game: Game) -> None:
    fetch(game, prop(game, "Porch/Cube"))
    deliver(game, (3.5, 18.5))
    walk(game, (6, 16.5), (6, 12), (2.4, 12))
    pull(game, prop(game, "Study/Lever"))
    walk(game, (6, 8))
    leave(game, (6, 2.6))


def solve_counterweight(game: Game) -> None:
    fetch(game, prop(game, "Hall/Cube"))
    deliver(game, (18, 11.5))
    walk(game, (7, 13))
    pull(game, lift_lever(game))
    walk(game, (4, 12))
    ride_up(game, (4, 10))
    walk(game, (4, 8))
    fetch(game, prop(game, "Hall/Cube2"))
    walk(game, (8, 8), (11, 8.6))
    game.step(30)
    deliver(game, (12, 11.5))
    walk(game, (14.2, 8.5))
    leave(game, (15, 2.6))


def solve_cistern(game: Game) -> None:
    fetch(game, prop(game, "NearBank/Cube"))
    deliver(game, (4, 25.5))
    walk(game, (8, 24), (8, 15.5), (12, 15))
    pull(game, prop(game, "Island/Hourglass"))
    leap(game, (12, 10), run_up=1.9)
    leap(game, (12, 6.1), run_up=0.8)
    walk(game, (8, 6.2))
    leave(game, (8, 1.9))


def solve_gallery(game: Game) -> None:
    cube = prop(game, "Undercroft/Cube")
    fetch(game, cube)
    walk(game, (6.2, 29))
    deliver(game, (6.2, 24))
    walk(game, (8, 25.5), (8, 20), (11, 19))
    pull(game, prop(game, "Landing/Lever"))
    walk(game, (8, 20), (8, 24))
    fetch(game, cube)
    walk(game, (8, 24), (8, 19), (6, 18.4), (6, 16.8))
    wait_for_gap(game, prop(game, "Landing/Beam"))
    walk(game, (6, 14))
    wait_for_gap(game, prop(game, "Landing/Beam4"))
    walk(game, (6, 10.4), (5, 9))
    deliver(game, (7.6, 9))
    walk(game, (4, 6))
    leave(game, (4, 1.9))


def solve_heart(game: Game) -> None:
    cube, beam = prop(game, "Nave/Cube"), prop(game, "Shrine/Beam")
    fetch(game, cube)
    deliver(game, (18, 16.5))
    walk(game, (17, 14), (20, 12), (22.5, 12))
    wait_for_gap(game, beam)
    walk(game, (27.7, 12))
    pull(game, prop(game, "Shrine/Lever"))
    walk(game, (25.5, 12))
    wait_for_gap(game, beam)
    walk(game, (20, 12))
    fetch(game, cube)
    walk(game, (10.5, 10))
    face(game, (10.5, 14))
    ride_up(game, (8, 10))
    walk(game, (5, 10))
    deliver(game, (4, 12.5))
    walk(game, (6, 11), (9.5, 13), (12.2, 14), (12.5, 18))
    pull(game, prop(game, "Nave/Hourglass"))
    walk(game, (14.2, 8.5))
    leave(game, (15, 2.8), "The vault is alight")


SOLUTIONS: Sequence[Callable[[Game], None]] = (
    solve_threshold,
    solve_counterweight,
    solve_cistern,
    solve_gallery,
    solve_heart,
)


def choose(game: Game, *buttons: str) -> None:
    """Click through the menus."""
    for button in buttons:
        game.step(3)
        game.click(button)
    game.step(6)


def win(game: Game) -> None:
    """Play from the title to the ending with the keyboard and mouse alone."""
    for number, solve in enumerate(SOLUTIONS):
        choose(game, "Next chamber" if number else "Begin")
        solve(game)
