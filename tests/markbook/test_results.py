"""The tables, the workbook, the command and the library."""

import csv
import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from game_py.maker.wording import Wording
from game_py.publish.template import markup_of
from game_py.reporting.markbook import edits
from game_py.reporting.markbook.tables import Tables
from game_py.reporting.markbook.term import date_of
from game_py.reporting.markbook.workbook import Workbook
from linnet_cli import LinnetError, build_page, make_recipe, read_results
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.maker import MARKBOOK_WORDS, maker_words
from tests.markbook.fakes import DAY, FRUIT, PETS, Teacher, code

RECIPE = make_recipe(deck=FRUIT, activities="all", hand_in=True)


def sheets(content):
    return {sheet.title: [list(row) for row in sheet.values] for sheet in openpyxl.load_workbook(io.BytesIO(content))}


def texts(table):
    rows = re.findall("<tr>(.*?)</tr>", "".join(map(markup_of, table)))
    return [[re.sub("<[^>]*>", "", cell) for cell in re.findall("<t[hd].*?</t[hd]>", row)] for row in rows]


def test_a_class_is_tallied_and_what_does_not_count_is_named():
    first = code("=A", wrong=[0, 1])
    chat = [first, first, code("=A", attempt=2), code("B", wrong=[1]), code("C", PETS), "D: " + code("D")[:-3]]
    report = read_results(RECIPE, "\n".join(chat))
    rows = list(csv.reader(io.StringIO(report.as_csv().lstrip("\ufeff"))))
    assert rows[0][:6] == ["Pupil", "First mark", "Best mark", "Attempts", "First attempt handed in", "Date"]
    assert rows[0][6:8] == ["pear = die Birne", "apple = der Apfel"]
    assert rows[1:] == [
        ["\u2060=A", "50", "100", "2", "1", "2026-09-04", "0", "0", "1", "1"],
        ["B", "75", "75", "1", "1", "2026-09-04", "0", "1", "1", "1"],
    ]
    assert ["damaged" in report.notes[0], report.notes[1].startswith("C's code is from another game")] == [True, True]
    assert "pear = die Birne: missed by 2 of 2, and mixed up with cherry = die Kirsche" in report.as_text()


def test_the_workbook_has_numbers_and_dates_and_users_text_stays_text():
    names = ["=1+1", "007", "<b>&_x0041_"]
    content = read_results(
        RECIPE, "\n".join([*(code(name, wrong=[1]) for name in names), code("Z", attempt=2)])
    ).as_xlsx()
    term, quiz = sheets(content).values()
    assert term[1:] == [["007", 75, 75], ["=1+1", 75, 75], ["<b>&_x005F_x0041_", 75, 75], ["Z", "?", 100]]
    assert quiz[1][:7] == ["007", 75, 75, 1, 1, datetime.datetime(2026, 9, 4), 0]
    assert {cell.data_type for cell in openpyxl.load_workbook(io.BytesIO(content))["Term"]["A"]} == {"s"}


def test_any_title_names_a_sheet_that_excel_allows():
    workbook, content = Workbook(True), io.BytesIO()
    for title in ["a/b: [c]?", "A B C", "History", "'x'", "🍎", "y" * 50, "y" * 60]:
        workbook.add(title, [["\x01a", *map(str, range(30))]])
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in workbook.files():
            archive.writestr(name, text)
    read = sheets(content.getvalue())
    assert list(read) == ["a b c", "A B C 2", "History 2", "x", "-", "y" * 26, "y" * 26 + " 2"]
    assert read["x"] == [["a", *map(str, range(30))]]


