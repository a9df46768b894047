"""A card's side is its parts: text, a picture, a sound, in any mix."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.plumbing import composed, short_digest

if TYPE_CHECKING:
    from game_py.config import Side


def side_id(side: Side) -> str:
    """Equal for sides that look and sound the same. Storage keys depend on it."""
    parts = []
    if "drawing" in side:
        parts.append("drawing:" + side["drawing"]["name"])
    if "picture" in side:
        parts.append("picture:" + side["picture"]["digest"])
    if "sound" in side:
        parts.append("sound:" + side["sound"]["digest"])
    if "math" in side:
        parts.append("math:" + side["math"]["source"])
    elif side["shows_label"]:
        parts.append("text:" + composed(side["label"]))
    return "+".join(parts)


def storage_key(id_pairs: list[list[str]]) -> str:
    return short_digest(id_pairs)
