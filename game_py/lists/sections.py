"""Finds how a list is divided into units: by what its format says, by a column, or by headings among its rows."""

from game_py.document.limits import MAX_UNITS
from game_py.lists.column_names import unit_rank
from game_py.lists.header import COMMENT, is_lone_title, is_unlike_in_case, names_columns
from game_py.lists.rows import APART, COLON, NUMBERED, UNLIKE, Heading, ListRow, ListTable, spread
from game_py.lists.spreadsheet import unguarded
from game_py.lists.unit_names import DIGITS, is_unit_heading, is_unit_title
from game_py.plumbing import Pattern
from game_py.schema import Unit

HASHES = Pattern(r"^(#{1,6}) *")
TRIMMINGS = Pattern(r"^[#=*_ -]+|[#=*_ :：-]+$")
BARE_NUMBER = Pattern(r"[0-9]+(?:\.[0-9]+)?")
LONGEST_HEADING = 60
CARDS_COMPARED = 20


class Sections:
    """The units that a list seems to have, as its source gives them. `units.settle_units` makes them fit to play."""

    def __init__(self, column: int = -1) -> None:
        self.titles: list[str] = []  # One more than the limit, at most.
        self.above = ""  # A heading above them all, such as a course's name.
        self.of_line: dict[int, int] = {}  # Each row's place among the titles.
        self.column = column  # That names them, if one does.

    def units(self, lines: list[int]) -> list[Unit]:
        """For pairs from those lines."""
        units: list[Unit] = [{"title": unguarded(title), "pairs": []} for title in self.titles]
        for place, line in enumerate(lines if units else []):
            units[self.of_line[line]]["pairs"].append(place)
        return units


def find_headings(table: ListTable) -> list[Heading]:
    """Those that the format marks, and the rows that look like one, in order."""
    rows, known = table.rows, {each.line: Heading(each.line, _title(each.title), each.level) for each in table.headings}
    has_pairs = len([row for row in rows if row.filled > 1]) * 2 > len(rows)
    steps = spread(list(range(1, len(rows))), 40)
    is_double_spaced = len([at for at in steps if rows[at].line > rows[at - 1].line + 1]) * 3 > len(steps) * 2
    found = []
    for at, row in enumerate(rows):
        if row.line in known:
            if row.filled > 1 and names_columns(row):
                del known[row.line]
        elif row.filled == 1:
            is_apart = at == 0 or (row.line > rows[at - 1].line + 1 and not is_double_spaced)
            found += _lone_heading(table, at, is_apart) if has_pairs else _heading_among_cards(row)
        elif _is_divided_heading(row, table):
            found.append(Heading(row.line, ": ".join([cell for cell in row.cells if cell]), NUMBERED))
    if len(found) * 2 > len(rows):
        found = []  # They are the cards.
    if table.has_outline() or len([each for each in found if each.level < NUMBERED]) > 1:
        found = [each for each in found if each.is_sure or each.level < APART]
    return sorted([*known.values(), *found], key=lambda heading: heading.line)


def _lone_heading(table: ListTable, at: int, is_apart: bool) -> list[Heading]:
    row = table.rows[at]
    typed = _heading_among_cards(row)
    if typed:
        return [Heading(row.line, typed[0].title, typed[0].level)]
    below = [each for each in table.rows[at + 1 : at + CARDS_COMPARED] if each.filled > 1]
    if not below or COMMENT.search(row.text()):
        return []
    title = _title(row.text())
    lost_its_colon = table.separator.strip() in (":", "：") and len(row.cells) == 2 and row.cells[0] != ""
    if lost_its_colon and ((is_apart and at > 0) or is_unlike_in_case(row, below)):
        return [Heading(row.line, title, COLON)]
    looks_like_one = is_lone_title(row, table.rows[at + 1], below, table)
    if row.line in table.marked or (is_apart and row.cells[0] != "" and (at > 0 or looks_like_one)):
        return [Heading(row.line, title, APART, is_sure=False)]
    return [Heading(row.line, title, UNLIKE, is_sure=False)] if looks_like_one else []


def _heading_among_cards(row: ListRow) -> list[Heading]:
    """By its text alone, since in a list of one column every row is a lone cell."""
    text = row.text()
    hashes = HASHES.search(text) if text[:1] == "#" else []
    if hashes and (COMMENT.search(text) or text.startswith(hashes[1] + " ")) and _title(text):
        return [Heading(row.line, _title(text), len(hashes[1]), is_sure=hashes[0] != hashes[1])]
    if is_unit_title(text):
        return [Heading(row.line, _title(text), NUMBERED, is_sure=is_unit_heading(text))]
    return [Heading(row.line, _title(text), COLON, is_sure=False)] if text[-1:] in ":：" and _title(text) else []


