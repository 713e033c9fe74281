"""One running copy of a game."""

from collections.abc import Callable

from playgrade.driver.protocol import GameEnded, GameQuit, LoggedError, Message
from playgrade.engines.connection import SandboxedConnection
from playgrade.engines.unreal import jobs
from playgrade.engines.unreal.log import crash_in, game_errors
from playgrade.sandbox import Finished, Job
from playgrade.support.text import last_line

# CPU seconds, over all the engine's threads. Any frame may stop to compile a material's shaders.
PATIENCE = 1800


class UnrealConnection(SandboxedConnection):
    def __init__(self, job: Job, after_failed_start: Callable[[], None]) -> None:
        super().__init__(job)
        self._after_failed_start = after_failed_start

    def greeting(self) -> Message:
        try:
            return super().greeting()
        except GameEnded:
            self._after_failed_start()
            raise

    def _patience(self, request: Message | None) -> float:
        return jobs.START_UP_SECONDS if request is None else PATIENCE

    def _read_errors(self, log: str) -> list[LoggedError]:
        return game_errors(log)

    def _why_it_exited(self, finished: Finished) -> GameEnded:
        jobs.require_started(finished)
        if crash := crash_in(finished.stderr):
            return GameEnded(f"crash: {crash}")
        if finished.status and "LogExit: Exiting." not in finished.stderr:
            said = last_line(finished.stderr)
            return GameEnded(f"crash: the engine gave status {finished.status}, after: {said}")
        return GameQuit("the game quit")
