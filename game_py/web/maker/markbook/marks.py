"""The markbook's table, and the one quiz or pupil that is open under it."""

from collections.abc import Callable

from javascript import JSON

from game_py.maker.kept_markbook import KeptMarkbook
from game_py.maker.markbook_games import taking_over
from game_py.maker.sliced_work import Steps
from game_py.maker.wording import Wording
from game_py.reporting.markbook.book import PASTE, SOURCE, Change
from game_py.reporting.markbook.catalogue import Catalogue
from game_py.reporting.markbook.exports import quiz_title
from game_py.reporting.markbook.roster import Pupil, Roster
from game_py.reporting.markbook.tables import Tables, with_class
from game_py.reporting.markbook.tally import Tally
from game_py.reporting.markbook.term import QuizColumn, Term
from game_py.web.maker.context import MARKBOOK, Event, MakerContext, Panel
from game_py.web.maker.world import bridge, fill, fill_menu, fill_notes, page, show

CLASS_KEY = "linnet:markbook-class"
MOST_CELLS, FEWEST_COLUMNS, MOST_COLUMNS = 1800, 8, 60  # At a time.
QUESTIONS_SHOWN = 4


class MarksPanel(Panel):
    words: Wording
    roster: Roster
    term: Term
    _tables: Tables
    _catalogue: Catalogue

    def __init__(self, context: MakerContext) -> None:
        super().__init__(context)
        self.kept = KeptMarkbook(context.store, self.draw)
        self.class_id = self._term_class = context.store.read(CLASS_KEY)
        self.source = self.pupil_id = ""  # Of the quiz or the pupil that is open.
        self._fresh: set[str] = set()
        self._earlier = 0  # How many of the latest quizzes have been paged past.
        self._read = self._drawn = -1  # The book's versions.
        self._detail_work, self._queue_work = context.new_work(), context.new_work()
        self._queue: list[Steps] = [taking_over(self.kept, context.store, self.resources)]

    def redraw(self) -> None:
        code = self.context.words.code
        own = {**self.resources.piece(f"languages/{code}/maker"), **self.resources.piece(f"markbook/{code}")}
        self.words = Wording(code, self.resources.language(code), own)
        self._tables = Tables(self.words, bridge.dayText)
        page.translate(JSON.stringify(self.words.all), code, self.words.locale["direction"])
        self.draw(True)
        self.turned()

    def turned(self) -> None:
        if self.context.tab == MARKBOOK:
            self.kept.catch_up()
            self.draw()

    def is_busy(self) -> bool:
        return bool(self._queue) or not self.kept.is_safe()

    def in_turn(self, steps: Steps) -> None:
        """After all that was asked for before it, and once the book is open."""
        self._queue.append(steps)
        self.draw()

    def change(self, changes: list[Change], said: str = "") -> None:
        self.kept.edit(changes)
        self.draw()
        self.context.tell(said)

    def quiz(self) -> QuizColumn | None:
        return self.term.by_source.get(self.source)

    def pupil(self) -> Pupil | None:
        return self.roster.pupils.get(self.pupil_id)

    def go_to_class(self, class_id: str) -> None:
        self.class_id, self._earlier = class_id, 0
        self.context.store.write(CLASS_KEY, class_id)
        self.draw(True)

    def go_to(self, paste: int) -> list[Pupil]:
        """To the class and the latest quiz of that paste's codes, which are marked out. It gives their pupils."""
        self.read_book()
        own = [(pupil, row) for pupil in self.roster.pupils.values() for row in pupil.rows if row[PASTE] == paste]
        classes = {pupil.class_id for pupil, _ in own} - {""}
        self.class_id = "" if len(classes) != 1 else classes.pop()
        self.context.store.write(CLASS_KEY, self.class_id)
        own = [(pupil, row) for pupil, row in own if self.class_id in ("", pupil.class_id)]
        self.read_book()
        quizzes = [self.term.by_source[row[SOURCE]] for _, row in own]
        self._fresh = {quiz.sources[0] + own[at][0].id for at, quiz in enumerate(quizzes)}
        if quizzes:
            last = max([self.term.quizzes.index(quiz) for quiz in set(quizzes)])
            self.source, self.pupil_id = self.term.quizzes[last].sources[0], ""
            after = len(self.term.quizzes) - 1 - last
            self._earlier = after - after % self._columns()
        self.draw(True)
        return list({pupil.id: pupil for pupil, _ in own}.values())

    def read_book(self) -> None:
        book, is_stale = self.kept.book, self._read != self.kept.version
        if is_stale:
            self._read, self.roster, self._catalogue = self.kept.version, Roster(book), Catalogue(book)
        if self.kept.is_read and self.class_id not in self.roster.classes:
            self.class_id = ""
        if is_stale or self._term_class != self.class_id:
            self._term_class = self.class_id
            self.term = Term(book, self._catalogue, self.roster.of_class(self.class_id), self.class_id)

    def draw(self, is_forced: bool = False, keeps_fields: bool = False) -> None:
        kept = self.kept
        self._drawn = -1 if is_forced else self._drawn
        if not kept.is_open:
            return
        if self._queue and not self._queue_work.is_busy():
            self._queue_work.start(self._working())
        show("not-kept", kept.has_failed or not kept.is_read)
        show("not-all-read", kept.has_unreadable)
        page.flag("undo-marks", "disabled", not kept.can_undo())
        count = kept.marks_in_no_backup()
        page.text("not-backed-up", self.words.say("not_backed_up", number=count) if count else "")
        if self._drawn != kept.version and self.context.tab == MARKBOOK:
            self._drawn = kept.version
            self.read_book()
            show("markbook-panel", True)
            self._draw_classes()
            self._draw_term()
            if keeps_fields:
                self._draw_missing()
            else:
                self._draw_detail()

    def edit_in_place(self, changes: list[Change]) -> None:
        """From a field of the open quiz, which must not be drawn again under the caret."""
        self._drawn = self.kept.version + 1
        self.kept.edit(changes)
        self.draw(True, True)

    # Events

    def choose_class(self, event: Event) -> None:
        self.source = self.pupil_id = ""
        self.go_to_class(event["value"])

    def turn_page(self, event: Event) -> None:
        self._earlier = max(0, self._earlier + int(event["value"]) * self._columns())
        self._draw_term()
        page.focus("marks-box")

    def open_quiz(self, event: Event) -> None:
        self._open(event["value"], "")

    def open_pupil(self, event: Event) -> None:
        self._open("", event["value"])

    def close(self, event: Event) -> None:
        self.source = self.pupil_id = ""
        self._draw_detail()
        page.focus("marks-box")

    def undo(self, event: Event) -> None:
        if self.kept.can_undo():
            self.kept.undo()
            self.draw()
            self.context.tell(self.words.plain("undone"))

    def _working(self) -> Steps:
        while self._queue:
            yield from self._queue[0]
            self._queue.pop(0)

    def _open(self, source: str, pupil_id: str) -> None:
        self.source, self.pupil_id = source, pupil_id
        self._draw_detail()
        page.focus("detail-heading")
        page.toStart("detail")

    def _columns(self) -> int:
        return min(max(MOST_CELLS // (len(self.term.pupils) or 1), FEWEST_COLUMNS), MOST_COLUMNS)

    def _draw_classes(self) -> None:
        roster, words = self.roster, self.words
        classes = [[each, roster.classes[each]] for each in roster.classes]
        fill_menu("class-menu", [["", words.plain("everyone")], *classes], self.class_id)
        show("class-field", classes)
        show("edit-class", self.class_id)
        keys = sorted(roster.questions)[:QUESTIONS_SHOWN]
        listed = [pupil for each in roster.classes for pupil in roster.of_class(each)] if keys else []
        fill("questions", [self._tables.question(key, roster.questions[key], roster, listed) for key in keys])

    def _draw_term(self) -> None:
        quizzes, columns = self.term.quizzes, self._columns()
        self._earlier = self._earlier if self._earlier < len(quizzes) else 0
        end = len(quizzes) - self._earlier
        shown = quizzes[max(0, end - columns) : end]
        taken = {pupil_id for quiz in shown for pupil_id in [*quiz.rows, *quiz.typed]}
        pupils = [pupil for pupil in self.term.pupils if pupil.class_id or pupil.id in taken]
        show("begin-marks", not quizzes)
        show("term", pupils or self.roster.classes)
        show("term-actions", quizzes)
        show("clear-class", self.kept.book.rows or self.roster.pupils)
        show("earlier", end > columns)
        show("later", self._earlier)
        fill("marks", self._tables.term(shown, pupils, self._fresh))
        quiz = self.quiz()
        if shown:
            page.scrollAcross("column-" + (quiz if quiz and quiz in shown else shown[-1]).sources[0], "marks-box")

    def _draw_detail(self) -> None:
        quiz, pupil = self.quiz(), self.pupil()
        self._detail_work.stop()
        show("detail", quiz or pupil)
        page.attribute("detail", "data-shows", "quiz" if quiz else "pupil")
        if quiz:
            missing = {each.id for each in self.term.missing(quiz)}
            everyone = quiz.is_paper and not missing
            pupils = [each for each in self.term.pupils if quiz.has(each) or each.id in missing or everyone]
            self._tally([quiz], pupils, lambda tally: self._draw_quiz(quiz, pupils, tally))
        elif pupil:
            self._tally(self.term.quizzes, [pupil], lambda tally: self._draw_pupil(pupil, tally))

    def _tally(self, quizzes: list[QuizColumn], pupils: list[Pupil], use: Callable[[Tally], None]) -> None:
        def steps() -> Steps:
            yield from tally.steps()
            use(tally)

        tally = Tally(self.term, quizzes, pupils)
        self._detail_work.start(steps())

    def _draw_quiz(self, quiz: QuizColumn, pupils: list[Pupil], tally: Tally) -> None:
        words = self.words
        fill("detail-heading", [["bdi", {}, quiz_title(quiz, words.plain)], " · " + bridge.dayText(quiz.day)])
        fill_notes("detail-notes", [words.plain("typed_hint" if quiz.is_paper else "" if quiz.parts else "no_words")])
        fill("class-table", self._tables.quiz(quiz, pupils, tally))
        fill("hardest", self._tables.words(tally.hardest()))
        show("class-hardest", tally.hardest())
        self._draw_missing()

    def _draw_missing(self) -> None:
        quiz = self.quiz()
        names = [pupil.name for pupil in self.term.missing(quiz)] if quiz else []
        show("missing-field", names)
        page.setValue("missing", "\n".join(names))
        page.attribute("missing", "rows", str(min(len(names), 8)))
        page.text("missing-note", "")

    def _draw_pupil(self, pupil: Pupil, tally: Tally) -> None:
        days, missed = tally.practice_days.get(pupil.id), tally.kept_missing(pupil)
        fill("detail-heading", [["bdi", {}, with_class(pupil, self.roster)]])
        fill_notes("detail-notes", [] if days is None else [self.words.say("practice_days", number=days)])
        fill("class-table", self._tables.pupil(self.term, pupil))
        fill("hardest", self._tables.words(missed))
        show("class-hardest", missed)
        page.setValue("pupil-name", pupil.name)
        others = [[each.id, with_class(each, self.roster)] for each in self.roster.of_class("") if each is not pupil]
        fill_menu("other-pupil", [["", "–"], *others], "")
