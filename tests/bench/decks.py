"""How the cost of a deck grows with its size."""

import random
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from PIL import Image

from tests.bench.measure import print_table, ready_ms, timed_pack

PHOTO_SIZE = (4000, 3000)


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


def report(browser, folder, runs):
    decks = {f"{rows:,} rows": write_list(folder, rows) for rows in (200, 2_000, 20_000)}
    with ProcessPoolExecutor(1) as pool:  # A child's peak memory starts at its parent's, so keep this one small.
        decks |= {f"{count} photos": pool.submit(write_photos, folder, count).result() for count in (16, 160)}
    rows = []
    for name, options in {"built-in": ["--edition", "parlour"], **{n: ["--deck", p] for n, p in decks.items()}}.items():
        page = folder / "deck.html"
        seconds, peak = timed_pack(page, *options)
        ready = median(ready_ms(browser, page) for _ in range(runs))
        rows.append(
            [name, f"{page.stat().st_size / 1000:,.0f} KB", f"{seconds:.1f} s", f"{peak:.0f} MB", f"{ready:.0f} ms"]
        )
    print_table(["Deck", "Size", "Pack", "Peak RAM", "Ready"], rows)
