"""What a teacher changes in her book, each as the facts that say so."""

from game_py.plumbing import Pattern, normalized, short_digest, to_json
from game_py.reporting.markbook.book import (
    ANSWER,
    CALLED,
    CLASS,
    CODE,
    FILED,
    MERGED,
    PAPER,
    PUPIL,
    REMOVED,
    TYPED,
    Book,
    Change,
    Page,
    Row,
)
from game_py.reporting.markbook.pupil_names import fits, name_key, name_words
from game_py.reporting.markbook.roster import Pupil, Question, Roster, class_of
from game_py.reporting.markbook.term import QuizColumn, Term

NUMBER = "([0-9]{1,4}(?:\\.[0-9]{1,2})?)"
TYPED_MARK = Pattern(f"^%? *{NUMBER} *(?:%|/ *{NUMBER})?$")
OTHER_DIGITS = ("٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "०१२३४५६७८९")


def class_id_for(roster: Roster, title: str, names: list[str]) -> str:
    """That of the class with this title, if there is one. The same list makes the same class on any computer."""
    known = [each for each in roster.classes if name_key(roster.classes[each]) == name_key(title)]
    return known[0] if known else "c" + short_digest([title, names])


def class_most_like(roster: Roster, names: list[str]) -> str:
    """The one that has more than half of these names, if any has."""
    wanted = {_sorted_name(name) for name in names}
    classes = [class_of(each) for each in roster.listed if _sorted_name(roster.listed[each]) in wanted]
    return next((each for each in roster.classes if 2 * classes.count(each) > len(wanted)), "")


def list_class(book: Book, roster: Roster, class_id: str, title: str, names: list[str]) -> list[Change]:
    """In place of its last list. Marks stay with their pupils, even where a new name makes what they typed unclear."""
    before = {"#" + _sorted_name(pupil.name): pupil.id for pupil in roster.of_class(class_id)}
    listed: dict[str, str] = {}
    for name in names:
        pupil_id = before.pop("#" + _sorted_name(name), "") or class_id + ":" + _sorted_name(name)
        while pupil_id in listed:
            pupil_id += "+"
        listed[pupil_id] = name
    changes: list[Change] = [(CLASS, class_id, title), *[(PUPIL, each, listed[each]) for each in listed]]
    changes += [(PUPIL, each, "") for each in before.values() if each not in listed]
    newcomers = [name_words(listed[each]) for each in listed if each not in roster.listed]
    for _, about, _, owner in book.facts(ANSWER):  # One who was on no list may be on this one.
        if not class_of(owner) and any(fits(name_words(owner), words) for words in newcomers):
            changes.append((ANSWER, about, ""))
    trial = Book()
    trial.add(book.whole())
    trial.add(Page([], book.dated(changes, 0)))
    after = Roster(trial).pupils
    for pupil in roster.pupils.values():
        if pupil.class_id and pupil.id in after:
            kept = {row[CODE] for row in after[pupil.id].rows}
            changes += move([row for row in pupil.rows if row[CODE] not in kept], pupil.id)
    return changes


def remove_class(class_id: str) -> list[Change]:
    """Its pupils' marks stay, under the names that they typed."""
    return [(CLASS, class_id, "")]


def answer(question: Question, pupil_id: str) -> list[Change]:
    """With no `pupil_id`, the name is of someone who is on no list."""
    key = name_key(question.name)
    return [(ANSWER, key + "\t" + class_of(pupil_id), pupil_id or key), *move(question.rows, pupil_id or key)]


def move(rows: list[Row], pupil_id: str) -> list[Change]:
    return [(FILED, row[CODE], pupil_id) for row in rows]


def rename(pupil: Pupil, name: str) -> list[Change]:
    return [(CALLED, pupil.id, name)]


def merge(pupil: Pupil, into: Pupil) -> list[Change]:
    """A place on a list outlasts a name that was only typed."""
    if pupil.class_id and not into.class_id:
        pupil, into = into, pupil
    return [(MERGED, pupil.id, into.id), (CALLED, into.id, into.name)]


def remove_pupil(book: Book, roster: Roster, pupil: Pupil) -> list[Change]:
    merged = [each for each in roster.listed if each not in roster.pupils and book.says(MERGED, each) == pupil.id]
    places = [(PUPIL, each, "") for each in [pupil.id, *merged] if each in roster.listed]
    return [*places, *remove_codes(book, pupil.rows), *[(TYPED, about, "") for about, _, _ in pupil.typed.values()]]


def remove_quiz(book: Book, term: Term, quiz: QuizColumn) -> list[Change]:
    changes = remove_codes(book, [row for rows in quiz.rows.values() for row in rows])
    changes += [change for pupil in term.pupils for change in type_mark(quiz, pupil, None)]
    return changes + [(PAPER, quiz.sources[0], "")] * quiz.is_paper


def add_paper(unique: str, title: str, day: int, class_id: str) -> list[Change]:
    return [(PAPER, PAPER + unique, to_json([title, day, class_id]))]


def type_mark(quiz: QuizColumn, pupil: Pupil, mark: int | None) -> list[Change]:
    about = quiz.sources[0] + "\t" + pupil.id
    old = [pupil.typed[source][0] for source in quiz.sources if source in pupil.typed]
    new = [] if mark is None else [(TYPED, about, to_json([mark, quiz.day, pupil.name]))]
    return [(TYPED, each, "") for each in old if each != about or not new] + new


def typed_mark(text: str) -> int | None:
    """A percentage, from 85, 85% or 17/20. None for anything else."""
    plain = normalized(text, "NFKC").replace(",", ".").replace("٫", ".").replace("٪", "%").strip()
    for digits in OTHER_DIGITS:
        for value, digit in enumerate(digits):
            plain = plain.replace(digit, str(value))
    found = TYPED_MARK.search(plain)
    if not found:
        return None
    part, whole = [round(100 * float(number or "100")) for number in found[1:]]
    return (200 * part + whole) // (2 * whole) if whole and part <= whole else None


def remove_codes(book: Book, rows: list[Row]) -> list[Change]:
    """They stay removed when the same chat is pasted again. So do those that they had taken the place of."""
    codes, roster = {row[CODE] for row in rows}, Roster(book)
    shown = {row[CODE] for pupil in roster.pupils.values() for row in pupil.rows} if book.repeats else set()
    groups = [same for same in book.repeats if any(row[CODE] in codes for row in same)]
    outdated = [row for same in groups for row in same if row[CODE] not in shown]
    return [(REMOVED, row[CODE], "yes") for row in rows + outdated]


def _sorted_name(name: str) -> str:
    return " ".join(sorted(name_words(name)))
