"""The ways out: the game's file, cards to print, a SCORM package and an embed code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.maker.publish import file_name, usual_paper
from game_py.web.maker.panel import Panel
from game_py.web.maker.world import bridge, page
from game_py.words import sentences

if TYPE_CHECKING:
    from game_py.web.maker.frame import Event, Frame

CODE_SHOWN = 2000  # Letters. A field is slow to lay out a whole game.


class Share(Panel):
    _code = ""

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        page.setValue("paper", usual_paper(bridge.browserLanguages().split(",")[0]))

    def download(self, event: Event) -> None:
        if self._is_ready(event):
            draft = self.frame.downloaded = self.editor.draft
            name = file_name(draft, ".html")
            bridge.files.savePage(name, self.frame.panel("preview").html())
            self.frame.tell(self._with_left_out(self.frame.words.about("downloaded", name=name)))

    def show(self, event: Event) -> None:
        if self._is_ready(event):
            mark = self.editor.draft.options["pass_mark"]
            page.setValue("pass-mark", "" if mark is None else str(mark))
            self.write_snippet(event)
            page.open("share-dialog")

    def cards(self, event: Event) -> None:
        from game_py.maker.outlets import cards_to_print

        if page.isValid("card-size"):
            draft, size = self.editor.draft, float(page.value("card-size"))
            html, too_small = cards_to_print(draft, self.kit, page.value("paper"), size, page.isChecked("backs"))
            doubt = self.frame.words.plain("small_print") if too_small else ""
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
        page.text("share-note", self._with_left_out(""))

    def copy(self, event: Event) -> None:
        def done(copied: bool) -> None:
            page.text("share-note", self.frame.words.plain("code_copied" if copied else "copy_yourself"))
            if not copied:
                page.setValue("snippet", self._code)
                page.focus("snippet")
                page.select("snippet")

        page.copy(self._code, done)

    def _is_ready(self, event: Event) -> bool:
        """Someone who pastes a list and goes straight to Download means that list."""
        if not self.editor.draft.is_playable() and self.editor.pasted.strip():
            self.frame.panel("list").add(event)
        if self.editor.draft.is_playable():
            return True
        self.frame.turn_to({"value": "pairs"})
        self.frame.table.go_to(len(self.editor.draft.pairs()), "text-0")
        self.frame.tell(self.frame.words.plain("need_pairs"))
        return False

    def _announced(self, name: str, doubt: str = "") -> str:
        page.text("share-note", self._with_left_out(sentences(self.frame.words.about("got_file", name=name), doubt)))
        return name

    def _with_left_out(self, sentence: str) -> str:
        count, words = len(self.editor.draft.unfinished()), self.frame.words
        rows = words.say("left_out", number=count) if count else ""
        return sentences(sentence, rows, words.plain("list_left_out") if self.editor.pasted.strip() else "")
