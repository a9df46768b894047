"""Prints the figures in docs/performance.md: python -m tests.bench [--decks] [--runs N]"""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench import decks, game
from tests.chromium import launch_chromium

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--decks", action="store_true", help="measure large decks instead of the built-in game")
parser.add_argument("--runs", type=int, default=7, help="how many runs each median is taken from")
arguments = parser.parse_args()

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    browser = launch_chromium(playwright)
    print(f"Chromium {browser.version}, Python {platform.python_version()}, {os.cpu_count()} cores")
    (decks if arguments.decks else game).report(browser, Path(folder), arguments.runs)
