"""Works out what divides a text list's lines into cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from linnet_cli.decks.rows import Row, WordList, tidy_rows
from linnet_cli.errors import LinnetError

NAMES = {"\t": "a tab", ";": "a semicolon", ",": "a comma", "|": "a bar", ":": "a colon", " ": "a space"}
SAMPLE_LINES = 500


@dataclass(frozen=True)
class Separator:
    name: str
    delimiter: str = ""  # One character, for cells that may be in quotes as in CSV.
    pattern: str = ""  # Or a regular expression, for cells that are taken as they stand.

    def split(self, text: str, word_list: WordList, *, strict: bool = True) -> list[Row]:
        return tidy_rows(word_list.path, self._numbered(text, word_list, strict))

    def _numbered(self, text: str, word_list: WordList, strict: bool) -> Iterator[tuple[int, list[str]]]:
        if self.pattern:
            pattern = re.compile(self.pattern)
            yield from ((number, pattern.split(line)) for number, line in enumerate(io.StringIO(text), 1))
            return
        reader = csv.reader(io.StringIO(text), delimiter=self.delimiter, skipinitialspace=True, strict=strict)
        line = 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error:
            raise word_list.fault(
                line, 'a quote is out of place. Close it, or write it twice in a quoted cell: "say ""hi""".'
            ) from None


def delimited(delimiter: str) -> Separator:
    return Separator(NAMES.get(delimiter, repr(delimiter)), delimiter=delimiter)


PLAIN_TAB = Separator(NAMES["\t"], pattern="\t")
SEMICOLON, COMMA = delimited(";"), delimited(",")
DASH = Separator('" - "', pattern=r"\s[-–—]\s(?=.)")
TYPED_BY_HAND = [
    Separator('" = "', pattern=r"\s=\s(?=.)"),
    Separator('"="', pattern="="),
    DASH,
    Separator('" - " or " = "', pattern=r"\s[-–—=]\s(?=.)"),
]
UNCOMMON = [
    delimited("|"),
    Separator("a dash", pattern=r"\s+[-–—]\s*(?=.)|-\s+(?=.)|(?<=\D)[–—]"),  # Unevenly spaced.
    Separator('": "', pattern=": "),
]
WHOLE_LINE = Separator("", pattern=r"(?!)")


def choose_separator(text: str, word_list: WordList) -> Separator:
    """The one that divides most lines alike. A tie goes to the likelier for this kind of file."""
    sample = "\n".join([line for line in text.split("\n") if line.strip()][:SAMPLE_LINES])
    suffix = word_list.path.suffix.lower()
    tab = _tab_separator(text, word_list)
    in_csv = suffix == ".csv"
    # Hardly anyone types a tab inside a word, so a share of them settles it.
    if len(re.findall(r"\S *\t+ *\S.*", sample)) > (sample.count("\n") + 1) * (0.5 if in_csv else 0.2):
        return tab
    candidates = [SEMICOLON, COMMA, *TYPED_BY_HAND] if in_csv else [*TYPED_BY_HAND, SEMICOLON, COMMA]
    fits = {option: _fit(option.split(sample, word_list, strict=False)) for option in candidates + UNCOMMON}
    best = max(fits, key=lambda option: fits[option])
    if suffix == ".tsv" and fits[best][0] < 1:
        return tab
    if fits[best][0] < 0.5:
        return _one_column(sample, tab, in_csv)
    if best is DASH and fits[DASH] == fits[COMMA] and ", " not in sample:
        raise _ambiguous(word_list, "dashes or by commas", "sep=- or sep=,")
    if best is SEMICOLON and fits[SEMICOLON] == fits[COMMA]:
        return _comma_or_semicolon(sample, word_list)
    return best


def _fit(rows: list[Row]) -> tuple[float, bool]:
    """The share of rows that divide into the usual number of cells, and whether that is two."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if not widths:
        return 0, False
    width, count = widths.most_common(1)[0]
    return count / len(rows), width == 2


def _tab_separator(text: str, word_list: WordList) -> Separator:
    """Spreadsheets quote only the cells that need it, or all. Quizlet quotes none, and its quotes are text."""
    needs_quotes = '"\t\n' if word_list.path.suffix.lower() == ".txt" else '"\t\n,;'
    needless = re.search(f'(?:^|\t)"[^{needs_quotes}]*"(?=\t|$)', text, re.MULTILINE)
    cell = r'(?:"(?:[^"]|"")*+"|[^"\t\n][^\t\n]*+|)'
    well_formed = re.fullmatch(f"(?:{cell}[\t\n])*+{cell}", text)
    all_quoted = re.fullmatch(r'(?:"(?:[^"]|"")*+"|\s)*+', text)
    swallows_a_row = re.search(r'(?:^|\t)"[^"\n]*\t[^"\n]*\n', text, re.MULTILINE)
    return delimited("\t") if well_formed and not swallows_a_row and (all_quoted or not needless) else PLAIN_TAB


def _one_column(sample: str, tab: Separator, in_csv: bool) -> Separator:
    if "\t" in sample:
        return tab
    if in_csv:
        return SEMICOLON if re.search(r";\s*$", sample, re.MULTILINE) else COMMA
    return WHOLE_LINE


def _comma_or_semicolon(sample: str, word_list: WordList) -> Separator:
    """Both divide every line. The one that people follow with a space, or put in a decimal, is text."""
    if re.fullmatch(r'(?:"(?:[^"]|"")*+"[,;\n]?)++', sample):  # Every cell is in quotes.
        return SEMICOLON if ";" in re.sub(r'"[^"]*"', "", sample) else COMMA
    commas_are_text = not re.search(r",(?! )(?<!\d,)|(?<=\d),(?![\d ])", sample)
    semicolons_are_text = not re.search(r";(?! )", sample)
    if commas_are_text == semicolons_are_text:
        raise _ambiguous(word_list, "commas or by semicolons", "sep=, or sep=;")
    return SEMICOLON if commas_are_text else COMMA


def _ambiguous(word_list: WordList, readings: str, lines: str) -> LinnetError:
    return word_list.fault(1, f"the sides could be divided by {readings}. Add a first line that reads {lines}")
