"""Turns the command line's options into one checked description of a game."""

from dataclasses import dataclass
from pathlib import Path

from game_py.grid import SHAPES
from game_py.seeds import DAILY, RANDOM, SEED_COUNT, parse_seed
from linnet_cli.decks.built_in import built_in_deck
from linnet_cli.decks.columns import ListOptions
from linnet_cli.decks.model import Deck
from linnet_cli.decks.read import read_deck
from linnet_cli.editions import CLASSIC, EDITIONS, PARLOUR, Edition
from linnet_cli.errors import LinnetError

SIZES = {"easy": 6, "medium": 8, "hard": 15}
WHOLE_DECK = "all"


@dataclass(frozen=True)
class Recipe:
    edition: Edition
    deck: Deck
    seed: int | str
    size: str
    players: str
    title: str | None

    @property
    def pair_count(self) -> int:
        return boards_for(self.deck)[self.size]


def make_recipe(
    *,
    edition: str | None = None,
    seed: str | None = None,
    size: str | None = None,
    players: str | None = None,
    title: str | None = None,
    deck: Path | None = None,
    list_options: ListOptions | None = None,
) -> Recipe:
    chosen = _choose_edition(edition, {"--size": size, "--players": players, "--deck": deck})
    first_seed = chosen.default_seed if seed is None else _read_seed(seed)
    _check_title(title)
    if deck is None and list_options not in (None, ListOptions()):
        raise LinnetError("--columns and --header describe a word list. Name one with --deck.")
    cards = built_in_deck(chosen.deck) if deck is None else read_deck(deck, list_options or ListOptions())
    return Recipe(chosen, cards, first_seed, _choose_size(size, cards), players or "solo", title)


def boards_for(deck: Deck) -> dict[str, int]:
    """The sizes that a deck can fill, and the whole of it if that is another board."""
    count = len(deck.pairs)
    boards = {size: pairs for size, pairs in SIZES.items() if pairs <= count}
    if count in SHAPES and count not in boards.values():
        boards[WHOLE_DECK] = count
    return boards


def _choose_edition(name: str | None, parlour_options: dict[str, object]) -> Edition:
    given = [option for option, value in parlour_options.items() if value is not None]
    if name == CLASSIC.name and given:
        raise LinnetError(f"{given[0]} belongs to the parlour edition. Leave out --edition classic, or {given[0]}.")
    return EDITIONS[name] if name else PARLOUR if given else CLASSIC


def _read_seed(text: str) -> int | str:
    seed = text if text in (RANDOM, DAILY) else parse_seed(text)
    if seed is None:
        raise LinnetError(
            f"{text!r} is not a seed. Give --seed a whole number from 0 to {SEED_COUNT - 1}, random or daily."
        )
    return seed


def _check_title(title: str | None) -> None:
    if title is None:
        return
    if not title.strip():
        raise LinnetError("The title is empty. Give --title some text, or leave it out.")
    if any("\ud800" <= letter <= "\udfff" for letter in title):
        raise LinnetError("The title is not valid text. Set your terminal to UTF-8 and type it again.")


def _choose_size(size: str | None, deck: Deck) -> str:
    boards = boards_for(deck)
    largest = list(boards)[-1]
    if size is None:
        return "medium" if "medium" in boards else largest
    if size == WHOLE_DECK and boards[largest] == len(deck.pairs):
        return largest
    if size not in boards:
        raise LinnetError(
            f"A deck of {len(deck.pairs)} pairs has no board of size {size}. Choose from: {', '.join(boards)}."
        )
    return size
