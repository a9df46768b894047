"""The rows of a list, a worksheet, a test and their keys, as markup."""

from game_py.cards.art import text_tree
from game_py.cards.sides import has_picture, is_only_sound
from game_py.publish.printout.cards import art_of, key_side, listening
from game_py.publish.printout.material import Material
from game_py.publish.printout.questions import PaperQuestion
from game_py.publish.template import markup_of

LINE_LETTERS = 45  # Of handwriting.
SHORT_ANSWER = 20  # Letters. With none longer, pictures and formulas go two to a line, and can be larger.
MOST_LINES = 12


class HandoutRows:
    def __init__(self, material: Material) -> None:
        self._material, self._labels = material, material.deck["labels"]

    def listed(self, place: int, first: int) -> str:
        """A list has no key, so it gives a sound's word."""
        material, row = self._material, self._material.deck["pairs"][place]
        one, other = material.side(row[first]), material.side(row[1 - first])
        is_twin = row[0] == row[1] and (has_picture(one) or "drawing" in one)
        second = self._written(row[0], 1 - first) if is_twin else self._cell(art_of(other), 1 - first)
        return f"<li>{self._cell(art_of(one), first)}{second}</li>\n"

    def joined(self, questions: list[PaperQuestion], opposite: list[PaperQuestion | None], first: int) -> str:
        rows, nothing = [], '<span class="side"></span>'
        for at, other in enumerate(opposite):
            is_asked = at < len(questions)
            asked = self._asked(questions[at], first + at) + "<i></i>" if is_asked else ""
            answer = "<i></i>" + self._to_join(other) if other else nothing
            rows.append(f"<li><div>{asked}</div><div>{answer}</div></li>\n")
        return f'<ol class="join">\n{"".join(rows)}</ol>\n'

    def bank(self, questions: list[PaperQuestion]) -> str:
        return f'<p class="bank">{" ".join([self._written(each.answer, 1 - each.side) for each in questions])}</p>\n'

    def gap(self, question: PaperQuestion, number: int) -> str:
        lines = min(MOST_LINES, -(-len(self._labels[question.answer]) // LINE_LETTERS))
        return f'<li>{self._asked(question, number)}<span class="gap">{"<span></span>" * lines}</span></li>'

    def gaps(self, questions: list[PaperQuestion], rows: list[str]) -> str:
        faces = self._material.deck["faces"]
        is_short = all(len(self._labels[each.answer]) <= SHORT_ANSWER for each in questions)
        has_words = any(len(self._labels[each.face]) > SHORT_ANSWER and not faces[each.face] for each in questions)
        is_drawn = any(faces[each.face] and not each.is_dictated for each in questions)
        return f'<ol class="gaps{" halves" * (is_short and is_drawn and not has_words)}">{"".join(rows)}</ol>\n'

    def keyed(self, question: PaperQuestion, number: int) -> str:
        material, side = self._material, self._material.side(question.face)
        asked = key_side(side, art_of(side), material.languages[question.side])
        named = {self._labels[right]: right for right in question.rights}
        rights = " ".join([self._written(right, 1 - question.side) for right in named.values()])
        return f'<li>{self._number(number)}{asked}<span class="rights">{rights}</span></li>\n'

    def _asked(self, question: PaperQuestion, number: int) -> str:
        side = self._material.side(question.face)
        if question.is_dictated:
            art = listening(self._material.words.plain("print_dictation"))
            return f'{self._number(number)}<span class="side">{art}</span>'
        if has_picture(side) and side["label"] == self._labels[question.answer]:
            side["shows_label"] = False  # It would give the answer away.
        return self._number(number) + self._cell(art_of(side), question.side)

    def _to_join(self, question: PaperQuestion) -> str:
        side = self._material.side(question.answer)
        if question.answer == question.face or is_only_sound(side):
            return self._written(question.answer, 1 - question.side)
        return self._cell(art_of(side), 1 - question.side)

    def _written(self, face: int, which: int) -> str:
        return self._cell(markup_of(text_tree(self._material.side(face))), which)

    def _cell(self, art: str, which: int) -> str:
        return f'<span class="side" lang="{self._material.languages[which]}">{art}</span>'

    def _number(self, number: int) -> str:
        return f'<span class="number">{self._material.number(number)}</span>'
