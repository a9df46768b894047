"""Lists whose cards are not divided by their lines: a run of pairs, or of single words."""

from game_py.lists import separators as marks
from game_py.lists.cells import MOST_READ, row_of
from game_py.lists.dividing import SAMPLE_LINES, SAMPLE_WIDTH, choose_separator
from game_py.lists.rows import ListTable, Note, spread
from game_py.lists.typed import Divided, TypedList
from game_py.plumbing import Pattern

MOSTLY_PAIRS = 0.74  # As a share of the cards,
FEWEST_TO_FORGIVE = 9  # if there are so many. Of fewer, all must be pairs.
MOST_UNUSUAL_MARKS = 8
FEWEST_IN_A_ROW = 3  # Two words are a pair.
MOST_WORDS_TO_A_CARD = 3
CELL_OR_GAP = Pattern("\t|[{][{]")  # Then a line's spaces are those of a sentence.
BETWEEN_WORDS = Pattern("[\t,;|、，；،]")


def cards_ended_as_given(typed: TypedList) -> Divided | None:
    return _divide_cards(typed, typed.row_mark, []) if typed.row_mark else None


def words_as_asked(typed: TypedList) -> Divided | None:
    if typed.given is not marks.EVERY_WORD:
        return None
    # Where most of what lies between the tabs is several words, they only lay the page out.
    pieces = [piece for piece in typed.text[:SAMPLE_WIDTH].replace("\n", "\t").split("\t") if piece.strip()]
    is_laid_out = len([piece for piece in pieces if len(piece.split()) > 1]) * 2 > len(pieces)
    return _divide_words(typed.text.replace("\t", " ") if is_laid_out else typed.text, [])


def cards_on_one_line(typed: TypedList) -> Divided | None:
    head = _only_line(typed)[: SAMPLE_WIDTH * 4]
    if not head:
        return None
    best, best_share = "", MOSTLY_PAIRS
    tried = [";", "|", ",", "\t"] + [each.name for each in marks.unusual_separators([head])[:MOST_UNUSUAL_MARKS]]
    if len(head.split()) >= FEWEST_IN_A_ROW and not CELL_OR_GAP.search(typed.text):
        tried.append(" ")
    for mark in tried:
        cards = [card.strip() for card in head.split(mark)[:SAMPLE_LINES] if card.strip()]
        if len(cards) > 1 and not (typed.given and mark == typed.given.name):
            choice = choose_separator(cards)
            if (
                choice.width == 2
                and choice.share > best_share
                and (choice.share == 1 or len(cards) >= FEWEST_TO_FORGIVE)
            ):
                best, best_share = mark, choice.share
    return _divide_cards(typed, best, [Note("row_separator", name=best)]) if best else None


def words_on_one_line(typed: TypedList) -> Divided | None:
    line = _only_line(typed)[:SAMPLE_WIDTH]
    words = [word for word in BETWEEN_WORDS.split(line) if word.strip()]
    if typed.given or len(words) < FEWEST_IN_A_ROW or len(set(BETWEEN_WORDS.find_all(line))) > 1 or '"' in line:
        return None
    are_words = all(
        len(word.split()) <= MOST_WORDS_TO_A_CARD and not marks.MIXED.pattern.search(word) for word in words
    )
    return _divide_words(typed.text, [Note("words")]) if are_words else None


def _only_line(typed: TypedList) -> str:
    line = typed.text.strip()
    return "" if "\n" in line else line


def _divide_words(text: str, notes: list[Note]) -> Divided:
    """Where anything else divides them, a space does not: "ice cream" is one."""
    words = BETWEEN_WORDS.replace(text, "\n").split("\n") if BETWEEN_WORDS.search(text) else text.split()
    filled = [word for word in words if word.strip()][:MOST_READ]
    rows = [row_of(number, [word]) for number, word in enumerate(filled, 1)]
    return Divided(ListTable(rows, marks.EVERY_WORD.name, names=[]), notes, counted="card")


def _divide_cards(typed: TypedList, mark: str, notes: list[Note]) -> Divided:
    cards = [card.strip(" \n") for card in typed.text.split(mark)[: MOST_READ * 2] if card.strip()]
    if not cards:
        return Divided(ListTable([]), [])
    sample = spread(cards, SAMPLE_LINES)
    choice = None if typed.given else choose_separator([card[:SAMPLE_WIDTH].replace("\n", " ") for card in sample])
    separator = choice.separator if choice else typed.given or marks.NONE
    if separator is marks.NONE and choice and all("\n" in card for card in sample):
        separator = marks.NEW_LINE
    if choice and separator not in (marks.NONE, marks.TAB):
        notes = [*notes, Note("separator", name=separator.name)]
    rows = [row_of(number, separator.pattern.split(card)) for number, card in enumerate(cards, 1)]
    return Divided(ListTable([row for row in rows if row.filled], separator.name), notes, choice, "card")
