"""A game that plays only when it is told to."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Self

from playgrade.driver.controls import Controls
from playgrade.driver.picture import Picture
from playgrade.driver.session import Session
from playgrade.driver.sound import Sound
from playgrade.driver.thing import Thing
from playgrade.errors import InputError

_KEPT_FRAMES = 3600  # of sound, by the probe


class Game(Controls):
    """Between calls the game stands still. The same seed and the same calls give the same play."""

    def __init__(
        self, session: Session, get_window: Callable[["Game"], None], stays_undrawn: bool = False
    ) -> None:
        """`get_window` is called when a game that has no window needs one.

        That is for a picture or, unless `stays_undrawn`, because it waits to be drawn.
        """
        super().__init__()
        self.session = session
        self._get_window = get_window
        self._stays_undrawn = stays_undrawn

    def __enter__(self) -> Self:
        self.session.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self.session.close()

    def picture(self, without: Sequence[Thing] = (), words_only: bool = False) -> Picture:
        """The screen as it is, or as it would be without those things (or just their words)."""
        if not self.session.window:
            self._get_window(self)
        try:
            for thing in without:
                thing.ask({"op": "conceal", "words_only": words_only})
            return Picture.from_reply(self.session.ask({"op": "picture"}))
        finally:
            if without:
                self.session.ask({"op": "reveal"})

    def sound(self, since: int) -> Sound:
        """What has been heard since that frame. A sound comes through up to 6 frames late."""
        if not max(self.frame - _KEPT_FRAMES, self.session.launched_at) <= since <= self.frame:
            raise InputError("sound is kept for the last minute, and not through a restart")
        request = {"op": "sound", "since": since - self.session.launched_at}
        return Sound.from_reply(self.session.ask(request))

    def listen(self, frames: int) -> Sound:
        """Step, and return what was heard."""
        self.step(frames)
        return self.sound(since=self.frame - frames)

    def load_level(self, level: str) -> None:
        """Set-up: go straight to the level in that file."""
        self.session.do({"op": "load_level", "level": level})
        self.step(2)

    def restart(
        self, keep_saves: bool = True, saves: Mapping[str, str | bytes] | None = None
    ) -> None:
        """Close the game as a player would, and start it again. `saves` replace its saved data."""
        self._held.clear()
        planted = {
            name.removeprefix("user://"): content.encode() if isinstance(content, str) else content
            for name, content in (saves or {}).items()
        }
        self.session.restart(keep_saves and saves is None, planted)

    @contextmanager
    def control(self) -> Iterator["Game"]:
        """A second copy of the game, played to this same frame, with every control let go."""
        with Game(self.session.twin(), self._get_window, self._stays_undrawn) as twin:
            twin.session.replay(self.session.journal)
            twin._held = dict(self._held)
            twin.release()
            yield twin

    def catch_up(self, other: "Game") -> None:
        """Step to the frame that the other copy has reached."""
        self.step(other.frame - self.frame)

    def _after_stepping(self) -> None:
        if self.session.wants_window and not self._stays_undrawn:
            self._get_window(self)


def replay_in_window(game: Game) -> None:
    """Carry on in a new process that has a window, once it has been played to the same state."""
    windowed = game.session.twin(window=True).__enter__()
    try:
        windowed.replay(game.session.journal)
        if windowed.ask({"op": "digest"})["digest"] != game.digest():
            raise InputError("this game plays differently in a window; start it with window=True")
        game.session, windowed = windowed, game.session
    finally:
        windowed.close()
