"""How the cost of a deck grows with its size."""

import math
import random
import struct
import timeit
import wave
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from PIL import Image

from linnet_cli import read_deck
from tests.bench.measure import opened, print_table, ready_ms, timed_pack

PHOTO_SIZE = (4000, 3000)
TIME_DEALS = """() => Array.from({length: 21}, () => {
    const started = performance.now();
    document.getElementById("restart").click();
    document.body.offsetHeight;
    return performance.now() - started;
})"""


def write_list(folder, rows):
    path = folder / f"{rows}.csv"
    path.write_text("".join(f"word number {row},meaning number {row}\n" for row in range(rows)))
    return path


def write_photos(folder, count):
    """Noise as fine as a card can show, which is harder to compress than any photograph."""
    album = folder / f"{count}-photos"
    album.mkdir()
    for number in range(count):
        noise = Image.frombytes("RGB", (400, 300), random.Random(number).randbytes(400 * 300 * 3))
        noise.resize(PHOTO_SIZE, Image.Resampling.BILINEAR).save(album / f"view {number}.jpg", quality=90)
    return album


def write_sounds(folder, count):
    """Two seconds each, paired with a word."""
    (folder / "sounds").mkdir()
    for number in range(count):
        samples = (int(9000 * math.sin(at * (200 + 5 * number) * math.tau / 16_000)) for at in range(32_000))
        with wave.open(str(folder / "sounds" / f"{number}.wav"), "wb") as file:
            file.setparams((1, 2, 16_000, 0, "NONE", ""))
            file.writeframes(struct.pack("<32000h", *samples))
    path = folder / "sounds" / "list.csv"
    path.write_text("".join(f"word number {number},{number}.wav\n" for number in range(count)))
    return path


def report(browser, folder, runs):
    decks = {f"{rows:,} rows": write_list(folder, rows) for rows in (100, 2_000, 20_000)}
    decks["100 rows with sounds"] = write_sounds(folder, 100)
    with ProcessPoolExecutor(1) as pool:  # A child's peak memory starts at its parent's, so keep this one small.
        decks |= {f"{count} photos": pool.submit(write_photos, folder, count).result() for count in (16, 160)}
    games = {"built-in": ["--edition", "parlour"], **{name: ["--deck", path] for name, path in decks.items()}}
    timed_pack(folder / "warm.html", *games["100 rows with sounds"])  # So that the player is cached for all.
    packs = {name: timed_pack(folder / f"{name}.html", *options) for name, options in games.items()}
    times = {name: [] for name in games}
    for _ in range(runs):  # Interleaved, so that a busy moment falls on every page alike.
        for name in games:
            times[name].append(ready_ms(browser, folder / f"{name}.html"))
    rows = []
    for name, (seconds, peak) in packs.items():
        path, ready = folder / f"{name}.html", median(times[name])
        with opened(browser, path) as (page, _):
            deal = median(page.evaluate(TIME_DEALS))
        size, ratio = f"{path.stat().st_size / 1000:,.0f} KB", ready / median(times["built-in"])
        rows.append(
            [name, size, f"{seconds:.1f} s", f"{peak:.0f} MB", f"{ready:.0f} ms ({ratio:.2f})", f"{deal:.0f} ms"]
        )
    print_table(["Deck", "Size", "Pack", "Peak RAM", "Ready (ratio)", "A new deal"], rows)
    reading = timeit.repeat(lambda: read_deck(decks["20,000 rows"]), number=1, repeat=runs)
    print(f"\nReading 20,000 rows: {median(reading):.2f} s")
