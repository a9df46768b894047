"""A link to a deal: `#seed=8&size=easy&mode=two&first=1&shape=wide`. All but the seed may be absent."""

from game_py.grid import SHAPES
from game_py.parlour.game import Game, Setup
from game_py.parlour.settings import Settings
from game_py.seeds import address_field


class Link:
    def __init__(self, seed: int, fragment: str, settings: Settings) -> None:
        size, mode = address_field(fragment, "size"), address_field(fragment, "mode")
        self.seed = seed
        # Not the player's own size, so that all get one deal.
        self.size = size if settings.allows("size", size) else settings.packed["size"]
        self.mode = mode if settings.allows("mode", mode) else None
        self.starter = {"1": 0, "2": 1}.get(address_field(fragment, "first"))
        self.dealt_wide = {"wide": True, "tall": False}.get(address_field(fragment, "shape"))

    def leads_to(self, setup: Setup, pair_count: int, dealt_wide: bool | None) -> bool:
        long, short = SHAPES[pair_count]
        return (
            self.seed == setup.seed
            and self.size == setup.size
            and self.mode in (None, setup.mode)
            and (setup.mode == "solo" or self.starter in (None, setup.starter))
            and (long == short or self.dealt_wide in (None, dealt_wide))
        )


def fragment_for(game: Game, dealt_wide: bool | None) -> str:
    setup = game.setup
    first = "" if game.solo else f"&first={setup.starter + 1}"
    shape = "" if dealt_wide is None else "&shape=wide" if dealt_wide else "&shape=tall"
    return f"#seed={setup.seed}&size={setup.size}&mode={setup.mode}{first}{shape}"
