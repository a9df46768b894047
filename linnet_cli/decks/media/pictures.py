"""Makes picture files into what a card needs: upright, small, and free of metadata."""

import hashlib
import io
import threading
from contextlib import nullcontext
from pathlib import Path
from typing import IO

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from game_py.document.limits import (
    CARD_CREAM,
    FAINT,
    LONGEST_SIDE,
    MAX_PIXELS,
    PICTURE_BYTES,
    PICTURE_QUALITIES,
    SHRINK_STEP,
)
from linnet_cli.decks.files import MediaFile, on_disk
from linnet_cli.decks.media import svg
from linnet_cli.decks.model import Picture
from linnet_cli.decks.origin import Origin
from linnet_cli.shell import data_url

FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF", "BMP", "TIFF"]
LARGE_PIXELS = 13_000_000  # Above a phone's usual photo, pictures are decoded one at a time.
STRIP_PIXELS = 2_000_000
DAMAGED = "is damaged, or is not a picture. Export it again, or remove it."
BLANK = "comes out blank, or nearly: it is as pale as the card. Use a darker picture, or give it a background."

Image.init()  # Now, while there is memory to load the encoder in.
register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # MAX_PIXELS is checked instead, with a clearer message.
_one_large_picture = threading.Lock()


def read_picture(path: Path) -> Picture:
    file = on_disk(path, path.name)
    try:
        return prepare_picture(file)[0]
    except OSError:
        raise file.origin.error("cannot be read. Check that it is there and may be used.") from None


def prepare_picture(file: MediaFile) -> tuple[Picture, str]:
    """With any reason to doubt that it will show."""
    with file.open() as stream, file.origin.blamed(DAMAGED, RecursionError):
        digest = hashlib.file_digest(stream, "sha256").hexdigest()  # type: ignore[call-overload]
        stream.seek(0)
        if file.name.lower().endswith(".svg"):
            content, doubt = svg.bare_svg(stream, file.origin)
            return Picture(file.name, digest, data_url("image/svg+xml", content)), doubt
        try:
            image = _for_card(stream, file.origin)
        except MemoryError:
            raise file.origin.error("needs more memory than there is. Export it at a smaller size.") from None
        return Picture(file.name, digest, data_url("image/webp", _encode(image))), BLANK if _is_blank(image) else ""


def _for_card(stream: IO[bytes], origin: Origin) -> Image.Image:
    original = Image.open(stream, formats=FORMATS)
    most = MAX_PIXELS // 2 if original.format == "WEBP" else MAX_PIXELS  # Its decoder holds four copies.
    if original.width * original.height > most:
        raise origin.error(f"is over {most // 10**6} megapixels. Export it at a smaller size.")
    original.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # JPEG can skip most of its decoding.
    with _one_large_picture if original.width * original.height > LARGE_PIXELS else nullcontext():
        try:
            original.load()
            image = _reduced(original)
            turn, profile = original.getexif().get(ExifTags.Base.Orientation, 1), original.info.get("icc_profile")
        finally:
            original.close()  # Frees its pixels before the next may begin.
    image.info = {}
    image.getexif()[ExifTags.Base.Orientation] = turn
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    plain = in_srgb(ImageOps.exif_transpose(image), profile)
    plain.info = {}
    return plain


def _reduced(original: Image.Image) -> Image.Image:
    """A strip at a time, since each change of mode or size makes a copy, and one may be 400 MB."""
    factor = max(1, max(original.size) // (LONGEST_SIDE * 2))
    height = max(1, STRIP_PIXELS // original.width // factor) * factor
    strips = [
        scalable(original.crop((0, top, original.width, min(top + height, original.height)))).reduce(factor)
        for top in range(0, original.height, height)
    ]
    image = Image.new(strips[0].mode, (strips[0].width, sum(strip.height for strip in strips)))
    for number, strip in enumerate(strips):
        image.paste(strip, (0, number * height // factor))
    return image


def scalable(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return image.point(lambda level: level / 256).convert("L")  # 16 bits would clip to white.
    if image.mode in ("P", "PA", "1") or "transparency" in image.info:
        return image.convert("LA" if image.mode in ("1", "L") else "RGBA")
    return image


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The colour profile goes with the rest of the metadata, so apply it first. It knows nothing of alpha."""
    has_alpha = image.mode in ("LA", "RGBA")
    colours = image.convert(image.mode[:-1]) if has_alpha else image
    if profile:
        try:
            srgb = ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, io.BytesIO(profile), srgb, outputMode="RGB") or colours
        except ImageCms.PyCMSError:
            pass  # A browser would ignore a broken profile too.
    colours = colours.convert("RGB")
    if has_alpha:
        colours.putalpha(image.getchannel("A"))
    return colours


def _is_blank(image: Image.Image) -> bool:
    card = Image.new("RGBA", image.size, CARD_CREAM)
    shown = Image.alpha_composite(card, image.convert("RGBA")).convert("RGB")
    darker = ImageChops.subtract(card.convert("RGB"), shown)
    return not any(any(band.histogram()[FAINT:]) for band in darker.split())


def _encode(image: Image.Image) -> bytes:
    while True:
        for quality in PICTURE_QUALITIES:
            encoded = io.BytesIO()
            image.save(encoded, "WEBP", quality=quality)
            if encoded.tell() <= PICTURE_BYTES:
                return encoded.getvalue()
        image = ImageOps.scale(image, SHRINK_STEP)
