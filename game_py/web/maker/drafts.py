"""My games: the drafts that this browser keeps, a new one, or one from a game's file."""

from collections.abc import Callable
from typing import Any

from game_py.document.check import Opened
from game_py.document.deck import key_of
from game_py.imports.h5p import H5pPackage
from game_py.lists.rows import Note
from game_py.maker.draft import Draft, new_draft
from game_py.maker.record import draft_name
from game_py.maker.unit_edits import with_unit_added
from game_py.plumbing import short_digest
from game_py.publish.link.address import deflated_in
from game_py.schema import Media, Tree
from game_py.web.maker.desk import Desk
from game_py.web.maker.panel import Event, Panel
from game_py.web.maker.reading import ReadingPanel
from game_py.web.maker.world import bridge, fill, page, show
from game_py.words import sentences

DIALOG = "drafts-dialog"


class DraftsPanel(Panel):
    _offer: tuple[str, Draft, str, bool]  # The draft before; and the opened game, its name, and whether it is new here.

    def __init__(self, desk: Desk, reading: ReadingPanel) -> None:
        super().__init__(desk)
        self._reading = reading
        self._doomed = ""  # The draft whose Delete was pressed once.

    def open_game(self, name: str, found: dict[str, Any]) -> list[Note]:
        """What stood in the way, if anything did."""
        from game_py.document.check import DocumentError
        from game_py.maker.opening import open_game

        try:
            draft = open_game(found, self.resources)
        except DocumentError as error:
            return [Note("game_" + error.fault, name=name)]
        self._open(draft, name, short_digest(found["document"] or found))
        return []

    def open_h5p(self, name: str, package: H5pPackage, files: list[tuple[str, Media]]) -> None:
        from game_py.maker.opening import draft_of_h5p

        draft = draft_of_h5p(package, files, self.desk.words.code, self.resources)
        self._open(draft, name, short_digest([name, key_of(draft.pairs())]))

    def open_link(self, link: str) -> None:
        from game_py.maker.opening import draft_of
        from game_py.web.links import open_link

        def use(game: Opened) -> None:
            name = game.options["title"] or self.desk.words.plain("untitled")
            self._open(draft_of(game, self.resources), name, short_digest(deflated_in(link)))

        self._reading.afterwards(
            lambda: open_link(link, self.resources, use, lambda fault: self.desk.complain([Note("link_" + fault)]))
        )

    def begin(self, draft: Draft, sentence: str = "", file: str = "", then: Callable[[], None] | None = None) -> None:
        """A `file` that is among the drafts already opens that draft."""
        desk, had_work = self.desk, not self.editor.draft.is_blank()
        if not self._may_leave():
            return

        def shown(notes: list[Note]) -> None:
            desk.show_draft(notes)
            desk.tell(sentences(sentence, desk.words.plain("kept_before") if is_kept else ""))
            if then:
                then()

        same = desk.keeper.library.key_of_file(file) if file else ""
        is_kept = had_work and not desk.keeper.has_failed() and same != desk.keeper.key
        if same:
            desk.keeper.open(same, shown)
        else:
            desk.keeper.start(draft, file)
            shown([])

    def changed(self, place: int | None) -> None:
        show("as-unit", False)

    # Events

    def add_as_unit(self, event: Event) -> None:
        """To the game that was open before. The entry that opening it made is then of no use."""
        keeper, (key, opened, name, is_new) = self.desk.keeper, self._offer
        own_key = keeper.key

        def add(notes: list[Note]) -> None:
            self.desk.show_draft(notes)
            if keeper.key == key:
                title = opened.options["title"] or name.rpartition(".")[0] or name
                self.editor.change(with_unit_added(self.editor.draft, title, opened.used_rows()))
                self.desk.tell(self.desk.words.say("added", number=len(opened.pairs())), True)
                self.desk.save()
                if is_new and not keeper.has_failed():
                    keeper.delete(own_key)
            page.focus("title")

        keeper.open(key, add)

    def duplicate(self, event: Event) -> None:
        def copy(notes: list[Note]) -> None:
            if keeper.key == event["value"] and not keeper.is_waiting:
                keeper.duplicate()
            self.desk.show_draft(notes)
            page.focus("title")

        def begin() -> None:
            if event["value"] == keeper.key:
                copy([])
            elif self._may_leave():
                keeper.open(event["value"], copy)

        keeper = self.desk.keeper
        page.close(DIALOG)
        self._reading.afterwards(begin)

    def start(self, event: Event) -> None:
        def begin() -> None:
            self.begin(new_draft(self.desk.words.code))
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
            was_open = event["value"] == self.desk.keeper.key
            self.desk.keeper.delete(event["value"])
            if was_open:
                self.desk.show_draft([])
        self._draw()
        page.focus("open-file" if is_sure else event["id"])

    def _open(self, draft: Draft, name: str, file: str) -> None:
        keeper, before, words = self.desk.keeper, self.editor.draft, self.desk.words
        key, same = keeper.key, keeper.library.key_of_file(file)
        can_join = bool(before.pairs() and draft.pairs()) and len(draft.rows) <= self.editor.room() and same != key

        def offer() -> None:
            self._offer = (key, draft, name, not same)
            page.text("add-as-unit", words.about("add_as_unit", name=draft_name(before)))
            show("as-unit", can_join and not keeper.has_failed())

        self.begin(draft, words.about("opened", name=name), file, offer)

    def _may_leave(self) -> bool:
        desk = self.desk
        desk.save()
        return not (desk.keeper.has_failed() and desk.would_lose_work()) or page.ask(desk.words.plain("leave_unsaved"))

    def _draw(self) -> None:
        fill("drafts", [self._entry(heading, at) for at, heading in enumerate(self.desk.keeper.library.headings())])

    def _entry(self, heading: dict[str, Any], place: int) -> Tree:
        words, key = self.desk.words, heading["key"]
        about = words.count("board_pairs", heading["pairs"]) + " · " + bridge.dateText(heading["edited"])
        name: Tree = ["span", {"id": f"draft-{place}"}, ["bdi", {}, heading["name"].strip() or words.plain("untitled")]]
        opener = ["button", {"class": "draft", "data-do": "drafts.open", "value": key}, name, ["small", {}, about]]
        opener += [["em", {}, words.plain("open_now")]] if key == self.desk.keeper.key else []
        copier = {"class": "quiet", "data-do": "drafts.duplicate", "value": key, "aria-describedby": f"draft-{place}"}
        deleter = {"class": "quiet", "id": f"delete-{place}", "data-do": "drafts.delete", "value": key}
        deleter["aria-describedby"] = f"draft-{place}"
        if key == self._doomed:
            deleter["data-sure"] = ""
        return [
            "li",
            {},
            opener,
            ["button", copier, words.plain("duplicate_game")],
            ["button", deleter, words.plain("delete_for_good" if key == self._doomed else "delete")],
        ]
