"""The other ways out: cards to print, a SCORM package and an embed code."""

from game_py.lists.units import settle_units
from game_py.maker.chore import Steps
from game_py.maker.publish import composing, file_name, language_of, shortened, usual_paper
from game_py.publish.scorm.package import graded_activity
from game_py.schema import Document, Tree
from game_py.web.maker.desk import Desk
from game_py.web.maker.finish import FinishPanel
from game_py.web.maker.panel import Event, Panel
from game_py.web.maker.world import bridge, fill, page, show
from game_py.words import sentences

ROWS_FOR_A_FRAME = 10  # One that only names its game needs no more of it.


class SharePanel(Panel):
    def __init__(self, desk: Desk, finish: FinishPanel) -> None:
        super().__init__(desk)
        self._finish = finish
        self._coding = desk.new_chore("share-progress")
        self._mark_before: int | None = None
        self._unit_count = 0
        self._coded: tuple[object, bool] = (None, False)  # The draft whose code is in the box, and whether inline.
        page.setValue("paper", usual_paper(bridge.browserLanguages().split(",")[0]))

    # Events

    def show(self, event: Event) -> None:
        def begin() -> None:
            draft = self.editor.draft
            mark = self._mark_before = draft.options["pass_mark"]
            units = settle_units(draft.units())[0] if draft.has_units() else []
            self._unit_count = len(units)
            show("print-units", units)
            fill("print-unit-list", [_unit_switch(at, unit["title"]) for at, unit in enumerate(units)])
            graded = graded_activity(draft.activities())
            page.text("graded", self.desk.words.plain("graded_" + (graded or "nothing")))
            page.flag("download-scorm", "disabled", not graded)
            page.setValue("pass-mark", "" if mark is None else str(mark))
            self.write_snippet(event)
            page.open("share-dialog")

        self._finish.when_whole(begin)

    def cards(self, event: Event) -> None:
        if page.isValid("card-size"):
            self._work(self._print())

    def spreadsheet(self, event: Event) -> None:
        from game_py.maker.outlets import spreadsheet

        draft = self.editor.draft
        bridge.files.save(self._announced(file_name(draft, ".csv")), spreadsheet(draft, self.resources), "text/csv")

    def pass_mark(self, event: Event) -> None:
        """On the way to a refused 150 it was 15, which nobody chose."""
        typed = int(float(event["value"])) if event["value"] and event["valid"] else None
        self.editor.choose("pass_mark", typed if event["valid"] else self._mark_before, "pass_mark")

    def scorm(self, event: Event) -> None:
        from game_py.maker.outlets import scorm_package

        def save(document: Document) -> None:
            bridge.files.saveZip(
                self._announced(file_name(draft, ".zip")), scorm_package(document, draft, self.resources)
            )

        draft = self.editor.draft.with_option("edition", "parlour")  # Only it keeps a score.
        if page.isValid("pass-mark"):
            self._work(composing(draft, self.resources, save))

    def write_snippet(self, event: Event) -> None:
        from game_py.maker.outlets import embed_code

        def write(document: Document) -> None:
            page.attribute("snippet", "wrap", "off" if inline else "")  # A whole game is slow to wrap.
            page.setValue("snippet", embed_code(document, draft, self.resources, inline))

        draft, inline = self.editor.draft, page.isChecked("inline")
        page.text("share-note", self._finish.with_left_out(""))
        if self._coded != (draft, inline):
            self._coded = (draft, inline)
            page.setValue("snippet", "")
            self._coding.start(
                composing(draft if inline else shortened(draft, ROWS_FOR_A_FRAME), self.resources, write)
            )

    def copy(self, event: Event) -> None:
        self._coding.finish()
        self.desk.copy("snippet", "share-note")

    def _work(self, steps: Steps) -> None:
        """Beside any other download that is under way."""
        self.desk.new_chore("share-progress").start(steps)

    def _print(self) -> Steps:
        from game_py.publish.printout.job import PrintChoices, PrintJob

        draft, units = self.editor.draft, [at for at in range(self._unit_count) if page.isChecked(f"print-unit-{at}")]
        choices = PrintChoices(page.value("paper"), float(page.value("card-size")), page.isChecked("backs"), units)
        made: list[Document] = []
        yield from composing(draft, self.resources, made.append)
        job = PrintJob(self.resources.print_resources(), made[0], language_of(draft, self.resources), choices)
        while not job.step():
            yield job.done / job.total
        name = file_name(draft, ".html", self.desk.in_game_language("card"))
        doubt = self.desk.words.plain("small_print") if job.small_print else ""
        bridge.files.save(self._announced(name, doubt), job.page(), "text/html")

    def _announced(self, name: str, doubt: str = "") -> str:
        page.text(
            "share-note", self._finish.with_left_out(sentences(self.desk.words.about("got_file", name=name), doubt))
        )
        return name


def _unit_switch(at: int, title: str) -> Tree:
    box: Tree = ["input", {"type": "checkbox", "id": f"print-unit-{at}"}]
    return ["label", {"class": "switch"}, box, ["bdi", {}, title]]
