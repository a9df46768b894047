"""The maker's sentences."""

from game_py.lists.rows import Note
from game_py.maker.wording import Wording
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.maker import maker_words
from tests.maker.fakes import editor_with


def test_an_authors_text_is_shortened_and_isolated_where_a_sentence_quotes_it():
    english, hebrew = (Wording(code, read_language(code), maker_words(code)) for code in ("en", "he"))
    assert english.about("opened", name="a" * 70 + ".html") == "Opened " + "a" * 45 + "…" + "a" * 9 + ".html."
    assert "\u2068cat.jpg\u2069" in hebrew.note(Note("file_large", name="cat.jpg", most=20))
    assert Wording("de", read_language("de"), {}).tenths(45) == "4,5"


def test_sides_are_named_by_headings_or_languages_or_else_the_first_pair():
    words, draft = Wording("en", read_language("en"), maker_words("en")), editor_with("chat\tcat\nchien\tdog").draft
    assert words.side_names(draft.with_option("headings", ["Mot", "Sens"]), ["French", "English"]) == ["Mot", "Sens"]
    assert words.side_names(draft, ["French", "English"]) == ["French", "English"]
    assert words.side_names(draft, ["French", "French"]) == ["chat", "cat"]
    assert words.side_names(editor_with().draft, []) == ["First card", "Second card"]
