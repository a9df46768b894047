"""Measures a logo's tones, so that it can be kept visible."""

import base64
import io
import re
from contextlib import suppress

from game_py.document.limits import SAMPLE_PX
from game_py.document.tones import tones_of
from game_py.schema import Media

PAINT = re.compile(r"""\b(fill|stroke|stop-color|color)\s*(?:=\s*["']|:)\s*(#\w+|\w+\([^)]*\)|[a-z]+)""", re.IGNORECASE)
CLEAR, BLACK = [0, 0, 0, 0], [0, 0, 0, 255]


def with_tones(picture: Media | None) -> Media | None:
    if picture is None:
        return None
    kind, _, encoded = picture["url"].partition(",")
    content = base64.b64decode(encoded)
    tones = tones_of(_paints(content.decode(errors="replace")) if "svg" in kind else _pixels(content))
    return {**picture, "tones": tones}


def _pixels(content: bytes) -> list[int]:
    from PIL import Image

    with suppress(OSError):  # A stored game may hold any bytes, which a browser would not draw either.
        image = Image.open(io.BytesIO(content), formats=["WEBP", "PNG", "JPEG"]).convert("RGBA")
        return list(image.resize((SAMPLE_PX, SAMPLE_PX), Image.Resampling.NEAREST).tobytes())
    return []


def _paints(drawing: str) -> list[int]:
    """Nothing here can draw an SVG, so each colour that it names counts as a pixel. With none, it is black."""
    from PIL import ImageColor

    pixels: list[int] = []
    for _, name in PAINT.findall(drawing):
        with suppress(ValueError):  # Such as "none".
            pixels += [*ImageColor.getrgb(name)[:3], 255]
    return CLEAR + (pixels or BLACK)
