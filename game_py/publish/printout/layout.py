"""What can be printed, and where cards lie on a sheet. Lengths are whole tenths of a millimetre."""

LAYOUTS = ["cards", "flashcards", "list", "worksheet", "test"]
DEFAULT_LAYOUT = "cards"
CARD_LAYOUTS = ["cards", "flashcards"]  # They are cut out.
LINKED_LAYOUTS = ["list", "worksheet"]  # They may have a QR code.

# A name, a width and a height.
PAPERS = {"a4": ("A4", 2100, 2970), "letter": ("US Letter", 2159, 2794)}
DEFAULT_PAPER = "a4"
DEFAULT_CARD_MM = 60
SMALLEST_CARD_MM = 25
LARGEST_CARD_MM = 190
MARGIN = 100  # Room for the cut marks, and for the edge that a printer cannot reach.
# Of every page, since WebKit has no named ones. It is clear of the marks, and too narrow for a browser's header.
PAGE_MARGIN = 45
UNIT_MARK_ROOM = 15
SMALL_LETTER_AREA = 270  # Of a letter at 6 points, with its share of the line.
MARK_GAP = 10
MARK_REACH = 50


def is_card_size(millimetres: float) -> bool:
    return SMALLEST_CARD_MM <= millimetres <= LARGEST_CARD_MM


def mm(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10}mm"


class Layout:
    """Cards touch, so that one cut serves two. They are centred across, so that a sheet turned over lies on itself."""

    def __init__(self, paper: str, card_mm: float, marks_units: bool = False) -> None:
        self.paper_name, self.width, self.height = PAPERS[paper]
        self.card = int(card_mm * 10 + 0.5)
        self.padding = max(25, self.card // 15) + UNIT_MARK_ROOM * marks_units  # For scissors that stray.
        self.inside = self.card - 2 * self.padding
        self.columns = (self.width - 2 * MARGIN) // self.card
        self.rows = (self.height - 2 * MARGIN) // self.card

    def sheet_count(self, card_count: int) -> int:
        return -(-card_count // (self.columns * self.rows))

    def most_letters(self) -> int:
        """About how many a card holds at 6 points."""
        return self.inside * self.inside // SMALL_LETTER_AREA

    def cut_marks(self, row_count: int) -> str:
        """An SVG path, from the first card's corner: a tick beyond each end of each cut."""
        right, bottom, length = self.columns * self.card, row_count * self.card, MARK_REACH - MARK_GAP
        down = [f"M{x} -{MARK_REACH}v{length}M{x} {bottom + MARK_GAP}v{length}" for x in self._cuts(self.columns)]
        across = [f"M-{MARK_REACH} {y}h{length}M{right + MARK_GAP} {y}h{length}" for y in self._cuts(row_count)]
        return "".join(down + across)

    def cut_lines(self, row_count: int) -> str:
        """An SVG path along the cuts themselves, for scissors to follow."""
        down = [f"M{x} 0v{row_count * self.card}" for x in self._cuts(self.columns)]
        return "".join(down + [f"M0 {y}h{self.columns * self.card}" for y in self._cuts(row_count)])

    def _cuts(self, card_count: int) -> list[int]:
        return [place * self.card for place in range(card_count + 1)]
