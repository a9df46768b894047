"""Reads the codes that a class has handed in, against their game or into the maker's backup."""

import base64
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rich.cells import cell_len

from game_py.document.check import open_document
from game_py.plumbing import zip_base64
from game_py.reporting.codes.finding import DAMAGED, MOST_LETTERS, FoundCodes
from game_py.reporting.markbook import edits
from game_py.reporting.markbook.book import DAY, NAME, NOT_KNOWN, PASTE, SOURCE, Book, Change, Page
from game_py.reporting.markbook.catalogue import Catalogue
from game_py.reporting.markbook.editions import describing
from game_py.reporting.markbook.exports import UNKNOWN_SIGN, quiz_title, writing_csv, writing_workbook
from game_py.reporting.markbook.filing import Paste
from game_py.reporting.markbook.pupil_names import MOST_LIST_LETTERS, MOST_PUPILS, listed_names
from game_py.reporting.markbook.roster import Roster
from game_py.reporting.markbook.tally import Tally
from game_py.reporting.markbook.term import QuizColumn, Term, date_of
from game_py.reporting.markbook.workbook import Workbook
from linnet_cli.decks.origin import one_line
from linnet_cli.errors import LinnetError
from linnet_cli.recipe import Recipe
from linnet_cli.shell import ENGLISH, read_words
from linnet_cli.writers.document import document_for
from linnet_cli.writers.results_files import read_backup_file

TRUST = "A code is a pupil's own report, and no proof."


@dataclass(frozen=True)
class Report:
    term: Term
    classes: dict[str, str]
    notes: list[str]  # Each code that was not counted, and why.

    def as_csv(self) -> str:
        made: list[str] = []
        _finish(writing_csv(self.term, _headings().__getitem__, made.append))
        return made[0]

    def as_xlsx(self) -> bytes:
        workbook = Workbook()
        _finish(writing_workbook(self.term, self.classes, _headings().__getitem__, workbook))
        return base64.b64decode(zip_base64(workbook.files()))

    def as_text(self) -> str:
        lines, say = [], _headings().__getitem__
        is_one_game = len({quiz.game for quiz in self.term.quizzes}) == 1
        for quiz in self.term.quizzes:
            if is_one_game and quiz.unit:
                lines.append(one_line(quiz.unit))
            elif self.term.quizzes[1:] or not quiz.parts:
                lines.append(one_line(f"{quiz_title(quiz, say)} ({date_of(quiz.day)})"))
            lines += self._quiz(quiz)
        return "\n".join([*lines, TRUST])

    def _quiz(self, quiz: QuizColumn) -> Iterator[str]:
        pupils = [pupil for pupil in self.term.pupils if quiz.has(pupil)]
        tally = Tally(self.term, [quiz], pupils)
        _finish(tally.steps())
        rows = [["Pupil", "First", "Best", "Attempts", "Date", "Words, hardest first" if tally.words else ""]]
        for pupil in pupils:
            marks = [UNKNOWN_SIGN if mark == NOT_KNOWN else f"{mark}%" for mark in quiz.marks(pupil)]
            signs = [{True: "+", False: "x", None: "."}[tally.right[pupil.id].get(w.word.key)] for w in tally.words]
            day = max([row[DAY] for row in quiz.attempts(pupil)], default=quiz.day)
            rows.append([one_line(pupil.name), *marks, str(quiz.attempt_count(pupil)), date_of(day), "".join(signs)])
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            yield "  ".join(
                cell + " " * (most - cell_len(cell)) for cell, most in zip(row, widths, strict=True)
            ).rstrip()
        if missing := self.term.missing(quiz):
            yield from ["", "Not handed in:", *(f"  {one_line(pupil.name)}" for pupil in missing)]
        if tally.words:
            yield from ["", "Hardest words:" if tally.hardest() else "Nobody missed a word."]
        for each in tally.hardest():
            taken = f", and mixed up with {each.taken_for()}" if each.taken_for() else ""
            yield "  " + one_line(f"{each.word.name}: missed by {each.missed} of {each.asked}{taken}")
        yield ""


