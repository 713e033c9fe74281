"""What came out of the speakers."""

import base64
import os
import wave
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from playgrade.driver.protocol import Message

SILENCE = -100.0
_WINDOW_SECONDS = 0.05


@dataclass(frozen=True, eq=False)
class Sound:
    samples: NDArray[np.float32]  # time, then left and right; full scale is 1
    rate: int

    @classmethod
    def from_reply(cls, reply: Message) -> "Sound":
        chunks = [
            gain * np.frombuffer(base64.b64decode(data), "<f4") for gain, data in reply["chunks"]
        ]
        flat = np.concatenate([np.zeros(0), *chunks]).astype(np.float32)
        return cls(np.nan_to_num(flat).clip(-1, 1).reshape(-1, 2), int(reply["rate"]))

    @property
    def loudness(self) -> float:
        """Of its loudest twentieth of a second, in decibels below full scale."""
        return _decibels(self._power(self.samples))

    def loudness_over(self, background: "Sound") -> float:
        """The loudness of what this adds to the background. Taking something away adds nothing."""
        length = min(len(self.samples), len(background.samples))
        ours, theirs = self.samples[:length], background.samples[:length]
        difference = self._power(ours - theirs)
        # A sound that is added can half cancel the background, but one that is removed leaves less.
        is_added = self._power(ours) - self._power(theirs) > -difference / 2
        return _decibels(difference[is_added])

    def save(self, path: str | os.PathLike[str]) -> None:
        with wave.open(os.fspath(path), "wb") as file:
            file.setparams((2, 2, self.rate, 0, "NONE", ""))
            file.writeframes((self.samples * 32767).astype("<i2").tobytes())

    def _power(self, samples: NDArray[np.float32]) -> NDArray[np.float64]:
        size = round(self.rate * _WINDOW_SECONDS)
        padded = np.pad(
            np.square(samples, dtype=np.float64).sum(axis=1) / 2, (0, -len(samples) % size)
        )
        power: NDArray[np.float64] = padded.reshape(-1, size).mean(axis=1)
        return power


def _decibels(power: NDArray[np.float64]) -> float:
    return float(10 * np.log10(power.max(initial=10 ** (SILENCE / 10))))
