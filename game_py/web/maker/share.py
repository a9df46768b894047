"""The ways out that are under More: a SCORM package, an embed code and a spreadsheet."""

from game_py.document.activities import graded_activity
from game_py.maker.composing import file_name
from game_py.maker.draft_units import playable_units
from game_py.maker.exports import embedding, packaging, spreadsheet
from game_py.maker.little_ones import as_played
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.finish import FinishPanel
from game_py.web.maker.world import bridge, fill_menu, page, show


class SharePanel(Panel):
    def __init__(self, context: MakerContext, finish: FinishPanel) -> None:
        super().__init__(context)
        self._finish = finish
        self._coding = context.new_work("share-progress")
        self._mark_before: int | None = None
        self._units: list[str] = []  # Titles.
        self._coded: tuple[object, bool] = (None, False)  # The draft whose code is in the box, and whether inline.

    # Events

    def show(self, event: Event) -> None:
        def begin() -> None:
            draft = self.editor.draft
            mark = self._mark_before = draft.options["pass_mark"]
            units = self._units = [unit["title"] for unit in playable_units(as_played(draft))]
            show("scorm-unit-field", units)
            titles = [self.context.words.plain("all_units"), *units]
            fill_menu("scorm-unit", [[str(number), title] for number, title in enumerate(titles)], "0")
            self.choose_unit(event)
            graded = graded_activity(draft.activities())
            page.text("graded", self.context.words.plain("graded_" + (graded or "nothing")))
            page.flag("download-scorm", "disabled", not graded)
            page.setValue("pass-mark", "" if mark is None else str(mark))
            self.write_snippet(event)
            page.open("share-dialog")

        self._finish.when_whole(begin)

    def spreadsheet(self, event: Event) -> None:
        draft = self.editor.draft
        bridge.files.save(self._announced(file_name(draft, ".csv")), spreadsheet(draft, self.resources), "text/csv")

    def pass_mark(self, event: Event) -> None:
        """On the way to a refused 150 it was 15, which nobody chose."""
        typed = int(float(event["value"])) if event["value"] and event["valid"] else None
        self.editor.choose("pass_mark", typed if event["valid"] else self._mark_before, "pass_mark")

    def scorm(self, event: Event) -> None:
        def save(package: str) -> None:
            bridge.files.saveZip(
                self._announced(file_name(draft, ".zip", self._units[unit - 1] if unit else "")), package
            )

        draft, unit = self.editor.draft, int(page.value("scorm-unit"))
        if page.isValid("pass-mark"):
            self.context.new_work("share-progress").start(packaging(draft, self.resources, unit, save))

    def choose_unit(self, event: Event) -> None:
        is_term = self._units and page.value("scorm-unit") == "0"
        page.text("term-grade", self.context.words.plain("term_grade") if is_term else "")

    def write_snippet(self, event: Event) -> None:
        def write(code: str) -> None:
            page.attribute("snippet", "wrap", "off" if inline else "")  # A whole game is slow to wrap.
            page.setValue("snippet", code)

        draft, inline = self.editor.draft, page.isChecked("inline")
        page.text("share-note", self._finish.with_left_out(""))
        if self._coded != (draft, inline):
            self._coded = (draft, inline)
            page.setValue("snippet", "")
            self._coding.start(embedding(draft, self.resources, inline, write))

    def copy(self, event: Event) -> None:
        self._coding.finish()
        self.context.copy("snippet", "share-note")

    def _announced(self, name: str) -> str:
        page.text("share-note", self._finish.with_left_out(self.context.words.about("got_file", name=name)))
        return name
