"""Player-facing sentences, filled in from the shell's word lists."""

from __future__ import annotations


class Words:
    def __init__(self, templates: dict[str, str]) -> None:
        # Each is text and names in turn: "All paired in ", "moves", ".".
        self._pieces = {key: text.replace("}", "{").split("{") for key, text in templates.items()}

    def say(self, key: str, **values: object) -> str:
        # Plain concatenation: a face may be called "{moves}", and Brython's other
        # string operations miscount emoji.
        sentence, is_name = "", False
        for piece in self._pieces[key]:
            sentence += str(values[piece]) if is_name else piece
            is_name = not is_name
        return sentence

    def count(self, key: str, number: int) -> str:
        """A number with its noun, singular or plural."""
        return self.say(key + ("_one" if number == 1 else "_many"), count=number)
