"""Plays a deck's sounds, and reads its words aloud."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.cards.sounds import CardSounds
from game_py.cards.stored import is_only_sound
from game_py.parlour.voice import Voice
from game_py.web.faces import read_side
from game_py.web.world import bridge

if TYPE_CHECKING:
    from collections.abc import Callable

    from game_py.document.schema import Document, Side
    from game_py.parlour.presenter import ParlourPresenter
    from game_py.ports import Storage
    from game_py.web.deck_screen import DeckPage


class BrowserSpeaker:
    def __init__(self) -> None:
        self._sides: dict[int, Side] = {}

    def play(self, face: int, language: str, done: Callable[[bool], None]) -> None:
        side = self._side(face)
        if "sound" in side:
            bridge.sound.play(side["sound"]["url"], done)
        else:
            bridge.sound.read(side["label"], language, done)

    def has_sound(self, face: int) -> bool:
        return "sound" in self._side(face)

    def is_only_sound(self, face: int) -> bool:
        return is_only_sound(self._side(face))

    def can_read(self, face: int, language: str) -> bool:
        return self._side(face)["shows_label"] and bool(bridge.sound.hasVoice(language))

    def stop(self) -> None:
        bridge.sound.stop()

    def _side(self, face: int) -> Side:
        if face not in self._sides:
            self._sides[face] = read_side(face)
        return self._sides[face]


def page_sounds(document: Document, page: DeckPage, storage: Storage) -> CardSounds:
    """A page needs one, which its activities share."""
    options = document["options"]
    languages = options["deck_languages"] or [options["language"]] * 2
    if options["speak"]:
        bridge.sound.findVoices()
    sounds = CardSounds(BrowserSpeaker(), page, storage, languages if options["speak"] else [])
    sounds.watchers.append(page.fit_all)  # A sound's name is fitted once it shows.
    return sounds


def give_voice(presenter: ParlourPresenter, document: Document, storage: Storage) -> Voice:
    return Voice(presenter, page_sounds(document, presenter.screen, storage))  # type: ignore[arg-type]
