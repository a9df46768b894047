"""The box that a list is pasted in, and how it was divided."""

from typing import Any

from game_py.alarm import Alarm
from game_py.document.limits import MAX_ROWS
from game_py.lists.rows import Note
from game_py.maker.intake import is_list
from game_py.maker.pasted import PastedList
from game_py.schema import Media
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.pair_rows import PairRowsPanel
from game_py.web.maker.world import fill, fill_menu, fill_notes, page, show

READ_MS = 120
LINES_SHOWN = 5
NAME_LENGTH = 40
OWN = "own"
SEPARATOR_WORDS = {"\t": "by_tab", ",": "by_comma", ";": "by_semicolon", " ": "by_space", "\n": "by_line"}
SEPARATOR_WORDS.update({"none": "by_none", "words": "by_words"})


class ListPanel(Panel):
    def __init__(self, context: MakerContext, table: PairRowsPanel) -> None:
        super().__init__(context)
        self._table = table
        self._in_box = self.editor.pasted
        self._list: PastedList | None = None
        self._choices = self.editor.division
        self._asks_own = False
        self._reading = Alarm(context.clock, self._draw)
        self._is_unseen = False  # A whole list has just been pasted.

    def redraw(self) -> None:
        if self.editor.division is not self._choices:  # The draft is another.
            self._list, self._choices = None, self.editor.division
        self._in_box = self.editor.pasted
        page.setValue("list", self.editor.pasted)
        self._draw()

    def changed(self, place: int | None) -> None:
        if self.editor.division is not self._choices:
            self.redraw()
        elif self.editor.pasted != self._in_box:
            self._show_anew()

    def offer(self, text: str, promised: str = "") -> None:
        """From a file, or from a paste that was made elsewhere."""
        self.editor.replace_pasted(text)
        self.context.tell("")
        self.context.turn_to("pairs")
        self._show_anew(promised)
        page.focus("add-list")

    def names_any(self, files: list[tuple[str, Media]]) -> bool:
        pasted = self._read()
        return pasted is not None and pasted.names_any(files) and pasted.fits(self.editor.room())

    def is_doubtful(self) -> bool:
        pasted = self._read()
        return pasted is not None and pasted.is_doubtful()

    def add_with(self, files: list[tuple[str, Media]]) -> list[Note]:
        """Gives what its author should know."""
        pasted, start = self._read(), len(self.editor.draft.used_rows())
        if not (pasted and pasted.lines and pasted.fits(self.editor.room())):
            self._draw()
            page.focus("list")
            return []
        lacking = pasted.add_to(self.editor, files)
        self._table.show_added(start, len(pasted.lines))
        return [Note("files_lacking", number=len(lacking), name=lacking[0])] if lacking else []

    # Events

    def typed(self, event: Event) -> None:
        if event["replaced"]:
            self._forget()
            self.context.tell("")
        self._is_unseen = event["replaced"] and is_list(event["value"])
        self.editor.pasted = self._in_box = event["value"]
        self.context.save_soon()
        self._reading.set(READ_MS)

    def choose_separator(self, event: Event) -> None:
        self._asks_own = event["value"] == OWN
        if self._list and not self._asks_own:
            self._list.choose("separator", self._list.separators()[int(event["value"])])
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
        if self._list:
            self._list.choose_column(event["side"], int(event["value"]))
        self._chosen()

    def add(self, event: Event) -> None:
        self.context.complain(self.add_with([]))

    def clear(self, event: Event) -> None:
        self.editor.replace_pasted("")
        self.changed(None)
        page.focus("list")

    def _show_anew(self, promised: str = "") -> None:
        """Another list is in the box, or none."""
        self._forget()
        self._choices["promised"], self._is_unseen = promised, True
        self.context.save_soon()
        self.redraw()

    def _chosen(self) -> None:
        self.context.save_soon()
        self._draw()

    def _forget(self) -> None:
        """What was chosen for one list does not suit the next."""
        self._list, self._asks_own = None, False
        self._choices.clear()
        show("encoding-field", False)

    def _read(self) -> PastedList | None:
        text = self.editor.pasted
        if not text.strip():
            self._forget()
        elif self._list is None:
            self._list = PastedList(text, self._choices)
        elif text != self._list.text:
            self._list.edit(text)
        return self._list

    def _draw(self) -> None:
        self._reading.cancel()
        pasted, words = self._read(), self.context.words
        count = len(pasted.lines) if pasted else 0
        page.flag("ways", "data-pasted", pasted is not None)
        show("division", pasted)
        show("clear-list", pasted)
        page.text("add-list", words.count("add_pairs", count) if count else words.plain("add_list"))
        if pasted:
            self._draw_choices(pasted)
            self._draw_lines(pasted)
            if self._is_unseen:
                page.reveal("division")
        self._is_unseen = False

    def _draw_choices(self, pasted: PastedList) -> None:
        reading, words, names = pasted.reading, self.context.words, pasted.separators()
        menu = [[str(at), self._separator_name(name, pasted)] for at, name in enumerate(names)]
        chosen = str(names.index(reading.separator or "none"))
        fill_menu("separator", [*menu, [OWN, words.plain("by_own")]], OWN if self._asks_own else chosen)
        show("own-separator-field", self._asks_own)
        page.check("header", bool(reading.names))
        show("units-switch", pasted.has_units())
        page.check("as-units", bool(pasted.choices.get("units")))
        columns = pasted.column_names()
        menu = [[str(at), words.in_digits(f"{at + 1}. ") + name[:NAME_LENGTH]] for at, name in enumerate(columns)]
        for side in (0, 1):
            fill_menu(f"column-{side}", menu, str(reading.columns[side][0]))

    def _draw_lines(self, pasted: PastedList) -> None:
        words, rest = self.context.words, len(pasted.lines) - LINES_SHOWN
        lines: list[Any] = [
            ["tr", {}, *[["td", {}, ["bdi", {}, pasted.shown(cell)]] for cell in line]]
            for line in pasted.lines[:LINES_SHOWN]
        ]
        if rest > 0:
            lines.append(["tr", {}, ["td", {"class": "rest", "colspan": "2"}, words.say("more_rows", number=rest)]])
        fill("divided", lines)
        notes = [words.about("skipped", text=text) for text in pasted.skipped()[:LINES_SHOWN]]
        notes += [words.plain("doubtful")] if pasted.is_doubtful() else []
        fault = pasted.reading.fault
        too_much = fault if fault and fault.kind == "too_many_units" else Note("too_many_rows", most=MAX_ROWS)
        notes += [] if pasted.fits(self.editor.room()) else [words.note(too_much)]
        notes += [words.plain("anki_media")] if pasted.names_media() else []
        fill_notes("list-notes", notes)

    def _separator_name(self, name: str, pasted: PastedList) -> str:
        words = self.context.words
        if name in SEPARATOR_WORDS:
            return words.plain(SEPARATOR_WORDS[name])
        return pasted.example_of(name) if name[:1].isalpha() else "a" + name + "b"
