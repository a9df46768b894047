"""A game in a link."""

import base64
import zlib

import pytest

from game_py.publish.link.address import game_field, link_to
from linnet_cli import LinnetError, build_link, load_recipe, make_recipe
from linnet_cli.cli.links import print_links
from linnet_cli.writers import link as link_writer
from linnet_cli.writers.document import document_for
from tests.paths import ROOT

SITE = "https://teacher.example.org/pairs/"
WORDS = "mother madre,father padre,sister hermana,brother hermano,house casa,kitchen cocina,garden jardín,window ventana,bread pan,milk leche,cheese queso,apple manzana,school escuela,teacher maestra,pencil lápiz,book libro,morning mañana,night noche,rain lluvia,summer verano"  # noqa: E501
TWENTY = [tuple(pair.split()) for pair in WORDS.split(",")]
RECIPE = make_recipe(deck=TWENTY, title="Spanish, week 3", activities="all", hand_in=True, deck_languages="en,es")
LINK = str(build_link(RECIPE, SITE))


def link_of(content):
    return link_to(SITE, game_field(base64.b64encode(zlib.compress(content, wbits=-15)).decode()))


def test_twenty_pairs_are_short_and_open_as_their_file_does():
    assert len(LINK) <= 600
    assert document_for(load_recipe(LINK)) == document_for(RECIPE)


def test_format_1_opens_for_ever():
    document = document_for(load_recipe((ROOT / "tests/fixtures/link-format-1.txt").read_text().strip()))
    assert [unit["title"] for unit in document["deck"]["units"]] == ["Pets", "Sky"]
    assert document["deck"]["labels"] == ["cat", "gato", "dog", "perro", "sun", "sol", "moon", "luna"]
    assert (document["deck"]["faces"][0]["emoji"], document["options"]["hand_in"]) == ("🐱", True)


def test_a_link_that_is_cut_anywhere_is_never_misread():
    for end in range(LINK.index("game=") + 5, len(LINK), 7):
        with pytest.raises(LinnetError, match="cut short"):
            load_recipe(LINK[:end])


@pytest.mark.parametrize(
    ("link", "fault"),
    [
        (LINK[:-30] + LINK[-30:].swapcase(), "damaged"),
        (LINK.replace("game=1.", "game=2."), "newer"),
        (link_of(b" " * 5_000_000), "200 KB"),
    ],
    ids=["changed", "newer", "inflating"],
)
def test_a_bad_link_is_named(link, fault):
    with pytest.raises(LinnetError, match=fault):
        load_recipe(link)


def test_a_unit_alone_keeps_its_pairs_keys(tmp_path):
    (tmp_path / "term.txt").write_text("Unit 1\na\t1\nb\t2\nUnit 2\nc\t3\nd\t4")
    recipe = make_recipe(deck=tmp_path / "term.txt", units=True, activities="all")
    whole, alone = (
        document_for(recipe)["deck"],
        document_for(load_recipe(str(build_link(recipe, SITE, unit=2, alone=True)))),
    )
    assert (alone["deck"]["keys"], alone["deck_key"]) == (whole["keys"][2:], whole["units"][1]["key"])
    assert "#unit=2&activity=quiz&seed=5&game=" in str(build_link(recipe, SITE, unit=2, activity="quiz", seed=5))


def test_the_commands_take_a_link_as_a_file(linnet, tmp_path):
    assert "hermana" in linnet("deck", LINK).stdout
    assert linnet("pack", LINK, "-o", tmp_path / "game.html").returncode == 0
    assert linnet("link", tmp_path / "game.html", "--site", SITE, "--qr", tmp_path / "qr.svg").stdout.split()[0] == LINK
    assert (tmp_path / "qr.svg").read_text().startswith("<svg")


def test_a_hostile_link_is_refused_for_its_markup_alone():
    sound = b'[1,{"edition":"parlour","size":"all","theme":"night"}]\na\nb\nc\nd'
    assert load_recipe(link_of(sound)).others["theme"] == "night"
    with pytest.raises(LinnetError, match="damaged"):
        load_recipe(link_of(sound.replace(b"night", b"</style>")))


def test_a_link_for_each_unit_composes_the_game_once(monkeypatch, capsys):
    composed = []
    monkeypatch.setattr(link_writer, "document_for", lambda recipe: composed.append(recipe) or document_for(recipe))
    recipe = make_recipe(units=[{"title": f"U{at}", "pairs": TWENTY[at : at + 2]} for at in range(0, 20, 2)])
    print_links(recipe, SITE, None, True, None, {"activity": None, "seed": None, "without_media": False})
    assert (len(capsys.readouterr().out.splitlines()), len(composed)) == (10, 1)
