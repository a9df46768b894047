"""Whether a value that may have come from anywhere is of a kind that a document can hold."""

from collections.abc import Callable
from typing import Any

from game_py.plumbing import Pattern

BASE64 = ";base64,[A-Za-z0-9+/]*=*"
MEDIA_URLS = {
    "picture": Pattern("data:image/(?:webp|png|jpeg|svg[+]xml)" + BASE64),
    "sound": Pattern("data:audio/(?:mpeg|wav)" + BASE64),
}
NAME = Pattern("[a-z0-9_-]+")
HALF_A_LETTER = Pattern("[\\uD800-\\uDFFF]")


def is_media(file: Any, kind: str) -> bool:
    return (
        isinstance(file, dict)
        and is_text(file.get("name"))
        and matches(NAME, file.get("digest"))
        and matches(MEDIA_URLS[kind], file.get("url"))
    )


def is_text(value: object) -> bool:
    return isinstance(value, str) and not HALF_A_LETTER.search(value)


def is_place(value: object, count: int) -> bool:
    return type(value) is int and 0 <= value < count


def matches(pattern: Pattern, value: object) -> bool:
    return isinstance(value, str) and pattern.matches(value)


def is_list(value: object, test: Callable[[Any], bool]) -> bool:
    return isinstance(value, list) and all(test(item) for item in value)


def is_table(value: object, test: Callable[[Any, Any], bool]) -> bool:
    return isinstance(value, dict) and all(test(key, value[key]) for key in value)


SVG_TAGS = ["circle", "ellipse", "path", "rect"]
SVG_ATTRIBUTES = ["cx", "cy", "d", "height", "r", "rx", "ry", "width", "x", "y"]
MATH_TAGS = [
    *["math", "merror", "mfrac", "mi", "mmultiscripts", "mn", "mo", "mover", "mpadded", "mphantom", "mprescripts"],
    *["mroot", "mrow", "ms", "mspace", "msqrt", "mstyle", "msub", "msubsup", "msup", "mtable", "mtd", "mtext", "mtr"],
    *["munder", "munderover", "ruby", "rt"],
]
MATH_ATTRIBUTES = [
    *["accent", "accentunder", "columnalign", "depth", "displaystyle", "fence", "form", "height", "largeop"],
    *["linethickness", "lspace", "mathvariant", "maxsize", "minsize", "movablelimits", "rspace", "scriptlevel"],
    *["separator", "stretchy", "symmetric", "width", "notation", "mathcolor"],
]
DEEPEST = 40


def is_tree(node: object, tags: list[str], attributes: list[str], depth: int = 0) -> bool:
    if isinstance(node, str):
        return True
    return (
        depth < DEEPEST
        and isinstance(node, list)
        and len(node) >= 2
        and node[0] in tags
        and isinstance(node[1], dict)
        and all(name in attributes and isinstance(node[1][name], str) for name in node[1])
        and all(is_tree(child, tags, attributes, depth + 1) for child in node[2:])
    )
