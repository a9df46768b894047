"""A game's pictures are sized for a screen. For paper they are made again from their files, at 300 dots an inch."""

import hashlib
import io
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageOps

from game_py.document.limits import LONGEST_SIDE
from linnet_cli.decks.media.pictures import FORMATS, in_srgb, scalable
from linnet_cli.progress import Progress
from linnet_cli.shell import data_url

DOTS_PER_MM = 300 / 25.4
MOST_DOTS = 1600
QUALITY = 88


def sharp_pictures(
    digests: set[str], files: Iterable[Path], side_mm: float, progress: Progress | None
) -> dict[str, str]:
    """URLs by digest. A picture that is in none of the files, or has no more detail to give, is left out."""
    dots, urls = min(MOST_DOTS, round(side_mm * DOTS_PER_MM)), {}
    candidates = [file for file in files if file.is_file()] if digests and dots > LONGEST_SIDE else []
    for done, file in enumerate(candidates, 1):
        try:
            with file.open("rb") as stream:
                digest = hashlib.file_digest(stream, "sha256").hexdigest()
            if digest in digests and (url := _sharpened(file, dots)):
                urls[digest] = url
        except (OSError, MemoryError):
            pass  # An SVG, or a file that has gone since it was read. The game's picture will do.
        if progress:
            progress("Pictures for paper", done, len(candidates))
    return urls


def _sharpened(file: Path, dots: int) -> str | None:
    with Image.open(file, formats=FORMATS) as original:
        if max(original.size) <= LONGEST_SIDE:
            return None
        original.draft(None, (dots, dots))
        ImageOps.exif_transpose(original, in_place=True)
        profile, image = original.info.get("icc_profile"), scalable(original)
        image.thumbnail((dots, dots), Image.Resampling.LANCZOS)
        image = in_srgb(image, profile)
    image.info = {}
    # A browser puts a JPEG into a PDF as it is, and swells anything else.
    kind, encoded = "webp" if image.mode == "RGBA" else "jpeg", io.BytesIO()
    image.save(encoded, kind, quality=QUALITY)
    return data_url(f"image/{kind}", encoded.getvalue())
