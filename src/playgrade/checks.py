"""All that a play check needs: `from playgrade.checks import Game, check, seconds`."""

from playgrade.driver.game import Game
from playgrade.driver.geometry import Box, Vector
from playgrade.driver.picture import Picture
from playgrade.driver.protocol import GameEnded, GameQuit
from playgrade.driver.readers.hearing import is_audible
from playgrade.driver.readers.motion import moves
from playgrade.driver.readers.sight import has_changed, is_lit, is_on_screen, look_of, spot
from playgrade.driver.readers.space import Gait, is_passable, is_reachable, is_solid, route
from playgrade.driver.readers.words import has_button, holds_text, shows_text
from playgrade.driver.reading import CheckFailed, Reading
from playgrade.driver.sound import Sound
from playgrade.driver.thing import NotFound, Thing
from playgrade.driver.timeline import seconds
from playgrade.grading.games.checks import check

__all__ = [
    "Box",
    "CheckFailed",
    "Gait",
    "Game",
    "GameEnded",
    "GameQuit",
    "NotFound",
    "Picture",
    "Reading",
    "Sound",
    "Thing",
    "Vector",
    "check",
    "has_button",
    "has_changed",
    "holds_text",
    "is_audible",
    "is_lit",
    "is_on_screen",
    "is_passable",
    "is_reachable",
    "is_solid",
    "look_of",
    "moves",
    "route",
    "seconds",
    "shows_text",
    "spot",
]
