"""A draft as a link for its class, and a link as slips to print."""

from game_py.document.check import Opened
from game_py.document.resources import Language
from game_py.maker.draft import Draft
from game_py.maker.ports import MakerKit
from game_py.maker.publish import game_of
from game_py.publish.link.fitting import has_media, kept_places, unit_alone, without_media
from game_py.publish.qr.symbol import qr_picture
from game_py.publish.template import fill, markup_of

# A longer link has a finer code, and so a larger slip: the link's most letters, and the slips across and down a page.
SLIP_SIZES = [(700, 3, 4), (1500, 2, 3), (3000, 1, 2)]


class Gift:
    def __init__(self, draft: Draft, resources: MakerKit) -> None:
        game = game_of(draft, resources)
        locale = draft.kept["locale"] if draft.kept else None
        whole = Opened(game.options, [] if draft.built_in() else game.pairs, game.deck_key, locale, game.units)
        self.has_media = has_media(whole)
        self.game = without_media(whole) if self.has_media else whole  # None, if it is nothing without them.
        self.lost = len(whole.pairs) - sum(map(len, kept_places(whole))) if self.has_media else 0
        self.units = [unit["title"] for unit in self.game.units] if self.game else []
        chosen = game.options["activities"]
        self.activities = [*chosen, "practise"] if "quiz" in chosen else chosen

    def part(self, unit: int | None, alone: bool) -> Opened | None:
        """`unit` counts from 1."""
        return unit_alone(self.game, unit - 1) if self.game and unit and alone else self.game


def slips_page(template: str, link: str, title: str, language: Language, code: str, advice: str) -> str:
    across, down = next((across, down) for most, across, down in SLIP_SIZES if len(link) <= most)
    scope = {"language": code, "direction": language["locale"]["direction"], "title": title, "advice": advice}
    grid = {"across": across, "down": down, "slips": [{}] * (across * down), "picture": markup_of(qr_picture(link))}
    return fill(template, scope, grid)
