"""Activities and units: their size, their start, and the cost of an answer."""

import functools
import json
import statistics

from game_py.progress.history import after_quiz
from game_py.progress.stored import Progress
from linnet_cli import build_page, make_recipe
from tests.bench.measure import opened, print_table, ready_ms
from tests.game.fakes import FakeStorage, day_number

TIMED = """const timed = (element) => {
    const started = performance.now();
    element.click();
    document.body.offsetWidth;
    return performance.now() - started;
}, the = (id) => document.getElementById(id), pause = (ms) => new Promise((next) => setTimeout(next, ms));"""
ANSWERS = f"""async () => {{
    {TIMED}
    const samples = [];
    while (samples.length < 18) {{
        const number = the("ask").textContent.match(/[0-9]+/)[0];
        await pause(900);
        const cards = [...document.querySelectorAll(".card")];
        samples.push(timed(cards.find((card) => card.textContent.endsWith(" " + number))));
        while (the("ask").textContent.endsWith(" " + number)) await pause(50);
    }}
    return samples;
}}"""
UNITS = f"""async () => {{
    {TIMED}
    const samples = [];
    for (let unit = 0; unit < 9; unit++) {{
        await pause(200);
        samples.push(timed(the(`unit-${{unit}}`)));
        the("tab-contents").click();
    }}
    return samples;
}}"""
QUESTIONS = f"""async () => {{
    {TIMED}
    const samples = [];
    for (the("tab-quiz").click(); samples.length < 9; samples.push(timed(the("next")))) {{
        the("pass").click();
        await pause(200);
    }}
    return samples;
}}"""
PRACTISE = f'() => {{ {TIMED} return timed(the("practise")) }}'


def words(count, first=0):
    return [(f"the word {number}", f"das Wort {number}") for number in range(first, first + count)]


def report(browser, folder, runs):
    def packed(name, **options):
        (folder / f"{name}.html").write_bytes(build_page(make_recipe(**options)))
        return folder / f"{name}.html"

    (folder / "term.txt").write_text(
        "\n".join(f"# Unit {unit}\n" + "\n".join(map("\t".join, words(50, unit * 50))) for unit in range(40))
    )
    plain, all_four = packed("20 pairs", deck=words(20)), packed("20 pairs, all four", deck=words(20), activities="all")
    one = packed("50 pairs, all four", deck=words(50), activities="all")
    term = packed("40 units of 50, all four", deck=folder / "term.txt", units=True, activities="all")
    samples = [{path: ready_ms(browser, path) for path in (plain, all_four, one, term)} for _ in range(runs)]
    ready = {path: statistics.median(each[path] for each in samples) for path in samples[0]}
    rows = [
        [path.stem, f"{path.stat().st_size // 1000} KB", f"{ready[path]:.0f} ms ({ready[path] / ready[base]:.2f})"]
        for path, base in [(plain, plain), (all_four, plain), (one, one), (term, one)]
    ]
    print_table(["Game", "Size", "Ready (ratio)"], rows)
    with opened(browser, all_four, 4) as (page, _):
        page.click("#tab-quiz")
        answer = statistics.median(page.evaluate(ANSWERS))
    with opened(browser, term) as (page, _):
        unit = statistics.median(page.evaluate(UNITS))
    practise = statistics.median(
        practise_ms(browser, packed("long", deck=words(2000), activities="all")) for _ in range(3)
    )
    rows = [["An answer at 4×", answer], ["Changing unit", unit], ["Practise, with 2,000 pairs of history", practise]]
    for count in (20, 20_000):
        with opened(browser, packed(f"{count}", deck=words(count), activities="all")) as (page, _):
            rows.append([f"The next question, of {count:,} pairs", statistics.median(page.evaluate(QUESTIONS))])
    print_table(["Step", "Median"], [[name, f"{ms:.0f} ms"] for name, ms in rows])


def practise_ms(browser, path):
    with opened(browser, path) as (page, _):
        keys = json.loads(page.text_content("#config"))["deck"]["keys"]
        page.evaluate("items => Object.assign(localStorage, JSON.parse(items))", history(tuple(keys)))
        page.reload()
        page.wait_for_selector("html[data-ready]")
        page.wait_for_timeout(500)
        return page.evaluate(PRACTISE)


@functools.cache
def history(keys):
    progress = Progress(storage := FakeStorage())
    for at, key in enumerate(keys):
        progress.keep([(key, after_quiz(None, at % 3 > 0, day_number(20260101) + at % 60))])
    return json.dumps(storage.items)
