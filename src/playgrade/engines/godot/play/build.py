"""An imported project, ready to launch."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from playgrade.driver.protocol import BuildError, GameEnded, Launch, LoggedError
from playgrade.driver.session import ProbeRefusal, Session
from playgrade.engines.godot.play import project
from playgrade.engines.godot.play.builds import imported
from playgrade.engines.godot.play.connection import GodotConnection, game_job
from playgrade.sandbox import Job
from playgrade.tasks import Tree

_LOADABLE = (".gd", ".tscn", ".scn", ".tres", ".res", ".gdshader")


@dataclass(frozen=True)
class GodotBuild:
    engine: Job
    folder: Path
    files: Tree

    @cached_property
    def needs_window(self) -> bool:
        return project.needs_window(self.files)

    def launch(self, launch: Launch) -> GodotConnection:
        job = game_job(self.engine, self.folder, project.screen_size(self.files), launch)
        return GodotConnection(job, launch.window)

    def load_failures(self) -> list[LoggedError]:
        """The import itself reports nothing about a broken file that nothing uses."""
        names = project.visible(self.files, *_LOADABLE)
        name = "the autoloads"
        try:
            with Session(self, seed=0, window=False, scene=False) as session:
                failures = [e for e in session.errors if e.message.startswith("Parse Error")]
                for name in names:
                    failures += _load(session, f"res://{name}")
        except (GameEnded, ProbeRefusal) as ended:
            raise BuildError(f"while loading {name}, {ended}") from ended
        return failures


def _load(session: Session, path: str) -> list[LoggedError]:
    seen = len(session.errors)
    is_loaded = session.ask({"op": "load_resource", "resource": path}).get("loaded")
    errors = [error for error in session.errors[seen:] if not error.is_pushed]
    if not is_loaded and not errors:
        return [LoggedError("it does not load", path)]
    return [error if error.place else error.at(path) for error in errors]


@contextmanager
def build_project(
    engine: Job, version: str, files: Tree, start: Tree | None
) -> Iterator[GodotBuild]:
    project.require_playable(files)
    clean = project.clean_copy(files, files if start is None else start)
    basis = None if start is None else project.clean_copy(start, start)
    with imported(engine, version, clean, basis) as folder:
        yield GodotBuild(engine, folder, clean)
