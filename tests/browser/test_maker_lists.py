"""A list a week, from the files that teachers have, and the table's ways of losing work."""

import json

from tests.browser.maker import FRUIT, as_list
from tests.decks.helpers import FILES
from tests.decks.test_workbooks import rewritten, workbook
from tests.maker.office_samples import SAMPLES, SEPARATORS, as_the_command_reads, summary

STORED = "localStorage.getItem(sessionStorage.getItem('linnet:draft'))"


def stored_summary(maker):
    maker.wait_until_saved()
    record, pairs, units = json.loads(maker.page.evaluate(STORED)), [], []
    for row in record["rows"]:
        if isinstance(row, str):
            units.append({"title": row, "pairs": []})
        else:
            for unit in units[-1:]:
                unit["pairs"].append(len(pairs))
            pairs.append([row[0], row[0 if row[2] else 1]])
    return summary(pairs, units, {"deck_languages": [], "headings": [], **record["options"]})


def test_workbooks_and_documents_read_as_in_the_command(open_maker):
    maker = open_maker()
    assert not maker.page.evaluate("'game_py.imports.word' in __BRYTHON__.unrun")
    for path in SAMPLES:
        maker.give(path)
        maker.page.wait_for_selector("#divided tr:visible, [data-filled] .pair img")
        if path.name in SEPARATORS:
            maker.page.select_option("#separator", label="Each word is a card")
        if maker.page.is_visible("#division"):
            maker.press("#add-list")
        assert stored_summary(maker) == as_the_command_reads(path), path.name
        maker.press("#new")


def test_a_damaged_workbook_is_named_and_a_whole_one_outlasts_a_reload(open_maker, tmp_path):
    maker, broken = open_maker(), tmp_path / "broken.xlsx"
    for content in (b"PK", rewritten(workbook(FRUIT), lambda xml: xml.replace("</row>", ""))):
        broken.write_bytes(content)
        maker.give(broken)
        assert "broken.xlsx is damaged" in maker.page.inner_text("#faults")
    maker.give(FILES / "typed" / "units.xlsx")
    maker.page.wait_for_selector("#divided .titled")
    maker = maker.reload()
    maker.press("#add-list")
    assert maker.page.locator(".unit").count() > 1


def test_a_second_week_is_a_unit_and_the_table_loses_nothing(open_maker):
    maker = open_maker()
    page = maker.page
    maker.add(FRUIT)
    page.fill("#list", "Week 2\n" + as_list([["egg", "das Ei"], ["ham", "der Schinken"]]))
    page.wait_for_selector("#as-new-unit:checked:visible")
    page.uncheck("#as-new-unit")
    maker.press("#add-list")
    maker.press("#undo")
    page.wait_for_selector("#as-new-unit:not(:checked):visible")
    page.check("#as-new-unit")
    maker.press("#add-list")
    assert [field.input_value() for field in page.locator(".unit input").all()] == ["", "Week 2"]

    maker.part(4, "sound-0").press("Enter")
    assert page.inner_text("#card-heading") == "Pair 5"
    page.keyboard.press("Escape")
    page.locator(".fold").last.press("Enter")
    page.locator(".pair .text-0").last.focus()
    page.keyboard.type("milk")
    assert maker.rows[-1] == ["milk", ""]

    maker.part(0, "bin").hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(420)
    assert maker.rows[0] == FRUIT[1]
    maker.press("#add-unit")
    page.keyboard.type("Week 3")
    assert page.locator(".unit input").last.input_value() == "Week 3"
