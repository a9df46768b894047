"""Drawings and maths are trees, `[tag, attributes, *children]`, in which only these names may occur."""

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
