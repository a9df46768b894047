import datetime
import io
import re
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions
from linnet_cli.sources.own_deck import read_deck
from tests.decks.helpers import FARM, FILES, deck_of, labels, parts, png, read, units, zipped


def workbook(rows, change=lambda sheet: None):
    book, content = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(content)
    return content.getvalue()


def embolden(*lines):
    def change(sheet):
        for line in lines:
            for cell in sheet[line]:
                cell.font = Font(bold=True)

    return change


def paste(*places):
    def change(sheet):
        for place, colour in zip(places, ["red", "blue", "green", "black"], strict=False):
            sheet.add_image(Image(io.BytesIO(png(colour))), place)

    return change


@pytest.mark.parametrize("name", ["rich.xlsx", "rich.ods", "rich.xls"])
def test_every_kind_of_workbook_reads_as_it_is_shown(name):
    deck = read_deck(FILES / name)
    assert labels(deck) == [("2³", "8"), ("H₂O", "water"), ("half", "50%"), ("Bond", "007"), ("two\nlines", "2")]
    assert deck.warnings[:2] == [
        'Read the sheet "Shown". --sheet picks another: 2 "Frozen", 3 "Pasted". --units makes a unit of each.',
        "Left out hidden row 4. Unhide a row to have it dealt.",
    ]


def test_a_sheet_is_chosen_by_name_or_number_and_rows_by_the_sheets_own_numbers():
    for sheet in ("frozen", 2, "2"):
        assert labels(read_deck(FILES / "rich.xlsx", ListOptions(sheet=sheet))) == FARM[:2]
    assert labels(read_deck(FILES / "rich.xlsx", ListOptions(rows="5-6"))) == [("half", "50%"), ("Bond", "007")]
    with pytest.raises(LinnetError, match=r'no sheet "9"\. Choose from 1 "Shown", 2 "Frozen"'):
        read_deck(FILES / "rich.xlsx", ListOptions(sheet=9))


@pytest.mark.parametrize(
    ("top", "change"),
    [
        ([("Beast", "Bête")], embolden(1)),
        ([("Beast", "Bête")], lambda sheet: setattr(sheet, "freeze_panes", "A2")),
        ([("Beast", "Bête")], lambda sheet: sheet.add_table(Table(displayName="T", ref="A1:B5"))),
        ([("farm",), ("Beast", "Bête")], embolden(1, 2)),
        ([("Class 4", "Monday"), ("Beast", "Bête")], lambda sheet: setattr(sheet, "freeze_panes", "A3")),
        ([("farm",)], embolden(1)),
        ([("farm",)], lambda sheet: sheet.merge_cells("A1:B1")),
        ([], embolden(1, 2, 3, 4)),
    ],
)
def test_a_row_that_is_set_apart_is_a_header_or_a_title(tmp_path, top, change):
    assert read(tmp_path, "a.xlsx", workbook(top + FARM, change))[0] == FARM


@pytest.mark.parametrize("name", ["frozen.ods", "frozen.xls"])
def test_a_frozen_row_is_a_header_in_the_other_kinds_too(name):
    assert labels(read_deck(FILES / name)) == FARM


def test_a_list_pasted_into_one_column_is_divided(tmp_path):
    assert read(tmp_path, "a.xlsx", workbook([[" - ".join(pair)] for pair in FARM]))[0] == FARM


def test_a_formula_with_no_saved_value_is_named_unless_it_is_not_used(tmp_path):
    with pytest.raises(LinnetError, match="line 2: cell B2 is a formula with no saved value"):
        read(tmp_path, "a.xlsx", workbook([("a", "b"), ("2+2", "=2+2"), ("c", "d")]))
    assert read(tmp_path, "a.xlsx", workbook([(*pair, "=1") for pair in FARM]), columns="1,2")[0] == FARM


@pytest.mark.parametrize("name", ["rich.xlsx", "rich.ods"])
def test_pictures_pasted_over_cells_are_those_cells_cards(name):
    deck = read_deck(FILES / name, ListOptions(sheet="Pasted"))
    assert labels(deck) == [("A cat", "cat"), ("A dog", "dog"), ("A cow", "cow")]
    assert len({one.picture.digest for one, _ in deck.pairs}) == 3


def test_pictures_placed_in_cells_are_too():
    deck = read_deck(FILES / "placed.xlsx")
    assert parts(deck) == [("cat0", "image1.png"), ("dog1", "image2.png"), ("cat2", "image1.png")]


