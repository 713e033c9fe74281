"""What was on the screen."""

import base64
import math
import os
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from playgrade.driver.geometry import Box, Vector
from playgrade.driver.protocol import Message

# Out of 255. Pictures repeat exactly on one machine, but not from one type of processor to another.
_NOTICEABLE = 12
_LUMA = np.array([0.2126, 0.7152, 0.0722])


@dataclass(frozen=True, eq=False)
class Picture:
    pixels: NDArray[np.uint8]  # rows, columns, then red, green and blue

    @classmethod
    def from_reply(cls, reply: Message) -> "Picture":
        flat = np.frombuffer(base64.b64decode(reply["rgb"]), np.uint8)
        return cls(flat.reshape(reply["height"], reply["width"], 3))

    def crop(self, box: Box | None) -> "Picture":
        """It has no pixels if the box is off the screen."""
        if box is None:
            return self
        left, top = (max(math.floor(edge), 0) for edge in box[:2])
        right, bottom = (max(math.ceil(edge), 0) for edge in box[2:])
        return Picture(self.pixels[top:bottom, left:right])

    @property
    def colour(self) -> Vector:
        """The mean red, green and blue, each from 0 to 1."""
        return Vector(
            self.pixels.reshape(-1, 3).mean(axis=0) / 255 if self.pixels.size else (0, 0, 0)
        )

    @property
    def brightness(self) -> float:
        """From 0 to 1."""
        return float(np.dot(self.colour, _LUMA))

    def differs_from(self, other: "Picture") -> NDArray[np.bool_]:
        """For each pixel, whether it is noticeably different."""
        gaps = np.abs(self.pixels.astype(np.int16) - other.pixels)
        differs: NDArray[np.bool_] = (gaps > _NOTICEABLE).any(axis=-1)
        return differs

    def save(self, path: str | os.PathLike[str]) -> None:
        from PIL import Image

        Image.fromarray(self.pixels).save(path)
