"""The markbook in a page: what only a browser can show."""

import io
import zipfile

import openpyxl
from PIL import Image

from game_py.document.check import open_document
from game_py.maker.given_editions import BOOK_KEY
from linnet_cli import build_page, make_recipe, read_results
from tests.browser.maker import FRUIT, Maker, document_in
from tests.markbook.fakes import DAY, PETS, code
from tests.markbook.test_keeping import OLD_STORAGE

NO_DATABASE = "indexedDB.open = () => { throw Error('blocked'); }"
PASTE = "text => (codes.value = text, document.getElementById('read-codes').click())"


def table(page):
    script = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    return page.eval_on_selector_all("#marks tbody tr", script)


def go_in(maker):
    maker.press("#markbook")
    maker.page.wait_for_selector("#codes")
    return maker.page


def paste(page, *codes):
    page.evaluate(PASTE, "\n".join(codes))
    page.wait_for_function("() => !codes.value")


def test_a_term_outlasts_edits_and_goes_to_another_computer(open_maker):
    maker, typo = open_maker(), [["apple", "der Apfl"], *FRUIT[1:]]
    page = maker.page
    assert page.evaluate("Object.keys(__BRYTHON__.unrun).some(name => name.endsWith('.roster'))") is False
    maker.add(typo)
    maker.download()
    page.wait_for_function(f"() => localStorage['{BOOK_KEY}']")
    maker.part(0, "text-1").fill("der Apfel")
    go_in(maker)
    assert (page.is_visible("#begin-marks"), page.is_visible("#preview")) == (True, False)
    page.press("#classes summary", "Enter")
    page.fill("#class-list", "Müller, Zoë\nLee, Sam\nRay, Sam")
    maker.press("#save-class")
    chat = [code("zoe 🙂", typo, attempt=2, first=[0, 1, 2]), code("Sam", FRUIT, wrong=[0], day=DAY + 1)]
    paste(page, *chat)
    page.press("#questions button:has-text('Ray, Sam')", "Enter")
    marks = [["Lee, Sam", "–"], ["Müller, Zoë", "25% / 100%"], ["Ray, Sam", "75% / 75%"]]
    assert (table(page), page.input_value("#missing")) == (marks, "Lee, Sam")
    assert page.inner_text("#hardest li").split("\n")[0] == "apple = der Apfel"
    assert maker.axe_findings() == []
    page.fill("#mark-0", "17/20")
    page.press("#mark-0", "Enter")
    assert table(page)[0] == ["Lee, Sam", "85% / 85%"]
    maker.press("#undo-marks")
    sheet = openpyxl.load_workbook(maker.download("#marks-xlsx"))["Term"]
    assert list(sheet.values)[1:] == [("Lee, Sam", None, None), ("Müller, Zoë", 25, 100), ("Ray, Sam", 75, 75)]
    assert page.inner_text("#not-backed-up")
    backup = maker.download("#backup")
    assert (page.inner_text("#not-backed-up"), len(read_results(backup).term.pupils)) == ("", 3)
    maker.press("#leave-markbook")
    assert "Müller" not in maker.download().read_text(encoding="utf-8")

    home = open_maker()
    home.page.set_viewport_size({"width": 375, "height": 667})
    home.page.set_input_files("#files", backup)
    home.page.wait_for_selector("#class-notes p")
    home.wait_until_saved()
    home.reload().page.wait_for_selector("#marks td")
    assert table(home.page) == marks
    home.page.press("#marks tbody button:has-text('Zoë')", "Enter")
    assert (home.axe_findings(), home.page.evaluate("document.documentElement.scrollWidth")) == ([], 375)
    home.press("#term-game")
    home.page.wait_for_selector("#title")
    assert home.rows == FRUIT[:3]


def test_a_paste_while_another_is_being_read_loses_neither_and_another_tab_follows(open_maker, tmp_path):
    maker = open_maker()
    other = maker.page.context.new_page()
    other.goto(maker.page.url + "#markbook")
    Maker(other, tmp_path)
    page, many = go_in(maker), [code(f"Pupil {number}") for number in range(300)]
    page.evaluate(f"texts => texts.forEach({PASTE})", ["\n".join(many), code("Late")])
    page.wait_for_selector("#class-notes:has-text('301')")
    page.wait_for_function("() => !codes.value")
    other.wait_for_function("() => marks.rows.length === 302")


def test_a_chats_zip_and_a_forms_workbook_are_read_where_they_are_dropped(open_maker, tmp_path):
    with zipfile.ZipFile(tmp_path / "chat.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_chat.txt", f"😀 Ana · Pets 🐶 · {code('Ana', PETS)}\nBen: {code('Ben')[:-4]}")
    (tmp_path / "form.xlsx").write_bytes(workbook_of(code("Cy", PETS, wrong=[1]).replace("L", "Ｌ-")))
    maker = open_maker()
    page = go_in(maker)
    maker.send("drop", "#codes", [tmp_path / "chat.zip", tmp_path / "form.xlsx"])
    page.wait_for_selector("#class-notes:has-text('Ben: L2')")
    assert table(page) == [["Ana", "100% / 100%"], ["Cy", "75% / 75%"]]
    assert page.inner_text("#marks thead bdi") == "Pets 🐶"


def test_a_game_that_is_dropped_gives_its_words_to_its_codes(open_maker, tmp_path):
    pairs = [("🐶", "der Hund"), *PETS[1:]]
    (tmp_path / "pets.html").write_bytes(build_page(make_recipe(deck=pairs, title="Pets")))
    page = go_in(open_maker())
    paste(page, code("𠮷田", pairs, wrong=[0]), code("𠮷田", pairs, wrong=[0], attempt=2))
    page.set_input_files("#code-files", tmp_path / "pets.html")
    page.wait_for_selector("#hardest li:has-text('🐶 = der Hund')")
    assert (page.inner_text("#marks thead bdi"), table(page)) == ("Pets", [["𠮷田", "75% / 75%"]])


def test_pictures_travel_in_a_backup_and_into_the_hardest_game(open_maker, tmp_path):
    Image.new("RGB", (40, 40), "red").save(tmp_path / "apple.png")
    school = open_maker()
    school.add(FRUIT[1:])
    school.give(tmp_path / "apple.png")
    game = open_document(document_in(school.download()))
    paste(go_in(school), code("Ana", game.pairs, wrong=[3]))
    school.wait_until_saved()
    home = open_maker()
    home.page.set_input_files("#files", school.download("#backup"))
    home.page.wait_for_selector("#class-notes p")
    home.press("#term-game")
    home.page.wait_for_selector("#title")
    assert open_document(document_in(home.download())).pairs[0] == game.pairs[3]


def workbook_of(text):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Code", text])
    book.save(content)
    return content.getvalue()


def test_what_1_2_kept_is_there(open_maker):
    maker = open_maker()
    maker.page.evaluate("texts => Object.assign(localStorage, texts)", OLD_STORAGE)
    page = go_in(maker.reload())
    page.wait_for_function("() => !localStorage['linnet:class:1']")
    assert table(page)[::3] == [["Ana", "25% / 25%", "75% / 75%"], ["Dee", "–", "? / 100%"]]


def test_codes_that_cannot_be_stored_stay_in_the_box_and_go_in_a_backup(open_maker):
    maker, sent = open_maker(NO_DATABASE), code("Ana")
    page = go_in(maker)
    page.evaluate(PASTE, sent)
    page.wait_for_selector("#class-notes p")
    assert (page.input_value("#codes"), page.is_visible("#not-kept")) == (sent, True)
    assert [pupil.name for pupil in read_results(maker.download("#backup")).term.pupils] == ["Ana"]