def test_the_tables_read_without_colour():
    teacher = Teacher()
    teacher.give(FRUIT)
    teacher.list_class("7B", "Ana Roe", "Ben Fox", "Sam Lee", "Sam Ray")
    teacher.paste(code("Ana", attempt=2, first=[0, 1, 2]), code("Ben", attempt=2), code("Sam", wrong=[0]))
    teacher.kept.edit(edits.type_mark(teacher.term().quizzes[0], teacher.pupil("Sam Lee"), 40))
    words = Wording("en", read_language("en"), maker_words("en") | maker_words("en", MARKBOOK_WORDS))
    tables, term, tally, roster = Tables(words, date_of), teacher.term(), teacher.tally(), teacher.roster
    shown = tables.term(term.quizzes, term.pupils, {term.quizzes[0].sources[0] + "~sam"})
    assert [row[1] for row in texts(shown)] == [
        "Fruit2026-09-04",
        "25% / 100%",
        "? / 100%",
        "75% / 75%",
        "40% / 40%",
        "–",
    ]
    assert 'aria-label="Not known"' in markup_of(shown[1])
    assert texts(tables.quiz(term.quizzes[0], term.pupils, tally))[1] == ["Ana Roe", "25%", "100%", "2", *"✕✕✕✓"]
    assert texts(tables.pupil(term, term.pupils[0]))[1] == ["Fruit", date_of(DAY), "2", "100%", "25%", "100%"]
    assert "Missed by 2 of 3 · Mixed up with pear = die Birne" in markup_of(tables.words(tally.hardest())[0])
    question = markup_of(tables.question(*next(iter(roster.questions.items())), roster, []))
    assert re.findall("<button[^>]*>([^<]*)", question) == ["Sam Lee", "Sam Ray", "Done"]


def test_the_command_reads_a_zip_and_a_workbook_and_says_who_is_missing(linnet, tmp_path):
    (tmp_path / "game.html").write_bytes(build_page(RECIPE))
    with zipfile.ZipFile(tmp_path / "chat.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_chat.txt", f"[9:02] Ana: \u200e{code('Ana', wrong=[0])}\r\n{code('Eve')}")
        archive.writestr("photo.jpg", b"\xff\xd8")
    for name, rows in {
        "form": [["Code"], [code("Ben")]],
        "7b": [["Surname", "Forename"], ["Roe", "Ana"], ["Fox", "Ben"]],
    }.items():
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(tmp_path / f"{name}.xlsx")
    result = linnet("results", "game.html", "chat.zip", "--class", "7b.xlsx", cwd=tmp_path)
    assert re.search(r"Roe Ana +75% +75%.*\n\nNot handed in:\n  Fox Ben\n", result.stdout)
    assert "Eve is not on the class list" in result.stderr
    linnet("results", "game.html", "form.xlsx", "--class", "7b.xlsx", "-o", "marks.xlsx", cwd=tmp_path)
    assert sheets((tmp_path / "marks.xlsx").read_bytes())["Term"][1:] == [
        ["Fox Ben", 100, 100],
        ["Roe Ana", None, None],
    ]
    for arguments, fault in [
        (["form.xlsx", "-o", "form.xlsx"], "would be overwritten"),
        (["form.xlsx", "-o", "marks.pdf"], "ends in .xlsx or .csv"),
        (["gone.txt"], "cannot be read"),
        ([], "Name the file that has the codes"),
    ]:
        result = linnet("results", "game.html", *arguments, cwd=tmp_path)
        assert (result.returncode, fault in result.stderr) == (1, True), result.stderr


def test_the_command_reads_a_backup(linnet, tmp_path):
    teacher, path = Teacher(), tmp_path / "backup.json"
    teacher.give({"One": FRUIT, "Two": PETS}, "German")
    teacher.list_class("7B", "Ana Roe", "Ben Fox")
    teacher.list_class("8A", "Cy Poe")
    teacher.paste(code("Ana"), code("Cy", PETS, wrong=[0], day=DAY + 1))
    path.write_text(teacher.backup(), encoding="utf-8")
    assert linnet("results", path, "--csv").stdout.splitlines()[0].split(",")[6] == "Two: First mark"
    read = sheets(read_results(path, code("Ben", FRUIT[:2], day=DAY + 2)).as_xlsx())
    assert (list(read), read["Term"][3][:6]) == (
        ["Term", "One", "Two", "Unknown game"],
        ["Cy Poe", "8A", None, None, 75, 75],
    )
    assert [pupil.name for pupil in read_results(path, class_list="Roe, Ana\nFox, Ben").term.pupils] == [
        "Fox, Ben",
        "Roe, Ana",
    ]
    path.write_text(teacher.backup()[:-9], encoding="utf-8")
    with pytest.raises(LinnetError, match="is damaged"):
        read_results(path)
