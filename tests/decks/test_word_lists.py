import csv
import datetime
import html
import io
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from game_py.lists.column_names import is_heading
from linnet_cli.errors import LinnetError
from tests.decks.helpers import joined, read, zipped

PAIRS = [("tree", "Bäume"), ("007", "3/4"), ("big", "groß")]


def delimited(rows, delimiter=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **dialect).writerows(rows)
    return text.getvalue()


def workbook(rows, formats=()):
    book, content = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in book.active.iter_rows():
        for cell in cells:
            cell.data_type = "s" if isinstance(cell.value, str) else cell.data_type
    for line, number_format in enumerate(formats, 1):
        book.active.cell(line, 2).number_format = number_format
    book.save(content)
    return content.getvalue()


def anki(rows):
    escaped = [[cell.replace("&", "&amp;").replace("<", "&lt;") for cell in row] for row in rows]
    notes = [["id", f"<b>{one}</b>", other, "tag"] for one, other in escaped]
    return "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n" + delimited(notes, "\t")


def markdown(rows):
    escaped = [[re.sub(r"([&<])", r"\\\1", cell) for cell in row] for row in rows]
    return "x | y\n--|--\n" + joined(escaped, " | ")


def open_document(rows):
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("table", "text"))
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    body = "".join(f"<table:table-row>{(cell * 2).format(*map(html.escape, row))}</table:table-row>" for row in rows)
    return zipped({"mimetype": "spreadsheet", "content.xml": f"<table:table {spaces}>{body}</table:table>"})


def pairs_of(letters):
    word = st.text(letters, min_size=1, max_size=6)
    cell = st.lists(word, min_size=1, max_size=3).map(" ".join).filter(lambda text: not is_heading(text))
    return st.lists(st.tuples(cell, cell), min_size=2, max_size=6)


WORDY = "abzäßé07/'&<図ש👧"
ANYTHING = WORDY + ',;"-='
FORMS = {
    "csv": ("list.csv", WORDY + ',"-=', delimited),
    "semicolons": ("list.csv", WORDY + ';"-=', lambda rows: delimited(rows, ";")),
    "declared": ("list.csv", ANYTHING, lambda rows: "sep=;\n" + delimited(rows, ";")),
    "all quoted": ("list.csv", ANYTHING, lambda rows: delimited(rows, quoting=csv.QUOTE_ALL)),
    "tsv": ("list.tsv", ANYTHING, lambda rows: delimited(rows, "\t")),
    "quizlet": ("list.txt", WORDY + ",;-=", lambda rows: joined(rows, "\t")),
    # Between digits, a dash may be a minus.
    "dashes": ("list.txt", WORDY.replace("07", "") + ';"', lambda rows: joined(rows, " - ")),
    "equals": ("list.txt", WORDY + ',;"-', lambda rows: joined(rows, " = ")),
    "anki": ("list.txt", ANYTHING, anki),
    "blocks": ("list.txt", ANYTHING, lambda rows: "".join(f"Q: {one}\nA: {other}\n" for one, other in rows)),
    "markdown": ("list.md", WORDY + ',;"=', markdown),
    "json": ("list.json", ANYTHING, json.dumps),
    "ods": ("list.ods", ANYTHING, open_document),
    "xlsx": ("list.xlsx", ANYTHING, workbook),
}


