"""A class's tally as markup, for its teacher."""

from game_py.reporting.markbook.class_results import ClassResults
from game_py.reporting.markbook.tally import HARDEST_PAIRS, ClassTally, Pupil, quiz_name
from game_py.schema import Tree
from game_py.words import Words

MARKS = ["first", "best", "attempts"]
MOST_COLUMNS = 60  # The CSV has them all.


def pupils_table(results: ClassResults, tally: ClassTally, units: list[int], words: Words) -> list[Tree]:
    """Pupils by words, the hardest first."""
    places = [pair.place for pair in tally.pairs[:MOST_COLUMNS]]
    head: list[Tree] = [["th", {"scope": "col"}, words.plain("class_" + key)] for key in ["pupil", *MARKS]]
    head += [["th", {"scope": "col", "class": "word"}, ["bdi", {}, results.pair_name(place)]] for place in places]
    rows = [_row(pupil, quiz_name(units), places, words) for pupil in tally.pupils]
    return [["thead", {}, ["tr", {}, *head]], ["tbody", {}, *rows]]


def hardest_list(results: ClassResults, tally: ClassTally, words: Words) -> list[Tree]:
    items: list[Tree] = []
    for pair in [each for each in tally.pairs[:HARDEST_PAIRS] if each.missed]:
        about = [words.say("class_missed", missed=pair.missed, asked=pair.asked)]
        if pair.taken_for is not None:
            about.append(words.say("class_taken_for", name=results.pair_name(pair.taken_for)))
        items.append(["li", {}, ["bdi", {}, results.pair_name(pair.place)], ["small", {}, " · ".join(about)]])
    return items


def _row(pupil: Pupil, quiz: str, places: list[int], words: Words) -> Tree:
    marks = pupil.marks[quiz]
    cells: list[Tree] = [["th", {"scope": "row"}, ["bdi", {}, pupil.name]]]
    cells += [["td", {}, words.in_digits(text)] for text in (f"{marks.first}%", f"{marks.best}%", str(marks.attempts))]
    for place in places:
        if place in pupil.right:
            kind = "right" if pupil.right[place] else "wrong"
            sign: Tree = [
                "span",
                {"role": "img", "aria-label": words.plain("class_" + kind)},
                "✓" if kind == "right" else "✕",
            ]
            cells.append(["td", {"class": kind}, sign])
        else:
            cells.append(["td", {}])
    return ["tr", {}, *cells]
