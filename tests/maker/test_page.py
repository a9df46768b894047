"""The maker's own file, and its words."""

import re

import pytest

from game_py.document.compose import sentence_of
from game_py.document.languages import first_known
from game_py.words import PLURAL_FORMS
from linnet_cli.player.load import load_player
from linnet_cli.player.parts import PARTS
from linnet_cli.shell import files_in, read_toml
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.maker import MARKBOOK_WORDS, maker_words


def placeholders(words):
    """By sentence. A form for one number, such as "two pairs", need not count."""
    return {
        sentence_of(key): sorted(re.findall("[{][^{}]*[}]|[{}]", text))
        for key, text in words.items()
        if key == sentence_of(key) or key.endswith("_other")
    }


@pytest.mark.parametrize("code", files_in("words"))
def test_the_maker_speaks_every_language_that_the_game_does(code):
    words = maker_words(code)
    assert code in files_in("words/maker")
    assert placeholders(words) == placeholders(maker_words("en"))
    assert {"add_pairs_" + PLURAL_FORMS[form] for form in read_language(code)["locale"]["plurals"]} <= set(words)


@pytest.mark.parametrize("code", files_in("words"))
def test_so_does_the_markbook(code):
    own = {key: text for section in read_toml(f"{MARKBOOK_WORDS}/{code}").values() for key, text in section.items()}
    assert placeholders(own) == placeholders(maker_words("en", MARKBOOK_WORDS))
    assert not set(own) & set(maker_words(code))


def test_the_first_language_that_it_knows_is_chosen():
    assert [first_known(tags, ["en", "pt"]) for tags in (["", "sv", "PT-br", "en"], ["sv"])] == ["pt", "en"]


def test_the_command_writes_one_small_file_that_is_no_game(linnet, tmp_path):
    result = linnet("maker", "--language", "HE", cwd=tmp_path)
    path = tmp_path / "linnet-maker.html"
    html = path.read_text(encoding="utf-8")
    assert result.stdout.startswith("Wrote linnet-maker.html")
    assert '<html lang="he" dir="rtl"' in html
    assert path.stat().st_size <= 1_900_000
    assert html.count(load_player(PARTS)["parts"]["runtime"]["payload"]) == 1
    policy = re.search('Policy" content="([^"]*)"', html)[1]
    assert re.sub(" 'sha256-[^']*'", "", policy).startswith("default-src 'none'; script-src; ")
    assert "connect-src 'none'" in policy
    assert linnet("maker", "--language", "he", "-o", "-").stdout == html
    assert "is not a packed game" in linnet("pack", "--deck", path, "-o", tmp_path / "game.html").stderr
    assert "has no words for the language 'xx'" in linnet("maker", "--language", "xx", cwd=tmp_path).stderr