@pytest.mark.parametrize("form", FORMS)
@given(st.data(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n", "\r"]))
def test_any_pairs_in_any_form_read_back_the_same(tmp_path, form, data, encoding, line_end):
    name, letters, write = FORMS[form]
    pairs = data.draw(pairs_of(letters))
    content = write(pairs)
    if isinstance(content, str):
        content = content.replace("\r\n", "\n").replace("\n", line_end).encode(encoding)
    assert read(tmp_path, name, content)[0] == pairs


CLEAN = joined(PAIRS, ",")


@pytest.mark.parametrize(
    ("name", "content", "reported"),
    [
        ("a.csv", ("Front;Back\n" + joined(PAIRS, ";")).encode("cp1252"), ["Windows-1252", "semicolon", "header"]),
        ("a.txt", joined(PAIRS, "\t").encode("utf-16-le"), ["UTF-16"]),
        ("a.csv", "Week 2,\n,\nterm,definition\n" + CLEAN + ",\n\n", ["title", "header"]),
        ("a.csv", "Unit 3, week 2\n\nEnglish (UK),Deutsch\n" + CLEAN, ["title", "header"]),
        ("a.csv", "# Made on Monday\n# For class 4\n" + CLEAN, ["line 1", "line 2"]),
        ("a.csv", "".join(f',{one} , "{other}",\n' for one, other in PAIRS), []),
        ("a.csv", "".join(f"{n},{one},{other}\n" for n, (one, other) in enumerate(PAIRS, 1)), ["columns 2 and 3"]),
        ("a.csv", "Notes,Front,Back\n" + "".join(f"x,{one},{other}\n" for one, other in PAIRS), ["columns 2 and 3"]),
        ("a.txt", "Nature - easy\nEnglish - German\n" + joined(PAIRS, " - "), ["title", "header"]),
        ("a.csv", "Unit 3, nature\nterm,definition\n" + CLEAN, ["title", "header"]),
        ("a.txt", "tree\t\tBäume\n007\t\t\t3/4\nbig\tgroß", []),
        ("a.txt", "tree- Bäume\n007\xa0-\xa03/4\nbig–groß", ["a dash"]),
        ("a.txt", "tree - Bäume\n007 = 3/4\nbig – groß", ["separator"]),
        ("a.txt", anki(PAIRS).replace("groß", "groß&nbsp;[sound:big.mp3]"), ["sound on line 7"]),
        ("a.XLSX", workbook([["Week 2"], [], ["Word", "Meaning"], *PAIRS]), ["title", "header"]),
    ],
)
def test_untidy_files_give_the_clean_deck_and_report_each_guess(tmp_path, name, content, reported):
    pairs, warnings = read(tmp_path, name, content)
    assert pairs == PAIRS
    assert [guess for guess in reported if guess not in warnings] == []


def test_a_clean_file_needs_no_guess(tmp_path):
    assert read(tmp_path, "a.csv", CLEAN) == (PAIRS, "")


@pytest.mark.parametrize(
    ("content", "pairs"),
    [
        ('"so" good\t5" nail\n"Hi, you"\ta; b', [('"so" good', '5" nail'), ('"Hi, you"', "a; b")]),
        ('"open\tx\ny\tshut"', [('"open', "x"), ("y", 'shut"')]),
        ("5 - 3 = 2\n9 - 1 = 8", [("5 - 3", "2"), ("9 - 1", "8")]),
        ("5 - 3=2\n9 - 1=8", [("5 - 3", "2"), ("9 - 1", "8")]),
        ("half;0,5\nquarter;0,25", [("half", "0,5"), ("quarter", "0,25")]),
        ("run - laufen, rennen\nso - na, dann", [("run", "laufen, rennen"), ("so", "na, dann")]),
        ("cat\nwell, well\ndog", [("cat", "cat"), ("well, well", "well, well"), ("dog", "dog")]),
        ("English\tEnglisch\nFrench\tFranzösisch", [("English", "Englisch"), ("French", "Französisch")]),
        ("left\tright\nfront\tback", [("left", "right"), ("front", "back")]),
    ],
)
def test_what_looks_like_structure_but_is_text(tmp_path, content, pairs):
    assert read(tmp_path, "a.txt", content)[0] == pairs


def test_another_alphabets_legacy_encoding_is_detected(tmp_path):
    pairs = [("dog", "собака"), ("good morning", "доброе утро"), ("library", "библиотека"), ("thanks", "спасибо")]
    assert read(tmp_path, "a.csv", joined(pairs, ",").encode("cp1251"))[0] == pairs


def test_columns_and_header_override_the_guesses(tmp_path):
    table = "No,Noun,Plural\n1,ox,oxen\n2,foot,feet\n"
    assert read(tmp_path, "a.csv", table, columns="plural, NOUN")[0] == [("oxen", "ox"), ("feet", "foot")]
    assert read(tmp_path, "a.csv", table, columns="2,3", header=True)[0] == [("ox", "oxen"), ("foot", "feet")]
    assert read(tmp_path, "a.csv", "front,back\nup,down", header=False)[0] == [("front", "back"), ("up", "down")]
    with pytest.raises(LinnetError, match=r'no column "Verb"\. Choose from 1 "No", 2 "Noun"'):
        read(tmp_path, "a.csv", table, columns="Noun,Verb")


def test_workbook_cells_read_as_they_are_shown(tmp_path):
    cells = [
        (7, "000", "007"),
        (0.75, "# ?/?", "3/4"),
        (0.1 + 0.2, "General", "0.3"),
        (12.0, "General", "12"),
        (0.25, "0%", "25%"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (datetime.datetime(2026, 3, 4), "m/d", "3/4"),
        (datetime.time(9, 30), "h:mm", "9:30"),
        (True, "General", "TRUE"),
        (5, "[$£-809]#,##0.00", "£5.00"),
        (-5, '"$"0.00', "-$5.00"),
        (-5, "0_);[Red]\\(0\\)", "(5)"),
        (5, 'General" kg"', "5 kg"),
        (5, "@", "5"),
        (0.5, "?/8", "4/8"),
        (1.5, "?/?", "3/2"),
        (1.5, "#\\ ?/?", "1 1/2"),
        (0.125, "0.00", "0.13"),
        (2.5, "0", "3"),
        (1 / 3, "0.##", "0.33"),
        (3e8, "0.00E+00", "3.00E+08"),
        (datetime.time(13, 30), "h:mm AM/PM", "1:30 PM"),
        (datetime.time(0, 2, 30), "mm:ss", "02:30"),
        (datetime.datetime(2026, 3, 4), "d mmmm yyyy", "4 March 2026"),
        (5551234, "000-0000", "5551234"),
    ]
    content = workbook([[f"row {n}", cell[0]] for n, cell in enumerate(cells)], [cell[1] for cell in cells])
    pairs, warnings = read(tmp_path, "a.xlsx", content)
    assert [other for _, other in pairs] == [cell[2] for cell in cells]
    assert "Line 7 holds a date" in warnings
    assert f"Line {len(cells)} holds a number in a format that Linnet cannot follow" in warnings


def test_ankis_raised_and_lowered_text_keeps_its_meaning(tmp_path):
    content = "#html:true\n10<sup>2</sup>\tH<sub>2</sub>O\ne<sup>x</sup>\t<ruby>猫<rp>(</rp><rt>ねこ</rt></ruby>"
    assert read(tmp_path, "a.txt", content)[0] == [("10²", "H₂O"), ("e^(x)", "猫")]


@pytest.mark.parametrize(
    ("content", "count", "note"),
    [
        ("English,German\nquestion,Frage\nanswer,Antwort", 2, "Took line 1"),
        ("State,Capital\nOhio,Columbus\nUtah,Salt Lake City", 3, "Kept line 1 as a pair"),
        ("English,Englisch\nFrench,Französisch", 2, "Kept line 1 as a pair"),
        ("Animals,easy\nterm,definition\nox,Ochse", 3, "Kept line 2 as a pair"),
        ('a,b\nc,"d\ne,f', 3, "A quote is out of place on line 2"),
        ('a,"5 nail\nb,c\nd,6"\ne,f', 2, "A quote on line 1 makes one cell of all up to line 3"),
        ("<b>ox</b>,Ochse\nhen,Henne", 2, "Line 1 has markup"),
    ],
)
def test_a_doubt_is_reported(tmp_path, content, count, note):
    pairs, warnings = read(tmp_path, "a.csv", content)
    assert (len(pairs), note in warnings) == (count, True)


def test_quotes_beside_accents_are_still_windows_1252(tmp_path):
    pairs = [("is", "“è”"), ("so", "così"), ("created", "créé…")]
    assert read(tmp_path, "a.csv", joined(pairs, ",").encode("cp1252"))[0] == pairs


FAULTS = [
    ("a.txt", "a\tb\nc\td\n(or: e)\nf\tg", r'line 3: "\(or: e\)" has no partner. Add its other side after a tab'),
    ("a.csv", "a,b\nwell, so,c\nd,e", "line 2: .* more cells"),
    ("a.txt", "a - b\nc - d - e\nf - g", "line 2: .* more cells"),
    ("a.csv", "a,b,c\nd,e,f", "line 1: there are 3 columns .*\n  --columns 1,2 gives"),
    ("a.txt", "5 - 3,2\n9 - 4,5", "line 1: .* dashes or by commas"),
    ("a.csv", "a,b;c\nd,e;f", "line 1: .* commas or by semicolons"),
    ("a.csv", "front,back\na,\nb,", "line 2: .* has no partner"),
    ("a.csv", "ä,ö\nü,ß\n".encode() + b"x,\xe4", "line 3: some letters are damaged"),
    ("a.csv", b"a,b\nc\0,d\ne,f", "line 2: this is binary data"),
    ("a.csv", "a,b\nc," + "d" * 1001, "line 2: a cell is over 1,000"),
    ("a.csv", "a,b\n" * 20_001, "more than 20,000 rows"),
    ("a.csv", "", "is empty"),
    ("a.csv", "front,back\n", "is empty"),
    ("a.csv", "a,b", "only one pair"),
    ("a.txt", "cat dog horse cow", "only one pair.*\n  --separator words gives 4 pairs"),
    ("a.xlsx", "nothing", "is damaged"),
    ("a.xlsx", zipped({"xl/sharedStrings.xml": b" " * 41_000_000}), "inflates to over 40 MB"),
    ("a.numbers", "", "cannot read .numbers files"),
]


@pytest.mark.parametrize(("name", "content", "message"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_fault_names_the_file_and_the_cause(tmp_path, name, content, message):
    with pytest.raises(LinnetError, match=f"{name}.* {message}"):
        read(tmp_path, name, content)


def test_duplicates_and_long_text_are_warned_of(tmp_path):
    _, warnings = read(tmp_path, "a.csv", "a,b\nc,d\na,b\ne,d\nf," + "long " * 9)
    assert "line 3 is a duplicate of line 1" in warnings
    assert '"d" is a duplicate, with 2 different partners' in warnings
    assert "too long to read easily on a phone" in warnings


def test_ankis_own_maths_tags_and_code_blocks(tmp_path):
    content = "#html:true\nsquare\t[$$]x^2[/$$]\nliterals<pre>let x</pre>\t[$]y[/$]"
    assert read(tmp_path, "a.txt", content)[0] == [("square", r"\[x^2\]"), ("literals\nlet x", r"\(y\)")]
