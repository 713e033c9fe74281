"""Playing one check, in a process and with saved data of its own."""

from dataclasses import dataclass
from typing import NoReturn

from playgrade.driver.game import Game
from playgrade.driver.protocol import Build, GameEnded
from playgrade.driver.reading import CheckFailed, Measurement
from playgrade.driver.session import Session
from playgrade.errors import MachineError
from playgrade.grading.games.checks import Check, describe
from playgrade.grading.verdict import CheckResult, Evidence
from playgrade.support.text import shorten
from playgrade.tasks import GameTask

_MAX_ERRORS = 8
_MAX_TEXT = 700
_MAX_LOG = 50_000


@dataclass(frozen=True)
class Played:
    result: CheckResult
    measurements: list[Measurement]
    session: Session


class _WantsWindow(BaseException):
    """Not an Exception, so that no check can catch it by accident."""


@dataclass(frozen=True)
class Player:
    task: GameTask
    build: Build
    seed: int
    stops_at_failure: bool = True

    def play(self, check: Check) -> Played:
        try:
            return self._play(check, window=check.pictures or self.build.needs_window)
        except _WantsWindow:
            return self._play(check, window=True)

    def _play(self, check: Check, window: bool) -> Played:
        session = Session(self.build, self.seed, window, self.task.settings.cpu_seconds)
        game = Game(session, _start_again_with_a_window)
        game.stops_at_failure = self.stops_at_failure
        try:
            with game:
                check.play(game)
        except (MachineError, OSError):
            raise
        except Exception as error:
            return Played(self._failure(check, error, session), game.measurements, session)
        return Played(
            CheckResult(name=check.name, passed=True, reason=""), game.measurements, session
        )

    def _failure(self, check: Check, error: Exception, session: Session) -> CheckResult:
        frame = error.frame if isinstance(error, CheckFailed) else session.frame
        if isinstance(error, CheckFailed):
            reason = str(error)
        elif isinstance(error, GameEnded):
            reason = f"{error}, soon after frame {frame}"
        else:
            reason = f"the check raised {describe(error, self.task)}, at frame {frame}"
        logged = dict.fromkeys(shorten(str(e), _MAX_TEXT) for e in session.errors if e.place)
        evidence = Evidence(
            task=self.task.full_id,
            check=check.name,
            game_seed=self.seed,
            window=session.window,
            frame=frame,
            inputs=session.journal,
            log=session.log[-_MAX_LOG:],
        )
        return CheckResult(
            name=check.name,
            passed=False,
            reason=shorten(reason, _MAX_TEXT),
            errors=tuple(logged)[:_MAX_ERRORS],
            frame=frame,
            flagged=not isinstance(error, AssertionError | GameEnded),
            evidence=evidence,
        )


def _start_again_with_a_window(_: Game) -> NoReturn:
    raise _WantsWindow