def _is_divided_heading(row: ListRow, table: ListTable) -> bool:
    """As in "Unit 3 - Animals", but not "Lesson 3 - Lección 3", nor a row of a table that has its unit first."""
    first = row.cells[0]
    may_be_wider = table.separator not in ("", ",", ";", "\t", "|")
    if not ((row.filled == 2 or may_be_wider) and len(first) <= LONGEST_HEADING and is_unit_heading(first)):
        return False
    rest = ListRow(0, row.cells[1:]).text()
    return not (is_unit_title(rest) or (rest[-1:].isdigit() and DIGITS.search(first) == DIGITS.search(rest)))


def _title(text: str) -> str:
    return TRIMMINGS.replace(text, "")


def unit_starts(headings: list[Heading], rows: list[ListRow]) -> list[Heading]:
    """Those that begin a unit. A course's title is above them, and "Nouns" and "Verbs" may be inside each."""
    levels = sorted({heading.level for heading in headings})
    repeated = [level for level in levels if len([each for each in headings if each.level == level]) > 1]
    if len(repeated) > 1 and repeated[1] < NUMBERED and not _parts_the_pairs(repeated[0], headings, rows):
        repeated = repeated[1:]
    numbered = [
        level
        for level in repeated
        if len([each for each in headings if each.level == level and is_unit_title(each.title)]) > 1
    ]
    if not repeated:
        return headings
    # A heading that the format marks outranks any that is only typed.
    chosen = ([level for level in numbered if level < NUMBERED or repeated[0] >= NUMBERED] or repeated)[0]
    # Typed headings have no order of their own, so one kind is inside another only if it ever comes straight below it.
    inside = [
        headings[at].level
        for at in range(1, len(headings))
        if headings[at - 1].level == chosen and headings[at].line <= headings[at - 1].line + 2
    ]
    peers = [level for level in (COLON, APART) if chosen >= NUMBERED and level not in inside]
    return [heading for heading in headings if heading.level <= chosen or heading.level in peers]


def _parts_the_pairs(level: int, headings: list[Heading], rows: list[ListRow]) -> bool:
    """Rather than having them all under one of its headings."""
    lines = [row.line for row in rows if row.filled > 1] or [row.line for row in rows]
    return any(each.level == level and lines[0] < each.line < lines[-1] for each in headings)


def by_headings(starts: list[Heading], rows: list[ListRow]) -> Sections:
    """A heading with no rows is an empty unit, unless it is a title at the top or stands above the next."""
    sections = Sections()
    if not starts:
        return sections
    at = 0
    for row in rows:
        passed = []
        while at < len(starts) and starts[at].line <= row.line:
            passed.append(starts[at])
            at += 1
        if passed or not sections.titles:
            title = passed[-1].title if passed else ""
            empty = [each.title for each in passed[:-1] if _is_empty_unit(each, passed[-1], not sections.titles)]
            if passed[1:] and not (sections.titles or empty):
                sections.above = passed[0].title
            if empty or sections.titles[-1:] != [title]:  # Or else it only comes again, for a new page.
                sections.titles = [*sections.titles, *empty, title][: MAX_UNITS + 1]
        sections.of_line[row.line] = len(sections.titles) - 1
    return sections


def _is_empty_unit(heading: Heading, next_one: Heading, is_at_top: bool) -> bool:
    return heading.level == next_one.level and (is_unit_title(heading.title) or not is_at_top)


def by_titles(titles: list[str], rows: list[ListRow], column: int = -1) -> Sections:
    """From each row's own title. Where it has none it goes on from the row above, as under a merged cell."""
    sections = Sections(column)
    known, place = sections.titles, -1
    for at, row in enumerate(rows):
        title = titles[at]
        if place < 0 or (title and title != known[place]):
            if title not in known and len(known) <= MAX_UNITS:
                known.append(title)
            place = known.index(title) if title in known else MAX_UNITS
        sections.of_line[row.line] = place
    return sections


def by_column(column: int, names: list[str], rows: list[ListRow]) -> Sections:
    """Under the heading "Lesson", 3 becomes "Lesson 3"."""
    sections = by_titles([row.cell(column) for row in rows], rows, column)
    name = _title(names[column]) if column < len(names) else ""
    sections.titles = [f"{name} {title}" if name and BARE_NUMBER.matches(title) else title for title in sections.titles]
    return sections


def guess_unit_column(names: list[str], rows: list[ListRow]) -> int:
    """One that is headed as units are, or full of titles such as "Unit 3", beside two others. Otherwise -1."""
    top = rows[:CARDS_COMPARED]
    if max([row.filled for row in top]) < 3:
        return -1
    ranked = sorted([(unit_rank(name), column) for column, name in enumerate(names) if unit_rank(name)])
    titled = [at for at in range(len(top[0].cells)) if all(is_unit_title(row.cell(at)) for row in top)]
    found = [column for column in [each for _, each in ranked] + titled if _changes_seldom(column, rows)]
    return found[0] if found else -1


def _changes_seldom(column: int, rows: list[ListRow]) -> bool:
    """Unlike a column of topics that are the questions themselves."""
    values = {row.cell(column) for row in rows} - {""}
    return 1 < len(values) <= max(2, len(rows) * 2 // 3)
