"""The examples that an empty maker offers."""

from game_py.emoji.starters import named_in, starter_pairs
from game_py.maker.draft import rows_of
from game_py.web.maker.desk import Desk
from game_py.web.maker.panel import Event, Panel
from game_py.web.maker.table import TablePanel
from game_py.web.maker.world import bridge, page


class StartersPanel(Panel):
    def __init__(self, desk: Desk, table: TablePanel) -> None:
        super().__init__(desk)
        self._table = table

    # Events

    def open(self, event: Event) -> None:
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
