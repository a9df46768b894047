"""What leaves the markbook: spreadsheets, a game of the hardest words, and the backup."""

from game_py.maker.backups import make_backup
from game_py.maker.composing import file_name
from game_py.maker.draft import new_draft
from game_py.maker.markbook_games import hardest_game
from game_py.maker.sliced_work import Steps
from game_py.maker.stored_drafts import write_record
from game_py.plumbing import zip_base64
from game_py.reporting.markbook.exports import writing_csv, writing_workbook
from game_py.reporting.markbook.tally import Tally
from game_py.reporting.markbook.term import QuizColumn, date_of
from game_py.reporting.markbook.workbook import Workbook
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.drafts import DraftsPanel
from game_py.web.maker.markbook.marks import MarksPanel
from game_py.web.maker.world import bridge, page

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class OutletsPanel(Panel):
    def __init__(self, context: MakerContext, marks: MarksPanel, drafts: DraftsPanel) -> None:
        super().__init__(context)
        self._marks, self._drafts = marks, drafts

    # Events

    def workbook(self, event: Event) -> None:
        def steps() -> Steps:
            workbook = Workbook(marks.words.locale["direction"] == "rtl")
            yield from writing_workbook(marks.term, marks.roster.classes, marks.words.plain, workbook)
            bridge.files.saveZip(self._told(name), zip_base64(workbook.files()), XLSX)

        marks, name = self._marks, self._name(".xlsx")
        self.context.new_work().start(steps())

    def spreadsheet(self, event: Event) -> None:
        def save(text: str) -> None:
            bridge.files.save(self._told(name), text, "text/csv")

        name = self._name(".csv")
        self.context.new_work().start(writing_csv(self._marks.term, self._marks.words.plain, save))

    def game_of_quiz(self, event: Event) -> None:
        quiz = self._marks.quiz()
        self.context.new_work().start(self._making_game([quiz] if quiz else []))

    def game_of_term(self, event: Event) -> None:
        self.context.new_work().start(self._making_game(self._marks.term.quizzes))

    def backup(self, event: Event) -> None:
        self._marks.in_turn(self._backing_up())

    def erase(self, event: Event) -> None:
        """This alone cannot be undone, so it asks."""
        if page.ask(self._marks.words.plain("erase_sure")):
            self._marks.kept.erase()
            page.fill("class-notes", "[]")
            page.focus("codes")

    def _making_game(self, quizzes: list[QuizColumn]) -> Steps:
        words, term = self._marks.words, self._marks.term
        tally = Tally(term, quizzes, term.pupils)
        yield from tally.steps()
        if tally.for_a_game():
            blank, heading = new_draft(words.code), words.plain("class_hardest")
            hardest_game(tally.for_a_game(), blank, heading, self.context.store, self._drafts.begin)
        else:
            self.context.tell(words.plain("none_missed"))

    def _backing_up(self) -> Steps:
        context, store, unsaved = self.context, self.context.store, []
        yield 0
        context.save()
        if context.autosave.has_failed() and not self.editor.draft.is_blank():
            text, beside = write_record(self.editor, {"revision": store.unique(), "edited": store.date()})
            unsaved.append({"key": context.autosave.key, "draft": text, "beside": beside})
        name = f"linnet-backup-{date_of(int(bridge.today()))}.json"
        make_backup(
            self._marks.kept,
            store,
            unsaved,
            lambda text: bridge.files.save(self._told(name), text, "application/json"),
            lambda: context.tell(context.words.plain("not_read")),
        )

    def _name(self, ending: str) -> str:
        marks = self._marks
        named = new_draft("en").with_option("title", marks.words.plain("markbook"))
        return file_name(named, ending, marks.roster.classes.get(marks.class_id, ""))

    def _told(self, name: str) -> str:
        self.context.tell(self.context.words.about("got_file", name=name))
        return name
