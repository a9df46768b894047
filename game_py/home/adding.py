"""Takes in what a pupil brings to home: a link, a game's file, her saved file, and the links that 1.2 kept."""

from collections.abc import Callable

from game_py.home.facts import facts_of, id_of
from game_py.home.games import Games
from game_py.home.ports import Opener, Site
from game_py.home.saved_file import SavedFile
from game_py.plumbing import Pattern, to_json
from game_py.ports import Json, Storage
from game_py.progress.learner import Learner
from game_py.progress.learners import MOST_LEARNERS, Learners
from game_py.publish.link.address import GAME_FIELD, clean_field, fragment_of
from game_py.schema import Document
from game_py.seeds import address_field

PLACE_FIELDS = ("activity", "unit", "seed", "size", "mode", "first", "shape")
PLAIN_VALUE = Pattern("[0-9a-z,-]+")
LONGEST_NAME = 40


class Adding:
    def __init__(self, site: Site, opener: Opener, refuse: Callable[[str], None]) -> None:
        """`refuse` is told the key of a sentence."""
        self._site, self._opener, self._refuse = site, opener, refuse

    def link(self, pasted: str) -> None:
        """It may be any site's, and lie in a whole message. The game lists itself as it opens."""
        found = GAME_FIELD.search(pasted)
        if not found:
            self._refuse("link_missing")
            return
        link = found[0] + pasted.partition(found[0])[2]
        values = [(name, address_field(fragment_of(link), name)) for name in PLACE_FIELDS]
        place = "".join([f"{name}={value}&" for name, value in values if PLAIN_VALUE.matches(value)])
        self._opener.link(
            link,
            lambda document: self._site.go("#" + place + clean_field(link)),
            lambda fault: self._refuse("link_" + fault),
        )

    def game_file(self, found: Json) -> None:
        """A device with no room for it still plays it."""

        def keep(document: Document) -> None:
            text = to_json(document)
            game_id = id_of(text)
            self._site.keep_files(
                [[game_id, text]],
                lambda is_kept: self._site.go("#file=" + game_id) if is_kept else self._opener.play(document),
            )

        self._opener.page(found, keep, lambda fault: self._refuse("file_" + fault))

    def saved_file(
        self, text: str, learners: Learners, current: str, ticket: int, done: Callable[[str, bool], None]
    ) -> None:
        """`done` is told whose it is, and whether all of it was stored."""
        saved = SavedFile(text)
        if saved.fault:
            self._refuse("file_" + saved.fault)
            return
        owner = _owner_of(saved.name[:LONGEST_NAME], learners, current, ticket)
        if owner is None:
            self._refuse("not_saved")
            return
        is_stored = saved.merge_into(learners.storage_of(owner)) and learners.is_saved
        files = [file for file in saved.files if file[0] == id_of(file[1])]
        self._site.keep_files(files, lambda is_kept: done(owner, is_stored and is_kept))

    def earlier_links(self, fields: list[str], storage: Storage, done: Callable[[bool], None]) -> None:
        """1.2 kept each link's page, and no list. `done` is told whether they have all been listed."""
        games, left = Games(storage), fields[:]

        def take_next(fault: str = "") -> None:
            if left and games.is_saved:
                link = "#" + left.pop(0)
                self._opener.link(link, lambda document: take(document, clean_field(link)), take_next)
            else:
                done(games.is_saved)

        def take(document: Document, field: str) -> None:
            learner = Learner(storage, document["deck"].get("keys", []))
            learner.progress.refresh()
            learner.take_over(document["deck"].get("earlier_keys", []))
            # Before any game that she has opened since, which may be a newer edition.
            games.merge([dict(facts_of(document, id_of(field), field), opened=len(fields) - len(left))])
            take_next()

        take_next()


def _owner_of(name: str, learners: Learners, current: str, ticket: int) -> str | None:
    """The learner that a file names, who is added if need be. Someone alone and unnamed is taken to be her."""
    namesake = learners.named(name) if name else current
    if namesake is not None:
        return namesake
    if len(learners.all()) == 1 and not learners.name_of(current):
        learners.rename(current, name)
        return current
    return learners.add(name, ticket) if len(learners.all()) < MOST_LEARNERS else None
