"""What fills or changes the whole table at once: the examples, and the switches above it."""

from game_py.emoji.starters import named_in, starter_pairs
from game_py.maker.draft import rows_of
from game_py.maker.draft_edits import captions_shown, with_captions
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

    def changed(self, place: int | None) -> None:
        if place is None or not self.editor.draft.rows[place].is_plain or page.isShown("captions-switch"):
            self.redraw()

    # Events

    def captions(self, event: Event) -> None:
        self.editor.change(with_captions(self.editor.draft, event["checked"]))

    def fractions(self, event: Event) -> None:
        self.editor.choose("fractions", event["checked"])

    def starter(self, event: Event) -> None:
        def unpacked() -> None:
            draft, name = self.editor.draft, event["value"]
            code = draft.options["language"] if draft.options["language"] in self.resources.languages else "en"
            rows = rows_of(starter_pairs(named_in(self.resources.piece("emoji/catalogue"), name, code), False))
            title = draft.options["title"] or self.resources.language(code)["words"]["starters"]["starter_" + name]
            chosen = {"title": title, "deck_languages": [code, code]}
            self.editor.change(draft.with_rows(draft.used_rows() + rows).with_options(chosen))
            self._table.show_added(0, len(rows))
            page.focus("title")

        bridge.unpackPiece("emoji", unpacked)
