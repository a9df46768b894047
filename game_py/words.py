"""Player-facing sentences, filled in from a language's words."""

from game_py.schema import Locale

PLURAL_FORMS = {"z": "zero", "o": "one", "t": "two", "f": "few", "m": "many", "x": "other"}
DIGITS = "0123456789"


class Words:
    def __init__(self, templates: dict[str, str], locale: Locale) -> None:
        self._templates = templates
        self._plurals = locale["plurals"]
        self._digits = locale["digits"]
        self._pieces: dict[str, list[str]] = {}

    def plain(self, key: str) -> str:
        """A sentence with nothing to fill in."""
        return self._templates.get(key, "")

    def say(self, key: str, **values: object) -> str:
        if key not in self._pieces:
            # Text and names in turn: "All paired in ", "count", " moves.".
            self._pieces[key] = self.plain(key).replace("}", "{").split("{")
        # Plain concatenation: a face may be called "{count}", and Brython's other
        # string operations miscount emoji.
        sentence, is_name = "", False
        for piece in self._pieces[key]:
            if is_name:
                value = values[piece]
                sentence += value if isinstance(value, str) else self.in_digits(str(value))
            else:
                sentence += piece
            is_name = not is_name
        return sentence

    def count(self, key: str, number: int, **values: object) -> str:
        """The form of a sentence that suits this number."""
        form = key + "_" + PLURAL_FORMS[self._plurals[number if number < 200 else 100 + number % 100]]
        return self.say(form if form in self._templates else key + "_other", count=number, **values)

    def in_digits(self, text: str) -> str:
        """With the language's own."""
        if self._digits == DIGITS:
            return text
        return "".join([self._digits[int(letter)] if letter in DIGITS else letter for letter in text])


def sentences(*said: str) -> str:
    return " ".join([sentence for sentence in said if sentence])
