"""A compiled project, ready to launch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from playgrade.driver.protocol import BuildError, GameEnded, Launch, LoggedError
from playgrade.driver.session import ProbeRefusal, Session
from playgrade.engines.unreal.connection import UnrealConnection
from playgrade.engines.unreal.jobs import Jobs


@dataclass(frozen=True)
class UnrealBuild:
    jobs: Jobs
    packages: Sequence[str]
    blueprint_errors: Sequence[LoggedError]
    after_failed_start: Callable[[], None]

    @property
    def needs_window(self) -> bool:
        """An interface that is not drawn is not laid out, so it could not be read or clicked."""
        return True

    def launch(self, launch: Launch) -> UnrealConnection:
        return UnrealConnection(self.jobs.game(launch), self.after_failed_start)

    def load_failures(self) -> list[LoggedError]:
        return list(dict.fromkeys([*self.blueprint_errors, *self._load_packages()]))

    def _load_packages(self) -> list[LoggedError]:
        if not self.packages:
            return []
        name, failures = "the game's modules", []
        try:
            with Session(self, seed=0, window=False, scene=False) as session:
                at_start = len(session.errors)  # those are for the launch gate to judge
                for name in self.packages:
                    if not session.ask({"op": "load_resource", "resource": name}).get("loaded"):
                        failures.append(LoggedError("it does not load", name))
        except (GameEnded, ProbeRefusal) as ended:
            raise BuildError(f"while loading {name}, {ended}") from ended
        return [*failures, *(error for error in session.errors[at_start:] if error.place)]
