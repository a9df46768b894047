"""One table declares a game's options, and every way in follows it."""

import json
import re

import pytest

from game_py.document.choices import THEMES, board_named, boards_with
from game_py.document.options import OPTION, OPTIONS, changed_options, default_options
from game_py.maker.opening import open_game
from game_py.schema import Options
from linnet_cli import LinnetError, build_link, build_page, load_recipe, make_recipe
from linnet_cli.options.declared import DECLARED, flag_of
from linnet_cli.shell import files_in
from linnet_cli.writers.document import document_for
from tests.maker.fakes import FakeResources, game_document
from tests.paths import FRENCH, SHAPES


def unusual(option):
    """For the kinds that need no thought, so that a new row is tested with no change here."""
    others = [each for each in option.known if each != option.default]
    by_kind = {"switch": True, "choice": others[-1:] and others[-1], "picture": str(SHAPES / "star.svg"), "text": "Été"}
    return by_kind.get(option.kind) or next(filter(option.allows, [80, "0123456789ab", others]), None)


UNUSUAL = {option.name: unusual(option) for option in OPTIONS if option.name not in ("edition", "credits")} | {
    "seed": 7,
    "size": "3",
    "language": "de",
    "words": {"playing": "Los!"},
    "colors": {"felt": "#112233"},
    "hide": ["clock", "restart"],
    "deck_languages": ["en", "fr"],
    "activities": ["quiz", "pairs"],
    "headings": ["Anglais", "Français"],
}


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(each)}" for key, each in value.items()) + "}"
    return json.dumps(value)


def as_flags(name, value):
    if isinstance(value, dict):
        value = [f"{key}={each}" for key, each in value.items()]
    return [flag_of(name)] if value is True else [flag_of(name), ",".join(value) if type(value) is list else value]


def document_in(page):
    return json.loads(re.search('id="config">(.*)</script>', page)[1])


def test_every_option_survives_flags_toml_python_a_repack_and_the_maker(linnet, tmp_path):
    page = build_page(make_recipe(deck=FRENCH, **UNUSUAL)).decode()
    wanted = document_in(page)["options"]
    # An own deck is always in the parlour, and credits come with the cards.
    assert {*changed_options(wanted), "edition", "credits"} == set(OPTION)

    lines = [f"{name} = {as_toml(value)}" for name, value in {"deck": str(FRENCH), **UNUSUAL}.items()]
    (tmp_path / "game.toml").write_text("\n".join(lines), encoding="utf-8")
    (tmp_path / "game.html").write_text(page, encoding="utf-8")
    for file in ("game.toml", "game.html"):
        assert document_for(load_recipe(tmp_path / file))["options"] == wanted

    (tmp_path / "words.toml").write_text('playing = "Los!"')
    # As a flag, a pass mark is only for a package.
    keys_only = ["pass_mark", *(name for name in UNUSUAL if not DECLARED[name].flag)]
    (tmp_path / "marked.toml").write_text(
        "\n".join(f"{name} = {as_toml(UNUSUAL[name])}" for name in keys_only), "utf-8"
    )
    values = {name: value for name, value in (UNUSUAL | {"words": "words.toml"}).items() if name not in keys_only}
    flags = [word for name, value in values.items() for word in as_flags(name, value)]
    assert linnet("pack", "marked.toml", "--deck", FRENCH, *flags, "-o", "-", cwd=tmp_path).stdout == page

    resources = FakeResources()
    draft = open_game({"edition": "parlour", "document": json.dumps(document_in(page))}, resources)
    assert game_document(draft, resources)["options"] == wanted | {
        "source": False
    }  # It carries only the compiled player.


def test_typed_answers_and_an_instruction_survive_a_link_and_give_way_to_flags(tmp_path):
    def asking(recipe):
        return [document_for(recipe)["options"][name] for name in ("answers", "instruction")]

    recipe = make_recipe(deck=FRENCH, activities="quiz", answers="type", instruction='Écris "le" ou <la> & #1')
    assert asking(load_recipe(str(build_link(recipe, "https://example.org/")))) == ["type", recipe.options.instruction]
    (tmp_path / "game.html").write_bytes(build_page(recipe))
    assert asking(load_recipe(tmp_path / "game.html", answers="choose", instruction="Pick.")) == ["choose", "Pick."]


@pytest.mark.parametrize("option", [{"answers": "type"}, {"instruction": "Translate."}, {"ask": "second"}])
def test_a_game_without_a_quiz_refuses_the_quiz_s_options(option):
    with pytest.raises(LinnetError, match="is for the quiz"):
        make_recipe(deck=FRENCH, **option)


def test_the_types_name_what_the_table_does():
    assert list(Options.__annotations__) == list(OPTION)
    assert sorted(THEMES) == files_in("themes")


@pytest.mark.parametrize("option", OPTIONS, ids=OPTION)
def test_an_option_allows_its_default_and_no_stray_value(option):
    assert option.allows(default_options()[option.name])
    assert not any(map(option.allows, [1.5, [1], {"a": 1}, "\ud800"]))


@pytest.mark.parametrize(
    ("options", "number"),
    [
        ({"size": 6, "hide": "clock", "speak": True, "ask": "first", "activities": "none"}, 1),
        ({"size": 3}, 2),
        ({"hide": "restart"}, 2),
        ({"activities": "pairs"}, 2),
        ({"effects": True}, 2),
        ({"activities": "quiz", "answers": "choose"}, 2),
        ({"activities": "quiz", "answers": "type"}, 3),
        ({"activities": "quiz", "instruction": "Translate."}, 3),
    ],
)
def test_a_document_has_the_lowest_format_that_holds_it(options, number):
    assert document_for(make_recipe(deck=FRENCH, **options))["format"] == number


def test_a_number_of_pairs_is_a_size_and_a_named_board_keeps_its_name():
    assert [board_named(size, 16) for size in ("2", "6", "8", "15")] == ["2", "easy", "medium", "hard"]
    assert [board_named(size, 5) for size in ("4", "5", "6")] == ["4", "all", None]
    assert boards_with(7, "4", True) == {"4": 4, "5": 5, "easy": 6, "all": 7}
    assert boards_with(16, "10", True) == {"10": 10, "easy": 6, "medium": 8, "hard": 15}
    assert make_recipe(size=3).pair_count == 3


def test_activities_keep_their_order():
    def offered(given):
        return document_for(make_recipe(deck=FRENCH, activities=given))["options"]["activities"]

    assert offered("all") == ["look", "match", "pairs", "quiz"]
    assert offered("Quiz, look,quiz") == ["quiz", "look"]
