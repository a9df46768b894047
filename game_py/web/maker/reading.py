"""Reads the files that other panels are given, and shows how far it has got."""

from collections.abc import Callable

from game_py.lists.encodings import UTF_8, code_page_for
from game_py.maker.intake import Intake, ReadFiles
from game_py.maker.ports import GivenFile
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.world import BrowserReader, bridge

ACCEPTS = {"picture": "image/*", "sound": "audio/*,.mp3,.m4a,.wav,.ogg,.flac", "game": ""}


class ReadingPanel(Panel):
    def __init__(self, context: MakerContext) -> None:
        super().__init__(context)
        self.reader = BrowserReader()
        self._intake = Intake(self.reader, self._show_progress)
        self._coming = 0  # Files.
        self._use_chosen: Callable[[ReadFiles], None] = lambda read: None

    def is_busy(self) -> bool:
        return self._intake.is_busy()

    def take(self, files: list[GivenFile], use: Callable[[ReadFiles], None]) -> None:
        def done(read: ReadFiles) -> None:
            self._coming -= len(files)
            self.context.autosave.note_files_coming(self._coming)
            use(read)
            self.context.save()  # At once: pictures take a moment to store, which a closing page does not have.

        self._coming += len(files)
        self.context.autosave.note_files_coming(self._coming)
        draft = self.editor.draft
        languages = [draft.options["language"], self.context.words.code, bridge.browserLanguages().split(",")[0]]
        self._intake.take(files, draft, [UTF_8, code_page_for(languages).name], done)

    def choose(self, kind: str, use: Callable[[ReadFiles], None]) -> None:
        """Asks for one file."""
        self._use_chosen = use
        bridge.files.choose(ACCEPTS[kind])

    def afterwards(self, action: Callable[[], None]) -> None:
        """At once, unless files are still being read."""
        self._intake.afterwards(self.editor.draft, action)

    # Events

    def chosen(self, event: Event) -> None:
        self.take(event["files"], self._use_chosen)

    def _show_progress(self, done: int, total: int) -> None:
        sentence = self.context.words.say("reading", number=done + 1, total=total) if total else ""
        self.context.show_progress(sentence, done, total)
