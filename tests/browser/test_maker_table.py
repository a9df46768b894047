"""The maker's list box and its table of pairs."""

import pytest
from playwright.sync_api import expect

from tests.browser.maker import FRUIT, as_list, document_in
from tests.paths import SHAPES


def test_a_list_shows_how_it_was_divided_and_can_be_divided_otherwise(open_maker):
    maker = open_maker()
    page, cells = maker.page, maker.page.locator("#divided td")
    page.fill("#list", "No;English;French\n1;dog;le chien\n2;cat;le chat")
    expect(cells).to_have_text(["dog", "le chien", "cat", "le chat"])
    page.select_option("#column-0", "0")
    page.uncheck("#header")
    expect(cells).to_have_text(["No", "French", "1", "le chien", "2", "le chat"])
    page.fill("#list", "up and down\nin and out")
    page.select_option("#separator", "own")
    page.fill("#own-separator", " and ")
    expect(page.locator("#add-list")).to_have_text("Add 2 pairs")
    page.click("#add-list")
    assert maker.rows == [["up", "down"], ["in", "out"]]

    maker.send("paste", ".pair:last-child .text-0", [SHAPES / "star.svg"], "left\tright\nhot\tcold")
    expect(cells).to_have_text(["left", "right", "hot", "cold"])
    maker.part(2, "text-0").focus()
    maker.send("paste", ".pair:last-child .text-0", [SHAPES / "star.svg"], "one cell\r\n")
    assert maker.rows[2] == ["one cell", ""]
    assert page.locator(".pair img").count() == 0, "a spreadsheet's picture of its cells is not wanted"


def test_a_lists_file_is_read_in_its_own_encoding(open_maker, tmp_path):
    maker = open_maker()
    cells = maker.page.locator("#divided td")
    (tmp_path / "wide.txt").write_bytes("été\tsummer\r\nhiver\twinter".encode("utf-16"))
    maker.give(tmp_path / "wide.txt")
    expect(cells.first).to_have_text("été")
    (tmp_path / "old.csv").write_bytes("кот;cat\nдом;house".encode("cp1251"))
    maker.give(tmp_path / "old.csv")
    maker.page.select_option("#encoding", "windows-1251")
    expect(cells).to_have_text(["кот", "cat", "дом", "house"])


def test_rows_are_moved_swapped_deleted_and_brought_back(open_maker):
    maker = open_maker()
    page, (apple, pear, cherry, plum) = maker.page, FRUIT
    maker.add(FRUIT)
    maker.part(0, "text-1").press("Alt+ArrowDown")
    expect(maker.part(1, "text-1")).to_be_focused()
    maker.part(3, "grip").drag_to(maker.part(2, "text-0"))
    assert maker.rows == [pear, apple, plum, cherry]
    maker.part(0, "menu").click()
    page.click("#menu-swap")
    maker.part(1, "bin").dblclick()
    assert maker.rows == [pear[::-1], plum, cherry]
    page.click("#toast-undo")
    for _ in range(3):
        page.keyboard.press("Control+z")
    assert maker.rows == FRUIT
    page.click("#redo")
    page.click("#swap-all")
    assert maker.rows == [pair[::-1] for pair in (pear, apple, cherry, plum)]
    maker.part(1, "text-1").fill("")
    maker.part(2, "text-0").focus()
    expect(page.locator(".advice")).to_contain_text(["", "needs its other card", "", ""])


def test_a_long_table_is_shown_a_part_at_a_time(open_maker):
    maker, pairs = open_maker(), [[f"word {number}", f"Wort {number}"] for number in range(250)]
    maker.add(pairs)
    maker.part(199, "text-1").press("Enter")
    expect(maker.part(0, "text-0")).to_be_focused()
    assert maker.rows == pairs[200:]
    assert len(document_in(maker.download())["deck"]["pairs"]) == 250


def test_undo_shows_what_it_changed(open_maker):
    maker = open_maker()
    maker.add([[f"q{number}", f"a{number}"] for number in range(60)])
    maker.part(50, "text-0").fill("changed")
    maker.page.click("#tab-look")
    maker.page.keyboard.press("Control+z")
    expect(maker.part(50, "text-0")).to_be_in_viewport()
    assert (maker.rows[50][0], maker.page.text_content("#said")) == ("q50", "Undone.")


@pytest.mark.parametrize("size", [(375, 667), (667, 375)])
def test_a_phone_shows_the_division_and_download(open_maker, size):
    maker = open_maker(size=size)
    maker.page.fill("#list", as_list(FRUIT * 8))
    expect(maker.page.locator("#divided tr")).to_have_count(6)
    expect(maker.page.locator("#divided")).to_be_in_viewport(ratio=1)
    maker.page.click("#add-list")
    maker.part(20, "text-0").scroll_into_view_if_needed()
    expect(maker.page.locator("#download")).to_be_in_viewport(ratio=1)
    with maker.page.expect_download() as download:
        maker.page.keyboard.press("Control+s")
    assert download.value.suggested_filename == "linnet.html"
