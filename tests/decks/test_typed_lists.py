"""Lists as people type and paste them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.lists.headings import meaning_of
from game_py.lists.read import read_list
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.read import read_deck
from linnet_cli.errors import LinnetError
from tests.decks.helpers import FARM, FILES, each, joined, labels, read

EXPECTED = json.loads((FILES / "typed" / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_pairs(name):
    flag, value = [*EXPECTED[name].get("options", ["--html", False]), True][:2]
    deck = read_deck(FILES / "typed" / name, ListOptions(**{flag[2:].replace("-", "_"): value}))
    assert labels(deck) == list(map(tuple, EXPECTED[name]["pairs"]))
    assert EXPECTED[name].get("says", "") in " ".join(deck.warnings)


MARKS = [" → ", "=>", " <-> ", " --> ", "::", " :: ", " : ", ":", "：", " ~ ", "@", " / ", "/", "\\", "    ", " ... "]
MARKS += [
    " — ",
    "–",
    "-",
    " | ",
    "||",
    " == ",
    "，",
    " * ",
    " > ",
    "; ",
    ", ",
    " \t ",
    "\t-\t",
    " -- ",
    "___",
    "\u3000",
]
BEFORE = ["{n}. ", "{n}) ", "({n}) ", "{n}.", "{n}.\t", "{abc}) ", "- ", "* ", "•\t", "\uf0b7\t", "  - ", "- [ ] "]
BEFORE += ["1. ", "{n} - ", "\t", "    "]
TYPED = [
    *(each("{}" + mark + "{}\n") for mark in MARKS),
    *(each(before + "{} - {}\n") for before in BEFORE),
    each("{n},{},{}\n"),
    each("{n}.;{} - {}\n"),
    each("\x1b[1m{}\x1b[0m\t\x1b[32m{}\x1b[0m\n"),
    "```csv\n" + each("{},{}\n") + "```\n",
    each("{n}.\t{}\t{}\n"),
    each("{n}: {}: {}\n"),
    each("{} ({})\n"),
    each("{} [{}]\n"),
    each("{}+{}\n"),
    each("{} 👉 {}\n"),
    each("{n}. {}\n{}\n\n"),
    "I. cat - chat\nII. dog - chien\nIII. horse - cheval\nIV. cow - vache",
    "Pets:\ncat - chat\ndog - chien\nIn the field:\nhorse - cheval\ncow - vache",
    each("|{}|{}|\n"),
    each("{}\n{}\n\n"),
    each("{} - {}\n---\n"),
    each("Question: {}\nAnswer: {}\n"),
    each("Q{n}. {}\nA{n}. {}\n\n"),
    each("{n}. Q: {}\n   A: {}\n"),
    each("Q: {} A: {}\n"),
    each("Q: {}\n\nA: {}\n\n"),
    each("Frage: {}\nAntwort: {}\nTipp: x\n\n"),
    each("问：{}\n答：{}\n"),
    each("{}\t{};"),
    each("{}-{};"),
    each("{} - {}, "),
    each("{}={}|"),
    "Farm animals\n\n" + each("Q: {}\nA: {}\n\n"),
    "Farm animals\n\n" + each("{}\n{}\n\n"),
    "Farm animals\n" + each("{n}. {} - {}\n"),
    "Animals\n=======\n" + each("{} -> {}\n"),
    "Unit 3: Animals\n" + each("{} - {}\n"),
    "Beast   Bête\n-----   ----\n" + each("{:8}{}\n"),
    "# exported on Monday, by me\n" + each("{},{}\n"),
    "# Pets\ncat - chat\ndog - chien\n\n# Field\nhorse - cheval\ncow - vache",
    "English,French\ncat,chat\ndog,chien\nEnglish,French\nhorse,cheval\ncow,vache",
    "cat ....... chat\ndog .... chien\nhorse ... cheval\ncow ..... vache",
    "cat\tchat\ndog    chien\nhorse\tcheval\ncow\tvache",
    "cat - chat\ndog: chien\nhorse = cheval\ncow -> vache",
    "cat - chat\ndog -chien\nhorse - cheval\ncow - vache",
    each("'{}': '{}',\n"),
    each("“{}” = “{}”\n"),
]


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("text", TYPED)
def test_any_way_of_typing_a_list_gives_its_pairs(tmp_path, name, text):
    assert read(tmp_path, name, text)[0] == FARM


@pytest.mark.parametrize(
    "template",
    [
        *["**{}** — {}\n", "- **{}:** {}\n", "{n} {} - {}\n", '"{n}.","{} - {}"\n'],
        *["{} =\t{}\n", "{}\t\t- {}\n", "{}\t-> {}\n", "{} - {},\n", '"{}" "{}"\n'],
    ],
)
def test_what_only_dresses_a_typed_list_is_dropped(tmp_path, template):
    assert read(tmp_path, "a.txt", each(template))[0] == FARM


@pytest.mark.parametrize(
    ("pairs", "separator"),
    [
        ([("go, went, gone", "gehen"), ("see, saw, seen", "sehen")], " - "),
        ([("9 - 4", "5"), ("7 - 1", "6")], ": "),
        ([("9 - 4", "5"), ("7 - 1", "6")], " — "),
        ([("9 - 4", "5"), ("7 - 1", "6")], " -> "),
        ([("7x8", "56"), ("6x12", "72")], ":"),
        ([("der Hund, -e", "dog"), ("die Katze, -n", "cat")], "   "),
        ([("9-4", "5"), ("7-1", "6")], "   "),
        ([("3 + 4 =", "7"), ("5 + 1 =", "6")], "\t"),
        ([("猫（ねこ）", "cat"), ("犬（いぬ）", "dog")], " "),
        ([("cat", "🐈"), ("dog", "🐕")], " "),
        ([("A", "apple"), ("B", "ball"), ("C", "cat")], "-"),
        ([("I", "je"), ("table", "table"), ("you", "tu"), ("he", "il"), ("we", "nous")], "-"),
        ([("10:30", "half past ten"), ("9:15", "quarter past nine")], " - "),
        ([("10:30", "half past ten"), ("9:15", "quarter past nine")], ": "),
        ([("x + 1 = 3", "2"), ("x - 1 = 4", "5")], "\t"),
        ([("half", "0,5"), ("quarter", "0,25")], " - "),
        ([("so -- what", "na und"), ("well -- then", "na dann")], " --- "),
        ([("1.", "first"), ("2.", "second"), ("3.", "third")], " - "),
        ([("1.", "first"), ("2.", "second"), ("3.", "third")], "\t"),
        ([("1.", "first, 1st"), ("2.", "second, 2nd"), ("3.", "third, 3rd")], "\t"),
        ([("1.", "first"), ("2.", "second"), ("3.", "third")], ","),
        ([("1.5", "a"), ("2.5", "b"), ("3.5", "c")], ","),
        ([("1. Mai", "May Day"), ("3. Oktober", "Unity Day"), ("24. Dezember", "Christmas Eve")], " - "),
        ([("1 cat", "un chat"), ("2 dogs", "deux chiens"), ("3 cows", "trois vaches"), ("4 hens", "poules")], ","),
        ([("A. Lincoln", "16th"), ("G. Washington", "1st"), ("J. Adams", "2nd")], ","),
        ([("-ing", "gerund"), ("-ed", "past"), ("-ly", "adverb")], " - "),
        ([("-", "minus"), ("+", "plus"), ("*", "times")], ","),
        ([("#", "hash"), ("@", "at"), ("//", "comment")], "\t"),
        ([("#include", "a file"), ("#define", "a macro"), ("#if", "a test")], "\t"),
        ([("noun", "cat"), ("verb", "run"), ("noun", "dog"), ("verb", "eat")], ": "),
        ([("Capital: France", "Paris"), ("Capital: Peru", "Lima"), ("Capital: Chad", "N'Djamena")], ", "),
        ([("Q: cat", "chat"), ("Q: dog", "chien")], "\t"),
        ([("the cat", "猫"), ("a big dog", "собака"), ("cow (f.)", "αγελάδα")], " "),
        ([("What is H2O?", "Water, mostly"), ("Who wrote Emma?", "Jane Austen"), ("Why?", "Because")], " "),
        ([("What is H2O?", "Water"), ("Who wrote Emma?", "Jane Austen")], "\n"),
        ([("1066", "Hastings"), ("1815", "Waterloo"), ("1805", "Trafalgar"), ("1415", "Agincourt")], "\n"),
        ([(f"word {letter}", f"słowo {letter}") for letter in "abcdefghi"] + [("bakery", "piekarnia")], "\n"),
        ([("$x = 1$", "one"), ("$y = 2$", "two")], " - "),
        ([("question", "pregunta"), ("cat", "gato")], ","),
        ([("no", "non"), ("yes", "oui")], ","),
        ([("it", "es"), ("he", "er")], ","),
        ([("I ___ tea", "like"), ("He ___ tea", "likes")], " - "),
        ([('{"a": 1}', "a map"), ("[1]", "a list")], "\t"),
        ([("<html>", "<the root>"), ("GIF89a", "a picture")], "\t"),
    ],
)
def test_marks_inside_a_card_are_text(tmp_path, pairs, separator):
    assert read(tmp_path, "a.txt", joined(pairs, separator))[0] == pairs


@pytest.mark.parametrize(
    "lines",
    [
        ["1/2", "3/4", "2/3"],
        ["10:30", "9:15", "12:00"],
        ["2 + 2", "3 + 4", "5 + 1"],
        ["2×2", "3×4", "5×1"],
        ["T-shirt", "e-mail", "cat", "dog"],
        ["ice-cream", "x-ray", "t-shirt", "yo-yo"],
        ["twenty-one", "twenty-two", "forty-four"],
        ["кто-то", "что-то", "где-то"],
        ["Anne-Marie", "Jean-Luc", "Mary-Jane", "Bob"],
        ["bank (money)", "bank (river)", "bat (animal)"],
        ["café", "lait", "thé", "eau", "bière", "vin"],
        ["red fox", "polar bear", "sea lion"],
        ["salt & pepper", "fish", "tea"],
        ["#1", "#2", "#3"],
        ["to be...", "or not...", "to be…"],
        ["🐈", "🐕", "👩‍👩‍👧"],
    ],
)
def test_a_list_of_one_column_stays_whole(tmp_path, lines):
    assert read(tmp_path, "a.txt", "\n".join(lines))[0] == [(line, line) for line in lines]


def test_two_readings_are_both_shown_and_either_can_be_chosen(tmp_path):
    text = "a,b;c\nd,e;f"
    with pytest.raises(LinnetError, match='--separator , gives "a" and "b;c"\n  --separator ";" gives "a,b" and "c"'):
        read(tmp_path, "a.txt", text)
    assert read(tmp_path, "a.txt", text, separator=";")[0] == [("a,b", "c"), ("d,e", "f")]
    assert read(tmp_path, "a.txt", text, separator="none")[0][0] == ("a,b;c", "a,b;c")


def test_numbers_before_single_words_may_be_cards_or_not(tmp_path):
    text = "1 one\n2 two\n3 three\n4 four"
    with pytest.raises(LinnetError, match='none gives "one"\n  --separator " " gives "1" and "one"'):
        read(tmp_path, "a.txt", text)
    assert read(tmp_path, "a.txt", text, separator=" ")[0][3] == ("4", "four")
    assert read(tmp_path, "a.txt", text, separator="none")[0][3] == ("four", "four")


def test_a_spreadsheets_clipboard_quotes_only_cells_of_several_lines(tmp_path):
    text = '"to be\n(irregular)"\tsein\n"Hi," she said\t"Hallo"\n5" nail\t"ein\n""Nagel"""\n'
    wanted = [("to be\n(irregular)", "sein"), ('"Hi," she said', '"Hallo"'), ('5" nail', 'ein\n"Nagel"')]
    assert read(tmp_path, "a.txt", text)[0] == wanted