def read_results(recipe: Recipe | str | os.PathLike[str], text: str = "", *, class_list: str | None = None) -> Report:
    """Of a game, or of a backup at that path. `text` is anything that has codes in it, such as a whole chat."""
    if not isinstance(text, str) or len(text) > MOST_LETTERS:
        raise LinnetError(
            f"The codes must be text of at most {MOST_LETTERS:,} characters. Give only the part with them."
        )
    book, paste = Book(), Paste(text)
    if isinstance(recipe, str | os.PathLike):
        book.add(read_backup_file(Path(recipe)).page)
    else:
        changes: list[Change] = []
        _finish(describing(open_document(document_for(recipe)), "game", changes))
        _state(book, changes)
    _finish(paste.steps(book, max([row[PASTE] for row in book.rows.values()], default=0) + 1))
    catalogue, notes = Catalogue(book), _faults(paste.found)
    if isinstance(recipe, Recipe):
        strangers = dict.fromkeys(row[NAME] for row in paste.page.rows if not catalogue.parts_of(row[SOURCE]))
        paste.page.rows = [row for row in paste.page.rows if catalogue.parts_of(row[SOURCE])]
        notes += [
            f"{name}'s code is from another game, or from before its cards were edited, and was not counted."
            for name in strangers
        ]
    book.add(paste.page)
    class_id = None if class_list is None else _add_class(book, class_list)
    roster = Roster(book)
    pupils = [pupil for pupil in roster.of_class("") if class_id is None or pupil.class_id in ("", class_id)]
    term = Term(book, catalogue, pupils)
    if not term.quizzes:
        lack = "No code for this game was found." if isinstance(recipe, Recipe) else "That backup has no marks."
        raise LinnetError(" ".join([f"{lack} Give the text that its pupils sent.", *notes]))
    return Report(term, roster.classes, notes + _doubts(roster, term))


def _add_class(book: Book, text: str) -> str:
    """Its id. Where a backup has that class already, what its teacher has answered about names holds."""
    names = listed_names(text) if isinstance(text, str) and len(text) <= MOST_LIST_LETTERS else []
    if not 0 < len(names) <= MOST_PUPILS:
        raise LinnetError(f"A class list must have from 1 to {MOST_PUPILS} names. Put one on each line.")
    roster = Roster(book)
    class_id = edits.class_most_like(roster, names) or "listed"
    _state(book, edits.list_class(book, roster, class_id, roster.classes.get(class_id, "Class"), names))
    return class_id


def _faults(found: FoundCodes) -> list[str]:
    notes = [
        f"{one_line(shown)!r} is damaged or cut short. Ask for it again."
        if fault == DAMAGED
        else f"{one_line(shown)!r} is from a newer Linnet. Upgrade Linnet."
        for fault, shown in found.faults
    ]
    return notes + [f"{found.more_faults:,} more look like codes, and cannot be read."] * bool(found.more_faults)


def _doubts(roster: Roster, term: Term) -> list[str]:
    clashes = [pupil.name for pupil in term.pupils if any(quiz.has_clash(pupil) for quiz in term.quizzes)]
    notes = [f"{name} has two codes for one attempt: two pupils of one name, or two devices." for name in clashes]
    for same in roster.shared_sittings:
        notes.append(f"{' and '.join(row[NAME] for row in same)} may have handed in one and the same quiz.")
    for question in roster.questions.values():
        likely = " or ".join(roster.pupils[each].name for each in question.likely if each in roster.pupils)
        doubt = f"could be {likely}" if likely else "is not on the class list"
        notes.append(f"{question.name} {doubt}, and has a row apart.")
    return list(dict.fromkeys(notes))


def _headings() -> dict[str, str]:
    sections = [*read_words(ENGLISH, "words/maker").values(), *read_words(ENGLISH, "words/maker/markbook").values()]
    return {key: text for section in sections for key, text in section.items()}


def _state(book: Book, changes: list[Change]) -> None:
    book.add(Page([], book.dated(changes, 0)))


def _finish(steps: Iterator[float]) -> None:
    for _ in steps:
        pass
