"""The maker's longest pause in each action on a long list: `python -m tests.bench.maker_pauses [ROWS]`."""

import json
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from linnet_cli import build_maker
from tests.bench.measure import opened, print_table
from tests.chromium import launch_chromium
from tests.decks.test_word import docx, table
from tests.decks.test_workbooks import workbook

ROWS = 2000
BUDGET_MS = 200
PASTE = """text => {
    const copied = new DataTransfer();
    copied.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", {bubbles: true, cancelable: true, clipboardData: copied}));
}"""


def report(browser, folder, runs=1, rows=ROWS):
    maker = folder / "maker.html"
    if not maker.exists():
        maker.write_bytes(build_maker())
    with opened(browser, maker) as (page, _):
        page.set_default_timeout(300_000)
        page.frame_locator("#preview").locator("[data-ready]").wait_for()
        measured = [[name, longest_ms(browser, page, action)] for name, action in actions(page, rows, folder).items()]
    print_table([f"With {rows:,} rows", f"Longest pause, ms (budget {BUDGET_MS})"], measured)


def actions(page, rows, folder):
    pairs = [(f"the word {number}", f"das Wort {number}") for number in range(rows)]
    text = "\n".join(map("\t".join, pairs))
    (folder / "list.xlsx").write_bytes(workbook(pairs))
    (folder / "list.docx").write_bytes(docx(table(*pairs)))

    def read(name):
        page.set_input_files("#files", folder / name)
        page.wait_for_selector(f"#list-file:text('{name}')")

    def previewed(action, words):
        action()
        page.wait_for_function("words => document.getElementById('preview').srcdoc.includes(words)", arg=words)

    def downloaded(button):
        with page.expect_download():
            page.click(button)

    def inline():
        page.check("#inline")
        page.wait_for_function("() => document.getElementById('snippet').value.includes('srcdoc')")

    first, swapped = '"labels":["the word 0"', '"labels":["das Wort 0"'
    return {
        "Paste": lambda: (page.evaluate(PASTE, text), page.wait_for_selector("#divided .rest")),
        "Choose a column": lambda: page.select_option("#column-1", index=1),
        "Add, and preview": lambda: previewed(lambda: page.click("#add-list"), first),
        "Type, and preview": lambda: previewed(lambda: page.locator(".text-1").nth(2).fill("anders"), '"anders"'),
        "Swap the sides": lambda: previewed(lambda: page.click("#swap-all"), swapped),
        "Undo": lambda: previewed(lambda: page.click("#undo"), first),
        "Delete a row": lambda: previewed(page.locator(".bin").first.click, '"labels":["the word 1"'),
        "Find pictures": lambda: (page.click("#suggest"), page.press("#suggest-dialog[open] [data-close]", "Enter")),
        "Show other rows": lambda: page.select_option("#row-range", index=1),
        "Change the theme": lambda: previewed(
            lambda: (page.click("#tab-look"), page.check("[value=night]")), '"theme":"night"'
        ),
        "Download": lambda: downloaded("#download"),
        "Open the other ways": lambda: (page.click("#other-ways"), page.wait_for_selector("#download-scorm")),
        "Inline code": inline,
        "SCORM": lambda: downloaded("#download-scorm"),
        "Spreadsheet": lambda: downloaded("#download-csv"),
        "Open Print": lambda: (
            page.keyboard.press("Escape"),
            page.click("#print"),
            page.wait_for_selector("#print-preview[srcdoc]"),
        ),
        "Cards to print": lambda: downloaded("#download-cards"),
        "New game": lambda: (page.keyboard.press("Escape"), page.click("#new")),
        "Open from My games": lambda: previewed(
            lambda: (page.click("#my-games"), page.locator(".draft").first.click()), '"theme":"night"'
        ),
        "Add a unit": lambda: page.click("#add-unit"),
        "Open a workbook": lambda: read("list.xlsx"),
        "Open a Word document": lambda: read("list.docx"),
    }


def longest_ms(browser, page, action):
    """The longest task, in the processor time of the page's own thread."""
    browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
    page.evaluate("void performance.mark('own')")
    action()
    page.wait_for_timeout(600)  # For the saving and the advice that follow an edit.
    events = json.loads(browser.stop_tracing())["traceEvents"]
    own = next((event["pid"], event["tid"]) for event in events if event["name"] == "own")
    tasks = [event for event in events if (event["pid"], event["tid"]) == own and event["name"].endswith("RunTask")]
    times = [task.get("tdur", 0) // 1000 for task in tasks]
    return max(times)


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        report(launch_chromium(playwright), Path(scratch), rows=int(sys.argv[1]) if sys.argv[1:] else ROWS)
