"""What comes into the markbook: pastes, files and backups."""

from typing import Any

from game_py.lists.encodings import UTF_8, code_page_for
from game_py.maker.backups import Restoring
from game_py.maker.intake import kind_of, suffix_of
from game_py.maker.markbook_games import finding_words
from game_py.maker.ports import GivenFile
from game_py.maker.sliced_work import Steps
from game_py.reporting.codes.finding import MOST_LETTERS, FoundCodes
from game_py.reporting.markbook.backup import MOST_BYTES, BackupError, is_backup, read_backup
from game_py.reporting.markbook.book import NAME, PASTE, SOURCE, Row
from game_py.reporting.markbook.filing import TEXT_IN_ZIP, Paste, text_in
from game_py.web.maker.context import MARKBOOK, Event, MakerContext, Panel
from game_py.web.maker.drafts import DraftsPanel
from game_py.web.maker.markbook.marks import MarksPanel
from game_py.web.maker.world import BrowserReader, bridge, fill_notes, page

ZIPS = ("zip", "xlsx", "xlsm", "ods", "docx", "odt")
COUNT = "count"  # Among the notes, it stands for how many codes were new.


class IntakePanel(Panel):
    def __init__(self, context: MakerContext, marks: MarksPanel, drafts: DraftsPanel) -> None:
        super().__init__(context)
        self._marks, self._drafts, self._reader = marks, drafts, BrowserReader()
        self._notes: list[str] = []
        self._open_jobs = self._new_codes = 0  # What comes while another is being read is reported with it.

    def is_busy(self) -> bool:
        return self._open_jobs > 0

    # Events

    def read(self, event: Event) -> None:
        self._begin()
        self._marks.in_turn(self._filing(page.value("codes"), True))

    def take_files(self, event: Event) -> None:
        page.close("drafts-dialog")
        self.context.turn_to(MARKBOOK)
        self._begin()
        self._read_files(list(event["files"]), [])

    def choose_files(self, event: Event) -> None:
        page.click("code-files")

    def _begin(self) -> None:
        if not self._open_jobs:
            self._notes, self._new_codes = [], 0
            fill_notes("class-notes", [])
        self._open_jobs += 1

    def _end(self, notes: list[str]) -> None:
        self._open_jobs -= 1
        self._notes += [note for note in notes if note not in self._notes]
        added = self._marks.words.say("class_added", number=self._new_codes)
        fill_notes("class-notes", [added if note == COUNT else note for note in self._notes])

    def _read_files(self, files: list[GivenFile], texts: list[str]) -> None:
        """One at a time, and then all their text as one paste."""
        if not files:
            if texts:
                self._marks.in_turn(self._filing("\n".join(texts), False))
            else:
                self._end([])
            return
        file, words = files.pop(0), self._marks.words
        name, is_zip = file["name"], suffix_of(file) in ZIPS

        def refuse(key: str, most: int = 0) -> None:
            self._notes.append(words.about(key, name=name, most=most))
            self._read_files(files, texts)

        def unzipped(found: dict[str, Any]) -> None:
            inside = [each for each in found.get("files", []) if TEXT_IN_ZIP.search(each["name"])]
            if inside and sum([each["size"] for each in inside]) <= MOST_BYTES:
                self._read_files(inside + files, texts)
            else:
                refuse("no_text")

        def as_text(found: dict[str, Any]) -> None:
            if "fault" in found:
                refuse("no_text")
            elif is_backup(found["text"]):
                self._begin()
                self._marks.in_turn(self._restoring(name, found["text"]))
                self._read_files(files, texts)
            else:
                self._read_files(files, [*texts, text_in(name, found["text"])])

        def as_page(found: dict[str, Any]) -> None:
            """A game gives its words to its codes. Any other page may be a chat."""
            if found.get("document"):
                self._notes += [words.note(note) for note in self._drafts.open_game(name, found)]
                self.context.turn_to(MARKBOOK)
                self._read_files(files, texts)
            else:
                self._reader.text(file, encodings, as_text)

        encodings = [UTF_8, code_page_for([words.code, bridge.browserLanguages().split(",")[0]]).name]
        if file["size"] > MOST_BYTES and not is_zip:
            refuse("file_large", MOST_BYTES // 1_000_000)
        elif is_zip:
            self._reader.zip(file, unzipped)
        elif kind_of(file) == "game":
            self._reader.page(file, as_page)
        else:
            self._reader.text(file, encodings, as_text)

    def _filing(self, text: str, is_from_box: bool) -> Steps:
        marks, store, paste = self._marks, self.context.store, Paste(text)
        if len(text) > MOST_LETTERS:
            self._end([marks.words.plain("too_much")])
            return
        yield from paste.steps(marks.kept.book, store.date())
        rows = paste.page.rows

        def stored(is_written: bool) -> None:
            """Whatever has been put in the box since stays there."""
            box = page.value("codes")
            if is_written and is_from_box and paste.found.codes and (box.startswith(text) or text.endswith(box)):
                page.setValue("codes", box[len(text) :])
            self._end(notes)
            if rows and self._notes == [COUNT] and not marks.roster.questions:  # Nothing above the table needs her.
                page.reveal("marks-box")
                self.context.tell(marks.words.say("class_added", number=self._new_codes))

        sources, open_draft = sorted({row[SOURCE] for row in rows}), {self.context.autosave.key: self.editor.draft}
        yield from finding_words(marks.kept, sources, store, self.resources, open_draft)
        notes = [*[COUNT] * bool(paste.found.codes), *self._faults(paste.found)] or [marks.words.plain("class_none")]
        self._new_codes += len(rows)
        marks.kept.add(paste.page, stored)
        notes += self._doubts(rows) if rows else []

    def _faults(self, found: FoundCodes) -> list[str]:
        words = self._marks.words
        more = [words.say("more_damaged", number=found.more_faults)] if found.more_faults else []
        return [words.about("class_" + fault, code=start) for fault, start in found.faults] + more

    def _doubts(self, rows: list[Row]) -> list[str]:
        marks, paste = self._marks, rows[0][PASTE]
        pupils = marks.go_to(paste)
        quizzes = {marks.term.by_source.get(row[SOURCE]) for row in rows}
        clashes = [pupil.name for pupil in pupils if any(quiz and quiz.has_clash(pupil) for quiz in quizzes)]
        shared = [same for same in marks.roster.shared_sittings if any(row[PASTE] == paste for row in same)]
        names = ", ".join([" = ".join([row[NAME] for row in same]) for same in shared])
        notes = [marks.words.say("class_clash", names=", ".join(clashes))] if clashes else []
        return notes + ([marks.words.say("same_sitting", names=names)] if shared else [])

    def _restoring(self, name: str, text: str) -> Steps:
        context, words = self.context, self._marks.words
        yield 0
        try:
            restoring = Restoring(self._marks.kept, context.store, read_backup(text))
        except BackupError as error:
            self._end([words.about("game_" + error.fault, name=name)])
            return

        def done() -> None:
            notes = [words.say("restored", games=restoring.games, marks=restoring.marks)]
            notes += [words.say("both_kept", names=", ".join(restoring.doubled))] if restoring.doubled else []
            notes += [words.plain("draft_unreadable")] if restoring.has_unreadable else []
            self._end(notes + [words.plain("not_kept")] * restoring.has_failed)
            context.autosave.catch_up()

        context.save()
        restoring.start(done)
