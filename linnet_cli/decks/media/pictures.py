"""Makes picture files into what a card needs: upright, small, and free of metadata."""

import hashlib
import io
import os
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

from defusedxml.ElementTree import fromstring
from PIL import Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from linnet_cli.decks.limits import MAX_PIXELS, MAX_SVG_BYTES
from linnet_cli.decks.model import Picture
from linnet_cli.errors import LinnetError
from linnet_cli.shell import data_url

FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF", "BMP", "TIFF"]
LONGEST_SIDE = 400  # A large card on a dense screen.
BYTES_EACH = 24_000  # Sixteen, in base64, stay well under 600 KB.
QUALITIES = (80, 60, 40)
MOST_WORKERS = 4  # Each holds one decoded photo.
PROGRESS_SECONDS = 1
SVG = "http://www.w3.org/2000/svg"

register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # MAX_PIXELS is checked instead, with a clearer message.


def prepare_pictures(files: dict[str, Path]) -> dict[str, Picture]:
    """By the name that the deck gives each file."""
    pictures: dict[str, Picture] = {}
    reported_at = time.monotonic()
    pool = ThreadPoolExecutor(min(MOST_WORKERS, os.cpu_count() or 1))
    try:
        for picture in pool.map(_prepare, files, files.values()):
            pictures[picture.name] = picture
            if time.monotonic() - reported_at >= PROGRESS_SECONDS:
                reported_at = time.monotonic()
                end = "\r" if sys.stderr.isatty() else "\n"
                print(f"Pictures: {len(pictures)} of {len(files)}", end=end, file=sys.stderr, flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    return pictures


def read_picture(path: Path) -> Picture:
    return _prepare(path.name, path)


def _prepare(name: str, path: Path) -> Picture:
    if not path.is_file():
        raise LinnetError(f"{path} is not a file, or is a broken link. Replace it with the picture.")
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    try:
        if path.suffix.lower() == ".svg":
            return Picture(name, digest, data_url("image/svg+xml", _bare_svg(path)))
        return Picture(name, digest, data_url("image/webp", _encode(_shrunk(path))))
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, LookupError):
        raise LinnetError(f"{path} is damaged, or is not a picture. Export it again, or remove it.") from None


def _shrunk(path: Path) -> Image.Image:
    with Image.open(path, formats=FORMATS) as original:
        if original.width * original.height > MAX_PIXELS:
            raise LinnetError(f"{path} is over {MAX_PIXELS // 10**6} megapixels. Export it at a smaller size.")
        original.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # JPEG can skip most of its decoding.
        image: Image.Image = original
        if image.mode.startswith("I"):
            image = image.point(lambda level: level / 256).convert("L")  # 16 bits would clip to white.
        elif image.mode in ("P", "1") or "transparency" in image.info:
            image = image.convert("RGBA")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
        upright = ImageOps.exif_transpose(image)
    plain = _in_srgb(upright).convert("RGBA" if upright.has_transparency_data else "RGB")
    plain.info = {}
    return plain


def _in_srgb(image: Image.Image) -> Image.Image:
    """The colour profile goes with the rest of the metadata, so apply it first."""
    if profile := image.info.get("icc_profile"):
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        try:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
        except ImageCms.PyCMSError:
            pass  # A browser would ignore a broken profile too.
    return image


def _encode(image: Image.Image) -> bytes:
    while True:
        for quality in QUALITIES:
            encoded = io.BytesIO()
            image.save(encoded, "WEBP", quality=quality)
            if encoded.tell() <= BYTES_EACH:
                return encoded.getvalue()
        image = ImageOps.scale(image, 0.8)


def _bare_svg(path: Path) -> bytes:
    """An <img> runs no script and loads nothing, so this only drops metadata and makes it scale."""
    if path.stat().st_size > MAX_SVG_BYTES:
        raise LinnetError(f"{path} is over {MAX_SVG_BYTES // 10**6} MB. Export it as a PNG.")
    # Drawing programs do declare entities, and the parser itself stops those that balloon.
    root = fromstring(path.read_bytes(), forbid_entities=False)
    if root.tag not in ("svg", f"{{{SVG}}}svg"):
        raise ValueError(root.tag)
    for element in list(root.iter()):
        element.tag = element.tag.removeprefix(f"{{{SVG}}}")
        element[:] = [child for child in element if child.tag.rpartition("}")[2] not in ("metadata", "script")]
    root.set("xmlns", SVG)
    sides = [re.fullmatch(r"([\d.]+)(px)?", root.get(side, "")) for side in ("width", "height")]
    if "viewBox" not in root.attrib and sides[0] and sides[1]:
        root.set("viewBox", f"0 0 {sides[0][1]} {sides[1][1]}")
    return ElementTree.tostring(root, encoding="unicode").encode()
