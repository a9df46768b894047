"""Joins a game to the learners of its device."""

from game_py.runner.runner import Runner
from game_py.runner.sharing import Sharing
from game_py.web.world import bridge


def join_learners(runner: Runner, record: None) -> None:
    chosen = bridge.who.chosenInThisTab()
    sharing = Sharing(runner, runner.storage, chosen[1:] if chosen else None)
    bridge.who.listen(runner.press, lambda: sharing.who.current)
