"""The switches above the table, which apply to all of its cards."""

from game_py.maker.captions import captions_shown, with_captions
from game_py.web.maker.panel import Event, Panel
from game_py.web.maker.world import page, show


class ToolsPanel(Panel):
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
