"""The maker's sentences."""

from game_py.lists.rows import Note
from game_py.maker.wording import Wording
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.maker import maker_words


def test_an_authors_text_is_shortened_and_isolated_where_a_sentence_quotes_it():
    english, hebrew = (Wording(code, read_language(code), maker_words(code)) for code in ("en", "he"))
    assert english.about("opened", name="a" * 70 + ".html") == "Opened " + "a" * 45 + "…" + "a" * 9 + ".html."
    assert "\u2068cat.jpg\u2069" in hebrew.note(Note("file_large", name="cat.jpg", most=20))
    assert Wording("de", read_language("de"), {}).tenths(45) == "4,5"
