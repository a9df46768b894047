"""Languages, and an author's own words."""

import re
import shutil
import subprocess
import sys
import tomllib

import pytest

from game_py.document.languages import placeholders_by_sentence
from game_py.words import PLURAL_FORMS
from linnet_cli import LinnetError, build_page, make_recipe
from linnet_cli.player.fonts import read_fonts
from linnet_cli.shell import files_in, read_toml
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.document import document_for
from tests.paths import ROOT

LANGUAGES = files_in("words")
ENGLISH = read_toml("words/en")


def test_the_languages_shipped():
    assert " ".join(LANGUAGES) == "ar de en es fr he hi it ja ko nl pl pt ru tr uk zh"


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_has_the_same_keys_and_placeholders_and_its_own_plurals(code):
    file, language = read_toml(f"words/{code}"), read_language(code)
    assert {name: set(section) for name, section in file.items()} == {name: set(s) for name, s in ENGLISH.items()}
    assert placeholders_by_sentence(language["words"]) == placeholders_by_sentence(read_language("en")["words"])
    forms = {"other", *(PLURAL_FORMS[initial] for initial in language["locale"]["plurals"])}
    counted = [(name, key) for name, section in ENGLISH.items() for key in section if isinstance(section[key], dict)]
    assert [key for name, key in counted if set(file[name][key]) != forms] == []


def test_a_key_is_in_one_section_only():
    keys = [key for section in ENGLISH.values() for key in section]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_latin_letter_of_a_language_is_in_its_fonts(code):
    text = "".join(text for section in read_language(code)["words"].values() for text in section.values())
    latin = {ord(letter) for letter in text + text.upper() if "À" <= letter <= "ͯ"}
    fonts = read_fonts()
    assert latin <= set(fonts["serif-latin"]["letters"]) & set(fonts["sans-latin"]["letters"])


def test_a_letter_that_the_font_lacks_sends_whole_words_to_the_devices_font():
    def has_sans(word):
        return b'@font-face{font-family:"Linnet Sans"' in build_page(make_recipe(deck=[(word, "a"), ("b", "c")]))

    assert [has_sans(word) for word in ("nǐ hǎo", "Nguyễn", "ɛdwuma")] == [True, True, False]


@pytest.mark.parametrize("edition", ["classic", "parlour"])
def test_a_game_carries_only_its_own_language(edition):
    page = build_page(make_recipe(edition=edition, language="es")).decode()
    shown = re.sub(r"<(script|style)(?![^>]*config).*?</\1>", "", page, flags=re.DOTALL)
    sentences = [
        text for section in ENGLISH.values() for text in section.values() if re.search("[a-z] [a-z]", str(text))
    ]
    assert [text for text in sentences if str(text) in shown] == []
    assert '<html lang="es" dir="ltr"' in page


@pytest.mark.parametrize(("asked", "found"), [("pt-BR", "pt"), ("ES", "es"), ("zh_CN", "zh"), ("de_DE.UTF-8", "de")])
def test_a_tag_finds_its_language(asked, found):
    assert make_recipe(language=asked).language == found


def test_the_printed_words_make_a_whole_new_language(linnet, tmp_path):
    printed = linnet("words", "de").stdout
    assert tomllib.loads(printed) == read_toml("words/de")
    (tmp_path / "lb.toml").write_text(printed, encoding="utf-16")
    recipe = make_recipe(edition="parlour", language="lb", words=tmp_path / "lb.toml")
    assert document_for(recipe)["words"] == document_for(make_recipe(edition="parlour", language="de"))["words"]
    assert recipe.notes == []
    assert "Those stay in English" in make_recipe(language="lb", words={"playing": "Spill!"}).notes[0]


def test_one_sentence_replaces_only_itself_in_all_its_forms():
    words = document_for(make_recipe(language="ru", words={"moves": "{count}!", "faces": {"moon": "<Луна>"}}))
    assert [key for key in words["words"] if key.startswith("moves")] == ["moves_other"]
    assert (words["deck"]["labels"][0], words["words"]["playing"]) == (
        "<Луна>",
        read_toml("words/ru")["table"]["playing"],
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"playng": "Go"}, "no key 'playng'. Did you mean playing?"),
        ({"won": "Done in {turns}"}, "unknown placeholder, {turns}. They can use {count}"),
        ({"playing": "a { b"}, "unknown placeholder, {"),
        ({"moves": {"one": "a"}}, "no form called other"),
        ({"moves": {"several": "a"}}, "a form 'several'"),
        ({"playing": {"one": "a"}}, "must be some text"),
    ],
)
def test_a_fault_in_words_is_named(words, message):
    with pytest.raises(LinnetError, match=re.escape(message)):
        make_recipe(words=words)


def test_a_language_that_is_only_begun_falls_back_to_english(tmp_path):
    """As docs/languages.md says to add one, in a copy of the project."""
    for folder in ("linnet_cli", "game_py", "shell"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "shell/words/sv.toml").write_text('[starters]\nstarter_animals = "Djur"', encoding="utf-8")
    script = """
from linnet_cli import make_recipe
from linnet_cli.sources.emoji import emoji_names
from linnet_cli.writers.document import document_for
swedish, english = (document_for(make_recipe(starter="animals", language=code)) for code in ("sv", "en"))
assert (swedish["options"]["title"], swedish["locale"]["decimal"]) == ("Djur", ",")
assert (swedish["words"], swedish["deck"]["labels"]) == (english["words"], english["deck"]["labels"])
assert emoji_names()["sv"] == emoji_names()["en"]
"""
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
