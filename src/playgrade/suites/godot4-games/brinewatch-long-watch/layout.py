"""Whether a page holds its words. A label's box may be far larger than they are, so ink decides."""

from itertools import combinations

import numpy as np

from playgrade.checks import Box, Game, Picture, Thing


def _extent(a: Picture, b: Picture) -> Box | None:
    rows, columns = np.nonzero(a.differs_from(b))
    return Box(columns.min(), rows.min(), columns.max() + 1, rows.max() + 1) if len(rows) else None


def _ink(game: Game, label: Thing, hidden: Thing) -> Box | None:
    return _extent(game.picture([hidden]), game.picture([label, hidden]))


def _meet(a: Box | None, b: Box | None) -> bool:
    if a is None or b is None:
        return False
    across = min(a.right, b.right) - max(a.left, b.left)
    return across > 2 and min(a.bottom, b.bottom) - max(a.top, b.top) > 3


def _is_inside(box: Box) -> bool:
    return box.left > 0 and box.top > 0 and box.right < 640 and box.bottom < 360


def expect_tidy(game: Game, page: str, panels_only: bool = False) -> None:
    """All words are painted, and no words or buttons run off the screen or into others."""
    game.step(3)
    texts = [text for text in game.texts() if text.text.strip()]
    if panels_only:
        texts = [text for text in texts if text.box.centre.x > 512 or text.box.centre.y > 320]
    shown, blank = game.picture(), game.picture([text.thing for text in texts], words_only=True)
    for text in texts:
        is_whole = shown.crop(text.box).differs_from(blank.crop(text.box)).any()
        if is_whole and not _is_inside(text.box):
            ink = _extent(shown, game.picture([text.thing], words_only=True))
            is_whole = ink and _is_inside(ink)
        game.expect(bool(is_whole), f"{text.text!r} to be whole on the screen, in {page}")
    for one, other in combinations(texts, 2):
        if _meet(one.box, other.box) and not (one.button and one.button == other.button):
            a = one.box if one.button else _ink(game, one.thing, other.thing)
            b = other.box if other.button else _ink(game, other.thing, one.thing)
            note = f"{one.text!r} to be clear of {other.text!r}, in {page}"
            game.expect(not _meet(a, b), note, saw=(a, b))


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
