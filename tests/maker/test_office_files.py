"""Workbooks and Word documents give the maker what they give the command."""

import io

import pytest

from game_py.imports.number_formats import Conventions, serial_of
from game_py.maker.editor import SHEETS
from game_py.maker.office_file import OfficeFile
from game_py.maker.pasted import PastedList
from linnet_cli.decks.files import Folder
from linnet_cli.decks.origin import Origin
from linnet_cli.decks.reader_contract import Source
from linnet_cli.decks.readers.archive import Archive
from tests.decks.helpers import FARM, FILES
from tests.decks.test_workbooks import workbook
from tests.maker.fakes import Device, Tab, editor_with, media, shown
from tests.maker.office_samples import SAMPLES, SEPARATORS, as_the_command_reads, summary


def opened(content, name="a.xlsx"):
    archive = Archive(Source(Origin(name), io.BytesIO(content), Folder(FILES)))
    file = OfficeFile(archive.office_part, archive.office_elements, Conventions())
    list(file.reading())
    return PastedList(file.text(name), {"promised": SHEETS}), [media(name) for _, name in file.files]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_the_maker_reads_what_the_command_does(path):
    (pasted, pictures), editor = opened(path.read_bytes(), path.name), editor_with()
    assert pasted.is_doubtful() == (path.name in SEPARATORS)
    pasted.choose("separator", SEPARATORS.get(path.name))
    assert pasted.add_to(editor, pictures) == []
    draft = editor.draft
    assert summary(draft.pairs(), draft.units(), draft.options) == as_the_command_reads(path)


def test_what_was_left_out_or_cannot_be_read_is_told():
    def hide(sheet):
        sheet.row_dimensions[1].hidden = True

    (pasted, _), editor = opened(workbook([*FARM, ("2+2", "=2+2")], hide)), editor_with()
    assert [note.kind for note in pasted.notes(editor)] == ["hidden_left_out", "cell_unread"]
    pasted.add_to(editor)
    assert (len(shown(editor)), editor.draft.unfinished()) == (3, [3])


def test_a_file_waits_through_a_reload_and_then_names_its_unit():
    tab = Tab(Device())
    PastedList("a\t1\nb\t2").add_to(tab.editor)
    tab.editor.replace_pasted(opened(workbook(FARM), "Week 2.xlsx")[0].text, SHEETS)
    editor = tab.reloaded().editor
    PastedList(editor.pasted, {**editor.division, "new_unit": True}).add_to(editor)
    assert editor.draft.units()[1] == {"title": "Week 2", "pairs": [2, 3, 4, 5]}


@pytest.mark.parametrize(
    ("moment", "is_1904", "serial"),
    [
        ("1989-11-09", False, 32821),
        ("2000-02-29T18:00:00Z", False, 36585.75),
        ("1904-01-02", True, 1),
        ("06:00", True, 0.25),
    ],
)
def test_a_strict_workbooks_dates_are_counted(moment, is_1904, serial):
    assert float(serial_of(moment, is_1904)) == serial
