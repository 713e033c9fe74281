"""A running game, in few enough words for a model."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np

from playgrade.driver.game import Game
from playgrade.driver.protocol import FRAMES_PER_SECOND, LoggedError
from playgrade.driver.sound import Sound
from playgrade.driver.thing import Thing
from playgrade.support.text import shorten

_MOST_THINGS = 150
_MOST_CHANGES = 30
_FRAMES_A_SLICE = 12
_QUIETEST = -60


def value(seen: object) -> str:
    if isinstance(seen, float):
        return f"{seen:.5g}"
    if isinstance(seen, tuple | list):
        return shorten(f"({', '.join(map(value, seen))})", 300)
    return shorten(repr(seen), 300)


def controls(game: Game) -> str:
    own = [action for action in game.actions if not action.startswith("ui_")]
    return f"The screen is {value(game.screen_size)}. Its own actions: {', '.join(own) or 'none'}."


def status(game: Game, new_errors: Sequence[LoggedError]) -> str:
    lines = [f"Frame {game.frame} of {game.level}{', paused' * game.is_paused}."]
    texts = [
        f"[{text.text}{', disabled' * (not text.is_enabled)}]" if text.button else repr(text.text)
        for text in game.texts()
    ]
    if texts:
        lines.append(shorten(f"On the screen ([buttons]): {' '.join(texts)}", 1500))
    for error, times in Counter(map(str, new_errors)).items():
        lines.append(f"Error: {error}{f', {times} times' * (times > 1)}")
    return "\n".join(lines)


def changes(names: Sequence[str], samples: Sequence[Any], first_frame: int) -> Iterator[str]:
    for index, name in enumerate(names):
        seen = (value(sample[index] if len(names) > 1 else sample) for sample in samples)
        runs = [next(run) for _, run in groupby(enumerate(seen, first_frame), lambda f: f[1])]
        stride = len(runs) // _MOST_CHANGES + 1
        shown = "; ".join(f"{frame}: {text}" for frame, text in runs[::-stride][::-1])
        yield f"{name}, by frame{f' (one change in {stride})' * (stride > 1)}: {shown}"


def things(game: Game, found: Sequence[Thing], properties: Sequence[str]) -> str:
    shown, names = found[:_MOST_THINGS], ["position", "visible", *properties]
    values = iter(game.sample(*(thing.watch(name) for thing in shown for name in names)))
    lines = []
    for thing in shown:
        position, is_visible, *rest = (next(values) for _ in names)
        facts = [thing.path, thing.type, f"at {value(position)}" * bool(position)]
        facts.append("hidden" * (is_visible is False))
        facts += [f"{n}={value(v)}" for n, v in zip(properties, rest, strict=True) if v is not None]
        lines.append(" ".join(filter(None, facts)))
    if len(found) > len(shown):
        lines.append(f"[cut: {len(found) - len(shown)} more; narrow it by path, name or kind]")
    return "\n".join(lines) or "Nothing matches."


def sound(game: Game, since: int) -> str:
    heard = game.sound(since)
    size = heard.rate * _FRAMES_A_SLICE // FRAMES_PER_SECOND
    slices = [heard.samples[start : start + size] for start in range(0, len(heard.samples), size)]
    told = enumerate(_slice(Sound(samples, heard.rate)) for samples in slices)
    runs = (next(run) for _, run in groupby(told, lambda entry: entry[1]))
    lines = [f"from frame {since + index * _FRAMES_A_SLICE}: {words}" for index, words in runs]
    sources = game.find_all(kind="sound")
    is_playing = game.sample(*(source.watch("playing") for source in sources))
    playing = [source.path for source, is_on in zip(sources, is_playing, strict=True) if is_on]
    return "\n".join([*lines, f"Playing now: {', '.join(playing) or 'nothing'}"])


def _slice(heard: Sound) -> str:
    if heard.loudness < _QUIETEST:
        return "silence"
    strongest = int(np.abs(np.fft.rfft(heard.samples.mean(axis=1))).argmax())
    return f"{heard.loudness:.0f} dB, mostly {strongest * heard.rate / len(heard.samples):.0f} Hz"
