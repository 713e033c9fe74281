"""How to play Cloudpost: menus, set-up, and a bot that finishes each round with the keyboard."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from playgrade.checks import Game, Picture, Thing, Vector, holds_text, seconds

Point = Sequence[float]

MAIN = "/root/Main"
_ATTEMPTS = 14  # at one round
_TIME = re.compile(r"(\d+):(\d\d\.\d\d)")


def pip(game: Game) -> Thing:
    return game.find(group="pip")


def prop(game: Game, name: str) -> Thing:
    return game.thing(f"{pip(game).parent.path}/Props/{name}")


def falls(game: Game) -> int:
    return int(pip(game).parent.get("falls"))


def set_option(game: Game, option: str, value: float | bool) -> None:
    game.thing(f"{MAIN}/Options").set(option, value)


def begin(game: Game, round_id: str) -> Thing:
    """Set-up: start that round. Returns Pip."""
    game.release()
    game.thing(MAIN).call("start_round", round_id)
    game.step(2)
    return pip(game)


def put(game: Game, place: Point, frames: int = 3) -> None:
    """Set-up: put Pip there, at rest."""
    game.release()
    player = pip(game)
    player.place(place)
    player.set("velocity", (0, 0))
    game.step(frames)


def choose(game: Game, *buttons: str) -> None:
    for button in buttons:
        game.step(3)
        game.click(button)
    game.step(2)


def from_pause(game: Game, *buttons: str) -> None:
    game.release()
    game.tap("Escape")
    choose(game, *buttons)


def come_back(game: Game) -> Vector:
    """Wait for Pip to return from a fall, and say where she does."""
    game.release()
    player = pip(game)
    game.until(lambda: player.visible, seconds(2), "Pip to come back")
    return player.position


def retry(game: Game) -> Vector:
    from_pause(game, "RETRY")
    return come_back(game)


def finish(game: Game) -> None:
    """Set-up: put Pip in the doorway of the post office."""
    put(game, prop(game, "Office").position - (0, 7))
    game.until(lambda: holds_text(game, "DELIVERED!"), seconds(2), "the results", every=5)


def time_shown(game: Game, after: str = "") -> float:
    """The time, in seconds, in the first label that starts with those words."""
    for text in game.texts():
        if text.text.startswith(after) and (found := _TIME.search(text.text)):
            return int(found[1]) * 60 + float(found[2])
    game.expect(False, f"a time on the screen {after}")
    return 0


def scenery(game: Game) -> Picture:
    """The screen without Pip, once the camera has come to rest."""
    game.step(seconds(1.5))
    return game.picture([pip(game)])


class _Fell(Exception):
    """The bot lost Pip, and must try again."""


class Courier:
    """Steers by where Pip is, so that small changes to her handling do not throw it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.pip = pip(game)
        self._watches = [self.pip.watch(f) for f in ("position", "velocity", "grounded", "visible")]
        self.step(0)

    def step(self, frames: int = 1) -> None:
        rows = self.game.record(frames, *self._watches) or [self.game.sample(*self._watches)]
        self.at, self.velocity, self.grounded, _ = rows[-1]
        if not all(row[3] for row in rows):
            raise _Fell

    def keep(self, going: Callable[[], object], towards: float | None = None) -> None:
        """Play on while that holds, steering to that x."""
        for _ in range(seconds(7)):
            if not going():
                return
            gap = 0 if towards is None else towards - self.at.x - self.velocity.x / 16
            for key, wanted in (("D", gap), ("A", -gap)):
                (self.game.hold if wanted > 1.5 else self.game.release)(key)
            self.step(3 if abs(gap) > 20 and self.grounded else 1)

    def run(self, x: float) -> None:
        self.keep(lambda: self.at.x < x, x + 12)

    def stop(self, x: float) -> None:
        self.keep(lambda: abs(self.at.x - x) > 3 or abs(self.velocity.x) > 30, x)
        self.game.release()

    def press(self, key: str) -> None:
        self.game.hold(key)
        self.step(2)

    def hop(self, start: float, end: float, dashes: Sequence[float] = ()) -> None:
        """Jump from one x to another, dashing as she passes each of `dashes`."""
        self.run(start)
        self.press("Space")
        for x in dashes:
            self.run(x)
            self.press("J")
            self.game.release("J")
        self.land(end)

    def land(self, x: float) -> None:
        self.keep(lambda: not self.grounded, x)
        self.game.release("Space", "K")
        self.step()

    def climb(self, top: float) -> None:
        """Go up a chimney from wall to wall, and out on its right."""
        key, other = "D", "A"
        self.game.hold(key)
        self.press("Space")
        for _ in range(12):
            for frame in range(30):
                self.step()
                if self.velocity.x == 0 and frame > 8 and self.velocity.y > -120:
                    break
            self.game.release("Space")
            if self.at.y < top and key == "D":
                return
            self.step()
            self.game.release(key)
            key, other = other, key
            self.game.hold(key)
            self.press("Space")


