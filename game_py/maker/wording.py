"""The maker's sentences, in its user's language."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.words import Words

if TYPE_CHECKING:
    from game_py.document.kit import Language
    from game_py.lists.rows import Note

QUOTED_LENGTH = 60


class Wording(Words):
    def __init__(self, code: str, game: Language, own: dict[str, str]) -> None:
        """The settings have the names that the game itself gives them."""
        self.code = code
        self.locale = game["locale"]
        self.all = {**game["words"]["sheet"], "credits": game["words"]["deck"]["credits"], **own}
        super().__init__(self.all, self.locale)

    def note(self, note: Note) -> str:
        return self.about(note.kind, **note.values)

    def about(self, key: str, **values: object) -> str:
        """For a sentence that quotes its user."""
        return self.say(key, **{name: self._quoted(values[name]) for name in values})

    def tenths(self, tenths: int) -> str:
        return self.in_digits(f"{tenths // 10}{self.locale['decimal']}{tenths % 10}")

    def _quoted(self, value: object) -> object:
        if not isinstance(value, str):
            return value
        text = value if len(value) <= QUOTED_LENGTH else value[: QUOTED_LENGTH - 15] + "…" + value[-14:]
        # Isolated, or a name in Latin letters would reorder the words around it.
        return "\u2068" + text + "\u2069" if self.locale["direction"] == "rtl" else text


def first_known(tags: list[str], known: list[str]) -> str:
    """`pt-BR` finds pt. English, if none is known."""
    codes = [tag.split("-")[0].lower() for tag in tags]
    return next((code for code in codes if code in known), "en")
