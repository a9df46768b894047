"""Player-facing sentences, filled in from the shell's word lists."""

from __future__ import annotations


class Words:
    def __init__(self, templates: dict[str, str]) -> None:
        self._templates = templates

    def say(self, key: str, **values: object) -> str:
        # Plain concatenation: a face may be called "{moves}", and Brython's other
        # string operations miscount emoji.
        pieces = self._templates[key].split("{")
        sentence = pieces[0]
        for piece in pieces[1:]:
            name, rest = piece.split("}")
            sentence += str(values[name]) + rest
        return sentence

    def count(self, key: str, number: int) -> str:
        """A number with its noun, singular or plural."""
        return self.say(key + ("_one" if number == 1 else "_many"), count=number)
