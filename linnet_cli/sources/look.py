"""A game's theme, colours and card back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game_py.document.choices import COLOR_NAMES
from game_py.document.palette import LowContrast, low_contrasts
from linnet_cli.decks.model import Deck, Picture
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import names_in, nearest
from linnet_cli.options.keywords import Keywords, Names
from linnet_cli.shell import read_supplies


@dataclass(frozen=True)
class Look:
    theme: str = "walnut"
    colors: dict[str, str] = field(default_factory=dict)
    card_back: Picture | None = None

    @property
    def notes(self) -> list[str]:
        return [_note(fault) for fault in low_contrasts(read_supplies()["themes"][self.theme], self.colors)]


def choose_look(options: Keywords, deck: Deck) -> Look:
    colors = ({"back": deck.accent} if deck.accent and not options.theme else {}) | read_colors(options.colors or {})
    card_back = options.card_back or deck.card_back
    if card_back is not None and not isinstance(card_back, Picture):
        from linnet_cli.decks.media.pictures import read_picture

        card_back = read_picture(Path(card_back))
    return Look(options.theme or Look.theme, dict(sorted(colors.items())), card_back)


def read_colors(given: Mapping[str, str] | Names) -> dict[str, str]:
    pairs = given.items() if isinstance(given, Mapping) else [text.partition("=")[::2] for text in names_in(given)]
    colors = {}
    for typed_name, value in pairs:
        name, found = typed_name.strip().lower(), re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", value.strip().lower())
        if name not in COLOR_NAMES:
            known = ", ".join(COLOR_NAMES)
            raise LinnetError(f"No colour is called {typed_name!r}.{nearest(name, COLOR_NAMES)} Choose from {known}.")
        if found is None:
            raise LinnetError(f"{value!r} is not a colour for {name}. Write it in hexadecimal, such as {name}=#1e4a38.")
        colors[name] = "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    return colors


def _note(fault: LowContrast) -> str:
    mend = f"Linnet chose another; --color {fault.color}=… sets your own." if fault.mended else "Change one of the two."
    return (
        f"The contrast of {fault.color} on {fault.ground} is {fault.tenths / 10}:1, "
        f"and WCAG AA asks for {fault.needed / 10:g}:1. {mend}"
    )
