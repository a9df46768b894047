"""Branch coverage of the game's packages, from the tests that use no browser.

As a plugin (`pytest -p tests.branches`) it measures. As a program it prints the figures, and fails below the mark.
"""

import sys
from collections import Counter

import coverage
import pytest

from tests.paths import ROOT

GAME = ROOT / "game_py"
LEAST_PERCENT = 90

measure = coverage.Coverage(branch=True, source=[str(GAME)], omit=[str(GAME / "web" / "*")], data_suffix=True)
measure.set_option("run:disable_warnings", ["no-data-collected"])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    if ROOT / "tests" / "browser" not in item.path.parents:
        return (yield)
    measure.stop()
    try:
        return (yield)
    finally:
        measure.start()


def pytest_sessionfinish():
    measure.stop()
    measure.save()


def report():
    measure.combine()
    taken, possible = Counter(), Counter()
    for path in sorted(GAME.rglob("*.py")):
        package = ".".join(["game_py", *path.relative_to(GAME).parent.parts[:1]])
        for exits, exits_taken in measure.branch_stats(str(path)).values() if package != "game_py.web" else ():
            possible[package] += exits
            taken[package] += exits_taken
    short = [package for package in possible if taken[package] * 100 < possible[package] * LEAST_PERCENT]
    print("Branch coverage, without a browser")
    for package, count in sorted(possible.items()):
        verdict = f"  under {LEAST_PERCENT}%" if package in short else ""
        print(f"  {package:22}{taken[package] * 1000 // count / 10:6}%  {taken[package]:4} of {count:4}{verdict}")
    return 1 if short else 0


if __name__ == "__main__":
    sys.exit(report())
measure.start()  # Now, before anything imports the game.
