"""Turns options, however they were given, into one checked description of a game."""

import inspect
import os
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, ParamSpec

from game_py.document.check import is_text
from game_py.document.choices import HIDEABLE, LANGUAGE_TAG, board_named, boards_of
from game_py.document.compose import sentence_of, words_for
from game_py.seeds import DAILY, RANDOM, SEED_COUNT, parse_seed
from linnet_cli.decks.built_in import built_in_deck
from linnet_cli.decks.model import Deck
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.read import read_deck
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import DECLARED, checked_options, names_in, nearest
from linnet_cli.options.keywords import Options
from linnet_cli.options.ranges import check_gradable, check_ranges
from linnet_cli.shell import files_in
from linnet_cli.sources.editions import CLASSIC, EDITIONS, PARLOUR, Edition
from linnet_cli.sources.languages import ENGLISH, find_language, read_language
from linnet_cli.sources.look import Look, choose_look
from linnet_cli.sources.own_words import read_own_words

Keywords = ParamSpec("Keywords")
PARLOUR_OPTIONS = ("size", "players", "deck", "hide")
OWN_DECK_OPTIONS = ("speak", "deck_languages")


@dataclass(frozen=True)
class Recipe:
    edition: Edition
    deck: Deck
    seed: int | str
    size: str
    players: str
    title: str | None
    language: str = ENGLISH
    words: dict[str, str] = field(default_factory=dict)  # The author's own.
    look: Look = field(default_factory=Look)
    hide: tuple[str, ...] = ()
    options: Options = field(default_factory=Options, compare=False)  # As given, for those that need no working out.

    @property
    def pair_count(self) -> int:
        return boards_for(self.deck)[self.size]

    @property
    def notes(self) -> list[str]:
        """Each guess, and all that will work less well than it might."""
        return [*self.deck.warnings, *_untranslated(self.language, self.words), *self.look.notes]

    @property
    def inputs(self) -> list[Path]:
        """Every file that was read."""
        named = [self.options.words, self.options.card_back]
        return [*self.deck.inputs, *(Path(file) for file in named if isinstance(file, str | os.PathLike))]


def _taking(declaration: Callable[Keywords, Options]) -> Callable[[Callable[..., Recipe]], Callable[Keywords, Recipe]]:
    """Gives a function the options as its typed keywords."""

    def decorate(function: Any) -> Any:
        keywords = [each.replace(kind=each.KEYWORD_ONLY) for each in inspect.signature(declaration).parameters.values()]
        function.__signature__ = inspect.Signature(keywords, return_annotation=Recipe)
        return function

    return decorate


@_taking(Options)
def make_recipe(**values: Any) -> Recipe:
    """Checks the options of `linnet pack`, given as keywords, and reads the deck."""
    options = checked_options(values)
    check_ranges(options)
    edition = _choose_edition(options)
    seed = edition.default_seed if options.seed is None else _read_seed(options.seed)
    _check_title(options.title)
    hide = _read_hide(options)
    words = {} if options.words is None else read_own_words(options.words)
    asked = None if options.language is None else find_language(options.language, bool(words))
    deck = _own_deck(options)
    language = asked or _language_of(deck)
    built_in = edition.deck if deck is None else deck.built_in_name
    if built_in:
        _check_no_deck_options(options)
        names = words_for(["faces"], read_language(language), words)
        deck = replace(built_in_deck(built_in, names), inputs=deck.inputs if deck else [])
    assert deck is not None
    size, players, title = _choose_size(options.size, deck), options.players or "solo", options.title or deck.title
    return Recipe(edition, deck, seed, size, players, title, language, words, choose_look(options, deck), hide, options)


def boards_for(deck: Deck) -> dict[str, int]:
    return boards_of(len(deck.pairs))


def _choose_edition(options: Options) -> Edition:
    given = [DECLARED[name].flag_names[0] for name in PARLOUR_OPTIONS if getattr(options, name) is not None]
    if options.edition == CLASSIC.name and given:
        raise LinnetError(f"{given[0]} belongs to the parlour edition. Leave out --edition classic, or {given[0]}.")
    if options.format == "scorm":
        check_gradable(options.edition, options.players)
        return PARLOUR
    return EDITIONS[options.edition] if options.edition else PARLOUR if given else CLASSIC


def _read_seed(given: int | str) -> int | str:
    if given in (RANDOM, DAILY):
        return given
    seed = parse_seed(given) if isinstance(given, str) else given
    if seed is None or not 0 <= seed < SEED_COUNT:
        raise LinnetError(
            f"{given!r} is not a seed. Give --seed a whole number from 0 to {SEED_COUNT - 1}, random or daily."
        )
    return seed


def _check_title(title: str | None) -> None:
    if title is None:
        return
    if not title.strip():
        raise LinnetError("The title is empty. Give --title some text, or leave it out.")
    if not is_text(title):
        raise LinnetError("The title is not valid text. Set your terminal to UTF-8 and type it again.")


def _read_hide(options: Options) -> tuple[str, ...]:
    names = [name.lower() for name in names_in(options.hide or ())]
    for name in names:
        if name not in (*HIDEABLE, "none"):
            raise LinnetError(f"--hide cannot hide {name!r}.{nearest(name, HIDEABLE)} It takes {', '.join(HIDEABLE)}.")
    return tuple(name for name in HIDEABLE if name in names)


def _list_options(options: Options) -> ListOptions:
    given = {each.name: value for each in fields(ListOptions) if (value := getattr(options, each.name)) != each.default}
    return replace(options.list_options or ListOptions(), **given)


def _own_deck(options: Options) -> Deck | None:
    if options.deck is None or isinstance(options.deck, Deck):
        reading = _list_options(options)
        for each in fields(reading):
            if each.name != "language" and getattr(reading, each.name) != each.default:
                raise LinnetError(f"{DECLARED[each.name].flag_names[0]} describes a word list. Name one with --deck.")
        deck = options.deck
    else:
        deck = read_deck(options.deck, _list_options(options), progress=options.progress)
    if deck is None or options.deck_languages is None:
        return deck
    tags = [tag.replace("_", "-") for tag in names_in(options.deck_languages)]
    if len(tags) not in (1, 2) or not all(map(LANGUAGE_TAG.matches, tags)):
        raise LinnetError(f"--deck-languages takes each side's language code, such as en,ja, not {','.join(tags)!r}.")
    return replace(deck, languages=(tags[0], tags[-1]))


def _check_no_deck_options(options: Options) -> None:
    for name in OWN_DECK_OPTIONS:
        if getattr(options, name):
            raise LinnetError(f"{DECLARED[name].flag_names[0]} is for cards with words. Name a list with --deck.")


def _language_of(deck: Deck | None) -> str:
    """A game made elsewhere brings its language, if Linnet speaks it."""
    code = (deck.language or "").partition("-")[0].lower() if deck else ""
    return code if code in files_in("words") else ENGLISH


def _untranslated(language: str, words: dict[str, str]) -> list[str]:
    if language in files_in("words"):
        return []
    stock = {sentence_of(key) for section in read_language(ENGLISH)["words"].values() for key in section}
    missing = sorted(stock - set(map(sentence_of, words)))
    return [f"The words lack {len(missing)} sentences, such as {missing[0]}. Those stay in English."] if missing else []


def _choose_size(size: str | None, deck: Deck) -> str:
    chosen = board_named(size, len(deck.pairs))
    if chosen is None:
        sizes = ", ".join(boards_for(deck))
        raise LinnetError(f"A deck of {len(deck.pairs)} pairs has no board of size {size}. Choose from: {sizes}.")
    return chosen
