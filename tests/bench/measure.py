"""What both benchmarks measure."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

NOTE_READY_TIME = """
new MutationObserver(() => {
    if (document.documentElement?.hasAttribute("data-ready")) window.readyAt ??= performance.now();
}).observe(document, {attributes: true, subtree: true, attributeFilter: ["data-ready"]});
"""


def timed_pack(output, *options, cache=None):
    """Seconds, and peak memory in MB where the system reports it. `cache` is a folder to use in place of the user's."""
    command = [sys.executable, "-m", "linnet_cli", "pack", "-o", output, *options]
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)} if cache else None
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment)
    peak = float("nan")
    if hasattr(os, "wait4"):
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    if process.wait():
        raise RuntimeError(f"linnet pack failed with {options}")
    return time.perf_counter() - started, peak


@contextmanager
def opened(browser, path, throttle=1):
    """In a fresh profile, so that nothing is cached."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        page.add_init_script(NOTE_READY_TIME)
        page.goto(path.as_uri())
        page.wait_for_selector("html[data-ready]", state="attached")
        yield page, devtools


def ready_ms(browser, path, throttle=1):
    with opened(browser, path, throttle) as (page, _):
        return page.evaluate("readyAt")


def print_table(headings, rows):
    print()
    for row in (headings, ["---"] * len(headings), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
