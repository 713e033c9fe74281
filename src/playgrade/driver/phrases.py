"""Matching words on the screen, however they are split over labels."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from playgrade.driver.world import Text

Phrase = str | re.Pattern  # type: ignore[type-arg]

_MOST_LABELS_A_LINE = 5


def matcher(phrase: Phrase) -> re.Pattern[str]:
    """Plain words match whatever their case and spacing, but "Lives 1" is not in "Lives 10"."""
    if isinstance(phrase, re.Pattern):
        return phrase
    pieces = re.findall(r"\d+|[^\W\d]+|\S", phrase)
    body = r"\s*".join(map(re.escape, pieces))
    return re.compile(
        _edge(phrase.strip()[:1], "(?<!{})") + body + _edge(phrase.strip()[-1:], "(?!{})"),
        re.IGNORECASE,
    )


def find_phrase(texts: Sequence[Text], phrase: Phrase) -> Iterator[list[Text]]:
    """Each label, or shortest run of labels side by side, that says it."""
    pattern = matcher(phrase)

    def says(labels: list[Text]) -> bool:
        return bool(labels and pattern.search(" ".join(label.text for label in labels)))

    next_to = _Rows(texts).next_to
    for first in texts:
        run = [first]
        while not says(run) and len(run) < _MOST_LABELS_A_LINE and (after := next_to(run[-1])):
            run.append(after)
        if says(run) and not says(run[1:]):
            yield run


def find_buttons(texts: Sequence[Text], phrase: Phrase) -> list[Text]:
    """The labels of enabled buttons that say it, those that say least besides first."""
    pattern = matcher(phrase)
    labels = [t for t in texts if t.button and t.is_enabled and pattern.search(t.text)]
    labels.reverse()  # of equal ones, the later is drawn on top
    return sorted(labels, key=lambda label: len(label.text))


def _edge(character: str, guard: str) -> str:
    if character.isdigit():
        return guard.format(r"\d")
    return guard.format(r"[^\W\d]") if character.isalpha() else ""


class _Rows:
    """Labels by height, so that a neighbour is sought only among those level with it."""

    def __init__(self, texts: Sequence[Text]) -> None:
        self._texts = texts
        self._places = sorted((text.box.centre.y, text.box.left, n) for n, text in enumerate(texts))
        self._heights = [height for height, _, _ in self._places]

    def next_to(self, label: Text) -> Text | None:
        box = label.box
        level = slice(bisect_right(self._heights, box.top), bisect_left(self._heights, box.bottom))
        beside = [
            (left, n)
            for _, left, n in self._places[level]
            if left > box.left and left - box.right < 3 * box.height
        ]
        return self._texts[min(beside)[1]] if beside else None
