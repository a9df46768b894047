"""What face-down pairs has in the settings sheet: choices, records and sharing a deal."""

from game_py.parlour.commentary import player_name
from game_py.parlour.game import DRAW
from game_py.parlour.play import Play
from game_py.ports import SheetScreen
from game_py.runner.activity import SheetPanel
from game_py.runner.stopwatch import time_text
from game_py.seeds import parse_seed


class PairsPanel(SheetPanel):
    def __init__(self, play: Play, sheet: SheetScreen) -> None:
        self._play = play
        self._sheet = sheet
        self._screen = play.runner.screen
        self._words = play.runner.words

    def draw(self) -> None:
        play, sheet, screen, words = self._play, self._sheet, self._screen, self._words
        chosen = play.settings.values
        sheet.offer_sizes(list(play.runner.selection.boards))
        for name in chosen:
            sheet.show_setting(name, chosen[name])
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
        screen.set_text("records-title", words.plain(records))
        screen.set_text("clear", words.plain("clear_" + records))
        screen.set_text("clear-question", words.plain("ask_clear_" + records))
        self._show_question(False)
        if sheet.typed_number() is None:
            sheet.show_number(str(play.table.seed))
        sheet.show_status(words.plain("game_kept") if play.has_kept_game else "")
        screen.show("link", False)

    def press(self, button: str) -> None:
        if button == "clear":
            self._show_question(True)
            self._screen.focus("clear-no")
        elif button in ("clear-yes", "clear-no"):
            if button == "clear-yes":
                self._clear(self._play.settings.values["mode"])
            self.draw()
            self._screen.focus("clear")
        elif button == "deal-typed":
            self._deal_typed(self._sheet.typed_number())
        elif button == "copy-link":
            self._sheet.copy_link(self._play.runner.address(), self._copied)

    def _clear(self, mode: str) -> None:
        if mode == "solo":
            self._play.records.clear_bests()
        else:
            self._play.records.clear_tally(mode)

    def _deal_typed(self, typed: str | None) -> None:
        text = str(self._play.table.seed) if typed is None else typed.strip()
        # A keyboard for another script types digits of its own.
        seed = parse_seed("".join([str(int(each)) if each.isdecimal() else each for each in text]))
        if seed is None:
            self._sheet.show_status(self._words.plain("bad_deal_number"))
        else:
            self._play.runner.press("close")
            self._play.runner.deal(seed)

    def _copied(self, copied: bool) -> None:
        self._sheet.show_status(self._words.plain("copied" if copied else "copy_by_hand"))
        self._screen.show("link", not copied)
        if not copied:
            self._screen.focus("link")

    def _draw_bests(self) -> None:
        runner, words = self._play.runner, self._words
        for size in runner.selection.boards:
            best = self._play.records.best(size)
            text = words.plain("no_best") if best is None else words.count("moves", best[0])
            if best is not None and "clock" not in runner.document["hide"]:
                text = words.say("best", moves=text, time=time_text(words, best[1]))
            self._screen.set_text("best-" + size, text)

    def _draw_tally(self, mode: str) -> None:
        counts = self._play.records.tally(mode)
        for player in (0, 1):
            name = player_name(self._words, mode, player)
            self._screen.set_text(f"first-{player + 1}-name", name)
            self._screen.set_text(f"tally-{player + 1}-name", name)
            self._screen.set_text(f"tally-{player + 1}", self._words.count("wins", counts[player]))
        self._screen.set_text("tally-draws", self._words.in_digits(str(counts[DRAW])))

    def _show_question(self, asking: bool) -> None:
        self._screen.show("clear", not asking)
        self._screen.show("clear-confirm", asking)
