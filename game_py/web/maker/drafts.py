"""My games: the drafts that this browser keeps, a new one, or one from a game's file."""

from collections.abc import Callable
from typing import Any

from game_py.document.check import DocumentError, Opened
from game_py.document.deck import key_of
from game_py.imports.h5p import H5pPackage
from game_py.lists.rows import Note
from game_py.maker.deleted_draft import DeletedDraft
from game_py.maker.draft import Draft, new_draft
from game_py.maker.draft_edits import with_unit_added
from game_py.maker.given_editions import stored_draft
from game_py.maker.opening import draft_of, draft_of_h5p, open_game
from game_py.maker.stored_drafts import draft_name
from game_py.plumbing import short_digest
from game_py.publish.link.address import deflated_in
from game_py.schema import Media, Tree
from game_py.web.links import open_link
from game_py.web.maker.context import MARKBOOK, Event, MakerContext, Panel
from game_py.web.maker.reading import ReadingPanel
from game_py.web.maker.world import bridge, fill, page, show
from game_py.words import sentences

DIALOG = "drafts-dialog"
SECOND_THOUGHT_MS = 800  # Longer than a slow double click.


class DraftsPanel(Panel):
    _offer: tuple[str, Draft, str, bool]  # The draft before; and the opened game, its name, and whether it is new here.

    def __init__(self, context: MakerContext, reading: ReadingPanel) -> None:
        super().__init__(context)
        self._reading = reading
        self._doomed = ""  # The draft whose Delete was pressed once.
        self._pressed_at = 0
        self._listed: list[str] = []
        self._deleted: dict[str, DeletedDraft] = {}

    def open_game(self, name: str, found: dict[str, Any]) -> list[Note]:
        """What stood in the way, if anything did."""
        try:
            draft = open_game(found, self.resources)
        except DocumentError as error:
            return [Note("game_" + error.fault, name=name)]
        self._open(draft, name, short_digest(found["document"] or found))
        return []

    def open_h5p(self, name: str, package: H5pPackage, files: list[tuple[str, Media]]) -> None:
        draft = draft_of_h5p(package, files, self.context.words.code, self.resources)
        self._open(draft, name, short_digest([name, key_of(draft.pairs())]))

    def open_link(self, link: str) -> None:
        def use(game: Opened) -> None:
            name = game.options["title"] or self.context.words.plain("untitled")
            self._open(draft_of(game, self.resources), name, short_digest(deflated_in(link)))

        self._reading.afterwards(
            lambda: open_link(link, self.resources, use, lambda fault: self.context.complain([Note("link_" + fault)]))
        )

    def begin(self, draft: Draft, sentence: str = "", file: str = "", then: Callable[[], None] | None = None) -> None:
        """A `file` that is among the drafts already opens that draft."""
        context, had_work = self.context, not self.editor.draft.is_blank()
        if not self._may_leave():
            return

        def shown(notes: list[Note]) -> None:
            context.show_draft(notes)
            context.tell(sentences(sentence, context.words.plain("kept_before") if is_kept else ""))
            if then:
                then()

        same = context.autosave.index.key_of_file(file) if file else ""
        is_kept = had_work and not context.autosave.has_failed() and same != context.autosave.key
        if same:
            context.autosave.open(same, shown)
        else:
            context.autosave.start(draft, file)
            shown([])

    def changed(self, place: int | None) -> None:
        show("as-unit", False)

    # Events

    def add_as_unit(self, event: Event) -> None:
        """To the game that was open before. The entry that opening it made is then of no use."""
        autosave, (key, opened, name, is_new) = self.context.autosave, self._offer
        own_key = autosave.key

        def add(notes: list[Note]) -> None:
            self.context.show_draft(notes)
            if autosave.key == key:
                title = opened.options["title"] or name.rpartition(".")[0] or name
                self.editor.change(with_unit_added(self.editor.draft, title, opened.used_rows()))
                self.context.tell(self.context.words.say("added", number=len(opened.pairs())), True)
                self.context.save()
                if is_new and not autosave.has_failed():
                    autosave.delete(own_key)
            page.focus("title")

        autosave.open(key, add)

    def duplicate(self, event: Event) -> None:
        def copy(notes: list[Note]) -> None:
            if autosave.key == event["value"] and not autosave.is_waiting:
                autosave.duplicate()
            self.context.show_draft(notes)
            page.focus("title")

        def begin() -> None:
            if event["value"] == autosave.key:
                copy([])
            elif self._may_leave():
                autosave.open(event["value"], copy)

        autosave = self.context.autosave
        page.close(DIALOG)
        self._reading.afterwards(begin)

    def start(self, event: Event) -> None:
        def begin() -> None:
            self.begin(new_draft(self.context.words.code))
            page.focus("title")

        self._reading.afterwards(begin)

    def show(self, event: Event) -> None:
        self.context.save()
        self._doomed = ""
        self._draw()
        page.open(DIALOG)

    def open(self, event: Event) -> None:
        def begin() -> None:
            if event["value"] == self.context.autosave.key:
                self.context.turn_to("pairs" if self.context.tab == MARKBOOK else self.context.tab)
            elif self._may_leave():
                self.context.autosave.open(event["value"], self.context.show_draft)

        page.close(DIALOG)
        self._reading.afterwards(begin)

    def delete(self, event: Event) -> None:
        """It asks first, since Undo lasts only until the page is closed."""
        key, now = event["value"], self.context.store.date()
        is_sure = self._doomed == key and now - self._pressed_at > SECOND_THOUGHT_MS
        self._doomed, self._pressed_at = "" if is_sure else key, now
        if is_sure:
            self._delete(key)
        self._draw()
        self._focus("restore" if is_sure else "delete", key)

    def restore(self, event: Event) -> None:
        def done(is_back: bool) -> None:
            if is_back:
                self._deleted.pop(key, None)
            self._draw()
            page.text("drafts-note", "" if is_back else self.context.words.plain("not_restored"))
            self._focus("open" if is_back else "restore", key)
            if is_back and self.editor.draft.is_blank() and not self.editor.pasted:
                self.context.autosave.open(key, self.context.renewed)

        key = event["value"]
        self._deleted[key].restore(done)

    def _delete(self, key: str) -> None:
        context = self.context
        was_open, draft = key == context.autosave.key, stored_draft(context.store, key)
        if draft and draft.options["hand_in"]:  # Its marks stay, and so must their words.
            context.remember_edition(draft, key)
        if context.autosave.index.heading(key):
            self._deleted[key] = DeletedDraft(context.store, key)
        context.autosave.delete(key)
        if was_open:
            context.renewed([])

    def _open(self, draft: Draft, name: str, file: str) -> None:
        autosave, before, words = self.context.autosave, self.editor.draft, self.context.words
        key, same = autosave.key, autosave.index.key_of_file(file)
        can_join = bool(before.pairs() and draft.pairs()) and len(draft.rows) <= self.editor.room() and same != key

        def offer() -> None:
            self.context.remember_edition(draft, autosave.key)
            self._offer = (key, draft, name, not same)
            page.text("add-as-unit", words.about("add_as_unit", name=draft_name(before)))
            show("as-unit", can_join and not autosave.has_failed())

        self.begin(draft, words.about("opened", name=name), file, offer)

    def _may_leave(self) -> bool:
        context = self.context
        context.save()
        return not (context.autosave.has_failed() and context.would_lose_work()) or page.ask(
            context.words.plain("leave_unsaved")
        )

    def _draw(self) -> None:
        """A deleted game keeps its place, so that nothing else moves under the pointer."""
        kept = self.context.autosave.index.headings()
        keys = [heading["key"] for heading in kept]  # A backup may have brought one back.
        self._deleted = {key: self._deleted[key] for key in self._deleted if key not in keys}
        headings = sorted(kept + [each.heading for each in self._deleted.values()], key=lambda each: -each["edited"])
        self._listed = [heading["key"] for heading in headings]
        fill("drafts", [self._entry(heading, at) for at, heading in enumerate(headings)])
        page.text("drafts-note", "")

    def _focus(self, button: str, key: str) -> None:
        page.focus(f"{button}-{self._listed.index(key)}" if key in self._listed else "open-file")

    def _entry(self, heading: dict[str, Any], place: int) -> Tree:
        words, key = self.context.words, heading["key"]
        about = words.count("board_pairs", heading["pairs"]) + " · " + bridge.dateText(heading["edited"])
        name: Tree = ["span", {"id": f"draft-{place}"}, ["bdi", {}, heading["name"].strip() or words.plain("untitled")]]
        if key in self._deleted:
            undo = {"class": "quiet link", "id": f"restore-{place}", "data-do": "drafts.restore", "value": key}
            gone = [
                "div",
                {"class": "draft-gone", "id": f"gone-{place}"},
                name,
                ["small", {}, words.plain("game_deleted")],
            ]
            return ["li", {}, gone, ["button", {**undo, "aria-describedby": f"gone-{place}"}, words.plain("undo")]]
        opens = {"class": "draft", "id": f"open-{place}", "data-do": "drafts.open", "value": key}
        opener = ["button", opens, name, ["small", {}, about]]
        opener += [["em", {}, words.plain("open_now")]] if key == self.context.autosave.key else []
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
            ["button", deleter, words.plain("delete_it" if key == self._doomed else "delete")],
        ]
