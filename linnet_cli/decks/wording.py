"""The notes of game_py/lists, in English."""

from collections.abc import Callable, Iterable

from game_py.document.limits import MAX_UNITS
from game_py.lists.read import Reading
from game_py.lists.rows import ListRow, Note
from game_py.schema import Unit
from linnet_cli.decks.mends import SKIPPING, Mend, MendableError
from linnet_cli.decks.origin import Origin, one_line, quoted
from linnet_cli.errors import LinnetError

MOST_OF_A_KIND = 3
MOST_BAD_ROWS = 20
MOST_COLUMNS = 12
SEPARATORS = {
    "\t": "a tab",
    ";": "a semicolon",
    ",": "a comma",
    "|": "a bar",
    ":": "a colon",
    " ": "a space",
    "\n": "a new line",
    "arrow": "an arrow",
    "dash": "a dash",
    "dash or equals": '" - " or " = "',
    "mixed": "a dash, an arrow, a colon or an equals sign",
    "spaces": "a run of spaces",
    "question mark": "a question mark",
    "script": "a change of alphabet",
    "first part": "the space after the first part",
    "quotes": "a space between quotes",
    "brackets": "a bracket",
    "none": "nothing",
}
PLURALS = {",": "commas", ";": "semicolons", " - ": "dashes"}


class ScreenNote(str):
    """One about play on a screen, which says nothing of paper or a spreadsheet."""


def separator_words(name: str) -> str:
    return SEPARATORS.get(name) or f'"{one_line(name).center(len(name))}"'


def grouped(notes: Iterable[tuple[str, str]]) -> list[str]:
    """From kinds and sentences. Many of one kind become one, with a count."""
    kinds: dict[str, list[str]] = {}
    for kind, sentence in notes:
        kinds.setdefault(kind, []).append(sentence)
    return [
        sentence
        for all_of in kinds.values()
        for sentence in (
            all_of if len(all_of) <= MOST_OF_A_KIND else [f"{all_of[0]} There are {len(all_of) - 1:,} more like that."]
        )
    ]


def of_several(sayers: dict[str, list[str]]) -> list[str]:
    """From each note, and the names of the sheets or files that it was made about."""
    return [
        f"In {quoted(first)}{f' and {len(rest)} more' if rest else ''}: {note}"
        for note, (first, *rest) in sayers.items()
    ]


def guesses(notes: list[Note], origin: Origin) -> list[str]:
    return grouped((note.kind, _guess(note, origin.place(note.line))) for note in notes)


def _guess(note: Note, place: str) -> str:
    values = note.values
    text = quoted(values.get("text", ""))
    match note.kind:
        case "separator":
            return f"Took {separator_words(values['name'])} as the separator. --separator names another."
        case "row_separator":
            return f"Took {separator_words(values['name'])} as the end of each card. --row-separator names another."
        case "labels":
            return f"Took {', '.join(map(quoted, values['labels']))} as labels that begin the lines of each card."
        case "sign_lines":
            return f"Took each line with only {quoted(values['name'])} as what divides the sides of a card."
        case "words":
            return "Found one row, so each word is a pair of identical cards. For two sides, put a pair to a line."
        case "wrapped":
            return f"Joined {place} to the line above, which it seems to go on from. If it is a card, add a partner."
        case "markers":
            example = f"such as {quoted(values['example'])} on {place}"
            return f"Left out the numbers or bullets before the rows, {example}. Quotes round a cell keep them."
        case "title":
            doubt = " It has no partner: if it is a card, add one." if values["alone"] else ""
            return f"Skipped {place}, {text}, as a title.{doubt}"
        case "comment":
            return f"Skipped {place}, {text}, as a heading or a comment."
        case "header":
            return f"Took {place}, {text}, as the header. --no-header keeps it."
        case "maybe_header":
            return f"Kept {place} as a pair. If it is a header, --header skips it."
        case "header_again":
            return f"Skipped {place}, which repeats the header."
        case "one_column":
            mend = '--separator " " divides them at their spaces' if values["two_words"] else "name their --separator"
            return (
                f"Found one column, so each row is a pair of identical cards. If they have two parts, {mend}. "
                "--separator newline pairs each line with the next."
            )
        case "two_pairs":
            mark = separator_words(values["name"])
            return f"Both cards of each pair have {mark} in them. If each is a pair itself, put one to a line."
        case "columns":
            one, other = (column + 1 for column in values["used"])
            rest = [
                quoted(name) if name else str(at + 1)
                for at, name in zip(values["left_out"], values["names"], strict=True)
            ]
            return f"Used columns {one} and {other}, and left out {', '.join(rest)}. --columns picks others."
        case "alike_sides":
            return "Most pairs have nearly the same text on both sides. If that is not meant, --columns picks others."
        case "empty_rows":
            return f"Left out the rows that have nothing in those columns: {values['count']:,}."
        case "open_quote":
            return f"A quote is out of place on {place}: it is never closed, so it was kept as text."
        case "long_quote":
            return f"A quote on {place} makes one cell of all up to line {values['last']}. If it is a stray, remove it."
    raise ValueError(note.kind)


