"""Lists that give each side a line of its own."""

from game_py.lists.cells import MOST_READ
from game_py.lists.column_names import is_heading
from game_py.lists.header import NUMBERED_TITLE, TITLE
from game_py.lists.markers import find_markers
from game_py.lists.rows import ListRow, ListTable, Note, tidy
from game_py.lists.separators import NEW_LINE, OTHER_SCRIPT
from game_py.lists.typed import Divided, TypedList
from game_py.lists.unit_names import is_unit_title
from game_py.plumbing import Pattern

LABELS = "labels"  # In place of a separator's name.
TOP_LINES, TURN_LINES = 60, 128  # That are looked at for labels, and for kinds of line.
MOST_LABELS = 5
# Shares: of labels that follow the other label, and of lines that have one, that a separator leaves no doubt of, and
# that find a partner in another alphabet.
LABELS_BY_TURNS, LINES_LABELLED, SURELY_DIVIDED, LINES_PARTNERED = 0.7, 0.4, 0.75, 0.75
FEWEST_AMONG_STRAYS = 3

SIGN_LINE = Pattern(r"[ \t]*(?:[?？]{1,2}|=|::|[-=]>|→|↓)[ \t]*")
IN_OTHER_SCRIPT = Pattern(f"^[ \t]*{OTHER_SCRIPT}")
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
    (IN_OTHER_SCRIPT, 2, True),
    (Pattern(r"^[ \t]*(?:[A-Z]{2,}|[0-9]+)[ \t]*$"), 4, True),
    (Pattern("[À-ÖØ-öø-ɏḀ-ỿ]"), 9, False),  # Only some of a language's words have accents.
]


def labelled_blocks(typed: TypedList) -> Divided | None:
    """Lines such as "Q: …" and "A: …". Each label is a column, and a line with none goes on from the one above."""
    labels = [] if typed.given else _labels(typed.lines[:TOP_LINES])
    if not labels:
        return None
    blocks: list[tuple[int, list[str]]] = []
    column = -1  # None is open.
    for number, line in enumerate(typed.lines, 1):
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
    return _labelled(rows, labels)


def answered_questions(typed: TypedList) -> Divided | None:
    """A quiz, in which only the answers have a label."""
    filled = [line for line in typed.lines[:TOP_LINES] if line.strip() and not typed.given]
    answers = [at for at, line in enumerate(filled) if ANSWER.search(line)]
    if len(answers) < 2 or answers != list(range(answers[0], len(filled), 2)) or answers[0] == 0:
        return None
    rows: list[ListRow] = []
    for number, line in enumerate(typed.lines, 1):
        if ANSWER.search(line) and rows and rows[-1].filled == 1:
            rows[-1] = ListRow(rows[-1].line, [rows[-1].cells[0], tidy(ANSWER.replace(line, ""))])
        elif line.strip():
            rows.append(ListRow(number, [tidy(QUESTION_NUMBER.replace(line, ""))]))
    return _labelled(rows, ["question", "answer"])


def sides_round_a_sign(typed: TypedList) -> Divided | None:
    """A line with only "?" between the sides, as flashcards are kept in Obsidian. There "::" divides a single line."""
    top = [line for line in typed.lines[:TOP_LINES] if line.strip()]
    signs = [at for at, line in enumerate(top) if SIGN_LINE.matches(line)]
    if typed.given or len(signs) < 2 or signs[0] == 0 or any(at + 1 in signs or at + 2 in signs for at in signs):
        return None
    rows = []
    for group in _paragraphs(typed.lines):
        lines = group.cells
        cuts = [at for at, line in enumerate(lines) if SIGN_LINE.matches(line)]
        if len(cuts) == 1:
            rows.append(ListRow(group.line, ["\n".join(lines[: cuts[0]]), "\n".join(lines[cuts[0] + 1 :])]))
            continue
        for at, line in enumerate(lines):  # With no empty lines between the cards, a side is one line.
            if at + 1 in cuts:
                rows.append(ListRow(group.line + at, [line, *lines[at + 2 : at + 3]]))
            elif at not in cuts and at - 1 not in cuts:
                rows.append(
                    ListRow(
                        group.line + at, [side.strip(": ") for side in line.split("::")] if "::" in line else [line]
                    )
                )
    if len([row for row in rows if row.filled > 1]) * 2 <= len(rows):
        return None
    return Divided(ListTable(rows, LABELS, names=[]), [Note("sign_lines", name=top[signs[0]].strip())])


def paragraphs_of_two(typed: TypedList) -> Divided | None:
    groups = _paragraphs(typed.bare().lines) if _may_be_in_twos(typed) else []
    twos = len([group for group in groups if group.filled == 2])
    return _in_twos(typed, groups) if twos >= 2 and twos * 3 >= len(groups) * 2 else None


