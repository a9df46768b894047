"""Finding the emoji that a word means."""

import pytest

from game_py.emoji.finder import Finder
from game_py.emoji.forms import forms_of

NAMES = {"en": "cat face|cat|pet\ndog||pet\ngrinning face||happy", "de": "katze||\nhund||\ngrinsen||"}


@pytest.fixture
def finder():
    return Finder(["🐱", "🐶", "😀"], [2], {"en": "0|cat,kitten", "de": "0|katze"}, NAMES.get)


def test_a_suggestion_is_sure_only_of_a_name_that_the_other_side_does_not_deny(finder):
    def suggested(*words):
        found = finder.suggest(list(words), ["en", "de"])
        return "".join(found.emoji), found.is_sure

    assert suggested("the cats", "die Katzen") == ("🐱", True)
    assert suggested("cat", "der Hund") == ("🐱🐶", False)
    assert [suggested(word) for word in ("pet", "grinning face", "tax")] == [
        ("🐱🐶", False),
        ("😀", False),
        ("", False),
    ]


def test_it_searches_names_and_knows_their_language(finder):
    assert [finder.search(text, ["en", "de"]) for text in ("fa", "Hun", "")] == [["🐱", "😀"], ["🐶"], []]
    assert finder.language_of(["der Hund", "Katze"], ["en", "sv"]) == "de"
    assert finder.name_of("🐶", "de") == "hund"


@pytest.mark.parametrize(
    ("typed", "code", "form"),
    [
        ("die Äpfel", "de", "apfel"),
        ("el/la cantante", "es", "cantante"),
        ("הכלבים", "he", "כלב"),
        ("Wolves!", "en", "wolf"),
    ],
)
def test_a_word_is_looked_for_as_a_dictionary_has_it(typed, code, form):
    assert form in forms_of(typed, code)


def test_a_word_that_only_looks_plural_is_left_whole():
    assert [set(forms_of(word, code)) for word, code in [("glasses", "en"), ("essen", "de")]] == [
        {"glasses"},
        {"essen"},
    ]
