"""Reads the codes that a class has handed in, against their game."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.cells import cell_len

from game_py.document.check import open_document
from game_py.reporting.codes.finding import DAMAGED, MOST_LETTERS, FoundCodes
from game_py.reporting.markbook.class_results import MOST_CODES, ClassResults
from game_py.reporting.markbook.tally import HARDEST_PAIRS, ClassTally, quiz_name
from linnet_cli.decks.origin import one_line
from linnet_cli.errors import LinnetError
from linnet_cli.recipe import Recipe
from linnet_cli.writers.document import document_for

HEADINGS = {
    "pupil": "Pupil",
    "first": "First mark",
    "best": "Best mark",
    "attempts": "Attempts",
    "first_attempt": "First attempt handed in",
    "date": "Date",
}
TRUST = "A code is a pupil's own report, and no proof."


@dataclass(frozen=True)
class Report:
    results: ClassResults
    notes: list[str]  # Each code that was not counted, and why.

    def as_csv(self) -> str:
        return self.results.as_csv(HEADINGS.__getitem__)

    def as_text(self) -> str:
        lines = [line for units in self.results.tally().quizzes for line in self._quiz(units)]
        return "\n".join([*lines, TRUST])

    def _quiz(self, units: list[int]) -> Iterator[str]:
        tally = self.results.tally(units)
        if units:
            yield one_line(self.results.title(units))
        rows = [["Pupil", "First", "Best", "Attempts", "Date", "Words, hardest first"]]
        for pupil in tally.pupils:
            marks = pupil.marks[quiz_name(units)]
            answers = "".join({True: "+", False: "x", None: "."}[pupil.right.get(pair.place)] for pair in tally.pairs)
            rows.append([pupil.name, f"{marks.first}%", f"{marks.best}%", str(marks.attempts), marks.date, answers])
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            yield "  ".join(
                cell + " " * (most - cell_len(cell)) for cell, most in zip(row, widths, strict=True)
            ).rstrip()
        yield from ["", *self._hardest(tally), ""]

    def _hardest(self, tally: ClassTally) -> Iterator[str]:
        missed = [pair for pair in tally.pairs if pair.missed][:HARDEST_PAIRS]
        yield "Hardest words:" if missed else "Nobody missed a word."
        for pair in missed:
            taken = "" if pair.taken_for is None else f", and mixed up with {self.results.pair_name(pair.taken_for)}"
            yield "  " + one_line(
                f"{self.results.pair_name(pair.place)}: missed by {pair.missed} of {pair.asked}{taken}"
            )


def read_results(recipe: Recipe, text: str) -> Report:
    """`text` is anything that has codes in it, such as a whole chat."""
    if not isinstance(text, str) or len(text) > MOST_LETTERS:
        raise LinnetError(
            f"The codes must be text of at most {MOST_LETTERS:,} characters. Give only the part with them."
        )
    found, results = FoundCodes(text), ClassResults(open_document(document_for(recipe)))
    if len(set(found.codes)) > MOST_CODES:
        raise LinnetError(f"That has more than {MOST_CODES:,} codes. Read one class at a time.")
    for code in found.codes:
        results.add(code)
    notes = [
        f"{one_line(shown)!r} is damaged or cut short. Ask for it again."
        if fault == DAMAGED
        else f"{one_line(shown)!r} is from a newer Linnet. Upgrade Linnet."
        for fault, shown in found.faults
    ]
    notes += [
        f"{name}'s code is from another game, or from before its cards were edited, and was not counted."
        for name in results.strangers
    ]
    clashes = [pupil.name for pupil in results.tally().pupils if any(each.has_clash for each in pupil.marks.values())]
    notes += [f"{name} has two codes for one attempt: two pupils of one name, or two devices." for name in clashes]
    if not results.attempts:
        raise LinnetError(" ".join(["No code for this game was found. Give the text that its pupils sent.", *notes]))
    return Report(results, notes)
