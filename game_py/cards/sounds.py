"""Hearing a card, in any activity: its own sound or its words read aloud, unless the player has chosen silence."""

from collections.abc import Callable

from game_py.ports import Effects, ParlourScreen, Speaker, Storage
from game_py.storage import StoredRecord


class CardSounds:
    """One sound at a time. A `side` is 0 for a pair's first and 1 for its second."""

    def __init__(self, speaker: Speaker, page: ParlourScreen, storage: Storage, languages: list[str]) -> None:
        """`languages` has the one to read each side aloud in. It is empty where words are not to be read."""
        self.watchers: list[Callable[[], None]] = []  # Told when sounds' names come or go.
        self.effects: Effects | None = None
        self._speaker = speaker
        self._page = page
        self._languages = languages
        self._stored = StoredRecord(storage, "sound")
        self.muted = self._stored.read().get("muted") is True
        self._failed = False
        self._face = 0
        self._chime_due = ""
        self._done: Callable[[], None] | None = None
        self._draw()

    @property
    def is_playing(self) -> bool:
        return self._done is not None

    def can_hear(self, face: int, side: int) -> bool:
        speaker = self._speaker
        return speaker.has_sound(face) or (bool(self._languages) and speaker.can_read(face, self._languages[side]))

    def keeps_name(self, face: int) -> bool:
        """A card that is only a sound is not named, which would give it away, unless it cannot be heard."""
        return self._speaker.is_only_sound(face) and not (self.muted or self._failed)

    def play(self, face: int, side: int, done: Callable[[], None]) -> bool:
        """Whether it began. If so `done` is called as it ends, fails or is muted, but not after `stop` or `play`."""
        self.stop()
        if self.muted or not self.can_hear(face, side):
            return False
        self._hush()
        self._face, self._done = face, done
        self._speaker.play(face, self._languages[side] if self._languages else "", self._ended)
        return True

    def play_aside(self, face: int, side: int) -> None:
        """For a speaker button. Whatever waits for the sound that it cuts short need wait no longer."""
        self._speaker.stop()
        self._ended(True)
        self.play(face, side, lambda: None)

    def after_it(self, action: Callable[[], None]) -> None:
        """For something more that waits for the sound that is playing."""
        first = self._done

        def both() -> None:
            if first is not None:
                first()
            action()

        self._done = both

    def chime(self, name: str) -> None:
        """For a "match" or a "win", in a game with effects. It waits for a card that is being heard."""
        self._chime_due = name if self.is_playing else ""
        if self.effects is not None and not (self.muted or self.is_playing):
            self.effects.play(name)

    def stop(self) -> None:
        self._done, self._chime_due = None, ""
        self._speaker.stop()

    def start_afresh(self) -> None:
        """For a new board, on which sounds that failed get another try."""
        self.stop()
        if self._failed:
            self._failed = False
            self._draw()

    def toggle_mute(self) -> None:
        self.muted = not self.muted
        self._stored.write({"muted": self.muted})
        self._speaker.stop()
        self._hush()
        self._draw()
        self._ended(True)

    def _ended(self, heard: bool) -> None:
        done, self._done = self._done, None
        if not heard and self._speaker.is_only_sound(self._face):
            self._failed = True
            self._draw()
        if self._chime_due:
            self.chime(self._chime_due)
        if done is not None:
            done()

    def _hush(self) -> None:
        if self.effects is not None:
            self.effects.hush()

    def _draw(self) -> None:
        self._page.set_attribute("mute", "aria-pressed", "true" if self.muted else "false")
        self._page.set_attribute("table", "data-muted", "" if self.muted else None)
        self._page.set_attribute("table", "data-silent", "" if self.muted or self._failed else None)
        for watcher in self.watchers:
            watcher()
