import io

import pytest
from openpyxl import Workbook
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.read import read_deck
from linnet_cli.errors import LinnetError
from tests.decks.helpers import FARM, FILES, deck_of, labels, parts, png, read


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
        'Read the sheet "Shown". --sheet picks another: 2 "Frozen", 3 "Pasted".',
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
