"""The codes that a draft keeps, and the maker's sentences."""

import json

from game_py.lists.rows import Note
from game_py.maker.kept_codes import KeptCodes
from game_py.maker.wording import Wording
from linnet_cli.sources.languages import read_language
from linnet_cli.writers.maker import maker_words
from tests.maker.fakes import Device, Tab

KEY, ONE, TWO = "linnet:class:1", "L1" + "A" * 20, "L1" + "B" * 20


def test_two_tabs_add_to_the_same_codes_until_they_are_cleared():
    device = Device()
    one, other = KeptCodes(Tab(device), KEY), KeptCodes(Tab(device), KEY)
    one.add([ONE])
    other.add([TWO])
    assert (one.read(), one.is_safe()) == ([ONE, TWO], True)
    one.clear()
    assert other.read() == []


def test_codes_that_storage_refuses_are_held_and_go_with_the_next():
    kept = KeptCodes(Tab(device := Device()), KEY)
    device.refuses_text = True
    kept.add([ONE])
    assert (kept.read(), kept.is_safe()) == ([ONE], False)
    device.refuses_text = False
    kept.add([TWO])
    assert (KeptCodes(Tab(device), KEY).read(), kept.is_safe()) == ([ONE, TWO], True)


def test_codes_of_a_later_format_are_not_written_over():
    kept = KeptCodes(Tab(device := Device()), KEY)
    later = device.texts[KEY] = json.dumps({"format": 2, "codes": ONE})
    kept.add([TWO])
    assert (device.texts[KEY], kept.read(), kept.is_safe()) == (later, [TWO], False)


def test_an_authors_text_is_shortened_and_isolated_where_a_sentence_quotes_it():
    english, hebrew = (Wording(code, read_language(code), maker_words(code)) for code in ("en", "he"))
    assert english.about("opened", name="a" * 70 + ".html") == "Opened " + "a" * 45 + "…" + "a" * 9 + ".html."
    assert "\u2068cat.jpg\u2069" in hebrew.note(Note("file_large", name="cat.jpg", most=20))
    assert Wording("de", read_language("de"), {}).tenths(45) == "4,5"
