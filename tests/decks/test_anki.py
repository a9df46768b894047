"""Anki's packages and text exports."""

import json
import sqlite3
from contextlib import closing

import pytest

from game_py.imports import cloze
from game_py.imports.furigana import from_brackets, set_readings, without_readings
from game_py.imports.html_cells import parse_html
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions
from linnet_cli.sources.own_deck import read_deck
from tests.decks.helpers import FARM, FILES, deck_of, labels, parts, read, units, zipped


def package(fields, front, back, notes):
    """Of one note type, in the old schema."""
    model = {"name": "Mine", "flds": [{"name": name} for name in fields], "tmpls": [{"qfmt": front, "afmt": back}]}
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("create table col(models, decks); create table notes(id, mid, flds);")
        db.execute("create table cards(nid, ord, did, odid)")
        db.execute("insert into col values (?, ?)", [json.dumps({"1": model}), json.dumps({"1": {"name": "Deck"}})])
        for number, note in enumerate(notes):
            db.execute("insert into notes values (?, 1, ?)", [number, "\x1f".join(note)])
            db.execute("insert into cards values (?, 0, 1, 0)", [number])
        db.commit()
        return zipped({"collection.anki2": db.serialize()})


@pytest.mark.parametrize("name", ["anki-old.apkg", "anki-new.apkg"])
@pytest.mark.parametrize(
    ("options", "pairs"),
    [
        ({}, [("cat.png", "chat + tone.mp3"), *FARM[1:]]),
        ({"sheet": "Field"}, FARM[2:]),
        (
            {"sheet": "farm::field", "columns": "French+Audio,English"},
            [("cheval + tone.mp3", "horse"), ("vache", "cow")],
        ),
        ({"sheet": "Gaps"}, [("… make honey.", "Bees"), ("Bees make [food].", "honey")]),
    ],
)
def test_anki_packages_have_fields_as_columns_and_decks_as_sheets(name, options, pairs):
    assert parts(read_deck(FILES / name, ListOptions(**options))) == pairs


def test_a_cloze_note_makes_a_pair_for_each_number(tmp_path):
    text = "#html:true\n{{c1::a}} and {{c1::b::hint}} {{c2::x {{c3::y}}}}\textra"
    assert read(tmp_path, "a.txt", text)[0] == [
        ("… and [hint] x y", "a, b"),
        ("a and b …", "x y"),
        ("a and b x …", "y"),
    ]


FIELDS = ["Code", "Plain", "Title", "Example", "Voice", "French", "English"]
NOTES = [
    [f"x{at}", one.upper() + ".", "Farm", f"See the {one}", f"[sound:{one}.mp3]", other, one]
    for at, (one, other) in enumerate(FARM)
]


@pytest.mark.parametrize(
    ("front", "back"),
    [
        ("{{English}}", "{{FrontSide}}<hr>{{French}} {{Code}}"),
        ("{{Title}} {{Voice}} {{ English }}", "{{English}} {{Plain}} {{Example}} {{text:French}}"),
        ("{{English}} {{type:French}}", "{{Code}}"),
        ("{{hint:Code}} {{tts en_US:Code}} {{English}}", "{{French}}"),
        ('<!-- {{Code}} --><script>{{Code}}</script><a href="{{Code}}">{{English}}</a>', "{{French}}"),
        ("{{^French}}{{Code}}{{/French}}{{#French}}{{English}}{{/French}}", "{{Gone}}{{French}}"),
        ("{{English}}<p hidden>{{French}}</p>", "{{English}} {{French}}"),
    ],
)
def test_the_templates_say_which_fields_are_the_sides(tmp_path, front, back):
    pairs, warnings = read(tmp_path, "a.apkg", package(FIELDS, front, back, NOTES))
    assert pairs == FARM
    assert 'Used "English" and "French" from 4 notes of the type "Mine", and left out "Code", "Plain"' in warnings


def test_each_note_shows_what_its_own_card_would(tmp_path):
    notes = [["山", "やま", "hill"], ["", "はい", "yes"], ["川", "かわ", "river"], ["木", "き", ""]]
    content = package(["Kanji", "Kana", "Meaning"], "{{Kanji}}{{^Kanji}}{{Kana}}{{/Kanji}}", "{{Meaning}}", notes)
    pairs, warnings = read(tmp_path, "a.apkg", content, skip_bad_rows=True)
    assert pairs == [("山", "hill"), ("はい", "yes"), ("川", "river")]
    assert 'note 4: "木" has no partner' in warnings


def test_a_card_that_a_script_draws_gives_its_first_fields(tmp_path):
    assert read(tmp_path, "a.apkg", package(["A", "B"], "<script>{{B}}</script>", "", FARM))[0] == FARM


