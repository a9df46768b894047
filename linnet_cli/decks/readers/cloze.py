"""Anki's cloze notes: a sentence with gaps, such as "The {{c1::sun::hint}} is a star"."""

import re

from game_py.lists.rows import ListRow

GAP = re.compile(r"\{\{c(\d{1,3})::((?:(?!\{\{c\d).)*?)\}\}", re.DOTALL)  # The innermost, where they nest.
OCCLUSION = "::image-occlusion:"


def with_gaps_as_pairs(rows: list[ListRow]) -> list[ListRow]:
    """Each gap's number makes a pair: the sentence without it, and what is missing."""
    expanded = []
    for row in rows:
        sentence = next((cell for cell in row.cells if "{{c" in cell and GAP.search(cell)), "")
        if not sentence:
            expanded.append(row)
        elif OCCLUSION in sentence:  # Its gaps are shapes on a picture, which no card can show.
            expanded.append(ListRow(row.line, ["Image occlusion", ""]))
        else:
            numbers = sorted(set(map(int, re.findall(r"\{\{c(\d{1,3})::", sentence))))
            expanded += [ListRow(row.line, _pair(sentence, number)) for number in numbers]
    return expanded


def _pair(sentence: str, number: int) -> list[str]:
    answers = []

    def close(gap: re.Match[str]) -> str:
        answer = gap[2].partition("::")[0]
        if int(gap[1]) != number:
            return answer
        answers.append(answer.strip())
        return "…"

    for _ in range(8):  # As deep as Anki nests them.
        sentence = GAP.sub(close, sentence)
    return [sentence, ", ".join(dict.fromkeys(answers))]
