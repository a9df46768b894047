"""Reads the cards of a game that Linnet packed."""

from pathlib import Path

from linnet_cli.decks.limits import MAX_PACKED_BYTES
from linnet_cli.decks.model import Deck
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.sheet import Source
from linnet_cli.sources.packed import deck_in


def read(source: Source, options: ListOptions) -> Deck:
    return deck_in(source.read(MAX_PACKED_BYTES), source.origin.file or Path("-"))
