"""Text that looks like a list's own structure and is not, and the other way round."""

import pytest

from tests.decks.helpers import deck_of, parts, png, read, zipped


@pytest.mark.parametrize(
    ("name", "content", "pairs"),
    [
        ("a.csv", "- 5,minus five\n- 10,minus ten", "- 5|minus five / - 10|minus ten"),
        ("a.csv", "> 5,more than five\n> 10,more than ten", "> 5|more than five / > 10|more than ten"),
        ("a.txt", "- 5 + 3 = -2\n- 4 + 1 = -3", "- 5 + 3|-2 / - 4 + 1|-3"),
        ("a.txt", "- 1066: Hastings\n- 1215: Magna Carta", "1066|Hastings / 1215|Magna Carta"),
        ("a.csv", "1. Klasse;first grade\n2. Klasse;second grade", "1. Klasse|first grade / 2. Klasse|second grade"),
        ("a.csv", "I. Dünya Savaşı,1914\nII. Dünya Savaşı,1939", "I. Dünya Savaşı|1914 / II. Dünya Savaşı|1939"),
        ("a.txt", "1,000 one thousand\n2,000 two thousand", "1,000|one thousand / 2,000|two thousand"),
        ("a.txt", "1066 Battle of Hastings\n1215 Magna Carta", "1066|Battle of Hastings / 1215|Magna Carta"),
        ("a.txt", "1/2 half\n1/4 one quarter", "1/2|half / 1/4|one quarter"),
        ("a.txt", "🐱 cat\n🐶 dog", "🐱|cat / 🐶|dog"),
        ("a.txt", "abate (v.) to lessen\nterse (adj.) short", "abate (v.)|to lessen / terse (adj.)|short"),
        (
            "a.txt",
            "1. Capital of Peru?\nAnswer: Lima\n\n2. Name a prime.\nAnswer: 7",
            "Capital of Peru?|Lima / Name a prime.|7",
        ),
        ("a.json", '{"bank": "banque", "bank": "rive"}', "bank|banque / bank|rive"),
    ],
)
def test_the_pairs_are_what_their_writer_meant(tmp_path, name, content, pairs):
    assert " / ".join(map("|".join, read(tmp_path, name, content)[0])) == pairs


@pytest.mark.parametrize(("text_file", "answer"), [("list.txt", "rouge"), ("credits.txt", "red.png")])
def test_a_text_file_in_a_zip_is_its_list_if_it_names_the_pictures(tmp_path, text_file, answer):
    files = {"red.png": png("red"), "tan.png": png("tan"), text_file: "red.png\trouge\ntan.png\tbrun"}
    assert parts(deck_of(tmp_path, "a.zip", zipped(files)))[0] == ("red.png", answer)