def advice(notes: list[Note], place: Callable[[int], str]) -> list[str]:
    def sentences(for_phones: bool) -> list[str]:
        chosen = [note for note in notes if (note.kind in ("long_text", "long_word")) == for_phones]
        return grouped((note.kind, _advice(note, place(note.line))) for note in chosen)

    return [*sentences(False), *map(ScreenNote, sentences(True))]


def _advice(note: Note, place: str) -> str:
    values = note.values
    text = quoted(values.get("text", ""))
    match note.kind:
        case "duplicate":
            return f"{place} is a duplicate of {values['earlier']} ({text}). Both are dealt."
        case "shared":
            return f"{text} is a duplicate, with {values['partners']} different partners. Any of them matches."
        case "in_two_units":
            outcome = "It is in both, and learnt once" if values["is_same_pair"] else "Together, either partner matches"
            return f"{text} is in two units, {quoted(values['first'])} and {quoted(values['second'])}. {outcome}."
        case "long_text":
            return f"{text} is too long to read easily on a phone. Keep it to {values['most']} letters."
        case "long_word":
            return f"{text} is too long for one line on a phone. Add a hyphen or a space where it may break."
        case "mute_name":
            return f"The name {values['name']} tells a blind player nothing. Name or describe it after what it shows."
    raise ValueError(note.kind)


def units_seen(units: list[Unit], was_asked: bool) -> list[str]:
    """For a deck that is left with no units. These are what its source has."""
    titles = [quoted(unit["title"]) for unit in units if unit["pairs"] and unit["title"]]
    if was_asked:
        return ['Found no units. Put a heading such as "Unit 1" above each, or give --unit-column.']
    if len(titles) < 2:
        return []
    return [f"Saw {len(titles)} units, such as {titles[0]} and {titles[1]}, and mixed them. --units keeps them apart."]


def settled(notes: list[Note]) -> list[str]:
    return grouped((note.kind, _settled(note)) for note in notes)


def _settled(note: Note) -> str:
    title = quoted(note.values["title"])
    match note.kind:
        case "empty_unit":
            return f"Left out the unit {title}, which is empty of pairs."
        case "small_unit":
            what = f"The unit {title} has only one pair" if note.values["title"] else "One pair is under no heading"
            return f"{what}, too few to play, so it joins {quoted(note.values['joined'])}."
        case "untitled_unit":
            return f"Some pairs are under no heading, so their unit is called {title}. Give it a title."
        case "same_title":
            return f"Two units are called {title}, so the later is now {quoted(note.values['renamed'])}."
    raise ValueError(note.kind)