@pytest.mark.parametrize("name", ["anki-old.apkg", "anki-new.apkg"])
def test_subdecks_are_units(name):
    assert units(read_deck(FILES / name, ListOptions(units=True, sheet="Farm"))) == {
        "Field": ["horse", "cow"],
        "Pets": ["cat", "dog"],
    }
    assert list(units(read_deck(FILES / name, ListOptions(units=True)))) == ["Farm / Field", "Farm / Pets", "Gaps"]
    assert "--units" in " ".join(read_deck(FILES / name).warnings)


def test_a_field_or_an_exports_deck_column_may_name_the_units(tmp_path):
    notes = [[place, *pair] for place, pair in zip(["In", "In", "Out", "Out"], FARM, strict=True)]
    text = "#separator:tab\n#deck column:1\n" + "".join("All::" + "\t".join(note) + "\n" for note in notes)
    packed = deck_of(tmp_path, "a.apkg", package(["Place", "A", "B"], "{{A}}", "{{B}}", notes), unit_column="Place")
    for deck in (packed, deck_of(tmp_path, "a.txt", text, units=True)):
        assert (labels(deck), units(deck)) == (FARM, {"In": ["cat", "dog"], "Out": ["horse", "cow"]})


@pytest.mark.parametrize(
    ("sentence", "pairs"),
    [
        ("{{c1,2::sun}} {{c2::star}}", [["… star", "sun"], ["… …", "sun, star"]]),
        ("{{c1::a::b::c}}, std::io }}", [["[b::c], std::io }}", "a"]]),
        ("{{c1::a}} {{c2::b::c", [["… {{c2::b::c", "a"]]),
        ("{{c1::image-occlusion:rect:left=.1}}", [["Image occlusion", ""]]),
    ],
)
def test_gaps(sentence, pairs):
    assert cloze.gap_pairs(sentence) == pairs


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:false\n12 + 5 = {{c1::17}}\n2, 4, {{c1::6}}\n",
        "12 + 5 = {{c1::17}}\n2, 4, {{c1::6}}\n",
        "12 + 5 = {{c1::17}}\t\n2, 4, {{c1::6}}\tevens\n",
        '12 + 5 = {{c1::17}}\n"2, 4, {{c1::6}}"\n',
        "#separator:tab;\n12 + 5 = {{c1::17}};\n2, 4, {{c1::6}};evens\n",
    ],
)
def test_a_cloze_export_is_not_divided_at_its_own_signs(tmp_path, text):
    assert read(tmp_path, "a.csv", text)[0] == [("12 + 5 = …", "17"), ("2, 4, …", "6")]


def test_a_note_with_a_thousand_gaps_is_refused_once(tmp_path):
    sentence = " ".join(f"{{{{c{number}::word}}}}" for number in range(1, 1001))
    assert len(cloze.gap_pairs(sentence)) == 1
    with pytest.raises(LinnetError, match=r"line 2: a cell is over 1,000 characters long. Shorten it.$"):
        read(tmp_path, "a.txt", f"#html:true\n{sentence}\t\n")


@pytest.mark.parametrize(
    ("field", "style", "source", "plain"),
    [
        ("飲[の]み 物[もの]", "", "飲[の]み 物[もの]", "飲み物"),
        ("a[i] [sound:x.mp3] 猫[cat]", "", "a[i] [sound:x.mp3] 猫[cat]", "a[i] [sound:x.mp3] 猫[cat]"),
        ("我[wǒ] 们[men]", "furigana", "我[wǒ] 们[men]", "我们"),
        ("お 茶[ちゃ]", "kanji", "お茶", "お茶"),
        ("お 茶[ちゃ]", "kana", "おちゃ", "おちゃ"),
    ],
)
def test_readings_in_brackets(field, style, source, plain):
    text = from_brackets(field, style)
    assert (set_readings(text)["source"], without_readings(text)) == (source, plain)


def test_a_reading_stands_above_its_word(tmp_path):
    notes = [["<b>食[た]</b>べる", "to eat"], ["<ruby>猫<rp>(<rt>ねこ<rp>)</ruby>", "cat"]]
    deck = deck_of(tmp_path, "a.apkg", package(["A", "B"], "{{furigana:A}}", "{{B}}", notes))
    assert [(one.label, one.math.runs) for one, _ in deck.pairs] == [
        ("食べる", [["ruby", {}, "食", ["rt", {}, "た"]], "べる"]),
        ("猫", [["ruby", {}, "猫", ["rt", {}, "ねこ"]]]),
    ]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("a&nbsp;<b>b</b><div>c</div><style>p{}</style><!-- <i> -->", "a b\nc"),
        ("1 < 2 and 3 > 2 &amp; <", "1 < 2 and 3 > 2 & <"),
        ("<td>a</td><td title='>'>1<sup>st</sup>", "a 1st"),
    ],
)
def test_html_as_text(html, text):
    assert parse_html(html).text == text
