"""My games: the drafts that this browser keeps, a new one, or one from a game's file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.lists.rows import Note
from game_py.maker.draft import new_draft
from game_py.web.maker.panel import Panel
from game_py.web.maker.world import bridge, fill, page
from game_py.words import sentences

if TYPE_CHECKING:
    from typing import Any

    from game_py.document.schema import Tree
    from game_py.maker.draft import Draft
    from game_py.web.maker.desk import Desk
    from game_py.web.maker.panel import Event
    from game_py.web.maker.reading import ReadingPanel

DIALOG = "drafts-dialog"


class DraftsPanel(Panel):
    def __init__(self, desk: Desk, reading: ReadingPanel) -> None:
        super().__init__(desk)
        self._reading = reading
        self._doomed = ""  # The draft whose Delete was pressed once.

    def open_game(self, name: str, found: dict[str, Any]) -> list[Note]:
        """What stood in the way, if anything did."""
        from game_py.document.check import DocumentError
        from game_py.maker.opening import open_game

        try:
            draft = open_game(found, self.kit)
        except DocumentError as error:
            return [Note("game_" + error.fault, name=name)]
        self._begin(draft, self.desk.words.about("opened", name=name))
        return []

    # Events

    def start(self, event: Event) -> None:
        def begin() -> None:
            self._begin(new_draft(self.desk.words.code), "")
            page.focus("title")

        self._reading.afterwards(begin)

    def show(self, event: Event) -> None:
        self.desk.save()
        self._doomed = ""
        self._draw()
        page.open(DIALOG)

    def open(self, event: Event) -> None:
        def begin() -> None:
            if event["value"] != self.desk.keeper.key and self._may_leave():
                self.desk.keeper.open(event["value"], self.desk.show_draft)

        page.close(DIALOG)
        self._reading.afterwards(begin)

    def delete(self, event: Event) -> None:
        """This alone cannot be undone, so it asks."""
        is_sure, self._doomed = self._doomed == event["value"], event["value"]
        if is_sure:
            self.desk.keeper.delete(event["value"])
        self._draw()
        page.focus("open-file" if is_sure else event["id"])

    def _begin(self, draft: Draft, sentence: str) -> None:
        desk, had_work = self.desk, not self.editor.draft.is_blank()
        if self._may_leave():
            is_kept = had_work and not desk.keeper.has_failed()
            desk.keeper.start(draft)
            desk.show_draft([])
            desk.tell(sentences(sentence, desk.words.plain("kept_before") if is_kept else ""))

    def _may_leave(self) -> bool:
        desk = self.desk
        desk.save()
        return not (desk.keeper.has_failed() and desk.would_lose_work()) or page.ask(desk.words.plain("leave_unsaved"))

    def _draw(self) -> None:
        fill("drafts", [self._entry(heading, at) for at, heading in enumerate(self.desk.keeper.headings())])

    def _entry(self, heading: dict[str, Any], place: int) -> Tree:
        words, key = self.desk.words, heading["key"]
        about = words.count("board_pairs", heading["pairs"]) + " · " + bridge.dateText(heading["edited"])
        name: Tree = ["span", {"id": f"draft-{place}"}, ["bdi", {}, heading["name"].strip() or words.plain("untitled")]]
        opener = ["button", {"class": "draft", "data-do": "drafts.open", "value": key}, name, ["small", {}, about]]
        if key == self.desk.keeper.key:
            return ["li", {}, opener, ["em", {}, words.plain("open_now")]]
        deleter = {"class": "quiet", "id": f"delete-{place}", "data-do": "drafts.delete", "value": key}
        deleter["aria-describedby"] = f"draft-{place}"
        if key == self._doomed:
            deleter["data-sure"] = ""
        return [
            "li",
            {},
            opener,
            ["button", deleter, words.plain("delete_for_good" if key == self._doomed else "delete")],
        ]
