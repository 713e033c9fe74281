"""Making a picture or a film of a failed check, from the inputs that it kept."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PIL import Image

from playgrade.driver.game import Game, replay_in_window
from playgrade.driver.protocol import FRAMES_PER_SECOND, Build, GameEnded, Message
from playgrade.driver.session import Session
from playgrade.errors import InputError
from playgrade.grading.verdict import Evidence

_FRAMES_A_PICTURE = 6
_MOST_PICTURES = 150
_FILM_WIDTH = 640


def save_replay(build: Build, evidence: Evidence, out: Path, frame: int | None = None) -> None:
    """A .gif gets the play up to that frame (or the failure's), and a .png just its end."""
    last = evidence.frame if frame is None else frame
    is_film = out.suffix.lower() == ".gif"
    interval = max(_FRAMES_A_PICTURE, last // _MOST_PICTURES) if is_film else last + 1
    pictures = []
    with (
        suppress(GameEnded),
        Game(Session(build, evidence.game_seed, True), replay_in_window) as game,
    ):
        for _ in _stops(game, evidence.inputs, last, interval):
            pictures.append(Image.fromarray(game.picture().pixels))
            if is_film:
                pictures[-1].thumbnail((_FILM_WIDTH, _FILM_WIDTH))
    if not pictures:
        raise InputError("the game ends before that frame; give an earlier one with --frame")
    if not is_film:
        pictures[-1].save(out)
        return
    pauses = [1000 * _FRAMES_A_PICTURE // FRAMES_PER_SECOND] * (len(pictures) - 1) + [2000]
    pictures[0].save(out, save_all=True, append_images=pictures[1:], duration=pauses, loop=0)


def _stops(game: Game, inputs: list[Message], last: int, interval: int) -> Iterator[None]:
    """Play the inputs, pausing at each interval and at the last frame."""
    for entry in inputs:
        if entry["op"] != "step":
            game.session.replay([entry])
            continue
        end = min(game.frame + entry["frames"], last)
        while game.frame < end:
            game.step(min(end - game.frame, interval - game.frame % interval))
            if game.frame % interval == 0 and game.frame < last:
                yield
        if game.frame == last:
            break
    yield