def bad_row(note: Note, separator: str) -> str:
    values = note.values
    text = quoted(values.get("text", ""))
    match note.kind:
        case "no_partner" if not separator or separator == "labels":
            return f"{text} has no partner. Add its other side, or delete it."
        case "no_partner":
            after = f"{'after' if values['side'] else 'before'} {separator_words(separator)}"
            return f"{text} has no partner. Add its other side {after}, join it to the line above, or delete the line."
        case "extra_cells":
            mend = "put quotes round a cell that holds the separator" if separator in (",", ";") else "reword it"
            return f"{text} has more cells than the other lines. Remove one, or {mend}."
        case "cell_too_long":
            return f"a cell is over {values['most']:,} characters long. Shorten it."
    raise ValueError(note.kind)


def bad_rows_error(bad_rows: list[tuple[int, str]], origin: Origin, separators: list[str]) -> LinnetError:
    (line, first), *others = bad_rows
    lines = [first, *(f"  {origin.place(line)}: {fault}" for line, fault in others[: MOST_BAD_ROWS - 1])]
    if len(bad_rows) > MOST_BAD_ROWS:
        lines.append(f"  and {len(bad_rows) - MOST_BAD_ROWS:,} more.")
    mends: list[Mend] = [{"separator": name} for name in separators[:2]]
    return MendableError(origin.fault(line, "\n".join(lines)), [*mends, SKIPPING])


def skipped_rows(bad_rows: list[tuple[int, str]], origin: Origin) -> str:
    """One note, which names each."""
    lines = [f"{origin.place(line)}: {fault}" for line, fault in bad_rows]
    return f"Skipped {lines[0]}" if len(lines) == 1 else "\n  ".join([f"Skipped {len(lines):,} bad rows.", *lines])


def two_readings(names: list[str], origin: Origin, line: int) -> LinnetError:
    in_order = sorted(names, key=lambda name: name != " - ")
    marks = " or by ".join(PLURALS.get(name) or separator_words(name) for name in in_order)
    error = origin.fault(line, f"the sides could be divided by {marks}. Choose one, or reword the list.")
    return MendableError(error, [{"separator": name} for name in names])


def odd_lines(note: Note, origin: Origin) -> LinnetError:
    first, last = note.line, note.values["last"]
    message = (
        f"there is an odd number of lines from here to line {last}, so one has no partner. Add it, or delete that."
    )
    spans = [f"{first + 1}-{last}", f"{first}-{last - 1}"] if note.values["is_all"] else []
    return MendableError(origin.fault(first, message), [{"rows": span} for span in spans])


def too_many_units(origin: Origin) -> LinnetError:
    return origin.error(f"has more than {MAX_UNITS} units. Split it into smaller decks, or leave out --units.")


def stopped(fault: Note, reading: Reading, origin: Origin) -> LinnetError:
    values = fault.values
    if fault.kind == "too_many_rows":
        return origin.error(f"has more than {values['most']:,} rows. Split it into smaller decks.")
    if fault.kind == "too_many_units":
        return too_many_units(origin)
    rows = [ListRow(0, reading.names), *reading.rows]
    columns = range(max(len(row.cells) for row in rows))
    cells = [next((row.cell(at) for row in rows if row.cell(at)), "") for at in columns]
    entries = [f"{number} {quoted(cell)}" for number, cell in enumerate(cells, 1) if cell]
    menu = ", ".join(entries[:MOST_COLUMNS] + ["…"] * (len(entries) > MOST_COLUMNS))
    match fault.kind:
        case "many_columns":
            message = f"there are {len(entries)} columns ({menu}). Keep the two that are the sides, or choose them."
            mends: list[Mend] = [{"columns": f"{one + 1},{other + 1}"} for one, other in values["likeliest"]]
            if not reading.names and reading.separator in ("", "\t", "spaces"):  # Perhaps a grid of single words.
                mends.insert(0 if len(reading.rows) < len(entries) else 2, {"separator": "words"})
            return MendableError(origin.fault(fault.line, message), mends)
        case "no_column":
            return origin.error(f"has no column {quoted(values['name'])}. Choose from {menu}.")
        case "bad_columns":
            return LinnetError(
                f"--columns takes two names or numbers, not {quoted(values['wanted'])}. Try --columns 1,2, or 1+2,3."
            )
    raise ValueError(fault.kind)
