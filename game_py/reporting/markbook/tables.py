"""The markbook as markup."""

from collections.abc import Callable

from game_py.reporting.markbook.book import ATTEMPT, CODE, DAY, MARK, NOT_KNOWN
from game_py.reporting.markbook.exports import UNKNOWN_SIGN, quiz_title
from game_py.reporting.markbook.roster import Pupil, Question, Roster
from game_py.reporting.markbook.tally import Tally, WordTally
from game_py.reporting.markbook.term import QuizColumn, Term
from game_py.schema import Tree
from game_py.words import Words

MOST_WORDS = 60  # A spreadsheet has them all.


class Tables:
    def __init__(self, words: Words, date_text: Callable[[int], str]) -> None:
        self._words, self._date_text = words, date_text
        self._percents = [words.in_digits(f"{mark}%") for mark in range(101)]

    def term(self, quizzes: list[QuizColumn], pupils: list[Pupil], fresh: set[str]) -> list[Tree]:
        """A cell is `fresh` by its quiz's first source and its pupil's id."""
        head: list[Tree] = [["th", {"scope": "col"}, self._words.plain("class_pupil")]]
        head += [["th", {"scope": "col"}, self._quiz_button(quiz)] for quiz in quizzes]
        rows: list[Tree] = []
        for pupil in pupils:
            cells: list[object] = ["tr", {}, self._name(pupil)]
            for quiz in quizzes:
                marks = quiz.marks(pupil)
                if not marks:
                    cells.append(["td", {}, "–"])
                elif fresh and quiz.sources[0] + pupil.id in fresh:
                    cells.append(["td", {"class": "fresh"}, self._percent(marks[0]), " / ", self._percents[marks[1]]])
                elif marks[0] == NOT_KNOWN:
                    cells.append(["td", {}, self._percent(NOT_KNOWN), " / " + self._percents[marks[1]]])
                else:
                    cells.append(["td", {}, self._percents[marks[0]] + " / " + self._percents[marks[1]]])
            rows.append(cells)
        return _table(head, rows)

    def quiz(self, quiz: QuizColumn, pupils: list[Pupil], tally: Tally) -> list[Tree]:
        """Pupils by words, the hardest first. One with no code has a field for a mark from paper."""
        words = [each.word for each in tally.words[:MOST_WORDS]]
        head = self._headings(["pupil", "mark"] if quiz.is_paper else ["pupil", "first", "best", "attempts"])
        head += [["th", {"scope": "col", "class": "word"}, ["bdi", {}, word.name]] for word in words]
        rows: list[Tree] = []
        for place, pupil in enumerate(pupils):
            marks, right = quiz.marks(pupil), tally.right.get(pupil.id, {})
            is_typed = pupil.id in quiz.typed or not marks
            cells = [self._mark_field(place, pupil, marks) if is_typed else self._percent(marks[0])]
            if not quiz.is_paper:
                count = self._words.in_digits(str(quiz.attempt_count(pupil)))
                cells += [self._percent(marks[1]), count] if pupil.id in quiz.rows else ["", ""]
            signs = [self._sign(right.get(word.key)) for word in words]
            rows.append(["tr", {}, self._name(pupil), *[["td", {}, cell] for cell in cells], *signs])
        return _table(head, rows)

    def pupil(self, term: Term, pupil: Pupil) -> list[Tree]:
        """Each attempt that she handed in, the latest first."""
        rows: list[Tree] = []
        for quiz in term.quizzes[::-1]:
            lines = [[row[DAY], row[ATTEMPT], row[MARK], row[CODE]] for row in quiz.attempts(pupil)[::-1]]
            lines += [[quiz.day, 1, quiz.typed[pupil.id], ""]] if pupil.id in quiz.typed else []
            for day, attempt, mark, code in lines:
                box: Tree = ["input", {"type": "checkbox", "value": code}]
                title: Tree = ["bdi", {}, quiz_title(quiz, self._words.plain)]
                name = ["label", {"class": "switch"}, box, title] if code else title
                cells = [self._date_text(day), self._words.in_digits(str(attempt)), self._percent(mark)]
                cells += [self._percent(each) for each in quiz.marks(pupil)]
                rows.append(["tr", {}, ["th", {"scope": "row"}, name], *[["td", {}, cell] for cell in cells]])
        return _table(self._headings(["quiz", "date", "attempt", "mark", "first", "best"]), rows)

    def words(self, tallies: list[WordTally]) -> list[Tree]:
        items: list[Tree] = []
        for each in tallies:
            about = [self._words.say("class_missed", missed=each.missed, asked=each.asked)]
            about += [self._words.say("class_taken_for", name=each.taken_for())] if each.taken_for() else []
            items.append(["li", {}, ["bdi", {}, each.word.name], ["small", {}, " · ".join(about)]])
        return items

    def question(self, key: str, question: Question, roster: Roster, pupils: list[Pupil]) -> Tree:
        """The likely answers are buttons. Any other is chosen and then confirmed, since arrow keys choose too."""
        words, place = self._words, list(roster.questions).index(key)
        asked = words.say("who_is", name="\u2068" + question.name + "\u2069")
        likely = [roster.pupils[each] for each in question.likely if each in roster.pupils]
        about = {"type": "button", "class": "button", "data-do": "pupils.answer", "name": key}
        buttons = [["button", dict(about, value=each.id), with_class(each, roster)] for each in likely]
        options = [["option", {"value": each.id}, with_class(each, roster)] for each in pupils]
        other = ["option", {"value": ""}, words.plain("not_listed")]
        menu = ["span", {"class": "field"}, ["select", {"id": f"who-{place}", "aria-label": asked}, other, *options]]
        done = ["button", dict(about, id=f"answer-{place}"), words.plain("done")]
        return ["fieldset", {}, ["legend", {}, asked], ["div", {"class": "actions"}, *buttons, menu, done]]

    def _headings(self, keys: list[str]) -> list[Tree]:
        return [["th", {"scope": "col"}, self._words.plain("class_" + key)] for key in keys]

    def _quiz_button(self, quiz: QuizColumn) -> Tree:
        about = {"type": "button", "id": "column-" + quiz.sources[0], "data-do": "marks.open_quiz"}
        game: list[Tree] = [["small", {"dir": "auto"}, quiz.game]] if quiz.game and quiz.unit else []
        title: Tree = ["bdi", {}, quiz.unit or quiz_title(quiz, self._words.plain)]
        return ["button", dict(about, value=quiz.sources[0]), *game, title, ["small", {}, self._date_text(quiz.day)]]

    def _name(self, pupil: Pupil) -> Tree:
        about = {"type": "button", "data-do": "marks.open_pupil", "value": pupil.id}
        return ["th", {"scope": "row"}, ["button", about, ["bdi", {}, pupil.name]]]

    def _percent(self, mark: int) -> Tree:
        if mark != NOT_KNOWN:
            return self._percents[mark]
        said = self._words.plain("not_known")
        return ["span", {"role": "img", "aria-label": said, "title": said}, UNKNOWN_SIGN]

    def _mark_field(self, place: int, pupil: Pupil, marks: list[int]) -> Tree:
        about = {"type": "text", "id": f"mark-{place}", "name": pupil.id, "autocomplete": "off", "dir": "ltr"}
        about.update({"data-set": "pupils.type_mark", "data-key": "pupils.next_mark", "data-whole": ""})
        about["aria-label"] = self._words.plain("class_mark") + ": " + pupil.name
        return ["input", dict(about, value=self._percents[marks[0]] if marks else "", placeholder="–")]

    def _sign(self, is_right: bool | None) -> Tree:
        if is_right is None:
            return ["td", {}]
        kind = "right" if is_right else "wrong"
        about = {"role": "img", "aria-label": self._words.plain("class_" + kind)}
        return ["td", {"class": kind}, ["span", about, "✓" if is_right else "✕"]]


def with_class(pupil: Pupil, roster: Roster) -> str:
    has_several = len(roster.classes) > 1 and pupil.class_id
    return pupil.name + " · " + roster.classes[pupil.class_id] if has_several else pupil.name


def _table(head: list[Tree], rows: list[Tree]) -> list[Tree]:
    return [["thead", {}, ["tr", {}, *head]], ["tbody", {}, *rows]]
