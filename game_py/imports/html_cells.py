"""A cell's HTML as plain text, with the pictures and sounds that it names. It takes one pass, whatever the HTML."""

from game_py.imports.furigana import annotated, without_readings
from game_py.lists.rows import tidy
from game_py.plumbing import Pattern, unescaped

SOUND = Pattern(r"\[sound:([^\]\[]*)\]", ignore_case=True)
# No tag runs past the next "<", so that a stray one costs nothing.
TAG = Pattern(r"""(<!--(?:.|\n)*?(?:-->|$)|</?[a-zA-Z](?:[^<>"']|"[^"<]*"|'[^'<]*')*>|<[/!?]?[a-zA-Z][^<>]*>)""")
TAG_NAME = Pattern(r"^<(/?)([a-zA-Z][^ \t\n/>]*)")
SRC, ALT = (
    Pattern(rf"""[ \t\n"']{name} *= *(?:"([^"]*)"|'([^']*)'|([^ \t\n>]*))""", ignore_case=True)
    for name in ("src", "alt")
)
BLANKS = Pattern(r"[ \t\xa0]+")
BLOCKS = ("br", "hr", "div", "p", "li", "tr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6")
ANKI_MATHS = [("[$$]", "\\["), ("[/$$]", "\\]"), ("[$]", "\\("), ("[/$]", "\\)")]
UNSEEN = ("style", "script")
ENCLOSING = ("sup", "sub", "ruby", "rt", "rp")
SMALL_LETTERS = "0123456789+-−=()n"
SMALL_FORMS = {"sup": ("^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"), "sub": ("_", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ")}
NO_SMALL_FORM = Pattern(r"(?![0-9+=()n -])[\x00-\x7f]")
LETTER = Pattern(".")
ENDINGS = ("st", "nd", "rd", "th", "e", "er", "re", "ère", "ème", "me", "lle")  # As in 1st and Mme.


class Markup:
    """What a cell holds."""

    def __init__(self, text: str, pictures: list[tuple[str, str]], sounds: list[str]) -> None:
        self.text = without_readings(text)
        self.annotated = text  # With any furigana.
        self.pictures = pictures  # Each one's name and description.
        self.sounds = sounds
        self.description = ""  # What to say for it, if it shows no text and its picture has nothing better.


def parse_html(html: str) -> Markup:
    if "[$" in html:
        for tag, delimiter in ANKI_MATHS:
            html = html.replace(tag, delimiter)
    bare = parse_sounds(html)
    cell = _HtmlCell(bare.annotated)
    lines = [tidy(BLANKS.replace(line, " ")) for line in "".join(cell.pieces).split("\n")]
    sounds = [unescaped(name) for name in bare.sounds] + cell.sounds
    return Markup("\n".join([line for line in lines if line]), cell.pictures, sounds)


def parse_sounds(text: str) -> Markup:
    """For a cell that is not HTML."""
    pieces = SOUND.split(text) if "[" in text else [text]
    return Markup("".join(pieces[::2]).strip(), [], pieces[1::2])


def small(kind: str, text: str) -> str:
    """Raised ("sup") or lowered ("sub") text, which would change its meaning if it were run on: 10², not 102."""
    if (kind == "sup" and text.strip() in ENDINGS) or not text.strip():
        return text
    sign, forms = SMALL_FORMS[kind]
    if NO_SMALL_FORM.search(text):
        return f"{sign}({text})"
    letters = LETTER.find_all(text)
    return "".join([forms[SMALL_LETTERS.index(each)] if each in SMALL_LETTERS else each for each in letters])


class _HtmlCell:
    def __init__(self, html: str) -> None:
        self.pieces: list[str] = []
        self.pictures: list[tuple[str, str]] = []
        self.sounds: list[str] = []
        self._starts: dict[str, int] = {}  # Where each open element's pieces begin.
        self._unseen = ""
        for at, piece in enumerate(TAG.split(html) if "<" in html else [html]):
            if at % 2:
                self._take_tag(piece)
            elif piece and not self._unseen:
                self.pieces.append(unescaped(piece) if "&" in piece else piece)
        self._close("ruby")

    def _take_tag(self, tag: str) -> None:
        _, slash, name = TAG_NAME.search(tag) or ["", "", ""]
        name = name.lower()
        if self._unseen:
            self._unseen = "" if slash and name == self._unseen else self._unseen
        elif name in BLOCKS:
            self.pieces.append("\n")
        elif slash:
            self._close(name)
        else:
            self._open(name, tag)

    def _open(self, name: str, tag: str) -> None:
        if name in ENCLOSING:
            if name in ("rt", "rp"):
                self._close_readings()
            self._starts[name] = len(self.pieces)
        elif name in UNSEEN:
            self._unseen = name
        elif name in ("td", "th"):
            self.pieces.append(" ")
        elif name == "img":
            self.pictures.append((_attribute(SRC, tag), _attribute(ALT, tag)))
        elif name in ("audio", "source") and _attribute(SRC, tag):
            self.sounds.append(_attribute(SRC, tag))

    def _close(self, name: str) -> None:
        if name == "ruby":
            self._close_readings()
            self._starts.pop(name, 0)
        elif name in self._starts:
            inside = self._taken(name)
            if name in SMALL_FORMS:
                self.pieces.append(small(name, inside))
            elif name == "rt" and "ruby" in self._starts:
                self.pieces.append(annotated(self._taken("ruby"), inside))
                self._starts["ruby"] = len(self.pieces)

    def _close_readings(self) -> None:
        """Their end tags may be left out."""
        self._close("rp")
        self._close("rt")

    def _taken(self, name: str) -> str:
        start = self._starts.pop(name)
        inside = "".join(self.pieces[start:])
        del self.pieces[start:]
        return inside


def _attribute(pattern: Pattern, tag: str) -> str:
    return tidy(unescaped("".join(pattern.search(tag)[1:])))
