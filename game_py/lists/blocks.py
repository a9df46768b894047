"""Lists that give each side a line of its own."""

from __future__ import annotations

from game_py.lists.headings import is_heading
from game_py.lists.rows import ListRow, ListTable, tidy
from game_py.lists.separators import OTHER_SCRIPT
from game_py.plumbing import Pattern

LABELLED = Pattern(
    r"^[ \t]*(?:[0-9]+[.)] *|[-*•] +)?([^ \t0-9:：.,;)]{1,16}(?= ?[0-9]* ?[:：])|[QA](?=[0-9]*[.)] ))"
    r" ?[0-9]* ?[:：.)][ \t]*(.*)$"
)
ANSWER_ON_SAME_LINE = Pattern(r"(?<![ \t,;|])[ \t,;|]+(?=(?:A|Answer)[0-9]*: )")
ANSWER = Pattern(r"^[ \t]*(?:A|Ans|Answer|Antwort|Réponse|Respuesta|Risposta|Resposta|Antwoord|Ответ) ?[:：]", True)
QUESTION_NUMBER = Pattern(r"^[ \t]*[0-9]+[.)][ \t]+")
# What may set every other line apart; on how many lines that is no accident; and whether it must mark every such line.
KINDS_OF_LINE = [
    (Pattern(r"[?？][ \t]*$"), 2, True),
    (Pattern(f"^[ \t]*{OTHER_SCRIPT}"), 2, True),
    (Pattern(r"^[ \t]*(?:[A-Z]{2,}|[0-9]+)[ \t]*$"), 4, True),
    (Pattern("[À-ÖØ-öø-ɏḀ-ỿ]"), 9, False),  # Only some of a language's words have accents.
]


def labelled_blocks(lines: list[str]) -> ListTable | None:
    """Lines such as "Q: …" and "A: …". Each label is a column, and a line with none goes on from the one above."""
    labels = _labels(lines[:60])
    if not labels:
        return None
    blocks: list[tuple[int, list[str]]] = []
    column = -1  # None is open.
    for number, line in enumerate(lines, 1):
        for part in ANSWER_ON_SAME_LINE.split(line):
            found = LABELLED.search(part)
            if found and found[1].lower() in labels:
                column = labels.index(found[1].lower())
                if column == 0 or not blocks or blocks[-1][1][column]:
                    blocks.append((number, [""] * len(labels)))
                blocks[-1][1][column] = tidy(found[2])
            elif not part.strip(" \t-=_*"):
                column = -1
            elif column >= 0:
                blocks[-1][1][column] = tidy(blocks[-1][1][column] + "\n" + tidy(part))
            else:
                blocks.append((number, [tidy(part)] + [""] * (len(labels) - 1)))
    rows = [ListRow(number, cells) for number, cells in blocks if any(cells)]
    return ListTable(rows, "labels", names=labels, front_first=True)


def answered_questions(lines: list[str]) -> ListTable | None:
    """A quiz, in which only the answers have a label."""
    filled = [line for line in lines[:60] if line.strip()]
    answers = [at for at, line in enumerate(filled) if ANSWER.search(line)]
    if len(answers) < 2 or answers != list(range(answers[0], len(filled), 2)) or answers[0] == 0:
        return None
    rows: list[ListRow] = []
    for number, line in enumerate(lines, 1):
        if ANSWER.search(line) and rows and rows[-1].filled == 1:
            rows[-1] = ListRow(rows[-1].line, [rows[-1].cells[0], tidy(ANSWER.replace(line, ""))])
        elif line.strip():
            rows.append(ListRow(number, [tidy(QUESTION_NUMBER.replace(line, ""))]))
    return ListTable(rows, "labels", names=["question", "answer"], front_first=True)


def _labels(lines: list[str]) -> list[str]:
    parts = [part for line in lines if line.strip() for part in ANSWER_ON_SAME_LINE.split(line)]
    used = [found[1].lower() for found in map(LABELLED.search, parts) if found]
    labels: list[str] = []
    for label in used:
        if label not in labels and used.count(label) > 1:
            labels.append(label)
    if not 2 <= len(labels) <= 5:
        return []
    sides = [label for label in used if label in labels[:2]]
    turns = len([at for at in range(1, len(sides)) if sides[at] != sides[at - 1]])
    take_turns = turns >= (len(sides) - 1) * 0.7 and len(sides) * 5 >= len(parts) * 2
    # "noun: cat" and "verb: run" take turns as well, but are pairs already.
    are_names = all(len(label) <= 2 or is_heading(label) for label in labels[:2])
    stand_apart = len([group for group in paragraphs(lines) if len(group.cells) > 1]) * 2 >= len(sides) - 1
    return labels if take_turns and (are_names or stand_apart) else []


def paragraphs(lines: list[str]) -> list[ListRow]:
    """Each run of lines between empty ones, as a row."""
    groups: list[tuple[int, list[str]]] = []
    is_open = False
    for number, line in enumerate(lines, 1):
        cell = tidy(line)
        if cell and not is_open:
            groups.append((number, []))
        is_open = cell != ""
        if is_open:
            groups[-1][1].append(cell)
    return [ListRow(number, cells) for number, cells in groups]


def are_in_twos(groups: list[ListRow]) -> bool:
    twos = len([group for group in groups if group.filled == 2])
    return twos >= 2 and twos * 3 >= len(groups) * 2


def take_turns(lines: list[str]) -> bool:
    """Whether lines, none empty, are plainly of two kinds by turns, such as question and answer, or two languages."""
    for kind, least, marks_all in KINDS_OF_LINE:
        found = [at for at, line in enumerate(lines) if kind.search(line)]
        needed = max(least, len(lines) // 2) if marks_all else least
        if len(found) >= needed and len({at % 2 for at in found}) == 1:
            return True
    return False


def two_by_two(lines: list[str]) -> list[ListRow]:
    """Every other line that is not empty answers the one before it."""
    filled = [(number, tidy(line)) for number, line in enumerate(lines, 1) if line.strip()]
    return [ListRow(filled[at][0], [cell for _, cell in filled[at : at + 2]]) for at in range(0, len(filled), 2)]
