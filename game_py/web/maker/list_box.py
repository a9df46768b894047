"""The box that a list is pasted in, and how it was divided."""

from typing import Any

from game_py.alarm import Alarm
from game_py.lists.rows import Note
from game_py.maker.editor import SHEETS
from game_py.maker.intake import is_list
from game_py.maker.pasted import PastedList
from game_py.maker.sliced_work import SlicedWork, Steps
from game_py.schema import Media
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.pair_rows import PairRowsPanel
from game_py.web.maker.world import fill, fill_menu, fill_notes, page, show

READ_MS = 120
LINES_SHOWN = 5
LONG_LIST = 10_000  # Letters. The box is slow to show so many, so they are read afterwards.
NOTES_SHOWN = 6
NAME_LENGTH = 40
OWN = "own"
SEPARATOR_WORDS = {"\t": "by_tab", ",": "by_comma", ";": "by_semicolon", " ": "by_space", "\n": "by_line"}
SEPARATOR_WORDS.update({"none": "by_none", "words": "by_words"})


class ListPanel(Panel):
    def __init__(self, context: MakerContext, table: PairRowsPanel) -> None:
        super().__init__(context)
        self._table = table
        self._list: PastedList | None = None
        self._choices: dict[str, Any] | None = None
        self._asks_own = False
        self._typing = Alarm(context.clock, self._draw_soon)
        self._reading = SlicedWork(context.clock, lambda share: None)
        self._is_drawn = False  # Until then the list may be only partly read.
        self._is_unseen = False  # A whole list has just been pasted.

    def redraw(self) -> None:
        if self.editor.division is not self._choices:  # Another list is in the box, or none.
            self._list, self._choices, self._asks_own = None, self.editor.division, False
            show("encoding-field", False)
        is_file = self.editor.division.get("promised") == SHEETS and bool(self.editor.pasted)
        show("list", not is_file)
        show("list-label", not is_file)
        show("list-file", is_file)
        page.setValue("list", "" if is_file else self.editor.pasted)
        if len(self.editor.pasted) < LONG_LIST:
            self._draw_soon()
        else:
            self._reading.stop()
            self._typing.set(0)

    def changed(self, place: int | None) -> None:
        if self.editor.division is not self._choices:
            self._is_unseen = True
            self.redraw()
        elif self._list and self._is_drawn:
            self._draw_beside_add(self._list)

    def offer(self, text: str, promised: str = "") -> None:
        """From a file, or from a paste that was made elsewhere."""
        self.context.turn_to("pairs")
        self.editor.replace_pasted(text, promised)
        self.context.tell("")
        self.context.save_soon()
        self.changed(None)
        page.focus("add-list")

    def names_any(self, files: list[tuple[str, Media]]) -> bool:
        pasted = self._read()
        return pasted is not None and pasted.names_any(files) and not pasted.excess(self.editor)

    def is_doubtful(self) -> bool:
        pasted = self._read()
        return pasted is not None and pasted.is_doubtful()

    def add_with(self, files: list[tuple[str, Media]]) -> list[Note]:
        """Gives what its author should know."""
        pasted = self._read()
        if not (pasted and pasted.lines) or pasted.excess(self.editor):
            page.focus("list")
            return []
        unseen = pasted.source.notes if files else []
        lacking = pasted.add_to(self.editor, files)
        self._table.show_added(len(self.editor.draft.used_rows()) - len(pasted.lines), len(pasted.lines))
        return unseen + ([Note("files_lacking", number=len(lacking), name=lacking[0])] if lacking else [])

    # Events

    def typed(self, event: Event) -> None:
        if event["replaced"] or not self.editor.pasted.strip() or self.editor.division.get("promised") == SHEETS:
            self._forget()
            self.context.tell("")
        self._is_unseen = event["replaced"] and is_list(event["value"])
        self.editor.pasted = event["value"]
        self.context.save_soon()
        self._typing.set(READ_MS)

    def choose_separator(self, event: Event) -> None:
        pasted, self._asks_own = self._read(), event["value"] == OWN
        if pasted and not self._asks_own:
            pasted.choose("separator", pasted.separators()[int(event["value"])])
        self._chosen()

    def own_separator(self, event: Event) -> None:
        if self._list:
            self._list.choose("separator", event["value"] or None)
        self._chosen()

    def switch(self, event: Event) -> None:
        if self._list:
            self._list.choose(event["name"], event["checked"])
        self._chosen()

    def choose_column(self, event: Event) -> None:
        pasted = self._read()
        if pasted:
            pasted.choose_column(event["side"], int(event["value"]))
        self._chosen()

    def add(self, event: Event) -> None:
        self.context.complain(self.add_with([]))

    def clear(self, event: Event) -> None:
        self.editor.replace_pasted("")
        self.changed(None)
        page.focus("list")

    def _chosen(self) -> None:
        self.context.save_soon()
        self._draw_soon()

    def _forget(self) -> None:
        """What was chosen for one list does not suit the next."""
        self._list, self._asks_own = None, False
        self.editor.division.clear()
        show("encoding-field", False)

    def _read(self) -> PastedList | None:
        """At one go, if it is still being read."""
        self._draw_soon()
        self._reading.finish()
        return self._list

    def _draw_soon(self) -> None:
        self._typing.cancel()
        self._is_drawn = False
        self._reading.start(self._drawing())

    def _drawing(self) -> Steps:
        text, words = self.editor.pasted, self.context.words
        if not text.strip():
            self._list = None
        elif self._list is None:
            self._list = PastedList(text, self.editor.division, True)
        elif text != self._list.text:
            self._list.edit(text)
        pasted = self._list
        # Not `yield from`, which would end the list's own steps if these were given up.
        for share in pasted.steps if pasted else []:  # noqa: UP028
            yield share
        count = len(pasted.lines) if pasted else 0
        page.flag("ways", "data-pasted", pasted is not None)
        for name in ("division", "beside-add", "clear-list"):
            show(name, pasted)
        page.text("add-list", words.count("add_pairs", count) if count else words.plain("add_list"))
        if pasted:
            self._draw_choices(pasted)
            self._draw_lines(pasted)
            self._draw_beside_add(pasted)
            if self._is_unseen:
                page.reveal("list-way")
                page.reveal("divided")  # A low screen has no room for all of it.
        self._is_unseen, self._is_drawn = False, True

    def _draw_choices(self, pasted: PastedList) -> None:
        reading, words, names = pasted.reading, self.context.words, pasted.separators()
        menu = [[str(at), self._separator_name(name, pasted)] for at, name in enumerate(names)]
        chosen = str(names.index(reading.separator or "none"))
        fill_menu("separator", [*menu, [OWN, words.plain("by_own")]], OWN if self._asks_own else chosen)
        page.text("list-file", pasted.source.name)
        show("separator-field", pasted.source.text)
        show("own-separator-field", self._asks_own)
        page.check("header", bool(reading.names))
        columns = pasted.column_names()
        menu = [[str(at), words.in_digits(f"{at + 1}. ") + name[:NAME_LENGTH]] for at, name in enumerate(columns)]
        for side in (0, 1):
            fill_menu(f"column-{side}", menu, str(reading.columns[side][0]))

    def _draw_lines(self, pasted: PastedList) -> None:
        """The first few, under their units' names."""
        words, rest, units = self.context.words, len(pasted.lines) - LINES_SHOWN, pasted.units()
        places = [place for unit in units for place in unit["pairs"][:LINES_SHOWN]] or list(
            range(len(pasted.lines[:LINES_SHOWN]))
        )
        lines: list[Any] = []
        for place in places[:LINES_SHOWN]:
            titles = [unit["title"] for unit in units if unit["pairs"][:1] == [place] and unit["title"]]
            lines += [["tr", {}, ["td", {"class": "titled", "colspan": "2"}, ["bdi", {}, title]]] for title in titles]
            cells = [pasted.source.shown(pasted.lines[place][at]) for at in (0, -1)]
            lines.append(["tr", {}, *[["td", {}, ["bdi", {}, cell]] for cell in cells]])
        if rest > 0:
            lines.append(["tr", {}, ["td", {"class": "rest", "colspan": "2"}, words.say("more_rows", number=rest)]])
        fill("divided", lines)

    def _draw_beside_add(self, pasted: PastedList) -> None:
        for name, is_offered, is_on in (
            ("as-units", pasted.has_units(), bool(pasted.units())),
            ("as-new-unit", pasted.may_be_new_unit(self.editor), pasted.is_new_unit(self.editor)),
            ("turned", pasted.can_turn, pasted.is_turned),
        ):
            show(name + "-switch", is_offered)
            page.check(name, is_on)
        said: list[str] = []
        for note in pasted.notes(self.editor)[: NOTES_SHOWN * 4]:
            sentence = self.context.words.note(note)
            said += [] if sentence in said else [sentence]
        fill_notes("list-notes", said[:NOTES_SHOWN])

    def _separator_name(self, name: str, pasted: PastedList) -> str:
        words = self.context.words
        if name in SEPARATOR_WORDS:
            return words.plain(SEPARATOR_WORDS[name])
        return pasted.example_of(name) if name[:1].isalpha() else "a" + name + "b"
