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
from linnet_cli.cli.output import write_whole
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import DECLARED
from linnet_cli.player.scripts import MINIFIER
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
    ("options", "limit"),
    [((), 250_000), (("--title", "Zoë’s Quiz", "--language", "pl"), 250_000), (("--edition", "parlour"), 320_000)],
)
@pytest.mark.skipif(MINIFIER == "rjsmin", reason="the budgets are for the better minifier")
def test_size(packed, options, limit):
    assert packed(*options).stat().st_size < limit


def test_the_classic_file_has_the_notices_and_nothing_of_the_parlour(packed):
    page = packed().read_text(encoding="utf-8")
    assert all(
        notice in page
        for notice in ("The Linnet contributors", "Pierre Quentel", "Libre Baskerville Project", "Adobe", "OPEN FONT")
    )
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
        (["--size", "16"], "A number of pairs from 2 to 15"),
        (["--theme", "nite"], "Error: theme: 'nite' is not one of walnut, paper, night, playroom."),
        (["--format", "pdf"], "Error: format: 'pdf' is not one of"),
        (["--format", "scorm", "--pass-mark", "80%"], "Error: pass_mark takes a whole number, not '80%'."),
        (["--format", "print", "--card-size", "6cm"], "Error: card_size takes a number, not '6cm'."),
        (["--activities", "quiz"], "--activities is for cards with words"),
        (["--deck", FRENCH, "--activities", "quis"], "Did you mean quiz?"),
        (["--deck", FRENCH, "--hand-in"], "--hand-in is for the quiz"),
        (["-o", "."], "is a folder"),
        (["-o", "new/"], "is a folder"),
        (["-o", "linnet.html/game.html"], "Cannot write"),
        (["--hide", "clok"], "Did you mean clock?"),
        (["--speak"], "--speak is for cards with words"),
        (["--deck", FRENCH, "--deck-languages", "English,French"], "such as en,ja"),
        (["--color", "felt=red;}*{"], "is not a colour"),
        (["--color", "flet=#123"], "Did you mean felt?"),
        (["--language", "xx"], "It has ar, de, en, es"),
        ([FRENCH], "For a deck, use --deck"),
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


def test_pack_s_help_has_every_option_once_under_what_it_is_for(linnet):
    shown = linnet("pack", "--help").stdout.partition("Examples:")[0]
    flags = re.findall(r"^  (?:-\w, )?(--[\w-]+)", shown, re.MULTILINE)
    assert flags[:2] == ["--seed", "--output"]
    assert sorted(flags) == sorted(["--help", *(option.flag_names[0] for option in DECLARED.values() if option.flag)])
    assert "--layout" in shown.partition("Paper, with --format print:")[2].partition("\n\n")[0]


