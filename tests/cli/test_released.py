"""What has been released in Python is still at its path, and takes the same arguments."""

import inspect
from pkgutil import resolve_name

import pytest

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
"""


@pytest.mark.parametrize("line", RELEASED.strip().splitlines(), ids=lambda line: line.split()[0])
def test_a_released_name_takes_its_released_arguments(line):
    by_place, _, by_name = line.partition("*")
    path, *names = by_place.split()
    bound = inspect.signature(resolve_name(path)).bind(*names, **{name: name for name in by_name.split()})
    assert all(name == value for name, value in bound.arguments.items())
