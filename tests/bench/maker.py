"""The maker: its size, its start, a long table, and a drop of photos."""

import random
from statistics import median

from PIL import Image

from linnet_cli import build_maker, build_page, make_recipe
from linnet_cli.sources.emoji import emoji_names
from tests.bench.measure import opened, print_table, ready_ms

ROWS = 500
PHOTOS = 30
PHOTO_SIZE = (4000, 3000)
# Each runs to the end of layout, which is all of a frame that the page itself can slow.
PASTE = """async text => {
    const list = document.getElementById("list"), started = performance.now();
    list.value = text;
    list.dispatchEvent(new Event("input", {bubbles: true}));
    document.getElementById("add-list").click();
    await new Promise(requestAnimationFrame);
    await new Promise(next => setTimeout(next));
    return performance.now() - started;
}"""
UNTIL = """async button => {
    const started = performance.now();
    document.getElementById(button).click();
    while (!(%s)) await new Promise(next => setTimeout(next, 5));
    await new Promise(requestAnimationFrame);
    await new Promise(next => setTimeout(next));
    return performance.now() - started;
}"""
TIME_KEYS = """() => {
    window.keyMs = [];
    let started;
    addEventListener("keydown", () => started = performance.now(), true);
    addEventListener("input", () => (document.body.offsetHeight, keyMs.push(performance.now() - started)));
}"""
WATCH = """() => {
    Object.assign(window, {longest: 0, steps: new Set()});
    let last = performance.now();
    setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
        steps.add(document.getElementById("progress-text").textContent);
    }, 10);
    return last;
}"""


def report(browser, folder, runs):
    maker, parlour = folder / "maker.html", folder / "parlour.html"
    maker.write_bytes(build_maker())
    parlour.write_bytes(build_page(make_recipe(edition="parlour")))
    starts = [(ready_ms(browser, maker), ready_ms(browser, parlour)) for _ in range(runs)]
    own, games = map(median, zip(*starts, strict=True))
    tables = [long_table(browser, maker) for _ in range(runs)]
    paste, key, slow_key, preview, reopen = map(median, zip(*tables, strict=True))
    seconds, steps, longest = photos(browser, maker, folder)
    suggest, inline = map(median, zip(*(tools(browser, maker) for _ in range(3)), strict=True))
    print_table(
        ["Maker", "Measured", "Budget"],
        [
            ["Size", f"{maker.stat().st_size / 1000:.0f} KB", "1,900 KB"],
            ["Ready", f"{own:.0f} ms, {own / games:.2f} times the parlour's {games:.0f} ms", "1.5 times"],
            [f"Paste and add {ROWS} rows", f"{paste:.0f} ms", "1,000 ms"],
            [f"A key press in {ROWS} rows", f"{key:.1f} ms; nine in ten within {slow_key:.1f} ms", "16 ms"],
            [f"Longest pause while {ROWS} rows are previewed", f"{preview:.0f} ms", ""],
            ["Pictures for 200 words", f"{suggest:.0f} ms", "1,000 ms"],
            ["Inline code", f"{inline:.0f} ms", "1,000 ms"],
            [f"Ready with a draft of {ROWS} rows", f"{reopen:.0f} ms", ""],
            [f"{PHOTOS} photos of 12 megapixels", f"{seconds:.1f} s, in {steps} steps of progress", ""],
            ["Longest pause meanwhile", f"{longest:.0f} ms", ""],
        ],
    )


def long_table(browser, maker):
    with opened(browser, maker) as (page, _):
        page.wait_for_selector("#preview[srcdoc]")
        page.frame_locator("#preview").locator("[data-ready]").wait_for()
        paste = page.evaluate(PASTE, "\n".join(f"the word {number}\tdas Wort {number}" for number in range(ROWS)))
        page.frame_locator("#preview").locator("[data-ready]").first.wait_for()
        page.wait_for_selector("#preview[srcdoc*='das Wort']")
        page.locator(".text-1").nth(100).click()
        page.wait_for_timeout(1000)
        page.evaluate(TIME_KEYS)
        page.keyboard.type(" und noch viele andere Worte", delay=100)
        keys = sorted(page.evaluate("keyMs"))
        page.evaluate(WATCH)
        page.wait_for_selector("#preview[srcdoc*='andere Worte']")
        page.wait_for_timeout(100)
        preview = page.evaluate("longest")
        page.reload()
        page.wait_for_selector("html[data-ready]", state="attached")
        return paste, median(keys), keys[len(keys) * 9 // 10], preview, page.evaluate("readyAt")


def tools(browser, maker):
    words = [line.split("|")[0] for line in emoji_names()["en"].split("\n")[400:600]]
    with opened(browser, maker) as (page, _):
        page.evaluate(PASTE, "\n".join(f"{word}\tdas Wort {number}" for number, word in enumerate(words)))
        page.wait_for_timeout(3000)
        suggest = page.evaluate(UNTIL % "document.querySelector('#suggest-dialog[open]')", "suggest")
        page.keyboard.press("Escape")
        page.press("#other-ways", "Enter")
        page.wait_for_timeout(1000)
        return suggest, page.evaluate(UNTIL % "document.getElementById('snippet').value.includes('srcdoc')", "inline")


def photos(browser, maker, folder):
    """Of noise at several scales, which is about as hard to decode and to shrink as a real photo."""
    chance, paths = random.Random(1), [folder / f"photo {number}.jpg" for number in range(PHOTOS)]
    grain = Image.frombytes("RGB", (1000, 750), chance.randbytes(1000 * 750 * 3)).resize(PHOTO_SIZE)
    for path in paths:
        shapes = Image.frombytes("RGB", (24, 18), chance.randbytes(24 * 18 * 3)).resize(PHOTO_SIZE)
        Image.blend(shapes, grain, 0.2).save(path, quality=92)
    with opened(browser, maker) as (page, _):
        page.frame_locator("#preview").locator("[data-ready]").wait_for()
        started = page.evaluate(WATCH)
        page.set_input_files("#files", paths)
        page.wait_for_selector("#album", timeout=300_000)
        seconds = (page.evaluate("performance.now()") - started) / 1000
        page.wait_for_selector("#preview[srcdoc*='photo 1']")
        return seconds, page.evaluate("steps.size") - 1, page.evaluate("longest")
