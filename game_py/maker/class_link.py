"""A draft as a link for its class."""

from collections.abc import Callable

from game_py.lists.rows import Note
from game_py.maker.composing import game_of
from game_py.maker.draft import Draft
from game_py.maker.ports import Deflate, MakerResources
from game_py.publish.link.address import link_to
from game_py.publish.link.content import MAX_PAIRS, content_of
from game_py.publish.link.fitting import LinkableGame
from game_py.publish.link.length import field_if_allowed, length_fault
from game_py.publish.one_unit import unit_alone

# A longer link's code has over 97 modules a side: too fine for the back of a room, or for a small slip.
CLEAR_QR_LETTERS = 858


class ClassLink(LinkableGame):
    def __init__(self, draft: Draft, resources: MakerResources, deflate: Deflate) -> None:
        super().__init__(game_of(draft, resources))
        self._deflate = deflate
        self.units = [unit["title"] for unit in self.game.units] if self.game else []

    def make(
        self,
        site: str,
        unit: int | None,
        activity: str | None,
        use: Callable[[str, list[Note]], None],
        alone: bool = False,
    ) -> None:
        """`use` gets the link, or "" if there can be none. A `unit`, from 1, goes alone if the whole is too long."""
        if self.game is None:
            use("", [Note("media_no_link")])
            return
        game = unit_alone(self.game, unit - 1) if unit and alone else self.game

        def deflated(letters: str, content_bytes: int) -> None:
            field = field_if_allowed(letters, len(game.pairs), content_bytes)
            link = field and link_to(site, field, None if alone else unit, activity)
            fault = length_fault(link) or ("dense" if len(link) > CLEAR_QR_LETTERS else "")
            if fault and unit and not alone:
                self.make(site, unit, activity, use, True)
                return
            notes = [Note("link_lacks", number=self.lost)] if self.lost else []
            if fault:
                notes += [Note("link_" + fault), Note("link_by_unit" if self.units and not unit else "link_shorten")]
            use(link, notes + [Note("link_alone")] * alone)

        if len(game.pairs) > MAX_PAIRS:  # Its content would be slow to write, and of no use.
            deflated("", 0)
        else:
            self._deflate(content_of(game), deflated)
