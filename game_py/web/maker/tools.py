"""What fills or changes the whole game at once: the examples, and the switches above the table."""

from collections.abc import Callable

from game_py.emoji.starters import named_in, starter_pairs
from game_py.maker.draft import rows_of
from game_py.maker.draft_edits import captions_shown, with_captions
from game_py.maker.little_ones import as_it_was, for_little_ones, has_picture, is_for_little_ones, pairs_to_read
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.pair_rows import PairRowsPanel
from game_py.web.maker.world import bridge, page, show


class ToolsPanel(Panel):
    def __init__(self, context: MakerContext, table: PairRowsPanel) -> None:
        super().__init__(context)
        self._table = table

    def redraw(self) -> None:
        shown = captions_shown(self.editor.draft)
        show("captions-switch", shown)
        page.check("captions", all(shown))
        page.check("fractions", self.editor.draft.options["fractions"])
        self._draw_little_ones()

    def changed(self, place: int | None) -> None:
        if place is None or not self.editor.draft.rows[place].is_plain or page.isShown("captions-switch"):
            self.redraw()
        elif page.isShown("little-ones-switch"):
            self._draw_little_ones()

    def turned(self) -> None:
        self._draw_little_ones()

    def add_starter(self, name: str, then: Callable[[], None]) -> None:
        def unpacked() -> None:
            draft = self.editor.draft
            code = draft.options["language"] if draft.options["language"] in self.resources.languages else "en"
            rows = rows_of(starter_pairs(named_in(self.resources.piece("emoji/catalogue"), name, code), False))
            title = draft.options["title"] or self.resources.language(code)["words"]["starters"]["starter_" + name]
            chosen = {"title": title, "deck_languages": [code, code]}
            self.editor.change(draft.with_rows(draft.used_rows() + rows).with_options(chosen))
            self._table.show_added(0, len(rows))
            then()

        bridge.unpackPiece("emoji", unpacked)

    # Events

    def captions(self, event: Event) -> None:
        self.editor.change(with_captions(self.editor.draft, event["checked"]))

    def fractions(self, event: Event) -> None:
        self.editor.choose("fractions", event["checked"])

    def little_ones(self, event: Event) -> None:
        self.editor.change((for_little_ones if event["checked"] else as_it_was)(self.editor.draft))

    def starter(self, event: Event) -> None:
        def show_top() -> None:
            page.focus("play")
            page.toTop()

        self.add_starter(event["value"], show_top)

    def _draw_little_ones(self) -> None:
        """Beside the table it is offered only to a game of pictures."""
        draft, words = self.editor.draft, self.context.words
        is_ticked = is_for_little_ones(draft)
        is_pictured = any(has_picture(side) for side in next((row.pair() for row in draft.rows if row.pair()), []))
        page.check("little-ones", is_ticked)
        page.flag("little-ones-switch", "data-offered", is_ticked or is_pictured)
        to_read = pairs_to_read(draft) if page.isShown("little-ones-switch") else 0
        page.text("little-ones-hint", words.say("little_ones_words" if to_read else "little_ones_hint", number=to_read))
