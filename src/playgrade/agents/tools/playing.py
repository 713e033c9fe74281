"""The tools that play the game, through the same `Game` as its checks."""

import threading
from contextlib import ExitStack
from typing import Annotated, Any, Literal

from PIL import Image
from pydantic import Field, TypeAdapter

from playgrade.agents.tools import telling
from playgrade.agents.tools.pictures import for_a_model
from playgrade.agents.tools.project import Project
from playgrade.agents.tools.tool import Output
from playgrade.driver.game import Game, replay_in_window
from playgrade.driver.session import Session
from playgrade.driver.world import Kind
from playgrade.errors import InputError

Frames = Annotated[int, Field(ge=0, le=3600)]
Names = Annotated[list[str], Field(default_factory=list)]
Point = Annotated[list[float], Field(default_factory=list, max_length=3)]

_FRAMES_BETWEEN_LOOKS_AT_STOP = 120


class Playing:
    def __init__(self, project: Project, stop: threading.Event) -> None:
        self._project, self._stop = project, stop
        self._launched = ExitStack()
        self._running: Game | None = None
        self._errors_told = self._heard_until = 0

    def close(self) -> None:
        self._running = None
        self._launched.close()

    def launch(self, level: str = "", seed: int = 1, window: bool = False) -> str:
        """Build the project as it is now, and start the game with no saved data, in its main scene
        or in the file `level`. Launch again to see an edit. The game stands still between calls,
        and the same seed and calls give the same play. It gets a window at the first screenshot,
        unless `window` gives it one at once."""
        self.close()
        build = self._launched.enter_context(self._project.built())
        self._running = Game(Session(build, seed, window or build.needs_window), replay_in_window)
        self._errors_told = self._heard_until = 0
        game = self._launched.enter_context(self._running)
        if level:
            game.load_level(level)
        return f"{telling.controls(game)}\n{self._status()}"

    def input(
        self,
        hold: Names,
        release: Names,
        tap: Names,
        click_at: Point,
        mouse_by: Point,
        click_button: str = "",
        text: str = "",
        frames: Frames = 1,
    ) -> str:
        """Send real input, then play that many frames. A control to `hold`, `release` or `tap` is
        an action's name, a key ("Space", "W", "Ctrl+S"), "mouse left", "wheel up", "pad a" or
        "pad left x". A held one stays down until it is released. `click_button` clicks the button
        with those words, and `click_at` a spot [x, y] of the screen. `mouse_by` moves a captured
        mouse by [right, down]. `text` is typed."""
        game = self._game
        if release:
            game.release(*release)
        game.hold(*hold)
        if mouse_by:
            game.look(*mouse_by)
        if click_button or click_at:
            game.click(click_button or click_at)
        for control in tap:
            game.tap(control)
        if text:
            game.type(text)
        return self.step(watch=[], frames=frames)

    def step(self, watch: Names, frames: Frames = 60) -> str:
        """Play that many frames, of 1/60 s each. Each `watch` is PATH or PATH:PROPERTY, such as
        "/root/Main/Player:velocity", and is reported as it changes; by default, the position."""
        game = self._game
        first, wanted = game.frame + 1, [entry.partition(":") for entry in watch]
        watches = [game.thing(path).watch(name or "position") for path, _, name in wanted]
        samples: list[Any] = []
        while game.frame < first - 1 + frames and not self._stop.is_set():
            left = first - 1 + frames - game.frame
            samples += game.record(min(left, _FRAMES_BETWEEN_LOOKS_AT_STOP), *watches)
        return "\n".join([*telling.changes(watch, samples, first), self._status()])

    def inspect(
        self, properties: Names, path: str = "", name: str = "*", kind: Literal[Kind, ""] = ""
    ) -> str:
        """List the things in the running game, with their paths, types and places: all, those
        whose `name` matches (with * and ?), those of a `kind`, or the one at `path` and those
        within it. `properties` are read from each, such as "health" or "modulate:a"."""
        game = self._game
        within = game.thing(path) if path else None
        found = game.find_all(name, kind=kind or None, within=within)
        return telling.things(game, [within, *found] if within else found, properties)

    def arrange(
        self,
        action: Literal["place", "set", "call", "load_level", "restart"],
        target: str = "",
        name: str = "",
        values: str = "[]",
    ) -> str:
        """Set a situation up without playing to it. `values` is a JSON list. `place` puts the thing
        at path `target` at `values`; `set` gives its property `name` the value (several numbers
        are a vector); `call` calls its method `name`; `load_level` enters the file `target`;
        `restart` closes the game and starts it again with its saved data."""
        game, given = self._game, TypeAdapter(list[Any]).validate_json(values)
        thing, answer = game.thing(target), ""
        if action == "place":
            thing.place(given)
        elif action == "set":
            thing.set(name, given[0] if len(given) == 1 else tuple(given))
        elif action == "call":
            answer = f"It returned {telling.value(thing.call(name, *given))}\n"
        elif action == "load_level":
            game.load_level(target)
        else:
            game.restart()
        return answer + self._status()

    def screenshot(self) -> Output:
        """See the screen as it is."""
        picture, size = for_a_model(Image.fromarray(self._game.picture().pixels))
        return Output(f"Frame {self._game.frame}, {size}", [picture])

    def sounds(self) -> str:
        """Hear what has come from the speakers since the last call (at most a minute): when, how
        loud and at what pitch, and which sources are playing now."""
        game = self._game
        since = max(self._heard_until, game.session.launched_at, game.frame - 3600)
        self._heard_until = game.frame
        return telling.sound(game, since)

    def log(self) -> str:
        """All that the game has printed since it was launched, errors included."""
        return self._game.session.log_so_far() or "It has printed nothing."

    @property
    def _game(self) -> Game:
        if self._running is None:
            raise InputError("no game is running; call launch first")
        return self._running

    def _status(self) -> str:
        game = self._game
        errors = game.session.errors
        new, self._errors_told = errors[self._errors_told :], len(errors)
        return telling.status(game, [error for error in new if error.place])