def lines_by_turns(typed: TypedList) -> Divided | None:
    """Every other line that is not empty answers the one before it."""
    if not _may_be_in_twos(typed):
        return None
    runs = _runs(typed.bare().lines[: MOST_READ * 4] if typed.given else typed.bare().lines[: TURN_LINES * 2])
    if not (typed.given or _take_turns([cell for run in runs if len(run) > 1 for _, cell in run][:TURN_LINES])):
        return None
    runs = runs if typed.given else _runs(typed.bare().lines[: MOST_READ * 4])
    rows = [ListRow(run[at][0], [cell for _, cell in run[at : at + 2]]) for run in runs for at in range(0, len(run), 2)]
    divided, paired = _in_twos(typed, rows), [run for run in runs if len(run) > 1]
    # Any of its lines may be the lone one, and all the pairs after that would be shifted.
    divided.notes += [
        Note("odd_lines", run[0][0], last=run[-1][0], is_all=len(paired) == 1) for run in paired if len(run) % 2
    ]
    return divided


def _runs(lines: list[str]) -> list[list[tuple[int, str]]]:
    """The lines that pair up among themselves, with their numbers. A title or a heading is a run of its own."""
    filled = _numbered(lines)
    gaps = [at > 0 and filled[at][0] > filled[at - 1][0] + 1 for at in range(len(filled))]
    has_paragraphs = gaps.count(True) * 2 < len(filled)  # Rather than an empty line after each.
    units = [is_unit_title(cell) or cell.startswith("# ") for _, cell in filled]
    heads = [units[at] and units[max(0, at - 1) : at + 2].count(True) == 1 for at in range(len(filled))]
    runs: list[list[tuple[int, str]]] = []
    for at, line in enumerate(filled):
        if at == 0 or (gaps[at] and has_paragraphs) or heads[at] or heads[at - 1]:
            runs.append([])
        runs[-1].append(line)
    parted = []
    for run in runs:
        has_title = len(run) % 2 and len(run) > 1 and (TITLE.search(run[0][1]) or NUMBERED_TITLE.search(run[0][1]))
        parted += [run[:1], run[1:]] if has_title else [run]
    return parted


def alphabets_by_turns(typed: TypedList) -> Divided | None:
    """Notes in two alphabets, in which a line here and there has no partner."""
    if not _may_be_in_twos(typed) or not IN_OTHER_SCRIPT.search(max(typed.bare().filled[:TURN_LINES], default="")):
        return None
    filled = _numbered(typed.bare().lines)
    kinds = "".join(["o" if IN_OTHER_SCRIPT.search(line) else "l" for _, line in filled])
    turn = "ol" if kinds[0] == "o" else "lo"  # It comes at least as often as the other.
    if kinds.count(turn) < max(FEWEST_AMONG_STRAYS, len(filled) * LINES_PARTNERED / 2):
        return None
    rows, at = [], 0
    while at < len(filled):
        width = 2 if kinds[at : at + 2] == turn else 1
        rows.append(ListRow(filled[at][0], [cell for _, cell in filled[at : at + width]]))
        at += width
    return _in_twos(typed, rows)


def _may_be_in_twos(typed: TypedList) -> bool:
    choice = typed.bare().choice
    return choice.width == 1 or choice.share < SURELY_DIVIDED if choice else typed.given is NEW_LINE


def _in_twos(typed: TypedList, rows: list[ListRow]) -> Divided:
    markers = find_markers([row.cells[0] for row in rows], is_typed=False)
    if markers:
        rows = [ListRow(row.line, [markers.replace(row.cells[0], ""), *row.cells[1:]]) for row in rows]
    return Divided(ListTable(rows, "\n"), typed.bare().notes + ([] if typed.given else [Note("separator", name="\n")]))


def _labelled(rows: list[ListRow], labels: list[str]) -> Divided:
    return Divided(ListTable(rows, LABELS, names=labels, front_first=True), [Note("labels", labels=labels)])


def _labels(lines: list[str]) -> list[str]:
    parts = [part for line in lines if line.strip() for part in ANSWER_ON_SAME_LINE.split(line)]
    used = [found[1].lower() for found in map(LABELLED.search, parts) if found]
    labels: list[str] = []
    for label in used:
        if label not in labels and used.count(label) > 1:
            labels.append(label)
    if not 2 <= len(labels) <= MOST_LABELS:
        return []
    sides = [label for label in used if label in labels[:2]]
    turns = len([at for at in range(1, len(sides)) if sides[at] != sides[at - 1]])
    take_turns = turns >= (len(sides) - 1) * LABELS_BY_TURNS and len(sides) >= len(parts) * LINES_LABELLED
    # "noun: cat" and "verb: run" take turns as well, but are pairs already.
    are_names = all(len(label) <= 2 or is_heading(label) for label in labels[:2])
    stand_apart = len([group for group in _paragraphs(lines) if len(group.cells) > 1]) * 2 >= len(sides) - 1
    return labels if take_turns and (are_names or stand_apart) else []


def _paragraphs(lines: list[str]) -> list[ListRow]:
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


def _take_turns(lines: list[str]) -> bool:
    """Whether lines, none empty, are plainly of two kinds by turns, such as question and answer, or two languages."""
    for kind, least, marks_all in KINDS_OF_LINE:
        found = [at for at, line in enumerate(lines) if kind.search(line)]
        needed = max(least, len(lines) // 2) if marks_all else least
        if len(found) >= needed and len({at % 2 for at in found}) == 1:
            return True
    return False


def _numbered(lines: list[str]) -> list[tuple[int, str]]:
    return [(number, tidy(line)) for number, line in enumerate(lines, 1) if line.strip()]
