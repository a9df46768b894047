"""Joins a game on the site to home, once it has started."""

from game_py.home.facts import facts_of, id_of
from game_py.home.games import Games
from game_py.home.visit import Visit
from game_py.plumbing import from_json
from game_py.ports import Json, Storage
from game_py.progress.learners import Learners
from game_py.publish.link.address import clean_field
from game_py.runner.runner import Runner
from game_py.web.home_world import BrowserSite, chosen_in_this_tab
from game_py.web.parlour_world import BrowserStorage
from game_py.web.world import BrowserClock, bridge


def begin_visit(runner: Runner) -> None:
    """A game with no activities knows nothing of learners."""
    storage = runner.storage if "learners" in runner.document["parts"] else _latest_learners_storage()
    Visit(runner, storage, BrowserSite(), _game(storage), bridge.site.errand)


def list_classic() -> None:
    """It has no runner, and nothing to come back to but itself."""
    storage = _latest_learners_storage()
    game = _game(storage)
    if game is not None:
        Games(storage).note_opened(game, BrowserClock().local_minutes())


def _latest_learners_storage() -> Storage:
    learners, chosen = Learners(BrowserStorage()), chosen_in_this_tab()
    return learners.storage_of(str(chosen) if chosen in [each[0] for each in learners.all()] else learners.last())


def _game(storage: Storage) -> Json | None:
    """None for a file that the device had no room for."""
    link = clean_field("#" + bridge.site.link) if bridge.site.link else ""
    game_id = id_of(link) if link else bridge.site.file
    known = Games(storage).find(game_id)
    if known is not None:
        return dict(known, earlier="")  # Someone else, who takes over, may not have had its editions.
    return facts_of(from_json(bridge.site.documentText()), game_id, link) if game_id else None
