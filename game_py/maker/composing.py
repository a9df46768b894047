"""A draft as a game. All of it is the packer's own code: this only fills in what the author left open."""

from collections.abc import Callable
from typing import Any

from game_py.document.check import Opened
from game_py.document.choices import board_for, boards_of
from game_py.document.compose import Prepared, built_in_pairs, compose, keys_of, words_for
from game_py.document.deck import DeckBuilder, storage_key
from game_py.document.languages import language_for
from game_py.document.limits import FEWEST_PAIRS
from game_py.document.options import OPTIONS, OWN_DECK, PARLOUR, QUIZ, changed_options
from game_py.document.resources import Language
from game_py.lists.rows import tidy
from game_py.maker.draft import Draft, DraftRow
from game_py.maker.draft_edits import heading_places
from game_py.maker.draft_units import playable_units
from game_py.maker.little_ones import as_played
from game_py.maker.ports import MakerResources
from game_py.maker.sliced_work import Steps
from game_py.plumbing import Pattern
from game_py.schema import Document

SAMPLE_DECK = "expedition"  # Stands in for the cards until there are enough.
NOT_IN_NAMES = Pattern(r"[\x00-/:-@\[-\^`{-\xbf\u2000-\u206f]+")
NAME_LENGTH = 60
PAIRS_A_STEP = 25
LETTER_COUNTRIES = ["US", "CA", "MX", "CL", "CO", "PH", "VE"]


def composing(draft: Draft, resources: MakerResources, use: Callable[[Document], None]) -> Steps:
    """The draft's document, a few pairs at a time."""
    draft = as_played(draft)
    builder, ids, keys, rows = DeckBuilder(), [], [], [row for row in draft.rows if row.pair()]
    for first in range(0, len(rows), PAIRS_A_STEP):
        some = rows[first : first + PAIRS_A_STEP]
        builder.add([row.pair() for row in some])
        ids += [row.ids() for row in some]
        keys += [row.fact("keys", _keys) for row in some]
        yield first / len(rows)
    game = game_of(draft, resources)
    yield 1
    prepared = None if faces_of(draft) else Prepared(builder.deck(), ids, keys)
    yield 1
    language = language_of(draft, resources)
    document = compose(game.options, game.pairs, game.deck_key, language, resources.supplies(), game.units, prepared)
    yield 1
    use(document)


def game_of(draft: Draft, resources: MakerResources) -> Opened:
    """Every way out starts from this. It has no option that its cards, or its other options, leave without a use."""
    draft = as_played(draft)
    built_in = faces_of(draft)
    options: Any = {**draft.options, "activities": draft.activities()}
    options["title"] = tidy(options["title"] or "") or None
    options["instruction"] = tidy(options["instruction"] or "") or None
    options["size"] = board_of(draft, resources)
    options["credits"] = [line for line in [tidy(line) for line in options["credits"]] if line]
    changed, has_quiz = changed_options(options), "quiz" in options["activities"] and not built_in
    for option in OPTIONS:
        if (option.needs == OWN_DECK and built_in) or (option.needs == QUIZ and not has_quiz):
            options[option.name] = option.default
        elif option.needs == PARLOUR and option.name in changed:
            options["edition"] = "parlour"
    if not draft.built_in():
        options["edition"] = "parlour"
    locale = draft.kept["locale"] if draft.kept else None
    if not built_in:
        return Opened(options, draft.pairs(), _deck_key(draft), locale, playable_units(draft))
    names = words_for(["faces"], language_of(draft, resources), options["words"])
    return Opened(options, built_in_pairs(built_in, names, resources.supplies()), built_in, locale, [])


def face_up(draft: Draft) -> Draft:
    """As a game that only shows its pairs."""
    return draft.with_rows([row for row in draft.rows if not row.is_heading()]).with_option("activities", ["look"])


def shortened(draft: Draft, most: int) -> Draft:
    """With about so many rows: the first of each unit."""
    if len(draft.rows) <= most:
        return draft
    each = max(FEWEST_PAIRS, most // max(1, len(heading_places(draft))))
    rows, count = [], 0
    for row in draft.rows:
        count = 0 if row.title is not None else count + 1
        if count <= each:
            rows.append(row)
    return draft.with_rows(rows)


def faces_of(draft: Draft) -> str:
    """The built-in deck that is played, or "" for the author's own."""
    return "" if len(draft.pairs()) >= FEWEST_PAIRS else draft.built_in() or SAMPLE_DECK


def pair_count(draft: Draft, resources: MakerResources) -> int:
    faces = faces_of(draft)
    return len(resources.supplies()["decks"][faces]) if faces else len(draft.pairs())


def boards(draft: Draft, resources: MakerResources) -> dict[str, int]:
    return boards_of(pair_count(draft, resources))


def pairs_dealt(draft: Draft, resources: MakerResources) -> int:
    size = board_of(draft, resources)
    return boards(draft, resources).get(size) or int(size)


def board_of(draft: Draft, resources: MakerResources) -> str:
    """The size that was chosen, for as long as the deck can fill it."""
    return board_for(draft.options["size"], pair_count(draft, resources))


def language_of(draft: Draft, resources: MakerResources) -> Language:
    return language_for(draft.options["language"], draft.kept["locale"] if draft.kept else None, resources)


def file_name(draft: Draft, ending: str, part: str = "") -> str:
    """After the title, in letters that every system and web address allows. `part` says which of its files it is."""
    words = NOT_IN_NAMES.replace(draft.options["title"] or "", " ").lower()[:NAME_LENGTH].split()
    return "-".join([*(words or ["linnet"]), *NOT_IN_NAMES.replace(part, " ").lower().split()]) + ending


def usual_paper(language: str) -> str:
    return "letter" if language.split("-")[-1] in LETTER_COUNTRIES else "a4"


def _deck_key(draft: Draft) -> str:
    key, kept = storage_key([row.ids() for row in draft.rows if row.pair()]), draft.kept
    return kept["deck_key"] if kept and key == kept["cards_key"] else key


def _keys(row: DraftRow) -> list[str]:
    return keys_of(row.pair())
