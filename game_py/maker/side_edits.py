"""Changes to one side of a pair. Each gives a new side, so that undo can keep the old one."""

from typing import Any

from game_py.document.limits import MAX_CELL_LENGTH
from game_py.lists.file_names import spoken_name
from game_py.lists.rows import tidy
from game_py.schema import Media, Side

FILE_KINDS = ["picture", "sound"]


def text_side(text: str = "") -> Side:
    return {"label": text, "shows_label": True}


def is_plain(side: Side) -> bool:
    """Whether it is only text."""
    return len(side) == 2


def is_blank(side: Side) -> bool:
    return is_plain(side) and not side["label"].strip()


def file_in(side: Side, kind: str) -> Media | None:
    return side.get("picture") if kind == "picture" else side.get("sound")


def first_file(side: Side) -> Media | None:
    return side.get("picture") or side.get("sound")


def with_text(side: Side, text: str) -> Side:
    """Maths was set when it was packed, and its text cannot change without it."""
    return side if "math" in side else _changed(side, "label", text)


def can_hide_name(side: Side) -> bool:
    return bool(first_file(side) or "emoji" in side) and "math" not in side


def with_caption(side: Side, shown: bool) -> Side:
    return _changed(side, "shows_label", shown) if can_hide_name(side) else side


def with_emoji(side: Side, emoji: str, shows_name: bool) -> Side:
    return with_caption(_changed(_without(side, "picture"), "emoji", emoji), shows_name)


def with_file(side: Side, kind: str, file: Media) -> Side:
    """Text that was typed stays on the card. Otherwise the card is named after its file."""
    changed = _changed(_without(side, "emoji") if kind == "picture" else side, kind, file)
    if not side["label"].strip() or is_named_by_file(side):
        changed["label"], changed["shows_label"] = spoken_name((first_file(changed) or file)["name"]), False
    return changed


def without_file(side: Side, kind: str) -> Side:
    left = _without(_without(side, "emoji") if kind == "picture" else side, kind)
    if not (first_file(left) or "emoji" in left):
        left["label"], left["shows_label"] = "" if is_named_by_file(side) else side["label"], True
    return left


def finished(side: Side) -> Side | None:
    """As a game holds it, or None if there is nothing on it, or too much."""
    label = tidy(side["label"])
    if len(label) > MAX_CELL_LENGTH:
        return None
    if label:
        return side if label == side["label"] else _changed(side, "label", label)
    file = first_file(side)
    name = spoken_name(file["name"]) if file else side.get("emoji")
    return _changed(_changed(side, "label", name), "shows_label", False) if name else None


def is_named_by_file(side: Side) -> bool:
    file = first_file(side)
    return file is not None and not side["shows_label"] and side["label"] == spoken_name(file["name"])


def _changed(side: Side, name: str, value: object) -> Side:
    parts: Any = side.copy()
    parts[name] = value
    changed: Side = parts
    return changed


def _without(side: Side, part: str) -> Side:
    parts: Any = side
    rest: Any = {name: parts[name] for name in parts if name != part}
    left: Side = rest
    return left
