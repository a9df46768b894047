"""When a card is heard, and what stands in for it when it cannot be."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.listener import Listener
from game_py.parlour.shelf import Shelf

if TYPE_CHECKING:
    from game_py.parlour.presenter import ParlourPresenter
    from game_py.ports import Speaker, Storage
    from game_py.table import Reveal


class Voice(Listener):
    def __init__(self, presenter: ParlourPresenter, speaker: Speaker, storage: Storage, languages: list[str]) -> None:
        """`languages` has the one to read each side aloud in. It is empty where words are not to be read."""
        self._presenter = presenter
        self._speaker = speaker
        self._languages = languages
        self._shelf = Shelf(storage, "sound")
        self._muted = self._shelf.read().get("muted") is True
        self._failed = False
        self._sounding: int | None = None
        presenter.name_face = self._name_face
        # First, so that the others know of a sound before they announce its card.
        presenter.listeners.insert(0, self)

    def toggle_mute(self) -> None:
        self._muted = not self._muted
        self._shelf.write({"muted": self._muted})
        self._stop()
        self._draw()

    def on_table(self, first: bool) -> None:
        self._failed = False
        self._speaker.stop()
        self._sounding = None
        self._presenter.lingering = False
        self._draw()

    def on_turn(self, reveal: Reveal) -> None:
        self._play(reveal.index)

    def on_second_tap(self, index: int) -> None:
        self._play(index)

    def on_change(self) -> None:
        if self._sounding is not None and (self._presenter.pauses or not self._presenter.table.is_up(self._sounding)):
            self._stop()

    def _play(self, index: int) -> None:
        card, speaker = self._presenter.table.cards[index], self._speaker
        language = self._languages[card.back] if self._languages else ""
        speaker.stop()
        heard = speaker.has_sound(card.face) or (bool(language) and speaker.can_read(card.face, language))
        self._sounding = index if heard and not self._muted else None
        self._presenter.lingering = self._sounding is not None
        if self._sounding is not None:
            speaker.play(card.face, language, self._ended)

    def _ended(self, heard: bool) -> None:
        presenter, index, self._sounding = self._presenter, self._sounding, None
        if not heard and index is not None and self._speaker.is_only_sound(presenter.table.cards[index].face):
            self._failed = True
            self._draw()
            presenter.scoreboard.announce_turn(presenter.table.reveals[-1])  # This time with the card's name.
        presenter.linger(False)

    def _stop(self) -> None:
        if self._sounding is not None:
            self._speaker.stop()
            self._sounding = None
            self._presenter.linger(False)

    def _name_face(self, face: int) -> str:
        """A sound's name would give it away."""
        if self._speaker.is_only_sound(face) and not (self._muted or self._failed):
            return self._presenter.words.plain("a_sound")
        return self._presenter.deck.labels[face]

    def _draw(self) -> None:
        presenter, table = self._presenter, self._presenter.table
        presenter.screen.set_attribute("mute", "aria-pressed", "true" if self._muted else "false")
        presenter.screen.set_attribute("table", "data-silent", "" if self._muted or self._failed else None)
        presenter.draw_cards([index for index in range(len(table.cards)) if table.is_up(index)])
