"""The markbook with a secondary teacher's year in it, and with ten times that."""

import itertools
import random
from statistics import median

from game_py.reporting.codes.code import read_code
from game_py.reporting.codes.digits import ALPHABET
from game_py.reporting.markbook.book import Page
from game_py.reporting.markbook.filing import row_of
from linnet_cli import build_maker
from tests.bench.measure import opened, print_table
from tests.markbook.fakes import DAY, Teacher, code

CLASSES, PUPILS, QUIZZES, PAIRS = 6, 30, 40, 20
UNTIL = """async ([button, text]) => {
    if (text) codes.value = text;
    const started = performance.now();
    document.querySelector(button).click();
    while (!(%s)) await new Promise(next => setTimeout(next, 5));
    await new Promise(requestAnimationFrame);
    await new Promise(next => setTimeout(next));
    return performance.now() - started;
}"""
TABLE = "document.querySelector('#marks td')"
READ = "document.querySelector('#class-notes p') && progress.hidden"


def report(browser, folder, runs):
    maker = folder / "maker.html"
    maker.write_bytes(build_maker())
    rows = [
        ["Opens", "1,000 ms"],
        ["A class's paste", "1,000 ms"],
        ["Everyone at once", ""],
        ["One class's workbook", ""],
    ]
    for classes, count in ((CLASSES, runs), (CLASSES * 10, 1)):
        (folder / "backup.json").write_text(year(classes), encoding="utf-8")
        figures = [measure(browser, maker, folder / "backup.json") for _ in range(count)]
        for row, each in zip(rows, zip(*figures, strict=True), strict=True):
            row.insert(-1, f"{median(each):,.0f} ms")
    size = CLASSES * PUPILS * QUIZZES * 2
    print_table(["Markbook", f"{size:,} codes", f"{size * 10:,} codes", "Budget for the first"], rows)
    chance = random.Random(1)
    ids = "\n".join("L1" + "".join(chance.choices(ALPHABET, k=30)) for _ in range(20_000))
    with opened(browser, maker) as (page, _):
        page.click("#markbook")
        page.wait_for_selector("#codes")
        print(f"\n20,000 ids that are no codes: {page.evaluate(UNTIL % READ, ['#read-codes', ids]):,.0f} ms")


def words(group, quiz):
    return [(f"word {group}.{quiz}.{at}", f"Wort {group}.{quiz}.{at}") for at in range(PAIRS)]


def names(group):
    return [f"Given{group}x{pupil} Family{group}x{pupil}" for pupil in range(PUPILS)]


def class_codes(group, quiz, days_late=0):
    chance, pairs, day = random.Random(group * 1000 + quiz + days_late), words(group, quiz), DAY + 7 * quiz + days_late
    for name in names(group):
        first = chance.sample(range(PAIRS), 5)
        yield code(name, pairs, first, day=day)
        yield code(name, pairs, first[:2], 2, first, day=day)


def year(classes):
    teacher = Teacher()
    for group in range(classes):
        teacher.list_class(f"Class {group}", *names(group))
    for group in range(classes):
        teacher.give({f"Week {quiz}": words(group, quiz) for quiz in range(QUIZZES)}, f"Term {group}")
    teacher.tab.autosave.delete(teacher.tab.autosave.key)
    for group, quiz in itertools.product(range(classes), range(QUIZZES)):
        teacher.kept.add(page_of(teacher, class_codes(group, quiz)))
    return teacher.backup()


def page_of(teacher, codes):
    paste = teacher.tab.date()
    return Page([row_of(each, read_code(each), paste, place) for place, each in enumerate(codes)], [])


def measure(browser, maker, backup):
    with opened(browser, maker) as (page, _):
        page.set_default_timeout(300_000)
        page.set_input_files("#files", backup)
        page.wait_for_selector("#class-notes p")
        page.select_option("#class-menu", label="Class 0")
        page.click("#leave-markbook")
        page.reload()
        page.frame_locator("#preview").locator("[data-ready]").wait_for()
        opens = page.evaluate(UNTIL % TABLE, ["#markbook", ""])
        done = READ + " && document.querySelector('#hardest li')"
        paste = page.evaluate(UNTIL % done, ["#read-codes", "\n".join(class_codes(0, QUIZZES - 1, 3))])
        workbook = page.evaluate(UNTIL % "said.textContent.includes('xlsx')", ["#marks-xlsx", ""])
        page.evaluate("localStorage.removeItem('linnet:markbook-class')")
        page.click("#leave-markbook")
        page.reload()
        page.frame_locator("#preview").locator("[data-ready]").wait_for()
        return opens, paste, page.evaluate(UNTIL % TABLE, ["#markbook", ""]), workbook
