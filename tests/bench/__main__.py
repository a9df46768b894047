"""Prints the figures in docs/performance.md: python -m tests.bench [--decks | --home | ...] [--runs N]"""

import argparse
import os
import platform
import tempfile
from importlib import import_module
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.chromium import launch_chromium

parser = argparse.ArgumentParser(description=__doc__)
parser.set_defaults(subject="game")
for subject in ("released", "decks", "lessons", "home", "maker", "markbook"):
    parser.add_argument(
        f"--{subject}", dest="subject", action="store_const", const=subject, help="in place of the game"
    )
parser.add_argument("--runs", type=int, default=7, help="how many runs each median is taken from")
arguments = parser.parse_args()

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    browser = launch_chromium(playwright)
    print(f"Chromium {browser.version}, Python {platform.python_version()}, {os.cpu_count()} cores")
    import_module(f"tests.bench.{arguments.subject}").report(browser, Path(folder), arguments.runs)
