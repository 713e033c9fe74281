"""Reading the sound."""

from playgrade.driver.game import Game
from playgrade.driver.reading import Reading


def is_audible(
    game: Game, since: int, control: Game | None = None, at_least: float = -50
) -> Reading:
    """Something that loud, in decibels, has been heard since that frame.

    With a control, which is first brought to the same frame, only what it lacks counts, so music
    does not.
    """
    heard = game.sound(since)
    if control is None:
        return Reading("the loudness in dB", heard.loudness, at_least)
    control.catch_up(game)
    added = heard.loudness_over(control.sound(since))
    return Reading("the loudness in dB of what the control lacks", added, at_least)
