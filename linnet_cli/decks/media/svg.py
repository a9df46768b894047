"""An <img> runs no script and loads nothing, so an SVG only loses its metadata and is made to scale."""

import re
from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml.ElementTree import fromstring
from PIL import ImageColor

from game_py.document.limits import CARD_CREAM, FAINT, MAX_SVG_BYTES
from linnet_cli.decks.origin import Origin, megabytes

SVG = "http://www.w3.org/2000/svg"
PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan", "use"}
PAINT = re.compile(r"(?<![\w-])(fill|stroke|color)\s*:\s*([^;}!]+)")
NO_SIZE = "has no viewBox and no size, so it may come out blank or cut off. Export it again, or as a PNG."
BLANK = "comes out blank, or nearly: it draws nothing darker than the card. Change its colours."


def bare_svg(stream: IO[bytes], origin: Origin) -> tuple[bytes, str]:
    """With any reason to doubt that it will show."""
    content = stream.read(MAX_SVG_BYTES + 1)
    if len(content) > MAX_SVG_BYTES:
        raise origin.error(f"is over {megabytes(MAX_SVG_BYTES)}. Export it as a PNG.")
    # Drawing programs do declare entities, and the parser itself stops those that balloon.
    root = fromstring(content, forbid_entities=False)
    if root.tag not in ("svg", f"{{{SVG}}}svg"):
        raise ParseError(root.tag)
    for element in list(root.iter()):
        element.tag = element.tag.removeprefix(f"{{{SVG}}}")
        element[:] = [child for child in element if child.tag.rpartition("}")[2] not in ("metadata", "script")]
    root.set("xmlns", SVG)
    width, height = (_pixels(root.get(side, "")) for side in ("width", "height"))
    if "viewBox" not in root.attrib and width and height:
        root.set("viewBox", f"0 0 {width:g} {height:g}")
    doubt = NO_SIZE if "viewBox" not in root.attrib else "" if _shows(root) else BLANK
    return tostring(root, encoding="unicode").encode(), doubt


def _pixels(length: str) -> float:
    found = re.fullmatch(r"(\d*\.?\d+)([a-z]*)", length.strip())
    return float(found[1]) * PIXELS.get(found[2], 0) if found else 0


def _shows(root: Element) -> bool:
    """Errs towards yes, since this is no renderer."""
    sheets = "".join(style.text or "" for style in root.iter("style"))
    if any(_is_dark(paint) for _, paint in PAINT.findall(sheets)):
        return True
    return any(
        map(_is_dark, _paints(root, {"fill": "black", "stroke": "none", "color": "black"}, dict(PAINT.findall(sheets))))
    )


def _paints(element: Element, inherited: dict[str, str], of_classes: dict[str, str]) -> Iterator[str]:
    paints = {name: element.get(name, value) for name, value in inherited.items()}
    paints |= (of_classes if "class" in element.attrib else {}) | dict(PAINT.findall(element.get("style", "")))
    if element.tag in SHAPES:
        used = [paints["stroke"]] if element.tag == "line" else [paints["stroke"], paints["fill"]]
        yield from (paints["color"] if paint.strip().lower() == "currentcolor" else paint for paint in used)
    elif element.tag == "foreignObject" or (
        element.tag == "image" and any(value.startswith("data:") for value in element.attrib.values())
    ):
        yield "black"
    if element.tag not in ("clipPath", "mask"):
        for child in element:
            yield from _paints(child, paints, of_classes)


def _is_dark(paint: str) -> bool:
    try:
        colour = ImageColor.getrgb(paint.strip())
    except ValueError:
        return paint.strip() not in ("none", "transparent")
    return any(card - level >= FAINT for card, level in zip(CARD_CREAM, colour, strict=False))
