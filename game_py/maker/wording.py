"""The maker's sentences, in its user's language."""

from game_py.document.resources import Language
from game_py.lists.rows import Note
from game_py.maker.draft import Draft
from game_py.words import Words

QUOTED_LENGTH = 60
NAME_LENGTH = 24
HANDOUTS = ["list", "worksheet", "test"]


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
        self.all.update({"layout_" + name: shared["print"]["print_" + name] for name in HANDOUTS})
        super().__init__(self.all, self.locale)

    def note(self, note: Note) -> str:
        return self.about(note.kind, **note.values)

    def about(self, key: str, **values: object) -> str:
        """For a sentence that quotes its user."""
        return self.say(key, **{name: self._quoted(values[name]) for name in values})

    def side_names(self, draft: Draft, languages: list[str]) -> list[str]:
        """As the game names them: by the list's headings, or else these `languages`, or else the first pair."""
        first = [side["label"] for pair in draft.pairs()[:1] for side in pair]
        for names in (draft.options["headings"], languages, first):
            if names and names[0] != names[1]:
                return [self._shortened(name, NAME_LENGTH) for name in names]
        return [self.plain("first_card"), self.plain("second_card")]

    def from_to(self, one: str, other: str) -> str:
        arrow = " ← " if self.locale["direction"] == "rtl" else " → "
        return _isolated(one) + arrow + _isolated(other)

    def tenths(self, tenths: int) -> str:
        return self.in_digits(f"{tenths // 10}{self.locale['decimal']}{tenths % 10}")

    def _quoted(self, value: object) -> object:
        if not isinstance(value, str):
            return value
        text = self._shortened(value, QUOTED_LENGTH)
        return _isolated(text) if self.locale["direction"] == "rtl" else text

    def _shortened(self, text: str, most: int) -> str:
        end = most // 4
        return text if len(text) <= most else text[: most - end] + "…" + text[1 - end :]


def _isolated(text: str) -> str:
    """Or a name in another script would reorder the words around it."""
    return "\u2068" + text + "\u2069"
