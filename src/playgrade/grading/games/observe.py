"""Playing inputs that are written in Python, and noting how the game stands after each."""

import ast
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from playgrade.driver.game import Game, replay_in_window
from playgrade.driver.geometry import Vector
from playgrade.driver.picture import Picture
from playgrade.driver.protocol import Build
from playgrade.driver.session import Session
from playgrade.driver.sound import Sound
from playgrade.driver.timeline import seconds
from playgrade.engines import sources_of
from playgrade.errors import InputError, MachineError, PlaygradeError
from playgrade.tasks import Tree


@dataclass(frozen=True)
class Seen:
    type: str
    position: Vector | None
    visible: bool
    variables: dict[str, Any]


@dataclass(frozen=True)
class Moment:
    """The game after one statement that moved time on."""

    statements: int  # how many have been played
    frame: int
    level: str | None
    is_paused: bool
    things: dict[str, Seen]  # by path
    words: list[str]
    errors: list[str]  # since the moment before, as is the sound
    sound: Sound


@dataclass
class Observed:
    moments: list[Moment] = field(default_factory=list)
    buttons: list[str] = field(default_factory=list)  # at the end, as is the picture
    picture: Picture | None = None
    stopped: str | None = None  # why, if it did not get to the end


@dataclass(frozen=True)
class Side:
    """The start or the reference, built."""

    build: Build
    files: Tree
    cpu_seconds: float

    def game(self, seed: int, window: bool = False) -> Game:
        session = Session(self.build, seed, window or self.build.needs_window, self.cpu_seconds)
        return Game(session, replay_in_window)


def split_statements(source: str) -> list[str]:
    try:
        statements = ast.parse(source.strip()).body
    except (SyntaxError, ValueError) as error:
        raise InputError(
            f"the inputs are not Python, such as game.tap('Space'): {error}"
        ) from error
    return [ast.get_source_segment(source.strip(), statement) or "" for statement in statements]


def names_for_inputs(game: Game, helpers: Mapping[str, Any]) -> dict[str, Any]:
    names: dict[str, Any] = {}
    exec("from playgrade.checks import *", names)
    return {**names, **helpers, "game": game}


def observe(
    side: Side, seed: int, statements: Sequence[str], helpers: Mapping[str, Any], pictures: bool
) -> Observed:
    """The statements are the author's own, and as trusted as a check."""
    observed = Observed()
    frame = errors = 0
    try:
        with side.game(seed, pictures) as game:
            names = names_for_inputs(game, helpers)
            for number, statement in enumerate(statements, start=1):
                exec(statement, names)
                if game.frame > frame or number == len(statements):
                    observed.moments.append(_moment(game, side.files, number, frame, errors))
                    frame, errors = game.frame, len(game.errors)
            observed.buttons = [t.text for t in game.texts() if t.button and t.is_enabled]
            observed.picture = game.picture() if pictures else None
    except (MachineError, OSError):
        raise
    except Exception as error:
        kind = "" if isinstance(error, PlaygradeError) else f"{type(error).__name__}: "
        observed.stopped = f"{kind}{error}"
    return observed


def _moment(game: Game, files: Tree, statements: int, since: int, errors: int) -> Moment:
    return Moment(
        statements,
        game.frame,
        game.level,
        game.is_paused,
        _things(game, files),
        [text.text for text in game.texts()],
        list(dict.fromkeys(error.identity for error in game.errors[errors:])),
        game.sound(max(since, game.frame - seconds(60), game.session.launched_at)),
    )


def _things(game: Game, files: Tree) -> dict[str, Seen]:
    things = game.find_all()
    positions, shown, scripts = (
        game.sample(*(thing.watch(name) for thing in things))
        for name in ("position", "visible", "script")
    )
    sources = sources_of(files)
    declared = {script: sources.variables_of(files, script or "") for script in set(scripts)}
    watches = [t.watch(name) for t, s in zip(things, scripts, strict=True) for name in declared[s]]
    values = iter(game.sample(*watches))
    # The engine numbers unnamed things from one counter, so any new one would rename the rest.
    turns: Counter[str] = Counter()
    paths: dict[str, str] = {}
    seen = {}
    for thing, position, visible, script in zip(things, positions, shown, scripts, strict=True):
        parent = paths.get(thing.parent.path, thing.parent.path)
        path = f"{parent}/{re.sub(r'@[0-9]+$', '#', thing.name)}"
        turns[path] += 1
        paths[thing.path] = path = f"{path}{turns[path]}" if path.endswith("#") else path
        variables = {name: next(values) for name in declared[script]}
        seen[path] = Seen(thing.type, position, bool(visible), variables)
    return seen
