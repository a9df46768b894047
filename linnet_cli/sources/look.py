"""A game's colours and pictures."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game_py.document.options import OPTION, PICTURE_OPTIONS
from game_py.document.palette import LowContrast, low_contrasts
from linnet_cli.decks.model import Deck
from linnet_cli.shell import read_supplies


def chosen_look(chosen: dict[str, Any], deck: Deck) -> dict[str, Any]:
    """As a document holds them. What the deck brings gives way to what was chosen."""
    colors = ({"back": deck.accent} if deck.accent and "theme" not in chosen else {}) | chosen.get("colors", {})
    look: dict[str, Any] = {"colors": dict(sorted(colors.items()))}
    if deck.card_back:
        look["card_back"] = deck.card_back.as_media()
    for name in PICTURE_OPTIONS:
        if name in chosen and not isinstance(chosen[name], Mapping):
            from linnet_cli.decks.media.pictures import read_picture

            look[name] = read_picture(Path(chosen[name])).as_media()
        elif name in chosen:
            look[name] = chosen[name]
    return look


def contrast_notes(options: dict[str, Any]) -> list[str]:
    theme = read_supplies()["themes"][options.get("theme", OPTION["theme"].default)]
    return [_note(fault) for fault in low_contrasts(theme, options.get("colors", {}))]


def _note(fault: LowContrast) -> str:
    mend = f"Linnet chose another; --color {fault.color}=… sets your own." if fault.mended else "Change one of the two."
    return (
        f"The contrast of {fault.color} on {fault.ground} is {fault.tenths / 10}:1, "
        f"and WCAG AA asks for {fault.needed / 10:g}:1. {mend}"
    )
