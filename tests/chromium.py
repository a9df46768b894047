"""Finds and starts a Chromium for the tests and the benchmark."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
MAC_CHROME = Path("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")


def find_chromium(playwright: Playwright) -> str | None:
    candidates = [
        os.environ.get("LINNET_CHROMIUM"),
        playwright.chromium.executable_path,
        *map(shutil.which, NAMES),
        MAC_CHROME,
    ]
    return next((str(path) for path in candidates if path and Path(path).is_file()), None)


def launch_chromium(playwright: Playwright) -> Browser:
    path = find_chromium(playwright)
    if path is None:
        raise RuntimeError("No Chromium was found. `python .ci/dev.py test` installs one.")
    return playwright.chromium.launch(executable_path=path)


if __name__ == "__main__":
    with sync_playwright() as started:
        print(launch_chromium(started).version)
