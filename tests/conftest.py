import functools
import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from linnet_cli.app import app

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

SLOW = ("browser", "test_install.py", "test_cache.py", "test_commands.py", "test_page.py", "test_package.py")


def pytest_addoption(parser):
    parser.addoption("--all-engines", action="store_true", help="test in Firefox and WebKit as well as Chromium")
    parser.addoption("--quick", action="store_true", help="leave out the browsers, the installs and the cold builds")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("--quick") and collection_path.name in SLOW) or None


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Where the system allows, tests leave the user's cache alone."""
    folder = tmp_path_factory.getbasetemp()
    shared = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder  # So that the player is built once.
    os.environ.setdefault("XDG_CACHE_HOME", str(shared / "cache"))


@pytest.fixture(scope="session")
def linnet():
    """Runs the command as a user would."""

    def run(*arguments, **options):
        command = [sys.executable, "-X", "utf8", "-m", "linnet_cli", *map(str, arguments)]
        return subprocess.run(command, **{"capture_output": True, "encoding": "utf-8", **options})

    return run


@pytest.fixture(scope="session")
def packed(tmp_path_factory):
    """The file that these options give, packed once for the whole run."""

    @functools.cache
    def pack(*options):
        path = tmp_path_factory.mktemp("packed") / "linnet.html"
        result = CliRunner().invoke(app, ["pack", "-o", str(path), *map(str, options)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return path

    return pack
