"""Whether words fit the screen and keep clear of each other."""

from itertools import combinations

from playgrade.checks import Box, Game, Thing


def extent(label: Thing, frame: Box) -> Box:
    """A label's frame can be far larger than its words."""
    size = label.call("get_minimum_size")
    wide = min(size.x, frame.right - frame.left)
    tall = min(size.y, frame.height)
    across, down = (label.get(f"{way}_alignment") % 3 / 2 for way in ("horizontal", "vertical"))
    left = frame.left + (frame.right - frame.left - wide) * across
    top = frame.top + (frame.height - tall) * down
    gap = min(tall / 4, label.call("get_line_height") / 4)  # above and below the letters
    return Box(left, top + gap, left + wide, top + tall - gap)


def expect_tidy(game: Game, part: str, *words: str) -> None:
    texts = [text for text in game.texts() if text.thing.path.startswith(part)]
    shown = " ".join(text.text for text in texts).upper()
    game.expect(all(word in shown for word in words), f"all of {words}", saw=shown)
    boxes = {
        text.text: box if text.button else extent(text.thing, box)
        for text in texts
        if (text.button or text.thing.type == "Label") and (box := text.thing.box)
    }
    for said, box in boxes.items():
        margin = min(box.left, box.top, 640 - box.right, 360 - box.bottom)
        game.expect(margin >= 0, f"{said} to be wholly on the screen", saw=box)
    for (one, a), (other, b) in combinations(boxes.items(), 2):
        across = min(a.right, b.right) - max(a.left, b.left)
        down = min(a.bottom, b.bottom) - max(a.top, b.top)
        game.expect(min(across, down) < 3, f"{one} to be clear of {other}", saw=(a, b))
