"""What is wrong with a pair, and what will play, but not as well as it could."""

from collections.abc import Iterator

from game_py.document.limits import MAX_CELL_LENGTH
from game_py.lists.file_names import says_nothing, spoken_name
from game_py.lists.rows import Note
from game_py.plumbing import Pattern, composed
from game_py.schema import Side, Unit

PAIRS_A_STEP = 50
LONGEST_FOR_PHONE = 40  # Letter widths that fit legibly on the smallest card of a 360px screen.
LONG_WORD = Pattern(r"[A-Za-zÀ-ӿ]{17,}")  # In scripts that put spaces between words.
WIDE = Pattern("[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\U0001f300-\U0003fffd]")
NO_WIDTH = Pattern(
    r"\u200d.|[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u093c-\u094d\u0e31\u0e34-\u0e3a\u0e47-\u0e4e\ufe0f\n]"
)
HTML_TAGS = "a|b|i|u|s|p|em|strong|div|span|font|ruby|rt|rp|rb|sub|sup|small|big|code|kbd|mark|del|ins|li|ul|ol|h[1-6]"
PLAINLY_HTML = Pattern(
    rf"<({HTML_TAGS})\b[^<>]*>(?:.|\n)*</\1>|<br ?/?>|<img[ \t\n][^<>]*src="
    r"|&(?:nbsp|amp|lt|gt|quot|\w(?:acute|grave|uml)|#x?\w{2,5});",
    ignore_case=True,
)


def pair_fault(line: int, sides: list[list[str]]) -> Note | None:
    """Why a row is no pair: "no_partner" or "cell_too_long". Each side is its cells that are not empty."""
    one, other = sides
    if not (one and other):
        return Note("no_partner", line, text=", ".join(one + other), side=1 if one else 0)
    for cell in one + other:
        if len(cell) > MAX_CELL_LENGTH:
            return Note("cell_too_long", line, most=MAX_CELL_LENGTH)
    return None


def side_advice(line: int, side: Side) -> list[Note]:
    """Any of "long_text", "long_word" and "mute_name". It looks at one side only, so it is quick enough for typing."""
    label, file = side["label"], side.get("picture") or side.get("sound")
    if file and says_nothing(label) and (not side["shows_label"] or label == spoken_name(file["name"])):
        return [Note("mute_name", line, name=file["name"])]
    if not side["shows_label"]:
        return []
    notes = []
    if len(label) > 16 and "math" not in side:
        if len(label) * 2 > LONGEST_FOR_PHONE and _width(label) > LONGEST_FOR_PHONE:
            notes.append(
                Note("long_text", line, text=label, most=LONGEST_FOR_PHONE // (2 if WIDE.search(label) else 1))
            )
        word = LONG_WORD.search(label)
        if word:
            notes.append(Note("long_word", line, text=word[0]))
    return notes


def repeats(id_pairs: list[list[str]]) -> list[Note]:
    """For sides as `side_id` gives them. A note's line is the pair's number, from 1.

    "duplicate" is a pair that repeats an `earlier` one. "shared" is a `side`, 0 or 1, that has several `partners`.
    """
    notes: list[Note] = []
    for _ in finding_repeats(id_pairs, notes):
        pass
    return notes


def finding_repeats(id_pairs: list[list[str]], notes: list[Note]) -> Iterator[float]:
    """Adds them to `notes`, and pauses now and then, so that the maker need not freeze."""
    first_use: dict[str, int] = {}
    shared: list[tuple[int, int, str]] = []  # Under Brython, a key with an emoji does not come back out of a dict.
    partners: dict[str, int] = {}
    for number, (one, other) in enumerate(id_pairs, 1):
        if number % PAIRS_A_STEP == 0:
            yield number / len(id_pairs)
        earlier = first_use.setdefault(one + "\t" + other if one < other else other + "\t" + one, number)
        if earlier != number:
            notes.append(Note("duplicate", number, earlier=earlier))
            continue
        for side, each in enumerate([one] if one == other else [one, other]):
            partners[each] = partners.get(each, 0) + 1
            if partners[each] == 2:
                shared.append((number, side, each))
    notes.extend([Note("shared", line, side=side, partners=partners[each]) for line, side, each in shared])


def repeats_in_units(id_pairs: list[list[str]], units: list[Unit]) -> list[Note]:
    """The `repeats` within each unit, since each is played apart, and then the words that come in a second unit.

    "in_two_units" has the `side`, the `first` and `second` units' titles, and whether it `is_same_pair` in both.
    """
    within, across = [], []
    first_use: dict[str, tuple[int, int]] = {}  # Each side's unit and place.
    for number, unit in enumerate(units):
        places = unit["pairs"]
        for note in repeats([id_pairs[place] for place in places]):
            if note.kind == "duplicate":
                note.values["earlier"] = places[note.values["earlier"] - 1] + 1
            within.append(Note(note.kind, places[note.line - 1] + 1, **note.values))
        for place in places:
            uses = [first_use.setdefault(each, (number, place)) for each in id_pairs[place]]
            side = 0 if uses[0][0] != number else 1
            other_unit, other_place = uses[side]
            if other_unit != number:
                same = sorted(id_pairs[other_place]) == sorted(id_pairs[place])
                first, second = units[other_unit]["title"], unit["title"]
                across.append(Note("in_two_units", place + 1, side=side, first=first, second=second, is_same_pair=same))
    return within + across if units else repeats(id_pairs)


def _width(text: str) -> int:
    shown = NO_WIDTH.replace(text, "")
    return len(WIDE.replace(shown, "xx"))


# Stress marks, vowel points, punctuation and spaces.
TRIFLES = Pattern("[\\x00-\\x20!\"'(),.:;?¡¿«»\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u2018-\u201f…、。！？]")


def are_nearly_equal(one: str, other: str) -> bool:
    """Not for single letters, since A and a are a fair pair."""
    bare = _bare(one)
    return len(bare) > 1 and bare == _bare(other)


def are_mostly_alike(pairs: list[list[str]]) -> bool:
    return len([pair for pair in pairs if are_nearly_equal(pair[0], pair[1])]) * 2 > len(pairs)


def _bare(text: str) -> str:
    return TRIFLES.replace(composed(text).lower(), "").replace("ё", "е")
