"""The settings sheet: choices, records and sharing a deal."""

from game_py.listener import Listener
from game_py.parlour.commentary import player_name
from game_py.parlour.game import DRAW
from game_py.parlour.presenter import ParlourPresenter
from game_py.parlour.stopwatch import minutes_and_seconds
from game_py.ports import SheetScreen
from game_py.seeds import parse_seed


class SettingsSheet(Listener):
    def __init__(self, presenter: ParlourPresenter, screen: SheetScreen) -> None:
        self._presenter = presenter
        self._words = presenter.words
        self._screen = screen
        self._number_is_typed = False
        self.is_open = False
        presenter.listeners.append(self)

    def on_table(self, first: bool) -> None:
        if self.is_open:
            self._draw()

    def open(self) -> None:
        self.is_open = True
        self._number_is_typed = False
        self._presenter.pause("sheet", True)
        self._draw()
        self._screen.open_sheet()

    def close(self) -> None:
        self.is_open = False
        self._screen.close_sheet()
        self._presenter.pause("sheet", False)

    def choose(self, name: str, value: str) -> None:
        self._presenter.choose(name, value)
        self._draw()

    def ask_to_clear(self) -> None:
        self._show_question(True)
        self._screen.focus("clear-no")

    def answer(self, clear: bool) -> None:
        mode = self._presenter.settings.values["mode"]
        if clear and mode == "solo":
            self._presenter.records.clear_bests()
        elif clear:
            self._presenter.records.clear_tally(mode)
        self._draw()
        self._screen.focus("clear")

    def type_number(self) -> None:
        """From now on the box is the player's, whatever else is changed."""
        self._number_is_typed = True

    def deal_typed(self, text: str) -> None:
        # A keyboard for another script types digits of its own.
        seed = parse_seed("".join([str(int(each)) if each.isdecimal() else each for each in text.strip()]))
        if seed is None:
            self._screen.show_status(self._words.say("bad_deal_number"))
        else:
            self.close()
            self._presenter.deal(seed)

    def copy_link(self) -> None:
        def done(copied: bool) -> None:
            self._screen.show_status(self._words.say("copied" if copied else "copy_by_hand"))
            self._screen.show("link", not copied)
            if not copied:
                self._screen.focus("link")

        self._screen.copy_link(self._presenter.link_fragment(), done)

    def _draw(self) -> None:
        screen, chosen = self._screen, self._presenter.settings.values
        screen.offer_sizes(list(self._presenter.boards))
        for name in chosen:
            screen.show_setting(name, chosen[name])
        solo = chosen["mode"] == "solo"
        screen.show("first-setting", not solo)
        screen.show("strength-setting", chosen["mode"] == "computer")
        screen.show("bests", solo)
        screen.show("tally", not solo)
        if solo:
            self._draw_bests()
        else:
            self._draw_tally(chosen["mode"])
        records = "bests" if solo else "tally"
        screen.set_text("records-title", self._words.say(records))
        screen.set_text("clear", self._words.say("clear_" + records))
        screen.set_text("clear-question", self._words.say("ask_clear_" + records))
        self._show_question(False)
        if not self._number_is_typed:
            screen.fill("deal-number", str(self._presenter.table.seed))
        screen.show_status("")
        screen.show("link", False)

    def _draw_bests(self) -> None:
        for size in self._presenter.boards:
            best = self._presenter.records.best(size)
            text = self._words.say("no_best")
            if best is not None:
                text = self._words.count("moves", best[0])
                if "clock" not in self._presenter.hidden:
                    text = self._words.say("best", moves=text, time=self._words.in_digits(minutes_and_seconds(best[1])))
            self._screen.set_text("best-" + size, text)

    def _draw_tally(self, mode: str) -> None:
        counts = self._presenter.records.tally(mode)
        for player in (0, 1):
            name = player_name(self._words, mode, player)
            self._screen.set_text(f"first-{player + 1}-name", name)
            self._screen.set_text(f"tally-{player + 1}-name", name)
            self._screen.set_text(f"tally-{player + 1}", self._words.count("wins", counts[player]))
        self._screen.set_text("tally-draws", self._words.in_digits(str(counts[DRAW])))

    def _show_question(self, asking: bool) -> None:
        self._screen.show("clear", not asking)
        self._screen.show("clear-confirm", asking)
