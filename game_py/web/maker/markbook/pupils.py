"""Class lists, whose a name is, and marks from paper."""

from game_py.reporting.codes.names import tidy_name
from game_py.reporting.markbook import edits
from game_py.reporting.markbook.book import CODE, PAPER, Row
from game_py.reporting.markbook.pupil_names import MOST_LIST_LETTERS, MOST_PUPILS, listed_names
from game_py.reporting.markbook.roster import Pupil
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.markbook.marks import MarksPanel
from game_py.web.maker.world import bridge, page, show


class PupilsPanel(Panel):
    def __init__(self, context: MakerContext, marks: MarksPanel) -> None:
        super().__init__(context)
        self._marks = marks
        self._editing = ""  # The class whose list is in the box.

    # Events

    def save_class(self, event: Event) -> None:
        marks, text = self._marks, page.value("class-list")
        names = listed_names(text) if len(text) <= MOST_LIST_LETTERS else []
        if not 0 < len(names) <= MOST_PUPILS:
            self.context.tell(marks.words.say("bad_list", most=MOST_PUPILS))
            page.focus("class-list")
            return
        title, roster = tidy_name(page.value("class-name")), marks.roster
        class_id = self._editing or ("" if title else edits.class_most_like(roster, names))
        title = title or roster.classes.get(class_id) or self._free_title()
        class_id = class_id or edits.class_id_for(roster, title, names)
        marks.change(edits.list_class(marks.kept.book, marks.roster, class_id, title, names))
        marks.go_to_class(class_id)
        self._fill_form("", "", [])
        page.flag("classes", "open", False)
        page.focus("class-menu")

    def edit_class(self, event: Event) -> None:
        marks = self._marks
        self._fill_form(marks.class_id, marks.roster.classes[marks.class_id], [each.name for each in marks.term.pupils])
        page.flag("classes", "open", True)
        page.focus("class-list")

    def toggle_form(self, event: Event) -> None:
        if self._editing:
            self._fill_form("", "", [])

    def remove_class(self, event: Event) -> None:
        self._marks.change(edits.remove_class(self._editing), self._marks.words.plain("removed"))
        self._fill_form("", "", [])
        page.focus("class-name")

    def answer(self, event: Event) -> None:
        marks = self._marks
        pupil_id = event["value"] or page.value(event["id"].replace("answer", "who"))
        marks.change(edits.answer(marks.roster.questions[event["name"]], pupil_id))
        page.focus("questions" if marks.roster.questions else "marks-box")

    def rename(self, event: Event) -> None:
        pupil, name = self._marks.pupil(), tidy_name(page.value("pupil-name"))
        if pupil and name and name != pupil.name:
            self._marks.change(edits.rename(pupil, name))

    def merge(self, event: Event) -> None:
        """All of her, or the attempts that are ticked."""
        marks = self._marks
        pupil, other = marks.pupil(), marks.roster.pupils.get(page.value("other-pupil"))
        if not (pupil and other):
            page.focus("other-pupil")
        elif self._ticked(pupil):
            marks.change(edits.move(self._ticked(pupil), other.id))
        else:
            marks.pupil_id = other.id if other.class_id or not pupil.class_id else pupil.id
            marks.change(edits.merge(pupil, other))

    def remove(self, event: Event) -> None:
        marks = self._marks
        quiz, pupil, book = marks.quiz(), marks.pupil(), marks.kept.book
        if quiz:
            changes = edits.remove_quiz(book, marks.term, quiz)
        elif pupil and self._ticked(pupil):
            changes = edits.remove_codes(book, self._ticked(pupil))
        else:
            changes = edits.remove_pupil(book, marks.roster, pupil) if pupil else []
        marks.change(changes, marks.words.plain("removed"))
        page.focus("undo-marks")

    def add_paper(self, event: Event) -> None:
        marks, unique = self._marks, self.context.store.unique()
        title = tidy_name(page.value("paper-name")) or marks.words.plain("paper_test")
        day = int(page.dayIn("paper-day") or bridge.today())
        marks.change(edits.add_paper(unique, title, day, marks.class_id))
        page.setValue("paper-name", "")
        page.flag("paper-test", "open", False)
        marks.open_quiz({"value": PAPER + unique})

    def type_mark(self, event: Event) -> None:
        marks, mark = self._marks, edits.typed_mark(event["value"])
        quiz, pupil = marks.quiz(), marks.roster.pupils.get(event["name"])
        is_refused = mark is None and bool(event["value"].strip())
        page.attribute(event["id"], "aria-invalid", "true" if is_refused else "")
        self.context.tell(marks.words.plain("typed_hint") if is_refused else "")
        if quiz and pupil and not is_refused:
            page.setValue(event["id"], "" if mark is None else marks.words.in_digits(f"{mark}%"))
            marks.edit_in_place(edits.type_mark(quiz, pupil, mark))

    def next_mark(self, event: Event) -> None:
        if event["key"] == "Enter":
            page.focusNextField("class-table")

    def copy_missing(self, event: Event) -> None:
        self.context.copy("missing", "missing-note")

    def _ticked(self, pupil: Pupil) -> list[Row]:
        codes = page.ticked("class-table").split(" ")
        return [row for row in pupil.rows if row[CODE] in codes]

    def _free_title(self) -> str:
        words, taken = self._marks.words, list(self._marks.roster.classes.values())
        titles = [words.plain("class") + words.in_digits(f" {number + 1}") for number in range(len(taken) + 1)]
        return next(title for title in titles if title not in taken)

    def _fill_form(self, class_id: str, title: str, names: list[str]) -> None:
        self._editing = class_id
        page.setValue("class-name", title)
        page.setValue("class-list", "\n".join(names))
        show("remove-class", class_id)
