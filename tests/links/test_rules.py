"""Each guard of a link, at its edge."""

import base64
import json
import random
import string
import zlib

import pytest

from game_py.document.check import DocumentError, Opened
from game_py.document.deck import key_of
from game_py.document.limits import MAX_UNITS
from game_py.document.options import default_options
from game_py.maker.side_edits import text_side
from game_py.publish.link import address, length
from game_py.publish.link.address import MAX_CONTENT_BYTES, MAX_LINK_LETTERS, deflated_in, game_field
from game_py.publish.link.content import MAX_PAIRS, content_of, open_content
from game_py.publish.link.fitting import LinkableGame, game_in
from game_py.publish.one_unit import unit_alone
from linnet_cli.shell import read_supplies
from tests.maker.fakes import media

PARLOUR = {"edition": "parlour", "size": "all"}
FOUR = "a\nb\nc\nd"
CAT = media("cat.jpg")[1]
PHOTO = {"label": "cat", "shows_label": False, "picture": CAT}
FIELD = game_field(base64.b64encode(zlib.compress(b"some content, long enough")).decode())


def fault_of(read, *given):
    try:
        read(*given)
    except DocumentError as error:
        return error.fault
    return ""


def opened(head, lines=FOUR):
    return open_content(json.dumps(head) + "\n" + lines, read_supplies())


def words(count):
    return [[text_side(f"q{number}"), text_side(f"a{number}")] for number in range(count)]


def game(pairs, units=(), **options):
    return Opened(default_options() | PARLOUR | options, pairs, key_of(pairs), None, list(units))


def test_any_changed_letter_fails_the_check_before_anything_is_inflated():
    assert fault_of(deflated_in, "#" + FIELD) == ""
    for at in range(FIELD.rindex(".") + 1, len(FIELD)):
        changed = FIELD[:at] + ("x" if FIELD[at] != "x" else "y") + FIELD[at + 1 :]
        assert fault_of(deflated_in, "#" + changed) == "damaged"


def test_what_a_mail_program_adds_is_ignored():
    mangled = "#unit=1&amp;" + FIELD[:20].replace("=", "%3D") + "\r\n> " + FIELD[20:] + ")."
    assert deflated_in(mangled) == deflated_in("#" + FIELD)
    assert deflated_in("#" + game_field("Z+/Z0a==")) == "Z+/Z0a=="


@pytest.mark.parametrize(
    ("fragment", "fault"),
    [
        *[("game=", "cut_short"), ("game=1", "cut_short"), ("game=1.", "cut_short"), ("game=1.12", "cut_short")],
        *[(FIELD[:-1], "cut_short"), ("game=x", "damaged"), ("game=1.x", "damaged"), ("game=0.1.a", "damaged")],
        *[("game=2.1.a", "newer"), (f"game=1.{MAX_LINK_LETTERS + 1}.a", "too_large")],
        (f"game=1.{MAX_LINK_LETTERS}.a", "cut_short"),
    ],
)
def test_a_links_head_names_its_fault(fragment, fault):
    assert fault_of(deflated_in, "#" + fragment) == fault


def test_a_link_past_its_limit_is_refused_however_sound():
    letters = "".join(random.Random(1).choices(string.ascii_lowercase, k=173_800))
    assert fault_of(deflated_in, "#" + game_field(letters)) == "too_large"
    padded = ("#" + FIELD).ljust(2 * MAX_LINK_LETTERS)
    assert [fault_of(deflated_in, link) for link in (padded, padded + " ")] == ["", "too_large"]


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        (" example.org/my pairs ", "https://example.org/my%20pairs/"),
        ("http://example.org/a/play.html?x#y", "http://example.org/a/"),
        ("javascript:alert(1)", ""),
    ],
)
def test_a_site_is_known_from_any_page_of_it(typed, site):
    assert address.site_address(typed) == site


def test_a_link_names_only_what_it_was_given_and_is_told_from_a_list():
    assert address.link_to("s/", "game=1", None, "quiz", 0) == "s/play.html#activity=quiz&seed=0&game=1"
    texts = ["https://example.org/#game=1", "https://example.org/#top", "see\t#game=1"]
    assert list(map(address.is_link, texts)) == [True, False, False]


@pytest.mark.parametrize(
    ("head", "lines", "fault"),
    [
        ([1, PARLOUR], FOUR, ""),
        ([1, PARLOUR, [], "0123456789ab"], FOUR, ""),
        ([1, {}, [], "classic"], "", ""),
        ([2, PARLOUR, [["A", 2, "0123456789ab"]]], FOUR, ""),
        ([99, PARLOUR], FOUR, "newer"),
        ({"0": 1, "1": 2}, FOUR, "damaged"),
        ([1], FOUR, "damaged"),
        ([1, PARLOUR, [], "", None, "more"], FOUR, "damaged"),
        ([1, PARLOUR, [], []], FOUR, "damaged"),
        ([1, PARLOUR, [], "draft-1"], FOUR, "damaged"),
        ([1, PARLOUR | {"theme": "</style>"}], FOUR, "damaged"),
        ([1, PARLOUR | {"card_back": CAT}], FOUR, "damaged"),
        ([1, PARLOUR | {"source": True}], FOUR, "damaged"),
        ([1, PARLOUR | {"edition": "classic"}], FOUR, "damaged"),
        ([1, PARLOUR], FOUR + "\ne", "damaged"),
        ([1, PARLOUR], "{\nb\nc\nd", "damaged"),
        ([1, PARLOUR], json.dumps(text_side("a") | {"drawing": {"name": "a", "shapes": []}}) + FOUR[1:], "damaged"),
        ([2, PARLOUR, [["A"]]], FOUR, "damaged"),
        ([2, PARLOUR, [5]], FOUR, "damaged"),
        ([2, PARLOUR, [["A", 10**9]]], FOUR, "damaged"),
        ([2, PARLOUR, [["A", 2, '"><x']]], FOUR, "damaged"),
    ],
)
def test_content_is_refused_for_the_one_thing_that_is_wrong_with_it(head, lines, fault):
    assert fault_of(opened, head, lines) == fault