@pytest.mark.parametrize(
    ("arguments", "unneeded"),
    [
        (["pack", "--help"], {"babel", "quickjs", "rich", "game_py.table", "linnet_cli.recipe"}),
        (["--help"], {"babel", "quickjs", "rich", "game_py.table", "linnet_cli.recipe"}),
        (["deck", FRENCH], {"PIL", "openpyxl", "av", "quickjs"}),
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
        ([packed(), "--url", "www.example.org/a.html"], "Write https://www.example.org/a.html"),
        ([packed(), "--url", "192.168.1.4/a.html"], "Write https://192.168.1.4/a.html"),
        ([packed(), "--url", "localhost/a.html"], "Write https://localhost/a.html"),
        ([packed(), "--url", "school.ac.uk/pairs"], "Write https://school.ac.uk/pairs"),
        ([packed(), "--url", "x.html", "--inline"], "Give one of the two"),
    ]:
        result = linnet("embed", *arguments)
        assert (result.returncode, result.stdout, cause in result.stderr) == (1, "", True)


def test_embed_writes_jsx(linnet, packed):
    snippet = linnet("embed", packed(), "--jsx", "--url", "games/v1.2/pairs.html").stdout
    assert snippet.startswith('<iframe src="games/v1.2/pairs.html" ')
    assert 'style={{display: "block", width: "100%", minWidth: "0", ' in snippet
    assert snippet.endswith("}} />\n")
    inline = linnet("embed", packed(), "--jsx", "--inline").stdout
    assert json.loads(inline.partition("srcDoc={")[2].rpartition("} />")[0]) == packed().read_text(encoding="utf-8")


def test_a_missing_output_folder_is_made(linnet, tmp_path):
    assert linnet("pack", "-o", tmp_path / "site" / "games" / "a.html").returncode == 0
    assert (tmp_path / "site" / "games" / "a.html").is_file()


@pytest.mark.parametrize("victim", ["list.csv", "star.svg", "back.svg", "words.toml", "game.toml", "link.html"])
def test_no_input_can_be_overwritten(linnet, tmp_path, victim):
    for name in ("star.svg", "back.svg"):
        (tmp_path / name).write_bytes((SHAPES / "star.svg").read_bytes())
    (tmp_path / "link.html").symlink_to("star.svg")
    (tmp_path / "list.csv").write_text("star,star.svg\nsun,soleil\n")
    (tmp_path / "words.toml").write_text('playing = "Go!"')
    (tmp_path / "game.toml").write_text('deck = "list.csv"\ncard-back = "back.svg"\nwords = "words.toml"')
    before = (tmp_path / victim).read_bytes()
    result = linnet("pack", "game.toml", "-o", victim, cwd=tmp_path)
    assert (result.returncode, "would be overwritten" in result.stderr) == (1, True)
    assert (tmp_path / victim).read_bytes() == before


@pytest.mark.parametrize("arguments", [["pack", "-o"], ["pack"], ["pack", "--deck"], ["pack", "--words"], ["embed"]])
def test_a_loop_of_links_is_a_short_error(linnet, tmp_path, arguments):
    (tmp_path / "loop.html").symlink_to("loop.html")
    result = linnet(*arguments, "loop.html", cwd=tmp_path)
    assert (result.returncode, result.stderr[:7], len(result.stderr.splitlines())) == (1, "Error: ", 1)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [["pack", "-o", "-"], ["deal"], ["words"]])
def test_a_full_disk_on_standard_output_is_an_error(linnet, arguments):
    with Path("/dev/full").open("w") as full:
        result = linnet(*arguments, stdout=full, stderr=subprocess.PIPE, capture_output=False)
    assert (result.returncode, result.stderr.count("\n"), "No space left" in result.stderr) == (1, 1, True)


def test_control_codes_never_reach_the_terminal(linnet, tmp_path):
    name = "\x1b]0;owned\x07.csv"
    (tmp_path / name).write_text("a\x1b[2Jb,c\x9bd\ne,f\n", encoding="utf-8")
    for arguments in (["deck", name], ["deal", "--deck", name], ["deck", "x" + name], ["pack", "-o", name + ".html"]):
        result = linnet(*arguments, cwd=tmp_path)
        assert result.stdout + result.stderr
        assert not re.search("[\x1b\x07\x9b]", result.stdout + result.stderr)


def test_deal_tells_a_picture_from_a_word(linnet):
    assert "half moon [half-moon.svg]" in linnet("deal", "--deck", SHAPES).stdout
    assert "star.svg" in json.loads(linnet("deal", "--deck", SHAPES, "--json").stdout)["files"]


@pytest.mark.skipif(os.name == "nt", reason="uses a POSIX shell's redirections")
def test_redirected_streams_lose_nothing_and_give_no_traceback(linnet, tmp_path):
    deck = tmp_path / "a.csv"
    deck.write_text("a,b\nc,d")
    with deck.open() as stream:
        assert "own inputs" in linnet("pack", "--deck", "-", "-o", deck, stdin=stream).stderr
    assert deck.read_text() == "a,b\nc,d"
    closed = linnet("pack", "-o", "-", preexec_fn=lambda: os.close(1))
    assert (closed.returncode, closed.stderr.splitlines()[-1][:32]) == (1, "Error: Standard output is closed")
