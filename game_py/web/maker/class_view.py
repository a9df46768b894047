"""The class's results, from the codes that its pupils have handed in."""

from game_py.maker.composing import file_name, game_of
from game_py.maker.draft import Draft, rows_of, with_room
from game_py.maker.kept_codes import KeptCodes
from game_py.maker.sliced_work import Steps
from game_py.maker.stored_drafts import class_key
from game_py.reporting.codes.finding import MOST_LETTERS, FoundCodes
from game_py.reporting.markbook.class_results import MOST_CODES, ClassResults
from game_py.reporting.markbook.tables import hardest_list, pupils_table
from game_py.reporting.markbook.tally import ClassTally
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.drafts import DraftsPanel
from game_py.web.maker.world import bridge, fill, fill_menu, fill_notes, page, show

FAULTS_SHOWN = 12


class ClassPanel(Panel):
    _results: ClassResults
    _tally: ClassTally

    def __init__(self, context: MakerContext, drafts: DraftsPanel) -> None:
        super().__init__(context)
        self._drafts = drafts
        self._work = context.new_work()
        self._kept = KeptCodes(context.store, "")
        self._read_for: tuple[object, ...] = ()
        self._is_clearing = False

    def redraw(self) -> None:
        self._read_for = ()
        fill_notes("class-notes", [])
        self.turned()

    def changed(self, place: int | None) -> None:
        self.turned()

    def turned(self) -> None:
        if self.context.tab == "class":
            key = class_key(self.context.autosave.key)
            self._kept = self._kept if self._kept.key == key else KeptCodes(self.context.store, key)
            if self._read_for != (self.editor.draft, self._kept.read()):
                self._work.start(self._count([], None))

    def is_busy(self) -> bool:
        return not self._kept.is_safe()

    # Events

    def read(self, event: Event) -> None:
        words, text = self.context.words, page.value("codes")
        found = FoundCodes(text if len(text) <= MOST_LETTERS else "")
        if len(text) > MOST_LETTERS or len(set(self._kept.read() + found.codes)) > MOST_CODES:
            fill_notes("class-notes", [words.say("class_too_much", number=MOST_CODES)])
            return
        notes = [words.about("class_" + fault, code=start) for fault, start in found.faults[:FAULTS_SHOWN]]
        if found.codes:
            page.setValue("codes", "")
        self._work.start(self._count(found.codes, notes if found.codes or notes else [words.plain("class_none")]))

    def choose_quiz(self, event: Event) -> None:
        self._draw()

    def new_game(self, event: Event) -> None:
        draft, pairs = self.editor.draft, self.editor.draft.pairs()
        title = " · ".join(
            [part for part in [draft.options["title"], self.context.in_game_language("class_hardest")] if part]
        )
        rows = with_room(rows_of([pairs[place] for place in self._tally.hardest()]))
        self._drafts.begin(Draft(rows, draft.options, None, draft.unchosen).with_option("title", title))

    def spreadsheet(self, event: Event) -> None:
        words = self.context.words
        name = file_name(self.editor.draft, ".csv", words.plain("class_results"))
        bridge.files.save(name, self._results.as_csv(lambda key: words.plain("class_" + key)), "text/csv")
        self.context.tell(words.about("got_file", name=name))

    def clear(self, event: Event) -> None:
        if self._is_clearing:
            self._kept.clear()
            self.redraw()
            page.focus("codes")
        else:
            self._ask_to_clear(True)

    def _ask_to_clear(self, asks: bool) -> None:
        self._is_clearing = asks
        page.text("clear-class", self.context.words.plain("class_clear_sure" if asks else "class_clear"))
        page.flag("clear-class", "data-sure", asks)

    def _count(self, pasted: list[str], notes: list[str] | None) -> Steps:
        """Those that were kept and those just pasted. Only this game's are kept."""
        words, kept = self.context.words, self._kept.read()
        results, new = ClassResults(game_of(self.editor.draft, self.resources)), []
        for at, code in enumerate(kept + pasted):
            if results.add(code) and at >= len(kept):
                new.append(code)
            yield at / (len(kept) + len(pasted))
        if new:
            self._kept.add(new)
        self._results, self._read_for = results, (self.editor.draft, self._kept.read())
        clashes = [
            pupil.name for pupil in results.tally().pupils if any(marks.has_clash for marks in pupil.marks.values())
        ]
        said = [words.say("class_added", number=len(new))] if pasted else []
        said += [words.say("class_other", names=", ".join(results.strangers))] if results.strangers else []
        said += [words.say("class_clash", names=", ".join(clashes))] if clashes else []
        said += [] if self._kept.is_safe() else [words.plain("class_not_kept")]
        fill_notes("class-notes", said + (notes or []))
        quizzes = [",".join(map(str, units)) for units in results.tally().quizzes]
        titles = [results.title(units) for units in results.tally().quizzes]
        chosen = page.value("class-quiz") if page.value("class-quiz") in quizzes else "".join(quizzes[-1:])
        fill_menu("class-quiz", [[quizzes[at], title] for at, title in enumerate(titles)], chosen)
        show("class-quiz-field", any(titles))
        show("clear-class", self._kept.read())
        self._ask_to_clear(False)
        self._draw()

    def _draw(self) -> None:
        results, words = self._results, self.context.words
        units = [int(unit) for unit in page.value("class-quiz").split(",") if unit]
        tally = self._tally = results.tally(units)
        show("class-found", tally.pupils)
        show("class-hardest", tally.hardest())
        fill("class-table", pupils_table(results, tally, units, words))
        fill("hardest", hardest_list(results, tally, words))
