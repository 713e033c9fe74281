"""What every back end must pass, on its own copy of the world in docs/probe-protocol.md."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from playgrade.driver.game import Game, replay_in_window
from playgrade.driver.protocol import Build, GameQuit
from playgrade.driver.readers.hearing import is_audible
from playgrade.driver.readers.sight import is_on_screen, spot
from playgrade.driver.readers.space import is_passable, is_solid
from playgrade.driver.readers.words import has_button, holds_text
from playgrade.driver.session import Session
from playgrade.errors import MachineError, PlaygradeError

Trial = Callable[[Game], None]


def failures(build: Build, trials: Sequence[Trial], window: bool) -> Iterator[str]:
    for trial in trials:
        try:
            with Game(Session(build, 1, window), replay_in_window) as game:
                trial(game)
        except MachineError:
            raise
        except PlaygradeError as error:
            yield f"{trial.__name__.replace('_', ' ')}: {error}"


def play_repeats_at_any_pace(game: Game) -> None:
    for _ in range(6):
        time.sleep(0.05)  # the twin is not held up, so any real time shows as a difference
        game.tap("advance", 20)
    with game.control() as twin:
        game.expect(twin.digest() == game.digest(), "the same play to give the same digest")


def the_seed_decides_what_is_random(game: Game) -> None:
    dice = game.find("Chaos").get("dice")
    game.expect(len(set(dice)) == len(dice), "each generator to have its own seed", dice)
    with Game(Session(game.session.build, 2, game.session.window), replay_in_window) as other:
        others = other.find("Chaos").get("dice")
    game.expect(not set(dice) & set(others), "another seed to give other numbers", others)


def the_clock_keeps_game_time(game: Game) -> None:
    game.step(90)
    times = game.find("Chaos").get("times")
    game.measure("the microseconds in 60 frames", times[140] - times[20], 999_000, 1_001_000)
    game.measure("the date's seconds in 60 frames", times[141] - times[21], 0.999, 1.001)


def sound_keeps_game_time(game: Game) -> None:
    game.step(120)
    game.measure(
        "the quarter-second sounds in 2 s", len(game.find("Chaos").get("sounds_ended")), 5, 8
    )


def things_are_found_and_read(game: Game) -> None:
    player = game.find("Player")
    game.expect(game.find_all(kind="character") == game.find_all(group="heroes") == [player])
    game.expect(game.find_all(kind="body", near=((5, 2, 0), 1)) == [game.find("Wall")])
    game.expect(player.position == (0, 1, 0) and player.visible)
    game.expect(player.bounds == ((-0.5, 0.5, -0.5), (0.5, 1.5, 0.5)), saw=player.bounds)
    game.expect(not game.thing(f"{player.path}/Nobody").exists)


def actions_keys_and_sticks_move_the_player(game: Game) -> None:
    player = game.find("Player")
    for control in ("advance", "D", "pad left x"):
        player.place((0, 1, 0))
        game.hold(control)
        places = game.record(20, player.watch())
        game.release()
        game.step(20)
        game.measure(f"the first frame's move by {control}", places[0].x, 0.04, 0.06)
        game.measure(f"the whole move by {control}", player.position.x, 0.99, 1.01)


def the_mouse_and_keyboard_arrive(game: Game) -> None:
    world = game.find("World")
    game.look(30, -10)
    game.type("Hé!")
    game.expect(world.get("looked") == (30, -10), saw=world.get("looked"))
    game.expect(world.get("typed") == "Hé!", saw=world.get("typed"))
    game.click("Beep")
    game.expect(holds_text(game, "Beeps: 1"))


def sound_is_heard(game: Game) -> None:
    game.step(30)
    game.expect(~is_audible(game, since=0))
    game.click("Beep")
    game.step(20)
    game.expect(is_audible(game, since=30))


def rays_and_bodies_meet_the_wall(game: Game) -> None:
    game.step(2)
    player = game.find("Player")
    hit = game.ray((0, 1, 0), (9, 1, 0), player)
    game.expect(
        hit and hit.thing.name == "Wall" and hit.position.distance_to((5, 1, 0)) < 0.01, saw=hit
    )
    game.expect(is_solid(game, player, (0, 1, 0), (9, 1, 0)))
    game.expect(is_passable(game, player, (0, 1, 4), (9, 1, 4)))


def set_up_changes_the_world(game: Game) -> None:
    game.find("World").set("beeps", 7)
    game.step()
    game.expect(holds_text(game, "Beeps: 7"))
    game.load_level(game.level or "")
    game.expect(holds_text(game, "Beeps: 0"))


def a_restart_keeps_or_drops_saved_data(game: Game) -> None:
    for keep_saves, starts in ((True, 2), (True, 3), (False, 1)):
        game.restart(keep_saves)
        game.step()
        game.expect(holds_text(game, f"Starts: {starts}"))
    game.restart(saves={"starts": "xxxx"})
    game.step()
    game.expect(holds_text(game, "Starts: 5"))


def errors_and_quitting_are_reported(game: Game) -> None:
    before = len(game.errors)
    game.tap("F1")
    game.expect([error.in_script for error in game.errors[before:]] == [True], saw=game.errors)
    with suppress(GameQuit):
        game.tap("F2")
        game.expect(False, "the game to quit")


def pictures_show_the_world(game: Game) -> None:
    game.step(2)
    colour = game.picture().crop(spot(game, (0, 1, 0), 3)).colour
    game.measure("how far the player is from red", colour.distance_to((1, 0, 0)), at_most=0.1)
    game.expect(is_on_screen(game, game.find("Player")))
    game.expect(~is_on_screen(game, game.find("Wall")))
    game.expect(has_button(game, "Beep"))


REPEATABILITY: Sequence[Trial] = (
    the_clock_keeps_game_time,
    sound_keeps_game_time,
    the_seed_decides_what_is_random,
    play_repeats_at_any_pace,
)
EVERYTHING: Sequence[Trial] = (
    *REPEATABILITY,
    things_are_found_and_read,
    actions_keys_and_sticks_move_the_player,
    the_mouse_and_keyboard_arrive,
    sound_is_heard,
    rays_and_bodies_meet_the_wall,
    set_up_changes_the_world,
    a_restart_keeps_or_drops_saved_data,
    errors_and_quitting_are_reported,
    pictures_show_the_world,
)
