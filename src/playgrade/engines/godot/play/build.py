"""An imported project, ready to launch."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from playgrade.driver.protocol import BuildError, GameEnded, Launch, LoggedError
from playgrade.driver.session import ProbeRefusal, Session
from playgrade.engines.godot.play import project
from playgrade.engines.godot.play.builds import imported
from playgrade.engines.godot.play.connection import DRIVER_CACHE, SHADERS, GodotConnection, game_job
from playgrade.engines.godot.play.shaders import ShaderCache
from playgrade.sandbox import Job, Mount
from playgrade.tasks import Tree

_LOADABLE = (".gd", ".tscn", ".scn", ".tres", ".res", ".gdshader")
_WARM_UP_SECONDS = 120


@dataclass(frozen=True)
class GodotBuild:
    engine: Job
    folder: Path
    files: Tree
    shaders: ShaderCache | None = None

    @cached_property
    def needs_window(self) -> bool:
        return project.needs_window(self.files)

    def launch(self, launch: Launch) -> GodotConnection:
        engine = self.engine
        if launch.window and self.shaders:
            engine = replace(engine, mounts=[*engine.mounts, Mount(self.shaders.folder, SHADERS)])
        job = game_job(engine, self.folder, self.files, launch)
        return GodotConnection(job, launch.window)

    def draw_into(self, saves: Path, driver_cache: Path) -> None:
        """Draw the first level, and leave in those folders the shaders that it took."""
        mounts = [*self.engine.mounts, Mount(driver_cache, DRIVER_CACHE, writable=True)]
        build = replace(self, engine=replace(self.engine, mounts=mounts))
        launch = Launch(seed=0, window=True, saves=saves, cpu_seconds=_WARM_UP_SECONDS)
        with closing(build.launch(launch)) as game, suppress(GameEnded):
            game.greeting()
            for _ in range(2):  # the driver saves in the background
                game.request({"op": "step", "frames": 1})
                game.request({"op": "picture"})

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
    settings = files["project.godot"]
    home = settings.parent.resolve() if isinstance(settings, Path) else None
    with imported(engine, version, clean, basis, home) as made, ExitStack() as held:
        shaders = None
        if made.trusted:
            folder, name = made.trusted
            trusted = GodotBuild(engine, folder, basis or clean)
            shaders = ShaderCache(name, trusted.draw_into, held)
        yield GodotBuild(engine, made.folder, clean, shaders)