def test_a_picture_over_text_is_captioned_and_a_logo_is_no_card(tmp_path):
    deck = deck_of(tmp_path, "a.xlsx", workbook(FARM[:2], paste("A1", "A2")))
    assert parts(deck) == [("cat + image1.png", "chat"), ("dog + image2.png", "chien")]
    for places in (["A1"], ["E1"], ["D9"], ["C1", "C2", "C3", "C4"]):
        assert parts(deck_of(tmp_path, "a.xlsx", workbook(FARM, paste(*places)))) == FARM


def test_two_pictures_over_one_cell_are_a_bad_row(tmp_path):
    with pytest.raises(LinnetError, match="line 2: two pictures lie over one cell"):
        read(tmp_path, "a.xlsx", workbook([["cat"], ["dog"]], paste("B1", "B2", "B2")))


@pytest.mark.parametrize("name", ["rich.xlsx", "rich.ods", "rich.xls"])
def test_a_workbook_is_known_by_its_content_and_named_when_cut_short(tmp_path, name):
    content = (FILES / name).read_bytes()
    assert len(read(tmp_path, "a.csv", content)[0]) == 5
    with pytest.raises(LinnetError, match=f"{name} is damaged"):
        read(tmp_path, name, content[:3000])


def rewritten(content, change):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return zipped({name: change(archive.read(name).decode()) for name in archive.namelist()})


def as_strict(xml):
    xml = xml.replace("schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml")
    return xml.replace("schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument")


def as_hancom(xml):
    wrapped = r'<mc:AlternateContent xmlns:mc="mc"><mc:Choice>\g<0></mc:Choice><mc:Fallback>\g<0></mc:Fallback>'
    return re.sub("<xf [^>]*/>|<font>.*?</font>", wrapped + "</mc:AlternateContent>", xml)


@pytest.mark.parametrize("change", [as_strict, as_hancom, lambda xml: re.sub(' r="[A-Z]*[0-9]+"', "", xml)])
def test_other_programs_workbooks_read_alike(tmp_path, change):
    content = workbook([("Beast", "Bête"), *FARM], embolden(1))
    assert read(tmp_path, "a.xlsx", rewritten(content, change))[0] == FARM


def test_only_a_damaged_workbook_is_called_so(tmp_path):
    with pytest.raises(LinnetError, match="is damaged"):
        read(tmp_path, "a.xlsx", rewritten(workbook(FARM), lambda xml: xml.replace("</row>", "")))
    with pytest.raises(LinnetError, match="is a workbook that Linnet cannot follow"):
        read(tmp_path, "a.xlsx", rewritten(workbook(FARM), lambda xml: xml.replace('t="inlineStr"', 'vm="?"')))
    assert read(tmp_path, "a.xlsx", "cat,chat\ndog,chien")[0] == FARM[:2]
    with pytest.raises(LinnetError, match="is locked by a password"):
        read(tmp_path, "a.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"))


def test_a_hidden_column_is_left_out_unless_it_is_needed_or_named(tmp_path):
    def hide(sheet):
        sheet.column_dimensions["B"].hidden = True

    content = workbook([(one, "old " + one, other) for one, other in FARM], hide)
    pairs, warnings = read(tmp_path, "a.xlsx", content)
    assert (pairs, "Left out hidden column B" in warnings) == (FARM, True)
    assert read(tmp_path, "a.xlsx", content, columns="B,C")[0][0] == ("old cat", "chat")
    assert read(tmp_path, "a.xlsx", workbook(FARM, hide))[0] == FARM


@pytest.mark.parametrize(
    ("language", "shown"),
    [
        (None, ["1,234.50", "1989-11-09", "9 November"]),
        ("de", ["1.234,50", "09.11.1989", "9 November"]),
        ("es", ["1.234,50", "9/11/1989", "9 noviembre"]),
    ],
)
def test_numbers_and_dates_follow_the_language(tmp_path, language, shown):
    def style(sheet):
        for place, number_format in (("B1", "#,##0.00"), ("B2", "mm-dd-yy"), ("B3", "d mmmm")):
            sheet[place].number_format = number_format

    day = datetime.date(1989, 11, 9)
    pairs, warnings = read(
        tmp_path, "a.xlsx", workbook([("a", 1234.5), ("b", day), ("c", day)], style), language=language
    )
    assert [other for _, other in pairs] == shown
    assert ('Wrote "1,234.50" in cell B1 with a point' in warnings) == (language is None)


@pytest.mark.parametrize("name", ["rich.xlsx", "rich.ods"])
def test_sheets_are_units(name):
    assert list(units(read_deck(FILES / name, ListOptions(units=True)))) == ["Shown", "Frozen", "Pasted"]
