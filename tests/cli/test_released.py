"""What has been released in Python is still at its path, and takes the same arguments."""

import inspect
import json
import re
from pkgutil import resolve_name

import pytest

from game_py.parlour.presenter import ParlourPresenter
from game_py.presenter import Presenter
from tests.game.fakes import FakeClock, FakeHost, FakeScreen, FakeStorage
from tests.paths import FIXTURES

# Those after a star were keywords only.
RELEASED = """
    linnet_cli.app:main
    linnet_cli.recipe:make_recipe * edition seed size players title deck list_options
    linnet_cli.recipe:make_recipe * language words theme colors card_back hide speak deck_languages source progress
    linnet_cli.recipe:make_recipe * format pass_mark paper card_size backs output open
    linnet_cli.recipe:make_recipe * columns header separator row_separator encoding sheet rows skip_bad_rows html math
    linnet_cli.recipe:Recipe edition deck seed size players title language words look hide options
    linnet_cli:load_recipe path
    linnet_cli:build_scorm recipe * pass_mark progress
    linnet_cli:build_printout recipe * paper card_size backs
    linnet_cli:build_maker language * progress
    linnet_cli.page:build_page recipe * source progress
    linnet_cli.answer_key:answer_key recipe
    linnet_cli.embed:read_packed path
    linnet_cli.embed:snippet game * url inline allow_saving jsx
    linnet_cli.errors:LinnetError message
    linnet_cli.decks.read:read_deck path options * progress
    linnet_cli.decks.columns:ListOptions columns header separator row_separator encoding sheet rows skip_bad_rows
    linnet_cli.decks.columns:ListOptions * html math pair_with language
    linnet_cli.decks.model:Picture name digest data_url
    linnet_cli.decks.model:Face label drawing picture sound captioned math
    linnet_cli.decks.model:Sound name digest data_url
    linnet_cli.decks.model:Math source runs
    linnet_cli.decks.model:Deck pairs built_in_name warnings languages credits title language accent card_back kept_key
    linnet_cli.decks.model:short_digest value
    game_py.deal:Deck config
    game_py.deal:Card face back pair
    game_py.deal:deal deck pair_count seed
    game_py.deal:choose_pairs deck_size pair_count seed
    game_py.rng:Random seed
    game_py.seeds:parse_seed text
    game_py.seeds:next_seed seed
    game_py.seeds:address_seed fragment
    game_py.grid:Grid pair_count dealt_wide now_wide
    game_py.rules:Rules players miss_ms tap_in_miss arrows_skip_matched
    game_py.table:Table deck pair_count seed rules starter
    game_py.table:Reveal index face first outcome player
    game_py.presenter:Presenter config screen clock host
    game_py.presenter:Presenter.start self fragment
    game_py.presenter:Presenter.deal self seed
    game_py.presenter:Presenter.restart self
    game_py.presenter:Presenter.tap self index doubled
    game_py.presenter:Presenter.arrow self key start
    game_py.presenter:Presenter.resize self
    game_py.presenter:Presenter.follow_address self fragment
    game_py.presenter:Presenter.receive self message
    game_py.parlour.presenter:ParlourPresenter config screen clock host storage
    game_py.parlour.presenter:ParlourPresenter.tap_felt self
    game_py.parlour.presenter:ParlourPresenter.shortcut self
    game_py.parlour.presenter:ParlourPresenter.pause self reason paused
    game_py.parlour.presenter:ParlourPresenter.choose self name value
    game_py.parlour.presenter:ParlourPresenter.link_fragment self
"""


@pytest.mark.parametrize("line", RELEASED.strip().splitlines(), ids=lambda line: line.split()[0])
def test_a_released_name_takes_its_released_arguments(line):
    by_place, _, by_name = line.partition("*")
    path, *names = by_place.split()
    bound = inspect.signature(resolve_name(path)).bind(*names, **{name: name for name in by_name.split()})
    assert all(name == value for name, value in bound.arguments.items())


@pytest.mark.parametrize(
    ("name", "element", "ending"),
    [("classic", "note", "All paired in 8 moves."), ("parlour", "status", "Player 1 wins, 15 to 0.")],
)
def test_a_presenter_plays_the_config_of_1_0_0(name, element, ending):
    page = (FIXTURES / "packed-1.0.0" / f"{name}.html").read_text(encoding="utf-8")
    config, screen = json.loads(re.search('id="config">(.*)</script>', page)[1]), FakeScreen()
    world = (config, screen, FakeClock(), FakeHost())
    game = Presenter(*world) if name == "classic" else ParlourPresenter(*world, FakeStorage())
    game.start("")
    for index in sorted(range(len(game.table.cards)), key=lambda index: game.table.cards[index].pair):
        game.tap(index)
    assert screen.texts[element] == ending