def test_a_plural_ending_stays_with_its_word(tmp_path):
    pairs = read(tmp_path, "a.txt", "der Hund, -e (dog)\ndie Katze, -n (cat)")[0]
    assert pairs == [("der Hund, -e", "dog"), ("die Katze, -n", "cat")]


def test_a_list_set_in_two_columns_gets_a_note(tmp_path):
    assert (
        'Both cards of each pair have " - "'
        in read(tmp_path, "a.txt", "cat - chat\tox - bœuf\ndog - chien\tant - fourmi")[1]
    )
    assert read(tmp_path, "a.txt", "9 - 4\t6 - 1\n7 - 1\t8 - 2")[1] == ""


@pytest.mark.parametrize("text", TYPED)
def test_the_separator_that_was_guessed_reads_the_same_when_it_is_given(text):
    guessed = read_list(text)
    assert [pair.sides for pair in read_list(text, guessed.separator).pairs] == [pair.sides for pair in guessed.pairs]


WORD = st.text("bcdfxzäßж図ש'", min_size=2, max_size=6)
CELL = st.lists(WORD, min_size=1, max_size=3).map(" ".join).filter(lambda cell: not meaning_of(cell))


@given(
    st.lists(st.tuples(CELL, CELL), min_size=3, max_size=8, unique_by=lambda pair: pair[0]),
    st.sampled_from(MARKS),
    st.sampled_from(["", "{n}. ", "• ", "{n}) "]),
    st.sampled_from(["\n", "\n\n", "\r\n"]),
)
def test_any_words_with_any_mark_and_numbering_read_back_the_same(tmp_path, pairs, mark, before, end):
    text = "".join(before.format(n=n) + mark.join(pair) + end for n, pair in enumerate(pairs, 1))
    assert read(tmp_path, "a.txt", text)[0] == pairs


@given(
    st.lists(st.sampled_from([*'ab1 \t\n\n,;"|-=:#.*$\\()<>', "Q: ", "A: ", "front", "---", "{{c1::a}}", "[sound:"])),
    st.sampled_from(["a.txt", "a.csv", "a.tsv", "a.md"]),
    st.sampled_from([{}, {"header": True}, {"columns": "a,1"}, {"separator": "-"}, {"row_separator": ";"}]),
    st.booleans(),
)
def test_any_text_gives_a_deck_or_an_error_that_names_the_file(tmp_path, pieces, name, options, is_lenient):
    options = options | dict.fromkeys(["skip_bad_rows", "math", "html"], is_lenient)
    try:
        outcome = len(read(tmp_path, name, "".join(pieces), **options)[0]) >= 2
    except LinnetError as error:
        outcome = error.file == tmp_path / name or "--row-separator" in str(error)
    assert outcome
