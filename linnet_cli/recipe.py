"""Turns options, however they were given, into one checked description of a game."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game_py.document.choices import HIDEABLE, board_for, board_named, boards_of, boards_with
from game_py.document.compose import sentence_of
from game_py.document.options import OPTION, OPTIONS, OWN_DECK, QUIZ
from game_py.document.options import PARLOUR as NEEDS_PARLOUR
from linnet_cli.decks.model import Deck, built_in_deck
from linnet_cli.decks.wording import ScreenNote
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import checked_keywords, flag_of
from linnet_cli.options.keywords import Keywords
from linnet_cli.options.ranges import check_gradable, check_ranges, unit_places
from linnet_cli.options.reading import read_options
from linnet_cli.shell import files_in, read_words
from linnet_cli.sources.card_notes import long_word_notes, number_notes, voice_notes
from linnet_cli.sources.editions import CLASSIC, EDITIONS, PARLOUR, Edition
from linnet_cli.sources.languages import ENGLISH, find_language, read_language
from linnet_cli.sources.look import chosen_look, contrast_notes
from linnet_cli.sources.own_deck import own_deck
from linnet_cli.sources.own_words import read_own_words

CARD_SOURCES = ("deck", "units", "starter")


@dataclass(frozen=True)
class Recipe:
    edition: Edition
    deck: Deck
    seed: int | str
    size: str
    players: str
    title: str | None
    language: str = ENGLISH
    options: Keywords = field(default_factory=Keywords, compare=False)  # As given.
    others: dict[str, Any] = field(default_factory=dict)  # The game's other options, as a document holds them.

    @property
    def pair_count(self) -> int:
        return boards_with(len(self.deck.pairs), self.size, False)[self.size]

    @property
    def notes(self) -> list[str]:
        """Each guess, and all that will work less well than it might."""
        deck, others = self.deck, self.others
        voices = voice_notes(deck, self.language) if others.get("speak") else []
        values = number_notes(deck, self.language, bool(others.get("fractions")))
        return [
            *deck.warnings,
            *_untranslated(self.language, others.get("words", {})),
            *contrast_notes(others),
            *map(ScreenNote, [*values, *long_word_notes(deck, self.pair_count), *voices]),
        ]

    @property
    def inputs(self) -> list[Path]:
        """Every file that was read."""
        named = [getattr(self.options, option.name) for option in OPTIONS if option.kind in ("words", "picture")]
        return [*self.deck.inputs, *(Path(file) for file in named if isinstance(file, str | os.PathLike))]

    def of_unit(self, number: int | str) -> "Recipe":
        """A unit plays as a game of its own pairs would. `number` counts from 1."""
        places = unit_places(number, len(self.deck.units))
        if len(places) > 1:
            raise LinnetError(f"This takes one unit at a time, such as --unit {places[0] + 1}.")
        pairs = [self.deck.pairs[place] for place in self.deck.units[places[0]]["pairs"]]
        deck = replace(self.deck, pairs=pairs, units=[], listed_units=[], kept_key=None)
        return replace(self, deck=deck, size=board_for(self.size, len(pairs)))


def checked_recipe(recipe: object) -> Recipe:
    if not isinstance(recipe, Recipe):
        raise LinnetError(f"Expected a recipe, not {repr(recipe)[:60]}. Get one from make_recipe or load_recipe.")
    return recipe


def make_recipe(**values: Any) -> Recipe:
    """Checks the options of `linnet pack`, given as keywords, and reads the deck."""
    options = checked_keywords(values)
    check_ranges(options)
    chosen = read_options(options)
    edition = _choose_edition(options, chosen)
    words = {} if options.words is None else read_own_words(options.words)
    asked = None if options.language is None else find_language(options.language, bool(words))
    deck = own_deck(options, asked or ENGLISH)
    language = asked or _language_of(deck)
    built_in = edition.deck if deck is None else deck.built_in_name
    if built_in:
        _refuse_without(OWN_DECK, chosen, "is for cards with words. Name a list with --deck.")
        names = read_words(language)["faces"] | words
        deck = replace(built_in_deck(built_in, names), inputs=deck.inputs if deck else [])
    assert deck is not None
    if QUIZ not in chosen.get("activities", ()):
        _refuse_without(QUIZ, chosen, "is for the quiz. Offer one with --activities quiz, or --activities all.")
    if tags := chosen.pop("deck_languages", None):
        deck = replace(deck, languages=(tags[0], tags[1]))
    hide = [name for name in HIDEABLE if name in chosen.get("hide", ())]
    chosen |= {"words": words, "hide": hide, **chosen_look(chosen, deck)}
    return Recipe(
        edition,
        deck,
        chosen.pop("seed", edition.default_seed),
        _choose_size(chosen.pop("size", None), deck),
        chosen.pop("players", OPTION["players"].default),
        chosen.pop("title", deck.title),
        language,
        options,
        {name: value for name, value in chosen.items() if name != "edition"},
    )


def _choose_edition(options: Keywords, chosen: dict[str, Any]) -> Edition:
    needing = [name for name in chosen if OPTION[name].needs == NEEDS_PARLOUR]
    needing += [name for name in CARD_SOURCES if getattr(options, name) not in (None, False)]
    if options.edition == CLASSIC.name and needing:
        flag = flag_of(needing[0])
        raise LinnetError(f"{flag} belongs to the parlour edition. Leave out --edition classic, or {flag}.")
    if options.format == "scorm":
        check_gradable(options.edition, options.players)
        return PARLOUR
    return EDITIONS[options.edition] if options.edition else PARLOUR if needing else CLASSIC


def _refuse_without(need: str, chosen: dict[str, Any], predicate: str) -> None:
    for name, value in chosen.items():
        if OPTION[name].needs == need and value != OPTION[name].default:
            raise LinnetError(f"{flag_of(name)} {predicate}")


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
        sizes = ", ".join(boards_of(len(deck.pairs)))
        raise LinnetError(f"A deck of {len(deck.pairs)} pairs has no board of size {size}. Choose from: {sizes}.")
    return chosen
