"""Pictures from words."""

import pytest

from game_py.emoji.finder import Finder
from game_py.emoji.starters import STARTERS
from game_py.maker.suggestions import Suggestions
from linnet_cli import make_recipe
from linnet_cli.shell import files_in
from linnet_cli.sources.emoji import emoji_catalogue, emoji_names, starters_in
from linnet_cli.writers.document import document_for
from tests.maker.fakes import editor_with, shown

KNOWN = emoji_catalogue()
FINDER = Finder(KNOWN["emoji"], KNOWN["signs"], KNOWN["plain"], emoji_names().get)


def suggested(editor):
    found = Suggestions(editor.draft, FINDER, ["en"])
    list(found.steps())
    return found


@pytest.mark.parametrize(
    ("word", "code", "emoji"),
    [
        ("The Horses", "en", "🐴"),
        ("strawberries", "en", "🍓"),
        ("die Äpfel", "de", "🍎"),
        ("los lápices", "es", "✏️"),
        ("el/la cantante", "es", "👩‍🎤"),
        ("l’éléphant (m.)", "fr", "🐘"),
        ("кошки", "ru", "🐱"),
        ("الكلب", "ar", "🐶"),
        ("猫", "ja", "🐱"),
    ],
)
def test_articles_and_plurals_are_seen_through(word, code, emoji):
    found = FINDER.suggest([word], [code])
    assert (found.emoji[0], found.is_sure) == (emoji, True)


@pytest.mark.parametrize(
    "line", ["table\tla mesa", "freedom\tla libertad", "love\tel amor", "mouse\tel teclado", "to fly\tvolar"]
)
def test_a_doubtful_or_abstract_word_is_not_ticked(line):
    found = suggested(editor_with(f"dog\tel perro\nmilk\tla leche\n{line}"))
    assert (found.languages, [each.is_ticked for each in found.proposals]) == (["en", "es"], [True, True, False])


@pytest.mark.parametrize(
    ("text", "which", "beside", "first"),
    [
        ("dog\tHund\ncat\tKatze", 0, False, ["(dog)", "Hund"]),
        ("dog\tHund\ncat\tKatze", 1, True, ["dog", "Hund"]),
        ("dog\ncat", 0, False, ["(dog)", "dog"]),
        ("dog\ncat", 1, False, ["dog", "(dog)"]),
    ],
)
def test_pictures_are_applied_in_one_step_and_keep_their_words(text, which, beside, first):
    editor = editor_with(text)
    before = editor.draft
    editor.replace_rows([each.applied(which, beside) for each in suggested(editor).ticked()])
    assert (shown(editor)[0], editor.draft.pairs()[0][which]["emoji"]) == (first, "🐶")
    editor.undo()
    assert editor.draft is before


def test_a_search_finds_by_the_start_of_a_word():
    assert ("🦒" in FINDER.search("gira", ["en"]), FINDER.search("qqq", ["en"])) == (True, [])


@pytest.mark.parametrize("code", files_in("words"))
def test_every_starter_has_plain_names_that_differ(code):
    for named in starters_in(code).values():
        assert len({name for _, name in named}) == len(named) >= 8


def test_a_starter_is_a_deck_in_the_games_language():
    deck = document_for(make_recipe(starter=STARTERS[0], language="de"))["deck"]
    assert (deck["labels"][:2], deck["faces"][0]["emoji"]) == (["Hund", "Hund"], "🐶")


@pytest.mark.parametrize("word", ["die Reise", "weinen", "parken"])
def test_an_ending_does_not_make_a_plural_of_any_word(word):
    assert not FINDER.suggest([word], ["de"]).is_sure


@pytest.mark.parametrize(
    ("words", "languages"),
    [(["le chien", "le cheval", "la pomme"], ["fr", "en"]), (["koira", "hevonen", "omena"], [])],
)
def test_languages_are_recognised_only_where_both_sides_find_their_pictures(words, languages):
    lines = [f"{word}\t{english}" for word, english in zip(words, ["dog", "horse", "apple"], strict=True)]
    assert suggested(editor_with("\n".join(lines))).recognised() == languages
