"""Chooses a page's fonts by the letters that it shows."""

from collections.abc import Callable
from typing import TypeAlias

from game_py.document.resources import Font
from game_py.plumbing import composed, distinct_letters
from game_py.schema import DeckConfig, Document

Trim: TypeAlias = Callable[[str, list[int]], str]  # A font's name and the letters to keep, to its URL.

# Each has a small file and a "-latin" one.
FACES = {
    "serif": 'font-family:"Linnet Serif";font-style:normal;font-weight:400',
    "wordmark": 'font-family:"Linnet Serif";font-style:italic;font-weight:400',
    "sans": 'font-family:"Linnet Sans";font-style:normal;font-weight:600',
    "round": 'font-family:"Linnet Round";font-style:normal;font-weight:600',
}


def font_faces(document: Document, fonts: dict[str, Font], trim: Trim | None) -> str:
    options, deck = document["options"], document["deck"]
    interface = " ".join([*document["words"].values(), *options["credits"]])
    labels = card_text(deck) if document["lists_pairs"] else ""
    texts = {
        "serif": interface,
        "wordmark": options["title"] + " …" if options["title"] else "Linnet",
        "sans": interface + interface.upper() + labels,
    }
    if "playroom" in document["parts"]:
        # One face for everything. The round one has no letters for Polish or Turkish.
        text = interface + labels + texts["wordmark"]
        return font_face("round", text, fonts, trim) or font_face("sans", text, fonts, trim)
    return "".join([font_face(name, texts[name], fonts, trim) for name in texts])


def card_text(deck: DeckConfig) -> str:
    """A formula's label is only spoken, and its signs are in a font of their own."""
    texts = deck["labels"][:]
    for place, face in enumerate(deck["faces"]):
        if face is not None and "math" in face:
            texts[place] = " ".join([run for run in face["math"]["runs"] if isinstance(run, str)])
    return " ".join(texts)


def font_face(name: str, text: str, fonts: dict[str, Font], trim: Trim | None) -> str:
    small, full = fonts[name], fonts[name + "-latin"]
    in_small, in_full = set(small["letters"]), set(full["letters"])
    letters = distinct_letters(composed(text))
    beyond_small = [letter for letter in letters if letter not in in_small]
    if any(_is_latin(letter) and letter not in in_full for letter in beyond_small):
        # The device's font for all of it is better than two typefaces in one word.
        return ""
    url = small["url"]
    if any(letter in in_full for letter in beyond_small):
        url = trim(name + "-latin", sorted({*letters, *in_small} & in_full)) if trim else full["url"]
    return f"@font-face{{{FACES[name]};src:url({url})}}"


def _is_latin(letter: int) -> bool:
    """A letter or an accent, which would stand among the font's own."""
    return 0xC0 <= letter <= 0x36F or 0x1E00 <= letter <= 0x1EFF
