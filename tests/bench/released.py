"""This checkout against the last release, turn and turn about, so that a busy moment falls on both alike."""

import os
import subprocess
import sys
import zipfile
from statistics import median

from tests.bench.game import TIME_TURNS
from tests.bench.lessons import ANSWERS, practise_ms, words
from tests.bench.measure import opened, print_table, ready_ms
from tests.paths import ROOT

RELEASE = "05a4a19"
GAMES = {
    "classic": [],
    "parlour": ["--size", "easy"],
    "20 pairs": ["--deck", "{}/20.tsv"],
    "20 pairs, all four": ["--deck", "{}/20.tsv", "--activities", "all"],
    "2,000 pairs, all four": ["--deck", "{}/2000.tsv", "--activities", "all"],
}


def turn_ms(browser, path):
    with opened(browser, path, 4) as (page, _):
        return median(page.evaluate(TIME_TURNS))


def answer_ms(browser, path):
    with opened(browser, path, 4) as (page, _):
        page.click("#tab-quiz")
        return median(page.evaluate(ANSWERS))


def pack_games(source, folder):
    pages = {name: folder / f"{source.name} {name}.html" for name in GAMES}
    for name, options in GAMES.items():
        command = [
            "-m",
            "linnet_cli",
            "pack",
            "--seed",
            "1",
            "-o",
            pages[name],
            *(each.format(folder) for each in options),
        ]
        environment = {**os.environ, "PYTHONPATH": str(source)}
        subprocess.run([sys.executable, *command], cwd=source, env=environment, capture_output=True, check=True)
    return pages


def report(browser, folder, runs):
    subprocess.run(["git", "archive", "-o", folder / "released.zip", RELEASE], cwd=ROOT, check=True)
    with zipfile.ZipFile(folder / "released.zip") as archive:
        archive.extractall(folder / RELEASE)
    for count in (20, 2000):
        (folder / f"{count}.tsv").write_text("\n".join(map("\t".join, words(count))))
    both = [pack_games(source, folder) for source in (folder / RELEASE, ROOT)]

    def row(title, game, measure, times, unit="ms"):
        samples = [[measure(browser, pages[game]) for pages in both] for _ in range(times)]
        then, now = map(median, zip(*samples, strict=True))
        return [title, f"{then:.0f} {unit}", f"{now:.0f} {unit}", f"{now / then:.2f}"]

    rows = [row(f"Size: {game}", game, lambda _, path: path.stat().st_size / 1000, 1, "KB") for game in GAMES]
    rows += [row(f"Ready: {game}", game, ready_ms, runs) for game in list(GAMES)[:4]]
    rows += [
        row("A parlour turn at 4×", "parlour", turn_ms, max(runs // 3, 1)),
        row("A quiz answer at 4×", "20 pairs, all four", answer_ms, max(runs // 5, 1)),
        row("Opening Practise, with 2,000 pairs of history", "2,000 pairs, all four", practise_ms, max(runs // 2, 1)),
    ]
    print_table(["", "1.2", "Now", "Ratio"], rows)