def test_the_most_pairs_and_units_open_and_one_more_does_not():
    def head(units):
        return [2, {"edition": "parlour"}, [["U", 2]] * units]

    lines = ["\n".join("ab" * pairs) for pairs in (MAX_PAIRS, MAX_PAIRS + 1, 2 * MAX_UNITS, 2 * MAX_UNITS + 2)]
    heads = [head(0), head(0), head(MAX_UNITS), head(MAX_UNITS + 1)]
    assert [fault_of(opened, *given) for given in zip(heads, lines, strict=True)] == ["", "too_large", "", "damaged"]


@pytest.mark.parametrize("key", ["", "0123456789ab"])
def test_a_game_comes_back_as_it_went(key):
    odd = [
        [text_side("{brace"), text_side("two\nlines")],
        [text_side("x") | {"emoji": "🦉"}, text_side("y") | {"shows_label": False}],
    ]
    units = [{"title": "A", "pairs": [0, 3]}, {"title": "B", "pairs": [1, 2], "id": "ba9876543210"}]
    sent = game(words(2) + odd, units, title="Term")
    sent.deck_key = key or sent.deck_key
    assert vars(open_content(content_of(sent), read_supplies())) == vars(sent)


def test_what_can_be_worked_out_is_not_written():
    sent = game(words(4), [{"title": "Pets", "pairs": [0, 1], "id": "3ed3bc5450dc"}, {"title": "B", "pairs": [2, 3]}])
    head, *lines = content_of(sent).split("\n")
    assert (head.endswith('[["Pets",2],["B",2]]]'), lines[:2]) == (True, ["q0", "a0"])
    assert content_of(Opened(default_options(), words(2), key_of(words(2)), None, [])).startswith("[1,{}]\n")


@pytest.mark.parametrize(("shipped", "is_carried"), [(["en"], False), (["de"], True)])
def test_a_link_carries_only_a_language_that_the_site_lacks(shipped, is_carried):
    locale = {"direction": "ltr", "plurals": "o" * 200, "digits": "0123456789", "decimal": "."}
    deck = {"labels": list("abcd"), "faces": [None] * 4, "media": [], "pairs": [[0, 1], [2, 3]]}
    document = {"format": 1, "options": PARLOUR | {"source": True}, "deck_key": "k", "locale": locale, "deck": deck}
    linked = game_in(document, shipped)
    assert (linked.locale is not None, linked.options["source"]) == (is_carried, False)


def test_without_media_a_game_keeps_the_units_that_can_still_be_played():
    voiced = text_side("owl") | {"sound": media("owl.mp3")[1]}
    drawn = {"label": "owl", "shows_label": False, "emoji": "🦉", "sound": voiced["sound"]}
    pairs = [[PHOTO, text_side("cat")], *words(1), [voiced, text_side("hibou")], [drawn, text_side("chouette")]]
    units = [{"title": "A", "pairs": [0, 1]}, {"title": "B", "pairs": [2, 3], "id": "ba9876543210"}]
    linkable = LinkableGame(game(pairs, units))
    assert (linkable.has_media, linkable.lost, linkable.game.units) == (True, 2, [units[1] | {"pairs": [0, 1]}])
    assert linkable.game.pairs[0][0] == text_side("owl")
    assert (LinkableGame(game(pairs)).game.units, LinkableGame(game(pairs)).lost) == ([], 1)
    assert LinkableGame(game([[PHOTO, PHOTO]] * 2)).game is None


def test_a_card_back_is_media_too_and_costs_no_pair():
    whole = game(words(2), card_back=CAT, activities=["quiz"])
    whole.deck_key = "kept"
    linkable, plain = LinkableGame(whole), LinkableGame(game(words(2)))
    assert (linkable.has_media, linkable.game.options["card_back"], linkable.game.deck_key) == (True, None, "kept")
    assert (plain.has_media, plain.activities, linkable.activities) == (False, ["pairs"], ["quiz", "practise"])


@pytest.mark.parametrize(("title", "joined"), [("Term", "Term · B"), (None, "B")])
def test_a_unit_alone_is_named_after_its_game(title, joined):
    alone = unit_alone(
        game(words(4), [{"title": "A", "pairs": [0, 1]}, {"title": "B", "pairs": [2, 3]}], title=title), 1
    )
    assert (alone.options["title"], alone.pairs, alone.units) == (joined, words(4)[2:], [])


def test_nothing_is_written_that_a_player_would_refuse():
    most = "a" * (MAX_LINK_LETTERS - len("game=1.99999.") - address.CHECK_LETTERS)
    assert len(length.field_if_allowed(most, MAX_PAIRS, MAX_CONTENT_BYTES)) == MAX_LINK_LETTERS
    over = [(most + "a", 2, 9), ("a", MAX_PAIRS + 1, 9), ("a", 2, MAX_CONTENT_BYTES + 1)]
    assert [length.field_if_allowed(*given) for given in over] == [""] * 3


def test_each_length_has_its_fault():
    links = ["a" * 2000, "a" * 2001, "a" * 2953, "a" * 2954, "é" * 1500, ""]
    assert list(map(length.length_fault, links)) == ["", "long", "long", "no_qr", "no_qr", "impossible"]
