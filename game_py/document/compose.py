"""An author's options and cards in; the document out, with all that a player would be slow to work out."""

from game_py.document.activities import PLAIN_GAME, ROW, on_offer
from game_py.document.choices import MODES, board_for, boards_with
from game_py.document.deck import deck_with_fractions, pair_keys, side_id, storage_key, stored_deck, unit_ids
from game_py.document.options import format_for
from game_py.document.palette import palette
from game_py.document.perfect_recall import perfect_average
from game_py.document.progress_keys import progress_key
from game_py.document.resources import Language, Supplies
from game_py.plumbing import short_digest
from game_py.schema import Board, DeckConfig, Document, Locale, Options, Side, Unit
from game_py.words import PLURAL_FORMS, Words


class Prepared:
    """What is slow to work out for a long deck, which the maker does a few pairs at a time."""

    def __init__(self, deck: DeckConfig, ids: list[list[str]], keys: list[list[str]]) -> None:
        self.deck = deck
        self.ids = ids  # Of each pair's sides.
        self.keys = keys  # Each pair's `keys_of`.


def keys_of(pair: list[Side]) -> list[str]:
    """The key of its progress in 1.2, and now."""
    earlier = pair_keys([pair])[0]
    return [earlier, progress_key(pair, earlier)]


def compose(
    options: Options,
    pairs: list[list[Side]],
    deck_key: str,
    language: Language,
    supplies: Supplies,
    units: list[Unit] | None = None,
    prepared: Prepared | None = None,
) -> Document:
    """A built-in deck is named by its key, and needs no `pairs`."""
    built_in = deck_key in supplies["decks"]
    if built_in:
        pairs = built_in_pairs(deck_key, words_for(["faces"], language, options["words"]), supplies)
    if options["fractions"]:
        deck = deck_with_fractions(pairs, language["locale"]["decimal"])
    else:
        deck = prepared.deck if prepared else stored_deck(pairs)
    if units:
        ids = prepared.ids if prepared else [[side_id(one), side_id(other)] for one, other in pairs]
        deck["units"] = [_unit(unit, ids, deck, options, language["locale"]) for unit in units]
        for place, unit_id in enumerate(unit_ids(units)):
            deck["units"][place]["id"] = unit_id
    sheet = "settings" not in options["hide"]
    modes = MODES if sheet else [options["players"]]
    parts = _parts(options, deck, built_in, modes)
    if "learn" in parts:
        keys = prepared.keys if prepared else [keys_of(pair) for pair in pairs]
        deck["keys"] = [key for _, key in keys]
        deck["earlier_keys"] = [both for both in keys if both[0] != both[1]]
    has_words = any(face is None or face["shows_label"] for face in deck["faces"])
    packed: list[object] = [options["seed"], options["size"], options["players"]]
    return {
        "format": format_for(options, units, [face for face in deck["faces"] if face is not None]),
        "options": options,
        "parts": parts,
        "seed": options["seed"],
        "deck_key": deck_key,
        # With no sheet, a player could not undo what they once chose in one.
        "options_key": short_digest(packed if sheet else [*packed, "fixed"]),
        "lists_pairs": not built_in,
        "modes": modes,
        "hide": options["hide"],
        "boards": _boards(deck["pairs"], options["size"], options["grow"], language["locale"])
        if "parlour" in parts
        else {},
        "settings": {
            "mode": options["players"],
            "size": options["size"],
            "first": "1",
            "strength": "steady",
            "miss": "held" if has_words else "timed",  # Words take time to read.
            "shortcuts": "on",
            "numbers": "off",
            **({"review": "off"} if "playroom" in parts else {}),  # Small children hear of no slips, unless asked.
        },
        "palette": palette(supplies["themes"][options["theme"]], options["colors"]),
        "locale": language["locale"],
        "words": words_for(parts, language, options["words"]),
        "deck": deck,
    }


def built_in_pairs(name: str, face_names: dict[str, str], supplies: Supplies) -> list[list[Side]]:
    sides: list[Side] = [
        {"label": face_names[drawing["name"].split("/")[-1]], "shows_label": False, "drawing": drawing}
        for drawing in supplies["decks"][name]
    ]
    return [[side, side] for side in sides]


def words_for(sections: list[str], language: Language, own: dict[str, str]) -> dict[str, str]:
    """An author's own sentence replaces every plural form of the language's."""
    words: dict[str, str] = {}
    replaced = [sentence_of(key) for key in own]
    for section in sections:
        stock = language["words"].get(section, {})
        here = [sentence_of(key) for key in stock] if own else []
        words.update({key: stock[key] for key in stock if not (own and sentence_of(key) in replaced)})
        words.update({key: own[key] for key in own if sentence_of(key) in here})
    return words


def sentence_of(key: str) -> str:
    """`moves` for `moves_one`."""
    stem, _, ending = key.rpartition("_")
    return stem if ending in list(PLURAL_FORMS.values()) else key


def _parts(options: Options, deck: DeckConfig, built_in: bool, modes: list[str]) -> list[str]:
    """Of the player, in the order that their styles and programs go in."""
    parlour = options["edition"] == "parlour"
    faces = [face for face in deck["faces"] if face is not None]
    has_pairs = ROW[PLAIN_GAME] in on_offer(options, False)
    wanted = {
        "runtime": True,
        "table": True,
        "classic": not parlour,
        "parlour": parlour,
        "sheet": parlour and "settings" not in options["hide"],
        "computer": parlour and "computer" in modes and has_pairs,
        "deck": not built_in,
        "sound": options["effects"] or (options["speak"] and not built_in) or any("sound" in face for face in faces),
        "learn": bool(options["activities"]) or "units" in deck,
        **{part: parlour for row in on_offer(options, "units" in deck) for part in (*row.builds_on, row.name)},
        "learners": bool(options["activities"]),
        "typing": "quiz" in options["activities"]
        and (options["answers"] == "type" or "settings" not in options["hide"]),
        "hand-in": options["hand_in"] and "quiz" in options["activities"],
        "math": any("math" in face for face in faces),
        "card-back": options["card_back"] is not None,
        "effects": options["effects"],
        "logo": options["logo"] is not None,
        "playroom": parlour and options["theme"] == "playroom",
    }
    return [name for name in wanted if wanted[name]]


def _unit(unit: Unit, ids: list[list[str]], deck: DeckConfig, options: Options, locale: Locale) -> Unit:
    """With what it would have as a deck of its own."""
    rows, size = [deck["pairs"][place] for place in unit["pairs"]], board_for(options["size"], len(unit["pairs"]))
    return {
        "title": unit["title"],
        "pairs": unit["pairs"],
        "key": storage_key([ids[place] for place in unit["pairs"]]),
        "size": size,
        "boards": _boards(rows, size, options["grow"], locale),
    }


def _boards(rows: list[list[int]], first_size: str, grows: bool, locale: Locale) -> dict[str, Board]:
    backs = 1 if all(one == other for one, other in rows) else 2
    boards: dict[str, Board] = {}
    for size, pairs in boards_with(len(rows), first_size, grows).items():
        tenths = int(perfect_average(pairs, backs) * 10 + 0.5)
        average = Words({}, locale).in_digits(f"{tenths // 10}{locale['decimal']}{tenths % 10}")
        boards[size] = {"pairs": pairs, "perfect_average": average}
    return boards
