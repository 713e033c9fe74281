"""Whether the HUD's words and the prompts keep clear of one another and of the screen's edges."""

import re
from itertools import combinations

from playgrade.checks import Box, Game, Thing

_WORDS = re.compile(
    r"STEAL|GET OUT|LIT|SHADOW|UNSEEN|SUSPECTED|HUNTED|DISGUISED|PEBBLES|WEDGES|KEYS"
    r"|^£\d|^\d+:\d\d|\b[EFRC]: "
)
# A line of text is taller and a little wider than its letters.
_MARGINS = (1, 4)


def _letters(label: Thing) -> Box:
    corner, size, scale = (label.get(name) for name in ("global_position", "size", "scale"))
    needed = label.call("get_minimum_size")
    edges = []
    for axis, side in enumerate(("horizontal", "vertical")):
        share = {1: 0.5, 2: 1.0}.get(label.get(f"{side}_alignment"), 0.0)
        start = corner[axis] + (size[axis] - needed[axis]) * share * scale[axis]
        edges.append((start + _MARGINS[axis], start + needed[axis] * scale[axis] - _MARGINS[axis]))
    (left, right), (top, bottom) = edges
    return Box(left, top, right, bottom)


def expect_tidy(game: Game, where: str) -> None:
    shown = [(text.text, _letters(text.thing)) for text in game.texts() if _WORDS.search(text.text)]
    for words, box in shown:
        is_within = min(box.left, box.top) >= 0 and box.right <= 640 and box.bottom <= 360
        game.expect(is_within, f"{words!r} to be wholly on the screen {where}", saw=box)
    for (words, a), (others, b) in combinations(shown, 2):
        is_clear = a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top
        game.expect(is_clear, f"{words!r} to be clear of {others!r} {where}", saw=(a, b))


# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
