"""Writes CSV whose text stays text in a spreadsheet, and which reads back the same."""

from game_py.lists.column_names import is_heading, language_heading
from game_py.lists.emoji_cells import cell_of
from game_py.plumbing import Pattern
from game_py.schema import Side, Unit

# A word joiner. The usual apostrophe would be seen, in a spreadsheet and on the cards of Anki and Quizlet.
GUARD = "\u2060"
BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel takes the file for a code page.
PLAIN_NUMBER = Pattern("0|[1-9][0-9]{0,10}")
MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would run as a formula, or rewrite as a number, a date, a time or a truth.
NOT_KEPT = Pattern(
    f"^[ \t\n]*[-=+@#＝＋－＠'{GUARD}]|^(?:true|false)$"
    f"|^(?=.*[0-9])(?:[-0-9 .,:/%$€£¥()+]|e(?=[-+0-9])|[ap]m|{MONTH})+$",
    ignore_case=True,
)
RISKY_CELL = Pattern('(?<=[,;])(?= ?[-=+@＝＋－＠"])|(?<=[,;"])$')
NEEDS_QUOTES = Pattern('[,;|"\t\n\r]|^[^A-Za-z\u00c0-\u1fff\u2060\u3040-\ud7a3].* |^[A-Za-z]{1,4}[.)]|^[0-9]+[.)]')


def guarded(text: str) -> str:
    """For a cell of someone's words. A whole number needs no guard, since it is shown as it was typed."""
    return GUARD + text if NOT_KEPT.search(text) and not PLAIN_NUMBER.matches(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith(GUARD) and cell != GUARD else cell


def csv_text(rows: list[list[str]]) -> str:
    """A whole file, to be saved as UTF-8. Whichever cells are text must be `guarded` already."""
    return BYTE_ORDER_MARK + "".join([",".join([_quoted(cell) for cell in row]) + "\r\n" for row in rows])


def deck_csv(
    pairs: list[list[Side]], units: list[Unit], languages: list[str], title: str = "", headings: list[str] | None = None
) -> str:
    """A picture or a sound gives its name in words, and a formula its LaTeX. A unit may be of any size."""
    names = [language_heading(tag) for tag in languages]
    if len(names) != 2 or not all(names) or names[0] == names[1]:
        are_known = headings and all(is_heading(name) and not NEEDS_QUOTES.search(name) for name in headings)
        names = headings if headings and are_known else ["Front", "Back"]  # Others would come back as a pair.
    rows = [[guarded(side["math"]["source"] if "math" in side else cell_of(side)) for side in pair] for pair in pairs]
    for unit in units:
        # Under the heading "Unit", a bare 3 would come back as "Unit 3".
        name = GUARD + unit["title"] if PLAIN_NUMBER.matches(unit["title"]) else guarded(unit["title"])
        for place in unit["pairs"]:
            rows[place].append(name)
    headers = ["separator:comma", "html:false"]  # Or Anki would split at any colon or semicolon, and take a < for HTML.
    if title.strip():  # Anki allows no quotes round such a line, so a spreadsheet may find several cells in it.
        headers.append("deck:" + RISKY_CELL.replace(" ".join(title.split()), GUARD))
    # To Anki this is a comment. As "#columns:", it would leave empty any field that has another name.
    headers.append(",".join([*names, *(["Unit"] if units else [])]))
    return BYTE_ORDER_MARK + "".join(["#" + line + "\r\n" for line in headers]) + csv_text(rows)[1:]


def _quoted(cell: str) -> str:
    """Also one that begins as a list's bullets and numbers do, since those would be dropped."""
    return '"' + cell.replace('"', '""') + '"' if NEEDS_QUOTES.search(cell) else cell
