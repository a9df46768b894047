"""From whatever a teacher pastes to the page that it adds to her book."""

from collections.abc import Iterator

from game_py.plumbing import Pattern, short_digest, unescaped
from game_py.reporting.codes.code import RIGHT, Go, HandIn
from game_py.reporting.codes.finding import FoundCodes
from game_py.reporting.markbook.attempts import answers_text
from game_py.reporting.markbook.book import NOT_KNOWN, TITLE, Book, Page, Row
from game_py.reporting.markbook.pupil_names import name_key
from game_py.runner.sitting import percentage

# A chat's export or a form's, and the words of a workbook or a document.
TEXT_IN_ZIP = Pattern(
    "^(?!__MACOSX/).*\\.(?:txt|csv|tsv|eml|json|html?)$"
    "|^(?:xl/(?:sharedStrings|worksheets/[^/]*)|word/document|content)\\.xml$",
    ignore_case=True,
)
END_OF_CELL = Pattern("</(?:\\w+:)?(?:si|c|p)>")
TAG = Pattern("<[^<>]*>")


class Paste:
    def __init__(self, text: str) -> None:
        self.text = text
        self.found = FoundCodes()
        self.page = Page([], [])

    def steps(self, book: Book, now: int) -> Iterator[float]:
        """It leaves the book as it is."""
        yield from self.found.search(self.text, book.rows)
        titles = {}
        for place, code in enumerate(self.found.read):
            hand_in = self.found.read[code]
            self.page.rows.append(row_of(code, hand_in, now, place))
            if code in self.found.titles and not book.says(TITLE, source_of(hand_in)):
                titles[source_of(hand_in)] = self.found.titles[code]
            yield 1
        self.page.facts = book.dated([(TITLE, source, titles[source]) for source in titles], now)


def text_in(path: str, content: str) -> str:
    """Of a file in a zip."""
    return unescaped(TAG.replace(END_OF_CELL.replace(content, ",\n"), "")) if path.endswith(".xml") else content


def source_of(hand_in: HandIn) -> str:
    """Names the edition of a deck or of units that a quiz was taken from."""
    return "-".join([f"f{hand_in.fingerprint}", *[str(unit) for unit in hand_in.units]])


def row_of(code: str, hand_in: HandIn, paste: int, place: int) -> Row:
    source, go = source_of(hand_in), hand_in.go
    told = [source, hand_in.day, hand_in.attempt, hand_in.sitting or 0, go.seed or 0, hand_in.known or 0]
    told += [hand_in.practice_days or 0, [[given.kind, given.named] for given in go.answers]]
    sitting = "s" + short_digest(code if hand_in.sitting is None else told)
    first = _mark(hand_in.first) if hand_in.first else NOT_KNOWN
    heading = [code, hand_in.name, source, hand_in.day, hand_in.attempt, sitting, _mark(go), first]
    return [*heading, name_key(hand_in.name), answers_text(hand_in), paste, place]


def _mark(go: Go) -> int:
    return percentage(len([given for given in go.answers if given.kind == RIGHT]), len(go.answers))
