"""The settings sheet. The open activity and the runner's listeners each draw their own part of it."""

from game_py.ports import SheetScreen
from game_py.runner.activity import Listener, SheetPanel
from game_py.runner.runner import Runner

SHEET = "sheet"  # The reason for its pause.


class SettingsSheet(Listener):
    def __init__(self, runner: Runner, screen: SheetScreen) -> None:
        self._runner = runner
        self._screen = screen
        self._panel = SheetPanel()
        self.is_open = False
        runner.listeners.append(self)

    def open(self) -> None:
        self.is_open = True
        self._runner.pause(SHEET, True)
        self._draw()
        self._screen.open_sheet()

    def close(self) -> None:
        self.is_open = False
        self._screen.close_sheet()
        self._runner.pause(SHEET, False)

    def choose(self, name: str, value: str) -> None:
        for listener in self._runner.listeners:
            listener.on_choice(name, value)
        self._runner.activity.choose(name, value)
        self._draw()

    def on_begin(self) -> None:
        if self.is_open:
            self._draw()

    def on_press(self, button: str) -> bool:
        if self.is_open and button == "close":
            self.close()
        elif self.is_open:
            self._panel.press(button)
        return False

    def _draw(self) -> None:
        self._panel = self._runner.activity.sheet_panel(self._screen)
        self._panel.draw()
        for listener in self._runner.listeners:
            listener.on_sheet(self._screen)
