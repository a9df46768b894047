import datetime
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from linnet_cli import __version__
from linnet_cli.app import app
from linnet_cli.errors import LinnetError
from linnet_cli.output import write_whole
from linnet_cli.shell import read_drawing
from tests.paths import FRENCH, SHAPES


def test_pack_writes_linnet_html_and_says_so(linnet, tmp_path):
    result = linnet("pack", "--seed", "20261004", cwd=tmp_path)
    assert re.fullmatch(r"Wrote linnet.html \(\d+ KB, seed 20261004\)\n", result.stdout)
    assert [path.name for path in tmp_path.iterdir()] == ["linnet.html"]


@pytest.mark.parametrize(
    "options", [(), ("--edition", "parlour"), ("--title", "Zoë’s Quiz"), ("--source",), ("--deck", SHAPES)]
)
def test_the_same_options_give_the_same_bytes(linnet, packed, options):
    result = linnet("pack", "-o", "-", *options, encoding=None, env={**os.environ, "PYTHONHASHSEED": "5"})
    assert result.stdout == packed(*options).read_bytes()


@pytest.mark.parametrize(
    ("options", "limit"), [((), 300_000), (("--title", "Zoë’s Quiz"), 300_000), (("--edition", "parlour"), 400_000)]
)
def test_size(packed, options, limit):
    assert packed(*options).stat().st_size < limit


def test_the_classic_file_has_the_notices_and_nothing_of_the_parlour(packed):
    page = packed().read_text(encoding="utf-8")
    assert all(notice in page for notice in ("Pierre Quentel", "Libre Baskerville Project", "Adobe", "OPEN FONT"))
    assert not any(part in page for part in ("<dialog", "localStorage", read_drawing("faces/expedition/tent")))


def test_source_carries_the_python_with_its_comments(packed):
    assert "# A tap that was spent on a deal" in packed("--source").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--seed", "abc"], "'abc' is not a seed"),
        (["--seed", "-1"], "is not a seed"),
        (["--seed", "4294967296"], "is not a seed"),
        (["--title", " "], "title is empty"),
        (["--edition", "classic", "--size", "easy"], "--size belongs to the parlour"),
        (["--edition", "classic", "--players", "two"], "--players belongs to the parlour"),
        (["--edition", "classic", "--deck", FRENCH], "--deck belongs to the parlour"),
        (["--deck", FRENCH, "--size", "hard"], "Choose from: easy, medium, all"),
        (["--deck", "absent.csv"], "There is no absent.csv"),
        (["--deck", "linnet.html"], "would be overwritten"),
        (["--columns", "1,2"], "Name one with --deck"),
        (["--size", "huge"], "'huge' is not one of"),
        (["-o", "."], "is a folder"),
        (["-o", "new/"], "is a folder"),
        (["-o", "absent/game.html"], "There is no folder absent"),
        (["-o", "x" * 300], "x" * 300),
        (["-o", "-", "--open"], "--open needs a file"),
    ],
)
def test_bad_input_gets_a_short_error_and_leaves_the_old_file(linnet, tmp_path, options, cause):
    (tmp_path / "linnet.html").write_text("old")
    result = linnet("pack", *options, cwd=tmp_path)
    assert result.returncode != 0
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) <= 4
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_write_that_fails_midway_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "game.html").write_text("old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(LinnetError, match="No space left"):
        write_whole(tmp_path / "game.html", b"new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_open_shows_the_file_in_a_browser(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    CliRunner().invoke(app, ["pack", "--open", "-o", str(tmp_path / "a b.html")])
    assert opened == [Path(tmp_path / "a b.html").resolve().as_uri()]


def test_deal_prints_a_grid_or_json(linnet):
    assert linnet("deal").stdout.splitlines()[:2] == ["Key   Leaf  Bell  Wave", "Moon  Moon  Leaf  Bell"]
    key = json.loads(linnet("deal", "--size", "hard", "--seed", "7", "--json").stdout)
    assert (key["seed"], len(key["cards"]), len(set(key["cards"]))) == (7, 30, 15)
    assert "la pomme" in linnet("deal", "--deck", FRENCH, "--size", "all").stdout


def test_deal_names_a_seed_that_it_chose(linnet):
    before = datetime.date.today()
    first_line = linnet("deal", "--seed", "daily").stdout.splitlines()[0]
    assert first_line in {f"Seed {day:%Y%m%d}" for day in (before, datetime.date.today())}


def test_deck_prints_a_table_or_json(linnet):
    assert linnet("deck", FRENCH).stdout.splitlines()[2].split() == ["3", "window", "la", "fenêtre"]
    found = json.loads(linnet("deck", SHAPES, "--json").stdout)
    assert (found["pairs"][1], found["warnings"]) == ([{"text": "half moon", "picture": "half-moon.svg"}] * 2, [])


def test_a_console_that_cannot_show_a_word_does_not_stop_the_command(linnet):
    assert "fen\\xeatre" in linnet("deck", FRENCH, env={**os.environ, "PYTHONIOENCODING": "ascii"}).stdout


def test_version_and_help(linnet):
    assert linnet("--version").stdout == f"linnet {__version__}\n"
    assert "  linnet pack --seed 20261004" in linnet("--help").stdout


@pytest.mark.parametrize(
    ("arguments", "unneeded"),
    [
        (["--help"], {"jinja2", "quickjs", "rich", "game_py"}),
        (["deck", FRENCH], {"PIL", "openpyxl", "charset_normalizer", "quickjs"}),
    ],
)
def test_heavy_libraries_load_only_when_needed(arguments, unneeded):
    command = [sys.executable, "-X", "importtime", "-m", "linnet_cli", *arguments]
    loaded = set(subprocess.run(command, capture_output=True, text=True, errors="replace").stderr.split())
    assert loaded & {"typer", *unneeded} == {"typer"}


def test_embed_names_the_file_and_escapes_what_it_quotes(linnet, packed, tmp_path):
    game = tmp_path / "my game#1.html"
    game.write_bytes(packed("--title", '"Tom" & <Jérry>').read_bytes())
    snippet = linnet("embed", game).stdout
    assert snippet.startswith('<iframe src="my%20game%231.html" title="&quot;Tom&quot; &amp; &lt;J&#233;rry&gt;" ')
    assert 'sandbox="allow-scripts"' in snippet
    assert 'src="https://example.org/?a=1&amp;b"' in linnet("embed", game, "--url", "https://example.org/?a=1&b").stdout


def test_embed_refuses_what_is_no_game(linnet, packed, tmp_path):
    (tmp_path / "half.html").write_bytes(packed().read_bytes()[:100_000])
    for arguments, cause in [
        ([FRENCH], "is not a packed game"),
        ([tmp_path / "half.html"], "is cut short"),
        ([tmp_path], "Cannot read"),
        ([packed(), "--url", "javascript:void(0)"], "is not a web address"),
        ([packed(), "--url", "x.html", "--inline"], "Give one of the two"),
    ]:
        result = linnet("embed", *arguments)
        assert (result.returncode, result.stdout, cause in result.stderr) == (1, "", True)
