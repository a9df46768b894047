"""The other ways out: cards to print, a SCORM package and an embed code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.maker.publish import file_name, usual_paper
from game_py.web.maker.panel import Panel
from game_py.web.maker.world import bridge, page
from game_py.words import sentences

if TYPE_CHECKING:
    from game_py.web.maker.desk import Desk
    from game_py.web.maker.finish import FinishPanel
    from game_py.web.maker.panel import Event

CODE_SHOWN = 2000  # Letters. A field is slow to lay out a whole game.


class SharePanel(Panel):
    _code = ""

    def __init__(self, desk: Desk, finish: FinishPanel) -> None:
        super().__init__(desk)
        self._finish = finish
        page.setValue("paper", usual_paper(bridge.browserLanguages().split(",")[0]))

    # Events

    def show(self, event: Event) -> None:
        def begin() -> None:
            mark = self.editor.draft.options["pass_mark"]
            page.setValue("pass-mark", "" if mark is None else str(mark))
            self.write_snippet(event)
            page.open("share-dialog")

        self._finish.when_whole(begin)

    def cards(self, event: Event) -> None:
        from game_py.maker.outlets import cards_to_print

        if page.isValid("card-size"):
            draft, size = self.editor.draft, float(page.value("card-size"))
            html, too_small = cards_to_print(draft, self.kit, page.value("paper"), size, page.isChecked("backs"))
            doubt = self.desk.words.plain("small_print") if too_small else ""
            bridge.files.savePage(self._announced(file_name(draft, "-cards.html"), doubt), html)

    def pass_mark(self, event: Event) -> None:
        if event["valid"]:
            self.editor.choose("pass_mark", int(float(event["value"])) if event["value"] else None, "pass_mark")

    def scorm(self, event: Event) -> None:
        from game_py.maker.outlets import scorm_package

        if page.isValid("pass-mark"):
            draft = self.editor.draft
            bridge.files.saveZip(self._announced(file_name(draft, ".zip")), scorm_package(draft, self.kit))

    def write_snippet(self, event: Event) -> None:
        from game_py.maker.outlets import embed_code

        code = self._code = embed_code(self.editor.draft, self.kit, page.isChecked("inline"))
        page.setValue("snippet", code if len(code) < CODE_SHOWN else code[:CODE_SHOWN] + "…")
        page.text("share-note", self._finish.with_left_out(""))

    def copy(self, event: Event) -> None:
        def done(copied: bool) -> None:
            page.text("share-note", self.desk.words.plain("code_copied" if copied else "copy_yourself"))
            if not copied:
                page.setValue("snippet", self._code)
                page.focus("snippet")
                page.select("snippet")

        page.copy(self._code, done)

    def _announced(self, name: str, doubt: str = "") -> str:
        page.text(
            "share-note", self._finish.with_left_out(sentences(self.desk.words.about("got_file", name=name), doubt))
        )
        return name
