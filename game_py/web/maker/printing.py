"""Print: cards, a list, a worksheet or a test, each shown before it goes to paper."""

from collections.abc import Callable

from game_py.alarm import Alarm
from game_py.maker.composing import composing, file_name, game_of, language_of, shortened, usual_paper
from game_py.maker.draft import Draft
from game_py.maker.draft_units import playable_units
from game_py.maker.little_ones import as_played
from game_py.maker.sliced_work import SlicedWork, Steps
from game_py.publish.printout.job import PrintJob
from game_py.publish.printout.layout import CARD_LAYOUTS, DEFAULT_CARD_MM, DEFAULT_LAYOUT, LINKED_LAYOUTS
from game_py.publish.printout.material import PrintChoices
from game_py.publish.printout.practice import find_links
from game_py.schema import Document, Tree
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.finish import FinishPanel
from game_py.web.maker.give import GivePanel
from game_py.web.maker.sides import side_names
from game_py.web.maker.world import bridge, fill, fill_menu, page, show
from game_py.words import sentences

DIALOG, FRAME = "print-dialog", "print-preview"
ROWS_PREVIEWED = 60
PAUSE_MS = 150


class PrintPanel(Panel):
    def __init__(self, context: MakerContext, finish: FinishPanel, give: GivePanel) -> None:
        super().__init__(context)
        self._finish, self._give = finish, give
        self._layout = DEFAULT_LAYOUT
        self._unit_count = 0
        self._turn = 0  # Links are deflated in the background, and only the latest preview counts.
        self._previewing = SlicedWork(context.clock, lambda share: None)
        self._pause = Alarm(context.clock, self._preview)
        page.setValue("paper", usual_paper(bridge.browserLanguages().split(",")[0]))
        page.choose("layout", self._layout)

    def redraw(self) -> None:
        page.close(DIALOG)

    # Events

    def show(self, event: Event) -> None:
        def begin() -> None:
            draft, words = self.editor.draft, self.context.words
            units = playable_units(as_played(draft))
            self._unit_count = len(units)
            show("print-units", units)
            fill("print-unit-list", [_unit_switch(at, unit["title"]) for at, unit in enumerate(units)])
            first, second = side_names(self.context)
            ways = [["first", words.from_to(first, second)], ["second", words.from_to(second, first)]]
            fill_menu("print-ask", [*ways, ["both", words.plain("ask_both")]], draft.options["ask"])
            page.open(DIALOG)
            self.choose(event)

        self._finish.when_playable(begin)

    def choose_layout(self, event: Event) -> None:
        self._layout = event["value"]
        self.choose(event)

    def choose(self, event: Event) -> None:
        show("card-size-field", self._layout in CARD_LAYOUTS)
        show("backs-switch", self._layout == DEFAULT_LAYOUT)
        show("print-ask-field", self._layout != DEFAULT_LAYOUT)
        self._pause.set(PAUSE_MS)

    def to_printer(self, event: Event) -> None:
        self._pause.cancel()  # No preview may take its place in the frame.
        self._turn += 1
        self._make_whole(lambda html, doubt: page.print(FRAME, html))

    def download(self, event: Event) -> None:
        def save(html: str, doubt: str) -> None:
            bridge.files.save(name, html, "text/html")
            self._say(self.context.words.about("got_file", name=name), doubt)

        word = "card" if self._layout == DEFAULT_LAYOUT else "layout_" + self._layout
        name = file_name(self.editor.draft, ".html", self.context.in_game_language(word))
        self._make_whole(save)

    def _make_whole(self, use: Callable[[str, str], None]) -> None:
        """Beside any other that is under way. With a QR code, paper gives the game itself out."""
        has_link = self._layout in LINKED_LAYOUTS and self._give.site()
        when_ready = self._finish.when_whole if has_link else self._finish.when_playable
        if self._layout not in CARD_LAYOUTS or page.isValid("card-size"):
            when_ready(lambda: self._make(self.editor.draft, self.context.new_work("print-progress").start, use))

    def _preview(self) -> None:
        def start(steps: Steps) -> None:
            if turn == self._turn:
                self._previewing.start(steps)

        def use(html: str, doubt: str) -> None:
            if turn == self._turn:
                page.preview(FRAME, html)
                self._say(cut, doubt)

        draft, turn = self.editor.draft, self._turn + 1
        short, self._turn = shortened(draft, ROWS_PREVIEWED), turn
        shown, total = len(short.pairs()), len(draft.pairs())
        cut = self.context.words.say("preview_short", shown=shown, total=total) if shown < total else ""
        self._make(short, start, use)

    def _make(self, draft: Draft, start: Callable[[Steps], None], use: Callable[[str, str], None]) -> None:
        """`use` gets the page, and any doubt about it."""

        def steps(links: dict[int, str]) -> Steps:
            made: list[Document] = []
            yield from composing(draft, self.resources, made.append)
            job = PrintJob(made[0], language_of(draft, self.resources), choices, links)
            yield from job.steps()
            doubt = self.context.words.plain("small_print") if job.small_print() else ""
            use(job.page(self.resources.print_resources()), doubt)

        choices, game = self._choices(), game_of(draft, self.resources)
        find_links(game, choices, self._give.site(), bridge.deflating.close, lambda links: start(steps(links)))

    def _choices(self) -> PrintChoices:
        units = [at for at in range(self._unit_count) if page.isChecked(f"print-unit-{at}")]
        size = float(page.value("card-size")) if page.isSound("card-size") else DEFAULT_CARD_MM
        ask = None if self._layout == DEFAULT_LAYOUT else page.value("print-ask")
        return PrintChoices(page.value("paper"), size, page.isChecked("backs"), units, self._layout, ask)

    def _say(self, sentence: str, doubt: str) -> None:
        page.text("print-note", self._finish.with_left_out(sentences(sentence, doubt)))


def _unit_switch(at: int, title: str) -> Tree:
    box: Tree = ["input", {"type": "checkbox", "id": f"print-unit-{at}", "data-set": "print.choose"}]
    return ["label", {"class": "switch"}, box, ["bdi", {}, title]]
