"""The maker's sentences, in its user's language."""

from game_py.document.resources import Language
from game_py.lists.rows import Note
from game_py.words import Words

QUOTED_LENGTH = 60


class Wording(Words):
    def __init__(self, code: str, game: Language, own: dict[str, str]) -> None:
        """The settings have the names that the game itself gives them."""
        self.code = code
        self.locale = game["locale"]
        shared = game["words"]
        activities = {"activity_" + key[4:]: shared["learn"][key] for key in shared["learn"] if key.startswith("tab_")}
        asking = {key: shared["quiz"][key] for key in shared["quiz"] if key.startswith("ask_")}
        self.all = {**shared["sheet"], **shared["starters"], **shared["link"], **activities, **asking, **own}
        self.all.update({"credits": shared["deck"]["credits"], "activities": shared["learn"]["tabs_name"]})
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
