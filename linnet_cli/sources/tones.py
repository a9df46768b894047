"""Measures a logo's tones, so that it can be kept visible."""

import base64
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from xml.etree import ElementTree

from game_py.document.limits import SAMPLE_PX
from game_py.document.tones import lightness, tones_among, tones_of
from game_py.schema import Media

SHAPES = {"circle", "ellipse", "line", "path", "polygon", "polyline", "rect", "text", "tspan"}
NOT_DRAWN = {"clipPath", "defs", "marker", "mask", "metadata", "symbol"}
INHERITED = {"fill": "black", "stroke": "none", "color": "black"}
MOST_ELEMENTS = 20_000  # One that is used again and again may stand for any number.


def with_tones(picture: Media | None) -> Media | None:
    if picture is None:
        return None
    kind, _, encoded = picture["url"].partition(",")
    content = base64.b64decode(encoded)
    tones = _drawn_tones(content) if "svg" in kind else tones_of(_pixels(content))
    return {**picture, "tones": tones}


def _pixels(content: bytes) -> list[int]:
    from PIL import Image

    with suppress(OSError):  # A stored game may hold any bytes, which a browser would not draw either.
        image = Image.open(io.BytesIO(content), formats=["WEBP", "PNG", "JPEG"]).convert("RGBA")
        return list(image.resize((SAMPLE_PX, SAMPLE_PX), Image.Resampling.NEAREST).tobytes())
    return []


def _drawn_tones(drawing: bytes) -> list[str]:
    """Nothing here can tell how much each colour covers, so the darkest and the lightest always count."""
    from PIL import ImageColor

    colors = []
    with suppress(ElementTree.ParseError):
        for paint in dict.fromkeys(_paints(ElementTree.fromstring(drawing))):
            with suppress(ValueError):  # Such as "none".
                colors.append(list(ImageColor.getrgb(paint)[:3]))
    colors.sort(key=lightness)
    return tones_among(colors + (colors[:1] + colors[-1:]) * len(colors))


def _paints(root: ElementTree.Element) -> Iterator[str]:
    """The fill and stroke of each shape, as it inherits them, and the stops of gradients."""
    by_id = {"#" + element.get("id", ""): element for element in root.iter()}
    rules: dict[str, dict[str, str]] = {}
    for block in "".join(style.text or "" for style in root.iterfind(".//{*}style")).split("}"):
        selectors, _, declarations = block.rpartition("{")
        for selector in selectors.split(","):
            rules.setdefault(selector.strip(), {}).update(_declared(declarations))
    yield from (_own(stop, rules).get("stop-color", "black") for stop in root.iterfind(".//{*}stop"))
    waiting = [(root, INHERITED)]
    for element, inherited in islice(waiting, MOST_ELEMENTS):
        own, tag = _own(element, rules), _tag(element)
        if own.get("display") == "none":
            continue
        paints = {name: inherited[name] if own.get(name, "inherit") == "inherit" else own[name] for name in INHERITED}
        if tag in SHAPES:
            used = [paints["stroke"]] if tag == "line" else [paints["fill"], paints["stroke"]]
            yield from (paints["color"] if paint.lower() == "currentcolor" else paint for paint in used)
        targets = [by_id[to] for name, to in element.attrib.items() if name.endswith("href") and to in by_id]
        if len(waiting) < MOST_ELEMENTS:
            waiting += [
                (each, paints) for each in targets + [child for child in element if _tag(child) not in NOT_DRAWN]
            ]


def _own(element: ElementTree.Element, rules: dict[str, dict[str, str]]) -> dict[str, str]:
    own = dict(element.attrib)
    for selector in [_tag(element), *("." + name for name in own.get("class", "").split()), "#" + own.get("id", "")]:
        own |= rules.get(selector, {})
    return own | _declared(own.get("style", ""))


def _declared(declarations: str) -> dict[str, str]:
    parts = (declaration.partition(":") for declaration in declarations.split(";"))
    return {name.strip(): value.strip() for name, _, value in parts}


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]
