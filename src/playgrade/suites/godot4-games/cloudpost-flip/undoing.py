"""Judges an undo against the play that it undoes. It may start or stop a frame or two late."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from playgrade.checks import Game, Thing, Vector

from .playing import pip, prop
from .turning import Moves, hold_only

# A thing and one of its properties.
Field = tuple[Thing, str]
_INTO = 5  # how many frames into a move an undo ends
_CHANGE = 10  # a change of state counts as that many pixels


def fields_of(game: Game, *names: str) -> list[Field]:
    """What shows the state of those props of an old round."""
    fields = []
    for name in names:
        thing = prop(game, name)
        if name.startswith(("Crumble", "Feather", "Cannon")):
            fields.append((game.thing(f"{thing.path}/Sprite"), "frame"))
        else:
            fields += [(thing, "position"), (thing, "visible")]
    return fields


def film(game: Game, fields: Sequence[Field], moves: Moves) -> NDArray[np.float64]:
    """Two numbers for each field in each frame."""
    watches, rows = [thing.watch(name) for thing, name in fields], []
    for controls, frames in moves:
        hold_only(game, controls)
        rows += game.record(frames, *watches)
    return np.array(
        [[v if isinstance(v, Vector) else ((v or 0) * _CHANGE, 0) for v in row] for row in rows],
        float,
    )


def expect_undone(game: Game, scene: str, others: Sequence[Field], moves: Moves) -> None:
    """Make the moves. Then undo into the middle of each, and make the rest of them again."""
    player = pip(game)
    fields = [(player, "position"), (player, "visible"), (player, "has_dash"), *others]
    first = film(game, fields, moves)
    end = len(first)
    script = [controls for controls, frames in moves for _ in range(frames)]

    def compare(seen: NDArray[np.float64], frames: NDArray[np.int64], slack: int, how: str) -> None:
        near = [first[np.clip(frames + lag, 0, end - 1)] for lag in range(-slack, slack + 1)]
        gaps = np.abs(np.array(near) - seen).min(axis=0).max(axis=(0, 2))
        thing, name = fields[int(gaps.argmax())]
        game.measure(f"{scene}: how far {thing.name}'s {name} strays {how}", gaps.max(), at_most=2)

    starts = [0, *accumulate(frames for _, frames in moves)]
    for index, (controls, _) in reversed(list(enumerate(moves))):
        goal = starts[index] + _INTO
        backwards = film(game, fields, [(f"R {controls}", end - 1 - goal)])
        compare(backwards, np.arange(end - 2, goal - 1, -1), 2, "while it is undone")
        resumed = film(game, fields, [(controls, 3)])
        now = min(range(goal, goal + 7), key=lambda i: np.abs(first[i - 2 : i + 1] - resumed).sum())
        rest = [(script[now], starts[index + 1] - 1 - now), *moves[index + 1 :]]
        compare(film(game, fields, rest), np.arange(now + 1, end), 1, f"after frame {goal}")
    game.release()


def shots(game: Game) -> list[float]:
    return sorted(shot.position.x for shot in game.find_all(group="shots") if shot.visible)


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
