"""Plays a deck's sounds, and reads its words aloud."""

from collections.abc import Callable
from typing import Any

from browser import window
from javascript import JSON

from game_py.cards.sides import is_only_sound
from game_py.cards.sounds import CardSounds
from game_py.cards.voices import best_voice
from game_py.parlour.presenter import ParlourPresenter
from game_py.parlour.voice import Voice
from game_py.ports import Storage
from game_py.schema import Document, Side
from game_py.web.parlour_screen import ParlourPage
from game_py.web.stored_deck import read_side
from game_py.web.world import bridge


class BrowserSpeaker:
    def __init__(self) -> None:
        self._sides: dict[int, Side] = {}

    def play(self, face: int, language: str, done: Callable[[bool], None]) -> None:
        side = self._side(face)
        if "sound" in side:
            bridge.sound.play(side["sound"]["url"], done)
        else:
            wanted, voices = JSON.parse(bridge.sound.describeVoices(language))
            bridge.sound.read(side["label"], language, best_voice(wanted, voices), done)

    def has_sound(self, face: int) -> bool:
        return "sound" in self._side(face)

    def is_only_sound(self, face: int) -> bool:
        return is_only_sound(self._side(face))

    def can_read(self, face: int, language: str) -> bool:
        side = self._side(face)
        return (side["shows_label"] or "emoji" in side) and bool(bridge.sound.canRead(side["label"], language))

    def stop(self) -> None:
        bridge.sound.stop()

    def _side(self, face: int) -> Side:
        if face not in self._sides:
            self._sides[face] = read_side(face)
        return self._sides[face]


def page_sounds(document: Document, page: ParlourPage, storage: Storage) -> CardSounds:
    """A page needs one, which its activities share."""
    options = document["options"]
    languages = options["deck_languages"] or [options["language"]] * 2
    if options["speak"]:
        bridge.sound.findVoices()
    sounds = CardSounds(BrowserSpeaker(), page, storage, languages if options["speak"] else [])
    sounds.watchers.append(page.fit_all)  # A sound's name is fitted once it shows.
    if "effects" in document["parts"]:
        sounds.effects = bridge.effects
    page.offer_speakers(sounds.can_hear)
    window.addEventListener("click", lambda event: _hear(sounds, event.target))
    return sounds


def _hear(sounds: CardSounds, clicked: Any) -> None:
    if clicked.matches(".hear"):
        face, side = int(clicked.getAttribute("data-face")), int(clicked.getAttribute("data-side"))
        sounds.play_aside(face, side)


def give_voice(presenter: ParlourPresenter, sounds: CardSounds) -> None:
    Voice(presenter, sounds)
