import os
import shutil
import subprocess
import sys

import pytest

from linnet_cli.player import cache
from tests.paths import ROOT


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_result_is_made_once_for_its_inputs(folder):
    assert [cache.cached(inputs, lambda made=made: made) for inputs, made in [("a", 1), ("a", 2), ("b", 3)]] == [
        1,
        1,
        3,
    ]


@pytest.mark.parametrize(
    "damage",
    [
        lambda entry, other: entry.write_bytes(b""),
        lambda entry, other: entry.write_bytes(entry.read_bytes().replace(b"right", b"wrong")),
        lambda entry, other: entry.write_bytes(other.read_bytes()),
        lambda entry, other: (entry.unlink(), entry.mkdir()),
        lambda entry, other: (shutil.rmtree(entry.parent), entry.parent.touch()),
    ],
    ids=["emptied", "edited", "swapped", "a folder", "no folder"],
)
def test_a_troubled_cache_changes_nothing(folder, damage):
    cache.cached("a", lambda: "right")
    (entry,) = folder.iterdir()
    cache.cached("b", lambda: "other")
    damage(entry, *(set(folder.iterdir()) - {entry}))
    assert cache.cached("a", lambda: "right") == "right"


def test_the_cache_keeps_only_so_much(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ENTRIES", 3)
    for number in range(6):
        cache.cached(number, str)
    assert len(list(folder.iterdir())) == 3


def test_an_edit_to_the_game_or_the_shell_is_seen(tmp_path, packed):
    for name in ("game_py", "linnet_cli", "shell"):
        shutil.copytree(ROOT / name, tmp_path / name)

    def pack_after(file, old, new):
        (tmp_path / file).write_text((tmp_path / file).read_text("utf-8").replace(old, new), "utf-8")
        command = [sys.executable, "-m", "linnet_cli", "pack", "-o", "-"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, env={**os.environ, "PYTHONPATH": ""}).stdout

    pages = [
        packed().read_bytes(),
        pack_after("game_py/table.py", "700", "700"),
        pack_after("game_py/table.py", "700", "701"),
        pack_after("shell/css/tokens.css", "280ms", "281ms"),
    ]
    assert [pages.index(page) for page in pages if page] == [0, 0, 2, 3]