Leg = Callable[[Courier], None]


def _steps_to_first_mailbox(bot: Courier) -> None:
    bot.hop(220, 290)
    bot.hop(312, 385)
    bot.hop(386, 430)
    bot.hop(507, 648, dashes=[552])
    bot.stop(648)


def _steps_past_the_beetle(bot: Courier) -> None:
    bot.hop(690, 790, dashes=[725])
    bot.keep(lambda: bot.velocity.y > -300, 824)
    bot.land(890)
    bot.stop(904)


def _steps_over_the_crumbling_blocks(bot: Courier) -> None:
    bot.hop(960, 1024)
    bot.hop(1028, 1090)
    bot.hop(1098, 1170)
    bot.run(1208)


def _works_by_lift(bot: Courier) -> None:
    lift = prop(bot.game, "Lift")
    bot.stop(148)
    bot.keep(lambda: lift.position.x > 192)
    bot.hop(150, 192)
    bot.keep(lambda: lift.position.x < 338)
    bot.hop(0, 404)
    bot.stop(408)


def _works_past_the_saw(bot: Courier) -> None:
    saw = prop(bot.game, "Saw")
    bot.keep(lambda: saw.position.y > 215)
    bot.hop(502, 575)
    bot.hop(585, 645)
    bot.hop(742, 800)
    bot.stop(808)


def _works_up_the_chimney(bot: Courier) -> None:
    bot.stop(912)
    bot.climb(124)
    bot.land(960)
    bot.run(1015)
    bot.press("Space")
    bot.keep(lambda: bot.at.x < 1070 or bot.at.y > 100 or bot.velocity.y > -150, 1092)
    bot.land(1175)
    bot.run(1208)


def _spire_over_the_crumbling_blocks(bot: Courier) -> None:
    bot.hop(115, 176)
    bot.hop(180, 238)
    bot.hop(244, 305)
    bot.stop(312)


def _spire_past_the_cannon(bot: Courier) -> None:
    bot.hop(314, 385)
    bot.hop(420, 486)
    bot.hop(492, 676, dashes=[535, 605])
    bot.stop(680)


def _spire_by_lift(bot: Courier) -> None:
    lift = prop(bot.game, "Lift")
    bot.hop(692, 765)
    bot.stop(772)
    bot.keep(lambda: lift.position.y < 262)
    bot.hop(774, 824)
    bot.keep(lambda: lift.position.y > 150)
    bot.hop(0, 895)
    bot.stop(904)


def _spire_past_the_beetle(bot: Courier) -> None:
    bot.hop(955, 998)
    bot.hop(0, 1084, dashes=[1020])
    bot.hop(0, 1128)
    bot.hop(1128, 1205)
    bot.run(1224)


# Each leg, by the x of the start or mailbox from which it leaves.
ROUTES: Mapping[str, Mapping[int, Leg]] = {
    "steps": {
        40: _steps_to_first_mailbox,
        648: _steps_past_the_beetle,
        904: _steps_over_the_crumbling_blocks,
    },
    "works": {40: _works_by_lift, 408: _works_past_the_saw, 808: _works_up_the_chimney},
    "spire": {
        40: _spire_over_the_crumbling_blocks,
        312: _spire_past_the_cannon,
        680: _spire_by_lift,
        904: _spire_past_the_beetle,
    },
}


def deliver(game: Game, route: Mapping[int, Leg]) -> None:
    """Play the round to its results. After a fall the bot tries again, with other timing."""
    for attempt in range(_ATTEMPTS):
        with suppress(_Fell):
            bot = Courier(game)
            bot.step(2 + attempt * 13)
            for x, leg in route.items():
                if x > bot.at.x - 12:
                    leg(bot)
            bot.step(10)
        game.release()
        if holds_text(game, "DELIVERED!"):
            return
        if pip(game).visible:
            retry(game)
        come_back(game)
    game.expect(False, "the round to be finished", saw=pip(game).position)


def win(game: Game, routes: Sequence[Mapping[int, Leg]] = tuple(ROUTES.values())) -> None:
    """Play from the title to the ending, by real input alone."""
    choose(game, "PLAY")
    for route in routes:
        deliver(game, route)
        choose(game, "NEXT")
    game.expect(holds_text(game, "ALL MAIL DELIVERED"))
    game.expect(not game.errors, "no script errors", saw=game.errors)
