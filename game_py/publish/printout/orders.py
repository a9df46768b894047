"""The order of things on a worksheet and a test. All of it follows from the seed."""

from game_py.publish.printout.questions import PaperQuestion
from game_py.seeds import Random

SHEET_PAIRS = 21  # The most on one worksheet.
FEW_PAIRS = 8  # So few are in each of the three exercises. More are shared out among them.


def mixed(questions: list[PaperQuestion], random: Random) -> list[PaperQuestion]:
    return [questions[at] for at in random.permutation(len(questions))]


def versions(questions: list[PaperQuestion], random: Random) -> list[list[PaperQuestion]]:
    """A and B. Each asks a question once, and none has the same number in both."""
    distinct = {2 * each.face + each.side: each for each in questions[::-1]}
    first = mixed(list(distinct.values()), random)
    second = first[:]
    for last in range(len(second) - 1, 0, -1):  # Sattolo's shuffle, which leaves nothing in its place.
        other = random.below(last)
        second[last], second[other] = second[other], second[last]
    return [first, second]


def worksheets(questions: list[PaperQuestion], random: Random) -> list[list[list[PaperQuestion]]]:
    """For each sheet, what is joined, what is filled in and what is written unaided."""
    sheets = _shared_out(questions, -(-len(questions) // SHEET_PAIRS))
    if len(questions) <= FEW_PAIRS:
        return [[mixed(questions, random) for _ in range(3)]]
    return [_shared_out(mixed(sheet, random), 3) for sheet in sheets]


def opposite(questions: list[PaperQuestion], random: Random) -> list[PaperQuestion | None]:
    """Whose answer lies in each row, never beside a question that it answers. If need be, rows are added below."""
    rows: list[PaperQuestion | None] = [None] * len(questions)
    order = random.permutation(len(questions))

    def seat(one: PaperQuestion, tried: list[int]) -> bool:
        for row in order:
            if row not in tried and one.answer not in questions[row].rights:
                tried.append(row)
                sitting = rows[row]
                if sitting is None or seat(sitting, tried):
                    rows[row] = one
                    return True
        return False

    for one in {each.answer: each for each in mixed(questions, random)}.values():
        if not seat(one, []):
            rows.append(one)
    return rows


def banked(questions: list[PaperQuestion], random: Random) -> list[PaperQuestion]:
    """A word for each gap, and never in the order of the gaps."""
    order = random.permutation(len(questions))
    return [questions[at] for at in (order[::-1] if order == sorted(order) else order)]


def _shared_out(questions: list[PaperQuestion], count: int) -> list[list[PaperQuestion]]:
    ends = [-(-len(questions) * part // count) for part in range(count + 1)]
    return [questions[ends[part] : ends[part + 1]] for part in range(count)]
