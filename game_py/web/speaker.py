"""Plays a deck's sounds, and reads its words aloud."""

from collections.abc import Callable
from typing import Any

from browser import window
from javascript import JSON

from game_py.cards.sides import is_only_sound
from game_py.cards.sounds import CardSounds
from game_py.cards.voices import best_voice
from game_py.runner.activity import Listener
from game_py.runner.runner import Runner
from game_py.schema import Side
from game_py.web.parlour_world import read_side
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


class SoundButtons(Listener):
    def __init__(self, sounds: CardSounds) -> None:
        self._sounds = sounds
        window.addEventListener("click", lambda event: self._clicked(event.target))

    def on_press(self, button: str) -> bool:
        if button == "mute":
            self._sounds.toggle_mute()
        return button == "mute"

    def _clicked(self, element: Any) -> None:
        if element.matches(".hear"):
            self._sounds.play_aside(int(element.getAttribute("data-face")), int(element.getAttribute("data-side")))


def join_sounds(runner: Runner, record: object) -> None:
    options = runner.document["options"]
    page: Any = runner.screen
    languages = options["deck_languages"] or [options["language"]] * 2
    if options["speak"]:
        bridge.sound.findVoices()
    runner.sounds = sounds = CardSounds(BrowserSpeaker(), page, runner.storage, languages if options["speak"] else [])
    sounds.watchers += [page.fit_all, lambda: runner.activity.rename_cards()]  # A sound's name is fitted once it shows.
    if "effects" in runner.document["parts"]:
        sounds.effects = bridge.effects
    page.can_hear = sounds.can_hear
    runner.listeners.append(SoundButtons(sounds))
