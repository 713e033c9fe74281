"""What the driver needs from an engine's back end. docs/probe-protocol.md has the messages."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from playgrade.errors import InputError, PlaygradeError

VERSION = 1
FRAMES_PER_SECOND = 60

Message = dict[str, Any]


class BuildError(InputError):
    """The project cannot be built at all."""


class GameEnded(PlaygradeError):
    """The game crashed, hung, passed a limit or quit."""


class GameQuit(GameEnded):
    """The game quit by itself."""


@dataclass(frozen=True)
class LoggedError:
    message: str
    place: str | None = None  # the innermost script, as path:line, or the file being loaded
    in_script: bool = False  # a parse or run-time error, as opposed to the engine's own complaint
    is_pushed: bool = False  # the game reported it on purpose

    def __str__(self) -> str:
        return f"{self.message} ({self.place})" if self.place else self.message

    def at(self, place: str) -> "LoggedError":
        return replace(self, place=place)

    @property
    def identity(self) -> str:
        """The same for the same error, even once an edit has moved its line."""
        return f"{(self.place or '').rstrip('0123456789').rstrip(':')}: {self.message}"


@dataclass(frozen=True)
class Launch:
    seed: int
    window: bool  # without one nothing is drawn, which is much faster
    saves: Path  # where the game's saved data lives
    cpu_seconds: float
    scene: bool = True  # whether to enter the game's first level


class Connection(Protocol):
    """A running game. Once it has ended, `greeting` and `request` raise GameEnded."""

    def greeting(self) -> Message:
        """The probe's first message, sent at the end of frame 0."""

    def request(self, request: Message) -> Message: ...

    def take_errors(self) -> list[LoggedError]:
        """What was logged since the last call, up to the last reply."""

    def log(self) -> str:
        """All that it has printed so far."""

    def close(self) -> str:
        """End the game, if it has not ended, and return its log."""


class Build(Protocol):
    @property
    def needs_window(self) -> bool:
        """Whether this game would behave differently without one."""

    def launch(self, launch: Launch) -> Connection: ...

    def load_failures(self) -> list[LoggedError]:
        """Load every script, scene, resource and shader, and say what went wrong."""
