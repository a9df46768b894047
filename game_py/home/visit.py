"""What the site adds to a game: a place in her list, the way on to the next game's practice, and word of storage."""

from game_py.home.games import Games
from game_py.home.ports import Site
from game_py.home.saved_file import save_file
from game_py.home.standing import HAND_IN, PRACTISE_DUE, Standing
from game_py.home.warning import warn_once
from game_py.ports import Json, Storage
from game_py.runner.activity import Listener
from game_py.runner.runner import Runner
from game_py.runner.sharing import WHO
from game_py.runner.sitting import Result


class Visit(Listener):
    """It joins a game that has started, so that it adds nothing to the wait. `game` is None if it could not be kept."""

    def __init__(self, runner: Runner, storage: Storage, site: Site, game: Json | None, errand: str) -> None:
        self._storage = storage
        self._runner, self._site, self._game, self._errand = runner, site, game, errand
        self._next, self._came_to_practise = "", errand == PRACTISE_DUE
        self.on_learner()
        runner.listeners.append(self)
        self._arrive()

    def on_learner(self) -> None:
        self._games, self._is_listed = Games(self._storage), False

    def on_begin(self) -> None:
        self._arrive()

    def on_pause(self, reason: str, paused: bool) -> None:
        if reason == WHO:
            self._arrive()

    def on_ending(self, result: Result | None) -> None:
        runner, screen = self._runner, self._runner.screen
        for element_id in ("next-game", "to-home", "may-be-cleared", "not-saved"):
            screen.show(element_id, False)
        if result is None or not self._is_listed:
            return
        if self._is_practising():
            standing = Standing(self._storage, self._games, runner.today(), self._site)
            self._next = standing.next_practice(self._game["id"] if self._game else "")
            if self._next or self._came_to_practise:
                screen.show("onward", False)
                screen.show("next-game" if self._next else "to-home", True)
        is_progress_kept = not runner.has_tabs or runner.learner.progress.is_kept()
        if self._game is None or not (is_progress_kept and self._games.can_save()):
            screen.show("not-saved", True)
        else:
            warn_once(self._storage, self._site, lambda: self._warn(result))

    def on_press(self, button: str) -> bool:
        runner = self._runner
        if button == "save-games":
            save_file(self._storage, runner.learner_name, runner.clock.today(), self._site)
        elif button == "warning-read":
            runner.screen.show("may-be-cleared", False)
            runner.screen.focus("outcome")
        elif button in ("next-game", "to-home"):
            self._site.go(self._next)
        else:
            return False
        return True

    def _arrive(self) -> None:
        runner, errand = self._runner, self._errand
        if WHO in runner.pauses:  # It is not yet known whose game it is.
            return
        if self._game is not None:
            if not self._is_listed:
                self._games.note_opened(self._game, runner.clock.local_minutes())
            self._games.note_place(self._game["id"], self._place())
        is_new, self._is_listed, self._errand = not self._is_listed, True, ""
        if errand == HAND_IN:
            runner.press("codes")
        elif errand == PRACTISE_DUE and self._is_practising() and runner.result is not None:
            runner.deal_next()  # It had resumed today's last ending, and she has come for more.
        if is_new:
            self.on_ending(runner.result)

    def _is_practising(self) -> bool:
        return self._runner.row.schedules and self._runner.row.spans_units

    def _place(self) -> str:
        runner = self._runner
        units = ",".join([str(unit + 1) for unit in runner.selection.units])
        fields = ["activity=" + runner.row.name if runner.has_tabs else "", units and "unit=" + units, runner.link]
        return "&".join([field for field in fields if field])

    def _warn(self, result: Result) -> bool:
        is_in_view = self._runner.result is result
        self._runner.screen.show("may-be-cleared", is_in_view)
        return is_in_view
