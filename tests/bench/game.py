"""Size, start-up, the cost of a turn, and what 500 deals leave behind."""

import shutil
from statistics import median, quantiles

from linnet_cli.brython.stock import data_folder
from tests.bench.measure import opened, print_table, ready_ms, timed_pack

STOCK_PAGE = """<!DOCTYPE html><meta charset="utf-8">
<script src="brython.js"></script><script src="brython_stdlib.js"></script>
<body><script type="text/python">
from browser import document; document.documentElement.setAttribute("data-ready", "")
</script>"""

# Each sample is one click, with the style and layout that it causes.
TIME_TURNS = """async () => {
    const samples = [];
    for (let deal = 0; deal < 12; deal++) {
        const cards = [...document.querySelectorAll(".card")];
        for (const card of cards.slice(0, 12)) {
            await new Promise(requestAnimationFrame);
            const started = performance.now();
            card.click();
            document.body.offsetHeight;
            samples.push(performance.now() - started);
            if (document.querySelectorAll(".up:not(.matched)").length == 2 && !window.clock) break;
        }
        document.getElementById("restart").click();
    }
    return samples;
}"""
PLAY_DEALS = """count => {
    for (let deal = 0; deal < count; deal++) {
        for (const card of document.querySelectorAll(".card")) card.click();
        document.getElementById("restart").click();
    }
}"""
THROTTLES = (1, 4)


def report(browser, folder, runs):
    report_start_up(browser, folder, runs)
    report_turns(browser, folder)
    report_leftovers(browser, folder)


def report_start_up(browser, folder, runs):
    stock = folder / "stock.html"
    stock.write_text(STOCK_PAGE)
    scripts = [folder / shutil.copy(data_folder() / name, folder) for name in ("brython.js", "brython_stdlib.js")]
    pages = {"stock Brython page": (stock, sum(path.stat().st_size for path in [stock, *scripts]), "")}
    for form in ([], ["--source"]):
        for edition in ("classic", "parlour"):
            name = " ".join([edition, *form])
            path = folder / f"{name}.html"
            caches = [folder / f"{name} {run}" for run in range(3)]
            first, second = (
                median(timed_pack(path, "--edition", edition, *form, cache=cache)[0] for cache in caches)
                for _ in range(2)
            )
            pages[name] = (path, path.stat().st_size, f"{first:.1f} s, {second:.1f} s")

    times = {(name, throttle): [] for name in pages for throttle in THROTTLES}
    for _ in range(runs):  # Interleaved, so that a busy moment falls on every page alike.
        for name, throttle in times:
            times[name, throttle].append(ready_ms(browser, pages[name][0], throttle))

    def ready(name, throttle):
        own = median(times[name, throttle])
        return f"{own:.0f} ms ({own / median(times['stock Brython page', throttle]):.2f})"

    print_table(
        ["Page", "Size", "First and second pack", "Ready (ratio)", "Ready at 4× (ratio)"],
        [
            [name, f"{size / 1000:,.0f} KB", pack, ready(name, 1), ready(name, 4)]
            for name, (_, size, pack) in pages.items()
        ],
    )


def report_turns(browser, folder):
    boards = {"classic": [], "parlour, 12 cards": ["--size", "easy"], "parlour, 30 cards": ["--size", "hard"]}
    rows = []
    for name, options in boards.items():
        timed_pack(folder / "turns.html", "--seed", "1", *options)
        rows.append([name])
        for throttle in THROTTLES:
            with opened(browser, folder / "turns.html", throttle) as (page, _):
                samples = page.evaluate(TIME_TURNS)
            rows[-1].append(f"{median(samples):.1f} ms ({quantiles(samples, n=20)[-1]:.1f})")
    print_table(["One turn", "Median (95th percentile)", "At 4×"], rows)


def report_leftovers(browser, folder):
    rows = []
    for edition in ("classic", "parlour"):
        rows.append([edition])
        with opened(browser, folder / f"{edition}.html") as (page, devtools):
            for deals in (500, 500):
                page.evaluate(PLAY_DEALS, deals)
                page.wait_for_timeout(500)
                devtools.send("HeapProfiler.collectGarbage")
                heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
                nodes = devtools.send("Memory.getDOMCounters")["nodes"]
                rows[-1].append(f"{heap / 1e6:.2f} MB, {nodes} nodes")
    print_table(["Heap", "After 500 deals", "After 500 more"], rows)
