"""Pictures in a size and format that every provider takes."""

import io

from PIL import Image, UnidentifiedImageError

from playgrade.agents.dialogue import Picture
from playgrade.errors import InputError

_LONGEST_SIDE = 1280
_SHORTEST_WORTH_SENDING = 256
_MOST_PIXELS = 50_000_000
_MOST_PNG_BYTES = 150_000
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TGA")


def open_picture(content: bytes) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(content), formats=_FORMATS)
    except UnidentifiedImageError:
        raise InputError(f"that is not a picture in {', '.join(_FORMATS)}") from None
    if image.width * image.height > _MOST_PIXELS:
        raise InputError(f"that picture has over {_MOST_PIXELS:,} pixels")
    return image


def for_a_model(image: Image.Image) -> tuple[Picture, str]:
    """The picture, and words on its size."""
    width, height = image.size
    # Providers drop transparency, each in its own way.
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image.convert("RGBA"))
    if (times := _SHORTEST_WORTH_SENDING // max(image.size)) > 1:
        flat = flat.resize((width * times, height * times), Image.Resampling.NEAREST)
    flat.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    size = f"{width}x{height}"
    size += "" if flat.size == image.size else f", shown at {flat.width}x{flat.height}"
    flat = flat.convert("RGB")
    flat.save(png := io.BytesIO(), "PNG", compress_level=3)
    if png.tell() <= _MOST_PNG_BYTES:
        return Picture("image/png", png.getvalue()), size
    flat.save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return Picture("image/jpeg", jpeg.getvalue()), size
