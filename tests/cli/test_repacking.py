"""A packed game is its own source, whichever version packed it."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.document.check import DocumentError, open_document
from linnet_cli import LinnetError, build_answer_key, build_page, load_recipe, make_recipe, read_deck
from linnet_cli.writers.document import document_for
from linnet_cli.writers.embed import read_packed
from tests.game.test_saving import junk
from tests.paths import FIXTURES, FRENCH, ROOT, SHAPES

OLD = FIXTURES / "packed-1.0.0"  # As 1.0.0 wrote them, less their scripts and styles.
FORMAT_1 = (FIXTURES / "document-format-1.json").read_text(encoding="utf-8")
GAMES = {
    "classic": {"seed": 0},
    "source": {"source": True},
    "parlour": {"edition": "parlour", "language": "ja", "hide": "settings,clock", "players": "computer"},
    "words": {"deck": FRENCH, "size": "all", "title": "</script>&\u2028", "speak": True, "seed": "daily"},
    "look": {"deck": SHAPES, "theme": "night", "colors": {"felt": "#123"}, "card_back": SHAPES / "star.svg"},
    "own language": {"language": "sv", "words": {"moves": {"one": "{count} drag", "other": "{count} drag"}}},
}


def with_document(text, folder):
    page = build_page(make_recipe(edition="parlour")).decode()
    path = folder / "game.html"
    path.write_text(
        re.sub('(?<=id="config">).*(?=</script>)', lambda _: text.replace("\n", ""), page), encoding="utf-8"
    )
    return path


@pytest.mark.parametrize("name", GAMES)
def test_packing_a_game_again_gives_the_same_bytes(tmp_path, name):
    (tmp_path / "old.html").write_bytes(page := build_page(make_recipe(**GAMES[name])))
    assert build_page(load_recipe(tmp_path / "old.html")) == page


def test_flags_change_only_what_they_name(linnet, packed, tmp_path):
    old = packed("--deck", FRENCH, "--seed", "7")
    assert linnet("pack", old, "-o", tmp_path / "new.html", "--language", "de").returncode == 0
    assert (tmp_path / "new.html").read_bytes() == build_page(make_recipe(deck=FRENCH, seed=7, language="de"))
    assert load_recipe(old, deck=SHAPES).pair_count == 5
    assert load_recipe(packed(), size="hard").edition.name == "parlour"


@pytest.mark.parametrize("deck", [FRENCH, SHAPES])
def test_a_game_and_its_json_are_decks_with_the_same_key(linnet, packed, tmp_path, deck):
    game = packed("--deck", deck, "--seed", "7")
    listing = linnet("deck", game, "--json").stdout
    assert linnet("pack", "--deck", "-", "--seed", "7", input=listing, cwd=tmp_path).returncode == 0
    assert (tmp_path / "linnet.html").read_bytes() == game.read_bytes()
    assert read_deck(game).key == read_deck(deck).key


@pytest.mark.parametrize("name", ["classic", "parlour", "deck"])
def test_a_game_of_1_0_0_keeps_its_deal_and_its_storage(tmp_path, name):
    old = json.loads(re.search('id="config">(.*)</script>', (OLD / f"{name}.html").read_text(encoding="utf-8"))[1])
    (tmp_path / "new.html").write_bytes(build_page(load_recipe(OLD / f"{name}.html")))
    new = document_for(load_recipe(tmp_path / "new.html"))
    new["deck"] = {field: new["deck"][field] for field in old["deck"]}
    if "settings" in old:
        old["settings"]["numbers"] = "off"  # It had no such setting.
    assert {field: new[field] for field in old if field != "words"} == {f: old[f] for f in old if f != "words"}


def test_a_game_of_1_0_0_keeps_its_title_and_pictures():
    recipe = load_recipe(OLD / "deck.html")
    assert recipe.title == read_packed(OLD / "deck.html").title == "Zoë & co"
    kinds = [other.picture and other.picture.data_url[5:15] for _, other in recipe.deck.pairs]
    assert kinds == ["image/svg+", "image/svg+", "image/webp", None]
    assert load_recipe(OLD / "classic.html").title is None


def test_document_format_1_opens_whole(tmp_path):
    recipe, stored = load_recipe(with_document(FORMAT_1, tmp_path)), json.loads(FORMAT_1)
    again = document_for(recipe)
    for field in ("deck", "deck_key", "options_key"):
        assert again[field] == stored[field]
    assert again["options"]["card_back"].pop("tones")  # Measured as it is packed again.
    assert again["options"] | stored["options"] == again["options"]
    assert build_answer_key(recipe).cards == ["星", "二", "la", "1/2 of 4", "circle", "ラ", "丸", "star"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text.replace('"format": 1', '"format": 99'), "has a newer format"),
        (lambda text: text[:-40], "is damaged: its document"),
        (lambda text: text.replace('"mfrac"', '"script"'), "is damaged: its deck"),
        (lambda text: text.replace("data:audio/mpeg", "https://example.org/"), "is damaged: its deck"),
        (lambda text: text.replace('"#123456"', '"red;}*{color:red"'), "is damaged: its colors"),
    ],
)
def test_a_document_that_cannot_be_used_is_named(tmp_path, change, message):
    path = with_document(change(FORMAT_1), tmp_path)
    for open_it in (load_recipe, read_deck, read_packed):
        with pytest.raises(LinnetError, match=f"game.html {message}"):
            open_it(path)


@given(st.data())
def test_damage_anywhere_in_a_document_is_a_document_error_or_harmless(data):
    holder = document = json.loads(FORMAT_1)
    key = data.draw(st.sampled_from(["options", "deck", "deck", "deck_key", "format"]))
    while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 5)):
        holder = holder[key]
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = data.draw(junk)
    try:
        opened = open_document(document)
    except DocumentError:
        return
    assert all(isinstance(side["label"], str) for pair in opened.pairs for side in pair)


def test_document_format_2_opens_whole(tmp_path):
    text = (ROOT / "tests" / "fixtures" / "document-format-2.json").read_text(encoding="utf-8")
    again, stored = document_for(load_recipe(with_document(text, tmp_path))), json.loads(text)
    assert len({unit.pop("id") for unit in again["deck"]["units"]}) == 2
    stored_key = {today: earlier for earlier, today in again["deck"].pop("earlier_keys")}  # Progress follows these.
    again["deck"]["keys"] = [stored_key.get(key, key) for key in again["deck"]["keys"]]
    for field in ("format", "deck", "deck_key", "options_key"):
        assert again[field] == stored[field]
    assert again["options"] | stored["options"] == again["options"]


@pytest.mark.parametrize("damage", [{"direction": "up"}, {"plurals": "?"}, {"digits": "012"}, {"decimal": 1}])
def test_each_part_of_a_locale_is_checked(damage):
    stored = json.loads(FORMAT_1)
    stored["locale"] |= damage
    with pytest.raises(DocumentError):
        open_document(stored)
