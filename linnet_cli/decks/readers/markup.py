"""A cell's HTML as plain text, with the pictures and sounds that it names."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import unquote

from game_py.lists.advice import PLAINLY_HTML
from game_py.lists.rows import ListRow, ListTable, tidy
from linnet_cli.decks.files import Files, MediaFile, OutsideError
from linnet_cli.decks.origin import Origin, quoted
from linnet_cli.decks.sheet import Cell
from linnet_cli.decks.wording import grouped

SOUND = re.compile(r"\[sound:([^\]\[]*)\]", re.IGNORECASE)
BLOCKS = {"br", "hr", "div", "p", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
SMALL_FORMS = {
    "sup": ("^", str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")),
    "sub": ("_", str.maketrans("0123456789+-−=()n", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ")),
}
ENDINGS = {"st", "nd", "rd", "th", "e", "er", "re", "ère", "ème", "me", "lle"}  # As in 1st and Mme.


@dataclass(frozen=True)
class Markup:
    text: str
    pictures: list[tuple[str, str]]  # Each one's name and description.
    sounds: list[str]


def parse_html(html: str) -> Markup:
    sounds = SOUND.findall(html)
    parser = _Parser(SOUND.sub("", html))
    lines = (tidy(re.sub("[ \t\xa0]+", " ", line)) for line in parser.text.split("\n"))
    return Markup(
        "\n".join(filter(None, lines)), parser.pictures, [_Parser(name).text for name in sounds] + parser.sounds
    )


def parse_sounds(text: str) -> Markup:
    """For a cell that is not HTML."""
    return Markup(SOUND.sub("", text).strip(), [], SOUND.findall(text))


def small(kind: str, text: str) -> str:
    """Raised ("sup") or lowered ("sub") text, which would change its meaning if it were run on: 10², not 102."""
    if (kind == "sup" and text.strip() in ENDINGS) or not text.strip():
        return text
    sign, forms = SMALL_FORMS[kind]
    changed = text.translate(forms)
    return f"{sign}({text})" if any(letter.isascii() and letter != " " for letter in changed) else changed


def as_cell(markup: Markup, files: Files) -> tuple[str, list[tuple[str, str]]]:
    """The cell, and the kind and name of each file that had to be left out."""
    if not markup.pictures and not markup.sounds:
        return markup.text, []
    picture, lost_pictures = _first([name for name, _ in markup.pictures], files)
    sound, lost_sounds = _first(markup.sounds, files)
    if not (markup.text or picture or sound):
        name = (lost_pictures + lost_sounds)[0] or "?"
        kind = "picture" if lost_pictures else "sound"
        return Cell(name, fault=f"there is no {kind} {quoted(name)} beside the list. Add it, or mend the name."), []
    description = next((text for name, text in markup.pictures if name not in lost_pictures), "")
    lost = [("picture", name) for name in lost_pictures] + [("sound", name) for name in lost_sounds]
    return Cell(markup.text, picture, sound, description) if picture or sound else markup.text, lost


def read_cells(table: ListTable, origin: Origin, files: Files, is_html: bool) -> tuple[ListTable, list[str]]:
    """The table with its markup read, and notes of what was left out."""
    rows, notes = [], []
    for row in table.rows:
        cells = []
        for cell in row.cells:
            if type(cell) is str and (is_html or "[" in cell):
                cell, lost = as_cell(parse_html(cell) if is_html else parse_sounds(cell), files)
                notes += [(kind, _left_out(kind, name, origin.place(row.line))) for kind, name in lost]
            cells.append(cell)
        if any(cells):
            rows.append(ListRow(row.line, cells))
    return table.with_rows(rows), grouped(notes)


def cells_as_asked(table: ListTable, origin: Origin, files: Files, is_html: bool) -> tuple[ListTable, list[str]]:
    """For a list that does not say whether it holds HTML. Unless the user does, that stays as typed."""
    everything = "\n".join(cell for row in table.rows for cell in row.cells)
    notes = []
    if not is_html and ("<" in everything or "&" in everything):
        marked = next((row for row in table.rows if any(PLAINLY_HTML.search(cell[:2000]) for cell in row.cells)), None)
        if marked:
            notes.append(
                f"{origin.place(marked.line).capitalize()} has markup, kept as typed. --html reads it as HTML."
            )
    if not is_html and not SOUND.search(everything):
        return table, notes
    table, left_out = read_cells(table, origin, files, is_html)
    return table, notes + left_out


def _left_out(kind: str, name: str, place: str) -> str:
    return f"Left out the {kind} on {place}, {quoted(name)}. A side takes one {kind}, and its file must be there."


def _first(names: list[str], files: Files) -> tuple[MediaFile | None, list[str]]:
    """The first that is there, and the names of the others."""
    for name in names:
        try:
            if file := name.strip(" ./") and (files.find(name) or files.find(unquote(name).replace("\0", ""))):
                return file, [other for other in names if other != name]
        except OutsideError:
            continue
    return None, names


class _Parser(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.text = ""
        self.pictures: list[tuple[str, str]] = []
        self.sounds: list[str] = []
        self._opened_at: dict[str, int] = {}
        if "<" in html or "&" in html:
            self.feed(html.replace("<![", "&lt;!["))  # Older parsers raise on a marked section.
            self.close()
        else:
            self.text = html

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._opened_at[tag] = len(self.text)
        named = {name: tidy(value or "") for name, value in attrs}
        if tag in BLOCKS:
            self.text += "\n"
        elif tag in ("td", "th"):
            self.text += " "
        elif tag == "img":
            self.pictures.append((named.get("src", ""), named.get("alt", "")))
        elif tag in ("audio", "source") and named.get("src"):
            self.sounds.append(named["src"])

    def handle_endtag(self, tag: str) -> None:
        if tag == "ruby":  # The end tags of its parts may be left out.
            self.handle_endtag("rp")
            self.handle_endtag("rt")
        start = self._opened_at.pop(tag, None)
        if tag in BLOCKS:
            self.text += "\n"
        elif start is not None and tag in ("sup", "sub", "rt", "rp"):
            inside = self.text[start:]
            shown = small(tag, inside) if tag in SMALL_FORMS else f"({inside})" if tag == "rt" and inside else ""
            self.text = self.text[:start] + shown

    def handle_data(self, data: str) -> None:
        if self.cdata_elem not in ("style", "script"):
            self.text += data
