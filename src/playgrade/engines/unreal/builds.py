"""Compiling a project, and keeping the result under a name made from all that went into it."""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from playgrade import sandbox
from playgrade.driver.protocol import BuildError, GameEnded, Launch, LoggedError
from playgrade.engines.plain import is_plain
from playgrade.engines.unreal import gpu, project
from playgrade.engines.unreal.connection import PATIENCE, UnrealConnection
from playgrade.engines.unreal.install import Installation
from playgrade.engines.unreal.jobs import Jobs, require_started
from playgrade.engines.unreal.log import build_errors, crash_in, game_errors
from playgrade.sandbox import Finished, Job
from playgrade.support.cache import digest_of_sources
from playgrade.support.files import remove_file, write_tree
from playgrade.support.programs import run_program
from playgrade.support.scratch import remove_tree, scratch_folder
from playgrade.support.shelf import BUILDS
from playgrade.support.text import last_line, shorten
from playgrade.tasks import Tree
from playgrade.tasks.layouts import generated_among
from playgrade.tasks.tree import digests

_MOST_ERRORS = 20
_ENDED_BY_A_SIGNAL = range(129, 160)


class CompileError(BuildError):
    def __init__(self, errors: Sequence[LoggedError]) -> None:
        self.errors = [shorten(str(error), 400) for error in errors[:_MOST_ERRORS]]
        super().__init__(f"the code does not compile: {'; '.join(self.errors)}")


@dataclass(frozen=True)
class Compiled:
    key: str
    inputs: dict[str, str]
    entry: Path

    @property
    def folder(self) -> Path:
        return self.entry / "project"

    @property
    def blueprint_errors(self) -> list[LoggedError]:
        listed = json.loads((self.entry / "blueprints.json").read_bytes())
        return [LoggedError(**error) for error in listed]


@cache
def backend_digest() -> str:
    return digest_of_sources(Path(__file__).parent)


@contextmanager
def compiled(
    installation: Installation, clean: Tree, start: Tree | None, hidden: Sequence[Path]
) -> Iterator[Compiled]:
    """Nothing may write to it. A submission goes on from its trusted start's build alone."""
    with ExitStack() as held:
        builder = _Builder(installation, hidden, held)
        basis = None
        if start is not None and not is_plain():
            with suppress(BuildError):
                basis = builder.build(start, None)
        yield builder.build(clean, basis)


@dataclass(frozen=True)
class _Builder:
    installation: Installation
    hidden: Sequence[Path]
    held: ExitStack

    def build(self, clean: Tree, basis: Compiled | None) -> Compiled:
        name, inputs = project.project_file(clean), digests(clean)
        if basis and basis.inputs == inputs:
            return basis
        recipe = [repr(self.installation), backend_digest(), inputs, basis and basis.key]
        key = hashlib.sha256(json.dumps(recipe).encode()).hexdigest()[:32]

        def fill(entry: Path) -> None:
            folder = entry.resolve() / "project"
            unchanged = _carry_over(basis, inputs, folder) if basis else set()
            try:
                write_tree(folder, {path: clean[path] for path in clean.keys() - unchanged})
            except (FileExistsError, IsADirectoryError, NotADirectoryError) as error:
                clash = Path(error.filename).relative_to(folder)
                raise BuildError(f"{clash} is both a file and a folder") from error
            sandbox.lend(folder)
            errors = _compile(Jobs(self.installation, name, folder, self.hidden), basis is None)
            (entry / "blueprints.json").write_text(json.dumps([asdict(one) for one in errors]))

        if is_plain():
            fill(entry := self.held.enter_context(BUILDS.scratch()))
        else:
            entry = self.held.enter_context(BUILDS.use(key, fill))
        return Compiled(key, inputs, entry)


def _carry_over(basis: Compiled, inputs: dict[str, str], folder: Path) -> set[str]:
    """Copy a build with its dates, so that only what has changed is compiled again."""
    run_program(["cp", "-a", "--reflink=auto", str(basis.folder), str(folder)], "copy a build")
    unchanged = {name for name, digest in basis.inputs.items() if inputs.get(name) == digest}
    for name in basis.inputs.keys() - unchanged:
        remove_file(folder, name)
    for generated in generated_among(basis.inputs):
        if generated.endswith("Binaries"):  # or a module that was deleted would live on
            remove_tree(folder / generated)
    return unchanged


def _compile(jobs: Jobs, is_first: bool) -> list[LoggedError]:
    """Returns the Blueprints' errors, which do not stop a game from being launched."""
    code = _run(jobs.compile_code(), jobs.folder, "the build")
    if code.status:
        ending = " ".join(code.stderr.strip().split("\n")[-4:])
        raise CompileError(build_errors(code.stderr) or [LoggedError(ending)])
    if not os.path.isdir(jobs.folder / project.PROBE / "Binaries"):  # it would never be heard from
        raise BuildError("the PlaygradeProbe plugin was not built; the project must leave it on")
    blueprints = _run(jobs.compile_blueprints(), jobs.folder, "compiling the Blueprints")
    crash = crash_in(blueprints.stderr)
    if crash or blueprints.status in _ENDED_BY_A_SIGNAL:
        cause = crash or last_line(blueprints.stderr)
        raise BuildError(f"the editor crashes on this project: {cause}")
    remove_tree(jobs.folder / "Saved")  # a game's saved data takes its place
    if is_first and gpu.devices():
        _draw_once(jobs)
    # The engine's own Blueprints are compiled too, and their errors are not the project's.
    errors = [error for error in game_errors(blueprints.stderr) if error.place]
    return [error for error in errors if not str(error.place).startswith(("/engine/", "../"))]


def _run(job: Job, folder: Path, step: str) -> Finished:
    finished = sandbox.run(job)
    require_started(finished)
    # The build rules are the submission's own code, and may have locked us out.
    run_program(["chmod", "-R", "u+rwX", str(folder)], "unlock a build")
    if finished.breach:
        raise BuildError(f"{step} passed its limit on {finished.breach}")
    return finished


def _draw_once(jobs: Jobs) -> None:
    """Leave the first level's shaders in the build, or each launch would compile them afresh."""
    with scratch_folder("saves") as scratch:
        (saves := scratch / "saves").mkdir(mode=0o700)
        sandbox.lend(saves)
        job = jobs.game(Launch(0, True, saves, PATIENCE), keeps_writes=True)
        with closing(UnrealConnection(job, lambda: None)) as game, suppress(GameEnded):
            game.greeting()
            for request in ({"op": "step", "frames": 10}, {"op": "quit"}):
                game.request(request)
            game.request({"op": "step", "frames": 1})
    remove_tree(jobs.folder / "Saved")
