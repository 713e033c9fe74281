"""Reading words and buttons."""

from playgrade.driver.game import Game
from playgrade.driver.phrases import Phrase, find_buttons, find_phrase
from playgrade.driver.picture import Picture
from playgrade.driver.reading import Reading
from playgrade.driver.world import Text
from playgrade.support.text import shorten

_LEAST_INK = 5  # pixels; a digit in a small pixel font has about eight


def holds_text(game: Game, phrase: Phrase) -> Reading:
    """A visible label within the screen holds these words. It is quick, as it takes no picture."""
    texts = game.texts()
    found = len(list(find_phrase(texts, phrase)))
    return Reading(
        f"the labels that say {_quote(phrase)}", found, 1, is_exact=True, detail=_list(texts)
    )


def shows_text(game: Game, phrase: Phrase) -> Reading:
    """These words can be seen: not covered, faded out or the colour of their background."""
    texts = game.texts()
    ink = _most_ink(game, list(find_phrase(texts, phrase)))
    what = f"the pixels of the words {_quote(phrase)}"
    return Reading(what, ink, _LEAST_INK, is_exact=True, detail=_list(texts))


def has_button(game: Game, phrase: Phrase) -> Reading:
    """An enabled button can be seen to say this. To know that it works, click it."""
    texts = game.texts()
    ink = _most_ink(game, [[label] for label in find_buttons(texts, phrase)])
    buttons = [text for text in texts if text.button and text.is_enabled]
    what = f"the pixels of a button's words {_quote(phrase)}"
    return Reading(what, ink, _LEAST_INK, is_exact=True, detail=_list(buttons))


def _most_ink(game: Game, runs: list[list[Text]]) -> int:
    if not runs:
        return 0
    shown = game.picture()
    most = 0
    for run in runs:
        most = max(most, min(_ink(game, shown, label) for label in run))
        if most >= _LEAST_INK:
            break
    return most


def _ink(game: Game, shown: Picture, label: Text) -> int:
    return int(shown.differs_from(game.picture([label.thing], words_only=True)).sum())


def _quote(phrase: Phrase) -> str:
    return repr(phrase) if isinstance(phrase, str) else f"/{phrase.pattern}/"


def _list(texts: list[Text]) -> str:
    return shorten(f"there are: {[text.text for text in texts]}", 300)
